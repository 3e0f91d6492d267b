#include "app/gui/widgets/theme.h"

#include <QApplication>
#include <QDBusConnection>
#include <QDBusPendingReply>
#include <QDBusVariant>
#include <QPainter>
#include <QStyle>
#include <QSvgRenderer>

namespace gui {
namespace {

QPalette ownPalette(bool dark) {
    QPalette palette(QColor(dark ? "#3a3d44" : "#f4f5f7"), QColor(dark ? "#24262b" : "#f4f5f7"));
    const QColor text(dark ? "#eceef1" : "#1d2025");
    palette.setColor(QPalette::Base, QColor(dark ? "#2e3137" : "#ffffff"));
    palette.setColor(QPalette::AlternateBase, QColor(dark ? "#33363d" : "#f7f8fa"));
    palette.setColor(QPalette::Highlight, QColor("#2470d0"));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::PlaceholderText, blend(text, palette.color(QPalette::Base), 0.45));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, blend(text, palette.color(QPalette::Window), 0.55));
    }
    return palette;
}

QString styleSheetFor(const QPalette& palette) {
    const QColor window = palette.color(QPalette::Window);
    const QColor text = palette.color(QPalette::WindowText);
    const QColor base = palette.color(QPalette::Base);
    const QColor accent = colorOf(Tone::Info, QPalette(Qt::white));
    QString sheet = R"(
        QLabel[faint=true] { color: $faint; }
        QFrame[card=true] { background: $base; border: 1px solid $line; border-radius: 8px; }
        QFrame#sidebar { background: $side; border-right: 1px solid $line; }
        QPushButton { padding: 6px 16px; border: 1px solid $strongLine; border-radius: 6px; background: $base; }
        QPushButton:hover { background: $hover; }
        QPushButton:disabled { color: $disabled; border-color: $line; background: transparent; }
        QPushButton[primary=true]:enabled { color: white; background: $accent; border-color: $accent; font-weight: bold; }
        QPushButton[primary=true]:enabled:hover { background: $pressed; }
        QPushButton:focus, QPushButton[primary=true]:enabled:focus { border: 2px solid $text; padding: 5px 15px; outline: none; }
        QFrame#sidebar QPushButton { text-align: left; padding: 8px 12px; border: 2px solid transparent; background: transparent; }
        QFrame#sidebar QPushButton:hover { background: $hover; }
        QFrame#sidebar QPushButton:checked { background: $chosen; font-weight: bold; }
        QFrame#sidebar QPushButton:focus { border-color: $faint; }
        QScrollArea, QScrollArea > QWidget > QWidget#page { border: none; background: transparent; }
        QCheckBox::indicator:unchecked, QRadioButton::indicator:unchecked { width: 12px; height: 12px; border: 1px solid $faint; background: $base; }
        QRadioButton::indicator:unchecked { border-radius: 7px; }
        QRadioButton::indicator:unchecked:disabled { border-color: $line; }
        QScrollArea QScrollBar:vertical { width: 12px; margin-left: 5px; border: none; background: transparent; }
        QScrollArea QScrollBar::handle:vertical { min-height: 30px; border-radius: 3px; background: $strongLine; }
        QScrollArea QScrollBar::add-line, QScrollArea QScrollBar::sub-line { height: 0; }
        QScrollArea QScrollBar::add-page, QScrollArea QScrollBar::sub-page { background: transparent; }
        QProgressBar { border: none; border-radius: 3px; background: $line; max-height: 6px; }
        QProgressBar::chunk { border-radius: 3px; background: $accent; }
    )";
    for (const auto& [name, color] : {std::pair{"$faint", faintText(palette)},
                                      {"$base", base},
                                      {"$line", blend(window, text, 0.13)},
                                      {"$strongLine", blend(window, text, 0.28)},
                                      {"$side", blend(window, text, 0.04)},
                                      {"$hover", blend(window, text, 0.09)},
                                      {"$disabled", blend(window, text, 0.42)},
                                      {"$accent", accent},
                                      {"$pressed", accent.darker(115)},
                                      {"$text", text},
                                      {"$chosen", blend(window, accent, 0.22)}})
        sheet.replace(name, color.name());
    for (const Tone tone : {Tone::Info, Tone::Good, Tone::Warning, Tone::Bad})
        sheet += QString("QFrame[tone=\"%1\"] { background: %2; border-color: %3; }")
                     .arg(QString::number(static_cast<int>(tone)), blend(base, colorOf(tone, palette), 0.09).name(),
                          blend(base, colorOf(tone, palette), 0.5).name());
    return sheet;
}

} // namespace

bool isDark(const QPalette& palette) {
    return palette.color(QPalette::Window).lightness() < 128;
}

QColor blend(const QColor& from, const QColor& to, double share) {
    const auto mix = [&](int a, int b) { return qRound(a + (b - a) * share); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QColor faintText(const QPalette& palette) {
    return blend(palette.color(QPalette::WindowText), palette.color(QPalette::Window), 0.33);
}

QColor colorOf(Tone tone, const QPalette& palette) {
    constexpr std::array light{"#6f7680", "#1c66c4", "#187d49", "#a86500", "#c5272d"};
    constexpr std::array dark{"#9aa1ab", "#6cabf7", "#4fc588", "#f0b046", "#ff7b76"};
    return (isDark(palette) ? dark : light).at(static_cast<size_t>(tone));
}

QPixmap applicationIcon(int size) {
    const qreal ratio = qApp->devicePixelRatio();
    QPixmap icon(QSize(size, size) * ratio);
    icon.fill(Qt::transparent);
    QPainter painter(&icon);
    QSvgRenderer(QString(":/icons/cudnn-setup.svg")).render(&painter);
    painter.end();
    icon.setDevicePixelRatio(ratio);
    return icon;
}

Theme::Theme(QObject* parent) : QObject(parent), m_desktopPalette(QApplication::palette()) {
    prefer(isDark(m_desktopPalette));
    // Without this variable, asking for the session bus would try to start one.
    if (qEnvironmentVariableIsEmpty("DBUS_SESSION_BUS_ADDRESS"))
        return;
    const QString service = "org.freedesktop.portal.Desktop";
    const QString path = "/org/freedesktop/portal/desktop";
    const QString settings = "org.freedesktop.portal.Settings";
    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.connect(service, path, settings, "SettingChanged", this,
                SLOT(portalSettingChanged(QString, QString, QDBusVariant)));
    QDBusMessage question = QDBusMessage::createMethodCall(service, path, settings, "Read");
    question << "org.freedesktop.appearance"
             << "color-scheme";
    connect(new QDBusPendingCallWatcher(bus.asyncCall(question), this), &QDBusPendingCallWatcher::finished, this,
            [this](auto* call) {
                if (const QDBusPendingReply<QDBusVariant> reply = *call; reply.isValid())
                    portalSettingChanged("org.freedesktop.appearance", "color-scheme",
                                         reply.value().variant().template value<QDBusVariant>());
            });
}

void Theme::portalSettingChanged(const QString& group, const QString& key, const QDBusVariant& value) {
    // 0 is no preference, 1 dark and 2 light.
    if (group == "org.freedesktop.appearance" && key == "color-scheme")
        prefer(value.variant().toUInt() == 0 ? isDark(m_desktopPalette) : value.variant().toUInt() == 1);
}

void Theme::prefer(bool dark) {
    const QPalette palette = dark == isDark(m_desktopPalette) ? m_desktopPalette : ownPalette(dark);
    QApplication::setPalette(palette);
    qApp->setStyleSheet(styleSheetFor(palette));
}

} // namespace gui
