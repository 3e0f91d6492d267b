#include "installer/plan/digest.h"
#include "installer/plan/hunks.h"
#include "installer/transaction/changes.h"

#include <unistd.h>

namespace installer {
namespace {

struct TextFile {
    Node node;
    std::string text;

    bool is(const Node& other) const { return node.kind == other.kind && node.sha256 == other.sha256; }
};

Result<TextFile> readTextFile(const Path& path, const Trust& trust) {
    TextFile file{TRY(inspect(path, trust)), {}};
    if (!file.node.exists())
        return file;
    if (file.node.kind != Node::Kind::File)
        return fault(FaultCode::Conflict, path);
    file.text = TRY(TRY(Folder::open(path.parent_path(), trust)).read(path.filename()));
    file.node.sha256 = sha256Of(file.text);
    return file;
}

/// An absent `like` removes the file.
Result<> writeTextFile(const Path& path, const std::string& text, const Node& like, const Trust& trust) {
    const Folder folder = TRY(Folder::open(path.parent_path(), trust));
    if (like.exists())
        return folder.replaceWithText(path.filename(), text, like);
    TRY(folder.remove(path.filename()));
    return folder.sync();
}

} // namespace

Result<TextChange> surveyText(const EditText& edit, const Trust& trust) {
    const TextFile now = TRY(readTextFile(edit.path, trust));
    const std::optional<std::string> edited = applyHunks(now.text, edit.hunks);
    if (!edited)
        return fault(FaultCode::StalePlan, edit.path);
    if (edited->empty() && edit.path == ownLoaderEntry)
        return TextChange{edit.path, now.node, {}, edit.hunks};
    Node after = now.node.exists() ? now.node : Node{Node::Kind::File, 0644, geteuid(), getegid()};
    after.size = edited->size();
    after.sha256 = sha256Of(*edited);
    return TextChange{edit.path, now.node, after, edit.hunks};
}

Result<> applyText(const TextChange& change, const Trust& trust) {
    const TextFile now = TRY(readTextFile(change.path, trust));
    const std::optional<std::string> edited = applyHunks(now.text, change.hunks);
    if (!now.is(change.before) || !edited)
        return fault(FaultCode::StalePlan, change.path);
    return writeTextFile(change.path, *edited, change.after, trust);
}

Result<> checkText(const TextChange& change, const Trust& trust) {
    const TextFile now = TRY(readTextFile(change.path, trust));
    if (!now.is(change.before) && !revertHunks(now.text, change.hunks))
        return fault(FaultCode::Conflict, change.path);
    return {};
}

Result<> revertText(const TextChange& change, const Trust& trust) {
    if (const std::optional<Folder> folder = TRY(Folder::find(change.path.parent_path(), trust)))
        TRY(folder->removeTemporaryOf(change.path.filename()));
    const TextFile now = TRY(readTextFile(change.path, trust));
    const std::optional<std::string> reverted = revertHunks(now.text, change.hunks);
    if (now.is(change.before) || !reverted)
        return {};
    // Lines that we removed may be back already, from a revert that was interrupted after someone's edit.
    const Hunk& first = change.hunks.front();
    if (!now.is(change.after) && first.after.empty() && now.text.find(first.before) != std::string::npos)
        return {};
    const bool keepsNode = now.node.exists() && (change.before.exists() || !reverted->empty());
    return writeTextFile(change.path, *reverted, keepsNode ? now.node : change.before, trust);
}

} // namespace installer
