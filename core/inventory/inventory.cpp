#include "core/inventory/inventory.h"

#include "core/programs/preload.h"
#include "installer/os/folder.h"

#include <QRegularExpression>

namespace core {
namespace {

bool leadsTo(const std::vector<SearchFolder>& folders, const Path& real) {
    return !real.empty() && anyOf(folders, [&](const SearchFolder& folder) { return folder.real == real; });
}

bool onlyRootCanWrite(const FileFacts& file) {
    return installer::isClosedToOthers(file.user, file.group, file.mode);
}

} // namespace

bool Context::searches(const Path& realFolder) const {
    return leadsTo(libraryPath, realFolder);
}

Ledgers Ledgers::read(const Caller& caller) {
    return {installer::readLedger(installer::systemStateFolder), installer::readLedger(caller.stateFolder())};
}

std::vector<const installer::Record*> Ledgers::inForce() const {
    std::vector<const installer::Record*> records;
    for (const installer::Ledger* ledger : {&system, &user})
        for (const installer::Record& record : ledger->records)
            if (record.state == installer::State::Committed)
                records.push_back(&record);
    std::stable_sort(records.begin(), records.end(), [](auto* a, auto* b) { return a->time < b->time; });
    return records;
}

std::vector<const installer::Record*> Ledgers::interrupted() const {
    std::vector<const installer::Record*> records;
    for (const installer::Ledger* ledger : {&system, &user})
        for (const installer::Record& record : ledger->records)
            if (record.isUnfinished() && !installer::isBeingWorkedOn(record))
                records.push_back(&record);
    return records;
}

const Program* Machine::programAt(const Path& location) const {
    return findIf(programs, [&](const Program& program) { return program.location() == location; });
}

const Toolkit* Machine::toolkitAt(const Path& root) const {
    return findIf(toolkits, [&](const Toolkit& toolkit) { return toolkit.root == root; });
}

const Toolkit* Machine::toolkitHolding(const Path& libraries) const {
    return findIf(toolkits, [&](const Toolkit& toolkit) { return toolkit.libraries == libraries; });
}

const LibraryFolder* Machine::folderAt(const Path& real) const {
    const auto found = folders.find(real);
    return found == folders.end() ? nullptr : &found->second;
}

bool Machine::offers(const Path& real, const std::string& name) const {
    return folderAt(real) != nullptr && folderAt(real)->offers(name);
}

const Installation* Machine::installationIn(const Path& folder, std::optional<int> major) const {
    const Installation* found = findIf(installations, [&](const Installation& one) {
        return one.folder == folder && (major ? one.major == major : one.forBuilding);
    });
    // A folder of links stands for the copy that they lead to.
    const LibraryFolder* links = found == nullptr ? folderAt(folder) : nullptr;
    const Library* link = links == nullptr ? nullptr : findIf(links->libraries, [&](const Library& one) {
        return one.name.isMain() && !one.dangles() && one.real.parent_path() != folder &&
               (!major || one.name.major() == major);
    });
    return link == nullptr ? found : installationIn(link->real.parent_path(), link->identity().major());
}

const Installation* Machine::main() const {
    const Toolkit* toolkit = selected();
    const auto fitsToolkit = [&](const Installation& one) {
        return toolkit == nullptr || !one.cudaMajor || !toolkit->major() || one.cudaMajor == toolkit->major();
    };
    // What the user chose with this tool comes first, the latest choice before earlier ones.
    for (auto setting = block.settings.rbegin(); setting != block.settings.rend(); ++setting)
        if (const Installation* chosen = installationIn(setting->value);
            chosen != nullptr && block.has(Block::Setting::Verb::Add, setting->value) && fitsToolkit(*chosen) &&
            !isPrivateCopy(chosen->folder) && toolkitHolding(chosen->folder) == nullptr)
            return chosen;
    if (const Installation* own = toolkit != nullptr ? installationIn(toolkit->libraries) : nullptr)
        return own;

    // Then one outside any toolkit: the nearer the front of the search, the more likely it is meant.
    std::vector<const Installation*> candidates;
    const auto consider = [&](const Path& folder) {
        const Installation* one = installationIn(folder);
        if (one != nullptr && !isPrivateCopy(one->folder) &&
            (toolkit == nullptr || isSystemFolder(one->folder) || !isToolkitFolder(one->folder)))
            candidates.push_back(one);
    };
    for (const auto* search : {&loader.defaults, &judged.libraryPath, &loader.configured})
        for (const SearchFolder& folder : *search)
            consider(folder.real);
    const bool anotherToolkitHasOne =
        anyOf(installations, [this](const Installation& one) { return isToolkitFolder(one.folder); });
    if (toolkit == nullptr || !anotherToolkitHasOne)
        for (const Installation& one : installations)
            consider(one.folder);
    const auto* fitting = findIf(candidates, [&](const Installation* one) { return fitsToolkit(*one); });
    return fitting != nullptr ? *fitting : candidates.empty() ? nullptr : candidates.front();
}

Path Machine::resolve(const std::string& name, const Context& context, const Path& runPath) const {
    std::vector<Path> order;
    for (const SearchFolder& folder : context.libraryPath)
        order.push_back(folder.real);
    order.push_back(runPath);
    if (const auto cached = cachedFolders.find(name); cached != cachedFolders.end())
        order.push_back(cached->second);
    for (const SearchFolder& folder : loader.defaults)
        order.push_back(folder.real);
    const Path* found = findIf(order, [&](const Path& real) { return offers(real, name); });
    return found != nullptr ? *found : Path();
}

bool Machine::isSystemFolder(const Path& real) const {
    return leadsTo(loader.defaults, real);
}

bool Machine::isToolkitFolder(const Path& real) const {
    static const QRegularExpression versioned(R"(^/usr/local/cuda-[\d.]+/)");
    return toolkitHolding(real) != nullptr || toText(real).contains(versioned);
}

std::string Machine::nameToLoad(const Installation& installation) const {
    const Toolkit* toolkit = toolkitHolding(installation.folder);
    const bool inConda = toolkit != nullptr && toolkit->kind == Toolkit::Kind::Conda;
    return inConda ? (installation.folder / installation.soname()).string() : installation.soname();
}

bool Machine::isConfigured(const Path& real) const {
    const Toolkit* toolkit = toolkitAt(defaultRoot);
    const bool throughLink =
        toolkit != nullptr && toolkit->libraries == real && anyOf(loader.configured, [&](const SearchFolder& folder) {
            const Path inside = Path(folder.written).lexically_relative(cudaLink);
            return isWithin(folder.written, cudaLink) && folder.real.empty() &&
                   (inside == "lib64" || toolkit->root / inside == real);
        });
    return throughLink || leadsTo(loader.configured, real);
}

bool Machine::isPersonal(const Installation& installation) const {
    return (caller.home != "/" && isWithin(installation.folder, caller.home)) ||
           isWithin(installation.folder, caller.dataFolder()) ||
           (caller.user != 0 && !installation.foldersAbove.empty() &&
            anyOf(installation.foldersAbove,
                  [&](const FileFacts& one) { return one.path == installation.folder && one.user == caller.user; }));
}

ProbeRun Machine::probeIn(const Context& context, const Path& alsoFrom) const {
    ProbeRun run{{}, context.environment};
    if (!isRealRoot())
        return run;
    const auto othersCanWrite = [this](const Path& real) {
        const LibraryFolder* folder = folderAt(real);
        return anyOf(foldersDownTo(real), std::not_fn(onlyRootCanWrite)) ||
               (folder != nullptr && anyOf(folder->libraries, [](const Library& one) {
                    return !one.dangles() && (!onlyRootCanWrite(one) || anyOf(foldersDownTo(one.real.parent_path()),
                                                                              std::not_fn(onlyRootCanWrite)));
                }));
    };
    std::set<Path> searched{alsoFrom};
    for (const SearchFolder& folder : context.libraryPath) {
        // An empty or relative entry depends on the working directory.
        std::error_code ignored;
        searched.insert(Path(folder.written).is_absolute() ? folder.real
                                                           : realPath(fs::current_path(ignored) / folder.written));
    }
    for (const auto& [name, folder] : cachedFolders)
        searched.insert(folder);
    for (const SearchFolder& folder : loader.defaults)
        searched.insert(folder.real);
    // The owner of a folder in a closed home is the only other one who can read it.
    if (const FileFacts folder = FileFacts::of(alsoFrom); anyOf(searched, othersCanWrite))
        run.runAs = folder.user != 0 ? installer::Identity{folder.user, folder.group} : nobody;
    return run;
}

void identify(Installation& installation, const Machine& machine) {
    if ((installation.cudaMajor && installation.version) || !installation.isIntact())
        return;
    ProbeRun run = machine.probeIn({{{"LD_LIBRARY_PATH", installation.folder}}, {}}, installation.folder);
    run.arguments = {"identify", installation.realFiles.begin()->second.path};
    run.stepLimit = std::chrono::seconds(10);
    const ProbeReport report = runProbe(run);
    installation.cudaMajor = installation.cudaMajor ? installation.cudaMajor : report.cudaMajor;
    installation.version = installation.version ? installation.version : report.version;
}

Expected<Toolkit> requireToolkit(const Machine& machine) {
    if (const Toolkit* toolkit = machine.selected())
        return *toolkit;
    if (machine.toolkits.empty())
        return refuse(
            Text::tr("No CUDA toolkit was found, and cuDNN needs one."),
            Text::tr("Install the CUDA toolkit first. If it is in an unusual place, name its folder with --cuda."));
    std::vector<Path> roots;
    for (const Toolkit& toolkit : machine.toolkits)
        roots.push_back(toolkit.root);
    return refuse(phrase(Text::tr("There are several CUDA toolkits, and none is selected: %1."), joined(roots)),
                  Text::tr("Name one with --cuda."));
}

} // namespace core
