#pragma once

#include "installer/plan/error.h"

namespace installer {

/// Where this distribution's update-alternatives keeps a group.
Path alternativesStateFile(const std::string& name);

} // namespace installer
