#include "core/scan/driver.h"

#include "core/scan/programs.h"
#include "core/system/files.h"

#include <QRegularExpression>
#include <QSysInfo>

#include <unistd.h>

namespace core {
namespace {

std::set<Generation> nvidiaCards() {
    std::set<Generation> cards;
    for (const Path& device : entriesNamed("/sys/bus/pci/devices")) {
        const bool isNvidias = textOf(device / "vendor").starts_with("0x10de");
        if (isNvidias && textOf(device / "class").starts_with("0x03"))
            cards.insert(generationOfPciDevice(toText(textOf(device / "device")).trimmed().toUInt(nullptr, 16)));
    }
    return cards;
}

bool canSubmitJobs(const Environment& environment) {
    // Slurm; PBS and Grid Engine; LSF; HTCondor.
    return std::ranges::any_of(std::array{"sbatch", "qsub", "bsub", "condor_submit"},
                               [&](const char* command) { return !commandNamed(command, environment).empty(); });
}

/// The firmware's variable is four bytes of attributes, and then 1 or 0.
bool secureBootIsOn() {
    const std::string variable = textOf("/sys/firmware/efi/efivars/SecureBoot-8be4df61-93ca-11d2-aa0d-00e098032b8c");
    return variable.ends_with('\1');
}

/// Debian calls the module nvidia-current, and Ubuntu's open one lies in a folder such as nvidia-580-open.
bool moduleIsBuilt() {
    const std::string modules = textOf(Path("/lib/modules") / QSysInfo::kernelVersion().toStdString() / "modules.dep");
    static const QRegularExpression driver(R"(/nvidia[-\w]*[-_]uvm\.ko)");
    return modules.empty() || driver.match(toText(modules)).hasMatch();
}

DriverSigns readSigns(const Environment& environment) {
    const auto visible = environment.find("CUDA_VISIBLE_DEVICES");
    const std::set<Generation> cards = nvidiaCards();
    const bool hasCard = !cards.empty();
    return {.visibleDevices = visible != environment.end() ? std::optional(visible->second) : std::nullopt,
            .inContainer = isFile("/.dockerenv") || isFile("/run/.containerenv") || isFolder("/.singularity.d"),
            .hasCard = hasCard,
            .moduleIsLoaded = isFolder("/proc/driver/nvidia"),
            .nouveauIsLoaded = isFolder("/sys/module/nouveau"),
            .moduleIsBuilt = !hasCard || moduleIsBuilt(), // That list is long, and matters only with a card.
            .secureBootIsOn = secureBootIsOn(),
            .devicesAreOpen = access("/dev/nvidiactl", R_OK | W_OK) == 0,
            .canSubmitJobs = canSubmitJobs(environment),
            .generations = cards};
}

} // namespace

Driver findDriver(const Path& libraryFolder, ProbeRun run) {
    Driver driver{.onWsl = isFolder(wslFolder), .onJetson = isFile("/etc/nv_tegra_release")};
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
    if (driver.gpus.empty())
        driver.signs = readSigns(run.environment);
    return driver;
}

} // namespace core
