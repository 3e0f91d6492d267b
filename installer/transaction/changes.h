#pragma once

// The kinds of change that a record holds. Every revert is repeatable, and leaves alone a path that no longer
// holds what the change put there, so it serves rollback, recovery and undo alike.

#include "installer/transaction/transaction.h"

namespace installer {

/// Looks at the machine, and describes what a part would change.
Result<Record> survey(const Transaction& transaction, Scope scope);
Trust trustFor(const Record& record, Scope scope);

/// Files and links.
Result<Folder> makeBackupFolder(const Record& record, const Path& folder, const Trust& trust);
/// Staging gives the record the hash of each new file.
Result<> stageFiles(Record& record, const Transaction& transaction, Contents& contents, const Trust& trust);
Result<> applyEntries(const Record& record, const Trust& trust);
Result<> checkEntries(const Record& record, const Trust& trust);
Result<> revertEntries(const Record& record, const Trust& trust, const UndoContext& undoContext);
enum class Backups { Keep, Delete };
Result<> tidyBackupFolders(const Record& record, const Trust& trust, Backups backups);

/// Start-up files and loader entries.
Result<TextChange> surveyText(const Step& step, const Trust& trust);
Result<> applyText(const TextChange& change, const Trust& trust);
Result<> checkText(const TextChange& change, const Trust& trust, const UndoContext& undoContext);
Result<> revertText(const TextChange& change, const Trust& trust, const UndoContext& undoContext);

/// The runs of an environment's own package manager.
ManagerChange surveyManager(const RunManager& run);
Result<> keepManagedFiles(const RunManager& run, const std::string& id);
/// Returns whether the commands worked; `changedAnything` tells either way whether there is something to revert.
Result<> applyManager(const RunManager& run, ManagerChange& change, const std::string& id, Contents& contents,
                      bool& changedAnything);
Result<> checkManager(const ManagerChange& change, const std::string& id);
/// Has conda go back to its earlier revision. It does nothing for a change whose files were kept.
Result<> revertByRevision(const ManagerChange& change, const std::string& id);
Result<> revertManager(const ManagerChange& change, const std::string& id);
Result<> deleteManagersBackups(const ManagerChange& change, const std::string& id);

/// The distribution's own tools.
Result<AlternativeChange> surveyAlternative(const SetAlternative& request, const Transaction& transaction,
                                            const Trust& trust);
Result<> applyAlternative(AlternativeChange& change, const Trust& trust);
Result<> checkAlternative(const AlternativeChange& change, const Trust& trust);
Result<> revertAlternative(const AlternativeChange& change, const Trust& trust);
Result<> refreshLoaderCache();

} // namespace installer
