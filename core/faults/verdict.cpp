#include "core/faults/verdict.h"

#include "core/faults/program_rows.h"

namespace core {
namespace {

/// Each takes the program's place as %1.
QString patternFor(const Program& focus, const Findings& findings, const Machine& machine) {
    if (hasErrors(findings))
        return Text::tr("%1 will not run on the GPU.");
    if (focus.needs.empty())
        return Text::tr("Nothing in %1 is known to use cuDNN or CUDA.");
    if (focus.needs.front().isForCpu())
        return Text::tr("%1 runs on the CPU.");
    if (isInDoubt(machine))
        return Text::tr("Whether %1 will run on the GPU could not be checked.");
    if (machine.driver.gpus.empty())
        return Text::tr("%1 finds every library that it needs, but no GPU was seen here.");
    return Text::tr("%1 should run on the GPU: it finds every library that it needs.");
}

QString verdictOnMachine(const Machine& machine, const Findings& findings) {
    const Installation* main = machine.main();
    if (lacksCudnn(findings))
        return Text::tr("cuDNN is not installed.");
    if (main == nullptr && !hasErrors(findings) && !machine.programs.empty())
        return Text::tr("cuDNN is installed only inside environments.");
    if (main == nullptr || hasErrors(findings))
        return Text::tr("cuDNN does not work here.");

    if (machine.isPathUnknown())
        return phrase(Text::tr("%1 is installed, but whether a terminal finds it could not be checked."),
                      main->title());

    // A newer copy may rightly win over the main one; the load test knows which did.
    QString title = main->title();
    if (machine.loadTest && machine.loadTest->version)
        title = phrase("cuDNN %1", *machine.loadTest->version);
    if (!machine.driver.present)
        return phrase(Text::tr("%1 loads, but there is no GPU driver to run it on."), title);
    return phrase(Text::tr("%1 is installed and loads."), title);
}

} // namespace

bool lacksCudnn(const Findings& findings) {
    return anyOf(findings, [](const Finding& one) {
        return one.is(kinds::notInstalled) && one.isError() && one.program.empty();
    });
}

bool isInDoubt(const Machine& machine) {
    const Program* focus = machine.focus();
    return machine.isPathUnknown() ||
           (focus != nullptr && anyOf(focus->needs, [](const Need& need) { return !need.unknowns.isEmpty(); }));
}

std::vector<Path> failingPrograms(const Machine& machine) {
    std::vector<Path> failing;
    for (const ProgramRow& row : machine.focus() == nullptr ? programRows(machine) : std::vector<ProgramRow>())
        if (row.outlook == ProgramRow::Outlook::Fails)
            appendOnce(failing, machine.caller.shortened(row.program->location()));
    return failing;
}

QString verdictOn(const Machine& machine, const Findings& findings) {
    if (const Program* focus = machine.focus()) {
        QStringList sentences{
            phrase(patternFor(*focus, findings, machine), machine.caller.shortened(focus->location()))};
        for (const Need& need : focus->needs)
            sentences << need.unknowns;
        sentences.removeDuplicates();
        return sentences.join(' ');
    }
    const std::vector<Path> failing = failingPrograms(machine);
    if (failing.empty() || hasErrors(findings))
        return verdictOnMachine(machine, findings);
    const QString first = failing.size() == 1
                              ? phrase(Text::tr("%1 will not run on the GPU."), failing.front())
                              : phrase(Text::tr("%1 of your environments will not run on the GPU."), failing.size());
    return first + " " + verdictOnMachine(machine, findings);
}

Stage stageOf(const Finding& finding) {
    if (!finding.program.empty())
        return Stage::Programs;
    return contains(finding.paths, cudaLink) ? Stage::Cuda : finding.kind->stage;
}

} // namespace core
