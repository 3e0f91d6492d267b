// Lines of a start-up file, a loader entry, a .pth file or a project's files.

#include "installer/changes/changes.h"
#include "installer/changes/rewriting.h"
#include "installer/plan/digest.h"
#include "installer/plan/hunks.h"
#include "installer/plan/text_steps.h"

#include <algorithm>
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
        return fail(ErrorCode::Conflict, path);
    file.text = TRY(TRY(Folder::open(path.parent_path(), trust)).read(path.filename()));
    file.node.sha256 = sha256Of(file.text);
    return file;
}

/// The text without the change; nothing if that cannot be had.
std::optional<std::string> withoutChange(const TextFile& now, const TextChange& change,
                                         const UndoContext& undoContext) {
    if (now.is(change.after))
        return revertInPlace(now.text, change.hunks);
    if (change.isGenerated)
        return std::nullopt;
    const auto mayInsert = [&](const std::string& text, size_t offset) {
        return !undoContext.mayInsert || undoContext.mayInsert(change.path, text, offset);
    };
    return revertHunks(now.text, change.hunks, mayInsert);
}

/// Whether there is nothing left to revert, perhaps because someone did it by hand or deleted the file.
bool isRevertedAlready(const TextFile& now, const TextChange& change) {
    if (now.is(change.after))
        return false;
    if (now.is(change.before) || !now.node.exists())
        return true;
    const auto holds = [&](const std::string& lines) { return now.text.find(lines) != std::string::npos; };
    return std::ranges::all_of(change.hunks, [&](const Hunk& hunk) {
        return !hunk.before.empty() && holds(hunk.before) && (hunk.after.empty() || !holds(hunk.after));
    });
}

/// An absent `like` removes the file.
Result<> writeTextFile(const Path& path, const std::string& text, const Node& like, const Trust& trust) {
    const Folder folder = TRY(Folder::open(path.parent_path(), trust));
    if (like.exists())
        return rewriteText(folder, path.filename(), text, like);
    TRY(folder.remove(path.filename()));
    return folder.sync();
}

} // namespace

Result<TextChange> surveyText(const Step& step, const Trust& trust) {
    const TextFile now = TRY(readTextFile(pathOf(step), trust));
    const EditText edit = TRY(editOf(step, now.text));
    const std::optional<std::string> edited = applyHunks(now.text, edit.hunks);
    if (!edited)
        return fail(ErrorCode::StalePlan, edit.path);
    if (edited->empty() && edit.path == ownLoaderEntry)
        return TextChange{.path = edit.path, .before = now.node, .hunks = edit.hunks};
    Node after = now.node.exists() ? now.node : Node{Node::Kind::File, 0644, geteuid(), getegid()};
    after.size = edited->size();
    after.sha256 = sha256Of(*edited);
    const auto* project = std::get_if<EditProject>(&step);
    return TextChange{.path = edit.path,
                      .before = now.node,
                      .after = after,
                      .hunks = withAnchors(now.text, edit.hunks),
                      .isGenerated = project != nullptr && project->isLock};
}

Result<> apply(TextChange& change, const ApplyContext& context) {
    const Trust& trust = context.trust;
    const TextFile now = TRY(readTextFile(change.path, trust));
    const std::optional<std::string> edited = applyHunks(now.text, change.hunks);
    if (!now.is(change.before) || !edited)
        return fail(ErrorCode::StalePlan, change.path);
    return writeTextFile(change.path, *edited, change.after, trust);
}

Result<> check(const TextChange& change, const ChangeContext& context) {
    const TextFile now = TRY(readTextFile(change.path, context.trust));
    if (!isRevertedAlready(now, change) && !withoutChange(now, change, context.undo))
        return fail(ErrorCode::Conflict, change.path);
    return {};
}

Result<> revert(const TextChange& change, const ChangeContext& context) {
    const Trust& trust = context.trust;
    const std::optional<Folder> folder = TRY(Folder::find(change.path.parent_path(), trust));
    const Node found = TRY(inspect(change.path, trust));
    const bool becameSomethingElse = found.exists() && found.kind != Node::Kind::File;
    if (!folder || becameSomethingElse)
        return {};
    TRY(settleRewriting(*folder, change.path.filename()));
    const TextFile now = TRY(readTextFile(change.path, trust));
    if (isRevertedAlready(now, change))
        return {};
    const std::optional<std::string> reverted = withoutChange(now, change, context.undo);
    if (!reverted || (*reverted == now.text && change.before.exists() == now.node.exists()))
        return {};
    const bool keepsNode = now.node.exists() && (change.before.exists() || !reverted->empty());
    return writeTextFile(change.path, *reverted, keepsNode ? now.node : change.before, trust);
}

} // namespace installer
