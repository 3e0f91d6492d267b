// Reads the start-up files that the shell ran, and the search path that each way of starting a program has.

#include "core/scan/scanner.h"
#include "core/scan/toolkits.h"
#include "core/startup/block.h"
#include "core/startup/path_line.h"

#include <QRegularExpression>

namespace core {
namespace {

void noteRemovedToolkits(Scanner& scanner, const StartupFile& file, int number, const std::string& text) {
    static const QRegularExpression setsSearchPath(
        R"(^[^#]*?\b((LD_)?LIBRARY_PATH|C?PATH|CUDA_\w+)[= ](?<value>[^#]*))");
    static const QRegularExpression versionedToolkit(R"((?<![\w.+])(/usr/local|/opt)/cuda-\d+(\.\d+)?(?![\w.+-]))");
    const bool testsForIt = text.find("-d ") != std::string::npos; // Then the line is ready for its absence.
    const QString value = testsForIt ? QString() : setsSearchPath.match(toText(text)).captured("value");
    std::set<Path> roots;
    for (const QRegularExpressionMatch& match : versionedToolkit.globalMatch(value))
        roots.insert(match.captured().toStdString());
    for (const Path& root : roots) {
        const auto hidesIt = [&](const FileFacts& closed) { return isWithin(closed.path, root); };
        if (scanner.mounts.answers(root) && !toolkitAt(root) &&
            !std::ranges::any_of(scanner.machine.closedFolders, hidesIt))
            scanner.machine.removedToolkits.push_back(
                {.root = root, .file = file.path, .line = number, .onlyForLogins = file.onlyForLogins});
    }
}

void readLine(Scanner& scanner, const StartupFile& file, int number) {
    Machine& machine = scanner.machine;
    const std::string& text = file.lines[static_cast<size_t>(number - 1)];
    std::optional<PathLine> line;
    const ShellStart& start = file.onlyForLogins ? machine.terminal.login : machine.terminal;
    if (toText(text).contains("LD", Qt::CaseInsensitive))
        line = parsePathLine({file.path, number, syntaxOf(file.path, machine.terminal.shell)}, text, start.environment);

    // A line in a branch not taken is no fault. One that the shell could not even read never shows as run.
    const bool isTopLevel = !text.starts_with(' ') && !text.starts_with('\t');
    const bool ran = file.executed ? file.executed->contains(number) : isTopLevel;
    const bool wasUnreadable = line && isTopLevel && !line->valueIsRight;
    if (!ran && !wasUnreadable)
        return;
    noteRemovedToolkits(scanner, file, number, text);
    if (!line)
        return;
    line->onlyForLogins = file.onlyForLogins;
    for (PathLine::Entry& entry : line->entries)
        entry.real = scanner.realFolder(entry.folder);
    machine.pathLines.push_back(*std::move(line));
}

/// Names the start-up line that put a folder on the path. A terminal's comes before a login's.
void traceOrigin(SearchFolder& folder, const Machine& machine) {
    for (const ShellStart* start : {&machine.terminal.login, static_cast<const ShellStart*>(&machine.terminal)}) {
        for (const PathChange& change : start->changes) {
            if (change.adds(folder.written)) {
                folder.file = change.file;
                folder.line = change.line;
            }
        }
    }
    if (!folder.file.empty() ||
        !(machine.terminal.hasEntry(folder.written) || machine.terminal.login.hasEntry(folder.written)))
        return;
    // tcsh has no trace.
    const auto namesIt = [&](const PathLine::Entry& entry) {
        return !entry.folder.empty() && entry.folder == folder.written;
    };
    for (const PathLine& line : machine.pathLines) {
        if (std::ranges::any_of(line.entries, namesIt)) {
            folder.file = line.file;
            folder.line = line.number;
        }
    }
}

Context contextOf(Scanner& scanner, const Environment& environment) {
    Context context{environment};
    std::vector<std::string> entries = libraryPathOf(environment);
    for (const std::string& entry : entries) {
        context.libraryPath.push_back({SearchFolder::Origin::LibraryPath, entry});
        traceOrigin(context.libraryPath.back(), scanner.machine);
    }
    scanner.resolve(context.libraryPath);
    // The probe is a program too, and would wait for ever on a dead mount.
    if (std::erase_if(entries, [&](const std::string& entry) { return !scanner.mounts.answers(entry); }) > 0)
        context.environment["LD_LIBRARY_PATH"] = joined(entries, ":").toStdString();
    return context;
}

/// Any file's block will do, since the user may have deleted it from another.
Block blockOf(Scanner& scanner) {
    Block block;
    for (const BlockFile& file : scanner.machine.terminal.blockFiles)
        if (const std::string text = scanner.disk.text(file.path); block.settings.empty())
            block = readBlock(installer::splitLines(text));
    const auto exists = [&](const Path& path) {
        return scanner.mounts.answers(path) && !scanner.disk.read(path).empty();
    };
    for (Block::Setting& setting : block.settings) {
        const bool hasItsFolder = setting.verb == Block::Setting::Verb::Drop || exists(setting.value);
        setting.appliesHere = hasItsFolder && (setting.guard.empty() || exists(setting.guard));
    }
    return block;
}

/// The terminal that the caller would get. It inherits from their session only what that is seen to have.
const ShellStart& callersNextTerminal(const Machine& machine) {
    const Terminal& terminal = machine.terminal;
    const auto isInherited = [&](const std::string& entry) {
        return terminal.inDesktop->hasEntry(entry) && !terminal.hasEntry(entry);
    };
    if (terminal.inDesktop && terminal.inDesktop->answered &&
        std::ranges::any_of(libraryPathOf(machine.caller.environment), isInherited))
        return *terminal.inDesktop;
    return terminal;
}

/// That terminal once the caller has loaded their CUDA module in it again.
Environment withModuleLoaded(Environment environment, Scanner& scanner) {
    const Toolkit* toolkit = scanner.machine.selected();
    if (toolkit == nullptr || !toolkit->isFromModule)
        return environment;
    std::vector<std::string> entries = libraryPathOf(environment);
    for (const std::string& entry : libraryPathOf(scanner.machine.caller.environment))
        if (scanner.realFolder(entry) == toolkit->libraries)
            appendOnce(entries, entry);
    if (!entries.empty())
        environment["LD_LIBRARY_PATH"] = joined(entries, ":").toStdString();
    return environment;
}

} // namespace

void scanStartupFiles(Scanner& scanner) {
    Machine& machine = scanner.machine;
    for (StartupFile& file : machine.terminal.files) {
        file.lines = installer::splitLines(scanner.disk.text(file.path));
        const BlockPlace ours = placeOfBlock(file.lines).value_or(BlockPlace{});
        for (int number = 1; number <= std::ssize(file.lines); ++number)
            if (number < ours.first || number > ours.last)
                readLine(scanner, file, number);
    }
    machine.block = blockOf(scanner);
    machine.newTerminal = contextOf(scanner, machine.terminal.environment);
    machine.newLogin = contextOf(scanner, machine.terminal.login.environment);
    machine.judgesNewTerminal = scanner.options.judgeNewTerminal || libraryPathOf(machine.caller.environment).empty();
    machine.judged = contextOf(scanner, machine.judgesNewTerminal
                                            ? withModuleLoaded(callersNextTerminal(machine).environment, scanner)
                                            : machine.caller.environment);
}

} // namespace core
