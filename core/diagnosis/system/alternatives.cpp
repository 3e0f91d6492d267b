// Do /usr/local/cuda and the two alternatives groups lead somewhere, and agree with themselves?

#include "core/diagnosis/rule.h"

namespace core {

namespace kinds {
const FaultKind alternativesBroken{
    .code = "alternatives-broken",
    .stage = Stage::Cudnn,
    .meaning = QT_TRANSLATE_NOOP("Text", "/usr/local/cuda or an alternatives link leads nowhere."),
    .effect = QT_TRANSLATE_NOOP(
        "Text", "Builds stop at \"cannot find -lcudnn\", or programs at \"cannot open shared object file\".")};
} // namespace kinds

namespace {

using installer::AlternativesGroup;
using installer::SetAlternative;

/// The lowest priority, so that a toolkit that we register never wins the automatic choice by itself.
const SetAlternative::Registration newToolkit{.link = "/usr/local/cuda", .priority = 1};

/// The managed names that do not lead where the choice says.
std::vector<FileFacts> strayLinks(const Alternatives& state, const AlternativesGroup::Choice& choice) {
    std::vector<FileFacts> stray;
    for (size_t index = 0; index < state.names.size(); ++index) {
        const auto& [link, selector] = state.names[index];
        const Path& target = index == 0 ? choice.target : choice.followerTargets[index - 1];
        const bool selectsTarget = selector.target == target;
        // A follower whose own target is gone is that file's fault, not the group's.
        const bool isStray = state.existingTargets.contains(target) ? !selectsTarget || link.real != selector.real
                                                                    : !selectsTarget && link.dangles();
        if (isStray)
            stray.push_back(link);
    }
    return stray;
}

SetAlternative cureOf(const Alternatives& state, const AlternativesGroup::Choice& choice, const Machine& machine) {
    // A toolkit that someone linked by hand is their choice; the group is told of it.
    const Path& linked = state.names.front().link.real;
    if (state.group.name == "cuda" && machine.toolkitAt(linked) != nullptr) {
        for (const AlternativesGroup::Choice& known : state.group.choices)
            if (machine.disk.real(known.target) == linked)
                return {.group = "cuda", .target = known.target};
        return {.group = "cuda", .target = linked, .registration = newToolkit};
    }
    const bool staysAutomatic = state.group.automatic && &choice == state.best();
    return {.group = state.group.name, .target = staysAutomatic ? Path() : choice.target};
}

Findings checkGroup(const Machine& machine, const Alternatives& state, bool isInUse) {
    const std::string& group = state.group.name;
    const bool isCudaGroup = group == "cuda";
    const FileFacts& master = state.names.front().link;
    const AlternativesGroup::Choice* choice = state.effective();
    if (choice == nullptr && master.dangles())
        return {{.kind = &kinds::alternativesBroken,
                 .severity = Severity::Warning,
                 .summary = phrase(Text::tr("Everything that the system could use as its default %1 has been removed."),
                                   group),
                 .paths = {master.path},
                 .advice = adviseCommand(phrase("sudo update-alternatives --remove-all %1", group))}};
    const bool isRealToolkitFolder = isCudaGroup && !master.isLink() && machine.toolkitAt(master.real) != nullptr;
    if (choice == nullptr || isRealToolkitFolder)
        return {};
    const std::vector<FileFacts> stray = strayLinks(state, *choice);
    if (stray.empty())
        return {};

    Finding finding{.kind = &kinds::alternativesBroken, .severity = Severity::Warning};
    for (const FileFacts& link : stray) {
        finding.paths.push_back(link.path);
        // A /usr/local/cuda that leads to some toolkit still works.
        if (isInUse && (link.real.empty() || !isCudaGroup))
            finding.severity = Severity::Error;
        const bool isFileInTheWay = !link.isLink() && !link.real.empty() && !isCudaGroup;
        if (isFileInTheWay)
            finding.remedies.emplace_back(installer::Retire{link.path});
    }
    const QString pattern = stray.front().real.empty()
                                ? Text::tr("%2 leads nowhere: the system's choice of a default %1 is broken.")
                                : Text::tr("%2 does not lead to the system's default %1.");
    finding.summary = phrase(pattern, group, stray.front().path);
    const SetAlternative cure = cureOf(state, *choice, machine);
    finding.advice = phrase(Text::tr("Make %1 the default."), cure.target.empty() ? choice->target : cure.target);
    finding.remedies.emplace_back(cure);
    return {finding};
}

/// For a link that no group can mend: it was made by hand, or all the group's toolkits are gone.
Finding danglingCudaLink(const Machine& machine, bool isInUse) {
    Finding finding{.kind = &kinds::alternativesBroken,
                    .severity = Severity::Warning,
                    .summary =
                        phrase(Text::tr("%1 leads to %2, which is gone."), cudaLink, machine.cudaLinkState.target),
                    .paths = {cudaLink},
                    .advice = Text::tr("Install a CUDA toolkit, or delete the link.")};
    if (machine.defaultRoot.empty())
        return finding;
    if (isInUse)
        finding.severity = Severity::Error;
    finding.advice = phrase(Text::tr("Point it at %1."), machine.defaultRoot);
    if (machine.cudaGroup)
        finding.remedies.emplace_back(SetAlternative{"cuda", machine.defaultRoot, newToolkit});
    else
        finding.remedies.emplace_back(installer::PutLink{cudaLink, machine.defaultRoot});
    return finding;
}

Findings checkAlternatives(const Machine& machine, const Causes&) {
    Findings findings;
    const bool linkIsInUse = machine.selectedRoot == machine.defaultRoot;
    if (machine.cudaGroup && machine.cudaGroup->best() != nullptr)
        findings = checkGroup(machine, *machine.cudaGroup, linkIsInUse);
    else if (machine.cudaLinkState.dangles())
        findings.push_back(danglingCudaLink(machine, linkIsInUse));
    if (machine.cudnnGroup) {
        const Installation* main = machine.main();
        append(findings,
               checkGroup(machine, *machine.cudnnGroup, main != nullptr && machine.isSystemFolder(main->folder)));
    }
    return findings;
}

} // namespace

const Rule rules::alternatives{checkAlternatives};
const Family alternativesFamily{{&kinds::alternativesBroken}, {&rules::alternatives}};

} // namespace core
