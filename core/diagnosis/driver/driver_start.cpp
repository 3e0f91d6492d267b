// Why a driver does not start. Installing one over another can leave a machine without a display, so that is advised
// only where there is no sign of any.

#include "core/diagnosis/driver/driver.h"
#include "core/diagnosis/search_path/search_order.h"

namespace core {
namespace {

Finding unavailable(Severity severity, const QString& summary, const Advice& advice) {
    return {.kind = &kinds::gpuUnavailable, .severity = severity, .summary = summary, .advice = advice};
}

Advice containerAdvice(const Machine& machine) {
    const Environment& variables = machine.caller.environment;
    const bool isApptainer = variables.contains("APPTAINER_CONTAINER") || variables.contains("SINGULARITY_CONTAINER");
    return adviseCommand(isApptainer ? "apptainer run --nv IMAGE" : "docker run --gpus all IMAGE",
                         Text::tr("Start the container with its GPUs."));
}

Advice wslAdvice() {
    return adviseCommand("wsl --shutdown", Text::tr("Check the GPU in Windows. Then restart WSL from Windows."));
}

Advice loginNodeAdvice() {
    return {Text::tr("On a cluster's login node that is normal: run your program in a job with a GPU."),
            {action::ChooseGpu{}}};
}

/// WSL and Jetson have their GPU on no PCI bus.
bool isLoginNode(const Driver& driver) {
    const bool mayHaveGpu = driver.signs.hasCard || driver.version || driver.onWsl || driver.onJetson;
    return driver.signs.canSubmitJobs && !mayHaveGpu;
}

Finding withoutLibrary(const Machine& machine) {
    const Driver& driver = machine.driver;
    if (isLoginNode(driver))
        return {.kind = &kinds::driverMissing,
                .severity = Severity::Warning,
                .summary = Text::tr("This machine has no NVIDIA GPU, and so no driver."),
                .advice = loginNodeAdvice()};
    Finding finding{.kind = &kinds::driverMissing,
                    .severity = Severity::Warning,
                    .summary = Text::tr("No NVIDIA driver is installed."),
                    .advice = driverAdvice(machine)};
    if (driver.version) {
        finding.summary = Text::tr("The driver's kernel module is loaded, but its library libcuda.so.1 is not found.");
        finding.advice =
            phrase(Text::tr("Add the package that holds libcuda.so.1 for driver %1, and keep the driver itself."),
                   *driver.version);
    }
    // A container gets the driver from its host, and must not have one of its own.
    if (driver.signs.inContainer && (driver.version || driver.signs.hasCard))
        finding.advice = containerAdvice(machine);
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

Finding updatedAndNotRestarted(const Driver& driver) {
    return {.kind = &kinds::driverMismatch,
            .summary = Text::tr("The driver was updated, and its old kernel module is still loaded. cuDNN is not at "
                                "fault."),
            .paths = {driver.libraryFolder / "libcuda.so.1"},
            .advice = driver.signs.inContainer ? Text::tr("Restart the machine that runs this container.")
                                               : Text::tr("Restart the machine.")};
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
        return updatedAndNotRestarted(driver);
    if (isCompatibilityFolder(driver.libraryFolder))
        return unfitCompatibilityLibrary(machine);
    return driver.cards.empty() ? updatedAndNotRestarted(driver) : libraryOfAnotherDriver(driver);
}

Finding withoutKernelModule(const DriverSigns& signs) {
    const auto because = [](const QString& cause, const Advice& advice) {
        return unavailable(Severity::Error, Text::tr("The driver's kernel module is not loaded.") + " " + cause,
                           advice);
    };
    if (!signs.moduleIsBuilt)
        return because(Text::tr("It was not built for the running kernel, as happens after a kernel update."),
                       adviseCommand("sudo dkms autoinstall",
                                     Text::tr("Add this kernel's headers, build the module, and restart.")));
    if (signs.secureBootIsOn)
        return because(Text::tr("Secure Boot is on, and refuses a module whose key is not enrolled."),
                       Text::tr("Enrol the module's key with mokutil, or turn Secure Boot off, and restart."));
    if (signs.nouveauIsLoaded)
        return because(Text::tr("The nouveau driver has the card."), Text::tr("Blacklist nouveau, and restart."));
    return because(Text::tr("Loading it by hand will work, or say why not."), adviseCommand("sudo modprobe nvidia"));
}

/// Where having no GPU may be meant, it is only a warning.
Finding withoutDevice(const Machine& machine) {
    const Driver& driver = machine.driver;
    const DriverSigns& signs = driver.signs;
    // A number may be right, and the GPU out of reach for another reason; then NVML has no card either.
    const bool namesNoGpu = signs.visibleDevices == "" || signs.visibleDevices == "-1";
    const bool mayHaveGpu = signs.moduleIsLoaded || driver.onJetson;
    const bool variableIsToBlame = !driver.cards.empty() || (namesNoGpu && mayHaveGpu);
    if (signs.visibleDevices && variableIsToBlame)
        return unavailable(Severity::Warning,
                           phrase(Text::tr("CUDA_VISIBLE_DEVICES is \"%1\", which hides every GPU from programs."),
                                  *signs.visibleDevices),
                           Text::tr("Unset it, or name a GPU that exists. On a cluster, ask for a GPU with the job."));
    if (signs.inContainer)
        return unavailable(Severity::Warning, Text::tr("This container has the driver's library, but no GPU."),
                           containerAdvice(machine));
    if (driver.onWsl)
        return unavailable(Severity::Warning, Text::tr("Windows gives WSL no GPU."), wslAdvice());
    if (driver.onJetson)
        return unavailable(Severity::Warning, Text::tr("The driver is loaded, but finds no GPU that it can use."),
                           Text::tr("On Jetson, join the groups video and render, and log in again."));
    if (!signs.hasCard && !signs.moduleIsLoaded)
        return unavailable(Severity::Warning,
                           Text::tr("The NVIDIA driver is installed, but this machine has no NVIDIA GPU."),
                           loginNodeAdvice());
    if (!signs.moduleIsLoaded)
        return withoutKernelModule(signs);
    if (!signs.devicesAreOpen)
        return unavailable(Severity::Warning, Text::tr("The driver is loaded, but you may not open /dev/nvidiactl."),
                           Text::tr("On a cluster, ask for a GPU with the job. Elsewhere, join the group that owns "
                                    "that file."));
    return unavailable(Severity::Warning, Text::tr("The driver is loaded, but finds no GPU that it can use."),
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

} // namespace

Finding whyDriverFails(const Machine& machine) {
    const Driver& driver = machine.driver;
    if (driver.libraryFolder.empty() || driver.status == DriverStatus::Stub)
        return withoutLibrary(machine);
    if (driver.isMismatched())
        return mismatch(machine);
    // With no module or no access, some drivers say "unknown error" in place of "no device".
    const bool kernelAnswers = !driver.cards.empty() || (driver.signs.moduleIsLoaded && driver.signs.devicesAreOpen);
    if (driver.status == DriverStatus::NoDevice || (driver.status == DriverStatus::Unknown && !kernelAnswers))
        return withoutDevice(machine);
    if (driver.status == DriverStatus::SystemNotReady)
        return unavailable(Severity::Error,
                           Text::tr("The GPUs are joined by NVSwitch, and its fabric manager is not running."),
                           adviseCommand("sudo systemctl start nvidia-fabricmanager"));
    if (driver.status == DriverStatus::Unknown)
        return unavailable(Severity::Error, Text::tr("The driver does not start, as often happens after a suspend."),
                           reloadAdvice(driver));
    return unavailable(
        Severity::Error, Text::tr("The NVIDIA driver does not work.") + " " + driver.problem,
        adviseCommand("sudo dmesg | grep NVRM",
                      Text::tr("Restart the machine. If that does not help, the kernel's log says why.")));
}

bool isLackOfGpu(const Finding& finding) {
    return finding.is(kinds::driverMissing) ||
           (finding.is(kinds::gpuUnavailable) && finding.severity == Severity::Warning);
}

} // namespace core
