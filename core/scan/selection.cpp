// Which toolkits there are, which is selected, and the state of the links that select one.

#include "core/scan/scanner.h"
#include "core/scan/toolkits.h"
#include "core/system/files.h"
#include "installer/os/alternatives.h"
#include "installer/plan/alternatives_group.h"

#include <QRegularExpression>

#include <sys/stat.h>

namespace core {
namespace {

using installer::AlternativesGroup;

std::optional<Alternatives> readAlternatives(DiskReader& disk, const std::string& name) {
    const Path stateFile = installer::alternativesStateFile(name);
    const auto group = AlternativesGroup::parse(name, disk.text(stateFile));
    const auto addName = [&](Alternatives& state, const std::string& selector, const Path& link) {
        state.names.push_back({.link = disk.facts(realPathToBe(link.parent_path()) / link.filename()),
                               .selector = disk.facts(installer::alternativesFolder / selector)});
    };
    if (!group)
        return std::nullopt;
    Alternatives state{.group = *group, .stateFile = stateFile};
    addName(state, name, group->link);
    for (const installer::Follower& follower : group->followers)
        addName(state, follower.name, follower.link);
    for (const AlternativesGroup::Choice& choice : group->choices) {
        std::vector<Path> targets = choice.followerTargets;
        targets.push_back(choice.target);
        for (const Path& target : targets)
            if (!disk.read(target).empty())
                state.existingTargets.insert(target);
    }
    return state;
}

/// A new terminal's, and what only a login sets: CUDA_HOME and the PATH to nvcc are often in a login file.
Environment usualEnvironment(const Terminal& terminal) {
    Environment environment = terminal.environment;
    environment["PATH"] += ":" + valueIn(terminal.login.environment, "PATH");
    environment.insert(terminal.login.environment.begin(), terminal.login.environment.end());
    return environment;
}

/// Where /usr/local/cuda leads, or would once mended.
Path defaultRootOf(const Machine& machine) {
    if (machine.toolkitAt(machine.cudaLinkState.real) != nullptr)
        return machine.cudaLinkState.real;
    if (machine.cudaGroup && machine.cudaGroup->effective() != nullptr)
        return machine.disk.real(machine.cudaGroup->effective()->target);
    const Toolkit* newest = findIf(
        machine.toolkits, [](const Toolkit& toolkit) { return toolkit.root.parent_path() == cudaLink.parent_path(); });
    return machine.cudaLinkState.dangles() && newest != nullptr ? newest->root : Path();
}

Expected<Path> selectedRootOf(Scanner& scanner, const ToolkitSearch& search) {
    Machine& machine = scanner.machine;
    if (const std::optional<Path>& asked = scanner.options.cuda) {
        const auto named = scanner.mounts.answers(*asked) ? toolkitAt(*asked) : std::nullopt;
        if (!named)
            return tl::unexpected(notAToolkit(*asked));
        if (machine.toolkitAt(named->root) == nullptr)
            machine.toolkits.push_back(*named);
        return named->root;
    }
    // A broken /usr/local/cuda still shows which toolkit is meant, better than some nvcc on PATH does.
    const bool linkAwaitsRepair = machine.cudaLinkState.dangles() && !machine.defaultRoot.empty();
    if (!search.preferred.empty() && !linkAwaitsRepair)
        return search.preferred.front();
    if (machine.defaultRoot.empty() && machine.toolkits.size() == 1)
        return machine.toolkits.front().root;
    return machine.defaultRoot;
}

/// Environment Modules and Lmod both list what is loaded, such as gcc/13:CUDA/12.4.0. Such a module leads to its
/// toolkit through one of a few variables.
bool isFromModule(const Toolkit& toolkit, Scanner& scanner) {
    static const QRegularExpression cudaModule("cuda|nvhpc", QRegularExpression::CaseInsensitiveOption);
    const Environment& environment = scanner.machine.caller.environment;
    if (toolkit.kind != Toolkit::Kind::Nvidia || !toText(valueIn(environment, "LOADEDMODULES")).contains(cudaModule))
        return false;
    for (const char* variable : {"CUDA_HOME", "CUDA_PATH", "CUDA_ROOT", "EBROOTCUDA", "PATH"})
        for (const std::string& entry : split(valueIn(environment, variable), ":"))
            if (const Path real = scanner.realFolder(entry); real == toolkit.root || real == toolkit.root / "bin")
                return true;
    return false;
}

void findClosedFolders(Scanner& scanner, std::vector<Path> suspects) {
    Machine& machine = scanner.machine;
    if (const Toolkit* toolkit = machine.selected())
        append(suspects, std::array{toolkit->libraries, toolkit->headers, toolkit->root / "targets"});
    std::set<Path> seen;
    for (const Path& folder : suspects) {
        scanner.disk.read(folder);
        for (const FileFacts& level : machine.disk.foldersDownTo(folder)) {
            // A folder on the way need only be entered, not listed.
            const bool blocks = level.path == folder || (level.mode & S_IXOTH) == 0;
            if (!level.usableByCaller && blocks && seen.insert(level.path).second)
                machine.closedFolders.push_back(level);
        }
    }
}

} // namespace

Expected<> scanToolkits(Scanner& scanner) {
    Machine& machine = scanner.machine;
    const ToolkitSearch search = findToolkits(machine.caller, usualEnvironment(machine.terminal), scanner.mounts);
    machine.toolkits = search.toolkits;
    machine.cudaLinkState = scanner.mounts.answers(cudaLink) ? scanner.disk.facts(cudaLink) : FileFacts{cudaLink};
    machine.cudaGroup = readAlternatives(scanner.disk, "cuda");
    machine.cudnnGroup = readAlternatives(scanner.disk, "libcudnn");
    machine.defaultRoot = defaultRootOf(machine);
    machine.selectedRoot = TRY(selectedRootOf(scanner, search));
    for (Toolkit& toolkit : machine.toolkits) {
        readToolkit(scanner.disk, toolkit);
        toolkit.isFromModule = isFromModule(toolkit, scanner);
    }
    scanner.realFolder(valueIn(machine.terminal.environment, "CUDA_HOME"));
    findClosedFolders(scanner, search.closed);
    return {};
}

} // namespace core
