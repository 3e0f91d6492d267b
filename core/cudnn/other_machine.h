#pragma once

// The GPUs and the driver of a machine that the user only names, by resources/data/gpus.json.

#include "core/base/error.h"
#include "core/model/driver.h"

namespace core {

/// By a name such as "H100", "rtx 4090" or "Tesla V100-SXM2-32GB", or by a compute capability such as 8.9.
Expected<Gpu> gpuNamed(const QString& name);

/// This machine's driver, with what the user has named in place of its own.
Expected<Driver> assumedDriver(const OtherMachine& other, const Driver& own);

/// The options that name that machine on the command line.
std::vector<std::string> optionsFor(const OtherMachine& other);
/// Has a workflow judge and choose for that machine too, if it is one that can.
void carryOver(const OtherMachine& other, action::StartWorkflow& workflow);

} // namespace core
