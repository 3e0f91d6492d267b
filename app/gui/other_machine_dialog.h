#pragma once

#include "core/workflows/check.h"

class QWidget;

namespace gui {

/// Asks for the GPU and the driver of another machine, and stays open while either is not known.
void askForOtherMachine(QWidget* parent, const core::OtherMachine& now,
                        const std::function<void(const core::OtherMachine&)>& onChosen);

} // namespace gui
