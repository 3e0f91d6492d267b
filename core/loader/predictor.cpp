#include "core/loader/predictor.h"

#include "core/cudnn/comparison.h"
#include "core/cudnn/parts.h"

#include <QRegularExpression>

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

} // namespace

Path Predictor::find(const Process& process, const std::string& name, const std::vector<Path>& chain) const {
    return m_loader.find({name, chain, process.libraryPath, process.loaded});
}

bool Predictor::links(const Need& need, const std::string& name) const {
    return contains(m_machine.disk.elf(need.chain.front()).needed, name);
}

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
    const Need& need = process.need;
    Path main = need.bundledMain.empty() ? find(process, need.soname(), need.chain) : need.bundledMain;
    // A framework that links cuDNN has it before its own preloading runs, unless the search failed.
    const bool isSettled = contains(process.loaded, main) || (!main.empty() && links(need, need.soname()));
    if (isSettled || !need.preloadsWheel)
        return main;
    for (const Path& wheel : process.program.wheelFolders)
        if (m_machine.disk.isFile(wheel / need.soname()))
            return wheel / need.soname();
    return main;
}

std::vector<Path> Predictor::findParts(const Process& process, const std::vector<Path>& chain,
                                       Prediction& prediction) const {
    const int major = process.need.major;
    const std::optional<Version> version = prediction.main->version;
    const auto addPart = [&](const std::string& stem) {
        for (const std::string& name : namesOfPart(stem, major, version)) {
            if (Path found = find(process, name, chain); !found.empty()) {
                prediction.parts.push_back(describe(found, stem, major));
                return found;
            }
        }
        return Path();
    };
    std::vector<Path> opener = chain;
    const std::vector<probe::Part> parts = probe::requiredParts(major, version ? version->minor() : 0);
    for (const probe::Part& part : parts) {
        const Path found = addPart(part.stem);
        if (found.empty())
            prediction.missingParts.push_back(part.stem);
        else if (&part == &parts.front())
            opener.insert(opener.begin(), found);
    }
    // 9.20 ships without this engine, yet loads any that it can find.
    if (version && version->startsWith({9, 20}))
        addPart("libcudnn_engines_tensor_ir");
    return opener;
}

Path Predictor::spareOf(const std::string& name, const Program& program) const {
    std::vector<Path> folders = program.nvidiaFolders;
    if (program.isPython())
        folders.push_back(program.prefix / "lib");
    for (const Toolkit& toolkit : m_machine.toolkits)
        if (toolkit.kind != Toolkit::Kind::Conda)
            folders.push_back(toolkit.libraries);
    for (const Path& folder : folders)
        if (m_machine.disk.isFile(folder / name))
            return folder / name;
    return {};
}

/// Nothing if the process gets the library under any of these names.
std::optional<MissingLibrary> Predictor::missingOf(const Process& process, const std::vector<std::string>& names,
                                                   const std::vector<Path>& chain) const {
    const Need& need = process.need;
    MissingLibrary missing{names.back()};
    for (const std::string& name : names) {
        const Path spare = spareOf(name, process.program);
        const bool frameworkPreloadsIt = need.preloadsWheel && isWithin(spare, need.site);
        const bool frameworkLinksIt = links(need, name) && !find(process, name, need.chain).empty();
        if (frameworkPreloadsIt || frameworkLinksIt || !find(process, name, chain).empty())
            return std::nullopt;
        if (!spare.empty())
            missing = {name, spare};
    }
    return missing;
}

void Predictor::findCudaLibraries(const Process& process, const std::vector<Path>& opener,
                                  Prediction& prediction) const {
    const Need& need = process.need;
    const auto require = [&](const std::vector<std::string>& names, const std::vector<Path>& chain) {
        const std::optional<MissingLibrary> missing = missingOf(process, names, chain);
        const auto isSame = [&](const MissingLibrary& known) { return known.name == missing->name; };
        if (missing && !anyOf(prediction.missingLibraries, isSame))
            prediction.missingLibraries.push_back(*missing);
    };
    const ResolvedLibrary* copy = prediction.copy();
    const std::optional<int> cudaMajor = copy != nullptr && copy->cudaMajor ? copy->cudaMajor : need.cudaMajor;
    if (cudaMajor)
        for (const probe::HiddenDependency& dependency : probe::hiddenDependencies(need.major, *cudaMajor))
            if (dependency.required)
                require(dependency.names, opener);

    static const QRegularExpression ofCuda(R"(^lib(cu(blas|blasLt|dart|fft|rand)|nvrtc)\.so\.)");
    for (const std::string& name : m_machine.disk.elf(need.chain.front()).needed)
        if (toText(name).contains(ofCuda))
            require({name}, need.chain);

    for (const auto& [plain, versioned] : plainNamesOpenedBy(need.major, cudaMajor)) {
        Path spare = find(process, versioned, opener);
        const bool isWindowsDriver = m_machine.driver.onWsl && plain == "libcuda.so";
        if (spare.empty())
            spare = isWindowsDriver ? wslFolder / versioned : spareOf(versioned, process.program);
        const bool isUsable = m_machine.disk.isFile(spare) && !isStubsFolder(spare.parent_path());
        if (isUsable && find(process, plain, opener).empty())
            prediction.missingPlainNames.push_back({plain, spare});
    }
}

Prediction Predictor::predict(const Program& program, const Need& need, const std::vector<Path>& libraryPath) const {
    const Process process{program, need, libraryPath, program.preloads};
    Prediction prediction;
    std::vector<Path> opener = need.chain;
    if (const Path main = findMain(process); !main.empty()) {
        prediction.main =
            need.bundledMain.empty() ? describe(main, "libcudnn", need.major) : ResolvedLibrary{"libcudnn", main};
        opener.insert(opener.begin(), main);
        opener = findParts(process, opener, prediction);
    }
    findCudaLibraries(process, opener, prediction);
    return prediction;
}

/// Its own copies first, then what it gets now, then the machine's. Never another environment's, which may go.
std::optional<Installation> Predictor::bestCopy(const Program& program, const Need& need) const {
    const Disk& disk = m_machine.disk;
    std::vector<Path> folders = program.wheelFolders;
    for (const Path& folder : runPathsOf(disk, need.chain).all())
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

    for (const Path& folder : folders)
        if (const Installation* copy = copyIn(folder, need.major); copy != nullptr && suits(*copy, need))
            return *copy;
    return std::nullopt;
}

void Predictor::predictAll(const Program& program, Need& need) const {
    need.inTerminal = predict(program, need, m_machine.judged.folders());
    need.fromLauncher = predict(program, need, launcherPathOf(program));
    need.best = bestCopy(program, need);

    // Found with no LD_LIBRARY_PATH and nothing preloaded, so that a cure holds however the program is started.
    Prediction bare;
    std::vector<Path> opener = need.chain;
    if (need.best) {
        bare.main = ResolvedLibrary{.version = need.best->version, .cudaMajor = need.best->cudaMajor};
        opener = {filesOf(*need.best).front()};
    }
    findCudaLibraries({program, need}, opener, bare);
    need.plainNames = bare.missingPlainNames;
    for (const MissingLibrary& missing : bare.missingLibraries)
        if (!missing.spare.empty())
            need.companions.push_back(missing.spare);
}

} // namespace core
