#include "translations/load.h"

#include <QCoreApplication>
#include <QLocale>
#include <QTranslator>

void loadTranslations() {
    // English goes first, so that a language with no catalogue still gets proper plurals.
    for (const QLocale& locale : {QLocale(QLocale::English), QLocale()}) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(locale, "cudnn-setup", "_", ":/i18n"))
            QCoreApplication::installTranslator(translator);
    }
}
