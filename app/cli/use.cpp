#include "app/cli/agreement.h"
#include "core/workflows/prefix.h"
#include "core/workflows/switching.h"

namespace cli {
using namespace core;

Expected<Exit> use(const Options& options, Console& console) {
    SwitchWorkflow workflow(TRY(options.changeOptions()), options.operand());
    Agreement agreement(workflow, options, console);
    const Proposal proposal = TRY(agreement.propose());
    if (proposal.isEmpty())
        console.print(proposal.headline);
    if (!TRY(agreement.apply(proposal)))
        return Exit::Done;
    console.print(phrase(Text::tr("Switched to %1."), proposal.plan.system.subject), Tone::Strong);
    Findings findings = TRY(workflow.checkAgain(proposal)).findings;
    std::erase_if(findings, [](const Finding& finding) { return !finding.isError(); });
    showFindings(findings, console);
    return Exit::Done;
}

Expected<Exit> prefix(const Options& options, Console& console) {
    console.keepOutputForData();
    PrefixWorkflow workflow(TRY(options.changeOptions()));
    Agreement agreement(workflow, options, console);
    const Proposal proposal = TRY(agreement.propose());
    TRY(agreement.apply(proposal));
    const Path& root = workflow.root();
    console.json["path"] = toText(root);
    console.printRaw(root.string() + "\n");
    return Exit::Done;
}

Expected<Exit> env(const Options& options, Console& console) {
    const auto [settings, title] = TRY(buildEnvironment(options.scanOptions()));
    QJsonObject variables;
    QJsonObject prepended;
    for (const Block::Setting& setting : settings) {
        QJsonObject& group = setting.verb == Block::Setting::Verb::Set ? variables : prepended;
        const QString variable = toText(setting.variable);
        const QString earlier = group.value(variable).toString();
        group[variable] = toText(setting.value) + (earlier.isEmpty() ? "" : ":" + earlier);
    }
    console.json["variables"] = variables;
    console.json["prepend"] = prepended;
    const Shell shell = shellOf(options.shell.empty() ? currentCaller().shell : Path(options.shell));
    console.printRaw(options.module ? asModulefile(settings, title) : asShellScript(settings, shell));
    return Exit::Done;
}

} // namespace cli
