#include "core/inventory/inventory.h"

#include "core/inventory/contexts.h"
#include "core/programs/discovery.h"
#include "core/programs/preload.h"

#include <QRegularExpression>

#include <future>

namespace core {
namespace {

/// Where /usr/local/cuda leads, or would once mended.
Path defaultToolkit(const Machine& machine) {
    if (machine.toolkitAt(machine.cudaLinkState.real) != nullptr)
        return machine.cudaLinkState.real;
    if (const auto& group = machine.cudaGroup)
        if (const auto* choice = group->current() != nullptr ? group->current() : group->best())
            return realPath(choice->target);
    const Toolkit* newest =
        findIf(machine.toolkits, [](const Toolkit& one) { return one.root.parent_path() == cudaLink.parent_path(); });
    return machine.cudaLinkState.dangles() && newest != nullptr ? newest->root : Path();
}

Expected<> scanToolkits(Machine& machine, const ScanOptions& options, Reach& reach) {
    ToolkitSearch search = findToolkits(machine.caller, machine.terminal.environment, reach);
    machine.toolkits = search.toolkits;
    machine.cudaLinkState = reach.answers(cudaLink) ? FileFacts::of(cudaLink) : FileFacts{cudaLink};
    machine.cudaGroup = Alternatives::read("cuda");
    machine.cudnnGroup = Alternatives::read("libcudnn");
    machine.defaultRoot = defaultToolkit(machine);
    if (options.cuda) {
        const auto named = reach.answers(*options.cuda) ? core::toolkitAt(*options.cuda) : std::nullopt;
        if (!named)
            return refuse(phrase(Text::tr("%1 is not a CUDA toolkit."), *options.cuda),
                          Text::tr("Name the folder that holds bin, include and lib64, such as /usr/local/cuda."));
        if (machine.toolkitAt(named->root) == nullptr)
            machine.toolkits.push_back(*named);
        machine.selectedRoot = named->root;
    } else if (!search.preferred.empty() && (!machine.cudaLinkState.dangles() || machine.defaultRoot.empty())) {
        machine.selectedRoot = search.preferred.front();
    } else if (!machine.defaultRoot.empty() || machine.toolkits.size() == 1) {
        machine.selectedRoot = machine.defaultRoot.empty() ? machine.toolkits.front().root : machine.defaultRoot;
    }

    if (const Toolkit* toolkit = machine.selected())
        search.closed.insert(search.closed.end(), {toolkit->libraries, toolkit->headers, toolkit->root / "targets"});
    for (const Path& folder : search.closed)
        for (const FileFacts& above : foldersDownTo(folder))
            if (!above.usableByCaller && (above.path == folder || (above.mode & 0001) == 0) &&
                !anyOf(machine.closedFolders, [&](const FileFacts& known) { return known.path == above.path; }))
                machine.closedFolders.push_back(above);
    return {};
}

/// Prefixes such as /usr/local/cudnn/v5, /opt/cudnn-9/cuda and our personal ones.
std::vector<Path> standaloneFolders(const Machine& machine, Reach& reach) {
    std::vector<Path> roots = entriesNamed(machine.caller.dataFolder(), "cuda");
    for (const Path& parent : {Path("/usr/local"), Path("/opt"), Path("/opt/nvidia")})
        for (const Path& root : entriesNamed(parent, "cudnn"))
            roots.push_back(root);
    for (const char* variable : {"CUDNN_ROOT", "CUDNN_HOME", "CUDNN_PATH", "CONDA_PREFIX"})
        if (const Path root = valueIn(machine.judged.environment, variable); root.is_absolute())
            roots.push_back(root);
    std::vector<Path> folders{"/usr/local/lib", "/usr/local/lib64"};
    for (const bool forAllUsers : {false, true})
        for (const Path& root : entriesNamed(privateCopiesFolder({}, machine.caller, forAllUsers)))
            folders.push_back(root / "lib");
    for (const Path& root : reach.answering(roots)) {
        std::vector<Path> prefixes =
            root.filename().native().starts_with("cudnn") ? entriesNamed(root) : std::vector<Path>();
        prefixes.push_back(root);
        for (const Path& prefix : prefixes)
            folders.insert(folders.end(), {prefix / "lib64", prefix / "lib", prefix / "cuda/lib64"});
    }
    return folders;
}

Path headerFolderFor(const Path& libraries, const Machine& machine) {
    if (machine.isSystemFolder(libraries)) {
        const Path multiarch = "/usr/include/" + hostTriplet();
        return !isLink("/usr/include/cudnn.h") && !isFile("/usr/include/cudnn.h") && isFile(multiarch / "cudnn.h")
                   ? multiarch
                   : Path("/usr/include");
    }
    if (const Toolkit* toolkit = machine.toolkitHolding(libraries))
        return toolkit->headers;
    return isFile(libraries / "cudnn.h") ? libraries : realPathToBe(libraries.parent_path() / "include");
}

void scanFolders(Machine& machine, Reach& reach) {
    std::vector<Path> places;
    for (const Toolkit& toolkit : machine.toolkits)
        places.push_back(toolkit.libraries);
    for (const auto* search : {&machine.loader.defaults, &machine.loader.configured, &machine.judged.libraryPath,
                               &machine.newTerminal.libraryPath})
        for (const SearchFolder& folder : *search)
            places.push_back(folder.real);
    for (const PathLine& line : machine.pathLines)
        for (const PathLine::Entry& entry : line.entries)
            places.push_back(entry.real);
    for (const auto& [entry, real] : machine.passingEntries)
        places.push_back(real);
    for (const auto& [name, file] : machine.loader.cache)
        if ((name.starts_with("libcu") || name.starts_with("libnvrtc") || name.starts_with("libz.")) &&
            reach.answers(file.parent_path()))
            places.push_back(machine.cachedFolders[name] = realPath(file.parent_path()));
    for (const Path& folder : standaloneFolders(machine, reach))
        places.push_back(realPath(folder));
    // What is left of a removed toolkit is often just the cuDNN that was copied into it.
    for (const Path& root : reach.answering(entriesNamed(cudaLink.parent_path(), "cuda"))) {
        places.push_back(realPath(root / "lib64"));
        for (const Path& target : entriesNamed(root / "targets"))
            places.push_back(realPath(target / "lib"));
    }

    for (size_t next = 0; next < places.size(); ++next) {
        const Path place = places[next];
        if (place.empty() || machine.folders.contains(place))
            continue;
        const LibraryFolder& folder = machine.folders[place] = LibraryFolder::scan(place);
        if (folder.libraries.empty())
            continue;
        for (const Library& library : folder.libraries)
            appendOnce(places, library.real.parent_path());
        machine.owners.readEnvironment(place);
        machine.owners.askRpm(place);
        for (Installation& one : installationsIn(folder, headerFolderFor(place, machine), machine.owners))
            machine.installations.push_back(std::move(one));
    }
}

void scanIncludePath(Machine& machine, Reach& reach) {
    const auto add = [&](const std::string& variable, const std::string& entry) {
        if (Path(entry).is_absolute() && reach.answers(entry) && isFile(Path(entry) / "cudnn.h"))
            machine.foundHeaders.push_back({HeaderSet::scan(realPath(entry)), variable, entry});
    };
    for (const char* variable : {"CPATH", "CPLUS_INCLUDE_PATH", "C_INCLUDE_PATH"})
        for (const std::string& entry : split(valueIn(machine.judged.environment, variable), ":"))
            add(variable, entry);
    for (const std::string& folder :
         {std::string("/usr/local/include"), "/usr/include/" + hostTriplet(), std::string("/usr/include")})
        add({}, folder);
}

} // namespace

Expected<Machine> scan(const ScanOptions& options) {
    Machine machine{Caller::current(), findDistribution()};
    const Caller& caller = machine.caller;
    auto terminal = std::async(std::launch::async, [&] { return openTerminal(caller, options.shellLimit); });
    Reach reach;
    machine.ledgers = Ledgers::read(caller);
    machine.owners.readSystem(machine.ledgers.inForce());
    machine.loader = Loader::read();
    resolveFolders(machine.loader.configured, reach);
    resolveFolders(machine.loader.defaults, reach);
    machine.terminal = terminal.get();

    TRY(scanToolkits(machine, options, reach));
    readStartupFiles(machine, reach);
    machine.newTerminal = contextOf(machine.terminal.environment, machine, reach);
    machine.judgesNewTerminal = options.judgeNewTerminal || libraryPathOf(caller.environment).empty();
    machine.judged = machine.judgesNewTerminal ? machine.newTerminal : contextOf(caller.environment, machine, reach);
    scanFolders(machine, reach);
    scanIncludePath(machine, reach);
    machine.silentPaths = reach.silent();

    // The driver is asked without the user's path where it can be, since CUDA's stub may be on that.
    Context plain{machine.judged.environment, {}};
    plain.environment.erase("LD_LIBRARY_PATH");
    const Context& driverContext = machine.resolve("libcuda.so.1", plain).empty() ? machine.judged : plain;
    const Path driverFolder = machine.resolve("libcuda.so.1", driverContext);
    auto driver =
        std::async(std::launch::async, findDriver, !driverFolder.empty() && driverFolder.filename() != "stubs",
                   machine.probeIn(driverContext));
    for (Installation& installation : machine.installations) {
        identify(installation, machine);
        if (options.deep)
            installation.altered = alteredFiles(installation, machine.owners);
    }
    if (const Installation* main = machine.main(); main != nullptr && options.loadTest) {
        ProbeRun run = machine.probeIn(machine.judged);
        run.arguments = {"load", machine.nameToLoad(*main)};
        run.stepLimit = std::chrono::seconds(30);
        machine.loadTest = runProbe(run);
    }
    machine.driver = driver.get();
    TRY(scanPrograms(machine, options, reach));
    return machine;
}

} // namespace core
