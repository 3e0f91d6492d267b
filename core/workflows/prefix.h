#pragma once

// What `prefix` and `env` do for build scripts.

#include "core/workflows/workflow.h"

namespace core {

/// Makes one root of links for build scripts.
class PrefixWorkflow : public Workflow {
public:
    using Workflow::Workflow;

    /// Known once a plan has been proposed.
    const Path& root() const { return m_root; }

private:
    Expected<Proposal> proposeChange(const Monitor& monitor) override;

    Path m_root;
};

/// The settings by which builds and programs find a copy.
struct BuildEnvironment {
    std::vector<Block::Setting> settings;
    QString title;
};
Expected<BuildEnvironment> buildEnvironment(const ScanOptions& options);

} // namespace core
