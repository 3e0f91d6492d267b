#include "app/gui/guide.h"

#include "app/gui/other_machine_dialog.h"
#include "app/gui/tasks/recipes.h"
#include "core/base/quoting.h"

#include <QUrl>

namespace gui {

using namespace core;

ScanOptions Guide::subjectOf(const action::StartWorkflow& workflow) const {
    const bool namesAProgram = !workflow.python.empty() || !workflow.program.empty();
    const Program* focus = m_session.machine() ? m_session.machine()->focus() : nullptr;
    // What the session looks at may be a trace, which knows more of that program than its name does.
    const bool isInFocus = focus != nullptr && contains(std::array{focus->path, focus->location()},
                                                        workflow.python.empty() ? workflow.program : workflow.python);
    ScanOptions options = namesAProgram && !isInFocus ? m_session.optionsFor(nullptr) : m_session.options();
    if (!workflow.python.empty() && !isInFocus)
        options.python = workflow.python;
    if (!workflow.program.empty() && !isInFocus)
        options.program = workflow.program;
    options.deep = options.deep || workflow.deep;
    return options;
}

NextStep Guide::stepFor(const action::StartWorkflow& workflow) const {
    const auto change = [this](const QString& title, const char* name, const ChangeRecipe& recipe) {
        return NextStep{title, name, [this, recipe] { m_navigator.change(recipe); }};
    };
    const auto look = [this](const QString& title, const char* name, const ScanOptions& options) {
        return NextStep{title, name, [this, options] {
                            m_navigator.showPage(PageName::Status);
                            m_session.lookAt(options);
                        }};
    };
    const InstallPreset preset{.version = Version::parse(workflow.operand),
                               .toolkit = workflow.toolkit,
                               .program = workflow.python,
                               .prefix = workflow.prefix,
                               .withCompiler = workflow.withCompiler};
    switch (workflow.name) {
    case WorkflowName::Check:
        if (workflow.command.empty())
            return look(workflow.deep ? tr("Deep check") : tr("Check again"), "lookAgain", subjectOf(workflow));
        return {tr("Run and watch it…"), "offerToTrace",
                [this, line = toText(shellLine(workflow.command))] { m_navigator.offerToTrace(line); }};
    case WorkflowName::CheckMachine:
        return look(tr("Check the whole machine"), "checkMachine", m_session.optionsFor(nullptr));
    case WorkflowName::Install:
        return {workflow.withCompiler ? tr("Install a compiler…") : tr("Install…"), "startInstall",
                [this, preset] { m_navigator.install(preset); }};
    case WorkflowName::ListReleases:
        return {tr("Choose another release…"), "startInstall", [this, preset] { m_navigator.install(preset); }};
    case WorkflowName::Repair:
        return {tr("Repair…"), "startRepair",
                [this, subject = subjectOf(workflow)] { m_navigator.repair({}, subject); }};
    case WorkflowName::Switch:
        return change(tr("Switch…"), "startSwitch", switchRecipe(m_session, workflow.operand));
    case WorkflowName::Prefix:
        return change(tr("Make the folder…"), "startLinks", linksRecipe(m_session));
    case WorkflowName::Clean:
        return change(tr("Clean up…"), "startClean", cleanRecipe(m_session));
    case WorkflowName::Undo:
        return change(tr("Undo…"), "undoChange", undoRecipe(workflow.operand));
    case WorkflowName::Run:
        return copyStep(tr("Copy command"), "copyCommand", commandFor(workflow));
    case WorkflowName::Verify:
        return {tr("Test it"), "startTest", [this] { m_navigator.test({}); }};
    case WorkflowName::Benchmark:
        return {tr("Run benchmark"), "startTest", [this] { m_navigator.test({}); }};
    case WorkflowName::ListCopies:
    case WorkflowName::Uninstall:
        break;
    }
    return pageStep(tr("Show what is installed"), "listCopies", PageName::Installed);
}

NextSteps Guide::stepsFor(const UserAction& action, const Retry& retry) const {
    const NextStep installPersonally{tr("Install just for me"), "installPersonally",
                                     [this] { m_navigator.install({.isPersonal = true}); }};
    const auto chooseArchive = [this, retry] {
        const Path file = askForFile(m_window, tr("Choose a cuDNN archive"), downloadsFolder());
        if (!file.empty())
            retry.withArchive ? retry.withArchive(file) : m_navigator.repair({.request = {.archives = {file}}}, {});
    };
    const auto installIntoFolder = [this] {
        if (const Path folder = askForFolder(m_window, tr("Choose a folder for cuDNN")); !folder.empty())
            m_navigator.install({.prefix = folder});
    };
    const auto orElse = [](const std::function<void()>& pagesOwn, const std::function<void()>& usual) {
        return pagesOwn ? pagesOwn : usual;
    };
    const NextStep repairAll = repairStep(tr("Repair…"));
    const Overloaded stepsOf{
        [&](const action::StartWorkflow& workflow) -> NextSteps {
            const bool lacksToolkit = m_session.machine() && m_session.machine()->toolkits.empty();
            if (workflow.name == WorkflowName::Install && lacksToolkit && !workflow.withCompiler)
                return {stepFor(workflow), chooseToolkitStep(tr("Choose a toolkit's folder…"))};
            return {stepFor(workflow)};
        },
        [&](const action::ChooseToolkit&) -> NextSteps {
            NextSteps steps{chooseToolkitStep(tr("Choose a toolkit's folder…"))};
            if (m_session.machine() && m_session.machine()->toolkits.size() > 1)
                steps.insert(steps.begin(), pageStep(tr("Show the toolkits"), "listCopies", PageName::Installed));
            return steps;
        },
        [&](const action::ChooseCudaMajor&) -> NextSteps {
            return {stepFor({WorkflowName::Install}), chooseToolkitStep(tr("Choose a toolkit's folder…"))};
        },
        [&](const action::ChooseArchive&) -> NextSteps {
            return {{tr("Choose an archive…"), "chooseArchive", chooseArchive}};
        },
        [&](const action::ChoosePrefix&) -> NextSteps {
            return {{tr("Choose folder…"), "choosePrefix", orElse(retry.intoFolder, installIntoFolder)}};
        },
        [&](const action::ChooseProgram&) -> NextSteps {
            return {pageStep(tr("Choose the program…"), "goToProgram", PageName::Programs)};
        },
        [&](const action::ActPersonally&) -> NextSteps {
            return {retry.personally ? NextStep{retry.personalTitle, "actPersonally", retry.personally}
                                     : installPersonally};
        },
        [&](const action::RepairPersonally&) -> NextSteps {
            return {{tr("Repair just for me"), "repairPersonally",
                     [this] { m_navigator.repair({.isPersonal = true}, {}); }}};
        },
        [&](const action::AllowAdministrator&) -> NextSteps {
            return {installPersonally,
                    {tr("Try as administrator"), "asAdministrator", orElse(retry.asAdministrator, repairAll.take)}};
        },
        [&](const action::UseSudo&) {
            return retry.sudoCommand.isEmpty() ? NextSteps() : NextSteps{copySudoStep(retry.sudoCommand)};
        },
        [&](const action::AllowReplacement&) -> NextSteps { return {repairStep(tr("Replace the framework…"))}; },
        [&](const action::AllowSystemPackages&) -> NextSteps { return {repairAll}; },
        [&](const action::ChooseGpu&) -> NextSteps { return {otherMachineStep(retry.unchanged)}; },
        [&](const action::AcceptLicence&) -> NextSteps {
            return {{tr("Try again"), "tryAgain", orElse(retry.unchanged, repairAll.take)}};
        },
        [&](const action::AllowRegression&) {
            return retry.unprotected ? NextSteps{{tr("Go ahead all the same…"), "allowRegression", retry.unprotected}}
                                     : NextSteps();
        },
        [&](const action::RaiseShellLimit&) -> NextSteps {
            return {pageStep(tr("Give the shell longer…"), "goToSettings", PageName::Settings)};
        },
        [](const auto& /* one that copies or links */) { return NextSteps(); }};
    return std::visit(stepsOf, action);
}

NextSteps Guide::stepsFor(const Advice& advice, const Retry& retry) const {
    NextSteps steps;
    for (const UserAction& action : advice.actions)
        append(steps, stepsFor(action, retry));
    append(steps, copyStepsFor(advice));
    return steps;
}

NextSteps Guide::stepsFor(const Error& error, const Retry& retry) const {
    NextSteps steps = stepsFor(error.nextStep, retry);
    const bool triesAgain =
        std::ranges::any_of(steps, [](const NextStep& step) { return step.name == std::string_view("tryAgain"); });
    if (retry.unchanged && !triesAgain)
        steps.push_back({tr("Try again"), "tryAgain", retry.unchanged});
    if (error.kind == Error::Kind::Unfetched)
        steps.push_back(pageStep(tr("Download settings"), "goToSettings", PageName::Settings));
    if (steps.empty())
        steps.push_back(copyStep(tr("Copy message"), "copyMessage", error.asAdvice().text));
    return steps;
}

NextSteps Guide::stepsFor(const GpuRun& run, const Retry& retry) const {
    return run.hasFailed() ? stepsFor(Error{run.problem, run.nextStep}, retry) : stepsFor(run.nextStep);
}

NextSteps Guide::stepsFor(const Finding& finding, const Retry& retry) const {
    NextSteps steps = stepsFor(finding.advice, retry);
    if (!steps.empty())
        return steps;
    // Its advice is for the user, or their administrator, to follow outside this window.
    if (isLackOfGpu(finding)) {
        if (m_session.machine()->main() != nullptr || !m_session.machine()->programs.empty())
            steps.push_back({tr("Verify without a GPU"), "startTest", [this] { m_navigator.test({}); }});
        steps.push_back(otherMachineStep());
        return steps;
    }
    if (!finding.paths.empty()) {
        const Path folder = nearestFolder(finding.paths.front());
        steps.push_back({tr("Open the folder"), "openFolder",
                         [folder] { openLink(QUrl::fromLocalFile(toText(folder)).toString(QUrl::FullyEncoded)); }});
    }
    if (finding.severity == Severity::Info)
        return steps.empty() ? NextSteps{stepFor({WorkflowName::ListCopies})} : steps;
    if (finding.isError() && stageOf(finding) == Stage::Cudnn)
        steps.insert(steps.begin(), stepFor({WorkflowName::ListReleases}));
    const QString message =
        QStringList{finding.summary, withCommands(finding.advice), joined(finding.paths, "\n")}.join('\n');
    steps.push_back(copyStep(tr("Copy it, to ask for help"), "copyMessage", message.trimmed()));
    steps.push_back(stepFor({WorkflowName::Check}));
    return steps;
}

NextStep Guide::repairStep(const QString& title, const QStringList& skippedKeys) const {
    const RepairPreset preset{.request = {.skippedKeys = skippedKeys}};
    return {title, "startRepair", [this, preset] { m_navigator.repair(preset, {}); }};
}

NextStep Guide::otherMachineStep(const std::function<void()>& then) const {
    const auto judgeFor = [this, then](const OtherMachine& other) {
        m_session.judgeFor(other);
        if (then)
            m_session.afterLook(m_window, then);
    };
    return {tr("For another machine…"), "chooseOtherMachine",
            [this, judgeFor] { askForOtherMachine(m_window, m_session.options().other, judgeFor); }};
}

NextStep Guide::chooseToolkitStep(const QString& title) const {
    return {title, "chooseToolkit", [this] {
                if (const Path folder = askForFolder(m_window, tr("Choose the folder of a CUDA toolkit"));
                    !folder.empty())
                    m_navigator.addToolkit(folder);
            }};
}

NextStep Guide::copySudoStep(const QString& command) const {
    return copyStep(tr("Copy sudo command"), "copySudo", command);
}

NextStep Guide::pageStep(const QString& title, const char* name, PageName page) const {
    return {title, name, [this, page] { m_navigator.showPage(page); }};
}

Card* findingCard(const Finding& finding, const NextSteps& steps) {
    auto* card = new Card(qPrintable("finding-" + finding.code()), toneOf(finding.severity), finding.summary);
    if (finding.severity != Severity::Info)
        card->addLine(finding.effectText(), Style::Faint);
    card->addAdvice(finding.isCurable() ? phrase(Text::tr("Repair: %1"), finding.advice.text) : finding.advice);
    if (!finding.paths.empty())
        card->addWidget(disclosure(Text::tr("Paths"), label(joined(finding.paths, "\n"), Style::Code)));
    card->addSteps(steps);
    return card;
}

} // namespace gui
