#pragma once

// Every colour of the window comes from here, so that light and dark both work.

#include <QColor>
#include <QObject>
#include <QPalette>
#include <QPixmap>

class QDBusVariant;

namespace gui {

/// Colours are named for their meaning. Each tone also has its own symbol, so colour is never the only signal.
enum class Tone { Neutral, Info, Good, Warning, Bad };

QColor colorOf(Tone tone, const QPalette& palette);
QColor blend(const QColor& from, const QColor& to, double share);
QColor faintText(const QPalette& palette);
bool isDark(const QPalette& palette);
QPixmap applicationIcon(int size);

/// Styles the application from its palette, and follows the desktop's accent and its choice of light or dark.
class Theme : public QObject {
    Q_OBJECT
public:
    explicit Theme(QObject* parent = nullptr);
    /// Qt 6.4 does not recolour itself for GNOME's preference, so this supplies a palette where the desktop's is wrong.
    void prefer(bool dark);
    /// An invalid colour stands for the highlight of the desktop's palette.
    void setAccent(const QColor& accent);

private Q_SLOTS:
    void portalSettingChanged(const QString& group, const QString& key, const QDBusVariant& value);

private:
    QPalette m_desktopPalette;
    QColor m_accent;
};

} // namespace gui
