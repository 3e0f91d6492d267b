#include "core/cudnn/support.h"
#include "core/releases/cache.h"
#include "installer/plan/digest.h"
#include "tests/support/machine_test.h"

namespace test {
namespace {

using namespace core;

const Platform pc{.cpu = Cpu::X86_64};

struct Setup {
    const char* name;
    Version cuda;
    std::vector<Version> gpus;
    std::optional<Version> driver;
    const char *recommended, *because;
};

class Recommends : public testing::TestWithParam<Setup> {};

TEST_P(Recommends, OneReleaseAndSaysWhy) {
    Driver driver{!GetParam().gpus.empty(), GetParam().driver};
    for (const Version& capability : GetParam().gpus)
        driver.gpus.push_back({0, "card", capability});
    const Toolkit toolkit{{}, {}, {}, GetParam().cuda};
    const std::vector<Choice> choices = judgeOffers(builtInOffers(), toolkit, driver, pc);
    const Expected<Choice> chosen = choose(choices, {}, toolkit);
    EXPECT_THAT(chosen ? chosen->offer.version.toString().toStdString() : "none",
                testing::StartsWith(GetParam().recommended));
    EXPECT_THAT((chosen ? chosen->reason : chosen.error().cause).toStdString(), HasSubstr(GetParam().because));
    EXPECT_FALSE(std::ranges::any_of(choices, [](const Choice& one) { return one.reason.isEmpty(); }));
}

const std::vector<Setup> setups{
    {"Cuda11", {11, 8}, {}, {}, "9.10.2", "no GPU was found"},
    {"Volta", {12, 6}, {{7, 0}}, Version{560}, "9.10.2", "no longer supports"},
    {"AnOldDisplayCardBesideHopper", {12, 6}, {{6, 1}, {9, 0}}, Version{560}, "9.2", "supports your driver and GPU"},
    {"Cuda11Before11_8", {11, 7}, {{8, 6}}, Version{530}, "9.10.2", "supports your driver and GPU"},
    {"AToolkitOlderThanBlackwell", {12, 4}, {{12, 0}}, Version{580, 95}, "none", "toolkit of CUDA 12.8 or later"},
    {"Blackwell", {12, 8}, {{12, 0}}, Version{580, 95}, "9.2", "supports your driver and GPU"},
    {"AToolkitThatStatesNoMinor", {12}, {{12, 0}}, Version{580, 95}, "9.2", "supports your driver and GPU"},
    {"AToolkitThatDroppedVolta", {13, 0}, {{7, 0}}, Version{580, 95}, "none", "toolkit of CUDA 12.9 or earlier"},
    {"Kepler", {11, 8}, {{3, 7}}, Version{470}, "8.7", "no longer supports"},
    {"Hopper", {13, 0}, {{9, 0}}, Version{620}, "9.2", "supports your driver and GPU"},
    {"ADriverTooOldForTheToolkit", {13, 0}, {{9, 0}}, Version{550}, "none", "needs driver"},
    {"Cuda10", {10, 0}, {}, {}, "7.6.5", "CUDA 10.0"},
};
INSTANTIATE_TEST_SUITE_P(For, Recommends, testing::ValuesIn(setups), rowName);

TEST(Catalogue, MindsTheStrongestGpuAndCardsThatAreHiddenToday) {
    const Toolkit toolkit{{}, {}, {}, Version{12, 6}};
    const Gpu volta{0, "V100", {7, 0}, 80};
    const Gpu display{1, "T400", {7, 5}, 6};
    for (const Driver& driver : {Driver{.present = true, .gpus = {volta, display}}, Driver{.cards = {volta}}})
        EXPECT_TRUE(
            choose(judgeOffers(builtInOffers(), toolkit, driver, pc), {}, toolkit)->offer.version.startsWith({9, 10}));
}

TEST(Catalogue, AFactWithOneSourceIsNotedButNeverRefuses) {
    const Toolkit toolkit{{}, {}, {}, Version{13, 0}};
    const QString platform = pc.nvidiaName();
    const auto choices =
        judgeOffers({{{9, 26}, {13}, platform, "cudnn.tar.xz"}, {{9, 22}, {13}, platform, "cudnn.tar.xz"}}, toolkit,
                    {true, Version{580, 95}}, pc);
    EXPECT_EQ(choose(choices, {}, toolkit)->offer.version, (Version{9, 22}));
    EXPECT_THAT(choose(choices, Version{9, 26}, toolkit).value().reason.toStdString(), HasSubstr("615.71.09"));

    const Driver driver{.present = true, .version = Version{580, 95}, .gpus = {{0, "card", {8, 9}}}};
    const Choice only =
        choose(judgeOffers({{{9, 28}, {13}, platform, "cudnn.tar.xz"}}, toolkit, driver, pc), {}, toolkit).value();
    EXPECT_THAT(only.reason.toStdString(),
                testing::AllOf(HasSubstr("unconfirmed"), testing::Not(HasSubstr("supports your driver"))));
    const Objection doubt = objectionsTo({9, 28}, 13, driver).at(0);
    EXPECT_EQ(doubt.severity, Severity::Info);
    EXPECT_THAT(doubt.textAbout("cuDNN 9.28").toStdString(), testing::StartsWith("cuDNN 9.28 should work"));
}

TEST(Catalogue, ChoosesTheCudaForADriverAndItsGpu) {
    const auto majorFor = [](const Version& driver, const Version& gpu) {
        Machine machine{.platform = pc};
        machine.driver = {.present = true, .version = driver, .gpus = {{0, "card", gpu}}};
        return cudaMajorFor(machine).value_or(0);
    };
    EXPECT_EQ(majorFor({580, 95}, {9, 0}), 13);
    EXPECT_EQ(majorFor({570, 133}, {12, 0}), 12);
    EXPECT_EQ(majorFor({580, 95}, {6, 1}), 12);
    EXPECT_EQ(majorFor({470, 256}, {3, 7}), 11);
    EXPECT_EQ(majorFor({390}, {6, 1}), 0);
}

TEST(Catalogue, IsWholeFromCudnn5On) {
    const std::vector<Offer> offers = builtInOffers();
    for (const Offer& offer : offers)
        EXPECT_TRUE(installer::isSha256(offer.sha256) && offer.address.startsWith("https://") &&
                    offer.cuda.major() >= 7)
            << offer.address.toStdString();
    for (const int major : {5, 6, 7, 8, 9})
        EXPECT_TRUE(std::ranges::any_of(offers, [&](const Offer& one) { return one.version.major() == major; }))
            << major;
}

TEST(Catalogue, WarnsOfAMirrorsOtherHash) {
    Offer offer = builtInOffers().back();
    EXPECT_EQ(hashWarning(offer), "");
    offer.sha256 = std::string(64, '0');
    EXPECT_THAT(hashWarning(offer).toStdString(), HasSubstr("differs from the built-in"));
}

TEST(Manifest, TakesLeavesAtEitherDepthAndNothingThatLeavesTheMirror) {
    const auto leaf = [](const char* path, const char* size = "\"7\"") {
        return phrase(R"("relative_path": "%1", "sha256": "%2", "size": %3)", path, QString(64, 'A'), size);
    };
    const QString json =
        phrase(R"({"cudnn_jit": {"linux-x86_64": {%1}}, "cudnn": {"name": "cuDNN", "windows-x86_64": {%1},
        "linux-x86_64": {%1, "cuda12": {%2}}, "linux-sbsa": {"cuda12": {%3}, "cuda13": {%4}}}})",
               leaf("a/cudnn-8.7.0.84_cuda11-archive.tar.xz"), leaf("a/cudnn-8.7.0.85_cuda12-archive.tar.xz", "9"),
               leaf("../cudnn-8.7.0.84_cuda12-archive.tar.xz"), leaf("//host/cudnn-8.7.0.84_cuda13-archive.tar.xz"));
    std::vector<std::string> found;
    const std::vector<Offer> offers = parseManifest(json.toUtf8(), "base/").value();
    found.reserve(offers.size());
    for (const Offer& offer : offers)
        found.push_back(phrase("%1 %2 %3 %4", offer.version, offer.cuda, offer.platform, offer.size).toStdString());
    EXPECT_THAT(found, testing::ElementsAre("8.7.0.84 11 x86_64 7", "8.7.0.85 12 x86_64 9"));
    EXPECT_FALSE(parseManifest("<html>", "base/"));
}

TEST(Manifest, NamesOnAnIndexPageAreOrderedByNumber) {
    EXPECT_EQ(manifestsOn("redistrib_9.10.2.json redistrib_9.9.0.json redistrib_9.9.0.json"),
              (std::vector<Version>{{9, 9, 0}, {9, 10, 2}}));
}

} // namespace
} // namespace test
