#pragma once

#include "core/model/ownership.h"

namespace core {

/// By os-release alone: Fedora has a package of dpkg, and Debian has rpm and pacman.
Distribution findDistribution();

} // namespace core
