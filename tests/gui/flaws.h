#pragma once

#include <QWidget>

namespace test {

/// What a 1080p screen at 200% leaves a window, beside a panel and a title bar.
inline constexpr QSize screenRoom(960, 480);

/// What no screen may have: a flag in a sentence, an error without a button, a contradiction, a shortcut given twice, a
/// control without a name, and anything that is cut off.
QStringList flawsIn(const QWidget& window);

} // namespace test
