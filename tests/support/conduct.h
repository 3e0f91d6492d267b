#pragma once

// What must hold of every run of the product, whichever test makes it. So it is held against every finding that any
// test provokes.

#include "tests/support/lab.h"

namespace test {

/// Throws if the run advises the very command that it was, or if two of its findings cannot be told apart.
void requireGoodConduct(const std::string& words, const Outcome& outcome);

} // namespace test
