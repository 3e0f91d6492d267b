// Do the start-up lines yield what they name? People mistype them in every way, so the effect is judged, not the
// spelling.

#include "core/diagnosis/search_path/path_typos.h"
#include "core/diagnosis/search_path/search_order.h"
#include "core/diagnosis/system/main_copy.h"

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

/// Mending what only a login runs leaves a terminal as it was, so that needs a cure of its own.
void cureTerminalToo(Finding& finding, const Machine& machine) {
    if (finding.isError())
        finding.remedies.emplace_back(remedy::Expose{machine.main()->folder});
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
    const ShellStart& start = line.onlyForLogins ? machine.terminal.login : machine.terminal;
    const Context& context = line.onlyForLogins ? machine.newLogin : machine.newTerminal;
    if (!start.answered)
        return {};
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
            std::ranges::any_of(start.changes, [&](const PathChange& change) { return change.loses(entry.folder); });
        if (context.searches(meant->real) || wasOverwritten)
            continue;
        appendOnce(fix.otherwiseExpose, meant->real);
        // A line that is spelled right, yet yields another folder, uses a variable that is set only later.
        if (line.headIsRight && line.valueIsRight && entry.text.contains('$'))
            fix.edit.replaced[index] = meant->spelling;
    }
    if (fix.otherwiseExpose.empty())
        return {};
    Finding finding{.kind = &kinds::shellPath,
                    .severity = severityOfLacking(machine, fix.otherwiseExpose),
                    //: %1 is a place such as "~/.bashrc, line 3", and %2 a folder.
                    .summary = phrase(Text::tr("%1 is meant to put %2 on LD_LIBRARY_PATH, but does not."),
                                      placeOf(line.file, line.number, machine.caller), fix.otherwiseExpose.front()),
                    .paths = {line.file},
                    .advice = Text::tr("Correct that line."),
                    .remedies = {fix},
                    .exposes = fix.otherwiseExpose,
                    .subject = {QString::number(line.number), toText(fix.otherwiseExpose.front())}};
    if (line.onlyForLogins)
        cureTerminalToo(finding, machine);
    return {finding};
}

QString blockAdvice() {
    return Text::tr("Correct the value in a few added lines, since that line cannot be edited safely.");
}

/// A line that loses what earlier ones set.
Findings checkOverwriting(const Machine& machine, const ShellStart& start, const PathChange& change) {
    const auto isSearchedInTheEnd = [&](const Path& real) {
        return std::ranges::any_of(libraryPathOf(start.environment),
                                   [&](const std::string& entry) { return machine.disk.real(entry) == real; });
    };
    std::vector<Path> lost;
    bool lostAHarmfulOne = false;
    for (const std::string& entry : splitLibraryPath(change.before)) {
        const bool comesBack = start.hasEntry(entry);
        if (entry.empty() || !change.loses(entry) || comesBack || machine.block.drops(entry))
            continue;
        const Path real = machine.disk.real(entry);
        lostAHarmfulOne = lostAHarmfulOne || isStubsFolder(entry) || isWorseThanMain(machine, real);
        if (!real.empty() && !isSearchedInTheEnd(real))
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
                    .exposes = lost,
                    .subject = {QString::number(change.line)}};
    // /etc/environment cannot name the old value.
    if (canExtend && line->syntax != PathLine::Syntax::SystemEnvironment) {
        finding.remedies = {
            remedy::FixLine{.line = *line, .edit = {.keepsOldValue = true, .rebuilds = true}, .otherwiseExpose = lost}};
    } else {
        finding.advice = blockAdvice();
        finding.remedies = {remedy::ExposeInShell{finding.isError() ? machine.main()->folder : lost.front()}};
    }
    if (&start != &machine.terminal)
        cureTerminalToo(finding, machine);
    return {finding};
}

Findings checkEmptyEntry(const Machine& machine, const ShellStart& start, const PathChange& change) {
    if (!change.adds("") || !start.hasEntry(""))
        return {};
    Finding finding{.kind = &kinds::shellPath,
                    .severity = Severity::Warning,
                    .summary = phrase(Text::tr("%1 leaves an empty entry in LD_LIBRARY_PATH, so programs load "
                                               "libraries from whatever folder they are started in."),
                                      placeOf(change.file, change.line, machine.caller)),
                    .paths = {change.file},
                    .advice = blockAdvice(),
                    .remedies = {remedy::DropEmptyEntry{}},
                    .subject = {QString::number(change.line)}};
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
        const Context& context = removed.onlyForLogins ? machine.newLogin : machine.newTerminal;
        std::vector<Path> lacking;
        if (std::ranges::any_of(context.libraryPath,
                                [&](const SearchFolder& entry) { return isWithin(entry.written, removed.root); }))
            lacking.push_back(toolkit->libraries);
        Finding finding{.kind = &kinds::shellPath,
                        .severity = severityOfLacking(machine, lacking),
                        .summary = phrase(Text::tr("%1 names %2, a toolkit that has been removed."),
                                          placeOf(removed.file, removed.line, machine.caller), removed.root),
                        .paths = {removed.file},
                        .advice = phrase(Text::tr("Name %1 there instead."), successor),
                        .remedies = {remedy::RenameToolkit{
                            .file = removed.file, .line = removed.line, .from = removed.root, .to = successor}},
                        .exposes = lacking,
                        .subject = {QString::number(removed.line), toText(removed.root)}};
        if (removed.onlyForLogins)
            cureTerminalToo(finding, machine);
        // Another machine that shares the line may still have that toolkit. What this one lacks is then not-on-path.
        if (!machine.caller.isShared(removed.file))
            findings.push_back(finding);
    }
    return findings;
}

Findings checkStartupLines(const Machine& machine, const Causes&) {
    if (!machine.terminal.answered)
        return {};
    Findings findings = checkRemovedToolkits(machine);
    const std::vector<WantedFolder> wanted = wantedFolders(machine);
    for (const PathLine& line : machine.pathLines)
        append(findings, checkLine(machine, line, wanted));

    std::set<std::pair<Path, int>> reported; // A line may run in each start, and twice in one.
    for (const ShellStart* start : machine.terminal.starts()) {
        for (const PathChange& change : start->changes) {
            if (change.file.empty() || !start->answered)
                continue;
            Findings ofLine = checkOverwriting(machine, *start, change);
            if (ofLine.empty())
                ofLine = checkEmptyEntry(machine, *start, change);
            if (!ofLine.empty() && reported.insert({change.file, change.line}).second)
                append(findings, ofLine);
        }
    }
    return findings;
}

} // namespace

const Rule rules::startupLines{checkStartupLines};
const Family startupFamily{{&kinds::shellPath}, {&rules::startupLines}};

} // namespace core
