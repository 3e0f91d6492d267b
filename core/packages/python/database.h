#pragma once

// Tells the installer what the records of wheels and of conda's packages say.

#include "installer/plan/package_database.h"

namespace core {

const installer::PackageDatabase& environmentDatabase();

} // namespace core
