#include "core/model/machine.h"

#include <QRegularExpression>

namespace core {
namespace {

/// The copy that the user put on their path with this tool; of several, the latest.
const Installation* chosenCopy(const Machine& machine) {
    const std::vector<Block::Setting>& settings = machine.block.settings;
    for (auto setting = settings.rbegin(); setting != settings.rend(); ++setting) {
        const Installation* copy = machine.installationIn(setting->value);
        if (copy == nullptr || !setting->appliesHere || !machine.block.adds(setting->value))
            continue;
        const bool standsAlone = !isPrivateCopy(copy->folder) && !machine.isInOthersToolkit(*copy);
        if (standsAlone && (machine.fitsSelectedToolkit(*copy) || machine.standsApart(*copy)))
            return copy;
    }
    return nullptr;
}

/// The copies that belong to no other toolkit. The nearer the front of the search, the more likely one is meant.
std::vector<const Installation*> looseCopies(const Machine& machine) {
    const bool hasToolkit = machine.selected() != nullptr;
    std::vector<const Installation*> copies;
    const auto consider = [&](const Path& folder) {
        const Installation* copy = machine.installationIn(folder);
        if (copy == nullptr || isPrivateCopy(copy->folder))
            return;
        const bool isAnotherToolkits =
            hasToolkit && machine.isToolkitFolder(copy->folder) && !machine.isSystemFolder(copy->folder);
        if (!isAnotherToolkits)
            copies.push_back(copy);
    };
    for (const auto* search : {&machine.loader.defaults, &machine.judged.libraryPath, &machine.loader.configured})
        for (const SearchFolder& folder : *search)
            consider(folder.real);

    // After a CUDA upgrade the old toolkit's copy is the one to bring along, not some copy that nothing searches.
    const bool anotherToolkitHasOne = std::ranges::any_of(
        machine.installations, [&](const Installation& copy) { return machine.isToolkitFolder(copy.folder); });
    if (!hasToolkit || !anotherToolkitHasOne)
        for (const Installation& copy : machine.installations)
            consider(copy.folder);
    return copies;
}

} // namespace

QString Machine::driversOrigin() const {
    if (platform.jetPack)
        return platform.jetPack->title();
    return driver.onWsl ? "WSL2" : "";
}

Environment Machine::usualVariables() const {
    Environment variables = caller.environment;
    variables["PATH"].append(":").append(valueIn(terminal.environment, "PATH"));
    variables.insert(terminal.environment.begin(), terminal.environment.end());
    return variables;
}

const Program* Machine::focus() const {
    return findIf(programs, [](const Program& program) { return program.isInFocus(); });
}

Path Machine::subjectWithoutEnvironment() const {
    if (unsyncedProject)
        return unsyncedProject->folder();
    return notebook && focus() == nullptr && unreadFocus.empty() ? notebook->file : Path();
}

const Program* Machine::programAt(const Path& location) const {
    return findIf(programs, [&](const Program& program) { return program.location() == location; });
}

const Toolkit* Machine::toolkitAt(const Path& root) const {
    return findIf(toolkits, [&](const Toolkit& toolkit) { return toolkit.root == root; });
}

const Toolkit* Machine::toolkitOfMajor(int major) const {
    if (const Toolkit* chosen = selected(); chosen != nullptr && chosen->major() == major)
        return chosen;
    return findIf(toolkits,
                  [&](const Toolkit& one) { return one.major() == major && one.kind != Toolkit::Kind::Conda; });
}

const Toolkit* Machine::toolkitHolding(const Path& libraries) const {
    return findIf(toolkits, [&](const Toolkit& toolkit) { return toolkit.libraries == libraries; });
}

bool Machine::isInOthersToolkit(const Installation& copy) const {
    const Toolkit* toolkit = toolkitHolding(copy.folder);
    return toolkit != nullptr && !toolkit->isOurs;
}

const PathLine* Machine::pathLineAt(const Path& file, int number) const {
    return findIf(pathLines, [&](const PathLine& line) { return line.file == file && line.number == number; });
}

const LibraryFolder* Machine::folderAt(const Path& real) const {
    const auto found = folders.find(real);
    return found == folders.end() ? nullptr : &found->second;
}

bool Machine::offers(const Path& folder, const std::string& name) const {
    return disk.isFile(folder / name) && !disk.elf(folder / name).isForeign;
}

const Installation* Machine::installationIn(const Path& folder, std::optional<int> major) const {
    const auto isWanted = [&](const Installation& copy) {
        return copy.folder == folder && (major ? copy.major == major : copy.forBuilding);
    };
    if (const Installation* copy = findIf(installations, isWanted))
        return copy;

    // A folder of links stands for the copy that they lead to.
    const LibraryFolder* links = folderAt(folder);
    if (links == nullptr)
        return nullptr;
    for (const Library& link : links->libraries) {
        const bool leadsElsewhere = !link.dangles() && link.real.parent_path() != folder;
        if (link.name.isMain() && leadsElsewhere && (!major || link.name.major() == major))
            return installationIn(link.real.parent_path(), link.identity().major());
    }
    return nullptr;
}

const Installation* Machine::main() const {
    if (!namedPrefix.empty())
        return installationIn(namedPrefix / "lib");
    if (const Installation* active = activePrefix.empty() ? nullptr : installationIn(activePrefix / "lib"))
        return active;
    if (const Installation* chosen = chosenCopy(*this))
        return chosen;
    if (const Toolkit* toolkit = selected())
        if (const Installation* own = installationIn(toolkit->libraries))
            return own;
    const std::vector<const Installation*> loose = looseCopies(*this);
    for (const Installation* copy : loose)
        if (fitsSelectedToolkit(*copy))
            return copy;
    return loose.empty() ? nullptr : loose.front();
}

bool Machine::fitsSelectedToolkit(const Installation& copy) const {
    const Toolkit* toolkit = selected();
    const bool bothAreKnown = toolkit != nullptr && toolkit->major() && copy.cudaMajor;
    return !bothAreKnown || copy.cudaMajor == toolkit->major();
}

bool Machine::standsApart(const Installation& copy) const {
    const Path root = copy.folder.parent_path();
    if (root == namedPrefix || root == activePrefix)
        return true;
    return !toolkitIsNamed && copy.cudaMajor && root == caller.personalPrefix(*copy.cudaMajor) &&
           offers(copy.folder, "libcublasLt.so." + std::to_string(*copy.cudaMajor));
}

const Toolkit* Machine::toolkitFor(const Installation& copy) const {
    const bool isMachinesOwn = &copy == main() && !standsApart(copy);
    return isMachinesOwn || !copy.cudaMajor ? selected() : toolkitOfMajor(*copy.cudaMajor);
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
    if (leadsTo(loader.configured, real))
        return true;
    const Toolkit* toolkit = defaultToolkit();
    if (toolkit == nullptr || toolkit->libraries != real)
        return false;
    return std::ranges::any_of(loader.configured, [&](const SearchFolder& folder) {
        const bool awaitsLink = isWithin(folder.written, cudaLink) && folder.real.empty();
        const Path inside = Path(folder.written).lexically_relative(cudaLink);
        return awaitsLink && (inside == "lib64" || toolkit->root / inside == real);
    });
}

bool Machine::isInPrefix(const Installation& copy) const {
    return contains(std::array{namedPrefix, activePrefix}, copy.folder.parent_path()) ||
           std::ranges::any_of(prefixCopies, [&](const Installation& one) { return one.folder == copy.folder; });
}

bool Machine::isPersonal(const Installation& installation) const {
    const bool ownsFolder = caller.user != 0 && disk.facts(installation.folder).user == caller.user;
    return ownsFolder || caller.isInHome(installation.folder) || isWithin(installation.folder, caller.dataFolder());
}

Expected<Toolkit> requireToolkit(const Machine& machine) {
    if (const Toolkit* toolkit = machine.selected())
        return *toolkit;
    if (machine.toolkits.empty())
        return refuse(
            Text::tr("No CUDA toolkit was found."),
            adviseWorkflow({WorkflowName::Install},
                           Text::tr("An install can do without one, and brings the libraries that cuDNN needs.")));
    std::vector<Path> roots;
    for (const Toolkit& toolkit : machine.toolkits)
        roots.push_back(toolkit.root);
    return refuse(phrase(Text::tr("There are several CUDA toolkits, and none is selected: %1."), joined(roots)),
                  {Text::tr("Choose one of them."), {action::ChooseToolkit{}}});
}

Expected<Toolkit> requireCuda(const Machine& machine) {
    if (const Installation* main = machine.main(); machine.toolkits.empty() && main != nullptr && main->cudaMajor)
        return Toolkit::absent(*main->cudaMajor);
    return requireToolkit(machine);
}

} // namespace core
