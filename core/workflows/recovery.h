#pragma once

#include "core/workflows/proposal.h"

namespace core {

/// Nothing if no change was interrupted. Every other workflow proposes this first.
std::optional<Proposal> proposeRecovery(bool userOnly);

} // namespace core
