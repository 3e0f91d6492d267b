// The names of GPUs, the markers of requirements, and the order in which builds are wanted.

#include "core/cudnn/other_machine.h"
#include "core/model/marker.h"
#include "core/releases/builds/candidates.h"
#include "tests/unit/scene.h"

namespace test {
namespace {

TEST(UnitBuilds, AGpuIsKnownByWhatUsersAndNvidiaSmiCallIt) {
    const std::map<std::string, std::string> capabilities{{"h100", "9.0"},
                                                          {"NVIDIA H100 80GB HBM3", "9.0"},
                                                          {"Tesla V100-SXM2-32GB", "7.0"},
                                                          {"rtx4090", "8.9"},
                                                          {" NVIDIA GeForce RTX 5090 ", "12.0"},
                                                          {"1080 Ti", "6.1"},
                                                          {"RTX A6000", "8.6"},
                                                          {"A100-PCIE-40GB", "8.0"},
                                                          {"RTX 6000 Ada Generation", "8.9"},
                                                          {"Quadro RTX 6000", "7.5"},
                                                          {"8.9", "8.9"},
                                                          {"sm_120", "12.0"},
                                                          {"RTX 4060 Laptop GPU", "8.9"},
                                                          {"a100_80gb", "8.0"}};
    for (const auto& [name, capability] : capabilities)
        EXPECT_EQ(gpuNamed(toText(name)).value_or(Gpu()).capability.toString().toStdString(), capability) << name;
    for (const char* name : {"", "RTX", "H1000", "RTX 6000", "MI300X", "89", "580.95"})
        EXPECT_FALSE(gpuNamed(name)) << name;
}

TEST(UnitBuilds, ADriverThatCannotRunTheGpuIsRefused) {
    EXPECT_EQ(assumedDriver({.gpus = {"V100"}, .driver = "550.144.03"}, {}).value().cuda, (Version{12, 4}));
    EXPECT_EQ(assumedDriver({.gpus = {"V100"}, .driver = "580"}, {}).value().cuda, (Version{13, 0}));
    EXPECT_FALSE(assumedDriver({.gpus = {"RTX 5090"}, .driver = "535"}, {}));
    EXPECT_FALSE(assumedDriver({.gpus = {"V100"}, .driver = "590"}, {}));
    EXPECT_FALSE(assumedDriver({.driver = "12.4"}, {}));
}

TEST(UnitBuilds, CodeRunsWithinItsMajorAndPtxOnAllLaterGpus) {
    const GpuCode code = GpuCode::listedIn("sm_80 sm_90a");
    EXPECT_TRUE(code.runsOn({.capability = {8, 9}}));
    EXPECT_FALSE(code.runsOn({.capability = {7, 5}}));
    EXPECT_FALSE(code.runsOn({.capability = {12, 0}}));
    EXPECT_TRUE(GpuCode::listedIn("sm_80 compute_90").runsOn({.capability = {12, 0}}));
}

TEST(UnitBuilds, AMarkerHoldsFailsOrDependsOnWhatIsNotKnown) {
    const Environment values{{"sys_platform", "linux"}, {"python_version", "3.11"}};
    const std::map<std::string, std::optional<bool>> truths{
        {"", true},
        {"sys_platform=='linux' and python_version >= \"3.9\"", true},
        {"'linux' not in sys_platform", false},
        {"extra == 'gpu' and (sys_platform == 'darwin' or python_version < '3.10')", false},
        {"extra == 'gpu' or sys_platform == 'linux'", true},
        {"extra == 'gpu' and sys_platform == 'linux'", std::nullopt},
        {"(sys_platform == 'linux'", std::nullopt}};
    for (const auto& [marker, truth] : truths)
        EXPECT_EQ(markerHolds(toText(marker), values), truth) << marker;
}

std::string orderOf(const std::optional<Version>& installed, std::optional<int> shared = {}) {
    std::vector<Candidate> candidates;
    for (const std::string version :
         {"2.6.0+cu126", "2.7.1+cu126", "2.9.0+cu126", "2.9.0+cu130", "2.10.0+cu130", "2.10.1+cu130", "2.12.0+cu130"})
        candidates.push_back({.wheel = {.version = version, .label = labelIn(version)},
                              .facts = {.cuda = cudaInLabel(toText(version)).value()}});
    putBestFirst(candidates, installed, shared);
    std::string order;
    for (const Candidate& candidate : candidates)
        order += candidate.wheel.version + " ";
    return order;
}

TEST(UnitBuilds, TheSameReleaseIsWantedFirstThenTheNearestNewerThenTheNewestOlder) {
    EXPECT_EQ(orderOf(Version{2, 9, 0}),
              "2.9.0+cu130 2.9.0+cu126 2.10.1+cu130 2.10.0+cu130 2.12.0+cu130 2.7.1+cu126 2.6.0+cu126 ");
    EXPECT_THAT(orderOf(std::nullopt), testing::StartsWith("2.12.0+cu130 2.10.1+cu130"));
    EXPECT_THAT(orderOf(std::nullopt, 12), testing::StartsWith("2.9.0+cu126 2.7.1+cu126"));
}

TEST(UnitBuilds, OnlyAFinalWheelForThisPythonAndProcessorFits) {
    const QString here = "manylinux_2_17_" + nameOf(hostCpu()) + ".whl";
    EXPECT_EQ(versionOfFittingWheel("torch-2.9.0+cu128-cp311-cp311-" + here, "cp311", {}), "2.9.0+cu128");
    EXPECT_EQ(versionOfFittingWheel("xformers-0.0.32.post2-cp39-abi3-" + here, "cp311", {}), "0.0.32.post2");
    for (const QString& name : {"torch-2.9.0-cp312-cp312-" + here, "torch-2.9.0.dev1-cp311-cp311-" + here,
                                "torch-2.9.0-cp311-cp311t-" + here, QString("torch-2.9.0-cp311-cp311-win_amd64.whl")})
        EXPECT_FALSE(versionOfFittingWheel(name, "cp311", {})) << name.toStdString();
}

} // namespace
} // namespace test
