#include "core/planning/path_cures.h"

#include "core/cudnn/comparison.h"
#include "core/startup/path_line.h"
#include "installer/plan/lines.h"
#include "installer/plan/text_steps.h"

namespace core {
namespace {

/// The harmful entries that a line overwrites, which come back once it no longer does.
std::vector<SearchFolder> hiddenBy(const SearchFolder& dropped, const Machine& machine) {
    const std::vector<PathChange> changes = machine.terminal.allChanges();
    const PathChange* change =
        findIf(changes, [&](const PathChange& one) { return one.file == dropped.file && one.line == dropped.line; });
    if (change == nullptr)
        return {};
    const Installation* main = machine.main();
    std::vector<SearchFolder> hidden;
    for (const std::string& entry : splitLibraryPath(change->before)) {
        const PathChange* origin = findIf(changes, [&](const PathChange& one) { return one.adds(entry); });
        if (entry.empty() || !change->loses(entry) || origin == nullptr)
            continue;
        const Path real = machine.disk.real(entry);
        const bool hasAnotherCopy = main != nullptr && real != main->folder && machine.offers(real, main->soname());
        if (hasAnotherCopy || isStubsFolder(entry))
            hidden.push_back({SearchFolder::Origin::LibraryPath, entry, real, origin->file, origin->line});
    }
    return hidden;
}

bool names(const PathLine::Entry& written, const SearchFolder& entry) {
    return entry.real.empty() ? written.folder == entry.written : written.real == entry.real;
}

} // namespace

/// An edit can uncover an empty entry: in `X=/a:$X` once all that it extended is gone, or in an earlier line whose
/// value was overwritten.
void PathCures::preventEmptyEntries(PlanBuilder& builder) {
    for (const PathChange& change : builder.machine().terminal.allChanges()) {
        const PathLine* line = builder.machine().pathLineAt(change.file, change.line);
        if (line == nullptr || line->syntax != PathLine::Syntax::Posix || line->value.contains(":+"))
            continue;
        const std::vector<std::string> before = splitLibraryPath(change.before);
        const bool extendsSomething =
            std::ranges::any_of(before, [&](const std::string& entry) { return !m_dropped.contains(entry); });
        if (!extendsSomething && (!before.empty() || change.adds("")))
            editLine(builder, *line, {.rebuilds = true});
    }
}

bool PathCures::treat(PlanBuilder& builder, const Place& place, const Treatment& treatment) {
    const auto& [file, number] = place;
    std::string text = installer::splitLines(builder.machine().disk.text(file)).at(static_cast<size_t>(number - 1));
    std::optional<installer::LineChange> change = installer::LineChange{.line = number};
    if (treatment.edit) {
        const PathLine& line = *builder.machine().pathLineAt(file, number);
        text = rewrite(line, *treatment.edit);
        change = asLineChange(line, *treatment.edit);
    }
    for (const installer::Rename& rename : treatment.renames)
        text = renamedIn(text, rename);
    if (change)
        change->renames = treatment.renames;
    if (!builder.replaceLine(file, number, text, change))
        return false;
    m_treatments[place] = treatment;
    return true;
}

bool PathCures::editLine(PlanBuilder& builder, const PathLine& line, const LineEdit& edit) {
    // tcsh cannot extend a variable that may be unset within one plain line, so there our block does the correcting.
    if (line.syntax == PathLine::Syntax::Csh)
        return false;
    const Place place{line.file, line.number};
    Treatment treatment = m_treatments[place];
    treatment.edit = treatment.edit.value_or(LineEdit());
    treatment.edit->merge(edit);
    return treat(builder, place, treatment);
}

bool PathCures::dropFromLines(PlanBuilder& builder, const SearchFolder& entry) {
    bool editedItsOrigin = false;
    for (const PathLine& line : builder.machine().pathLines) {
        // On another machine that folder may hold the right copy.
        if (builder.machine().caller.isShared(line.file) && !isStubsFolder(entry.written))
            continue;
        LineEdit edit;
        for (size_t index = 0; index < line.entries.size(); ++index)
            if (names(line.entries[index], entry))
                edit.dropped.insert(index);
        const bool isOrigin = line.file == entry.file && line.number == entry.line;
        if (!edit.dropped.empty() && editLine(builder, line, edit) && isOrigin)
            editedItsOrigin = true;
    }
    return editedItsOrigin;
}

void PathCures::drop(PlanBuilder& builder, const SearchFolder& entry) {
    builder.foreseeDropped(entry.real);
    const bool editedItsOrigin = dropFromLines(builder, entry);
    m_dropped.insert(entry.written);
    preventEmptyEntries(builder);
    if (builder.block().adds(entry.written))
        builder.block().forget(entry.written);
    else if (!editedItsOrigin)
        builder.block().drop("LD_LIBRARY_PATH", entry.written);
    if (!editedItsOrigin)
        return;
    for (const SearchFolder& hidden : hiddenBy(entry, builder.machine()))
        if (!m_dropped.contains(hidden.written))
            drop(builder, hidden);
}

void PathCures::dropEmptyEntry(PlanBuilder& builder) {
    m_dropped.insert("");
    preventEmptyEntries(builder);
    builder.block().drop("LD_LIBRARY_PATH", "");
}

Expected<> PathCures::fix(PlanBuilder& builder, const remedy::FixLine& fix) {
    const PathLine& line = fix.line;
    for (const Path& folder : fix.otherwiseExpose)
        builder.foreseeAdded(folder);
    if (fix.edit.keepsOldValue)
        preventEmptyEntries(builder);
    // Where rewriting changes nothing, either another cure has done it, or the fault lies outside the line.
    const bool changesIt = rewrite(line, fix.edit) != builder.lineAt(line.file, line.number);
    const bool isMended =
        changesIt ? editLine(builder, line, fix.edit) : m_treatments[{line.file, line.number}].edit.has_value();
    if (isMended)
        return {};
    for (const Path& folder : fix.otherwiseExpose)
        TRY(builder.exposeInShell(folder, remedy::Rank::First));
    builder.block().runLast();
    if (fix.otherwiseExpose.empty())
        dropEmptyEntry(builder);
    return {};
}

Expected<> PathCures::rename(PlanBuilder& builder, const remedy::RenameToolkit& rename) {
    const Place place{rename.file, rename.line};
    Treatment treatment = m_treatments[place];
    treatment.renames.push_back({rename.from, rename.to});
    if (!treat(builder, place, treatment))
        return refuse(phrase(Text::tr("That line is not one that can be edited here. Change %1 to %2 in it by hand."),
                             rename.from, rename.to));

    return {};
}

void PathCures::dropRivalsOf(PlanBuilder& builder, const Release& release, const Path& folder) {
    const Machine& machine = builder.machine();
    for (const SearchFolder& entry : machine.newTerminal.libraryPath) {
        if (entry.real == folder)
            break;
        const Installation* rival = machine.installationIn(entry.real, release.version.major());
        if (rival != nullptr && isWorse(compare(rival, release.build())))
            drop(builder, entry);
    }
}

} // namespace core
