#include "core/workflows/install_framework.h"
#include "app/cli/agreement.h"

namespace cli {

using namespace core;

namespace {

/// Returns whether nothing failed. The GPU of another machine cannot be tried.
bool testOnGpu(const Checkup& after, const Options& options, Console& console) {
    if (hasErrors(after.findings) || options.other.isNamed()) {
        console.print(after.verdict(), toneOf(after));
        return !hasErrors(after.findings);
    }
    const GpuRun run =
        runOnGpu(*after.machine, {.kind = GpuRequest::Kind::Basic, .gpu = options.gpu}, console.monitor());
    console.json["verify"] = run.toJson();
    showVerdict(run, console);
    return !run.hasFailed();
}

} // namespace

Expected<Exit> installFramework(const Options& options, Console& console) {
    FrameworkWorkflow workflow(TRY(options.changeOptions()), {.name = options.framework});
    Agreement agreement(workflow, options, console);
    const Proposal proposal = TRY(agreement.propose());
    console.json["framework"] = workflow.build();
    console.json["path"] = toText(workflow.environment());
    if (TRY(agreement.apply(proposal)))
        console.print(phrase(Text::tr("Installed %1 in %2."), workflow.build(), workflow.environment()), Tone::Strong);
    else if (proposal.isEmpty())
        console.print(proposal.headline, Tone::Strong);
    if (options.dryRun)
        return Exit::Done;

    console.monitor().report({Text::tr("Verifying")});
    const Expected<Checkup> after = workflow.checkAgain(proposal);
    if (!after) {
        console.tell(wordsOf(after.error().asAdvice()), Tone::Warning);
        return Exit::ErrorsRemain;
    }
    const bool passed = testOnGpu(*after, options, console);
    Findings findings = after->findings;
    std::erase_if(findings, [](const Finding& one) { return one.severity == Severity::Info || isLackOfGpu(one); });
    showFindings(findings, console);
    if (!passed) {
        showNextCommand(*after, options, console);
        return Exit::ErrorsRemain;
    }
    showNextStep(workflow.nextStep(proposal), console);
    return Exit::Done;
}

} // namespace cli
