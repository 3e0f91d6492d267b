// Reads all that the loader would try for each program, so that the model can say what it gets.

#include "core/cudnn/copies.h"
#include "core/cudnn/cuda_libraries.h"
#include "core/loader/imports.h"
#include "core/loader/predictor.h"
#include "core/scan/focus.h"
#include "core/scan/programs.h"
#include "core/scan/python/activation.h"
#include "core/scan/python/notebooks.h"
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
        append(folders, need.libraryPath);
        for (const auto& [name, file] : need.observed)
            if (isCudnnName(name) && !file.empty())
                folders.push_back(file.parent_path());
        if (!need.lastResort.empty())
            folders.push_back(need.lastResort);
        std::vector<Path> files = need.chain;
        if (!need.bundledMain.empty())
            files.push_back(need.bundledMain);
        for (const Path& file : files) {
            scanner.disk.elf(file);
            append(folders, runPathsOf(scanner.machine.disk, {file}));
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
            for (const Path& further : runPathsOf(machine.disk, {library.path}))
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
        scanner.disk.elf(file);
    return preloadsOf(scanner.machine.disk, program);
}

/// Where two packages list one file, its size or else its hash tells whose it is now.
void readRecordedLibraries(Scanner& scanner, const Program& program) {
    constexpr std::uint64_t quickToHash = 1 << 20;
    std::set<Path> listed;
    for (const Package& package : program.packages) {
        for (const RecordedLibrary& library : package.libraries) {
            const bool isShared = !listed.insert(library.file).second;
            if (scanner.disk.facts(library.file).size < quickToHash && isShared)
                scanner.disk.hash(library.file);
        }
    }
}

bool isActive(const Program& program, const Machine& machine) {
    return std::ranges::any_of(std::array{"VIRTUAL_ENV", "CONDA_PREFIX"}, [&](const char* variable) {
        return realPath(valueIn(machine.judged.environment, variable)) == program.prefix;
    });
}

/// An environment that is not active is judged as it would be once activated.
void settleLibraryPaths(Scanner& scanner, Program& program) {
    const Machine& machine = scanner.machine;
    std::vector<Path> folders = machine.judged.folders();
    Activation activation;
    if (program.isPython() && !isActive(program, machine)) {
        activation = activationOf(program, machine.judged.environment);
        folders.clear();
        for (const Path& entry : activation.libraryPath)
            if (const Path real = scanner.realFolder(entry); !real.empty())
                folders.push_back(real);
    }
    for (Need& need : program.needs) {
        need.libraryPath = folders;
        if (!activation.unreadScript.empty())
            need.unknowns << phrase(
                Text::tr("%1 sets LD_LIBRARY_PATH by running a command. Activate the environment, and check again."),
                activation.unreadScript);
    }
}

void readKernels(Scanner& scanner, const std::vector<Kernel>& kernels, Program& program) {
    for (const Kernel& kernel : kernels) {
        const Path above = kernel.interpreter.parent_path().parent_path();
        if (program.isPython() && scanner.mounts.answers(above) && realPath(above) == program.prefix)
            program.kernels.push_back(kernel);
    }
}

/// An import without a version may be met by any library, so all are asked before one counts as unmet.
std::vector<UnmetImport> readImportsOf(Scanner& scanner, const std::vector<LoadedLibrary>& libraries) {
    for (const LoadedLibrary& library : libraries)
        scanner.disk.symbols(library.file, Exports::OfNvidiasLibraries);
    if (unmetImports(scanner.machine.disk, libraries).empty())
        return {};
    for (const LoadedLibrary& library : libraries)
        scanner.disk.symbols(library.file, Exports::OfAnyLibrary);
    return unmetImports(scanner.machine.disk, libraries);
}

void predict(Scanner& scanner, const Program& program, Need& need) {
    const Predictor predictor(scanner.machine, {}, [&](const std::string& file) { scanner.disk.elf(file); });
    predictor.predictAll(program, need);
    // What a plan would break is judged in a new terminal.
    if (const std::vector<Path> path = scanner.machine.newTerminal.folders(); path != need.libraryPath)
        predictor.predict(program, need, path);
    for (Prediction* prediction : {&need.inTerminal, &need.fromLauncher, &need.atItsBest})
        prediction->unmetImports = readImportsOf(scanner, prediction->libraries);
}

/// Those in focus come first.
Expected<std::vector<Program>> programsToJudge(Scanner& scanner) {
    std::vector<Program> programs = TRY(programsInFocus(scanner));
    const Machine& machine = scanner.machine;
    const bool hasFocus =
        !programs.empty() || !machine.unreadFocus.empty() || machine.notebook || machine.unsyncedProject;
    if (hasFocus ? !scanner.options.everyEnvironment : !scanner.options.findsEnvironments)
        return programs;
    for (Program& other : findPrograms(scanner)) {
        if (Program* known = findIf(programs, [&](const Program& one) { return one.location() == other.location(); })) {
            known->isAdded = other.isAdded;
            continue;
        }
        readNeeds(other, scanner);
        if (other.isAdded || std::ranges::any_of(other.needs, [](const Need& need) { return !need.isForCpu(); }))
            programs.push_back(std::move(other));
    }
    return programs;
}

} // namespace

void predictAgain(Machine& machine, const Program& program, Need& need) {
    const ScanOptions options;
    Scanner scanner{machine, options};
    std::set<Path> seen;
    for (const Installation& copy : machine.programCopies)
        seen.insert(copy.folder);
    readFolders(scanner, foldersWithinReach(scanner, program), seen);
    predict(scanner, program, need);
}

Expected<> scanPrograms(Scanner& scanner) {
    Machine& machine = scanner.machine;
    std::vector<Program> programs = TRY(programsToJudge(scanner));
    const std::vector<Kernel> kernels = kernelsOf(machine.caller);
    for (const Kernel& kernel : kernels)
        if (scanner.mounts.answers(kernel.interpreter) && !isFile(kernel.interpreter))
            machine.deadKernels.push_back(kernel);
    std::set<Path> seen;
    std::vector<Path> machineFolders{wslFolder};
    for (const auto& [path, folder] : machine.folders)
        machineFolders.push_back(path);
    for (Program& program : programs) {
        readKernels(scanner, kernels, program);
        if (!program.isTraced)
            settleLibraryPaths(scanner, program);
        program.preloads = readPreloads(scanner, program);
        readFolders(scanner, machineFolders, seen);
        readFolders(scanner, foldersWithinReach(scanner, program), seen);
        readRecordedLibraries(scanner, program);
        for (Need& need : program.needs)
            predict(scanner, program, need);
        machine.programs.push_back(std::move(program));
    }
    return {};
}

} // namespace core
