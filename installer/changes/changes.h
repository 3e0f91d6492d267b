#pragma once

// The kinds of change that a record holds, one file for each. A kind has:
//
//   survey   looks at the machine, and describes what a step would change
//   stage    prepares it where nothing sees it (optional)
//   apply    makes it
//   check    says whether it could be undone without overwriting a later change
//   revert   takes it back. It can be repeated, and loses nothing that someone else has put at a path since, so it
//            serves rollback, recovery and undo alike
//   unstage  clears away what staging and applying left beside it (optional)
//   deleteBackups  (optional)

#include "installer/transaction/transaction.h"

namespace installer {

/// What a change works with, whichever way it goes.
struct ChangeContext {
    const Record& record;
    Trust trust;
    const UndoContext& undo;
};

/// The same on the way forward.
struct ApplyContext : ChangeContext {
    const Transaction& transaction;
    Contents& contents;
    std::function<Result<>()> saveRecord;
};

// folders.cpp
/// Opens the nearest folder that exists, and adds those that must be made below it, parents first.
Result<Folder> surveyFolder(const Path& folder, const Trust& trust, std::vector<NewFolder>& newFolders);
Result<> stage(NewFolder& change, const ApplyContext& context);
Result<> unstage(const NewFolder& change, const ChangeContext& context);

// emptied_folders.cpp
Result<EmptiedFolders> surveyEmptiedFolders(const Transaction& transaction, const Trust& trust);
Result<> apply(EmptiedFolders& change, const ApplyContext& context);
Result<> check(const EmptiedFolders& change, const ChangeContext& context);
Result<> revert(const EmptiedFolders& change, const ChangeContext& context);
Result<> deleteBackups(const EmptiedFolders& change, const ChangeContext& context);

// modes.cpp
Result<ModeChange> surveyMode(const SetMode& step, const Trust& trust);
Result<> apply(ModeChange& change, const ApplyContext& context);
Result<> check(const ModeChange& change, const ChangeContext& context);
Result<> revert(const ModeChange& change, const ChangeContext& context);

// files.cpp
Result<FilesChange> surveyFiles(const Transaction& transaction, const Trust& trust);
Result<> stage(FilesChange& change, const ApplyContext& context);
Result<> apply(FilesChange& change, const ApplyContext& context);
Result<> check(const FilesChange& change, const ChangeContext& context);
Result<> revert(const FilesChange& change, const ChangeContext& context);
Result<> unstage(const FilesChange& change, const ChangeContext& context);
Result<> deleteBackups(const FilesChange& change, const ChangeContext& context);

// texts.cpp
Result<TextChange> surveyText(const Step& step, const Trust& trust);
Result<> apply(TextChange& change, const ApplyContext& context);
Result<> check(const TextChange& change, const ChangeContext& context);
Result<> revert(const TextChange& change, const ChangeContext& context);

// alternatives.cpp
Result<AlternativeChange> surveyAlternative(const SetAlternative& request, const Transaction& transaction,
                                            const Trust& trust);
Result<> apply(AlternativeChange& change, const ApplyContext& context);
Result<> check(const AlternativeChange& change, const ChangeContext& context);
Result<> revert(const AlternativeChange& change, const ChangeContext& context);

// packages.cpp
ManagerChange surveyManager(const RunManager& run);
Result<> stage(ManagerChange& change, const ApplyContext& context);
Result<> apply(ManagerChange& change, const ApplyContext& context);
Result<> check(const ManagerChange& change, const ChangeContext& context);
Result<> revert(const ManagerChange& change, const ChangeContext& context);
Result<> unstage(const ManagerChange& change, const ChangeContext& context);
Result<> deleteBackups(const ManagerChange& change, const ChangeContext& context);
/// The part of an undo that can fail for good, and so must come before the record is marked as being undone.
Result<> beginUndo(const ManagerChange& change, const ChangeContext& context);

// loader_cache.cpp
Result<> apply(RefreshCache& change, const ApplyContext& context);
Result<> revert(const RefreshCache& change, const ChangeContext& context);

} // namespace installer
