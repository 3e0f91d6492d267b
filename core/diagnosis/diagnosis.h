#pragma once

// Runs every rule over one scan. The result does not depend on the rules' order.

#include "core/diagnosis/rule.h"

namespace core {

/// Root causes only, the worst first.
Findings diagnose(const Machine& machine);
/// The same with these rules, which tests put in any order.
Findings diagnose(const Machine& machine, const std::vector<const Rule*>& rules);

std::vector<const Rule*> allRules();
std::vector<const FaultKind*> allFaultKinds();

} // namespace core
