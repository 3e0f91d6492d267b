#include "core/loader/process.h"

#include "core/cudnn/cuda_libraries.h"

namespace core {

std::optional<int> cudaMajorOf(const Path& file, const Machine& machine) {
    const std::string& soname = machine.disk.elf(file).soname;
    const CudaLibrary* library = cudaLibraryNamed(soname);
    if (library == nullptr)
        return std::nullopt;
    if (const std::vector<int> majors = library->cudaMajorsOf(soname); majors.size() == 1)
        return majors.front();
    const Toolkit* toolkit = machine.toolkitHolding(machine.disk.real(file).parent_path());
    const bool comesWithToolkit =
        toolkit != nullptr && toolkit->kind == Toolkit::Kind::Nvidia && !library->hasOwnFolder;
    return comesWithToolkit ? toolkit->major() : std::nullopt;
}

Process::Process(const Machine& machine, const LoaderModel& loader, Start start)
    : m_machine(machine), m_loader(loader), m_start(std::move(start)) {
    if (isAtItsBest())
        return;
    m_loaded = need().observed;
    for (const Path& file : program().preloads)
        m_loaded.try_emplace(file.filename(), file);
}

Path Process::search(const std::string& name, const std::vector<Path>& chain,
                     const std::vector<Path>& libraryPath) const {
    return m_loader.find({name, chain, libraryPath});
}

Path Process::find(const std::string& name, const std::vector<Path>& chain) const {
    if (const auto loaded = m_loaded.find(name); loaded != m_loaded.end())
        return loaded->second;
    Path found = search(name, chain, m_start.libraryPath);
    if (const Path& fallback = need().lastResort; found.empty() && !fallback.empty() && isFile(fallback / name))
        return m_machine.disk.real(fallback) / name;
    return found;
}

Path Process::inWheels(const std::string& name) const {
    // CUDA 12's and CUDA 13's wheels can lie side by side, and a few libraries have one name in both.
    const CudaLibrary* library = cudaLibraryNamed(name);
    const bool isShared = library != nullptr && !library->hasOwnFolder && library->cudaMajorsOf(name).size() > 1;
    for (const Path& folder : program().nvidiaFolders) {
        const bool isOfCuda13 = folder.native().ends_with("/cu13/lib");
        const bool isAnothers = isShared && need().cudaMajor && isOfCuda13 != (need().cudaMajor == 13);
        if (!isAnothers && isFile(folder.native() + "/" + name))
            return folder / name;
    }
    return {};
}

bool Process::isForAnotherCuda(const Path& file) const {
    const std::optional<int> itsCuda = cudaMajorOf(file, m_machine);
    return itsCuda && need().cudaMajor && itsCuda != need().cudaMajor;
}

Path Process::spareOf(const std::string& name) const {
    if (Path own = inWheels(name); !own.empty())
        return own;
    std::vector<Path> folders;
    if (program().isPython())
        folders.push_back(program().prefix / "lib");
    for (const Toolkit& toolkit : m_machine.toolkits)
        if (toolkit.kind != Toolkit::Kind::Conda)
            append(folders, std::array{toolkit.libraries, toolkit.root / "extras/CUPTI/lib64"});
    const CudaLibrary* library = cudaLibraryNamed(name);
    const bool nameTellsCuda = library != nullptr && library->cudaMajorsOf(name).size() == 1;
    for (const Path& folder : folders)
        if (isFile(folder / name) && (nameTellsCuda || !isForAnotherCuda(folder / name)))
            return folder / name;
    return {};
}

/// The environment's own wheel comes first, since nothing else changes it. It is taken even if damaged, so that the
/// cure mends it.
Path Process::bestFileFor(const std::string& name, const std::vector<Path>& chain) const {
    const CudaLibrary* library = cudaLibraryNamed(name);
    const bool isVersionable = library != nullptr && isPlainName(name) && need().cudaMajor;
    const std::string soname = isVersionable ? library->sonameFor(*need().cudaMajor) : name;
    if (Path own = library != nullptr ? inWheels(soname) : Path(); !own.empty())
        return own;
    const bool nameTellsCuda = library != nullptr && library->cudaMajorsOf(soname).size() == 1;
    const auto willDo = [&](const Path& file) {
        const bool isWhole = m_machine.disk.elf(file).state == ElfFacts::State::Whole;
        return isWhole && !isStubsFolder(file.parent_path()) && (nameTellsCuda || !isForAnotherCuda(file));
    };
    if (Path anyway = search(soname, chain, {}); willDo(anyway))
        return anyway;
    if (Path onPath = search(soname, chain, m_start.libraryPath); willDo(onPath))
        return onPath;
    const Path spare = spareOf(soname);
    return willDo(spare) ? spare : Path();
}

Path Process::resolve(const std::string& name, const std::vector<Path>& chain, Request request) const {
    if (m_loaded.contains(name))
        return m_loaded.at(name);
    if (isAtItsBest())
        return bestFileFor(name, chain);
    Path wheel = need().preloadsWheel ? inWheels(name) : Path();
    // PyTorch preloads a fixed list, and a build for Jetson links one more.
    const CudaLibrary* row = cudaLibraryNamed(name);
    if (!isWithin(wheel, need().site) || (row != nullptr && row->servesJetson))
        wheel.clear();
    const bool isPreloadedLink = std::ranges::any_of(
        need().preloadedLinks, [&](const std::string& beginning) { return name.starts_with(beginning); });
    const bool isPreloaded = m_preloads && (request == Request::DroppedPath || isPreloadedLink);
    if (isPreloaded && !wheel.empty())
        return wheel;
    const Path found = find(name, chain);
    return found.empty() ? wheel : found;
}

/// A Python package may get its other libraries by means of its own, and the driver has rules of its own.
bool Process::matters(const std::string& name) const {
    const bool isDrivers = name.starts_with("libcuda.so") || name.starts_with("libnvidia-");
    return cudaLibraryNamed(name) != nullptr || name.starts_with("libz.") || (need().isWholeProgram && !isDrivers);
}

void Process::noteMissing(const std::string& name, const Path& asker, Importance importance) {
    MissingLibrary* known = findIf(m_missing, [&](const MissingLibrary& one) { return one.name == name; });
    if (known != nullptr)
        known->importance = std::max(known->importance, importance);
    else
        m_missing.push_back({.name = name, .spare = spareOf(name), .asker = asker, .importance = importance});
}

void Process::load(const std::string& name, const Path& file, std::vector<Path> chain) {
    if (!m_followed.insert(name).second)
        return;
    isFile(file);
    m_loaded[name] = file;
    chain.insert(chain.begin(), file);
    if (name.starts_with("libnvrtc.so"))
        m_compilerChain = chain;
    // The loader finds all that a file links before it turns to what those link.
    std::vector<std::string> found;
    for (const std::string& linked : m_machine.disk.elf(file).needed) {
        if (isCudnnName(linked))
            continue;
        if (const Path itsFile = resolve(linked, chain, Request::Linked); !itsFile.empty()) {
            m_loaded[linked] = itsFile;
            found.push_back(linked);
        } else if (matters(linked)) {
            noteMissing(linked, file, Importance::Required);
        }
    }
    for (const std::string& linked : found)
        load(linked, Path(m_loaded.at(linked)), chain);
    m_libraries.push_back({name, file});
}

void Process::open(const std::vector<std::string>& names, const std::vector<Path>& chain, Importance importance) {
    for (const std::string& name : names)
        if (const Path file = resolve(name, chain, Request::DroppedPath); !file.empty())
            return load(name, file, chain);
    const std::string* withSpare = findIf(names, [&](const std::string& name) { return !spareOf(name).empty(); });
    noteMissing(withSpare != nullptr ? *withSpare : names.back(), chain.front(), importance);
}

void Process::openCompilersBuiltins() {
    const std::string builtins = m_compilerChain.empty() ? "" : m_machine.disk.elf(m_compilerChain.front()).builtins;
    if (builtins.empty())
        return;
    // Lying beside NVRTC is not enough: the wheel of 13.0 has no run path. Frameworks that preload their wheels differ
    // in whether they preload this file, which only their own test can show.
    const bool mayBePreloaded = need().preloadsWheel && !inWheels(builtins).empty();
    if (!mayBePreloaded || !find(builtins, m_compilerChain).empty())
        open({builtins}, m_compilerChain, Importance::Required);
}

} // namespace core
