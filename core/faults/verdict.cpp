#include "core/faults/verdict.h"

namespace core {
namespace {

/// Each takes the program's place as %1.
QString patternFor(const Program& asked, const Findings& findings, const Machine& machine) {
    if (asked.needs.empty())
        return Text::tr("%1 does not use cuDNN.");
    if (hasErrors(findings))
        return Text::tr("%1 will not get the cuDNN that it needs.");
    if (machine.isPathUnknown())
        return Text::tr("Whether %1 gets the cuDNN that it needs could not be checked.");
    return Text::tr("%1 should get the cuDNN that it needs.");
}

} // namespace

bool lacksCudnn(const Findings& findings) {
    return anyOf(findings, [](const Finding& one) {
        return one.is(kinds::notInstalled) && one.isError() && one.program.empty();
    });
}

QString verdictOn(const Machine& machine, const Findings& findings) {
    if (const Program* asked = machine.asked())
        return phrase(patternFor(*asked, findings, machine), machine.caller.shortened(asked->location()));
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

Stage stageOf(const Finding& finding) {
    if (!finding.program.empty())
        return Stage::Programs;
    return contains(finding.paths, cudaLink) ? Stage::Cuda : finding.kind->stage;
}

} // namespace core
