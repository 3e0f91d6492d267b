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
        if (scanner.reach.answers(root) && !toolkitAt(root) && !anyOf(scanner.machine.closedFolders, hidesIt))
            scanner.machine.removedToolkits.push_back({root, file.path, number});
    }
}

void readLine(Scanner& scanner, const StartupFile& file, int number) {
    Machine& machine = scanner.machine;
    const std::string& text = file.lines[static_cast<size_t>(number - 1)];
    std::optional<PathLine> line;
    if (toText(text).contains("LD", Qt::CaseInsensitive))
        line = parsePathLine(file.path, number, text, machine.terminal.environment);

    // A line in a branch not taken is no fault. One that the shell could not even read never shows as run.
    const bool isTopLevel = !text.starts_with(' ') && !text.starts_with('\t');
    const bool ran = file.executed ? file.executed->contains(number) : isTopLevel;
    const bool wasUnreadable = line && isTopLevel && !line->valueIsRight;
    if (!ran && !wasUnreadable)
        return;
    noteRemovedToolkits(scanner, file, number, text);
    if (!line)
        return;
    for (PathLine::Entry& entry : line->entries)
        entry.real = scanner.realFolder(entry.folder);
    machine.pathLines.push_back(*std::move(line));
}

/// Names the start-up line that put a folder on the path.
void traceOrigin(SearchFolder& folder, const Machine& machine) {
    for (const PathChange& change : machine.terminal.changes) {
        if (change.adds(folder.written)) {
            folder.file = change.file;
            folder.line = change.line;
        }
    }
    if (!folder.file.empty() || !contains(libraryPathOf(machine.terminal.environment), folder.written))
        return;
    // Some files run before the trace can start.
    const auto namesIt = [&](const PathLine::Entry& entry) {
        return !entry.folder.empty() && entry.folder == folder.written;
    };
    for (const PathLine& line : machine.pathLines) {
        if (anyOf(line.entries, namesIt)) {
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
    if (std::erase_if(entries, [&](const std::string& entry) { return !scanner.reach.answers(entry); }) > 0)
        context.environment["LD_LIBRARY_PATH"] = joined(entries, ":").toStdString();
    return context;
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
    for (const Path& file : machine.terminal.blockFiles)
        scanner.disk.text(file);
    machine.block = readBlock(installer::splitLines(machine.disk.text(machine.terminal.blockFiles.front())));

    machine.newTerminal = contextOf(scanner, machine.terminal.environment);
    machine.judgesNewTerminal = scanner.options.judgeNewTerminal || libraryPathOf(machine.caller.environment).empty();
    machine.judged = machine.judgesNewTerminal ? machine.newTerminal : contextOf(scanner, machine.caller.environment);
}

} // namespace core
