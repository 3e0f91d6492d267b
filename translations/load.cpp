#include "translations/load.h"

#include <QCoreApplication>
#include <QLocale>
#include <QTranslator>

void loadTranslations(const QString& language) {
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>());
    // English goes first, so that a language with no catalogue still gets proper plurals.
    for (const QLocale& locale : {QLocale(QLocale::English), language.isEmpty() ? QLocale() : QLocale(language)}) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(locale, "cudnn-setup", "_", ":/i18n"))
            QCoreApplication::installTranslator(translator);
    }
}
