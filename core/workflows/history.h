#pragma once

// The workflows about what earlier ones left: undoing a change, and freeing its backups or the downloads.

#include "core/workflows/workflow.h"

namespace core {

class UndoWorkflow : public Workflow {
public:
    /// Without an ID it is the caller's latest change.
    UndoWorkflow(ChangeOptions options, std::string id);

private:
    Expected<Proposal> proposeChange(const Monitor& monitor) override;

    std::string m_id;
    bool m_meansUnfinished = false; ///< Then recovering it may be all the undoing that there is.
};

class FreeBackupsWorkflow : public Workflow {
public:
    FreeBackupsWorkflow(ChangeOptions options, std::string id) : Workflow(std::move(options)), m_id(std::move(id)) {}

private:
    Expected<Proposal> proposeChange(const Monitor& monitor) override;

    std::string m_id;
};

class ClearDownloadsWorkflow : public Workflow {
public:
    ClearDownloadsWorkflow() : Workflow({}) { goOnWithout({Proposal::Kind::Recovery}); } // It touches no journal.

private:
    Expected<Proposal> proposeChange(const Monitor& monitor) override;
};

/// Frees every backup that is within reach, and the downloads.
class CleanWorkflow : public Workflow {
public:
    using Workflow::Workflow;

private:
    Expected<Proposal> proposeChange(const Monitor& monitor) override;
};

/// One change with all that it did, whatever its state.
Expected<Change> changeWithId(const std::string& id);

/// What was wrong before a repair, a sentence for each kind of fault.
QStringList problemsFixedBy(const Change& change);

/// The name of the user who made it.
std::string authorOf(const Change& change);

} // namespace core
