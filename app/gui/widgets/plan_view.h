#pragma once

// Shows a change, before it is made and afterwards.

#include "app/gui/widgets/card.h"
#include "core/model/plan.h"
#include "core/workflows/proposal.h"

namespace gui {

/// A proposal's headline, what to beware of, and every step, with its files and diffs on demand.
QWidget* planView(const core::Proposal& proposal);

/// The paths and packages that a change has touched, folded away.
QWidget* effectsView(const core::Change& change, bool open = false);

} // namespace gui
