// Finds the copies of cuDNN, wherever the loader, a toolkit or a habit may have put one. It never walks a tree.

#include "core/cudnn/copies.h"
#include "core/cudnn/headers.h"
#include "core/cudnn/parts.h"
#include "core/packages/owners.h"
#include "core/planning/root_files.h"
#include "core/scan/compilers/gcc.h"
#include "core/scan/elf_file.h"
#include "core/scan/fat_binary.h"
#include "core/scan/probe_client.h"
#include "core/scan/scanner.h"
#include "core/system/files.h"
#include "installer/os/hashing.h"
#include "installer/plan/digest.h"

namespace core {
namespace {

/// Prefixes such as /usr/local/cudnn/v5, /opt/cudnn-9/cuda and our personal ones.
std::vector<Path> standaloneFolders(Scanner& scanner) {
    const Machine& machine = scanner.machine;
    std::vector<Path> roots = entriesNamed(machine.caller.dataFolder(), "cuda");
    for (const char* parent : {"/usr/local", "/opt", "/opt/nvidia"})
        append(roots, entriesNamed(parent, "cudnn"));
    for (const char* variable : {"CUDNN_ROOT", "CUDNN_HOME", "CUDNN_PATH", "CONDA_PREFIX"})
        if (const Path root = valueIn(machine.judged.environment, variable); root.is_absolute())
            roots.push_back(root);

    std::vector<Path> folders{"/usr/local/lib", "/usr/local/lib64"};
    for (const bool forAllUsers : {false, true})
        for (const Path& root : entriesNamed(privateCopiesFolder({}, machine.caller, forAllUsers)))
            folders.push_back(root / "lib");
    for (const Path& root : scanner.mounts.answering(roots)) {
        std::vector<Path> prefixes;
        if (root.filename().native().starts_with("cudnn"))
            prefixes = entriesNamed(root);
        prefixes.push_back(root);
        for (const Path& prefix : prefixes)
            append(folders, std::array{prefix / "lib64", prefix / "lib", prefix / "cuda/lib64"});
    }
    return folders;
}

/// What is left of a removed toolkit is often just the cuDNN that was copied into it.
std::vector<Path> foldersOfFormerToolkits(Scanner& scanner) {
    std::vector<Path> folders;
    for (const Path& root : scanner.mounts.answering(entriesNamed(cudaLink.parent_path(), "cuda"))) {
        folders.push_back(root / "lib64");
        for (const Path& target : entriesNamed(root / "targets"))
            folders.push_back(target / "lib");
    }
    return folders;
}

std::vector<Path> placesToLook(Scanner& scanner) {
    const Machine& machine = scanner.machine;
    std::vector<Path> places;
    if (!machine.namedPrefix.empty())
        places.push_back(scanner.realFolder(machine.namedPrefix / "lib"));
    for (const Toolkit& toolkit : machine.toolkits)
        places.push_back(toolkit.libraries);
    for (const auto* search : {&machine.loader.defaults, &machine.loader.configured, &machine.judged.libraryPath,
                               &machine.newTerminal.libraryPath, &machine.newLogin.libraryPath})
        for (const SearchFolder& folder : *search)
            places.push_back(folder.real);
    for (const PathLine& line : machine.pathLines)
        for (const PathLine::Entry& entry : line.entries)
            places.push_back(entry.real);
    // An entry that a later line overwrote comes back when that line is mended.
    for (const PathChange& change : machine.terminal.allChanges())
        for (const std::string& entry : splitLibraryPath(change.before))
            places.push_back(scanner.realFolder(entry));
    for (const std::string& entry : split(valueIn(machine.terminal.environment, "LIBRARY_PATH"), ":"))
        places.push_back(scanner.realFolder(entry));
    for (const auto& [name, file] : machine.loader.cache)
        if (isLibraryOfInterest(name))
            places.push_back(scanner.realFolder(file.parent_path()));
    for (const std::vector<Path>& likely : {standaloneFolders(scanner), foldersOfFormerToolkits(scanner)})
        for (const Path& folder : likely)
            places.push_back(scanner.disk.read(folder));
    return places;
}

Path headerFolderFor(const Path& libraries, const Machine& machine) {
    if (machine.isSystemFolder(libraries)) {
        const Path multiarch = "/usr/include/" + tripletOf(hostCpu());
        const bool hasPlainHeader = isLink("/usr/include/cudnn.h") || isFile("/usr/include/cudnn.h");
        return !hasPlainHeader && isFile(multiarch / "cudnn.h") ? multiarch : Path("/usr/include");
    }
    if (const Toolkit* toolkit = machine.toolkitHolding(libraries))
        return toolkit->headers;
    return isFile(libraries / "cudnn.h") ? libraries : realPathToBe(libraries.parent_path() / "include");
}

void scanIncludePath(Scanner& scanner) {
    Machine& machine = scanner.machine;
    const auto add = [&](const std::string& variable, const std::string& entry) {
        const Path folder = scanner.disk.readFolder(scanner.realFolder(entry));
        if (machine.disk.isFile(folder / "cudnn.h"))
            machine.foundHeaders.push_back({headersIn(machine.disk, folder), variable, entry});
    };
    for (const char* variable : {"CPATH", "CPLUS_INCLUDE_PATH", "C_INCLUDE_PATH"})
        for (const std::string& entry : split(valueIn(machine.judged.environment, variable), ":"))
            add(variable, entry);
    for (const std::string& entry : split(valueIn(machine.terminal.environment, "CPATH"), ":"))
        scanner.realFolder(entry);
    for (const Path& folder : gccsOwnIncludeFolders())
        add({}, folder);
}

/// The folders of links that we keep for the caller. They hold no copy of their own.
void scanOwnLinks(Scanner& scanner) {
    const Caller& caller = scanner.machine.caller;
    scanner.disk.read(caller.linkPrefix() / "lib64");
    for (const Path& folder : {caller.linkPrefix() / "lib", caller.linkPrefix() / "include", caller.plainNamesFolder()})
        scanner.disk.readFolder(folder);
}

/// Its env.sh and its modulefile both set CUDNN_ROOT, and put its libraries on the path.
Path findActivePrefix(Scanner& scanner) {
    const Machine& machine = scanner.machine;
    const Path root = scanner.realFolder(valueIn(machine.judged.environment, "CUDNN_ROOT"));
    if (root.empty() || isWithin(root, machine.caller.dataFolder()) || !machine.judged.searches(root / "lib"))
        return {};
    scanner.disk.text(cmakeConfigIn(root));
    return isOurRootFile(machine.disk, cmakeConfigIn(root)) ? root : Path();
}

void scanPrefixes(Scanner& scanner) {
    Machine& machine = scanner.machine;
    std::vector<Path> roots;
    for (const auto& [file, owner] : machine.owners.files)
        if (owner.manager == Manager::CudnnSetup && file.filename() == "env.sh")
            roots.push_back(file.parent_path());
    for (const Path& root : scanner.mounts.answering(roots))
        if (const Path folder = scanner.disk.readFolder(root / "lib");
            !folder.empty() && !machine.folders.contains(folder))
            append(machine.prefixCopies, scanCopiesIn(scanner, folder, root / "include"));
}

std::optional<int> cudaMajorOf(const Installation& copy) {
    for (const std::string& stem : {partNamingCuda(copy.major), std::string("libcudnn_engines_precompiled")})
        if (const auto part = copy.realFiles.find(stem); part != copy.realFiles.end())
            if (const std::optional<int> major = cudaMajorNamedIn(part->second.path))
                return major;
    return std::nullopt;
}

/// Before cuDNN 8 the files do not name their CUDA, and without headers or full names not their version.
void identify(Installation& copy, const Machine& machine) {
    if ((copy.cudaMajor && copy.version) || !copy.isIntact())
        return;
    ProbeRun run = probeIn(machine, {.environment = {{"LD_LIBRARY_PATH", copy.folder}}}, std::set{copy.folder});
    run.arguments = {"identify", copy.realFiles.begin()->second.path};
    run.stepLimit = std::chrono::seconds(10);
    const ProbeReport report = runProbe(run);
    if (!copy.cudaMajor)
        copy.cudaMajor = report.cudaMajor;
    if (!copy.version)
        copy.version = report.version;
}

std::vector<Path> alteredFiles(const Installation& copy, const Owners& owners) {
    using Kind = installer::Digest::Kind;
    std::set<Path> files;
    for (const auto& [stem, file] : copy.realFiles)
        files.insert(file.real);
    for (const FileFacts& header : copy.headers.files)
        files.insert(header.real);
    std::vector<Path> altered;
    for (const Path& file : files) {
        const Ownership recorded = owners.of(file);
        // Our record is of the release that we installed. Someone may since have copied another over its headers.
        const bool isSuperseded = recorded.manager == Manager::CudnnSetup &&
                                  copy.owner.manager != Manager::CudnnSetup && file.extension() == ".h";
        if (recorded.hash.empty() || isSuperseded)
            continue;
        const auto hash = installer::hashFile(file, recorded.manager == Manager::Dpkg ? Kind::Md5 : Kind::Sha256);
        if (hash && *hash != recorded.hash)
            altered.push_back(file);
    }
    return altered;
}

} // namespace

std::vector<Installation> scanCopiesIn(Scanner& scanner, const Path& realFolder, const Path& headerFolder) {
    Machine& machine = scanner.machine;
    const LibraryFolder folder = librariesIn(machine.disk, realFolder);
    if (folder.libraries.empty())
        return {};
    addEnvironmentOwners(machine.owners, realFolder);
    scanner.disk.readFolder(headerFolder);
    std::vector<Installation> copies = copiesIn(machine.disk, folder, headerFolder, machine.owners);
    for (Installation& copy : copies)
        copy.cudaMajor = cudaMajorOf(copy);
    return copies;
}

void examine(Installation& copy, const Scanner& scanner) {
    const Platform& platform = scanner.machine.platform;
    const auto operations = copy.realFiles.find(partWithGpuCode(copy.major));
    if ((platform.cpu == Cpu::Aarch64 || platform.jetPack) && operations != copy.realFiles.end())
        copy.isForOtherPlatform = !platform.runsBuildsFor(gpuCodeIn(operations->second.real).audience());
    identify(copy, scanner.machine);
    if (scanner.options.deep)
        copy.altered = alteredFiles(copy, scanner.machine.owners);
}

void scanCopies(Scanner& scanner) {
    Machine& machine = scanner.machine;
    std::vector<Path> places = placesToLook(scanner);
    for (size_t next = 0; next < places.size(); ++next) {
        const Path place = places[next];
        if (place.empty() || machine.folders.contains(place))
            continue;
        scanner.disk.readFolder(place);
        const LibraryFolder& folder = machine.folders[place] = librariesIn(machine.disk, place);
        for (const Library& library : folder.libraries)
            appendOnce(places, library.real.parent_path());
        append(machine.installations, scanCopiesIn(scanner, place, headerFolderFor(place, machine)));
    }
    if (!machine.toolkitIsNamed)
        machine.activePrefix = findActivePrefix(scanner);
    scanIncludePath(scanner);
    scanOwnLinks(scanner);
    if (scanner.options.readsPrefixes)
        scanPrefixes(scanner);
}

} // namespace core
