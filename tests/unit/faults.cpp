// Each rule, and the plan that its cure comes to.

#include "core/diagnosis/diagnosis.h"
#include "core/planning/repair.h"
#include "core/system/files.h"
#include "tests/unit/scene.h"
#include "tests/unit/steps.h"

#include <QRegularExpression>

#include <random>

namespace test {
namespace {

using Words = std::vector<std::string>;

const Path cudnnOps = toolkitLib / "libcudnn_ops.so.9.17.0";
const Path oldLib = "/opt/old/lib64";

void offPath(Scene& scene) {
    scene.machine.loader.configured.clear();
    scene.refreshCache();
}

void olderCopyOnPath(Scene& scene) {
    scene.cudnn("/opt/old", {9, 10, 0});
    scene.startupLine("export LD_LIBRARY_PATH=/opt/old/lib64", oldLib);
}

void olderCopyInCache(Scene& scene) {
    scene.cudnn("/opt/old", {9, 10, 0});
    scene.configure(oldLib, "/etc/ld.so.conf.d/00.conf");
    scene.refreshCache();
}

struct Case {
    const char* name;
    void (*damage)(Scene&);
    Words alarms;
    Words cure; ///< Without an archive.
};

const std::vector<Case> cases{
    {"Healthy", [](Scene&) {}, {}, {}},
    {"LinkerName",
     [](Scene& s) { s.remove(toolkitLib / "libcudnn.so"); },
     {"link-missing error"},
     {"root link libcudnn.so", "root cache"}},
    {"APartsPlainName", [](Scene& s) { s.remove(toolkitLib / "libcudnn_ops.so"); }, {}, {}},
    {"Dangling",
     [](Scene& s) { s.link(toolkitLib / "libcudnn.so", "libcudnn.so.7"); },
     {"link-dangling error"},
     {"root link libcudnn.so", "root cache"}},
    {"OtherMajorsName",
     [](Scene& s) { s.link(toolkitLib / "libcudnn.so.8", "libcudnn.so.9"); },
     {"false-link warning"},
     {"root retire libcudnn.so.8", "root cache"}},
    {"Flattened",
     [](Scene& s) { s.library(toolkitLib / "libcudnn_cnn.so.9", "libcudnn_cnn.so.9"); },
     {"link-flattened warning"},
     {"root link libcudnn_cnn.so.9", "root cache"}},
    {"OpenToAll",
     [](Scene& s) { s.entry(cudnnOps).node.mode = 0777; },
     {"permissions warning"},
     {"root mode libcudnn_ops.so.9.17.0"}},
    {"Closed",
     [](Scene& s) {
         s.entry(cudnnOps).node.mode = 0600;
         s.entry(cudnnOps).readable = false;
     },
     {"permissions error"},
     {"root mode libcudnn_ops.so.9.17.0"}},
    {"ClosedButOpenToTheGroup", [](Scene& s) { s.entry(cudnnOps).node.mode = 0750; }, {}, {}},
    {"CutShort",
     [](Scene& s) { s.entry(cudnnOps).elf->state = ElfFacts::State::CutShort; },
     {"file-damaged error"},
     {}},
    {"OtherCpu",
     [](Scene& s) {
         s.entry(cudnnOps).elf = {ElfFacts::State::Whole, Cpu::Arm32, true};
     },
     {"wrong-architecture error"},
     {}},
    {"MissingPart",
     [](Scene& s) {
         for (const char* end : {"", ".9", ".9.17.0"})
             s.remove(toolkitLib / (std::string("libcudnn_adv.so") + end));
     },
     {"part-missing error"},
     {}},
    {"MissingHeader", [](Scene& s) { s.remove(toolkitInclude / "cudnn_version.h"); }, {"header-missing error"}, {}},
    {"OtherCuda",
     [](Scene& s) {
         s.cudnn(toolkitRoot, {9, 17, 0}, 12);
     },
     {"wrong-cuda error"},
     {}},
    {"NoCublas", [](Scene& s) { s.remove(toolkitLib / "libcublasLt.so.13"); }, {"dependency-missing error"}, {}},
    {"NotSearched", offPath, {"not-on-path error"}, {"root entry 000_cudnn-setup.conf", "root cache"}},
    {"NotSearchedUnderAShellThatHangs",
     [](Scene& s) {
         offPath(s);
         s.machine.terminal.answered = false;
     },
     {"unjudged warning"},
     {}},
    {"StaleCache",
     [](Scene& s) { s.machine.loader.cache.erase("libcudnn.so.9"); },
     {"cache-stale error"},
     {"root cache"}},
    {"OlderCopyOnThePath", olderCopyOnPath, {"shadowed error"}, {"user text .bashrc"}},
    {"OlderCopyInTheCache",
     olderCopyInCache,
     {"shadowed error"},
     {"root entry 000_cudnn-setup.conf", "root lines 00.conf", "root cache"}},
    {"OlderCopyInAPackagesEntry",
     [](Scene& s) {
         olderCopyInCache(s);
         s.machine.owners.files["/etc/ld.so.conf.d/00.conf"] = {Manager::Dpkg};
     },
     {"shadowed error"},
     {"root entry 000_cudnn-setup.conf", "root cache", "user text .bashrc"}},
    {"NewerCopyOnThePath",
     [](Scene& s) {
         s.cudnn("/opt/new", {9, 20, 0});
         s.startupLine("export LD_LIBRARY_PATH=/opt/new/lib64", "/opt/new/lib64");
     },
     {},
     {}},
    {"MistypedLine",
     [](Scene& s) {
         offPath(s);
         s.startupLine("export LD_LIBARY_PATH=/usr/local/cuda/lib64", "");
     },
     {"shell-path error"},
     {"user text .bashrc"}},
    {"EmptyEntry",
     [](Scene& s) { s.startupLine("export LD_LIBRARY_PATH=$LD_LIBRARY_PATH:/opt", ":/opt"); },
     {"shell-path warning"},
     {"user text .bashrc"}},
    {"MistypedLibraryPath",
     [](Scene& s) { s.machine.terminal.environment["LIBRARY_PATH"] = "/usr/local/cuda/lib"; },
     {"shell-path warning"},
     {"user text .bashrc"}},
    {"OlderCopyOnLibraryPath",
     [](Scene& s) {
         s.cudnn("/opt/old", {9, 10, 0});
         s.machine.terminal.environment["LIBRARY_PATH"] = oldLib;
     },
     {"shell-path warning"},
     {"user text .bashrc"}},
    {"Stubs",
     [](Scene& s) {
         s.folder(toolkitLib / "stubs");
         s.configure(toolkitLib / "stubs", cudaEntry);
     },
     {"stubs-on-path warning"},
     {"root lines 000_cuda.conf", "root cache"}},
    {"DanglingCudaLink",
     [](Scene& s) { s.link(cudaLink, "cuda-12.4"); },
     {"alternatives-broken error"},
     {"root link cuda", "root cache"}},
    {"NoDriver", [](Scene& s) { s.machine.driver = {}; }, {"driver-missing warning"}, {}},
    {"OldDriver",
     [](Scene& s) {
         s.machine.driver.version = Version{535, 54};
     },
     {"driver-too-old error"},
     {}},
    {"HealthyFramework", [](Scene& s) { s.framework(); }, {}, {}},
    {"FrameworkNeedsALaterRelease",
     [](Scene& s) {
         s.framework().least = Version{9, 20};
     },
     {"too-old error"},
     {}},
    {"FrameworkGetsAnOlderCopy",
     [](Scene& s) {
         s.framework().least = Version{9, 17};
         s.cudnn("/opt/old", {9, 10, 0});
         s.machine.programs.front().kernels = {{.libraryPath = oldLib}};
     },
     {"launcher-environment warning"},
     {"user text cudnn-setup.pth"}},
    {"FrameworkWithTwoFaults",
     [](Scene& s) {
         Need& need = s.framework();
         need.least = Version{9, 20};
         need.opens = {{.name = "libcufft.so.12"}};
     },
     {"too-old error", "dependency-missing error"},
     {}},
    {"WrongBuildHidesItsLibraries",
     [](Scene& s) {
         s.framework().opens = {{.name = "libcufft.so.12"}};
         s.machine.driver.version = Version{550};
     },
     {"framework-build error"},
     {}},
    {"FrameworkFailsForReal",
     [](Scene& s) { s.framework().realLoad = Confirmation{.problem = "ValueError"}; },
     {"load-failed error"},
     {}},
    {"InterruptedHidesAllElse",
     [](Scene& s) {
         offPath(s);
         s.machine.ledgers.system.records = {{.id = "1", .state = installer::State::Applying}};
     },
     {"interrupted error"},
     {}},
};

Scene healthyScene() {
    Scene scene;
    scene.cudnn(toolkitRoot, {9, 17, 0});
    scene.refreshCache();
    return scene;
}

class Rules : public testing::TestWithParam<Case> {};

TEST_P(Rules, FindTheRootCauseAndPlanItsCure) {
    Scene scene = healthyScene();
    GetParam().damage(scene);
    const Machine machine = scene.scanned();
    const Findings findings = diagnose(machine);
    EXPECT_EQ(alarmsOf(findings), GetParam().alarms);
    EXPECT_EQ(stepsOf(planRepair(machine, findings, {}, Privilege::AskForRoot).value().plan), GetParam().cure);
    EXPECT_THAT(planRepair(machine, findings, {}, Privilege::OwnFilesOnly).value().plan.system.steps,
                testing::IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(Unit, Rules, testing::ValuesIn(cases), nameOfRow);

TEST(UnitRules, GiveTheSameInAnyOrder) {
    std::mt19937 random(12);
    std::vector<const Rule*> rules = allRules();
    for (int round = 0; round < 100; ++round) {
        Scene scene = healthyScene();
        for (int count = 0; count < 2; ++count)
            cases[random() % cases.size()].damage(scene);
        const Machine machine = scene.scanned();
        std::set<QString> keys;
        for (const Finding& finding : diagnose(machine))
            ASSERT_TRUE(keys.insert(finding.key()).second) << finding.summary.toStdString();
        std::shuffle(rules.begin(), rules.end(), random);
        ASSERT_THAT(alarmsOf(diagnose(machine, rules)), testing::UnorderedElementsAreArray(alarmsOf(diagnose(machine))))
            << "round " << round;
    }
}

TEST(UnitRules, LeaveTheLinesOfASharedHomeToTheOtherMachines) {
    Scene scene = healthyScene();
    olderCopyOnPath(scene);
    scene.startupLine("export PATH=/usr/local/cuda-12.4/bin:$PATH", oldLib);
    scene.machine.removedToolkits = {{"/usr/local/cuda-12.4", bashrc, 2}};
    scene.machine.caller.homeIsShared = true;
    const Machine machine = scene.scanned();
    const std::string edited =
        textAfter(planRepair(machine, diagnose(machine), {}, Privilege::AskForRoot).value().plan, bashrc, machine);
    EXPECT_THAT(edited, testing::StartsWith(machine.disk.text(bashrc)));
    EXPECT_THAT(edited, testing::HasSubstr("test -e '/usr/local/cuda-13.0/lib64/libcudnn.so.9' && __cudnn_setup drop "
                                           "LD_LIBRARY_PATH '/opt/old/lib64'"));
}

TEST(UnitRules, AreAllInTheManualWithTheirOwnWords) {
    static const QRegularExpression row(R"(^\| `([a-z0-9-]+)` \| ([^|]*?) \|)", QRegularExpression::MultilineOption);
    Words documented;
    for (const QRegularExpressionMatch& match : row.globalMatch(toText(textOf(TEST_DATA "/../../docs/findings.md"))))
        documented.push_back(phrase("%1: %2", match.captured(1), match.captured(2)).toStdString());
    Words defined;
    for (const FaultKind* kind : allFaultKinds())
        defined.push_back(std::string(kind->code) + ": " + kind->meaning);
    EXPECT_THAT(documented, testing::UnorderedElementsAreArray(defined));
}

} // namespace
} // namespace test
