#pragma once

// The changes that were made, and undoing one.

#include "core/workflows/workflow.h"

namespace core {

class UndoWorkflow : public Workflow {
public:
    /// Without an ID it is the caller's latest change.
    UndoWorkflow(ChangeOptions options, std::string id);

private:
    Expected<Proposal> proposeChange(const Monitor& monitor) override;
    Expected<> carryOutChange(const Proposal& proposal, Prompt prompt, const Monitor& monitor) override;

    std::string m_id;
    bool m_meansUnfinished = false; ///< Then recovering it may be all the undoing that there is.
};

/// The change in force with that ID or, without one, the caller's latest.
Expected<Change> findChange(const std::string& id, bool userOnly);
/// One change with all that it did, whatever its state.
Expected<Change> changeWithId(const std::string& id);

/// What was wrong before a repair, a sentence for each kind of fault.
QStringList problemsFixedBy(const Change& change);

/// The name of the user who made it.
std::string authorOf(const Change& change);

} // namespace core
