#pragma once

// Uninstalling a copy that no package manager owns, a compiler of ours that has none beside it, or what
// we have put into one environment.

#include "core/workflows/workflow.h"

namespace core {

class UninstallWorkflow : public Workflow {
public:
    /// The copy's version and the folder of its libraries may be empty where there is no doubt.
    UninstallWorkflow(ChangeOptions options, std::string version, Path folder = {})
        : Workflow(std::move(options)), m_version(std::move(version)), m_folder(std::move(folder)) {}

    // What goes, and from where. These are known once a plan has been proposed.
    const QString& title() const { return m_title; }
    const Path& folder() const { return m_folder; }

private:
    Expected<Proposal> proposeChange(const Monitor& monitor) override;
    /// The root of a compiler that is to go by itself. Empty if a cuDNN is meant.
    Path compilerMeant(const Machine& machine) const;
    Expected<Planner> plannerFor(Machine& machine);
    /// Without a version, its compiler goes too.
    Expected<Planner> plannerForEnvironment(Machine& machine);

    std::string m_version;
    Path m_folder;
    QString m_title;
};

} // namespace core
