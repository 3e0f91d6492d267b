// Which release of the compiler is chosen, and what the logs of real builds show.

#include "core/explain/log_matcher.h"
#include "core/releases/toolkits/toolkit_choice.h"
#include "core/system/files.h"

#include <gmock/gmock.h>

namespace test {
namespace {

using namespace core;

const std::vector<Version> releasesOnOffer{{12, 4, 1}, {12, 6, 3}, {12, 8, 0}, {12, 8, 1}, {12, 9, 1},
                                           {13, 0, 2}, {13, 2, 1}, {13, 2, 2}, {13, 5, 1}};

std::string chosenFor(const ToolkitQuery& query) {
    const Expected<std::vector<Version>> chosen = chooseToolkit(releasesOnOffer, query);
    return (chosen ? chosen->front().toString() : chosen.error().cause).toStdString();
}

TEST(UnitToolkits, TheDriversOwnCudaComesFirstThenAnOlderOneThenTheNearestNewer) {
    EXPECT_EQ(chosenFor({.cudaMajor = 12, .driver = {.cuda = Version{12, 8}}}), "12.8.1");
    EXPECT_EQ(chosenFor({.cudaMajor = 12, .driver = {.cuda = Version{12, 7}}}), "12.6.3");
    EXPECT_EQ(chosenFor({.cudaMajor = 12, .driver = {.cuda = Version{12, 2}}}), "12.4.1");
    EXPECT_EQ(chosenFor({.cudaMajor = 12, .driver = {.cuda = Version{13, 0}}}), "12.9.1");
    EXPECT_EQ(chosenFor({.cudaMajor = 13}), "13.5.1");
}

TEST(UnitToolkits, TheFrameworksVeryReleaseOutranksTheDrivers) {
    const ToolkitQuery query{.cudaMajor = 13, .ofFramework = Version{13, 2, 1}, .driver = {.cuda = Version{13, 0}}};
    EXPECT_EQ(chosenFor(query), "13.2.1");
    EXPECT_THAT(notesOnToolkit({13, 2, 1}, query).join(' ').toStdString(), testing::HasSubstr("-arch=native"));
}

TEST(UnitToolkits, TheGpuRulesReleasesOut) {
    const Driver blackwell{.cuda = Version{12, 6}, .gpus = {{0, "RTX 5090", {12, 0}}}};
    EXPECT_EQ(chosenFor({.cudaMajor = 12, .driver = blackwell}), "12.8.1");
    EXPECT_EQ(chosenFor({.cudaMajor = 13, .driver = {.gpus = {{0, "V100", {7, 0}}}}}),
              "nvcc 13.5 cannot compile for the V100.");
}

TEST(UnitToolkits, OneThatTakesAGccOfTheMachineIsPreferred) {
    ToolkitQuery query{
        .cudaMajor = 13, .driver = {.cuda = Version{13, 2}}, .tools = BuildTools{.usualGcc = Gcc{.major = 16}}};
    EXPECT_EQ(chosenFor(query), "13.5.1");
    query.tools->otherGccs = {{.major = 14}};
    EXPECT_EQ(chosenFor(query), "13.2.2");
}

/// tests/real/compiler makes these logs. Each is named for its cause.
TEST(UnitToolkits, RealLogsOfFailedBuildsAreKnown) {
    const std::vector<Path> logs = entriesNamed(TEST_DATA "/builds");
    ASSERT_THAT(logs, testing::Not(testing::IsEmpty()));
    for (const Path& log : logs) {
        std::set<std::string> causes;
        for (const LogMatch& match : matchLog(textOf(log)))
            causes.insert(match.causes.front().toStdString());
        EXPECT_THAT(causes, testing::ElementsAre(log.stem().stem().string())) << log;
    }
}

TEST(UnitToolkits, AScriptThatLacksTorchIsNoFailedBuild) {
    EXPECT_THAT(matchLog("  File \"train.py\", line 1, in <module>\nModuleNotFoundError: No module named 'torch'\n"),
                testing::IsEmpty());
    EXPECT_EQ(failedBuildIn(matchLog("nvcc fatal   : Unsupported gpu architecture 'compute_120'")).value().architecture,
              (Version{12, 0}));
}

} // namespace
} // namespace test
