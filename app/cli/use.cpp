#include "app/cli/commands.h"
#include "core/shell/build_settings.h"

namespace cli {
namespace {

using namespace core;

Expected<Plan> planUse(const Inventory& inventory, const Options& options, Console& console) {
    const auto version = Version::parse(options.operand());
    if (!version) {
        if (const auto toolkit = toolkitAt(options.operand()))
            return planToolkitSwitch(inventory, *toolkit, options.user);
        return refuse(phrase(Text::tr("%1 is neither a CUDA toolkit nor a version."), options.operand()),
                      Text::tr("\"cudnn-setup list\" shows both."));
    }
    const Expected<std::optional<Plan>> local = planCudnnSwitch(inventory, *version, options.user);
    if (local && *local)
        return **local;
    if (const Toolkit* toolkit = findIf(inventory.toolkits, [&](const Toolkit& one) {
            return one.version && one.version->startsWith(*version) && one.kind == Toolkit::Kind::Nvidia;
        }))
        return planToolkitSwitch(inventory, *toolkit, options.user);
    TRY(local);
    const Toolkit toolkit = TRY(requireToolkit(inventory));
    const Cache cache(inventory.caller);
    const auto cached = choose(judgeOffers(cache.offers(), toolkit, inventory.driver), version, toolkit);
    if (!cached)
        return refuse(
            phrase(Text::tr("No cuDNN %1 for %2 is installed, backed up or cached."), *version, toolkit.title()),
            phrase(Text::tr("Run: %1"), phrase("cudnn-setup install %1", *version)));
    Release release = TRY(cache.obtain(cached->offer, {}, options.withStatic, console.monitor()));
    release.needsLicence = false;
    return planSwitchTo(inventory, std::make_shared<const Release>(release), {toolkit, options.user});
}

} // namespace

Expected<Exit> use(const Options& options, Console& console) {
    const Inventory inventory = TRY(lookBeforeChanging(options, console));
    const Plan plan = TRY(planUse(inventory, options, console));
    if (!TRY(showAndApply(plan, options, console))) {
        if (plan.isEmpty())
            console.print(phrase(Text::tr("%1 is in use already."), plan.system.subject));
        return Exit::Done;
    }
    console.print(phrase(Text::tr("Switched to %1."), plan.system.subject), Tone::Strong);
    LookOptions again = options.look();
    if (const auto toolkit = toolkitAt(options.operand()))
        again.cuda = toolkit->root;
    std::vector<Finding> findings = TRY(checkAfter(plan, again)).findings;
    std::erase_if(findings, [](const Finding& one) { return one.severity != Severity::Error; });
    showFindings(findings, console);
    return Exit::Done;
}

Expected<Exit> prefix(const Options& options, Console& console) {
    console.keepOutputForData();
    const Inventory inventory = TRY(lookBeforeChanging(options, console));
    TRY(showAndApply(TRY(planPrefix(inventory)), options, console));
    console.json["path"] = toText(inventory.caller.linkPrefix());
    console.printRaw(inventory.caller.linkPrefix().string() + "\n");
    return Exit::Done;
}

Expected<Exit> env(const Options& options, Console& console) {
    LookOptions quick = options.look();
    quick.loadTest = false;
    const Inventory inventory = TRY(look(quick));
    const std::vector<Block::Setting> settings = TRY(buildSettings(inventory));
    QJsonObject variables;
    QJsonObject prepended;
    for (const auto& [verb, variable, value] : settings) {
        QJsonObject& group = verb == Block::Setting::Verb::Set ? variables : prepended;
        const QString earlier = group.value(toText(variable)).toString();
        group[toText(variable)] = earlier.isEmpty() ? toText(value) : toText(value) + ":" + earlier;
    }
    console.json["variables"] = variables;
    console.json["prepend"] = prepended;
    console.printRaw(options.module ? asModulefile(settings, inventory.main()->title())
                                    : asShellScript(settings, shellOf(options.shell.empty() ? inventory.caller.shell
                                                                                            : Path(options.shell))));
    return Exit::Done;
}

} // namespace cli
