#include "core/planning/path_cures.h"

namespace core {
namespace {

std::string renamed(const std::string& text, const remedy::RenameToolkit& rename) {
    return QByteArray::fromStdString(text).replace(rename.from.c_str(), rename.to.c_str()).toStdString();
}

/// The harmful entries that a line overwrites, which come back once it no longer does.
std::vector<SearchFolder> hiddenBy(const SearchFolder& dropped, const Machine& machine) {
    const std::vector<PathChange>& changes = machine.terminal.changes;
    const PathChange* change =
        findIf(changes, [&](const PathChange& one) { return one.file == dropped.file && one.line == dropped.line; });
    const Installation* main = machine.main();
    std::vector<SearchFolder> hidden;
    for (const std::string& entry : splitLibraryPath(change != nullptr ? change->before : "")) {
        if (entry.empty() || contains(splitLibraryPath(change->after), entry))
            continue;
        const Path& real = machine.disk.real(entry);
        const PathChange* origin =
            findIf(changes, [&](const PathChange& one) { return contains(splitLibraryPath(one.after), entry); });
        if (origin != nullptr && (Path(entry).filename() == "stubs" ||
                                  (main != nullptr && real != main->folder && machine.offers(real, main->soname()))))
            hidden.push_back({SearchFolder::Origin::LibraryPath, entry, real, origin->file, origin->line});
    }
    return hidden;
}

} // namespace

/// An edit can uncover an empty entry: from a later line once all that it extended is gone, or from an earlier one
/// whose value was overwritten.
void PathCures::preventEmptyEntries(PlanBuilder& builder) {
    for (const PathChange& change : builder.machine().terminal.changes) {
        const std::vector<std::string> before = splitLibraryPath(change.before);
        const PathLine* line = findIf(builder.machine().pathLines, [&](const PathLine& one) {
            return one.file == change.file && one.number == change.line;
        });
        if (line != nullptr && (!before.empty() || contains(splitLibraryPath(change.after), "")) &&
            !line->value.contains(":+") && line->syntax == PathLine::Syntax::Posix &&
            !anyOf(before, [&](const std::string& entry) { return !m_dropped.contains(entry); }))
            editLine(builder, *line, {{}, {}, false, true});
    }
}

bool PathCures::editLine(PlanBuilder& builder, const PathLine& line, const LineEdit& edit) {
    LineEdit merged = m_edits[{line.file, line.number}];
    merged.merge(edit);
    std::string text = rewrite(line, merged);
    for (const remedy::RenameToolkit& rename : m_renames)
        if (rename.file == line.file && rename.line == line.number)
            text = renamed(text, rename);
    if (!builder.replaceLine(line.file, line.number, text))
        return false;
    m_edits[{line.file, line.number}] = merged;
    return true;
}

Expected<> PathCures::apply(PlanBuilder& builder, const remedy::DropFromPath& drop) {
    const SearchFolder& entry = drop.entry;
    builder.foreseePath(entry.real, false);
    bool editedItsLine = false;
    for (const PathLine& line : builder.machine().pathLines) {
        LineEdit edit;
        for (size_t index = 0; index < line.entries.size(); ++index)
            if (entry.real.empty() ? !entry.written.empty() && line.entries[index].folder == entry.written
                                   : line.entries[index].real == entry.real)
                edit.dropped.insert(index);
        if (!edit.dropped.empty() && editLine(builder, line, edit) && line.file == entry.file &&
            line.number == entry.line)
            editedItsLine = true;
    }
    m_dropped.insert(entry.written);
    preventEmptyEntries(builder);
    if (builder.block().adds(entry.written)) {
        builder.block().forget(entry.written);
    } else if (!editedItsLine) {
        builder.block().put({Block::Setting::Verb::Drop, "LD_LIBRARY_PATH", entry.written});
        builder.runBlockLast();
    }
    if (!editedItsLine)
        return {};
    for (const SearchFolder& hidden : hiddenBy(entry, builder.machine()))
        if (!m_dropped.contains(hidden.written))
            TRY(apply(builder, remedy::DropFromPath{hidden}));
    return {};
}

Expected<> PathCures::apply(PlanBuilder& builder, const remedy::FixLine& fix) {
    for (const Path& folder : fix.otherwiseExpose)
        builder.foreseePath(folder, true);
    if (fix.edit.keepsOldValue)
        preventEmptyEntries(builder);
    // Where rewriting changes nothing, the fault lies outside the line.
    if (rewrite(fix.line, fix.edit) != builder.lineAt(fix.line.file, fix.line.number)
            ? editLine(builder, fix.line, fix.edit)
            : m_edits.contains({fix.line.file, fix.line.number}))
        return {};
    for (const Path& folder : fix.otherwiseExpose)
        TRY(builder.exposeInShell(folder, true));
    builder.runBlockLast();
    return fix.otherwiseExpose.empty() ? apply(builder, remedy::DropFromPath{SearchFolder{}}) : Expected<>();
}

Expected<> PathCures::apply(PlanBuilder& builder, const remedy::RenameToolkit& rename) {
    if (!builder.replaceLine(rename.file, rename.line, renamed(builder.lineAt(rename.file, rename.line), rename)))
        return refuse(phrase(Text::tr("That line is not one that can be edited here. Change %1 to %2 in it by hand."),
                             rename.from, rename.to));
    m_renames.push_back(rename);
    return {};
}

/// A copy that is worse than the new one could not be called that while there was none.
Expected<> PathCures::dropRivalsOf(PlanBuilder& builder, const Release& release, const Path& folder) {
    for (const SearchFolder& entry : builder.machine().newTerminal.libraryPath) {
        if (entry.real == folder)
            break;
        const Installation* rival = builder.machine().installationIn(entry.real, release.version.major());
        if (rival != nullptr &&
            (!rival->isIntact() || rival->version < release.version || rival->cudaMajor != release.cudaMajor))
            TRY(apply(builder, remedy::DropFromPath{entry}));
    }
    return {};
}

} // namespace core
