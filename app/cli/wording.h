#pragma once

#include "core/base/advice.h"

namespace cli {

/// Advice in the command line's terms: its commands, and the options that make each choice.
QString wordsOf(const core::Advice& advice);

} // namespace cli
