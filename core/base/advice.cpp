#include "core/base/advice.h"

#include "core/base/quoting.h"

#include <array>

namespace core {

namespace {

QString commandLineOf(const action::StartWorkflow& workflow) {
    constexpr std::array names{"check",  "install",         "repair", "use",   "prefix",    "list",  "list --available",
                               "run --", "check --machine", "verify", "bench", "uninstall", "clean", "undo"};
    QStringList words{"cudnn-setup", names.at(static_cast<size_t>(workflow.name))};
    if (!workflow.operand.empty())
        words << toText(shellWord(workflow.operand));
    if (workflow.deep)
        words << "--deep";
    if (workflow.withCompiler)
        words << "--with-nvcc";
    for (const auto& [option, path] : {std::pair{"--cuda", workflow.toolkit},
                                       {"--python", workflow.python},
                                       {"--program", workflow.program},
                                       {"--prefix", workflow.prefix}})
        if (!path.empty())
            words << option << toText(shellWord(path.native()));
    if (!workflow.options.empty())
        words << toText(shellLine(workflow.options));
    if (!workflow.command.empty())
        words << "--" << toText(shellLine(workflow.command));
    return words.join(' ');
}

} // namespace

Advice adviseCommand(const QString& command, const QString& text) {
    return {text, {action::CopyCommand{command}}};
}

Advice adviseWorkflow(const action::StartWorkflow& workflow, const QString& text) {
    return {text, {workflow}};
}

Advice adviseListOfReleases() {
    return adviseWorkflow({WorkflowName::ListReleases}, Text::tr("The list of releases shows what fits."));
}

Advice numbered(const std::vector<Advice>& steps) {
    if (steps.size() == 1)
        return steps.front();
    Advice all;
    QStringList lines;
    for (const Advice& step : steps) {
        lines << phrase("%1. %2", lines.size() + 1, step.text);
        for (UserAction action : step.actions) {
            if (auto* copy = std::get_if<action::CopyCommand>(&action)) {
                lines.back() += "\n   " + copy->command;
                copy->isInText = true;
            }
            all.actions.push_back(action);
        }
    }
    all.text = lines.join('\n');
    return all;
}

Advice prefaced(const QString& sentence, Advice advice) {
    const bool isList = advice.text.startsWith("1. ");
    advice.text = (sentence + (isList ? "\n" : " ") + advice.text).trimmed();
    return advice;
}

QString commandFor(const UserAction& action) {
    if (const auto* workflow = std::get_if<action::StartWorkflow>(&action))
        return commandLineOf(*workflow);
    if (const auto* copy = std::get_if<action::CopyCommand>(&action))
        return copy->command;
    return {};
}

QString withCommands(const Advice& advice) {
    QString words = advice.text;
    for (const UserAction& action : advice.actions) {
        const auto* copy = std::get_if<action::CopyCommand>(&action);
        if (copy != nullptr && copy->isInText)
            continue;
        if (copy != nullptr && copy->isForAFile)
            words += "\n" + copy->command;
        else if (const QString command = commandFor(action); !command.isEmpty())
            //: %1 is a command to type in a terminal.
            words += "\n" + phrase(Text::tr("Run: %1"), command);
    }
    return words.trimmed();
}

} // namespace core
