#pragma once

// What a prediction means for a framework or program. Its cures are in programs.cpp.

#include "core/faults/family.h"

namespace core {

struct ProgramFault {
    const FaultKind* kind = nullptr;
    QString summary;
    std::vector<Path> paths;
};

/// Whether a wheel that is always required is not beside its framework.
bool lacksWheel(const Need& need, const Program& program, const Machine& machine);

/// The root cause of what would stop a need from working, if anything would.
std::optional<ProgramFault> faultOf(const Prediction& prediction, const Need& need, const Program& program,
                                    const Machine& machine);

/// Whether it fails only because the machine's own cuDNN does, so that the machine's findings are the root cause.
bool sharesMachinesFault(const Need& need, const Program& program, const Machine& machine, const Findings& ofMachine);
bool sharesMachinesFault(const Program& program, const Machine& machine, const Findings& ofMachine);

/// One line of the list of environments. Until a test has confirmed it, it is a prediction.
struct ProgramRow {
    enum class Outlook { NoUse, Works, OnlyFromTerminal, Fails, Unknown };

    const Program* program = nullptr;
    const Need* need = nullptr; ///< Null for a program that does not use cuDNN.
    QString name, needs = "–", gets = "–", from = "–";
    Outlook outlook = Outlook::NoUse;
    const FaultKind* fault = nullptr;

    QString verdict() const;
};
std::vector<ProgramRow> programRows(const Machine& machine);

} // namespace core
