#pragma once

#include "core/workflows/workflow.h"

namespace core {

/// Makes one root of links for build scripts, at `Caller::linkPrefix`.
class PrefixWorkflow : public Workflow {
public:
    using Workflow::Workflow;

private:
    Expected<Proposal> proposeChange(const Monitor& monitor) override;
};

} // namespace core
