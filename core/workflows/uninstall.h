#pragma once

// Uninstalling a copy that no package manager owns.

#include "core/workflows/workflow.h"

namespace core {

class UninstallWorkflow : public Workflow {
public:
    /// The copy's version and the folder of its libraries may be empty where there is no doubt.
    UninstallWorkflow(ChangeOptions options, std::string version, Path folder = {})
        : Workflow(std::move(options)), m_version(std::move(version)), m_folder(std::move(folder)) {}

    /// Known once a plan has been proposed.
    const Installation& copy() const { return m_copy; }

private:
    Expected<Proposal> proposeChange(const Monitor& monitor) override;

    std::string m_version;
    Path m_folder;
    Installation m_copy;
};

} // namespace core
