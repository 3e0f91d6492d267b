// Reads all that the loader would try for each program, so that the model can say what it gets.

#include "core/cudnn/copies.h"
#include "core/loader/predictor.h"
#include "core/scan/programs.h"
#include "core/scan/scanner.h"
#include "core/startup/preload.h"
#include "core/system/files.h"

namespace core {
namespace {

/// Every folder beyond the machine's own in which the program might find a library, or in which a cure might.
std::vector<Path> foldersWithinReach(Scanner& scanner, const Program& program) {
    std::vector<Path> folders = program.nvidiaFolders;
    append(folders, program.wheelFolders);
    if (program.isPython())
        folders.push_back(program.prefix / "lib");
    for (const Path& root : entriesNamed(privateCopiesFolder(program, scanner.machine.caller, false)))
        folders.push_back(root / "lib");
    for (const Kernel& kernel : program.kernels)
        append(folders, splitLibraryPath(kernel.libraryPath));
    for (const Path& file : program.preloads)
        folders.push_back(file.parent_path());
    for (const Need& need : program.needs) {
        std::vector<Path> files = need.chain;
        if (!need.bundledMain.empty())
            files.push_back(need.bundledMain);
        for (const Path& file : files) {
            scanner.disk.elf(file);
            append(folders, runPathsOf(scanner.machine.disk, {file}).all());
        }
    }
    return folders;
}

/// Reads these folders, and those that their cuDNN libraries lead on to, by link or by run path.
void readFolders(Scanner& scanner, std::vector<Path> folders, std::set<Path>& seen) {
    Machine& machine = scanner.machine;
    for (size_t next = 0; next < folders.size(); ++next) {
        const Path folder = scanner.disk.readFolder(folders[next]);
        if (folder.empty() || !seen.insert(folder).second)
            continue;
        for (const Library& library : librariesIn(machine.disk, folder).libraries) {
            appendOnce(folders, library.real.parent_path());
            for (const Path& further : runPathsOf(machine.disk, {library.path}).all())
                appendOnce(folders, further);
        }
        if (machine.folderAt(folder) != nullptr)
            continue;
        for (Installation& copy : scanCopiesIn(scanner, folder, folder.parent_path() / "include")) {
            examine(copy, scanner);
            machine.programCopies.push_back(std::move(copy));
        }
    }
}

std::vector<Path> readPreloads(Scanner& scanner, const Program& program) {
    if (!program.isPython())
        return {};
    for (const auto& [file, size] : preloadsIn(scanner.disk.text(program.preloadFile())))
        scanner.disk.read(file);
    return preloadsOf(scanner.machine.disk, program);
}

/// The one that the user named comes first.
Expected<std::vector<Program>> programsToJudge(Scanner& scanner) {
    const ScanOptions& options = scanner.options;
    std::vector<Program> programs = findPrograms(scanner.machine, scanner.reach);
    if (!options.python && !options.program)
        return programs;
    const Environment& environment = scanner.machine.caller.environment;
    Program asked =
        TRY(options.python ? pythonAt(*options.python, environment) : programAt(*options.program, environment));
    asked.isAsked = true;
    const auto isAsked = [&](const Program& program) { return program.location() == asked.location(); };
    if (const Program* known = findIf(programs, isAsked))
        asked.kernels = known->kernels;
    std::erase_if(programs, isAsked);
    programs.insert(programs.begin(), asked);
    return programs;
}

} // namespace

Expected<> scanPrograms(Scanner& scanner) {
    Machine& machine = scanner.machine;
    std::vector<Program> programs = TRY(programsToJudge(scanner));
    std::set<Path> seen;
    std::vector<Path> machineFolders{wslFolder};
    for (const auto& [path, folder] : machine.folders)
        machineFolders.push_back(path);
    for (Program& program : programs) {
        program.needs = needsOf(program, scanner);
        if (program.needs.empty() && !program.isAsked && !program.isAdded)
            continue;
        program.preloads = readPreloads(scanner, program);
        readFolders(scanner, machineFolders, seen);
        readFolders(scanner, foldersWithinReach(scanner, program), seen);
        for (Need& need : program.needs)
            Predictor(machine).predictAll(program, need);
        machine.programs.push_back(std::move(program));
    }
    return {};
}

} // namespace core
