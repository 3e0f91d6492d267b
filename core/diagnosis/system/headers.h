#pragma once

// Headers of another release that the compiler finds first.

#include "core/diagnosis/rule.h"

namespace core {

/// Other releases' headers, which a build gets unless it names the right folder.
Findings earlierHeaders(const Machine& machine, const Path& rightFolder, const Version& version);

/// The sentences for them, which an install also says in advance. `earlier` must have a version.
QString describeEarlierHeaders(const FoundHeaders& earlier, const Version& version);
QString includeFlagAdvice(const Path& rightFolder);

} // namespace core
