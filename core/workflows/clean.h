#pragma once

// Frees the space that backups and downloads hold.

#include "core/workflows/workflow.h"

namespace core {

class CleanWorkflow : public Workflow {
public:
    struct Request {
        bool backups = true, downloads = true;
        std::string onlyId; ///< With one, only the backups of that change.
    };

    CleanWorkflow(ChangeOptions options, Request request);

private:
    Expected<Proposal> proposeChange(const Monitor& monitor) override;
    Expected<> carryOutChange(const Proposal& proposal, Prompt prompt, const Monitor& monitor) override;
    void addEveryBackup(Proposal& proposal) const;

    Request m_request;
};

} // namespace core
