#pragma once

// Supervises another program, so that nothing that it starts outlives it.

#include <string>
#include <vector>

namespace probe {

/// What becomes of all that a program leaves running, such as the ssh-agent of a start-up file.
enum class Leftovers { End, Await };

/// Runs a program. SIGTERM ends it, with all that it has started. `words` are the program's path and its whole argument
/// list, from its own name on. Returns its exit status.
int contain(std::vector<std::string> words, Leftovers leftovers);

} // namespace probe
