#pragma once

// Chooses the cure for a finding about an environment or a program.

#include "core/diagnosis/rule.h"

namespace core {

/// Gives a finding the smallest lasting cure of all that is wrong with a need or, where there is none, advice.
void addCure(Finding& finding, const Run& run);

/// Has the environment's manager meet a request, if it may be run.
void addCureByPackages(Finding& finding, PackageRequest request, const Program& program);

/// Links for the plain names that cuDNN 8 opens, where it looks for them itself.
void addPlainNames(Finding& finding, const Need& need, const Program& program);

} // namespace core
