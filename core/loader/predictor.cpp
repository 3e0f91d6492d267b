#include "core/loader/predictor.h"

#include "core/cudnn/comparison.h"
#include "core/cudnn/cuda_libraries.h"
#include "core/cudnn/parts.h"
#include "core/loader/imports.h"

namespace core {
namespace {

/// The path of the kernel that is most at risk: with one kernel.json that sets LD_LIBRARY_PATH and one that does not,
/// the second.
std::vector<Path> launcherPathOf(const Program& program) {
    if (program.kernels.empty())
        return {};
    const auto isShorter = [](const Kernel& a, const Kernel& b) { return a.libraryPath.size() < b.libraryPath.size(); };
    const Kernel& kernel = *std::min_element(program.kernels.begin(), program.kernels.end(), isShorter);
    const std::vector<std::string> entries = splitLibraryPath(kernel.libraryPath);
    return {entries.begin(), entries.end()};
}

/// The framework's or the program's own files, and what they link and open. cuDNN is left out.
void loadOwnLibraries(Process& process) {
    const Need& need = process.need();
    if (!need.loadedFirst.empty())
        process.load(need.loadedFirst.filename(), need.loadedFirst, {need.chain.back()});
    process.beginPreloading();
    for (auto file = need.chain.rbegin(); file != need.chain.rend(); ++file)
        process.load(file->filename(), *file, {file.base(), need.chain.end()});
    for (const DlopenDependency& dependency : need.opens) {
        std::vector<Path> chain = need.chain;
        if (!dependency.asker.empty())
            chain = {dependency.asker, need.chain.back()};
        std::vector<std::string> names = dependency.triedFirst;
        names.push_back(dependency.name);
        process.open(names, chain, dependency.importance);
    }
}

void takeResults(const Process& process, const Disk& disk, Prediction& prediction) {
    prediction.libraries = process.libraries();
    prediction.missingLibraries = process.missing();
    prediction.unmetImports = unmetImports(disk, prediction.libraries);
}

} // namespace

const Installation* Predictor::copyIn(const Path& folder, int major) const {
    if (const Installation* copy = m_machine.installationIn(folder, major))
        return copy;
    return findIf(m_machine.programCopies,
                  [&](const Installation& copy) { return copy.folder == folder && copy.major == major; });
}

ResolvedLibrary Predictor::describe(const Path& found, const std::string& stem, int major) const {
    const auto& plannedNames = m_loader.overlay().names;
    if (const auto planned = plannedNames.find(found); planned != plannedNames.end() && planned->second)
        return *planned->second;
    const Library library{m_machine.disk.facts(found), {stem}, m_machine.disk.elf(found)};
    ResolvedLibrary resolved{.stem = stem, .file = library.real, .version = library.release()};
    resolved.isDamaged = library.elf.state != ElfFacts::State::Whole;
    resolved.isMisnamed = library.identity().major().value_or(major) != major;
    if (const Installation* copy = copyIn(resolved.folder(), major)) {
        if (!resolved.version)
            resolved.version = copy->version;
        resolved.cudaMajor = copy->cudaMajor;
        resolved.owner = copy->owner;
        resolved.isDamaged = resolved.isDamaged || contains(copy->altered, resolved.file);
    }
    return resolved;
}

Path Predictor::findMain(const Process& process) const {
    const Need& need = process.need();
    Path main = need.bundledMain.empty() ? process.find(need.nameOpened(), need.chain) : need.bundledMain;
    // A framework that links cuDNN has it before its own preloading runs, unless the search failed.
    const bool linksIt = contains(m_machine.disk.elf(need.chain.front()).needed, need.soname());
    const bool wasSeen = need.observed.contains(need.nameOpened());
    const bool isSettled = contains(process.program().preloads, main) || (!main.empty() && (linksIt || wasSeen));
    if (isSettled || !need.preloadsWheel)
        return main;
    for (const Path& wheel : process.program().wheelFolders)
        if (m_machine.disk.isFile(wheel / need.soname()))
            return wheel / need.soname();
    return main;
}

Path Predictor::loadPart(Process& process, const std::string& stem, const Opener& opener,
                         Prediction& prediction) const {
    const int major = process.need().major;
    for (const std::string& name : namesOfPart(stem, major, opener.version)) {
        if (Path found = process.find(name, opener.chain); !found.empty()) {
            prediction.parts.push_back(describe(found, stem, major));
            process.load(LibraryName{stem}.soname(major), found, opener.chain);
            return found;
        }
    }
    return {};
}

std::vector<Path> Predictor::loadParts(Process& process, const std::vector<Path>& chain, Prediction& prediction) const {
    const Opener main{chain, prediction.main->version};
    Opener firstPart = main;
    const std::vector<probe::Part> parts =
        probe::requiredParts(process.need().major, main.version ? main.version->minor() : 0);
    for (const probe::Part& part : parts) {
        Opener opener = part.isEngine ? firstPart : main;
        if (part.stem == process.need().partOpenedItself)
            opener.chain = process.need().chain;
        const Path found = loadPart(process, part.stem, opener, prediction);
        if (found.empty()) {
            prediction.missingParts.push_back(part.stem);
        } else if (&part == &parts.front()) {
            firstPart.chain.insert(firstPart.chain.begin(), found);
            firstPart.version = prediction.parts.back().version;
        }
    }
    // 9.20 ships without this engine, yet loads any that it can find.
    const std::string leakyEngine = "libcudnn_engines_tensor_ir";
    const bool isRequired = std::ranges::count(parts, leakyEngine, &probe::Part::stem) > 0;
    if (!isRequired && firstPart.version >= Version{9, 20})
        loadPart(process, leakyEngine, firstPart, prediction);
    return firstPart.chain;
}

std::vector<Path> Predictor::loadCudnn(Process& process, Prediction& prediction) const {
    const Need& need = process.need();
    std::vector<Path> chain = need.chain;
    const Path main = findMain(process);
    if (main.empty())
        return chain;
    prediction.main =
        need.bundledMain.empty() ? describe(main, "libcudnn", need.major) : ResolvedLibrary{"libcudnn", main};
    process.load(need.soname(), main, chain);
    chain.insert(chain.begin(), main);
    return loadParts(process, chain, prediction);
}

void Predictor::loadWhatCudnnOpens(Process& process, const std::vector<Path>& opener, Prediction& prediction) const {
    const Need& need = process.need();
    const ResolvedLibrary* copy = prediction.copy();
    const std::optional<int> cudaMajor = copy != nullptr && copy->cudaMajor ? copy->cudaMajor : need.cudaMajor;
    if (cudaMajor)
        for (const probe::HiddenDependency& dependency : probe::hiddenDependencies(need.major, *cudaMajor))
            if (dependency.required)
                process.open(dependency.names, opener, Importance::Required);
    if (need.major > 8)
        process.openCompilersBuiltins();

    for (const auto& [plain, versioned] : plainNamesOpenedBy(need.major, cudaMajor)) {
        Path spare = process.find(versioned, opener);
        const bool isWindowsDriver = plain == "libcuda.so" && m_machine.disk.isFolder(wslFolder);
        if (spare.empty())
            spare = isWindowsDriver ? wslFolder / versioned : process.spareOf(versioned);
        const bool isUsable = m_machine.disk.isFile(spare) && !isStubsFolder(spare.parent_path());
        // A cure must hold without the terminal's path.
        const bool isFound =
            process.isAtItsBest() ? !m_loader.find({plain, opener}).empty() : !process.find(plain, opener).empty();
        if (isUsable && !isFound)
            prediction.missingPlainNames.push_back({plain, spare});
    }
}

Prediction Predictor::predict(const Program& program, const Need& need, const std::vector<Path>& libraryPath) const {
    Prediction prediction;
    if (need.isForCpu())
        return prediction;
    Process process(m_machine, m_loader, {program, need, libraryPath});
    loadOwnLibraries(process);
    if (need.usesCudnn())
        loadWhatCudnnOpens(process, loadCudnn(process, prediction), prediction);
    takeResults(process, m_machine.disk, prediction);
    return prediction;
}

Prediction Predictor::predictAtItsBest(const Program& program, const Need& need) const {
    Process process(m_machine, m_loader, {program, need, need.libraryPath, Process::Manner::AtItsBest});
    loadOwnLibraries(process);
    Prediction prediction;
    std::vector<Path> opener = need.chain;
    if (need.best) {
        prediction.main = ResolvedLibrary{.version = need.best->version, .cudaMajor = need.best->cudaMajor};
        for (const Path& file : filesOf(*need.best))
            process.load(file.filename(), file, {});
        opener = {filesOf(*need.best).front()};
    }
    if (need.usesCudnn())
        loadWhatCudnnOpens(process, opener, prediction);
    takeResults(process, m_machine.disk, prediction);
    return prediction;
}

/// Its own copies first, then what it gets now, then the machine's. Never another environment's, which may go.
std::optional<Installation> Predictor::bestCopy(const Program& program, const Need& need) const {
    const Disk& disk = m_machine.disk;
    std::vector<Path> folders = program.wheelFolders;
    for (const Path& folder : runPathsOf(disk, need.chain))
        folders.push_back(disk.real(folder));
    const Path privateCopies = privateCopiesFolder(program, m_machine.caller, false);
    for (const std::string& name : disk.namesIn(privateCopies))
        folders.push_back(privateCopies / name / "lib");
    if (program.isPython())
        folders.push_back(program.prefix / "lib");
    if (const ResolvedLibrary* now = need.inTerminal.copy())
        folders.push_back(now->folder());
    if (const Installation* main = m_machine.main())
        folders.push_back(main->folder);
    for (const Installation& copy : m_machine.installations)
        if (copy.owner.environment.empty())
            folders.push_back(copy.folder);

    const auto suitable = [&](const Path& folder) -> const Installation* {
        const Installation* copy = copyIn(folder, need.major);
        return copy != nullptr && suits(*copy, need) ? copy : nullptr;
    };
    const Path* first = findIf(folders, suitable);
    if (first == nullptr)
        return std::nullopt;
    // cuDNN asks for its parts by their full names first, which a wheel lacks. So a twin that has them would be loaded
    // on top of the wheel's files, even if a cure had loaded those already.
    const Installation* best = suitable(*first);
    const ResolvedLibrary* now = need.inTerminal.copy();
    const Installation* twin = now != nullptr && now->version == best->version ? suitable(now->folder()) : nullptr;
    const bool twinHasFullNames = twin != nullptr && now->file.filename() != LibraryName{now->stem}.soname(need.major);
    return twinHasFullNames ? *twin : *best;
}

/// An environment gets all but what the system's own search gives it anyway, so that its cure holds however it is
/// started. A compiled program gets only what it would not find.
std::vector<Path> Predictor::companionsOf(const Program& program, const Need& need) const {
    const Disk& disk = m_machine.disk;
    const Prediction bare = program.isPython() ? Prediction() : predict(program, need, {});
    std::vector<Path> companions;
    for (const LoadedLibrary& best : need.atItsBest.libraries) {
        const auto isSameFile = [&](const Path& file) { return disk.real(file) == disk.real(best.file); };
        const auto getsAnother = [&](const Prediction& prediction) {
            return std::ranges::any_of(prediction.libraries, [&](const LoadedLibrary& got) {
                return got.name == best.name && !isSameFile(got.file);
            });
        };
        const bool isFoundAnyway =
            isSameFile(m_loader.find({best.name})) ||
            std::ranges::any_of(bare.libraries, [&](const LoadedLibrary& got) { return isSameFile(got.file); });
        const bool isDisplaced = getsAnother(need.inTerminal) || getsAnother(need.fromLauncher);
        const bool isCudas = cudaLibraryNamed(best.name) != nullptr || isCompilersBuiltins(best.name);
        if (isCudas && (!isFoundAnyway || isDisplaced))
            appendOnce(companions, best.file);
    }
    return companions;
}

void Predictor::predictAll(const Program& program, Need& need) const {
    if (need.isForCpu())
        return;
    need.inTerminal = predict(program, need, need.libraryPath);
    // What a trace saw holds for other ways to start it, unless it came from LD_LIBRARY_PATH.
    Need launched = need;
    std::erase_if(launched.observed, [&](const auto& seen) {
        return seen.second.empty() || contains(need.libraryPath, seen.second.parent_path());
    });
    const std::vector<Path> launcherPath = launcherPathOf(program);
    const bool isStartedAlike = launcherPath == need.libraryPath && launched.observed == need.observed;
    need.fromLauncher = isStartedAlike ? need.inTerminal : predict(program, launched, launcherPath);
    if (need.usesCudnn())
        need.best = bestCopy(program, need);
    need.atItsBest = predictAtItsBest(program, need);
    need.companions = companionsOf(program, need);
}

} // namespace core
