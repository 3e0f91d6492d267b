// The permissions of one file or folder.

#include "installer/changes/changes.h"

namespace installer {
namespace {

Result<> changeMode(const ModeChange& change, unsigned from, unsigned to, const Trust& trust) {
    const Node now = TRY(inspect(change.path, trust));
    const bool wasReplaced = now.kind == Node::Kind::Link || (change.written != 0 && now.written != change.written);
    if (!now.exists() || wasReplaced || now.mode != from)
        return {};
    const Folder folder = TRY(Folder::open(change.path.parent_path(), trust));
    TRY(folder.setMode(change.path.filename(), to));
    return folder.sync();
}

} // namespace

Result<ModeChange> surveyMode(const SetMode& step, const Trust& trust) {
    const Node now = TRY(inspect(step.path, trust));
    if (now.kind != Node::Kind::File && now.kind != Node::Kind::Folder)
        return fail(ErrorCode::StalePlan, step.path);
    const std::int64_t written = now.kind == Node::Kind::File ? now.written : 0;
    return ModeChange{.path = step.path, .before = now.mode, .after = step.mode, .written = written};
}

Result<> apply(ModeChange& change, const ApplyContext& context) {
    return changeMode(change, change.before, change.after, context.trust);
}

Result<> check(const ModeChange& change, const ChangeContext& context) {
    const Node now = TRY(inspect(change.path, context.trust));
    if (now.exists() && now.mode != change.after && now.mode != change.before)
        return fail(ErrorCode::Conflict, change.path);
    return {};
}

Result<> revert(const ModeChange& change, const ChangeContext& context) {
    if (context.undo.spares(change.path))
        return {};
    return changeMode(change, change.after, change.before, context.trust);
}

} // namespace installer
