#include "app/cli/wording.h"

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
        [](const action::ChooseGpu&) {
            return Text::tr("To judge and choose for another machine, name its GPU with --for-gpu, and its driver with "
                            "--for-driver.");
        },
        [](const action::AcceptLicence&) { return Text::tr("Add --accept-license to let Repair download it."); },
        [](const action::AllowRegression&) { return Text::tr("To go ahead all the same, add --no-protect."); },
        [](const action::RaiseShellLimit&) {
            return Text::tr("If it is only slow, give it longer with --shell-timeout.");
        },
        [](const auto& /*a command*/) { return QString(); }};
    QStringList sentences{withCommands(advice)};
    for (const UserAction& action : advice.actions)
        sentences << std::visit(optionFor, action);
    sentences.removeAll({});
    return sentences.join(' ').replace(" \n", "\n");
}

} // namespace cli
