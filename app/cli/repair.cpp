#include "core/workflows/repair.h"
#include "app/cli/agreement.h"

namespace cli {
namespace {

using namespace core;

RepairRequest requestOf(const Options& options, const Console& console) {
    // A download needs NVIDIA's licence accepted, beforehand or in answer to a question.
    const bool willAsk = !options.yes && console.canAsk();
    RepairRequest request{.archives = {options.archives.begin(), options.archives.end()},
                          .sha256 = options.sha256,
                          .mayDownload = options.acceptLicence || willAsk,
                          .mayInstallPackages = options.acceptLicence || !options.yes,
                          .mayReplaceFramework = options.replaceFramework || willAsk};
    for (const std::string& code : options.skipped)
        request.skippedCodes << toText(code);
    return request;
}

/// The command may be a day's work, or overwrite its results, so --yes is no consent to this.
bool mayRunAgain(const Options& options, Console& console) {
    return options.runAgain ||
           (!options.yes && console.canAsk() && console.ask(Text::tr("Run the command again, to confirm the cure?")));
}

void showOutcome(const Checkup& after, const Plan& plan, Console& console) {
    console.print(after.verdict(), toneOf(after));
    if (after.isConfirmed)
        console.print(Text::tr("That was confirmed by importing it, and seeing which files it loaded."));
    if (after.machine->trace && after.machine->trace->isOutdated)
        console.print(Text::tr("The command was not run again, so it may yet ask for more."));
    if (plan.editsStartupFiles())
        console.print(Text::tr(
            "Open a new terminal, and start your program there. Those that are open now keep their old settings."));
}

/// Whether a "no" may have been only to the framework's replacement, and other cures are left.
bool mayWantTheRest(const Error& error, const RepairWorkflow& workflow, const Console& console) {
    const Findings& cured = workflow.cured();
    const auto replacements = std::ranges::count_if(cured, std::mem_fn(&Finding::replacesFramework));
    const bool wasDeclined = error.kind == Error::Kind::Cancelled && !console.monitor().isCancelled();
    return wasDeclined && replacements > 0 && replacements < std::ssize(cured);
}

Expected<Exit> repairWith(RepairWorkflow& workflow, const ChangeOptions& change, const Options& options,
                          Console& console) {
    Agreement agreement(workflow, options, console);
    const Proposal proposal = TRY(agreement.propose());
    Findings cured = workflow.cured();
    for (Finding& finding : cured) // The plan is that very question.
        std::erase_if(finding.advice.actions,
                      [](const UserAction& one) { return std::holds_alternative<action::AllowReplacement>(one); });
    showFindings(cured, console);
    console.json["cured"] = console.json.take("findings");
    if (!workflow.cured().empty())
        console.print();

    Findings left = workflow.left();
    if (agreement.wouldDownload())
        std::erase_if(left, [](const Finding& finding) { return finding.neededRelease() != nullptr; });
    for (Finding& finding : left)
        finding.remedies.clear();
    if (TRY(agreement.apply(proposal))) {
        Checkup after = TRY(workflow.checkAgain(proposal));
        if (change.scan.trace && !hasErrors(after.findings) && mayRunAgain(options, console))
            after = TRY(traceAgain(after, change.scan, options.traceLimit(), console.monitor()));
        showOutcome(after, proposal.plan, console);
        left = after.findings;
        std::erase_if(left, [](const Finding& finding) { return finding.severity == Severity::Info; });
    } else if (proposal.isEmpty() && !agreement.wouldDownload()) {
        console.print(proposal.headline, Tone::Strong);
    }
    showFindings(left, console);
    return cli::exitFor(left);
}

} // namespace

Expected<Exit> repair(const Options& options, Console& console) {
    ChangeOptions change = TRY(options.changeOptions());
    change.scan = TRY(subjectOf(options, console));
    RepairRequest request = requestOf(options, console);
    RepairWorkflow whole(change, request);
    Expected<Exit> outcome = repairWith(whole, change, options, console);
    if (outcome || options.replaceFramework || !mayWantTheRest(outcome.error(), whole, console))
        return outcome;
    console.tell(Text::tr("The framework stays as it is. The rest can still be repaired."));
    request.mayReplaceFramework = false;
    RepairWorkflow rest(change, request);
    return repairWith(rest, change, options, console);
}

} // namespace cli
