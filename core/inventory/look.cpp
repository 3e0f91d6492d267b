#include "core/inventory/inventory.h"

#include "core/inventory/contexts.h"
#include "core/programs/discovery.h"
#include "core/programs/preload.h"

#include <QRegularExpression>

#include <future>

namespace core {
namespace {

/// Where /usr/local/cuda leads, or would once mended.
Path defaultToolkit(const Inventory& inventory) {
    if (inventory.toolkitAt(inventory.cudaLinkState.real) != nullptr)
        return inventory.cudaLinkState.real;
    if (const auto& group = inventory.cudaGroup)
        if (const auto* choice = group->current() != nullptr ? group->current() : group->best())
            return realPath(choice->target);
    const Toolkit* newest =
        findIf(inventory.toolkits, [](const Toolkit& one) { return one.root.parent_path() == cudaLink.parent_path(); });
    return inventory.cudaLinkState.dangles() && newest != nullptr ? newest->root : Path();
}

Expected<> lookAtToolkits(Inventory& inventory, const LookOptions& options, Reach& reach) {
    ToolkitSearch search = findToolkits(inventory.caller, inventory.terminal.environment, reach);
    inventory.toolkits = search.toolkits;
    inventory.cudaLinkState = reach.answers(cudaLink) ? FileFacts::of(cudaLink) : FileFacts{cudaLink};
    inventory.cudaGroup = Alternatives::read("cuda");
    inventory.cudnnGroup = Alternatives::read("libcudnn");
    inventory.defaultRoot = defaultToolkit(inventory);
    if (options.cuda) {
        const auto named = reach.answers(*options.cuda) ? core::toolkitAt(*options.cuda) : std::nullopt;
        if (!named)
            return refuse(phrase(Text::tr("%1 is not a CUDA toolkit."), *options.cuda),
                          Text::tr("Name the folder that holds bin, include and lib64, such as /usr/local/cuda."));
        if (inventory.toolkitAt(named->root) == nullptr)
            inventory.toolkits.push_back(*named);
        inventory.selectedRoot = named->root;
    } else if (!search.preferred.empty() && (!inventory.cudaLinkState.dangles() || inventory.defaultRoot.empty())) {
        inventory.selectedRoot = search.preferred.front();
    } else if (!inventory.defaultRoot.empty() || inventory.toolkits.size() == 1) {
        inventory.selectedRoot =
            inventory.defaultRoot.empty() ? inventory.toolkits.front().root : inventory.defaultRoot;
    }

    if (const Toolkit* toolkit = inventory.selected())
        search.closed.insert(search.closed.end(), {toolkit->libraries, toolkit->headers, toolkit->root / "targets"});
    for (const Path& folder : search.closed)
        for (const FileFacts& above : foldersDownTo(folder))
            if (!above.usableByCaller && (above.path == folder || (above.mode & 0001) == 0) &&
                !anyOf(inventory.closedFolders, [&](const FileFacts& known) { return known.path == above.path; }))
                inventory.closedFolders.push_back(above);
    return {};
}

/// Prefixes such as /usr/local/cudnn/v5, /opt/cudnn-9/cuda and our personal ones.
std::vector<Path> standaloneFolders(const Inventory& inventory, Reach& reach) {
    std::vector<Path> roots = entriesNamed(inventory.caller.dataFolder(), "cuda");
    for (const Path& parent : {Path("/usr/local"), Path("/opt"), Path("/opt/nvidia")})
        for (const Path& root : entriesNamed(parent, "cudnn"))
            roots.push_back(root);
    for (const char* variable : {"CUDNN_ROOT", "CUDNN_HOME", "CUDNN_PATH", "CONDA_PREFIX"})
        if (const Path root = valueIn(inventory.judged.environment, variable); root.is_absolute())
            roots.push_back(root);
    std::vector<Path> folders{"/usr/local/lib", "/usr/local/lib64"};
    for (const bool forAllUsers : {false, true})
        for (const Path& root : entriesNamed(besideFolder({}, inventory.caller, forAllUsers)))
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

Path headerFolderFor(const Path& libraries, const Inventory& inventory) {
    if (inventory.isSystemFolder(libraries)) {
        const Path multiarch = "/usr/include/" + hostTriplet();
        return !isLink("/usr/include/cudnn.h") && !isFile("/usr/include/cudnn.h") && isFile(multiarch / "cudnn.h")
                   ? multiarch
                   : Path("/usr/include");
    }
    if (const Toolkit* toolkit = inventory.toolkitHolding(libraries))
        return toolkit->headers;
    return isFile(libraries / "cudnn.h") ? libraries : realPathToBe(libraries.parent_path() / "include");
}

void lookAtFolders(Inventory& inventory, Reach& reach) {
    std::vector<Path> places;
    for (const Toolkit& toolkit : inventory.toolkits)
        places.push_back(toolkit.libraries);
    for (const auto* search : {&inventory.loader.defaults, &inventory.loader.configured, &inventory.judged.libraryPath,
                               &inventory.newTerminal.libraryPath})
        for (const SearchFolder& folder : *search)
            places.push_back(folder.real);
    for (const PathLine& line : inventory.pathLines)
        for (const PathLine::Entry& entry : line.entries)
            places.push_back(entry.real);
    for (const auto& [entry, real] : inventory.passingEntries)
        places.push_back(real);
    for (const auto& [name, file] : inventory.loader.cache)
        if ((name.starts_with("libcu") || name.starts_with("libnvrtc") || name.starts_with("libz.")) &&
            reach.answers(file.parent_path()))
            places.push_back(inventory.cachedFolders[name] = realPath(file.parent_path()));
    for (const Path& folder : standaloneFolders(inventory, reach))
        places.push_back(realPath(folder));
    // What is left of a removed toolkit is often just the cuDNN that was copied into it.
    for (const Path& root : reach.answering(entriesNamed(cudaLink.parent_path(), "cuda"))) {
        places.push_back(realPath(root / "lib64"));
        for (const Path& target : entriesNamed(root / "targets"))
            places.push_back(realPath(target / "lib"));
    }

    for (size_t next = 0; next < places.size(); ++next) {
        const Path place = places[next];
        if (place.empty() || inventory.folders.contains(place))
            continue;
        const LibraryFolder& folder = inventory.folders[place] = LibraryFolder::scan(place);
        if (folder.libraries.empty())
            continue;
        for (const Library& library : folder.libraries)
            appendOnce(places, library.real.parent_path());
        inventory.owners.readEnvironment(place);
        inventory.owners.askRpm(place);
        for (Installation& one : installationsIn(folder, headerFolderFor(place, inventory), inventory.owners))
            inventory.installations.push_back(std::move(one));
    }
}

void lookAtIncludePath(Inventory& inventory, Reach& reach) {
    const auto add = [&](const std::string& variable, const std::string& entry) {
        if (Path(entry).is_absolute() && reach.answers(entry) && isFile(Path(entry) / "cudnn.h"))
            inventory.foundHeaders.push_back({HeaderSet::scan(realPath(entry)), variable, entry});
    };
    for (const char* variable : {"CPATH", "CPLUS_INCLUDE_PATH", "C_INCLUDE_PATH"})
        for (const std::string& entry : split(valueIn(inventory.judged.environment, variable), ":"))
            add(variable, entry);
    for (const std::string& folder :
         {std::string("/usr/local/include"), "/usr/include/" + hostTriplet(), std::string("/usr/include")})
        add({}, folder);
}

} // namespace

Expected<Inventory> look(const LookOptions& options) {
    Inventory inventory{Caller::current(), findDistribution()};
    const Caller& caller = inventory.caller;
    auto terminal = std::async(std::launch::async, [&] { return openTerminal(caller, options.shellLimit); });
    Reach reach;
    inventory.ledgers = Ledgers::read(caller);
    inventory.owners.readSystem(inventory.ledgers.inForce());
    inventory.loader = Loader::read();
    resolveFolders(inventory.loader.configured, reach);
    resolveFolders(inventory.loader.defaults, reach);
    inventory.terminal = terminal.get();

    TRY(lookAtToolkits(inventory, options, reach));
    readStartupFiles(inventory, reach);
    inventory.newTerminal = contextOf(inventory.terminal.environment, inventory, reach);
    inventory.judgesNewTerminal = options.judgeNewTerminal || libraryPathOf(caller.environment).empty();
    inventory.judged =
        inventory.judgesNewTerminal ? inventory.newTerminal : contextOf(caller.environment, inventory, reach);
    lookAtFolders(inventory, reach);
    lookAtIncludePath(inventory, reach);
    inventory.silentPaths = reach.silent();

    // The driver is asked without the user's path where it can be, since CUDA's stub may be on that.
    Context plain{inventory.judged.environment, {}};
    plain.environment.erase("LD_LIBRARY_PATH");
    const Context& driverContext = inventory.resolve("libcuda.so.1", plain).empty() ? inventory.judged : plain;
    const Path driverFolder = inventory.resolve("libcuda.so.1", driverContext);
    auto driver =
        std::async(std::launch::async, findDriver, !driverFolder.empty() && driverFolder.filename() != "stubs",
                   inventory.probeIn(driverContext));
    for (Installation& installation : inventory.installations) {
        identify(installation, inventory);
        if (options.deep)
            installation.altered = alteredFiles(installation, inventory.owners);
    }
    if (const Installation* main = inventory.main(); main != nullptr && options.loadTest) {
        ProbeRun run = inventory.probeIn(inventory.judged);
        run.arguments = {"load", inventory.nameToLoad(*main)};
        run.stepLimit = std::chrono::seconds(30);
        inventory.loadTest = runProbe(run);
    }
    inventory.driver = driver.get();
    TRY(lookAtPrograms(inventory, options, reach));
    return inventory;
}

} // namespace core
