// What could not be read, and so was not judged? It is a warning if it could hide an error of what is in focus.

#include "core/diagnosis/rule.h"

namespace core {

const FaultKind kinds::unjudged{
    .code = "unjudged",
    .stage = Stage::Programs,
    .meaning = QT_TRANSLATE_NOOP("Text", "Something could not be read, so it was not checked."),
    .effect = QT_TRANSLATE_NOOP("Text", "There may be a fault that this check did not see."),
    .reachesEveryProgram = true};

namespace {

Severity warningIf(bool couldHideAnError) {
    return couldHideAnError ? Severity::Warning : Severity::Info;
}

Finding unfinishedShell(const QString& summary, const ShellStart& start, Severity severity, const Machine& machine) {
    Finding finding{.kind = &kinds::unjudged, .severity = severity, .summary = summary};
    const std::vector<BlockFile>& ownFiles = machine.terminal.blockFiles;
    if (!start.lastFile.empty()) {
        finding.paths = {start.lastFile};
        finding.advice.text =
            phrase(Text::tr("It got as far as %1, line %2, which hangs, exits or waits for an answer."),
                   machine.caller.shortened(start.lastFile), start.lastLine);
    } else if (!ownFiles.empty()) {
        finding.paths = {ownFiles.front().path};
        finding.advice.text = phrase(Text::tr("%1, or another start-up file, hangs, exits or waits for an answer."),
                                     machine.caller.shortened(ownFiles.front().path));
    }
    finding.advice.actions = {action::RaiseShellLimit{}};
    return finding;
}

Findings checkShellStarts(const Machine& machine, const Causes&) {
    const Terminal& terminal = machine.terminal;
    const Path& shell = machine.caller.shell;
    if (!terminal.answered)
        return {
            unfinishedShell(phrase(Text::tr("%1 did not finish starting, so a new terminal was not judged."), shell),
                            terminal, warningIf(machine.isPathUnknown()), machine)};
    if (!terminal.login.answered)
        return {unfinishedShell(phrase(Text::tr("%1 did not finish starting, so a login was not judged."), shell),
                                terminal.login, Severity::Info, machine)};
    return {};
}

Findings checkSilentEnvironments(const Machine& machine, const Causes&) {
    std::vector<Path> places = machine.unreadEnvironments;
    if (!machine.unreadFocus.empty())
        appendOnce(places, machine.unreadFocus);
    Findings findings;
    for (const Path& place : places)
        findings.push_back(
            {.kind = &kinds::unjudged,
             .severity = warningIf(place == machine.unreadFocus),
             .summary = phrase(Text::tr("%1 did not answer in time, so no environment there was checked."),
                               machine.caller.shortened(place)),
             .paths = {place},
             .advice = Text::tr("Bring its network mount back, and try again.")});
    return findings;
}

/// Who owns a file decides what is a fault of the machine's own copies, but not of an environment's.
Findings checkOwnersAreKnown(const Machine& machine, const Causes&) {
    const std::optional<Error>& why = machine.owners.unreadable;
    if (!why)
        return {};
    return {{.kind = &kinds::unjudged,
             .severity = warningIf(machine.focus() == nullptr),
             .summary = why->cause,
             .advice = why->nextStep}};
}

Findings checkUnknownNeeds(const Machine& machine, const Causes&) {
    Findings findings;
    for (const Program& program : machine.programs) {
        for (const Need& need : program.needs) {
            if (need.unknowns.isEmpty() || !program.isInFocus() || (program.isTraced && !need.wasNotImported))
                continue;
            const action::StartWorkflow tracing{.name = WorkflowName::Check,
                                                .command = {program.path, "-c", "import " + need.module}};
            const QString hint = Text::tr("Running it shows what it really loads.");
            const Advice advice = machine.trace ? Advice(hint) : adviseWorkflow(tracing, hint);
            findings.push_back({.kind = &kinds::unjudged,
                                .severity = warningIf(!need.isBystander),
                                .summary = need.unknowns.join(' '),
                                .paths = {program.location()},
                                .advice = advice,
                                .program = program.location(),
                                .subject = {need.title}});
        }
    }
    return findings;
}

const Rule shellStarts{checkShellStarts};
const Rule silentEnvironments{checkSilentEnvironments};
const Rule ownersAreKnown{checkOwnersAreKnown};
const Rule unknownNeeds{checkUnknownNeeds};

} // namespace

const Family unjudgedFamily{{&kinds::unjudged}, {&shellStarts, &silentEnvironments, &ownersAreKnown, &unknownNeeds}};

} // namespace core
