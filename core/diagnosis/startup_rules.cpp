// Do the start-up lines yield what they name? People mistype them in every way, so the effect is judged, not the
// spelling.

#include "core/diagnosis/rules.h"

#include <QRegularExpression>

namespace core {
namespace {

/// A folder that a line may rightly name, and how we would spell it.
struct Wanted {
    Path real, spelling;
    std::vector<Path> aliases;
};

std::vector<Wanted> wantedFolders(const Diagnosis& diagnosis) {
    const Machine& machine = diagnosis.machine;
    std::vector<Wanted> wanted;
    if (const Toolkit* toolkit = machine.selected(); toolkit != nullptr && toolkit->kind == Toolkit::Kind::Nvidia) {
        const Path root = toolkit->root == machine.defaultRoot ? cudaLink : toolkit->root;
        const Path inside = toolkit->lacksLib64 ? toolkit->libraries.lexically_relative(toolkit->root) : "lib64";
        wanted.push_back(
            {toolkit->libraries, root / inside, {root / "lib64", toolkit->root / "lib64", toolkit->libraries}});
    }
    if (const Installation* main = diagnosis.main;
        main != nullptr && !diagnosis.mainIsReplaced && (wanted.empty() || wanted[0].real != main->folder))
        wanted.push_back({main->folder, main->folder, {main->folder}});
    return wanted;
}

/// Whether an entry that is not the folder was surely meant to be.
bool isNearMiss(const PathLine::Entry& entry, const Wanted& wanted) {
    static const QRegularExpression wrongEnding(R"(/+(lib(64)?/libcudnn[^/]*|lib|libs|lib32|lib_64|include|bin)?/*$)");
    static const QRegularExpression unsetRoot(R"(^\$\{?CUDA\w*\}?/lib(64)?/?$)");
    if (entry.folder.empty())
        return entry.text.contains(unsetRoot) && wanted.aliases.size() > 1;
    const QString text = toText(entry.folder).replace('\\', '/').toLower();
    // Another toolkit's number is a choice, not a slip.
    static const QRegularExpression number(R"(\d+\.\d+)");
    return anyOf(wanted.aliases, [&](const Path& alias) {
        const QString right = toText(alias).toLower();
        if (text.contains(number) && number.match(text).captured() != number.match(right).captured())
            return false;
        const QString root = QString(text + "/").remove(wrongEnding);
        return (entry.real.empty() && editDistance(text, right) <= 2) || root == toText(alias.parent_path()).toLower();
    });
}

bool isStubs(const Path& folder) {
    return folder.filename() == "stubs";
}

QString where(const Diagnosis& diagnosis, const PathLine& line) {
    return placeOf(line.file, line.number, diagnosis.machine.caller);
}

/// Whether the loader would find cuDNN there without any start-up line.
bool isFoundAnyway(const Machine& machine, const Path& folder) {
    return machine.isConfigured(folder) || machine.isSystemFolder(folder) || machine.judged.searches(folder);
}

bool wasOverwritten(const Machine& machine, const Path& entry) {
    return anyOf(machine.terminal.changes, [&](const PathChange& change) {
        return contains(splitLibraryPath(change.before), entry.native()) &&
               !contains(splitLibraryPath(change.after), entry.native());
    });
}

void checkNamedFolders(Diagnosis& diagnosis, const PathLine& line, const std::vector<Wanted>& wanted) {
    const Machine& machine = diagnosis.machine;
    remedy::FixLine fix{line};
    for (size_t index = 0; index < line.entries.size(); ++index) {
        const PathLine::Entry& entry = line.entries[index];
        const Wanted* meant = findIf(wanted, [&](const Wanted& one) { return one.real == entry.real; });
        const bool underBrokenLink = isWithin(entry.folder, cudaLink) && machine.cudaLinkState.dangles();
        const bool awaitsLib64 = diagnosis.machine.selected() != nullptr && machine.selected()->lacksLib64 &&
                                 entry.folder.filename() == "lib64";
        if (meant == nullptr && !entry.isOldValue && !underBrokenLink && !awaitsLib64) {
            meant = findIf(wanted, [&](const Wanted& one) { return isNearMiss(entry, one); });
            // A needless entry does no harm while cuDNN is found.
            if (meant != nullptr &&
                (isFoundAnyway(machine, meant->real) && (!entry.real.empty() || entry.folder.filename() == "lib")))
                meant = nullptr;
            if (meant != nullptr)
                fix.edit.replaced[index] = meant->spelling;
        }
        if (meant != nullptr && !machine.newTerminal.searches(meant->real) && !wasOverwritten(machine, entry.folder)) {
            appendOnce(fix.otherwiseExpose, meant->real);
            // A line that is spelled right, yet yields another folder, uses a variable that is set only later.
            if (line.headIsRight && line.valueIsRight && entry.text.contains('$'))
                fix.edit.replaced[index] = meant->spelling;
        }
        // Mending the line must not bring its other faults to life.
        if (isStubs(entry.folder) || diagnosis.isWorseThanMain(entry.real))
            fix.edit.dropped.insert(index);
    }
    if (fix.otherwiseExpose.empty())
        return;
    const Path folder = fix.otherwiseExpose.front();
    const bool breaksCudnn = diagnosis.main != nullptr && contains(fix.otherwiseExpose, diagnosis.main->folder) &&
                             !isFoundAnyway(machine, diagnosis.main->folder);
    diagnosis.soonSearched.insert(fix.otherwiseExpose.begin(), fix.otherwiseExpose.end());
    diagnosis.add(
        {Code::ShellPath,
         breaksCudnn ? Severity::Error : Severity::Warning,
         phrase(Text::tr("%1 is meant to put %2 on LD_LIBRARY_PATH, but does not."), where(diagnosis, line), folder),
         {line.file},
         Text::tr("Correct that line."),
         {fix}});
}

/// A line that loses what earlier ones set, or leaves an empty entry.
void checkChange(Diagnosis& diagnosis, const PathChange& change, std::set<std::pair<Path, int>>& reported) {
    const Machine& machine = diagnosis.machine;
    const PathLine* line = findIf(
        machine.pathLines, [&](const PathLine& one) { return one.file == change.file && one.number == change.line; });
    const auto before = splitLibraryPath(change.before);
    const auto after = splitLibraryPath(change.after);
    const auto atEnd = libraryPathOf(machine.terminal.environment);
    std::vector<Path> lost;
    bool lostABadOne = false;
    for (const std::string& entry : before) {
        if (entry.empty() || contains(after, entry) || contains(atEnd, entry) || machine.block.drops(entry))
            continue;
        const Path& real = machine.disk.real(entry);
        lostABadOne = lostABadOne || isStubs(entry) || diagnosis.isWorseThanMain(real);
        if (!real.empty() && !machine.newTerminal.searches(real))
            lost.push_back(real);
    }
    const bool breaksCudnn = diagnosis.main != nullptr && contains(lost, diagnosis.main->folder) &&
                             !isFoundAnyway(machine, diagnosis.main->folder);
    const bool overwrites = breaksCudnn || (!lost.empty() && !lostABadOne && line != nullptr);
    const bool leavesEmpty = contains(after, "") && !contains(before, "") && contains(atEnd, "");
    if (change.file.empty() || (!overwrites && !leavesEmpty) || !reported.insert({change.file, change.line}).second)
        return;

    const QString place = placeOf(change.file, change.line, machine.caller);
    Finding finding{Code::ShellPath,
                    breaksCudnn ? Severity::Error : Severity::Warning,
                    overwrites
                        ? phrase(Text::tr("%1 overwrites LD_LIBRARY_PATH, and so loses %2."), place, joined(lost))
                        : phrase(Text::tr("%1 leaves an empty entry in LD_LIBRARY_PATH, which makes the loader search "
                                          "the working directory."),
                                 place),
                    {change.file},
                    Text::tr("Correct that line.")};
    if (overwrites)
        diagnosis.soonSearched.insert(lost.begin(), lost.end());
    if (line != nullptr && !(overwrites && (lostABadOne || line->syntax == PathLine::Syntax::SystemEnvironment))) {
        finding.remedies.emplace_back(
            remedy::FixLine{*line, {{}, {}, overwrites, true}, overwrites ? lost : std::vector<Path>()});
    } else {
        finding.action =
            Text::tr("Correct the value in cuDNN Setup's own block, since that line cannot be edited safely.");
        finding.remedies.push_back(
            overwrites
                ? Remedy(remedy::Expose{
                      diagnosis.main != nullptr && breaksCudnn ? diagnosis.main->folder : lost.front(), true, true})
                : remedy::DropFromPath{});
    }
    diagnosis.add(finding);
}

void checkRemovedToolkits(Diagnosis& diagnosis) {
    const Machine& machine = diagnosis.machine;
    const Toolkit* toolkit = machine.selected();
    if (toolkit == nullptr || toolkit->kind != Toolkit::Kind::Nvidia)
        return;
    const Path successor = toolkit->root == machine.defaultRoot ? cudaLink : toolkit->root;
    for (const RemovedToolkit& removed : machine.removedToolkits) {
        const bool setsLibraryPath = anyOf(machine.newTerminal.libraryPath, [&](const SearchFolder& one) {
            return isWithin(one.written, removed.root);
        });
        const bool breaksCudnn = setsLibraryPath && diagnosis.main != nullptr &&
                                 diagnosis.main->folder == toolkit->libraries &&
                                 !isFoundAnyway(machine, toolkit->libraries);
        Finding finding{Code::ShellPath,
                        breaksCudnn ? Severity::Error : Severity::Warning,
                        phrase(Text::tr("%1 names %2, a toolkit that has been removed."),
                               placeOf(removed.file, removed.line, machine.caller), removed.root),
                        {removed.file},
                        phrase(Text::tr("Name %1 there instead."), successor),
                        {remedy::Rename{removed.file, removed.line, removed.root, successor}}};
        if (setsLibraryPath)
            diagnosis.soonSearched.insert(toolkit->libraries);
        diagnosis.add(finding);
    }
}

} // namespace

void checkStartupLines(Diagnosis& diagnosis) {
    const Machine& machine = diagnosis.machine;
    if (!machine.terminal.answered)
        return diagnosis.add(
            {Code::ShellPath,
             Severity::Info,
             phrase(Text::tr("%1 did not finish starting, so a new terminal was not judged."), machine.caller.shell),
             {},
             Text::tr("One of its start-up files hangs, exits or waits for an answer.")});
    checkRemovedToolkits(diagnosis);
    const std::vector<Wanted> wanted = wantedFolders(diagnosis);
    for (const PathLine& line : machine.pathLines)
        checkNamedFolders(diagnosis, line, wanted);
    std::set<std::pair<Path, int>> reported;
    for (const PathChange& change : machine.terminal.changes)
        checkChange(diagnosis, change, reported);
}

} // namespace core
