#include "core/inventory/alternatives.h"

namespace core {

using installer::AlternativesGroup;

std::optional<Alternatives> Alternatives::read(const std::string& name) {
    const auto group = AlternativesGroup::parse(name, textOf(AlternativesGroup::stateFileOf(name)));
    if (!group)
        return std::nullopt;
    Alternatives state{*group};
    const auto addName = [&](const std::string& selector, const Path& link) {
        state.names.push_back({FileFacts::of(realPathToBe(link.parent_path()) / link.filename()),
                               FileFacts::of(installer::alternativesFolder / selector)});
    };
    addName(name, group->link);
    for (const installer::Follower& follower : group->followers)
        addName(follower.name, follower.link);
    for (const AlternativesGroup::Choice& choice : group->choices) {
        std::vector<Path> targets = choice.followerTargets;
        targets.push_back(choice.target);
        for (const Path& target : targets)
            if (!realPath(target).empty())
                state.existingTargets.insert(target);
    }
    return state;
}

const AlternativesGroup::Choice* Alternatives::current() const {
    return findIf(group.choices, [this](const AlternativesGroup::Choice& choice) {
        return choice.target == names.front().selector.target && existingTargets.contains(choice.target);
    });
}

const AlternativesGroup::Choice* Alternatives::best() const {
    const AlternativesGroup::Choice* best = nullptr;
    for (const AlternativesGroup::Choice& choice : group.choices)
        if (existingTargets.contains(choice.target) && (best == nullptr || choice.priority > best->priority))
            best = &choice;
    return best;
}

bool Alternatives::manages(const Path& link) const {
    return anyOf(names, [&](const Name& name) { return name.link.path == link; });
}

} // namespace core
