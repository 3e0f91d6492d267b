#include "app/cli/commands.h"
#include "core/faults/content_cure.h"
#include "core/faults/diagnosis.h"
#include "core/faults/verdict.h"

namespace cli {
namespace {

using namespace core;

struct Supply {
    std::shared_ptr<const Release> release;
    bool wouldDownload = false;
};

/// The content that the machine lacks: from --archive, from the cache, or with the user's agreement from the network.
Expected<Supply> supplyFor(const Findings& findings, const Machine& machine, const Options& options, Console& console) {
    const Finding* needy = findIf(
        findings, [](const Finding& one) { return one.neededRelease() != nullptr && one.neededRelease()->isMain; });
    const Expected<Toolkit> toolkit =
        needy != nullptr ? toolkitFor(*needy->neededRelease(), machine) : requireToolkit(machine);
    const bool needsContent = anyOf(findings, [](const Finding& finding) {
        return anyOf(finding.remedies, [](const Remedy& one) { return std::holds_alternative<remedy::Restore>(one); });
    });
    if (!options.archives.empty() && needsContent) {
        const SourceOptions source{options.withStatic, toolkit ? toolkit->major() : std::nullopt, options.sha256};
        return Supply{std::make_shared<const Release>(
            TRY(readRelease({options.archives.begin(), options.archives.end()}, source, console.monitor())))};
    }
    if (needy == nullptr || !toolkit)
        return Supply{};
    std::optional<Version> version = needy->neededRelease()->version;
    const auto cached =
        choose(judgeOffers(Cache(machine.caller).offers(), *toolkit, machine.driver), version, *toolkit);
    if (!cached && !options.acceptLicence && (options.yes || !console.canAsk()))
        return Supply{};
    auto release = obtainRelease(cached ? cached->offer.version : version, *toolkit, machine, options, console);
    if (!release) // The other cures can still go ahead.
        console.tell(wordsOf(release.error().asAdvice()), Tone::Warning);
    if (console.monitor().isCancelled())
        return cancelled();
    return release && *release ? Supply{std::make_shared<const Release>(**std::move(release))}
                               : Supply{nullptr, release.has_value()};
}

} // namespace

Expected<Exit> repair(const Options& options, Console& console) {
    const Machine machine = TRY(scanBeforeChanging(options, console));
    Findings findings = diagnose(machine);
    for (const std::string& code : options.skipped)
        if (!anyOf(findings, [&](const Finding& one) { return one.code() == toText(code); }))
            console.tell(phrase(Text::tr("There is no finding with the code %1 to skip."), code), Tone::Warning);
    for (Finding& finding : findings)
        if (contains(options.skipped, finding.code().toStdString()))
            finding.remedies.clear();
    const Supply supply = TRY(supplyFor(findings, machine, options, console));
    RepairPlan repair = TRY(planRepair(machine, findings, supply.release, options.user));
    if (supply.wouldDownload)
        std::erase_if(repair.left, [](const Finding& one) { return one.neededRelease() != nullptr; });

    showFindings(repair.cured, console);
    console.json["cured"] = console.json.take("findings");
    if (!repair.cured.empty())
        console.print();
    const bool changed = TRY(showAndApply(repair.plan, options, console));
    Findings left = repair.left;
    if (changed) {
        const Aftercheck after = TRY(checkAfter(repair.plan, options.scanOptions()));
        left = after.findings;
        console.print(verdictOn(after.machine, left), hasErrors(left) ? Tone::Bad : Tone::Good);
        if (after.confirmed)
            console.print(Text::tr("That was confirmed by importing it, and reading which files were mapped."));
        if (repair.plan.editsStartupFiles())
            console.print(Text::tr("That was checked in a new terminal. Open one to get the corrected path."));
    } else if (repair.plan.isEmpty() && !supply.wouldDownload) {
        console.print(hasErrors(left) ? Text::tr("Nothing that is wrong can be repaired from here.")
                                      : Text::tr("There is nothing to repair."),
                      Tone::Strong);
    }
    // What the planner could not cure has a better reason than a fresh look can give.
    for (Finding& finding : left) {
        if (const Finding* same =
                findIf(repair.left, [&](const Finding& one) { return one.summary == finding.summary; })) {
            finding.advice = same->advice;
            finding.remedies.clear();
        }
    }
    std::erase_if(left, [](const Finding& one) { return one.severity == Severity::Info; });
    showFindings(left, console);
    return hasErrors(left) ? Exit::ErrorsRemain : Exit::Done;
}

} // namespace cli
