#pragma once

#include "core/diagnosis/finding.h"
#include "core/model/machine.h"

namespace core {

/// What a maintainer would ask for, in Markdown, with user and host names removed.
QString bugReport(const Machine& machine, const std::vector<Finding>& findings);

} // namespace core
