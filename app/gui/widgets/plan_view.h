#pragma once

#include "app/gui/widgets/card.h"
#include "core/model/plan.h"
#include "core/workflows/proposal.h"

namespace gui {

/// A proposal's headline, what to beware of, and every step, with its files and diffs on demand.
QWidget* planView(const core::Proposal& proposal, const std::function<void()>& protect);

/// The paths and packages that a change has touched, folded away.
QWidget* effectsView(const core::Change& change);

} // namespace gui
