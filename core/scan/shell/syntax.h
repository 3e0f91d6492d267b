#pragma once

#include "core/model/terminal.h"

namespace core {

/// Asks a shell what it makes of a text, without running it.
class ShellSyntax {
public:
    explicit ShellSyntax(Shell shell);

    /// False for a shell that is not installed, and for tcsh, whose -n accepts nearly anything.
    bool canJudge() const { return !m_arguments.empty(); }
    bool accepts(const std::string& text) const;
    /// Whether lines that are put at this offset stand outside every other command.
    bool isTopLevel(const std::string& text, size_t offset) const;

private:
    Shell m_shell;
    std::vector<std::string> m_arguments;
};

} // namespace core
