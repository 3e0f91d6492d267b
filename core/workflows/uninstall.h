#pragma once

#include "core/workflows/workflow.h"

namespace core {

class UninstallWorkflow : public Workflow {
public:
    /// `version` may be empty where there is no doubt.
    UninstallWorkflow(ChangeOptions options, std::string version)
        : Workflow(std::move(options)), m_version(std::move(version)) {}

    /// Known once a plan has been proposed.
    const Installation& copy() const { return m_copy; }

private:
    Expected<Proposal> proposeChange(const Monitor& monitor) override;

    std::string m_version;
    Installation m_copy;
};

} // namespace core
