#include "core/planning/preconditions.h"

#include "installer/plan/names.h"

namespace core {
namespace {

using namespace installer;
using Extent = Precondition::Extent;

/// How much of each path matters to a part.
class Reliance {
public:
    Reliance(const Transaction& transaction, const Machine& machine) : m_machine(machine) {
        for (const Step& step : transaction.steps)
            addStep(step);
    }

    const std::map<Path, Extent>& paths() const { return m_paths; }

private:
    void add(const Path& written, Extent extent) {
        if (!written.is_absolute())
            return;
        const Path path = m_machine.disk.realToBe(written.parent_path()) / written.filename();
        for (Path folder = path.parent_path(); folder.has_relative_path(); folder = folder.parent_path())
            m_paths.try_emplace(folder, Extent::Shape);
        m_paths[path] = std::max(m_paths[path], extent);
    }

    /// Removing a toolkit often leaves the folders that cuDNN was in.
    void addToolkitAround(const Path& path) {
        for (const Toolkit& toolkit : m_machine.toolkits)
            if (isWithin(path, toolkit.root))
                for (const char* mark : toolkitMarks)
                    add(toolkit.root / mark, Extent::Shape);
    }

    void addTarget(const Path& target) {
        add(target, Extent::Shape);
        addToolkitAround(m_machine.disk.real(target));
    }

    void addGroup(const SetAlternative& set) {
        addTarget(set.target);
        if (set.registration)
            add(set.registration->link, Extent::Whole);
        const std::optional<Alternatives>& state = set.group == "cuda" ? m_machine.cudaGroup : m_machine.cudnnGroup;
        if (!state)
            return;
        add(state->stateFile, Extent::Whole);
        for (const Alternatives::Name& name : state->names) {
            add(name.link.path, Extent::Whole);
            add(name.selector.path, Extent::Whole);
        }
    }

    void addStep(const Step& step) {
        if (std::holds_alternative<RefreshCache>(step))
            return;
        const Path path = pathOf(step);
        // A manager's path is only our own folder, which its download makes.
        add(path, std::holds_alternative<RunManager>(step) ? Extent::Shape : Extent::Whole);
        addToolkitAround(path);
        if (const auto* link = std::get_if<PutLink>(&step))
            addTarget((path.parent_path() / link->target).lexically_normal());
        if (const auto* entry = std::get_if<SetLoaderEntry>(&step))
            for (const Path& folder : entry->folders)
                addTarget(folder);
        if (const auto* set = std::get_if<SetAlternative>(&step))
            addGroup(*set);
        if (const auto* run = std::get_if<RunManager>(&step))
            for (const Path& record : run->records)
                add(record, Extent::Whole);
    }

    const Machine& m_machine;
    std::map<Path, Extent> m_paths;
};

Precondition preconditionOf(const Path& path, Extent extent, const Disk& disk) {
    const DiskEntry& entry = disk.entryAt(path);
    Precondition seen{.path = path, .extent = entry.hidden ? Extent::Hidden : extent, .node = entry.node};
    // Hashing a library again would take seconds.
    if (!entry.text || extent != Extent::Whole)
        seen.node.sha256.clear();
    return seen;
}

/// A cuDNN file that came or went beside the planned ones would have made another plan.
std::vector<Listing> listingsOf(const Transaction& transaction, const Disk& disk) {
    std::set<Path> folders;
    for (const Step& step : transaction.steps)
        if (isCudnnFileName(pathOf(step).filename().native()))
            folders.insert(pathOf(step).parent_path());
    std::vector<Listing> listings;
    for (const Path& folder : folders) {
        if (const DiskEntry& entry = disk.entryAt(folder); entry.hidden || (entry.node.exists() && !entry.readable))
            continue;
        Listing& listing = listings.emplace_back(Listing{folder, disk.namesIn(folder)});
        std::erase_if(listing.names, [](const std::string& name) { return !isCudnnFileName(name); });
    }
    return listings;
}

bool changes(const Transaction& transaction, const Path& path) {
    return std::ranges::any_of(transaction.steps, [&](const Step& step) { return isWithin(pathOf(step), path); });
}

} // namespace

std::vector<Path> pathsReliedOn(const Plan& plan, const Machine& machine) {
    std::vector<Path> paths;
    for (const Transaction* transaction : {&plan.system, &plan.user}) {
        const Reliance reliance(*transaction, machine);
        for (const auto& [path, extent] : reliance.paths())
            paths.push_back(path);
    }
    return paths;
}

void addPreconditions(Plan& plan, const Machine& machine) {
    for (Transaction* transaction : {&plan.system, &plan.user}) {
        const Reliance reliance(*transaction, machine);
        for (const auto& [path, extent] : reliance.paths()) {
            // By the time of the user's part, the system's has been applied.
            const bool hasChangedByThen =
                transaction == &plan.user && extent == Extent::Shape && changes(plan.system, path);
            if (!hasChangedByThen)
                transaction->seen.push_back(preconditionOf(path, extent, machine.disk));
        }
        transaction->listed = listingsOf(*transaction, machine.disk);
    }
    std::erase_if(plan.user.listed, [&](const Listing& listing) { return changes(plan.system, listing.folder); });
}

} // namespace core
