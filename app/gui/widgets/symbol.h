#pragma once

#include <QIcon>

namespace gui {

/// A line drawing from resources/icons/symbols, in whatever colour the text has when it is painted.
QIcon symbol(const QString& name);

} // namespace gui
