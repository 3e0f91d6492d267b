// What is chosen, and what is said, on each of NVIDIA's platforms.

#include "core/cudnn/builds.h"
#include "core/cudnn/jetpack.h"
#include "core/diagnosis/programs/framework_build.h"
#include "core/releases/builds/listing.h"
#include "core/releases/catalogue.h"
#include "tests/unit/scene.h"

namespace test {
namespace {

using testing::HasSubstr;

Platform jetson(const std::string& release, const std::string& revision) {
    const std::string stated = "# R" + release + " (release), REVISION: " + revision + ", GCID: 1, BOARD: generic\n";
    return {.cpu = Cpu::Aarch64, .jetPack = jetPackOf(stated, {})};
}

const Platform armServer{.cpu = Cpu::Aarch64};

/// The GPU has this compute capability, and its driver offers that CUDA.
Machine machineOf(const Platform& platform, const Version& capability, const Version& cuda) {
    Machine machine{.platform = platform};
    const Gpu gpu{
        .name = "GPU", .capability = capability, .runsOnlyItsOwnCode = platform.jetPack && cuda < Version{13, 2}};
    machine.driver = {.present = true, .cuda = cuda, .gpus = {gpu}};
    return machine;
}

TEST(UnitPlatforms, AJetPackIsToldByItsReleaseFile) {
    EXPECT_EQ(jetson("32", "7.4").jetPack->title(), "JetPack 4");
    EXPECT_EQ(jetson("35", "5.0").jetPack->cuda, (Version{11, 4}));
    EXPECT_EQ(jetson("36", "3.0").jetPack->title(), "JetPack 6.0");
    EXPECT_EQ(jetson("36", "4.7").jetPack->title(), "JetPack 6.2");
    EXPECT_EQ(jetson("38", "2.1").jetPack->title(), "JetPack 7.0");
    EXPECT_EQ(jetson("45", "1.0").jetPack->title(), "JetPack (L4T 45.1.0)");
    EXPECT_EQ(jetson("45", "1.0").nvidiaName(), "sbsa");
}

TEST(UnitPlatforms, AContainerIsToldByItsHostsKernel) {
    EXPECT_EQ(jetPackOf(std::nullopt, "5.15.148-tegra").value().title(), "JetPack 6");
    EXPECT_EQ(jetPackOf(std::nullopt, "6.8.12-tegra").value().cuda.major(), 13);
    EXPECT_FALSE(jetPackOf(std::nullopt, "6.8.0-1021-nvidia-64k"));
}

struct Board {
    const char* name;
    Platform platform;
    Version capability, cuda;
    const char* cudnn;                     ///< A part of the name of the file that is recommended.
    std::vector<std::string> torchIndexes; ///< Of the builds that would run. PyPI's is empty.
};

class Platforms : public testing::TestWithParam<Board> {
protected:
    const Machine machine = machineOf(GetParam().platform, GetParam().capability, GetParam().cuda);
};

TEST_P(Platforms, GetTheirOwnCudnn) {
    const Toolkit toolkit{.version = GetParam().cuda};
    const Expected<Choice> chosen =
        choose(judgeOffers(builtInOffers(), toolkit, machine.driver, machine.platform), {}, toolkit);
    EXPECT_THAT(chosen ? chosen->offer.fileName().toStdString() : "none", testing::ContainsRegex(GetParam().cudnn));
}

TEST_P(Platforms, GetTheirOwnPyTorch) {
    const Framework& torch = *frameworkNamed("torch");
    std::set<std::string> indexes;
    for (const BuildSeries& series : torch.seriesFor(machine.platform, machine.driver))
        if (!series.label.empty() && series.facts.suits(machine.driver.gpus, machine.driver))
            indexes.insert(torch.indexesFor(machine.platform).name + "-" + series.label);
    EXPECT_THAT(indexes, testing::IsSupersetOf(GetParam().torchIndexes));
    if (machine.platform.jetPack) {
        EXPECT_EQ(indexes.size(), GetParam().torchIndexes.size()) << testing::PrintToString(indexes);
    }
}

std::vector<Board> boards() {
    return {
        {"Pc", {.cpu = Cpu::X86_64}, {8, 9}, {13, 0}, "x86_64", {"pytorch-cu126", "pytorch-cu130"}},
        {"GraceHopper", armServer, {9, 0}, {12, 8}, "sbsa.*cuda12|cu12.*aarch64.whl", {"pytorch-cu128"}},
        {"DgxSpark", armServer, {12, 1}, {13, 0}, "sbsa.*cuda13|cu13.*aarch64.whl", {"pytorch-cu130"}},
        {"JetPack4", jetson("32", "7.4"), {5, 3}, {10, 2}, "none", {}},
        {"JetPack5", jetson("35", "5.0"), {8, 7}, {11, 4}, "none", {}},
        {"JetPack6_0", jetson("36", "3.0"), {8, 7}, {12, 2}, "linux-aarch64-8.9", {}},
        {"JetPack6_2", jetson("36", "4.3"), {8, 7}, {12, 6}, "linux-aarch64-9.3.0", {"jetson-cu126"}},
        {"Thor", jetson("38", "2.1"), {11, 0}, {13, 0}, "sbsa.*cuda13|cu13.*aarch64.whl", {"pytorch-cu130"}},
        {"OrinOnJetPack7_2", jetson("39", "2.0"), {8, 7}, {13, 2}, "9.20.*(cuda13|aarch64.whl)", {"pytorch-cu132"}},
    };
}
INSTANTIATE_TEST_SUITE_P(Unit, Platforms, testing::ValuesIn(boards()), nameOfRow);

TEST(UnitPlatforms, AServersWheelNeverFitsAnEarlierJetson) {
    const auto fits = [](const QString& version, const QString& tag, const Platform& platform) {
        return versionOfFittingWheel("torch-" + version + "-cp310-cp310-" + tag + ".whl", "cp310", platform)
            .has_value();
    };
    const Platform jetPack6 = jetson("36", "4.3");
    EXPECT_TRUE(fits("2.8.0", "linux_aarch64", jetPack6));
    EXPECT_FALSE(fits("2.8.0", "manylinux_2_28_aarch64", jetPack6));
    EXPECT_FALSE(fits("2.6.0+cu126", "linux_aarch64", jetPack6));
    EXPECT_TRUE(fits("2.11.0", "manylinux_2_28_aarch64", jetson("38", "2.1")));
    EXPECT_TRUE(fits("2.11.0", "manylinux_2_28_aarch64", armServer));
    EXPECT_FALSE(fits("2.11.0", "manylinux_2_28_x86_64", armServer));
    EXPECT_FALSE(fits("2.11.0", "manylinux_2_28_aarch64", {.cpu = Cpu::X86_64}));
}

TEST(UnitPlatforms, OrinAndTheServersOfItsGenerationDoNotShareCode) {
    const auto orinWith = [](const Version& cuda) { return machineOf(jetson("36", "4"), {8, 7}, cuda).driver.gpus[0]; };
    const GpuCode forServers = GpuCode::listedIn("sm_75 sm_80 sm_86 sm_90");
    const GpuCode forOrin = GpuCode::listedIn("sm_87");
    EXPECT_FALSE(forServers.runsOn(orinWith({12, 6})));
    EXPECT_TRUE(forServers.runsOn(orinWith({13, 2})));
    EXPECT_TRUE(forOrin.runsOn(orinWith({12, 6})));
    EXPECT_FALSE(forOrin.runsOn({.capability = {8, 9}}));

    EXPECT_FALSE(jetson("36", "4").runsBuildsFor(forServers.audience()));
    EXPECT_TRUE(jetson("38", "2").runsBuildsFor(forServers.audience()));
    EXPECT_FALSE(armServer.runsBuildsFor(forOrin.audience()));
}

TEST(UnitPlatforms, AnEarlyJetPackIsToldWhereItsPyTorchIs) {
    const auto nextStepOn = [](const Platform& platform) {
        const Machine machine = machineOf(platform, {8, 7}, platform.jetPack->cuda);
        EXPECT_FALSE(mayHaveBuild(*frameworkNamed("torch"), machine));
        return lackOfBuild(*frameworkNamed("torch"), machine).nextStep.text.toStdString();
    };
    EXPECT_EQ(nextStepOn(jetson("35", "5.0")), "Install NVIDIA's own wheel for this JetPack.");
    EXPECT_THAT(nextStepOn(jetson("36", "3.0")), HasSubstr("Update to JetPack 6.2"));
}

TEST(UnitPlatforms, TheOtherPlatformsCudnnIsAnError) {
    Scene scene;
    scene.machine.platform = jetson("36", "4.3");
    scene.cudnn(toolkitRoot, {9, 17, 0});
    scene.refreshCache();
    Machine machine = scene.scanned();
    EXPECT_THAT(alarmsOf(diagnose(machine)), testing::IsEmpty());
    machine.installations.front().isForOtherPlatform = true;
    const Findings findings = diagnose(machine);
    ASSERT_THAT(alarmsOf(findings), testing::ElementsAre("wrong-architecture error"));
    EXPECT_THAT(findings.front().summary.toStdString(), HasSubstr("does not run on JetPack 6.2"));
}

} // namespace
} // namespace test
