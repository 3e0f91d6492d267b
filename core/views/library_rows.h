#pragma once

// The libraries that a program loads, as both faces list them.

#include "core/model/finding.h"
#include "core/model/machine.h"

namespace core {

/// One library on a program's way to the GPU.
struct LibraryRow {
    /// The worst last.
    enum class State {
        Found,
        Spared, ///< It is missing, and the program can do without.
        Faulty,
        Missing,
    };

    QString name;
    State state = State::Found;
    Path file;
    QString source;                   ///< Where it comes from or, if it is missing, what is known of it.
    const Finding* finding = nullptr; ///< The one that explains the break.
};

/// cuDNN, its parts and the libraries of CUDA's and the driver's that a need loads, the broken ones first.
std::vector<LibraryRow> libraryRows(const Need& need, const Program& program, const Machine& machine,
                                    const Findings& findings);

} // namespace core
