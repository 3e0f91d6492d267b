#pragma once

// NVIDIA's licence for what a proposal brings, to be read before it is accepted.

#include "core/releases/servers.h"
#include "core/workflows/proposal.h"

namespace core {

/// Its text, fetched if need be. Where that fails, it is a sentence on where to read it.
QString licenceOf(const Proposal& proposal, const Servers& servers, const Monitor& monitor);

} // namespace core
