#include "app/cli/wording.h"

#include <QRegularExpression>

namespace cli {

using namespace core;

QString wordsOf(const Advice& advice) {
    const Overloaded optionFor{
        [](const action::ChooseToolkit&) { return Text::tr("Name the toolkit's folder with --cuda."); },
        [](const action::ChooseCudaMajor&) {
            return Text::tr("Name a toolkit's folder with --cuda, or do without one with --cuda-major 12 or 13.");
        },
        [](const action::ChooseArchive&) { return Text::tr("Give the file with --archive."); },
        [](const action::ChoosePrefix&) { return Text::tr("Name its folder with --prefix."); },
        [](const action::ChooseProgram&) { return Text::tr("Name it with --python or --program."); },
        [](const action::ActPersonally&) { return Text::tr("For that, add --user."); },
        [](const action::RepairPersonally&) {
            return "\n  " + Text::tr("Without root, \"cudnn-setup repair --user\" puts it in your home folder.");
        },
        [](const action::AllowAdministrator&) { return Text::tr("Run it without --user."); },
        [](const action::AllowReplacement&) {
            return "\n  " +
                   Text::tr("Repair asks before it replaces the framework. In a script, add --replace-framework.");
        },
        [](const action::AllowSystemPackages&) {
            return "\n  " +
                   Text::tr("Repair asks before it changes the system's packages. In a script, add --system-packages.");
        },
        [](const action::ChooseGpu&) {
            return Text::tr("To judge and choose for another machine, name its GPU with --for-gpu, and its driver with "
                            "--for-driver.");
        },
        [](const action::AcceptLicence&) { return Text::tr("Add --accept-license to let Repair download it."); },
        [](const action::AllowRegression&) { return Text::tr("To go ahead all the same, add --no-protect."); },
        [](const action::RaiseShellLimit&) {
            return Text::tr("If it is only slow, give it longer with --shell-timeout.");
        },
        [&](const action::OpenLink& link) {
            return advice.text.contains(link.address) ? QString() : "\n  " + link.address;
        },
        [](const auto& /*a command*/) { return QString(); }};
    // An offer to undo comes before anything else.
    Advice rest = advice;
    QStringList sentences;
    if (const auto* first = rest.actions.empty() ? nullptr : std::get_if<action::StartWorkflow>(&rest.actions.front());
        first != nullptr && first->name == WorkflowName::Undo) {
        sentences << phrase(Text::tr("To revert this, run: cudnn-setup undo %1"), first->operand) + "\n  " +
                         Text::tr("Or else:");
        rest.actions.erase(rest.actions.begin());
    }
    // Whatever followed a command on its line would be copied with it.
    QStringList ownLines;
    for (const UserAction& action : advice.actions) {
        const QString words = std::visit(optionFor, action);
        if (words.startsWith('\n'))
            ownLines << words;
        else if (!words.isEmpty())
            rest.text += " " + words;
    }
    sentences << withCommands(rest);
    static const QRegularExpression firstStep(R"(: (?=1\. ))");
    static const QRegularExpression unindented(R"(\n(?=\d\. |   ))");
    QString words = sentences.join(' ') + ownLines.join("");
    const QString run = Text::tr("Run: %1").section("%1", 0, 0);
    words.replace(": " + run, ":\n" + run).replace("\n" + run, "\n  " + run);
    return words.replace(firstStep, ":\n").replace(unindented, "\n  ");
}

} // namespace cli
