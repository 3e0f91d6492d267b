#include "core/programs/linker.h"

#include "core/programs/preload.h"
#include "probe/parts.h"

#include <QRegularExpression>

namespace core {
namespace {

/// cuDNN 9 tries each name through the whole search before the next.
std::vector<std::string> namesOfPart(const std::string& stem, int major, const std::optional<Version>& version) {
    std::vector<std::string> names;
    for (size_t count = 3; major >= 9 && version && count > 1; --count)
        names.push_back(stem + ".so." + version->first(count).toString().toStdString());
    names.push_back(LibraryName{stem}.soname(major));
    return names;
}

} // namespace

std::vector<Path> RunPaths::all() const {
    std::vector<Path> folders = before;
    folders.insert(folders.end(), after.begin(), after.end());
    return folders;
}

RunPaths runPathsOf(const std::vector<Path>& chain) {
    static const QRegularExpression origin(R"(\$ORIGIN|\$\{ORIGIN\})");
    RunPaths paths;
    for (const Path& file : chain) {
        const ElfFacts elf = readElf(file);
        // RPATH is inherited from whatever loaded a file, unless that file has a RUNPATH, which is its alone.
        if (elf.hasRunPath && &file != chain.data())
            continue;
        for (const std::string& entry : split(elf.searchPath, ":"))
            if (const Path folder = toText(entry).split(origin).join(toText(file.parent_path())).toStdString();
                folder.is_absolute())
                (elf.hasRunPath ? paths.after : paths.before).push_back(folder);
        if (elf.hasRunPath)
            break;
    }
    return paths;
}

std::vector<Path> foldersOf(const Context& context) {
    std::vector<Path> folders;
    for (const SearchFolder& folder : context.libraryPath)
        if (!folder.real.empty())
            folders.push_back(folder.real);
    return folders;
}

Linker::Linker(const Machine& machine, bool deep, Prospect prospect)
    : m_machine(machine), m_deep(deep), m_prospect(std::move(prospect)) {}

bool Linker::offers(const Path& file) const {
    if (const auto planned = m_prospect.names.find(file); planned != m_prospect.names.end())
        return planned->second.has_value();
    return isFile(file) && !readElf(file).isForeign();
}

Path Linker::find(const std::string& name, const std::vector<Path>& chain, const Process& process) const {
    if (const Path* loaded = findIf(process.loaded, [&](const Path& file) { return file.filename() == name; }))
        return *loaded;
    const RunPaths own = runPathsOf(chain);
    std::vector<Path> order = RunPaths{RunPaths{own.before, process.libraryPath}.all(), own.after}.all();
    // The cache holds SONAMEs, and so never a full name.
    const auto parsed = LibraryName::parse(name);
    if (m_prospect.refreshesCache && (!parsed || parsed->numbers.size() == 1)) {
        order.insert(order.end(), m_prospect.searchedFirst.begin(), m_prospect.searchedFirst.end());
        for (const SearchFolder& folder : m_machine.loader.configured)
            order.push_back(folder.real);
    } else if (const auto cached = m_machine.loader.cache.find(name); cached != m_machine.loader.cache.end()) {
        order.push_back(cached->second.parent_path());
    }
    for (const SearchFolder& folder : m_machine.loader.defaults)
        order.push_back(folder.real);
    const Path* folder = findIf(order, [&](const Path& one) { return !one.empty() && offers(one / name); });
    return folder != nullptr ? realPathToBe(*folder) / name : Path();
}

const Installation* Linker::copyIn(const Path& folder, int major) {
    if (m_machine.folderAt(folder) != nullptr)
        return m_machine.installationIn(folder, major);
    const auto [entry, isNew] = m_privateCopies.try_emplace(folder);
    if (isNew && isFolder(folder)) {
        Owners owners = m_machine.owners;
        owners.readEnvironment(folder);
        entry->second = installationsIn(LibraryFolder::scan(folder), folder.parent_path() / "include", owners);
        for (Installation& copy : entry->second) {
            identify(copy, m_machine);
            copy.altered = m_deep ? alteredFiles(copy, owners) : copy.altered;
        }
    }
    return findIf(entry->second, [&](const Installation& copy) { return copy.major == major; });
}

ResolvedLibrary Linker::describe(const Path& found, const std::string& stem, int major) {
    if (const auto planned = m_prospect.names.find(found); planned != m_prospect.names.end() && planned->second)
        return *planned->second;
    const Library library{FileFacts::of(found), {stem}, readElf(found)};
    ResolvedLibrary served{stem, library.real, library.release()};
    served.isDamaged = library.elf.state != ElfFacts::State::Whole;
    served.isMisnamed = library.identity().major().value_or(major) != major;

    if (const Installation* copy = copyIn(served.folder(), major)) {
        served.version = served.version ? served.version : copy->version;
        served.cudaMajor = copy->cudaMajor;
        served.owner = copy->owner;
        served.isDamaged = served.isDamaged || contains(copy->altered, served.file);
    }
    return served;
}

Path Linker::spareOf(const std::string& name, const Program& program) const {
    std::vector<Path> folders;
    for (const Path& site : program.sites)
        for (const Path& wheel : entriesNamed(site / "nvidia"))
            folders.push_back(wheel / "lib");
    if (program.isPython())
        folders.push_back(program.prefix / "lib");
    for (const Toolkit& toolkit : m_machine.toolkits)
        if (toolkit.kind != Toolkit::Kind::Conda)
            folders.push_back(toolkit.libraries);
    const Path* folder = findIf(folders, [&](const Path& one) { return isFile(one / name); });
    return folder != nullptr ? *folder / name : Path();
}

void Linker::findCompanions(const Program& program, const Need& need, const Process& process,
                            const std::vector<Path>& opener, Prediction& prediction) const {
    const auto require = [&](const std::vector<std::string>& names, const std::vector<Path>& chain) {
        MissingLibrary missing{names.back()};
        for (const std::string& name : names) {
            const Path spare = spareOf(name, program);
            const bool frameworkLoadsIt =
                (need.preloadsWheel && isWithin(spare, need.site)) ||
                (contains(readElf(need.chain.front()).needed, name) && !find(name, need.chain, process).empty());
            if (frameworkLoadsIt || !find(name, chain, process).empty())
                return;
            missing = spare.empty() ? missing : MissingLibrary{name, spare};
        }
        if (!anyOf(prediction.missingLibraries,
                   [&](const MissingLibrary& known) { return known.name == missing.name; }))
            prediction.missingLibraries.push_back(missing);
    };
    const ResolvedLibrary* copy = prediction.copy();
    const std::optional<int> cudaMajor = copy != nullptr && copy->cudaMajor ? copy->cudaMajor : need.cudaMajor;
    for (const probe::HiddenDependency& dependency :
         cudaMajor ? probe::hiddenDependencies(need.major, *cudaMajor) : std::vector<probe::HiddenDependency>())
        if (dependency.required)
            require(dependency.names, opener);
    static const QRegularExpression ofCuda(R"(^lib(cu(blas|blasLt|dart|fft|rand)|nvrtc)\.so\.)");
    for (const std::string& name : readElf(need.chain.front()).needed)
        if (toText(name).contains(ofCuda))
            require({name}, need.chain);

    const std::string nvrtc = "libnvrtc.so." + std::to_string(cudaMajor.value_or(0));
    for (const std::string& versioned :
         need.major == 8 ? std::vector{std::string("libcuda.so.1"), nvrtc, nvrtc + ".2"} : std::vector<std::string>()) {
        const std::string plain = versioned.substr(0, versioned.find(".so") + 3);
        const Path found = find(versioned, opener, process);
        const Path spare = !found.empty()                                    ? found
                           : m_machine.driver.onWsl && plain == "libcuda.so" ? Path("/usr/lib/wsl/lib") / versioned
                                                                             : spareOf(versioned, program);
        if (isFile(spare) && spare.parent_path().filename() != "stubs" && find(plain, opener, process).empty())
            prediction.missingPlainNames.push_back({plain, spare});
    }
}

Prediction Linker::predict(const Program& program, const Need& need, const std::vector<Path>& libraryPath) {
    Process process{libraryPath, program.preloads};
    Path main = need.bundledMain.empty() ? find(need.soname(), need.chain, process) : need.bundledMain;
    for (const Path& wheel :
         need.preloadsWheel && !contains(program.preloads, main) ? program.wheelFolders() : std::vector<Path>())
        // One that links cuDNN has it by then, unless the search failed.
        if (isFile(wheel / need.soname()) &&
            (main.empty() || !contains(readElf(need.chain.front()).needed, need.soname())))
            main = wheel / need.soname();

    Prediction prediction;
    std::vector<Path> opener = need.chain;
    if (!main.empty()) {
        prediction.main =
            need.bundledMain.empty() ? describe(main, "libcudnn", need.major) : ResolvedLibrary{"libcudnn", main};
        opener.insert(opener.begin(), main);
        const std::optional<Version> version = prediction.main->version;
        std::vector<probe::Part> parts = probe::requiredParts(need.major, version ? version->minor() : 0);
        const size_t required = parts.size();
        // 9.20 ships without this engine, yet loads any that it can find.
        if (version && version->startsWith({9, 20}))
            parts.push_back({"libcudnn_engines_tensor_ir", {}});
        const std::vector<Path> asker = opener;
        for (size_t index = 0; index < parts.size(); ++index) {
            Path found;
            for (const std::string& name : namesOfPart(parts[index].stem, need.major, version))
                found = found.empty() ? find(name, asker, process) : found;
            if (!found.empty())
                prediction.parts.push_back(describe(found, parts[index].stem, need.major));
            else if (index < required)
                prediction.missingParts.push_back(parts[index].stem);
            if (!found.empty() && index == 0)
                opener.insert(opener.begin(), found);
        }
    }
    findCompanions(program, need, process, opener, prediction);
    return prediction;
}

void Linker::predictAll(const Program& program, Need& need) {
    need.inTerminal = predict(program, need, foldersOf(m_machine.judged));
    // A kernel may bring a path of its own. Of several, the one with least is the one at risk.
    const auto kernel =
        std::min_element(program.kernels.begin(), program.kernels.end(),
                         [](const Kernel& a, const Kernel& b) { return a.libraryPath.size() < b.libraryPath.size(); });
    std::vector<Path> launcherPath;
    for (const std::string& entry : splitLibraryPath(kernel != program.kernels.end() ? kernel->libraryPath : ""))
        launcherPath.emplace_back(entry);
    need.fromLauncher = predict(program, need, launcherPath);

    // Its own copies first, then what it gets now, then the machine's. Never another environment's, which may go.
    std::vector<Path> folders = program.wheelFolders();
    for (const Path& folder : runPathsOf(need.chain).all())
        folders.push_back(realPath(folder));
    for (const Path& root : entriesNamed(privateCopiesFolder(program, m_machine.caller, false)))
        folders.push_back(root / "lib");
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
        if (const Installation* copy = need.best || folder.empty() ? nullptr : copyIn(folder, need.major);
            copy != nullptr && need.accepts(*copy))
            need.best = *copy;

    // Found with no LD_LIBRARY_PATH and nothing preloaded, so that a cure holds however the program is started.
    Prediction bare;
    if (need.best)
        bare.main = ResolvedLibrary{{}, {}, need.best->version, need.best->cudaMajor};
    findCompanions(program, need, {}, need.best ? std::vector{filesOf(*need.best).front()} : need.chain, bare);
    need.plainNames = bare.missingPlainNames;
    for (const MissingLibrary& missing : bare.missingLibraries)
        if (!missing.spare.empty())
            need.companions.push_back(missing.spare);
}

} // namespace core
