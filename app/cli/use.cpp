#include "app/cli/commands.h"
#include "core/planning/build_settings.h"
#include "core/scan/toolkits.h"

namespace cli {
namespace {

using namespace core;

Expected<Plan> planUse(const Machine& machine, const Options& options, Console& console) {
    const auto version = Version::parse(options.operand());
    if (!version) {
        if (const auto toolkit = toolkitAt(options.operand()))
            return planToolkitSwitch(machine, *toolkit, options.user);
        return refuse(phrase(Text::tr("%1 is neither a CUDA toolkit nor a version."), options.operand()),
                      Text::tr("\"cudnn-setup list\" shows both."));
    }
    const Expected<std::optional<Plan>> local = planCudnnSwitch(machine, *version, options.user);
    if (local && *local)
        return **local;
    if (const Toolkit* toolkit = findIf(machine.toolkits, [&](const Toolkit& one) {
            return one.version && one.version->startsWith(*version) && one.kind == Toolkit::Kind::Nvidia;
        }))
        return planToolkitSwitch(machine, *toolkit, options.user);
    TRY(local);
    const Toolkit toolkit = TRY(requireToolkit(machine));
    const Cache cache(machine.caller);
    const auto cached = choose(judgeOffers(cache.offers(), toolkit, machine.driver), version, toolkit);
    if (!cached)
        return refuse(
            phrase(Text::tr("No cuDNN %1 for %2 is installed, backed up or cached."), *version, toolkit.title()),
            phrase(Text::tr("Run: %1"), phrase("cudnn-setup install %1", *version)));
    Release release = TRY(cache.obtain(cached->offer, {}, options.withStatic, console.monitor()));
    release.needsLicence = false;
    return planSwitchTo(machine, std::make_shared<const Release>(release), {toolkit, options.user});
}

} // namespace

Expected<Exit> use(const Options& options, Console& console) {
    const Machine machine = TRY(scanBeforeChanging(options, console));
    const Plan plan = TRY(planUse(machine, options, console));
    if (!TRY(showAndApply(plan, options, console))) {
        if (plan.isEmpty())
            console.print(phrase(Text::tr("%1 is in use already."), plan.system.subject));
        return Exit::Done;
    }
    console.print(phrase(Text::tr("Switched to %1."), plan.system.subject), Tone::Strong);
    ScanOptions again = options.scanOptions();
    if (const auto toolkit = toolkitAt(options.operand()))
        again.cuda = toolkit->root;
    Findings findings = TRY(checkAfter(plan, again)).findings;
    std::erase_if(findings, [](const Finding& one) { return one.severity != Severity::Error; });
    showFindings(findings, console);
    return Exit::Done;
}

Expected<Exit> prefix(const Options& options, Console& console) {
    console.keepOutputForData();
    const Machine machine = TRY(scanBeforeChanging(options, console));
    TRY(showAndApply(TRY(planPrefix(machine)), options, console));
    console.json["path"] = toText(machine.caller.linkPrefix());
    console.printRaw(machine.caller.linkPrefix().string() + "\n");
    return Exit::Done;
}

Expected<Exit> env(const Options& options, Console& console) {
    ScanOptions quick = options.scanOptions();
    quick.loadTest = false;
    const Machine machine = TRY(scan(quick));
    const std::vector<Block::Setting> settings = TRY(buildSettings(machine));
    QJsonObject variables;
    QJsonObject prepended;
    for (const auto& [verb, variable, value] : settings) {
        QJsonObject& group = verb == Block::Setting::Verb::Set ? variables : prepended;
        const QString earlier = group.value(toText(variable)).toString();
        group[toText(variable)] = earlier.isEmpty() ? toText(value) : toText(value) + ":" + earlier;
    }
    console.json["variables"] = variables;
    console.json["prepend"] = prepended;
    console.printRaw(options.module ? asModulefile(settings, machine.main()->title())
                                    : asShellScript(settings, shellOf(options.shell.empty() ? machine.caller.shell
                                                                                            : Path(options.shell))));
    return Exit::Done;
}

} // namespace cli
