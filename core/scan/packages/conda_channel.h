#pragma once

#include "core/base/paths.h"

namespace core {

/// The channel that a package came from, by its record in conda-meta; empty if that names none. An environment is often
/// made with a channel that the user's settings do not name, so a command without it would find nothing.
std::string condaChannelIn(const Path& record);

} // namespace core
