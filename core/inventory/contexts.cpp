#include "core/inventory/contexts.h"

#include <QRegularExpression>

namespace core {
namespace {

Path realFolder(const Path& folder, Reach& reach) {
    return folder.is_absolute() && reach.answers(folder) && isFolder(folder) ? realPath(folder) : Path();
}

void readStartupLine(Machine& machine, const StartupFile& file, int number, Reach& reach) {
    static const QRegularExpression namesToolkit(
        R"(^[^#]*\b((LD_)?LIBRARY_PATH|C?PATH|CUDA_\w+)[= ][^#]*?((/usr/local|/opt)/cuda-\d+(\.\d+)?)(?![\w.-]))");
    const std::string& text = file.lines[static_cast<size_t>(number - 1)];
    auto line = toText(text).contains("LD", Qt::CaseInsensitive)
                    ? PathLine::parse(file.path, number, text, machine.terminal.environment)
                    : std::nullopt;
    // A line in a branch not taken is no fault. One that the shell could not even read never shows as run.
    const bool topLevel = !text.starts_with(' ') && !text.starts_with('\t');
    const bool ran = file.executed ? file.executed->contains(number) : topLevel;
    if (!ran && !(line && topLevel && !line->valueIsRight))
        return;
    // A line that tests for the folder is ready for its absence.
    if (const Path root = namesToolkit.match(toText(text)).captured(3).toStdString();
        !root.empty() && text.find("-d ") == std::string::npos && reach.answers(root) && !toolkitAt(root) &&
        !anyOf(machine.closedFolders, [&](const FileFacts& closed) { return isWithin(closed.path, root); }))
        machine.removedToolkits.push_back({root, file.path, number});
    if (!line)
        return;
    for (PathLine::Entry& entry : line->entries)
        entry.real = realFolder(entry.folder, reach);
    machine.pathLines.push_back(*std::move(line));
}

/// Names the start-up line that put a folder on the path.
void traceOrigin(SearchFolder& folder, const Machine& machine) {
    for (const PathChange& change : machine.terminal.changes)
        if (contains(splitLibraryPath(change.after), folder.written) &&
            !contains(splitLibraryPath(change.before), folder.written))
            std::tie(folder.file, folder.line) = std::tie(change.file, change.line);
    if (!folder.file.empty() || !contains(libraryPathOf(machine.terminal.environment), folder.written))
        return;
    // Some files run before the trace can start.
    for (const PathLine& line : machine.pathLines)
        if (anyOf(line.entries, [&](const PathLine::Entry& entry) {
                return !entry.folder.empty() && entry.folder == folder.written;
            }))
            std::tie(folder.file, folder.line) = std::tie(line.file, line.number);
}

} // namespace

void resolveFolders(std::vector<SearchFolder>& folders, Reach& reach) {
    std::vector<Path> written;
    written.reserve(folders.size());
    for (const SearchFolder& folder : folders)
        written.emplace_back(folder.written);
    reach.answering(written); // All at once, so that several dead mounts cost one wait.
    for (SearchFolder& folder : folders)
        folder.real = realFolder(folder.written, reach);
}

void readStartupFiles(Machine& machine, Reach& reach) {
    for (const StartupFile& file : machine.terminal.files) {
        const BlockPlace ours = placeOfBlock(file.lines).value_or(BlockPlace{});
        for (int number = 1; number <= std::ssize(file.lines); ++number)
            if (number < ours.first || number > ours.last)
                readStartupLine(machine, file, number, reach);
    }
    for (const PathChange& change : machine.terminal.changes)
        for (const std::string& entry : splitLibraryPath(change.before))
            machine.passingEntries.try_emplace(entry, realFolder(entry, reach));
    const Path blockFile = filesForBlock(machine.caller, machine.terminal.environment).front();
    machine.block = Block::in(installer::splitLines(textOf(blockFile)));
}

Context contextOf(const Environment& environment, const Machine& machine, Reach& reach) {
    Context context{environment, {}};
    for (const std::string& entry : libraryPathOf(environment))
        traceOrigin(context.libraryPath.emplace_back(SearchFolder{SearchFolder::Origin::LibraryPath, entry}), machine);
    resolveFolders(context.libraryPath, reach);
    // The probe is a program too, and would wait for ever on a dead mount.
    std::vector<std::string> entries = libraryPathOf(environment);
    if (std::erase_if(entries, [&](const std::string& entry) { return !reach.answers(entry); }) > 0)
        context.environment["LD_LIBRARY_PATH"] = joined(entries, ":").toStdString();
    return context;
}

} // namespace core
