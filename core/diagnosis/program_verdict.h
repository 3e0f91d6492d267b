#pragma once

#include "core/diagnosis/finding.h"

namespace core {

struct ProgramFault {
    Code code = Code::NotInstalled;
    QString summary;
    std::vector<Path> paths;
};

/// Whether a wheel that is always required is not beside its framework.
bool lacksWheel(const Need& need, const Program& program);

/// The root cause of what would stop a need from working, if anything would.
std::optional<ProgramFault> faultOf(const Prediction& prediction, const Need& need, const Program& program,
                                    const Machine& machine);

/// One line of the list of environments. Until a test has confirmed it, it is a prediction.
struct ProgramRow {
    const Program* program = nullptr;
    const Need* need = nullptr; ///< Null for a program that does not use cuDNN.
    QString name, needs, gets, from, verdict;
    std::optional<Code> fault;
};
std::vector<ProgramRow> programRows(const Machine& machine);

} // namespace core
