#pragma once

#include "core/diagnosis/rule.h"

namespace core {

/// Whether a fault comes of one package having overwritten another, so that the conflict is reported in its place.
bool isSymptomOfConflict(const Finding& fault, const Program& program, const Machine& machine);

/// Whether a package's libraries are as its record lists them.
bool holdsItsOwnFiles(const Package& package, const Disk& disk);

} // namespace core
