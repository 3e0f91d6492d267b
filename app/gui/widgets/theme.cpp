#include "app/gui/widgets/theme.h"

#include <QApplication>
#include <QDBusArgument>
#include <QDBusConnection>
#include <QDBusPendingReply>
#include <QDBusVariant>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>
#include <QSvgRenderer>

namespace gui {
namespace {

constexpr const char* appearanceGroup = "org.freedesktop.appearance";

QPalette ownPalette(bool dark) {
    QPalette palette(QColor(dark ? "#3a3d44" : "#f4f5f7"), QColor(dark ? "#24262b" : "#f4f5f7"));
    const QColor text(dark ? "#eceef1" : "#1d2025");
    palette.setColor(QPalette::Base, QColor(dark ? "#2e3137" : "#ffffff"));
    palette.setColor(QPalette::AlternateBase, QColor(dark ? "#33363d" : "#f7f8fa"));
    palette.setColor(QPalette::PlaceholderText, blend(text, palette.color(QPalette::Base), 0.45));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, blend(text, palette.color(QPalette::Window), 0.55));
    }
    return palette;
}

/// Qt's own style, for desktops that bring none, with two things mended.
class MendedFusion : public QProxyStyle {
public:
    using QProxyStyle::QProxyStyle;

    /// A long title would touch its button's edges.
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override {
        const QSize room(type == CT_PushButton ? option->fontMetrics.height() : 0, 0);
        return QProxyStyle::sizeFromContents(type, option, size + room, widget);
    }

    /// A box's edge would be darker than the window, which on a dark one is no edge at all.
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        const bool isBox = element == PE_IndicatorCheckBox || element == PE_IndicatorRadioButton;
        if (!isBox || !isDark(QApplication::palette()))
            return QProxyStyle::drawPrimitive(element, option, painter, widget);
        QStyleOptionButton lit;
        static_cast<QStyleOption&>(lit) = *option;
        const bool isEnabled = option->state.testFlag(State_Enabled);
        if (option->state.testFlag(State_On) && isEnabled)
            lit.palette.setColor(QPalette::Base, QApplication::palette().color(QPalette::Highlight).darker());
        QProxyStyle::drawPrimitive(element, &lit, painter, widget);
        const QRectF edge = QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5);
        const double radius = element == PE_IndicatorRadioButton ? edge.width() / 2 : 1;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(isEnabled ? faintText(QApplication::palette()) : option->palette.color(QPalette::Text));
        painter->setBrush(Qt::NoBrush);
        painter->drawRoundedRect(edge, radius, radius);
        painter->restore();
    }
};

/// The portal gives red, green and blue from 0 to 1, and any other figure for "no preference".
QColor accentIn(const QVariant& setting) {
    if (!setting.canConvert<QDBusArgument>())
        return {};
    std::array<double, 3> shares{};
    const auto argument = setting.value<QDBusArgument>();
    argument.beginStructure();
    argument >> shares[0] >> shares[1] >> shares[2];
    argument.endStructure();
    if (std::ranges::min(shares) < 0 || std::ranges::max(shares) > 1)
        return {};
    return QColor::fromRgbF(static_cast<float>(shares[0]), static_cast<float>(shares[1]),
                            static_cast<float>(shares[2]));
}

QString styleSheetFor(const QPalette& palette) {
    const QColor window = palette.color(QPalette::Window);
    const QColor text = palette.color(QPalette::WindowText);
    const QColor base = palette.color(QPalette::Base);
    const QColor accent = palette.color(QPalette::Active, QPalette::Highlight);
    QString sheet = R"(
        QLabel[faint=true] { color: $faint; }
        QFrame[card=true] { background: $base; border: 1px solid $line; border-radius: 8px; }
        QFrame#sidebar { background: $side; border-right: 1px solid $line; }
        QPushButton[primary=true]:enabled { color: $onAccent; background-color: $deepAccent; }
        QFrame#sidebar QPushButton { text-align: left; padding: 0.3em 0.6em; border: 2px solid transparent; border-radius: 6px; background: transparent; }
        QFrame#sidebar QPushButton:hover { background: $hover; }
        QFrame#sidebar QPushButton:checked { background: $chosen; font-weight: bold; }
        QFrame#sidebar QPushButton:focus { border-color: $faint; }
        QPlainTextEdit#question { background: $base; border: 1px solid $faint; border-radius: 4px; }
        QPlainTextEdit#question:focus { border-color: $accent; }
        QCommandLinkButton { background: $base; border: 1px solid $line; border-radius: 8px; }
        QCommandLinkButton:hover { background: $hover; }
        QCommandLinkButton:focus { background: $chosen; border-color: $accent; }
        QScrollArea, QScrollArea > QWidget > QWidget#page { border: none; background: transparent; }
        QProgressBar { border: none; border-radius: 3px; background: $line; max-height: 6px; }
        QProgressBar::chunk { border-radius: 3px; background: $accent; }
    )";
    for (const auto& [name, color] : {std::pair{"$faint", faintText(palette)},
                                      {"$base", base},
                                      {"$line", blend(window, text, 0.13)},
                                      {"$side", blend(window, text, 0.04)},
                                      {"$hover", blend(window, text, 0.09)},
                                      {"$accent", accent},
                                      {"$deepAccent", accent.darker(125)}, // A style lightens a button's face.
                                      {"$onAccent", palette.color(QPalette::Active, QPalette::HighlightedText)},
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
    if (QApplication::style()->name().compare("fusion", Qt::CaseInsensitive) == 0)
        QApplication::setStyle(new MendedFusion("fusion"));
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
    for (const QString key : {"color-scheme", "accent-color"}) {
        QDBusMessage question = QDBusMessage::createMethodCall(service, path, settings, "Read");
        question << appearanceGroup << key;
        const auto takeAnswer = [this, key](QDBusPendingCallWatcher* call) {
            if (const QDBusPendingReply<QDBusVariant> reply = *call; reply.isValid())
                portalSettingChanged(appearanceGroup, key, reply.value().variant().value<QDBusVariant>());
        };
        connect(new QDBusPendingCallWatcher(bus.asyncCall(question), this), &QDBusPendingCallWatcher::finished, this,
                takeAnswer);
    }
}

void Theme::portalSettingChanged(const QString& group, const QString& key, const QDBusVariant& value) {
    if (group != appearanceGroup)
        return;
    if (key == "accent-color")
        setAccent(accentIn(value.variant()));
    // 0 is no preference, 1 dark and 2 light.
    if (key == "color-scheme")
        prefer(value.variant().toUInt() == 0 ? isDark(m_desktopPalette) : value.variant().toUInt() == 1);
}

void Theme::setAccent(const QColor& accent) {
    m_accent = accent;
    prefer(isDark(QApplication::palette()));
}

void Theme::prefer(bool dark) {
    QPalette palette = dark == isDark(m_desktopPalette) ? m_desktopPalette : ownPalette(dark);
    const QColor accent = m_accent.isValid() ? m_accent : m_desktopPalette.color(QPalette::Active, QPalette::Highlight);
    palette.setColor(QPalette::Highlight, accent);
    constexpr int brightestUnderWhite = 165;
    palette.setColor(QPalette::HighlightedText, qGray(accent.rgb()) > brightestUnderWhite ? Qt::black : Qt::white);
    QApplication::setPalette(palette);
    qApp->setStyleSheet(styleSheetFor(palette));
}

} // namespace gui
