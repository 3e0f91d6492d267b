// Whatever lines made them: do a terminal and a login end up with paths that serve the loader and the compiler?

#include "core/cudnn/comparison.h"
#include "core/diagnosis/search_path/path_typos.h"
#include "core/diagnosis/search_path/search_order.h"
#include "core/diagnosis/system/main_copy.h"

namespace core {
namespace {

Findings checkSilentEntries(const Machine& machine, const Causes&) {
    Findings findings;
    for (const Path& silent : machine.silentPaths)
        if (std::ranges::any_of(machine.judged.libraryPath,
                                [&](const SearchFolder& entry) { return entry.written == silent; }))
            findings.push_back(
                {.kind = &kinds::shellPath,
                 .severity = Severity::Warning,
                 .summary = phrase(
                     Text::tr("%1 is on LD_LIBRARY_PATH but does not answer, so every program waits for it."), silent),
                 .paths = {silent},
                 .advice = Text::tr("Bring its network mount back, or take it off the path.")});
    return findings;
}

/// Only a block of format 1 adds a folder without looking for it.
Findings checkGoneEntries(const Machine& machine, const Causes&) {
    Findings findings;
    for (const SearchFolder& entry : machine.newTerminal.libraryPath) {
        const bool isGone = entry.real.empty() && !contains(machine.silentPaths, Path(entry.written));
        const bool isFromBlock = std::ranges::any_of(machine.block.settings, [&](const Block::Setting& setting) {
            return setting.verb == Block::Setting::Verb::Add && setting.value == entry.written;
        });
        if (!isGone || !isFromBlock || machine.pathLineAt(entry.file, entry.line) != nullptr)
            continue;
        // A folder outside the home may exist on another machine.
        const Remedy cure = machine.caller.isInHome(entry.written)
                                ? Remedy(remedy::Forget{Path(entry.written).parent_path()})
                                : remedy::RenewBlock{};
        findings.push_back(
            {.kind = &kinds::shellPath,
             .severity = Severity::Warning,
             .summary = phrase(Text::tr("cuDNN Setup's own lines in your start-up file name %1, which is gone."),
                               entry.written),
             .paths = {entry.written},
             .advice = Text::tr("Take it out of those lines."),
             .remedies = {cure}});
    }
    return findings;
}

/// A terminal and a login read different files, so one may have what the other lacks.
Findings checkBothStarts(const Machine& machine, const Causes& causes) {
    const Installation* main = lastingMain(machine);
    const Terminal& terminal = machine.terminal;
    if (main == nullptr || !terminal.answered || !terminal.login.answered || causes.expose(main->folder) ||
        machine.isConfigured(main->folder) || machine.isSystemFolder(main->folder))
        return {};
    const auto isMains = [&](const SearchFolder& entry) { return entry.real == main->folder; };
    const SearchFolder* inTerminal = findIf(machine.newTerminal.libraryPath, isMains);
    const SearchFolder* inLogin = findIf(machine.newLogin.libraryPath, isMains);

    // Where the judged context lacks it too, that is the error not-on-path.
    const bool terminalsLackIt = inTerminal == nullptr && inLogin != nullptr && !isReadByDesktops(inLogin->file) &&
                                 machine.judged.searches(main->folder);
    const bool hasLoginFile = terminal.blockFiles.size() > 1 && machine.disk.isFile(terminal.blockFiles[1].path);
    const bool loginsLackIt = inLogin == nullptr && inTerminal != nullptr && hasLoginFile;
    if (!terminalsLackIt && !loginsLackIt)
        return {};
    const SearchFolder& entry = terminalsLackIt ? *inLogin : *inTerminal;
    const QString pattern =
        terminalsLackIt
            ? Text::tr("Only %1 puts cuDNN on LD_LIBRARY_PATH, and most desktop terminals do not read that file.")
            : Text::tr("Only %1 puts cuDNN on LD_LIBRARY_PATH, and a login, as over ssh, does not get it.");
    return {{.kind = &kinds::shellPath,
             .severity = Severity::Warning,
             .summary = phrase(pattern, sourceOf(entry, machine.caller)),
             .paths = {entry.file},
             .advice = Text::tr("Have programs look in that folder."),
             .remedies = {remedy::ExposeInShell{main->folder}}}};
}

std::vector<std::string> entriesOf(const char* variable, const Machine& machine) {
    return split(valueIn(machine.terminal.environment, variable), ":");
}

/// As an install sets it, which differs where a compiler came along.
const char* includeVariableFor(const Installation& copy, const Machine& machine) {
    const Toolkit* around = machine.toolkitHolding(copy.folder);
    return around != nullptr && around->isOurs ? "CPLUS_INCLUDE_PATH" : "CPATH";
}

/// The compiler must be told of a personal install. Of a toolkit it need not, but a line that tries to must be right.
Findings checkCompilerPath(const char* variable, const Path& folder, const Installation& main, const Machine& machine) {
    const std::vector<std::string> entries = entriesOf(variable, machine);
    if (std::ranges::any_of(entries, [&](const std::string& entry) { return machine.disk.real(entry) == folder; }))
        return {};
    Finding finding{.kind = &kinds::shellPath,
                    .severity = Severity::Warning,
                    .paths = {folder},
                    .advice = Text::tr("Add that folder in cuDNN Setup's own lines of your start-up file."),
                    .remedies = {remedy::AddToVariable{variable, folder}}};
    if (main.folder.parent_path().parent_path() == machine.caller.dataFolder()) {
        finding.severity = machine.judgesNewTerminal ? Severity::Error : Severity::Warning;
        //: %1 is LIBRARY_PATH or CPATH, and %2 a folder.
        finding.summary = phrase(Text::tr("A new terminal's %1 lacks %2, so the compiler does not find your cuDNN."),
                                 variable, folder);
        return {finding};
    }
    const std::vector<WantedFolder> wanted = wantedFolders(machine);
    const std::string* slip = findIf(entries, [&](const std::string& entry) {
        const auto wasMeant = [&](const WantedFolder& one) {
            return one.real == main.folder && isNearMiss({.folder = entry}, one);
        };
        return !entry.empty() && machine.disk.real(entry).empty() && std::ranges::any_of(wanted, wasMeant);
    });
    if (slip == nullptr)
        return {};
    finding.summary =
        phrase(Text::tr("A new terminal's %1 has %2, which does not exist, in place of %3."), variable, *slip, folder);
    return {finding};
}

/// The linker takes the first libcudnn.so on LIBRARY_PATH.
Findings checkLinkersFirstCopy(const Installation& main, const Machine& machine) {
    for (const std::string& entry : entriesOf("LIBRARY_PATH", machine)) {
        const Path folder = machine.disk.real(entry);
        if (entry.empty() || !machine.offers(folder, "libcudnn.so"))
            continue;
        const Installation* copy = machine.installationIn(folder);
        const bool isDefaultToolkits =
            machine.defaultToolkit() != nullptr && machine.defaultToolkit()->libraries == folder;
        if (copy == nullptr || folder == main.folder || isDefaultToolkits || !isWorse(compare(copy, main.build())))
            return {};
        return {{.kind = &kinds::shellPath,
                 .severity = Severity::Warning,
                 //: %1 and %3 are releases such as "cuDNN 9.20.0", and %2 a folder.
                 .summary = phrase(Text::tr("LIBRARY_PATH has programs linked against %1 in %2, and not against %3."),
                                   copy->title(), folder, main.title()),
                 .paths = {folder},
                 .advice = phrase(Text::tr("Have the linker search %1 first."), main.folder),
                 .remedies = {remedy::AddToVariable{"LIBRARY_PATH", main.folder}}}};
    }
    return {};
}

Findings checkCompilerPaths(const Machine& machine, const Causes&) {
    const Installation* main = lastingMain(machine);
    // Naming a system folder would reorder the search for every other library.
    if (main == nullptr || main->headers.files.empty() || !machine.terminal.answered ||
        machine.isSystemFolder(main->folder) || mainIsOnlyThisShells(machine))
        return {};
    Findings findings = checkCompilerPath("LIBRARY_PATH", main->folder, *main, machine);
    if (findings.empty())
        findings = checkLinkersFirstCopy(*main, machine);
    append(findings, checkCompilerPath(includeVariableFor(*main, machine), main->headers.folder, *main, machine));
    return findings;
}

const Rule silentEntries{checkSilentEntries};
const Rule goneEntries{checkGoneEntries};
const Rule bothStarts{.check = checkBothStarts, .hiddenBy = {&rules::startupLines}};
const Rule compilerPaths{checkCompilerPaths};

} // namespace

const Family shellResultFamily{{}, {&silentEntries, &goneEntries, &bothStarts, &compilerPaths}};

} // namespace core
