#pragma once

// A benchmark's result as a card, on the page and in a picture.

#include "app/gui/widgets/parts.h"
#include "core/workflows/verify.h"

namespace gui {

/// A benchmark's figure, its share of the card's peak, its verdict, and what an earlier run reached. Null for a run
/// without a headline.
QWidget* resultCard(const core::GpuRun& run, const std::optional<core::GpuRun>& earlier);

/// That card above the chart of one pass, as a picture to share. It names no folder in full, and so no user.
QPixmap resultPicture(const core::GpuRun& run, const std::optional<core::GpuRun>& earlier, core::Pass pass);

} // namespace gui
