// The folders that an uninstall leaves empty. Undo makes them again before it puts their files back.

#include "installer/changes/changes.h"
#include "installer/environment/claims.h"

#include <algorithm>
#include <cstdio>

#include <unistd.h>

namespace installer {
namespace {

/// Whether a file can be linked or renamed from one into the other. A bind mount has the device of its source, so the
/// kernel is asked too: it never renames ".", but first complains of two mounts.
Result<bool> areOnOneMount(const Folder& one, const Folder& other) {
    const bool crossesMounts =
        std::rename((one.path() / ".").c_str(), (other.path() / ".").c_str()) != 0 && errno == EXDEV;
    return !crossesMounts && TRY(one.device()) == TRY(other.device());
}

/// Whether the caller can remove it, and would get the same owner and group by making it again.
Result<bool> canBeMadeAgain(const Path& folder, const Trust& trust) {
    const Folder above = TRY(Folder::open(folder.parent_path(), trust));
    const Node parent = TRY(lookAt(above.path()));
    const Node node = TRY(above.inspect(folder.filename()));
    const gid_t newGroup = (parent.mode & S_ISGID) != 0 ? parent.group : getegid();
    const bool isMounted = !TRY(areOnOneMount(above, TRY(Folder::open(folder, trust))));
    return above.requireWritable().has_value() && !isMounted && node.user == geteuid() && node.group == newGroup;
}

Result<> removeThoseThatAreEmpty(const EmptiedFolders& change, const Trust& trust) {
    for (auto folder = change.folders.rbegin(); folder != change.folders.rend(); ++folder) {
        const std::optional<Folder> above = TRY(Folder::find(folder->path.parent_path(), trust));
        if (!above)
            continue;
        TRY(above->removeFolderIfEmpty(folder->path.filename()));
        TRY(above->sync());
    }
    return {};
}

} // namespace

Result<EmptiedFolders> surveyEmptiedFolders(const Transaction& transaction, const Trust& trust) {
    EmptiedFolders change{.root = transaction.rootToTidy};
    std::set<Path> going;
    for (const Step& step : transaction.steps)
        if (std::holds_alternative<Retire>(step))
            going.insert(pathOf(step));
    const std::optional<Folder> root = TRY(Folder::find(change.root, trust));
    if (!root || !root->requireWritable())
        return change;
    std::set<Path> folders = foldersAbove(going, change.root);
    folders.insert(change.root);
    // Where the backups of an earlier change are all that is left, the folder goes when those are deleted.
    const auto goes = [&](const Path& entry) { return going.contains(entry) || entry.filename() == ".cudnn-setup"; };
    for (auto folder = folders.rbegin(); folder != folders.rend(); ++folder) {
        const bool canBackUpInRoot = TRY(areOnOneMount(*root, TRY(Folder::open(*folder, trust))));
        if (!canBackUpInRoot || !std::ranges::all_of(listFolder(*folder), goes) || !TRY(canBeMadeAgain(*folder, trust)))
            continue;
        going.insert(*folder);
        const mode_t mode = TRY(lookAt(*folder)).mode;
        change.folders.insert(change.folders.begin(), {.path = *folder, .mode = mode});
    }
    return change;
}

Result<> apply(EmptiedFolders& change, const ApplyContext& context) {
    return removeThoseThatAreEmpty(change, context.trust);
}

Result<> check(const EmptiedFolders& change, const ChangeContext& context) {
    for (const EmptiedFolders::Entry& folder : change.folders) {
        const Node now = TRY(inspect(folder.path, context.trust));
        if (now.exists() && now.kind != Node::Kind::Folder)
            return fail(ErrorCode::Conflict, folder.path);
    }
    for (const Path& folder : context.record.foldersThatUndoNeeds())
        if (!TRY(Folder::find(folder, context.trust)))
            return fail(ErrorCode::Conflict, folder);
    return {};
}

Result<> revert(const EmptiedFolders& change, const ChangeContext& context) {
    for (const auto& [path, mode] : change.folders)
        if (const std::optional<Folder> above = TRY(Folder::find(path.parent_path(), context.trust)))
            TRY(above->makeFolder(path.filename(), mode));
    return {};
}

Result<> deleteBackups(const EmptiedFolders& change, const ChangeContext& context) {
    std::ignore = removeThoseThatAreEmpty(change, context.trust); // One that stays takes no space.
    return {};
}

} // namespace installer
