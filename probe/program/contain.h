#pragma once

#include <string>
#include <vector>

namespace probe {

/// Runs a program, and then ends all that it left running, such as the ssh-agent of a start-up file. `words` are the
/// program's path and its whole argument list, from its own name on. Returns its exit status.
int contain(std::vector<std::string> words);

} // namespace probe
