#pragma once

// The list of cuDNN's copies, as both faces show it.

#include "core/model/machine.h"

namespace core {

/// One copy of cuDNN, and who gets it.
struct CopyRow {
    const Installation* copy = nullptr;
    bool servesTerminals = false; ///< A program that is started from a terminal, and brings none of its own.
    bool servesLaunchers = false; ///< The same from a service or a desktop launcher.
    std::vector<Path> programs;   ///< The environments and programs that are predicted to load it.

    QString users(const Caller& caller) const;
};

/// The machine's own copies first, then those of environments and of prefixes.
std::vector<CopyRow> copyRows(const Machine& machine);

/// The environment that a copy was installed for; null if it is no such copy.
const Program* environmentHolding(const Installation& copy, const Machine& machine);

} // namespace core
