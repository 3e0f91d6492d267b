#include "tests/gui/flaws.h"

#include "app/gui/widgets/parts.h"

#include <QtWidgets>

namespace test {
namespace {

template <class Widget>
QList<Widget*> shown(const QWidget& area) {
    QList<Widget*> widgets = area.findChildren<Widget*>();
    widgets.removeIf([&](const Widget* one) { return !one->isVisible() || one->window() != area.window(); });
    return widgets;
}

/// Another program's command is shown as it is, so that the user sees what they copy or agree to. Ours never is.
QStringList namedFlags(const QWidget& window) {
    static const QRegularExpression flag(R"((^|\W)--[a-z])");
    static const QRegularExpression ownCommand("cudnn-setup [a-z]");
    QStringList flaws;
    for (const QWidget* widget : shown<QWidget>(window)) {
        const QString text = QStringList{widget->property("text").toString(), widget->toolTip(),
                                         widget->accessibleName(), widget->accessibleDescription()}
                                 .join(' ');
        if (text.contains(ownCommand) || (text.contains(flag) && !widget->property("code").toBool()))
            flaws << "names a flag: " + text;
    }
    return flaws;
}

QStringList deadEnds(const QWidget& window) {
    QStringList flaws;
    for (const QFrame* card : shown<QFrame>(window)) {
        const bool isError = card->property("tone").toInt() == static_cast<int>(gui::Tone::Bad);
        // A card of the chain only points to a finding, and an outcome stands above its findings.
        const bool onlyPoints = card->objectName() == "stage" || card->objectName() == "outcome";
        QList<QPushButton*> ways = shown<QPushButton>(*card);
        const bool isFinding = card->objectName().startsWith("finding-");
        if (isFinding)
            ways.removeIf([](const QPushButton* one) { return one->objectName() == "lookAgain"; });
        if (((isError && !onlyPoints) || isFinding) && ways.isEmpty())
            flaws << "has no next step: " + card->accessibleName();
    }
    return flaws;
}

/// The last card of the chain must not be green under a verdict that is red.
QStringList contradictions(const QWidget& window) {
    QList<QFrame*> stages = shown<QFrame>(window);
    stages.removeIf([](const QFrame* one) { return one->objectName() != "stage"; });
    const auto says = [](const QWidget* area, const QString& tone) {
        return std::ranges::count(area->findChildren<QWidget*>("badge"), tone, &QWidget::accessibleName) > 0;
    };
    const auto* verdict = window.findChild<QWidget*>("verdictBadge");
    if (stages.isEmpty() || verdict->accessibleName() != Text::tr("Error") || !says(stages.back(), Text::tr("Good")))
        return {};
    return {"the verdict contradicts " + stages.back()->accessibleName()};
}

QStringList repeatedShortcuts(const QWidget& window) {
    QList<QKeySequence> keys;
    for (const QAbstractButton* button : shown<QAbstractButton>(window))
        keys << button->shortcut();
    for (const QLabel* label : shown<QLabel>(window))
        if (label->buddy() != nullptr)
            keys << QKeySequence::mnemonic(label->text());
    for (const QShortcut* shortcut : window.findChildren<QShortcut*>())
        keys << shortcut->key();
    QStringList flaws;
    for (const QKeySequence& key : keys)
        if (!key.isEmpty() && keys.count(key) > 1)
            flaws << key.toString() + " is given twice";
    return flaws;
}

QStringList namelessControls(const QWidget& window) {
    QStringList flaws;
    for (QWidget* control : shown<QWidget>(window)) {
        const bool takesInput = (control->focusPolicy() & Qt::TabFocus) != 0 && !control->inherits("QTabBar") &&
                                !control->inherits("QTabWidget");
        if (takesInput && QAccessible::queryAccessibleInterface(control)->text(QAccessible::Name).isEmpty())
            flaws << core::phrase("%1 has no name", control->metaObject()->className());
    }
    return flaws;
}

bool isCut(const QLabel& label) {
    if (!label.wordWrap() || label.text().isEmpty())
        return label.width() < label.sizeHint().width() && !label.text().isEmpty();
    const QRect needed = label.fontMetrics().boundingRect(label.rect(), Qt::TextWordWrap, label.text());
    return needed.width() > label.width() || label.heightForWidth(label.width()) > label.height();
}

QStringList cutParts(const QWidget& window) {
    QStringList flaws;
    for (const QPushButton* button : shown<QPushButton>(window)) {
        const int height =
            button->hasHeightForWidth() ? button->heightForWidth(button->width()) : button->sizeHint().height();
        if (button->width() < button->sizeHint().width() || button->height() < height)
            flaws << "is cut: " + button->text();
    }
    for (const QLabel* label : shown<QLabel>(window))
        if (isCut(*label))
            flaws << "is cut: " + label->text();
    for (const QScrollArea* area : shown<QScrollArea>(window))
        if (area->widget()->width() > area->viewport()->width())
            flaws << "the page is wider than the window";
    return flaws;
}

} // namespace

QStringList flawsIn(const QWidget& window) {
    QStringList flaws = namedFlags(window) + deadEnds(window) + contradictions(window) + repeatedShortcuts(window) +
                        namelessControls(window) + cutParts(window);
    if (window.width() > screenRoom.width() || window.height() > screenRoom.height())
        flaws << "the window is too large";
    return flaws;
}

} // namespace test
