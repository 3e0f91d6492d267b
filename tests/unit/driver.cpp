// Each way in which a driver fails to start has its own cause and cure.

#include "core/diagnosis/driver/driver.h"
#include "core/packages/system/system_manager.h"
#include "tests/unit/scene.h"

namespace test {
namespace {

struct SickDriver {
    const char* name;
    DriverStatus status;
    DriverSigns signs;
    const char* code;
    Severity severity;
    const char* cure;
};

class DriverThat : public testing::TestWithParam<SickDriver> {};

TEST_P(DriverThat, GetsItsOwnCureAndIsNotInstalledAgain) {
    Machine machine = Scene().scanned();
    machine.distribution = Distribution::Debian;
    machine.systemManager = aptManager();
    machine.driver = {.libraryFolder = "/usr/lib", .status = GetParam().status, .signs = GetParam().signs};
    const Finding finding = whyDriverFails(machine);
    const std::string cure = withCommands(finding.advice).toStdString();
    EXPECT_EQ(finding.code().toStdString(), GetParam().code);
    EXPECT_EQ(finding.severity, GetParam().severity);
    EXPECT_THAT(cure, testing::HasSubstr(GetParam().cure));
    EXPECT_THAT(cure, testing::Not(testing::HasSubstr("nvidia-driver")));
}

constexpr auto noDevice = DriverStatus::NoDevice;
constexpr const char* unavailable = "gpu-unavailable";

const std::vector<SickDriver> sickDrivers{
    {"WasUpdated", DriverStatus::KernelMismatch, {}, "driver-mismatch", Severity::Error, "Restart"},
    {"WasUpdatedOnAGeForce", DriverStatus::NotForwardCompatible, {}, "driver-mismatch", Severity::Error, "Restart"},
    {"SaysUnknownWithNoGpu", DriverStatus::Unknown, {}, unavailable, Severity::Warning, "login node"},
    {"WasSuspended",
     DriverStatus::Unknown,
     {.moduleIsLoaded = true, .devicesAreOpen = true},
     unavailable,
     Severity::Error,
     "modprobe nvidia_uvm"},
    {"LacksItsFabric", DriverStatus::SystemNotReady, {}, unavailable, Severity::Error, "nvidia-fabricmanager"},
    {"GivesAnotherStatus", DriverStatus{101}, {}, unavailable, Severity::Error, "dmesg"},
    {"IsOnALoginNode", noDevice, {}, unavailable, Severity::Warning, "login node"},
    {"IsInAContainer", noDevice, {.inContainer = true, .hasCard = true}, unavailable, Severity::Warning, "--gpus all"},
    {"IsHidden", noDevice, {.visibleDevices = "", .moduleIsLoaded = true}, unavailable, Severity::Warning, "Unset it"},
    {"IsClosed", noDevice, {.hasCard = true, .moduleIsLoaded = true}, unavailable, Severity::Warning, "group"},
    {"MetANewKernel", noDevice, {.hasCard = true, .moduleIsBuilt = false}, unavailable, Severity::Error, "dkms"},
    {"IsUnsigned", noDevice, {.hasCard = true, .secureBootIsOn = true}, unavailable, Severity::Error, "mokutil"},
    {"LostToNouveau", noDevice, {.hasCard = true, .nouveauIsLoaded = true}, unavailable, Severity::Error, "nouveau"},
    {"IsNotLoaded", noDevice, {.hasCard = true}, unavailable, Severity::Error, "modprobe nvidia"},
};
INSTANTIATE_TEST_SUITE_P(Unit, DriverThat, testing::ValuesIn(sickDrivers),
                         [](const auto& row) { return row.param.name; });

std::string adviceFor(Driver driver, Distribution distribution) {
    Machine machine = Scene().scanned();
    machine.distribution = distribution;
    machine.systemManager = managerOf(distribution);
    machine.driver = std::move(driver);
    return withCommands(driverAdvice(machine)).toStdString();
}

TEST(UnitDriverAdvice, NamesNoOpenDriverForACardBeforeTuring) {
    // With no driver, only the PCI bus tells: a GeForce 830M, a Tesla P100 and a V100.
    std::vector<Driver> drivers{{.gpus = {{.capability = Version{6, 1}}}}};
    for (const unsigned device : {0x1340U, 0x15f8U, 0x1db4U})
        drivers.push_back({.signs = {.hasCard = true, .generations = {generationOfPciDevice(device)}}});
    for (const Driver& driver : drivers) {
        for (const auto distribution : {Distribution::Ubuntu, Distribution::Fedora, Distribution::RedHat,
                                        Distribution::Suse, Distribution::Arch}) {
            EXPECT_THAT(adviceFor(driver, distribution), testing::HasSubstr("580 is the last"));
            EXPECT_THAT(adviceFor(driver, distribution), testing::Not(testing::HasSubstr("nvidia-open")));
        }
    }
}

TEST(UnitDriverAdvice, SuitsEveryCardThatOneDriverCanRun) {
    const Driver withT4{.signs = {.hasCard = true, .generations = {generationOfPciDevice(0x1eb8)}}};
    EXPECT_THAT(adviceFor(withT4, Distribution::Arch), testing::HasSubstr("nvidia-open"));
    const Driver withTwo{.gpus = {{.capability = Version{6, 1}}, {.capability = Version{12, 0}}}};
    EXPECT_THAT(adviceFor(withTwo, Distribution::RedHat), testing::HasSubstr("nvidia-open"));
    const Driver withV100AndA100{.gpus = {{.capability = Version{7, 0}}, {.capability = Version{8, 0}}}};
    EXPECT_THAT(adviceFor(withV100AndA100, Distribution::RedHat), testing::HasSubstr("580-dkms"));
    const Driver withK80{.signs = {.hasCard = true, .generations = {generationOfPciDevice(0x102d)}}};
    EXPECT_THAT(adviceFor(withK80, Distribution::Suse), testing::HasSubstr("470"));
}

} // namespace
} // namespace test
