// From a request to its steps.

#include "core/planning/install.h"
#include "core/planning/preconditions.h"
#include "core/planning/prefix.h"
#include "core/planning/switching.h"
#include "core/planning/uninstall.h"
#include "core/releases/release.h"
#include "tests/unit/scene.h"
#include "tests/unit/steps.h"

namespace test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

Expected<Plan> install(const Machine& machine) {
    return planInstall(machine, releaseOf({9, 20, 0}), {*machine.selected()});
}

Expected<Plan> installPersonally(const Machine& machine) {
    return planInstall(machine, releaseOf({9, 20, 0}), {.toolkit = *machine.selected(), .personal = true});
}

Expected<Plan> installForCuda12(const Machine& machine) {
    return planInstall(machine, releaseOf({9, 20, 0}, 12), {*machine.selected()});
}

Expected<Plan> uninstall(const Machine& machine) {
    return planUninstall(machine, TRY(copyToUninstall(machine, {})), Privilege::AskForRoot);
}

template <Privilege Rights>
Expected<Plan> switchToolkit(const Machine& machine) {
    return planToolkitSwitch(machine, machine.toolkits.back(), Rights);
}

void withOldCopy(Scene& scene) {
    scene.cudnn(toolkitRoot, {9, 17, 0});
}

void giveCopyTo(Manager manager, Scene& scene) {
    withOldCopy(scene);
    for (const Path& folder : {toolkitLib, toolkitInclude})
        for (const std::string& name : scene.machine.disk.namesIn(folder))
            if (installer::isCudnnFileName(name))
                scene.machine.owners.files[folder / name] = {.manager = manager, .package = "libcudnn9"};
}

void withSecondToolkit(Scene& scene) {
    const Path root = "/usr/local/cuda-12.9";
    scene.file(root / "version.json");
    scene.folder(root / "lib64");
    scene.machine.toolkits.push_back({root, root / "lib64", root / "include", Version{12, 9}});
}

void keptByAGroup(Scene& scene) {
    for (const Path& folder : {toolkitLib, toolkitInclude}) {
        scene.entry(folder).node.mode = 02775;
        scene.entry(folder).writable = scene.entry(folder).openToUsers = true;
    }
}

struct Request {
    const char* name;
    void (*arrange)(Scene&);
    Expected<Plan> (*planner)(const Machine&);
    testing::Matcher<std::vector<std::string>> steps; ///< A refusal is one step, "refused: " and its cause.
};

testing::Matcher<std::vector<std::string>> isRefusedFor(const std::string& words) {
    return ElementsAre(AllOf(StartsWith("refused: "), HasSubstr(words)));
}

const std::vector<Request> requests{
    {"FirstInstall", [](Scene&) {}, install,
     AllOf(Each(StartsWith("root")), Contains("root file libcudnn.so.9.20.0"), Contains("root cache"),
           Not(Contains(HasSubstr("entry"))))},
    {"Upgrade", withOldCopy, install,
     AllOf(Contains("root retire libcudnn_ops.so.9.17.0"), Contains("root link libcudnn.so.9"),
           Not(Contains("root link libcudnn.so")))},
    {"IntoAToolkitThatIsNotSearched", [](Scene& s) { s.machine.loader.configured.clear(); }, install,
     Contains("root entry 000_cudnn-setup.conf")},
    {"IntoAGroupsToolkit", keptByAGroup, install, AllOf(Each(StartsWith("user")), Contains("user text .bashrc"))},
    {"OverAPackage", [](Scene& s) { giveCopyTo(Manager::Dpkg, s); }, install, isRefusedFor("package libcudnn9")},
    {"ForAnotherCuda", [](Scene&) {}, installForCuda12, isRefusedFor("built for CUDA 12")},
    {"Personal", withOldCopy, installPersonally, AllOf(Each(StartsWith("user")), Contains("user text .bashrc"))},
    {"PersonalWithAReadOnlyDotfile", [](Scene& s) { s.entry(bashrc).writable = false; }, installPersonally,
     AllOf(Contains("user file cudnn.h"), Not(Contains("user text .bashrc")))},
    {"UninstallOurs", [](Scene& s) { giveCopyTo(Manager::CudnnSetup, s); }, uninstall,
     AllOf(Contains("root retire libcudnn.so"), Contains("root retire cudnn.h"), Not(Contains(HasSubstr("cublas"))))},
    {"UninstallAnothers", withOldCopy, uninstall, Contains("root retire libcudnn.so.9.17.0")},
    {"SwitchForAll", withSecondToolkit, switchToolkit<Privilege::AskForRoot>,
     ElementsAre("root link cuda", "root cache")},
    {"SwitchForOne", withSecondToolkit, switchToolkit<Privilege::OwnFilesOnly>, ElementsAre("user text .bashrc")},
    {"SwitchARealFolder",
     [](Scene& s) {
         withSecondToolkit(s);
         s.folder(cudaLink);
     },
     switchToolkit<Privilege::AskForRoot>, isRefusedFor("is a real folder")},
    {"Prefix", withOldCopy, planPrefix,
     AllOf(Each(StartsWith("user ")), Contains("user link cudnn.h"), Contains("user file cudnn.pc"))},
};

class Planners : public testing::TestWithParam<Request> {};

TEST_P(Planners, GiveTheseStepsAndWhatEachExpects) {
    Scene scene;
    GetParam().arrange(scene);
    const Machine machine = scene.scanned();
    Expected<Plan> plan = GetParam().planner(machine);
    EXPECT_THAT(plan ? stepsOf(*plan) : std::vector{"refused: " + plan.error().cause.toStdString()}, GetParam().steps);
    if (!plan)
        return;
    addPreconditions(*plan, machine);
    for (const installer::Transaction* part : {&plan->system, &plan->user}) {
        for (const installer::Step& step : part->steps) {
            const auto isWhole = [&](const installer::Precondition& seen) {
                return seen.path == pathOf(step) && seen.extent == installer::Precondition::Extent::Whole;
            };
            EXPECT_TRUE(std::holds_alternative<installer::RefreshCache>(step) ||
                        std::ranges::any_of(part->seen, isWhole))
                << pathOf(step);
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Unit, Planners, testing::ValuesIn(requests), nameOfRow);

} // namespace
} // namespace test
