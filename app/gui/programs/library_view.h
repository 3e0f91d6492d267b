#pragma once

#include "app/gui/guide.h"

namespace gui {

/// What one need of a program loads, library by library, with where each comes from and a repair beside each break.
QWidget* libraryView(const core::Need& need, const core::Program& program, const Guide& guide);

} // namespace gui
