// Do the start-up lines yield what they name? People mistype them in every way, so the effect is judged, not the
// spelling.

#include "core/faults/main_copy.h"
#include "core/faults/near_miss.h"
#include "core/faults/search_order.h"

namespace core {

namespace kinds {
const FaultKind shellPath{
    .code = "shell-path",
    .stage = Stage::Programs,
    .meaning = QT_TRANSLATE_NOOP("Text", "The line that sets LD_LIBRARY_PATH is faulty."),
    .effect = QT_TRANSLATE_NOOP("Text", "Programs started from a terminal do not search the folders that you meant.")};
} // namespace kinds

namespace {

/// Whether the loader would find cuDNN there without any start-up line.
bool isFoundAnyway(const Machine& machine, const Path& folder) {
    return machine.isConfigured(folder) || machine.isSystemFolder(folder) || machine.judged.searches(folder);
}

/// Whether programs do not find cuDNN for lack of these folders.
bool breaksCudnn(const Machine& machine, const std::vector<Path>& lacking) {
    const Installation* main = machine.main();
    return main != nullptr && contains(lacking, main->folder) && !isFoundAnyway(machine, main->folder);
}

Severity severityOfLacking(const Machine& machine, const std::vector<Path>& lacking) {
    return breaksCudnn(machine, lacking) ? Severity::Error : Severity::Warning;
}

/// The folder that a wrong entry was meant to be, unless it does no harm or another cure will make it right.
const WantedFolder* meantInsteadOf(const PathLine::Entry& entry, const std::vector<WantedFolder>& wanted,
                                   const Machine& machine) {
    const bool awaitsCudaLink = isWithin(entry.folder, cudaLink) && machine.cudaLinkState.dangles();
    const bool awaitsLib64 =
        machine.selected() != nullptr && machine.selected()->lacksLib64 && entry.folder.filename() == "lib64";
    if (entry.isOldValue || awaitsCudaLink || awaitsLib64)
        return nullptr;
    const WantedFolder* meant = findIf(wanted, [&](const WantedFolder& one) { return isNearMiss(entry, one); });
    // Guides have people add both lib and lib64. A needless entry does no harm while cuDNN is found.
    const bool isMerelyNeedless = !entry.real.empty() || entry.folder.filename() == "lib";
    return meant != nullptr && isMerelyNeedless && isFoundAnyway(machine, meant->real) ? nullptr : meant;
}

/// A line that is meant to add one of the wanted folders, and does not.
Findings checkLine(const Machine& machine, const PathLine& line, const std::vector<WantedFolder>& wanted) {
    remedy::FixLine fix{line};
    for (size_t index = 0; index < line.entries.size(); ++index) {
        const PathLine::Entry& entry = line.entries[index];
        // Mending the line must not bring its other faults to life.
        if (isStubsFolder(entry.folder) || isWorseThanMain(machine, entry.real))
            fix.edit.dropped.insert(index);
        const WantedFolder* named = findIf(wanted, [&](const WantedFolder& one) { return one.real == entry.real; });
        const WantedFolder* meant = named != nullptr ? named : meantInsteadOf(entry, wanted, machine);
        if (meant == nullptr)
            continue;
        if (named == nullptr)
            fix.edit.replaced[index] = meant->spelling;
        const bool wasOverwritten =
            anyOf(machine.terminal.changes, [&](const PathChange& change) { return change.loses(entry.folder); });
        if (machine.newTerminal.searches(meant->real) || wasOverwritten)
            continue;
        appendOnce(fix.otherwiseExpose, meant->real);
        // A line that is spelled right, yet yields another folder, uses a variable that is set only later.
        if (line.headIsRight && line.valueIsRight && entry.text.contains('$'))
            fix.edit.replaced[index] = meant->spelling;
    }
    if (fix.otherwiseExpose.empty())
        return {};
    return {{.kind = &kinds::shellPath,
             .severity = severityOfLacking(machine, fix.otherwiseExpose),
             //: %1 is a place such as "~/.bashrc, line 3", and %2 a folder.
             .summary = phrase(Text::tr("%1 is meant to put %2 on LD_LIBRARY_PATH, but does not."),
                               placeOf(line.file, line.number, machine.caller), fix.otherwiseExpose.front()),
             .paths = {line.file},
             .advice = Text::tr("Correct that line."),
             .remedies = {fix},
             .exposes = fix.otherwiseExpose}};
}

QString blockAdvice() {
    return Text::tr("Correct the value in cuDNN Setup's own block, since that line cannot be edited safely.");
}

/// A line that loses what earlier ones set.
Findings checkOverwriting(const Machine& machine, const PathChange& change) {
    std::vector<Path> lost;
    bool lostAHarmfulOne = false;
    for (const std::string& entry : splitLibraryPath(change.before)) {
        const bool comesBack = contains(libraryPathOf(machine.terminal.environment), entry);
        if (entry.empty() || !change.loses(entry) || comesBack || machine.block.drops(entry))
            continue;
        const Path real = machine.disk.real(entry);
        lostAHarmfulOne = lostAHarmfulOne || isStubsFolder(entry) || isWorseThanMain(machine, real);
        if (!real.empty() && !machine.newTerminal.searches(real))
            lost.push_back(real);
    }
    // Where only other folders are lost, it may be on purpose, unless the line is a plain slip.
    const PathLine* line = machine.pathLineAt(change.file, change.line);
    const bool canExtend = line != nullptr && !lostAHarmfulOne;
    if (lost.empty() || !(canExtend || breaksCudnn(machine, lost)))
        return {};

    Finding finding{.kind = &kinds::shellPath,
                    .severity = severityOfLacking(machine, lost),
                    .summary = phrase(Text::tr("%1 overwrites LD_LIBRARY_PATH, and so loses %2."),
                                      placeOf(change.file, change.line, machine.caller), joined(lost)),
                    .paths = {change.file},
                    .advice = Text::tr("Correct that line."),
                    .exposes = lost};
    // /etc/environment cannot name the old value.
    if (canExtend && line->syntax != PathLine::Syntax::SystemEnvironment) {
        finding.remedies = {
            remedy::FixLine{.line = *line, .edit = {.keepsOldValue = true, .rebuilds = true}, .otherwiseExpose = lost}};
    } else {
        finding.advice = blockAdvice();
        finding.remedies = {remedy::ExposeInShell{finding.isError() ? machine.main()->folder : lost.front()}};
    }
    return {finding};
}

Findings checkEmptyEntry(const Machine& machine, const PathChange& change) {
    if (!change.adds("") || !contains(libraryPathOf(machine.terminal.environment), ""))
        return {};
    Finding finding{
        .kind = &kinds::shellPath,
        .severity = Severity::Warning,
        .summary = phrase(
            Text::tr(
                "%1 leaves an empty entry in LD_LIBRARY_PATH, which makes the loader search the working directory."),
            placeOf(change.file, change.line, machine.caller)),
        .paths = {change.file},
        .advice = blockAdvice(),
        .remedies = {remedy::DropEmptyEntry{}}};
    if (const PathLine* line = machine.pathLineAt(change.file, change.line)) {
        finding.advice = Text::tr("Correct that line.");
        finding.remedies = {remedy::FixLine{.line = *line, .edit = {.rebuilds = true}}};
    }
    return {finding};
}

Findings checkRemovedToolkits(const Machine& machine) {
    const Toolkit* toolkit = machine.selected();
    if (toolkit == nullptr || toolkit->kind != Toolkit::Kind::Nvidia)
        return {};
    const Path successor = machine.lastingNameOf(*toolkit);
    Findings findings;
    for (const RemovedToolkit& removed : machine.removedToolkits) {
        std::vector<Path> lacking;
        if (anyOf(machine.newTerminal.libraryPath,
                  [&](const SearchFolder& entry) { return isWithin(entry.written, removed.root); }))
            lacking.push_back(toolkit->libraries);
        findings.push_back({.kind = &kinds::shellPath,
                            .severity = severityOfLacking(machine, lacking),
                            .summary = phrase(Text::tr("%1 names %2, a toolkit that has been removed."),
                                              placeOf(removed.file, removed.line, machine.caller), removed.root),
                            .paths = {removed.file},
                            .advice = phrase(Text::tr("Name %1 there instead."), successor),
                            .remedies = {remedy::RenameToolkit{
                                .file = removed.file, .line = removed.line, .from = removed.root, .to = successor}},
                            .exposes = lacking});
    }
    return findings;
}

Findings checkStartupLines(const Machine& machine, const Causes&) {
    if (!machine.terminal.answered)
        return {{.kind = &kinds::shellPath,
                 .severity = Severity::Info,
                 .summary = phrase(Text::tr("%1 did not finish starting, so a new terminal was not judged."),
                                   machine.caller.shell),
                 .advice = Text::tr("One of its start-up files hangs, exits or waits for an answer.")}};
    Findings findings = checkRemovedToolkits(machine);
    const std::vector<WantedFolder> wanted = wantedFolders(machine);
    for (const PathLine& line : machine.pathLines)
        append(findings, checkLine(machine, line, wanted));

    std::set<std::pair<Path, int>> reported; // A line runs more than once where its file is read twice.
    for (const PathChange& change : machine.terminal.changes) {
        if (change.file.empty())
            continue;
        Findings ofLine = checkOverwriting(machine, change);
        if (ofLine.empty())
            ofLine = checkEmptyEntry(machine, change);
        if (!ofLine.empty() && reported.insert({change.file, change.line}).second)
            append(findings, ofLine);
    }
    return findings;
}

Findings checkEntries(const Machine& machine, const Causes&) {
    Findings findings;
    for (const Path& silent : machine.silentPaths)
        if (anyOf(machine.judged.libraryPath, [&](const SearchFolder& entry) { return entry.written == silent; }))
            findings.push_back(
                {.kind = &kinds::shellPath,
                 .severity = Severity::Warning,
                 .summary = phrase(
                     Text::tr("%1 is on LD_LIBRARY_PATH but does not answer, so every program waits for it."), silent),
                 .paths = {silent},
                 .advice = Text::tr("Bring its network mount back, or take it off the path.")});
    for (const SearchFolder& entry : machine.newTerminal.libraryPath) {
        const bool isGone = entry.real.empty() && !contains(machine.silentPaths, Path(entry.written));
        if (isGone && machine.block.adds(entry.written))
            findings.push_back({.kind = &kinds::shellPath,
                                .severity = Severity::Warning,
                                .summary = phrase(Text::tr("cuDNN Setup's own start-up block names %1, which is gone."),
                                                  entry.written),
                                .paths = {entry.written},
                                .advice = Text::tr("Take it out of the block."),
                                .remedies = {remedy::Forget{Path(entry.written).parent_path()}}});
    }
    return findings;
}

/// Desktops read ~/.profile, but not these, and their terminals start no login shell.
bool isOnlyForLogins(const Path& file) {
    return contains(std::array{".bash_profile", ".bash_login", ".zprofile", ".zlogin"}, file.filename());
}

Findings checkLoginOnly(const Machine& machine, const Causes&) {
    const Installation* main = machine.main();
    if (main == nullptr || machine.isConfigured(main->folder) || machine.isSystemFolder(main->folder) ||
        machine.block.adds(main->folder))
        return {};
    const SearchFolder* entry =
        findIf(machine.newTerminal.libraryPath, [&](const SearchFolder& one) { return one.real == main->folder; });
    const bool isAlsoElsewhere = anyOf(machine.pathLines, [&](const PathLine& line) {
        return !isOnlyForLogins(line.file) &&
               anyOf(line.entries, [&](const PathLine::Entry& one) { return one.real == main->folder; });
    });
    if (entry == nullptr || !isOnlyForLogins(entry->file) || isAlsoElsewhere)
        return {};
    return {{.kind = &kinds::shellPath,
             .severity = Severity::Warning,
             .summary = phrase(
                 Text::tr("Only %1 puts cuDNN on LD_LIBRARY_PATH, and most desktop terminals do not read that file."),
                 placeOf(entry->file, entry->line, machine.caller)),
             .paths = {entry->file},
             .advice = Text::tr("Add that folder to the loader's search."),
             .remedies = {remedy::ExposeInShell{main->folder}}}};
}

const Rule entries{checkEntries};
const Rule loginOnly{checkLoginOnly};

} // namespace

const Rule rules::startupLines{checkStartupLines};
const Family startupFamily{{&kinds::shellPath}, {&rules::startupLines, &entries, &loginOnly}};

} // namespace core
