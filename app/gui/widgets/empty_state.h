#pragma once

#include "app/gui/widgets/card.h"

namespace gui {

/// Takes the place of a list that has nothing in it yet: its symbol, what it will hold, and how to get there.
QWidget* emptyState(const QString& symbolName, const QString& headline, const QString& detail, const NextStep& step);

} // namespace gui
