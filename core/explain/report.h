#pragma once

#include "core/model/finding.h"
#include "core/model/machine.h"

namespace core {

/// What a maintainer would ask for, in Markdown, with user and host names removed.
QString bugReport(const Machine& machine, const Findings& findings);

} // namespace core
