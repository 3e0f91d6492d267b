// Do /usr/local/cuda and the two alternatives groups lead somewhere, and agree with themselves?

#include "core/diagnosis/rules.h"
#include "core/system/files.h"

namespace core {
namespace {

using installer::AlternativesGroup;
using installer::SetAlternative;

/// The managed names that do not lead where the choice says.
std::vector<const Alternatives::Name*> strayNames(const Alternatives& state, const AlternativesGroup::Choice& choice) {
    std::vector<const Alternatives::Name*> stray;
    for (size_t index = 0; index < state.names.size(); ++index) {
        const Alternatives::Name& name = state.names[index];
        const Path& target = index == 0 ? choice.target : choice.followerTargets[index - 1];
        const bool leadsRight = name.selector.target == target && name.link.real == name.selector.real;
        // A follower whose own target is gone is that file's fault, not the group's.
        if (state.existingTargets.contains(target) ? !leadsRight
                                                   : name.link.dangles() && name.selector.target != target)
            stray.push_back(&name);
    }
    return stray;
}

void checkGroup(Diagnosis& diagnosis, const Alternatives& state, bool inUse) {
    const std::string& group = state.group.name;
    const FileFacts& master = state.names.front().link;
    const auto* choice = state.current() != nullptr ? state.current() : state.best();
    if (choice == nullptr) {
        if (master.dangles() && group != "cuda")
            diagnosis.add({Code::AlternativesBroken,
                           Severity::Warning,
                           phrase(Text::tr("Every choice of the alternatives group %1 has been removed."), group),
                           {master.path},
                           phrase(Text::tr("Run: sudo update-alternatives --remove-all %1"), group)});
        return;
    }
    const auto stray = strayNames(state, *choice);
    if (stray.empty())
        return;
    Finding finding{Code::AlternativesBroken, Severity::Warning};
    SetAlternative cure{group, state.group.automatic && choice == state.best() ? Path() : choice->target};
    // A toolkit that someone linked by hand is their choice; the group is told of it.
    if (group == "cuda" && diagnosis.machine.toolkitAt(master.real) != nullptr) {
        if (!master.isLink())
            return;
        const auto* known =
            findIf(state.group.choices, [&](const auto& one) { return realPath(one.target) == master.real; });
        cure.target = known != nullptr ? known->target : master.real;
        if (known == nullptr)
            cure.registration = SetAlternative::Registration{cudaLink, 1, {}};
    }
    for (const Alternatives::Name* name : stray) {
        finding.paths.push_back(name->link.path);
        if (inUse && (name->link.real.empty() || group != "cuda"))
            finding.severity = Severity::Error;
        if (!name->link.isLink() && !name->link.real.empty() && group != "cuda")
            finding.remedies.emplace_back(installer::Retire{name->link.path});
    }
    finding.summary =
        phrase(stray.front()->link.real.empty() ? Text::tr("%2 leads nowhere: the alternatives group %1 is broken.")
                                                : Text::tr("%2 does not lead where the alternatives group %1 says."),
               group, stray.front()->link.path);
    finding.action =
        phrase(Text::tr("Select %1 through update-alternatives."), cure.target.empty() ? choice->target : cure.target);
    finding.remedies.emplace_back(cure);
    diagnosis.add(finding);
}

} // namespace

void checkAlternatives(Diagnosis& diagnosis) {
    const Machine& machine = diagnosis.machine;
    const bool linkMatters = machine.selectedRoot == machine.defaultRoot;
    if (machine.cudaGroup && machine.cudaGroup->best() != nullptr) {
        checkGroup(diagnosis, *machine.cudaGroup, linkMatters);
    } else if (machine.cudaLinkState.dangles()) {
        Finding finding{Code::AlternativesBroken,
                        linkMatters && !machine.defaultRoot.empty() ? Severity::Error : Severity::Warning,
                        phrase(Text::tr("%1 leads to %2, which is gone."), cudaLink, machine.cudaLinkState.target),
                        {cudaLink},
                        Text::tr("Install a CUDA toolkit, or delete the link.")};
        if (!machine.defaultRoot.empty()) {
            finding.action = phrase(Text::tr("Point it at %1."), machine.defaultRoot);
            if (machine.cudaGroup)
                finding.remedies.emplace_back(
                    SetAlternative{"cuda", machine.defaultRoot, SetAlternative::Registration{cudaLink, 1, {}}});
            else
                finding.remedies.emplace_back(installer::PutLink{cudaLink, machine.defaultRoot});
        }
        diagnosis.add(finding);
    }
    if (machine.cudnnGroup)
        checkGroup(diagnosis, *machine.cudnnGroup,
                   diagnosis.main != nullptr && machine.isSystemFolder(diagnosis.main->folder));
}

} // namespace core
