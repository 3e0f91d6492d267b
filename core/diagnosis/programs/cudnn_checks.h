#pragma once

// What a prediction means for a framework or program. Its cures are in program_cure.cpp.

#include "core/diagnosis/rule.h"

namespace core {

struct ProgramFault {
    const FaultKind* kind = nullptr;
    QString summary;
    std::vector<Path> paths;
    bool isCudnns = true; ///< As against one of CUDA's other libraries, or the system's.

    /// The folder that gives the library at fault, which comes last of the paths; empty if there is none.
    Path culpritFolder() const { return paths.empty() ? Path() : paths.back(); }
};

/// "PyTorch 2.9 in ~/venv"
QString titleOf(const Need& need, const Program& program, const Machine& machine);
/// "cuDNN 9.20.0"
QString titleOf(const ResolvedLibrary& library);
bool isSameBuild(const ResolvedLibrary& a, const ResolvedLibrary& b);

/// Whether a wheel that is always required is not beside its framework.
bool lacksWheel(const Need& need, const Program& program, const Machine& machine);

/// The root cause of what would stop a need from working, if anything would.
std::optional<ProgramFault> faultOf(const Prediction& prediction, const Need& need, const Program& program,
                                    const Machine& machine);

/// Whether it fails only because the machine's own cuDNN does, so that the machine's findings are the root cause.
bool sharesMachinesFault(const Need& need, const Program& program, const Machine& machine, const Findings& ofMachine);
bool sharesMachinesFault(const Program& program, const Machine& machine, const Findings& ofMachine);

} // namespace core
