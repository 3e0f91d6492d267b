#pragma once

// Prints a proposal, as text or as JSON. It asks nothing.

#include "app/cli/commands.h"
#include "core/workflows/proposal.h"

namespace cli {

/// What leads up to a change: a recovery, the choice of a release, and warnings.
void showBackground(const core::Proposal& proposal, const Options& options, Console& console);
/// The change itself.
void showProposal(const core::Proposal& proposal, const Options& options, Console& console);

} // namespace cli
