// Why a driver does not start, by its own answer and by where the program runs. driver_setup.cpp looks at how it is
// installed.

#include "core/diagnosis/driver/driver.h"
#include "core/diagnosis/driver/driver_setup.h"
#include "core/diagnosis/driver/driver_sources.h"
#include "core/diagnosis/driver/loading.h"
#include "core/diagnosis/search_path/search_order.h"

namespace core {
namespace {

Finding unavailable(Severity severity, const QString& summary, const Advice& advice) {
    return {.kind = &kinds::gpuUnavailable, .severity = severity, .summary = summary, .advice = advice};
}

Advice containerAdvice(const Machine& machine) {
    const Environment& variables = machine.caller.environment;
    const bool isApptainer = variables.contains("APPTAINER_CONTAINER") || variables.contains("SINGULARITY_CONTAINER");
    if (isApptainer)
        return adviseCommand("apptainer run --nv IMAGE", Text::tr("Start the container with its GPUs."));
    if (machine.platform.jetPack)
        return adviseCommand("docker run --runtime nvidia IMAGE", Text::tr("Start the container with its GPUs."));
    return adviseCommand(
        "docker run --gpus all IMAGE",
        Text::tr("Start the container with its GPUs; in a Compose file that is \"gpus: all\". If Docker "
                 "then cannot select a device driver, the host lacks the NVIDIA Container Toolkit."));
}

/// A warning, since an image is built without them.
Finding containerWithoutGpu(const FaultKind& kind, const QString& summary, const Machine& machine) {
    return {.kind = &kind,
            .severity = Severity::Warning,
            .summary = summary,
            .advice = containerAdvice(machine),
            .headline = Text::tr("This container has no GPU.")};
}

Advice wslAdvice() {
    return adviseCommand("wsl --shutdown", Text::tr("Check the GPU in Windows. Then restart WSL from Windows."));
}

Finding cardOfNoUse(const FaultKind& kind, const Card& card) {
    Finding finding{.kind = &kind, .severity = Severity::Warning};
    if (card.isPassedThrough) {
        finding.summary = phrase(Text::tr("The %1 is bound to vfio-pci, for a virtual machine."), card.gpu.name);
        finding.advice = Text::tr("Run your program in that virtual machine, or take the card back from it.");
    } else {
        finding.summary = phrase(Text::tr("The %1 is too old for any driver that is still maintained."), card.gpu.name);
        finding.advice = Text::tr("Use a machine with a newer GPU.");
    }
    return finding;
}

/// For a machine with no card of its own on the bus. WSL and Jetson have theirs on none.
Finding withoutLibrary(const Machine& machine) {
    const Driver& driver = machine.driver;
    const DriverSigns& signs = driver.signs;
    Finding finding{.kind = &kinds::driverMissing,
                    .severity = Severity::Warning,
                    .summary = Text::tr("No NVIDIA driver is installed.")};
    if (machine.platform.jetPack && signs.inContainer) {
        finding = containerWithoutGpu(kinds::driverMissing, finding.summary, machine);
    } else if (driver.onWsl || machine.platform.jetPack) {
        finding.advice = *adviseWithoutPackages(machine);
    } else if (signs.inContainer && signs.devicesAreOpen) {
        finding =
            containerWithoutGpu(kinds::driverMissing,
                                Text::tr("This container has the GPU's device files, but not the driver's library, "
                                         "which the NVIDIA Container Toolkit adds."),
                                machine);
    } else if (signs.inContainer && (driver.version || !signs.cards.empty())) {
        finding = containerWithoutGpu(kinds::driverMissing,
                                      Text::tr("This container was started without the GPU and the driver of its host. "
                                               "While an image is being built, that is normal."),
                                      machine);
    } else if (driver.version) {
        finding.summary = Text::tr("The driver is installed, but its library libcuda.so.1 is not found.");
        finding.advice =
            Text::tr("Add the package that holds libcuda.so.1 for this driver, and keep the driver itself.");
    } else if (signs.isLoginNode()) {
        if (signs.cards.empty())
            finding.summary = Text::tr("This machine has no NVIDIA GPU, and so no driver.");
        finding.advice = loginNodeAdvice();
    } else if (!signs.cards.empty()) {
        finding = cardOfNoUse(kinds::driverMissing, signs.cards.front());
    } else {
        finding.advice = signs.busIsHidden
                             ? Text::tr("If this machine has an NVIDIA GPU, install its driver and restart.")
                             : Text::tr("No NVIDIA card was found either, so there is none to install.");
    }
    return finding;
}

/// NVIDIA's cuda-compat packages put a newer libcuda in a folder such as /usr/local/cuda-13.0/compat.
bool isCompatibilityFolder(const Path& folder) {
    return std::ranges::any_of(folder, [](const Path& part) { return part == "compat" || part == "cuda-compat"; });
}

Finding unfitCompatibilityLibrary(const Machine& machine) {
    const Path& folder = machine.driver.libraryFolder;
    Finding finding{.kind = &kinds::driverMismatch,
                    .summary = phrase(Text::tr("Programs get CUDA's forward-compatibility driver from %1, which does "
                                               "not work with this machine's GPU and driver."),
                                      folder)};
    const auto leadsThere = [&](const SearchFolder& entry) { return entry.real == folder; };
    if (const SearchFolder* entry = findIf(machine.judged.libraryPath, leadsThere))
        return curedByDropping(finding, *entry, machine);
    finding.paths = {folder};
    finding.advice = Text::tr(
        "Take that folder off LD_LIBRARY_PATH or out of /etc/ld.so.conf.d, or remove the cuda-compat package.");
    if (const SearchFolder* line = findIf(machine.loader.configured, leadsThere))
        finding.summary += " " + originOf(*line, machine.caller);
    return finding;
}

Finding updatedAndNotRestarted(const Machine& machine) {
    const Driver& driver = machine.driver;
    return {.kind = &kinds::driverMismatch,
            .summary = Text::tr("The driver was updated, and its old kernel module is still loaded. cuDNN is not at "
                                "fault."),
            .paths = {driver.libraryFolder / "libcuda.so.1"},
            .advice = driver.signs.inContainer ? Text::tr("Restart the machine that runs this container.")
                                               : adviseRestart(machine),
            .awaitsRestart = true};
}

/// NVML agrees with the kernel, so a restart would change nothing. In a container, NVIDIA's run-time may have put the
/// image's forward-compatible library in the system's folder.
Finding libraryOfAnotherDriver(const Driver& driver) {
    const Path library = driver.libraryFolder / "libcuda.so.1";
    return {.kind = &kinds::driverMismatch,
            .summary = phrase(Text::tr("%1 is of another release than the driver that the kernel runs."), library),
            .paths = {library},
            .advice =
                driver.signs.inContainer
                    ? Text::tr("Use an image for an earlier CUDA or without cuda-compat, or update the host's driver.")
                    : Text::tr("Remove that copy, so that programs get the driver's own.")};
}

Finding mismatch(const Machine& machine) {
    const Driver& driver = machine.driver;
    if (driver.differsFromKernel)
        return updatedAndNotRestarted(machine);
    if (isCompatibilityFolder(driver.libraryFolder))
        return unfitCompatibilityLibrary(machine);
    return driver.cards.empty() ? updatedAndNotRestarted(machine) : libraryOfAnotherDriver(driver);
}

/// Where having no GPU may be meant, it is only a warning.
Finding withoutDevice(const Machine& machine) {
    const Driver& driver = machine.driver;
    const DriverSigns& signs = driver.signs;
    // A number may be right, and the GPU out of reach for another reason; then NVML has no card either.
    const bool namesNoGpu = signs.visibleDevices == "" || signs.visibleDevices == "-1";
    const bool mayHaveGpu = signs.moduleIsLoaded || machine.platform.jetPack;
    const bool variableIsToBlame = !driver.cards.empty() || (namesNoGpu && mayHaveGpu);
    if (signs.visibleDevices && variableIsToBlame)
        return unavailable(Severity::Warning,
                           phrase(Text::tr("CUDA_VISIBLE_DEVICES is \"%1\", which hides every GPU from programs."),
                                  *signs.visibleDevices),
                           Text::tr("Unset it, or name a GPU that exists. On a cluster, ask for a GPU with the job."));
    if (signs.inContainer)
        return containerWithoutGpu(kinds::gpuUnavailable,
                                   Text::tr("This container has the driver's library, but no GPU."), machine);
    if (driver.onWsl)
        return unavailable(Severity::Warning, Text::tr("Windows gives WSL no GPU."), wslAdvice());
    if (machine.platform.jetPack)
        return unavailable(Severity::Warning, Text::tr("The driver is loaded, but finds no GPU that it can use."),
                           Text::tr("On Jetson, join the groups video and render, and log in again."));
    if (!signs.cards.empty() && driver.onBus.empty())
        return cardOfNoUse(kinds::gpuUnavailable, signs.cards.front());
    if (!signs.moduleIsLoaded)
        return unavailable(Severity::Warning,
                           Text::tr("The NVIDIA driver is installed, but this machine has no NVIDIA GPU."),
                           loginNodeAdvice());
    if (!signs.devicesAreOpen)
        return unavailable(Severity::Warning, Text::tr("The driver is loaded, but you may not open /dev/nvidiactl."),
                           Text::tr("On a cluster, ask for a GPU with the job. Elsewhere, join the group that owns "
                                    "that file."));
    // A job's scheduler hides the cards that it was not given.
    const bool isFault = !driver.onBus.empty() && !driver.runsCards() && !signs.hasScheduler;
    if (isFault && std::ranges::any_of(signs.cards, &Card::isVirtual))
        return unavailable(Severity::Error, Text::tr("The driver is loaded, but finds no GPU that it can use."),
                           *adviseWithoutPackages(machine));
    return unavailable(isFault ? Severity::Error : Severity::Warning,
                       Text::tr("The driver is loaded, but finds no GPU that it can use."),
                       adviseCommand("sudo dmesg | grep NVRM", Text::tr("The kernel's log says why.")));
}

Advice reloadAdvice(const Driver& driver) {
    if (driver.onWsl)
        return wslAdvice();
    if (driver.signs.inContainer)
        return Text::tr("Reload nvidia_uvm on the machine that runs this container, and start the container again.");
    return adviseCommand("sudo rmmod nvidia_uvm; sudo modprobe nvidia_uvm",
                         Text::tr("Close the programs that use the GPU and reload this module, or restart."));
}

Finding byDriversAnswer(const Machine& machine) {
    const Driver& driver = machine.driver;
    if (driver.libraryFolder.empty() || driver.status == DriverStatus::Stub)
        return withoutLibrary(machine);
    if (driver.isMismatched())
        return mismatch(machine);
    // With no module or no access, some drivers say "unknown error" in place of "no device".
    const bool kernelAnswers = !driver.cards.empty() || (driver.signs.moduleIsLoaded && driver.signs.devicesAreOpen);
    // Up to JetPack 6 the GPU has other device files and no nvidia_uvm, and a lack of access gives various answers.
    const bool isJetsonsRefusal = machine.platform.needsJetsonBuilds() && driver.status != DriverStatus::Started;
    if (driver.status == DriverStatus::NoDevice || (driver.status == DriverStatus::Unknown && !kernelAnswers) ||
        (driver.status && isJetsonsRefusal))
        return withoutDevice(machine);
    if (driver.status == DriverStatus::SystemNotReady)
        return unavailable(
            Severity::Error, Text::tr("The GPUs are joined by NVSwitch, and its fabric manager is not running."),
            adviseCommand(
                "sudo systemctl start nvidia-fabricmanager",
                Text::tr(
                    "If there is no such service, first install the fabric manager of the driver's very version.")));
    if (driver.status == DriverStatus::Unknown)
        return unavailable(Severity::Error, Text::tr("The driver does not start, as often happens after a suspend."),
                           reloadAdvice(driver));
    return unavailable(
        Severity::Error, Text::tr("The NVIDIA driver does not work.") + " " + driver.problem,
        adviseCommand("sudo dmesg | grep NVRM",
                      Text::tr("Restart the machine. If that does not help, the kernel's log says why.")));
}

} // namespace

Finding whyDriverFails(const Machine& machine) {
    const Driver& driver = machine.driver;
    const bool isUsersOwnLibrary =
        driver.isMismatched() && !driver.differsFromKernel && isCompatibilityFolder(driver.libraryFolder);
    const std::optional<Finding> ofInstallation = isUsersOwnLibrary ? std::nullopt : faultOfInstallation(machine);
    Finding finding = ofInstallation ? *ofInstallation : byDriversAnswer(machine);
    // With a full /boot, for one, the next kernel has its module and no initramfs.
    if (finding.awaitsRestart && machine.systemPackages && !machine.systemPackages->unfinished().empty()) {
        finding.awaitsRestart = false;
        finding.advice =
            adviseCommand("sudo dpkg --configure -a",
                          phrase(Text::tr("Do not restart yet: %1 is half installed. Finish that, and check again."),
                                 machine.systemPackages->unfinished().front()));
    }
    if (finding.isError() && !driver.onBus.empty())
        finding.headline = phrase(finding.awaitsRestart ? Text::tr("The %1 waits for a restart.")
                                                        : Text::tr("The %1 has no working driver."),
                                  mainCard(machine).name);
    return finding;
}

bool isLackOfGpu(const Finding& finding) {
    // One about a single card or kernel has that as its subject.
    return (finding.is(kinds::driverMissing) || finding.is(kinds::gpuUnavailable)) &&
           finding.severity == Severity::Warning && finding.subject.isEmpty();
}

std::string changeToUndo(const Finding& finding) {
    for (const UserAction& action : finding.advice.actions)
        if (const auto* workflow = std::get_if<action::StartWorkflow>(&action);
            workflow != nullptr && workflow->name == WorkflowName::Undo)
            return workflow->operand;
    return {};
}

} // namespace core
