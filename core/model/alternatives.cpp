#include "core/model/alternatives.h"

#include "core/base/ranges.h"

namespace core {

using installer::AlternativesGroup;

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
    return std::ranges::any_of(names, [&](const Name& name) { return name.link.path == link; });
}

} // namespace core
