#include "core/workflows/install.h"
#include "app/cli/agreement.h"
#include "core/workflows/uninstall.h"

namespace cli {

using namespace core;

namespace {

QString wordsForFailedInstall(const Proposal& applied, const Options& options) {
    QStringList sentences{Text::tr("The files are in place, but cuDNN does not work yet.")};
    if (options.prefix.empty()) // Repair does not look after a prefix.
        sentences << Text::tr("To cure it, run: cudnn-setup repair");
    if (!options.noBackup)
        sentences << phrase(Text::tr("To revert this, run: cudnn-setup undo %1"), applied.plan.id());
    return sentences.join('\n');
}

} // namespace

void showNextStep(const Advice& step, Console& console) {
    console.json["next_step"] = wordsOf(step);
    //: %1 is what the user should do now.
    console.print("\n" + phrase(Text::tr("Next: %1"), wordsOf(step)), Tone::Strong);
}

Expected<Exit> install(const Options& options, Console& console) {
    InstallWorkflow workflow(TRY(options.changeOptions()),
                             {.files = {options.operands.begin(), options.operands.end()}, .sha256 = options.sha256});
    Agreement agreement(workflow, options, console);
    const Proposal proposal = TRY(agreement.propose());
    if (agreement.wouldDownload())
        return Exit::Done;
    if (const Release* release = workflow.release())
        console.json["version"] = release->version.toString();
    if (const ToolkitRelease* compiler = workflow.compiler())
        console.json["cuda"] = compiler->version.toString();
    console.json["path"] = toText(workflow.libraries());
    const bool changed = TRY(agreement.apply(proposal));
    if (changed)
        console.print(phrase(Text::tr("Installed %1 in %2."), workflow.title(), workflow.libraries()), Tone::Strong);
    else if (proposal.isEmpty())
        console.print(proposal.headline, Tone::Strong);
    if (options.dryRun)
        return workflow.willLeaveErrors() ? Exit::ErrorsRemain : Exit::Done;

    const Expected<Verification> verified =
        workflow.verify(proposal, {.kind = GpuRequest::Kind::Basic, .gpu = options.gpu}, console.monitor());
    if (!verified) {
        console.tell(wordsOf(verified.error().asAdvice()), Tone::Warning);
        return verified.error().kind == Error::Kind::Cancelled ? Exit::Done : Exit::ErrorsRemain;
    }
    const Verification& after = *verified;
    console.json["verify"] = after.run.toJson();
    showVerdict(after.run, console);
    // The verdict has spoken of the driver.
    Findings findings = after.checkup.findings;
    std::erase_if(findings, [&](const Finding& one) {
        const bool isTold = std::ranges::count(after.run.findings, one.key(), &RunFinding::key) > 0;
        return one.severity == Severity::Info || isLackOfGpu(one) || isTold;
    });
    if (after.checkup.machine->isPathUnknown())
        console.print(after.checkup.verdict(), Tone::Warning);
    // Repair cannot write that line either.
    for (Finding& finding : findings)
        if (proposal.plan.awaitsUsersLine && (finding.is(kinds::shellPath) || finding.is(kinds::notOnPath)))
            finding = {.kind = finding.kind,
                       .severity = finding.severity,
                       .summary = finding.summary,
                       .paths = finding.paths,
                       .subject = finding.subject};
    showFindings(findings, console);
    const bool onlyDriverFails =
        after.run.loaded && !after.run.failedToCompile() && findings.empty() && !after.checkup.machine->driver.present;
    if (!after.passed() && proposal.plan.awaitsUsersLine)
        console.tell(Text::tr("The files are in place. Terminals will find them once you have added the line above."),
                     Tone::Warning);
    else if (!after.passed() && onlyDriverFails)
        console.tell(Text::tr("The files are in place. Programs can use the GPU once the driver starts."),
                     Tone::Warning);
    else if (!after.passed() && changed)
        console.tell(wordsForFailedInstall(proposal, options), Tone::Bad);
    if (after.passed())
        showNextStep(workflow.nextStep(proposal, after.run), console);
    return after.passed() ? Exit::Done : Exit::ErrorsRemain;
}

Expected<Exit> uninstall(const Options& options, Console& console) {
    UninstallWorkflow workflow(TRY(options.changeOptions()), options.operand());
    Agreement agreement(workflow, options, console);
    if (TRY(agreement.apply(TRY(agreement.propose()))))
        console.print(phrase(Text::tr("Uninstalled %1 from %2."), workflow.title(), workflow.folder()), Tone::Strong);
    return Exit::Done;
}

} // namespace cli
