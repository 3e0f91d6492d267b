#pragma once

// Puts the newest build of a framework that suits the GPU and the driver into an environment.

#include "core/cudnn/builds.h"
#include "core/workflows/install.h"

namespace core {

struct FrameworkRequest {
    std::string name;
    /// An environment, or a project that has one or is to get one; its folder may be new too. Without it and without a
    /// Python in the options, it is the active environment, or else the working folder.
    Path folder;
};

class FrameworkWorkflow : public Workflow {
public:
    FrameworkWorkflow(ChangeOptions options, FrameworkRequest request)
        : Workflow(std::move(options)), m_request(std::move(request)) {}

    // These are known once a plan has been proposed.
    const Path& environment() const { return m_environment; }
    /// Such as "PyTorch 2.14.1+cu126".
    const QString& build() const { return m_build; }

    /// Checks the environment afresh, and imports the framework.
    Expected<Checkup> checkAgain(const Proposal& applied) const;
    /// What the user does now, to use it.
    Advice nextStep(const Proposal& applied) const;

private:
    Expected<Proposal> proposeChange(const Monitor& monitor) override;
    /// With the environment in focus, even if that is yet to be made.
    Expected<Machine> scanWithEnvironment() const;
    QString headlineFor(const Proposal& proposal) const;

    FrameworkRequest m_request;
    Path m_environment;
    QString m_build;
};

} // namespace core
