#pragma once

#include "core/workflows/check.h"
#include "core/workflows/workflow.h"

namespace core {

/// Selects a toolkit, or a cuDNN that is installed, backed up or cached.
class SwitchWorkflow : public Workflow {
public:
    /// `target` is a toolkit's folder, or the version of a cuDNN or a toolkit.
    SwitchWorkflow(ChangeOptions options, std::string target)
        : Workflow(std::move(options)), m_target(std::move(target)) {}

    Expected<Checkup> checkAgain(const Proposal& applied) const;

private:
    Expected<Proposal> proposeChange(const Monitor& monitor) override;
    Expected<Planner> plannerFor(Machine& machine, const Monitor& monitor) const;
    Planner toolkitPlanner(Machine& machine, const Toolkit& toolkit) const;
    Planner releasePlanner(Machine& machine, const std::shared_ptr<const Release>& release,
                           const Toolkit& toolkit) const;
    /// An empty one if no cuDNN of that version is installed or backed up.
    Expected<Planner> localCudnnPlanner(Machine& machine, const Version& version, const Toolkit& toolkit) const;

    std::string m_target;
};

} // namespace core
