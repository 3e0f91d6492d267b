#pragma once

#include "app/gui/widgets/parts.h"
#include "core/model/finding.h"
#include "core/workflows/check.h"
#include "core/workflows/verify.h"

namespace gui {

Tone toneOf(core::Severity severity);
Tone toneOf(const core::GpuRun& run);

/// A row of cards from the GPU to a program, which shows where the chain breaks. With no inventory they are blank.
QWidget* chainView(const core::Machine* machine, const core::Findings& findings);

/// The loader's search, folder by folder.
QWidget* searchView(const core::Machine& machine);

} // namespace gui
