#pragma once

#include "app/gui/session.h"

namespace gui {

/// What the benchmark will measure, what the card is rated for, and what earlier runs gave. `gpu` may be null.
QWidget* benchmarkOverview(const core::Gpu* gpu, const std::vector<core::GpuRun>& earlierRuns);

} // namespace gui
