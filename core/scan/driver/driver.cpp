#include "core/scan/driver/driver.h"

#include "core/cudnn/cards.h"
#include "core/cudnn/jetpack.h"
#include "core/scan/driver/cards.h"
#include "core/scan/driver/setup.h"
#include "core/scan/programs.h"
#include "core/system/files.h"

#include <QRegularExpression>
#include <QSysInfo>

#include <unistd.h>

namespace core {
namespace {

bool hasScheduler(const Environment& environment) {
    // Slurm; PBS and Grid Engine; LSF; HTCondor.
    return std::ranges::any_of(std::array{"sbatch", "qsub", "bsub", "condor_submit"},
                               [&](const char* command) { return !commandNamed(command, environment).empty(); });
}

bool isInJob(const Environment& environment) {
    return std::ranges::any_of(std::array{"SLURM_JOB_ID", "PBS_JOBID", "JOB_ID", "LSB_JOBID", "_CONDOR_SLOT"},
                               [&](const char* variable) { return environment.contains(variable); });
}

bool isInContainer(const Environment& environment) {
    // BuildKit leaves no file of its own in an image's build. But like the others, it puts /dev/null over this one.
    std::error_code ignored;
    const bool masksKernelsFiles = fs::is_character_file("/proc/keys", ignored);
    return masksKernelsFiles || isFile("/.dockerenv") || isFile("/run/.containerenv") ||
           isFile("/run/systemd/container") || isFolder("/.singularity.d") ||
           environment.contains("KUBERNETES_SERVICE_HOST");
}

DriverSigns readSigns(const Environment& environment) {
    const auto visible = environment.find("CUDA_VISIBLE_DEVICES");
    return {.visibleDevices = visible != environment.end() ? std::optional(visible->second) : std::nullopt,
            .inContainer = isInContainer(environment),
            .cards = readCards(),
            .busIsHidden = !isFolder(pciDevices),
            .moduleIsLoaded = isFolder("/proc/driver/nvidia"),
            .devicesAreOpen = access("/dev/nvidiactl", R_OK | W_OK) == 0,
            .hasScheduler = hasScheduler(environment),
            .isInJob = isInJob(environment)};
}

std::vector<Gpu> cardsOfThisSystem(const Driver& driver, const Platform& platform) {
    const DriverSigns& signs = driver.signs;
    // A login node's card may be there only for its console.
    const bool usesNone = signs.isLoginNode() && !driver.isInstalled() && !signs.moduleIsLoaded;
    std::vector<Gpu> gpus;
    if (signs.inContainer || driver.onWsl || platform.jetPack || usesNone)
        return gpus;
    for (const Card& card : signs.cards)
        if (!card.isPassedThrough && hasAnyDriver(card.gpu))
            gpus.push_back(card.gpu);
    return gpus;
}

void allowForJetson(Driver& driver) {
    for (Gpu& gpu : driver.gpus)
        gpu.runsOnlyItsOwnCode = driver.cuda < Version{13, 2};
    // Where there is NVML at all, it has another name for the one GPU: "Orin (nvgpu)".
    if (!driver.gpus.empty())
        driver.cards = driver.gpus;
}

} // namespace

Platform findPlatform() {
    const Path releaseFile = "/etc/nv_tegra_release";
    const std::optional<std::string> release = isFile(releaseFile) ? std::optional(textOf(releaseFile)) : std::nullopt;
    return {.cpu = hostCpu(), .jetPack = jetPackOf(release, QSysInfo::kernelVersion())};
}

Driver findDriver(const Path& libraryFolder, const Platform& platform, ProbeRun run) {
    Driver driver{.onWsl = isFolder(wslFolder)};
    driver.libraryFolder = libraryFolder;
    if (libraryFolder.empty() && isFile(wslFolder / "libcuda.so.1")) {
        driver.libraryFolder = wslFolder;
        run.environment["LD_LIBRARY_PATH"] = wslFolder;
    }
    if (!driver.libraryFolder.empty()) {
        run.arguments = {"gpus"};
        run.stepLimit = std::chrono::seconds(20);
        const ProbeReport report = runProbe(run);
        driver.present = report.end == ProbeEnd::Done;
        driver.version = report.driverVersion;
        driver.cuda = report.driverCuda;
        driver.gpus = report.gpus;
        driver.cards = report.cards;
        driver.status = report.driverStatus;
        driver.differsFromKernel = report.driverDiffersFromKernel;
        driver.problem = describeEnd(report);
    }
    static const QRegularExpression stated(R"(NVRM version:.*?\s(\d+\.\d+(\.\d+)?)\s)");
    if (!driver.version)
        driver.version =
            Version::parseAsWritten(stated.match(toText(textOf("/proc/driver/nvidia/version"))).captured(1));
    if (platform.jetPack)
        allowForJetson(driver);
    driver.signs = readSigns(run.environment);
    driver.onBus = cardsOfThisSystem(driver, platform);
    if (!driver.onBus.empty())
        driver.setup = readDriverSetup(driver);
    return driver;
}

} // namespace core
