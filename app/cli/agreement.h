#pragma once

// Showing a proposal, getting agreement and carrying it out: the same for every command that changes something.

#include "app/cli/commands.h"
#include "core/workflows/workflow.h"

namespace cli {

class Agreement {
public:
    Agreement(core::Workflow& workflow, const Options& options, Console& console);

    /// Goes through any recovery and download, and gives the proposal after them. A dry run that cannot know its plan
    /// without a download gives that download.
    Expected<core::Proposal> propose();
    /// Shows it, asks, and carries it out. Returns whether anything was changed.
    Expected<bool> apply(const core::Proposal& proposal);

    /// Whether a dry run went on without a download that the real run would make.
    bool wouldDownload() const { return m_wouldDownload; }

private:
    Expected<> agreeTo(const core::Proposal& proposal);
    Expected<> acceptLicence(const core::Proposal& proposal);
    Expected<> confirm(const QString& question);

    core::Workflow& m_workflow;
    const Options& m_options;
    Console& m_console;
    bool m_wouldDownload = false;
};

} // namespace cli
