#pragma once

// Applies, undoes and recovers transactions, each all or nothing.

#include "installer/journal/journal.h"
#include "installer/plan/undo_context.h"

namespace installer {

/// Supplies the bytes of a transaction's files, in the order of its steps.
class Contents {
public:
    virtual ~Contents() = default;
    virtual Result<> send(const PutFile& file, const Sink& sink) = 0;
    /// A file of the caller's own that has the same bytes, so that they need not be written again; empty if none.
    /// Root takes none: it would keep the temporary folder's security label, and its maker could still write to it.
    virtual Path fileHolding(const PutFile& /*file*/) { return {}; }
    /// Called once all is staged and downloaded, and nothing has changed yet. An error here cancels.
    virtual Result<> finish() = 0;
    /// Called often while a package manager runs, with the lines that it has printed since the last call. An error
    /// here stops it.
    virtual Result<> whileManagerRuns(const std::string& /*newLines*/) { return {}; }
};

/// Whether a transaction could be applied now: folders trusted, writable and roomy, and lines where they are expected.
/// It changes nothing and needs no privilege.
Result<> rehearse(const Transaction& transaction, Scope scope);

/// Whether the machine is still as the transaction's scan saw it.
Result<> requireUnchanged(const Transaction& transaction);

/// Applies a transaction: all or nothing, unless it is a run of apt or dnf.
Result<> apply(const Journal& journal, const Transaction& transaction, Contents& contents, uid_t caller,
               const UndoContext& undoContext = {});

/// Whether a transaction could be undone without overwriting a later change. It changes nothing. The ledger must
/// have that record whole.
Result<> rehearseUndo(const Ledger& ledger, const std::string& id, Scope scope, const UndoContext& undoContext = {});
Result<> undo(const Journal& journal, const std::string& id, const UndoContext& undoContext = {});
/// The same for a run of apt or dnf. `removal` is what the user was shown, and `contents` takes what the tools print.
Result<> undo(const Journal& journal, const std::string& id, const SystemRun& removal, Contents& contents);

/// Rolls back an interrupted change, or finishes an interrupted undo. Whatever someone has changed since is
/// kept. It may itself be interrupted. Nothing else can be done while a record waits for it.
Result<> recover(const Journal& journal, const UndoContext& undoContext = {});

/// Deletes the files that these transactions replaced, after which they cannot be undone.
Result<> freeBackups(const Journal& journal, const std::vector<std::string>& ids);

} // namespace installer
