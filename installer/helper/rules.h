#pragma once

#include "installer/plan/plan.h"

namespace installer {

/// Whether root may take this step at a caller's request. The transaction itself refuses folders that others can
/// write; these rules limit the names, the link targets, the modes and the text.
Result<> checkSystemStep(const Step& step);
Result<> checkSystemPart(const Part& part);

/// Whether ld.so.conf can name this folder, and would read it as written.
bool fitsLoaderEntry(const Path& folder);

} // namespace installer
