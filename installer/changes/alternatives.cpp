// The choice of an alternatives group, made by the distribution's own tool.

#include "installer/os/alternatives.h"
#include "installer/changes/changes.h"
#include "installer/os/process.h"
#include "installer/plan/alternatives_group.h"

#include <algorithm>

namespace installer {
namespace {

Result<std::string> readState(const Path& file, const Trust& trust) {
    if (!TRY(inspect(file, trust)).exists())
        return std::string();
    return TRY(Folder::open(file.parent_path(), trust)).read(file.filename());
}

/// Every link that the tool may touch for this request.
std::set<Path> linksOf(const SetAlternative& request, const std::string& state) {
    std::set<Path> links{alternativesFolder / request.group};
    const auto add = [&](const Path& master, const std::vector<Follower>& followers) {
        const auto addReal = [&](const Path& link) {
            std::error_code ignored;
            links.insert(fs::weakly_canonical(link.parent_path(), ignored) / link.filename());
        };
        addReal(master);
        for (const Follower& follower : followers) {
            links.insert(alternativesFolder / follower.name);
            addReal(follower.link);
        }
    };
    if (const auto group = AlternativesGroup::parse(request.group, state))
        add(group->link, group->followers);
    if (request.registration)
        add(request.registration->link, request.registration->followers);
    return links;
}

Result<std::string> runAlternatives(std::vector<std::string> arguments) {
    return runSystemTool(findSystemTool("update-alternatives") ? "update-alternatives" : "alternatives",
                         std::move(arguments));
}

/// Fedora's tool will not touch a group whose link in /etc/alternatives is missing, not even to set it.
Result<> supplyMissingSelector(const AlternativeChange& change, const Trust& trust) {
    const SetAlternative& request = change.request;
    const auto group = AlternativesGroup::parse(request.group, change.stateBefore);
    if (!group || group->choices.empty() || TRY(inspect(alternativesFolder / request.group, trust)).exists())
        return {};
    const Path& target = request.target.empty() ? group->choices.front().target : request.target;
    return TRY(Folder::open(alternativesFolder, trust))
        .replaceWithLink(request.group, {.kind = Node::Kind::Link, .target = target});
}

/// Debian's tool forgets a choice whose target has vanished. Fedora's keeps it, and selects it if it ranks highest.
Result<> chooseAutomatically(const AlternativeChange& change, const Trust& trust) {
    const std::string& name = change.request.group;
    TRY(runAlternatives({"--auto", name}));
    const std::string state = TRY(readState(change.stateFile, trust));
    const AlternativesGroup group = AlternativesGroup::parse(name, state).value_or(AlternativesGroup());
    for (const AlternativesGroup::Choice& choice : group.choices)
        if (std::error_code ignored; !fs::exists(choice.target, ignored))
            TRY(runAlternatives({"--remove", name, choice.target}));
    return {};
}

/// The tool exits 0 even when, for example, a real file stands where its link belongs.
Result<> requireEffect(const AlternativeChange& change) {
    const auto group = AlternativesGroup::parse(change.request.group, change.stateAfter);
    const Path chosen =
        change.request.target.empty() ? alternativesFolder / change.request.group : change.request.target;
    std::error_code ignored;
    if (!group || !fs::equivalent(group->link, chosen, ignored))
        return fail(ErrorCode::ToolFailed, "update-alternatives", "the link does not lead to " + chosen.string());
    return {};
}

bool isSameLink(const Node& a, const Node& b) {
    return a.kind == b.kind && a.target == b.target;
}

/// Whether every difference between the two is one that the tool makes for this request.
bool choicesFitRequest(const AlternativesGroup& before, const AlternativesGroup& now, const SetAlternative& request) {
    const auto isIn = [](const AlternativesGroup& group, const AlternativesGroup::Choice& wanted) {
        return std::ranges::any_of(group.choices, [&](const AlternativesGroup::Choice& choice) {
            return choice.target == wanted.target && choice.priority == wanted.priority;
        });
    };
    for (const AlternativesGroup::Choice& choice : now.choices)
        if (!isIn(before, choice) && !(request.registration && choice.target == request.target))
            return false;
    // The tool drops a choice whose target has vanished.
    return std::ranges::all_of(before.choices, [&](const AlternativesGroup::Choice& choice) {
        std::error_code ignored;
        return isIn(now, choice) || choice.target == request.target || !fs::exists(choice.target, ignored);
    });
}

/// Where the tool itself was interrupted, no later state is on record, and the request is all there is to go by.
Result<bool> mayComeFromRequest(const AlternativeChange& change, const std::string& state, const Trust& trust) {
    const SetAlternative& request = change.request;
    const auto before = AlternativesGroup::parse(request.group, change.stateBefore).value_or(AlternativesGroup());
    const auto now = AlternativesGroup::parse(request.group, state).value_or(AlternativesGroup());
    if (!choicesFitRequest(before, now, request))
        return false;
    if (now.automatic != before.automatic && now.automatic != request.target.empty())
        return false;
    const Path selector = alternativesFolder / request.group;
    const Node chosen = TRY(inspect(selector, trust));
    const bool isAsBefore = std::ranges::any_of(change.links, [&](const EntryChange& link) {
        return link.path == selector && isSameLink(chosen, link.before);
    });
    return isAsBefore || !chosen.exists() || chosen.target == request.target || now.automatic;
}

/// A group is one thing: if anyone has registered or chosen something since, none of it is ours to put back.
Result<bool> isOursToRevert(const AlternativeChange& change, const Trust& trust) {
    const std::string state = TRY(readState(change.stateFile, trust));
    if (!change.done)
        return mayComeFromRequest(change, state, trust);
    if (state != change.stateAfter && state != change.stateBefore)
        return false;
    for (const EntryChange& link : change.links) {
        const Node now = TRY(inspect(link.path, trust));
        if (!isSameLink(now, link.after) && !isSameLink(now, link.before))
            return false;
    }
    return true;
}

/// The tool's links lie in its folder, or lead into it.
bool wasMadeByHand(const Path& link, const Node& now) {
    const bool isTheTools = link.parent_path() == alternativesFolder || now.target.parent_path() == alternativesFolder;
    return now.exists() && (now.kind != Node::Kind::Link || !isTheTools);
}

} // namespace

Result<AlternativeChange> surveyAlternative(const SetAlternative& request, const Transaction& transaction,
                                            const Trust& trust) {
    AlternativeChange change{request, alternativesStateFile(request.group)};
    change.stateBefore = TRY(readState(change.stateFile, trust));
    for (const Path& link : linksOf(request, change.stateBefore)) {
        // A file that stands in a link's way is retired before the tool runs.
        const bool retired = std::any_of(transaction.steps.begin(), transaction.steps.end(), [&](const Step& step) {
            return std::holds_alternative<Retire>(step) && pathOf(step) == link;
        });
        if (const Node now = retired ? Node{} : TRY(inspect(link, trust));
            now.kind == Node::Kind::Link || !now.exists())
            change.links.push_back({link, now, {}});
    }
    return change;
}

Result<> apply(AlternativeChange& change, const ApplyContext& context) {
    const Trust& trust = context.trust;
    const SetAlternative& request = change.request;
    TRY(supplyMissingSelector(change, trust));
    if (const auto& registration = request.registration) {
        std::vector<std::string> arguments{"--install", registration->link, request.group, request.target,
                                           std::to_string(registration->priority)};
        // Fedora's tool now prefers --follower, but both accept this spelling.
        for (const Follower& follower : registration->followers)
            arguments.insert(arguments.end(), {"--slave", follower.link, follower.name, follower.target});
        TRY(runAlternatives(arguments));
    }
    if (request.target.empty())
        TRY(chooseAutomatically(change, trust));
    else
        TRY(runAlternatives({"--set", request.group, request.target}));
    change.stateAfter = TRY(readState(change.stateFile, trust));
    for (EntryChange& link : change.links) {
        link.after = TRY(inspect(link.path, trust));
        if (const std::optional<Folder> folder = TRY(Folder::find(link.path.parent_path(), trust)))
            TRY(folder->sync());
    }
    change.done = true;
    TRY(requireEffect(change));
    return context.saveRecord(); // So that recovery can tell our state from a later one.
}

Result<> check(const AlternativeChange& change, const ChangeContext& context) {
    const Trust& trust = context.trust;
    if (TRY(readState(change.stateFile, trust)) != change.stateAfter)
        return fail(ErrorCode::Conflict, change.stateFile);
    for (const EntryChange& link : change.links)
        if (!isSameLink(TRY(inspect(link.path, trust)), link.after))
            return fail(ErrorCode::Conflict, link.path);
    return {};
}

// The tool will not add a target that has vanished, so only writing its state back is exact.
Result<> revert(const AlternativeChange& change, const ChangeContext& context) {
    const Trust& trust = context.trust;
    if (!TRY(isOursToRevert(change, trust)))
        return {};
    for (const EntryChange& link : change.links) {
        const Node now = TRY(inspect(link.path, trust));
        if (isSameLink(now, link.before) || wasMadeByHand(link.path, now))
            continue;
        const Folder folder = TRY(Folder::open(link.path.parent_path(), trust));
        const Path name = link.path.filename();
        TRY(link.before.exists() ? folder.replaceWithLink(name, link.before) : folder.remove(name));
        TRY(folder.sync());
    }
    if (TRY(readState(change.stateFile, trust)) == change.stateBefore)
        return {};
    const Folder folder = TRY(Folder::open(change.stateFile.parent_path(), trust));
    const Path name = change.stateFile.filename();
    if (!change.stateBefore.empty())
        return folder.replaceWithText(name, change.stateBefore, {.kind = Node::Kind::File, .mode = 0644});
    TRY(folder.remove(name));
    return folder.sync();
}

} // namespace installer
