#include "app/gui/journey.h"

namespace gui {

using namespace core;

namespace {

/// The first in the chain from the GPU to a program; null if there is none. Setting up need not wait for a restart.
const Finding* firstErrorToMendByHand(const Checkup& checkup) {
    const Finding* first = nullptr;
    for (const Finding& finding : checkup.findings) {
        const bool canWait = finding.awaitsRestart && hasNothingToRun(checkup);
        const bool isByHand = finding.isError() && !finding.isCurable() && !canWait && !lacksCudnn({finding});
        if (isByHand && (first == nullptr || stageOf(finding) < stageOf(*first)))
            first = &finding;
    }
    return first;
}

/// What a test is of: the program in focus, or else the machine's cuDNN, or else the first environment that has one.
std::optional<Path> subjectToTest(const Machine& machine) {
    if (machine.focus() != nullptr)
        return machine.trace ? Path() : machine.focus()->location();
    if (machine.main() != nullptr)
        return Path();
    const Program* program =
        findIf(machine.programs, [](const Program& one) { return one.frameworkForCuda() != nullptr; });
    return program != nullptr ? std::optional(program->location()) : std::nullopt;
}

} // namespace

bool hasNothingToRun(const Checkup& checkup) {
    const Machine& machine = *checkup.machine;
    if (const Program* focus = machine.focus())
        return focus->isPython() && focus->needs.empty() && !machine.trace;
    const auto wantsCuda = [](const Program& program) {
        return !std::ranges::all_of(program.needs, std::mem_fn(&Need::isForCpu));
    };
    return lacksCudnn(checkup.findings) && std::ranges::none_of(machine.programs, wantsCuda);
}

Leg nextLeg(const Checkup& checkup) {
    const Machine& machine = *checkup.machine;
    const std::optional<action::StartWorkflow> cure = checkup.nextWorkflow();
    if (cure && cure->name == WorkflowName::Repair)
        return Leg::Repair;
    const Finding* byHand = firstErrorToMendByHand(checkup);
    // No button restarts the machine, for one. What is left for ours is to look whether it was done.
    if (byHand != nullptr && stageOf(*byHand) <= Stage::Driver)
        return byHand->advice.actions.empty() ? Leg::LookAgain : Leg::ByHand;
    if (hasNothingToRun(checkup))
        return Leg::SetUp;
    if (lacksCudnn(checkup.findings))
        return Leg::InstallCudnn;
    if (byHand != nullptr)
        return Leg::ByHand;
    if (hasErrors(checkup.findings))
        return Leg::Repair;
    if (!failingPrograms(machine).empty())
        return Leg::RepairProgram;
    if (!subjectToTest(machine) || machine.driver.isAssumed())
        return Leg::LookAgain;
    return machine.driver.gpus.empty() ? Leg::TestWithoutGpu : Leg::Benchmark;
}

NextStep stepFor(Leg leg, const Checkup& checkup, const Guide& guide, const QStringList& skippedKeys) {
    Navigator& navigator = guide.navigator();
    const Machine& machine = *checkup.machine;
    const auto test = [&navigator, subject = subjectToTest(machine)] { navigator.test(subject); };
    switch (leg) {
    case Leg::Repair:
        return guide.repairStep(Text::tr("&Repair"), skippedKeys);
    case Leg::ByHand:
        return guide.stepsFor(*firstErrorToMendByHand(checkup)).front();
    case Leg::SetUp:
        return {Text::tr("&Set up"), "setUp", [&navigator] { navigator.setUp(); }};
    case Leg::InstallCudnn:
        return {Text::tr("&Install cuDNN"), "startInstall", [&navigator] { navigator.install({}); }};
    case Leg::RepairProgram: {
        const Program* failing = machine.programAt(machine.caller.expanded(failingPrograms(machine).front()));
        return {Text::tr("&Repair"), "startRepair",
                [&navigator, subject = guide.session().optionsFor(failing)] { navigator.repair({}, subject); }};
    }
    case Leg::Benchmark:
        return {Text::tr("Run &benchmark"), "startTest", test};
    case Leg::TestWithoutGpu:
        return {Text::tr("&Verify without a GPU"), "startTest", test};
    case Leg::LookAgain:
        break;
    }
    return {Text::tr("&Check again"), "lookAgain", [&session = guide.session()] { session.scan(); }};
}

} // namespace gui
