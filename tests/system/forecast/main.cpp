// Prints what the window would forecast of the administrator's rights, for the test under real polkit.

#include "core/workflows/sudo_command.h"

#include <cstdio>

int main() {
    constexpr std::array words{"at once", "with a password", "not an administrator", "no dialog"};
    std::puts(words.at(static_cast<size_t>(core::forecastRootAccess(core::currentCaller()))));
}
