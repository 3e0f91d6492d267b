#pragma once

// The list of environments, as both faces show it.

#include "core/diagnosis/rule.h"

namespace core {

/// One line of the list of environments. Until a test has confirmed it, it is a prediction.
struct ProgramRow {
    enum class Outlook { NoUse, Works, OnlyFromTerminal, Fails, Unknown, OnlyCpu };

    const Program* program = nullptr;
    const Need* need = nullptr; ///< Null for a program that does not use CUDA.
    QString name, needs = "–", gets = "–", from = "–";
    Outlook outlook = Outlook::NoUse;
    const FaultKind* fault = nullptr;

    QString verdict() const;
};
std::vector<ProgramRow> programRows(const Machine& machine);

/// What a user knows a program by: ~/vision for ~/vision/.venv, and else its own place.
Path projectFolderOf(const Program& program);

} // namespace core
