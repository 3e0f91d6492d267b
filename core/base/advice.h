#pragma once

// What a user can do next, as values. The command line words them with its flags, and the window with its buttons.

#include "core/base/paths.h"
#include "core/base/text.h"

#include <variant>

namespace core {

namespace action {

/// Start one of our own workflows.
struct StartWorkflow {
    enum class Name {
        Check,
        Install,
        Repair,
        Switch,
        Prefix,
        ListCopies,
        ListReleases,
        Run,
        CheckMachine,
        Verify,
        Benchmark,
        Uninstall,
        Clean,
        Undo
    };

    Name name = Name::Check;
    std::string operand; ///< A version, a toolkit's folder, the program to run, or a change's ID.
    Path toolkit, python, program, prefix;
    bool deep = false;
    std::vector<std::string> options; ///< Any others, as the command line spells them.
    std::vector<std::string> command; ///< One that is to be traced.
    bool withCompiler = false;
};

/// Run another program, such as a package manager.
struct CopyCommand {
    QString command;
    bool isForAFile = false; ///< It is to be pasted into a start-up file, and not run now.
    bool isInText = false;   ///< It is a line of the advice's numbered steps already.
};

/// Words to paste elsewhere, such as a compiler's flags. The advice's sentence holds them too.
struct CopyText {
    QString text;
};

/// A page or a file to fetch with a browser. It holds no password.
struct OpenLink {
    QString address;
    QString subject; ///< What tells it from the advice's other links, if there are any.
};

struct ChooseToolkit {};
/// Say which CUDA is meant, where there is no toolkit.
struct ChooseCudaMajor {};
struct ChooseArchive {};
/// Name a folder to install into.
struct ChoosePrefix {};
/// Name the environment or program that it is about.
struct ChooseProgram {};
/// Name the GPU and the driver of the machine that it is for.
struct ChooseGpu {};
/// Do the same in the caller's own files alone.
struct ActPersonally {};
/// Have Repair bring what is missing into the caller's own folder, as a second way.
struct RepairPersonally {};
/// Do the same, but let it ask for root.
struct AllowAdministrator {};
/// Do the same in a terminal, where sudo can ask for the password.
struct UseSudo {};
/// Do the same, and let it replace a framework with another build.
struct AllowReplacement {};
/// Do the same, and let it run apt or dnf as root.
struct AllowSystemPackages {};
/// Do the same, although it breaks a program that works.
struct AllowRegression {};
/// Allow the user's shell more time to start.
struct RaiseShellLimit {};
/// Do the same, with NVIDIA's licence accepted.
struct AcceptLicence {};

} // namespace action

using WorkflowName = action::StartWorkflow::Name;
using UserAction =
    std::variant<action::StartWorkflow, action::CopyCommand, action::ChooseToolkit, action::ChooseCudaMajor,
                 action::ChooseArchive, action::ChoosePrefix, action::ChooseProgram, action::ChooseGpu,
                 action::ActPersonally, action::RepairPersonally, action::AllowAdministrator, action::AllowReplacement,
                 action::AcceptLicence, action::CopyText, action::OpenLink, action::UseSudo, action::AllowRegression,
                 action::RaiseShellLimit, action::AllowSystemPackages>;

/// A next step: sentences that hold for both faces, and what they can offer to do.
struct Advice {
    QString text;
    std::vector<UserAction> actions;

    Advice() = default;
    Advice(QString text, std::vector<UserAction> actions = {}) : text(std::move(text)), actions(std::move(actions)) {}

    bool isEmpty() const { return text.isEmpty() && actions.empty(); }
    template <class Action>
    bool offers() const {
        return std::ranges::any_of(actions, [](const UserAction& one) { return std::holds_alternative<Action>(one); });
    }
};

Advice adviseCommand(const QString& command, const QString& text = {});
Advice adviseWorkflow(const action::StartWorkflow& workflow, const QString& text = {});
Advice adviseListOfReleases();
/// Steps that only a person can take, each on a numbered line. One alone gets no number.
Advice numbered(const std::vector<Advice>& steps);
/// The same advice with a sentence in front.
Advice prefaced(const QString& sentence, Advice advice);

/// The command that does it in a terminal; empty for an action that only changes a choice.
QString commandFor(const UserAction& action);
/// The text, and each command on a line of its own.
QString withCommands(const Advice& advice);

} // namespace core
