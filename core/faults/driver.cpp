// The driver and the GPU. We never change either, so these only say what to do.

#include "core/faults/driver.h"

#include "core/cudnn/support.h"
#include "core/faults/main_copy.h"

namespace core {

namespace kinds {
const FaultKind driverMissing{.code = "driver-missing",
                              .stage = Stage::Driver,
                              .meaning = QT_TRANSLATE_NOOP("Text", "No NVIDIA driver is installed."),
                              .effect = QT_TRANSLATE_NOOP("Text", "Programs can be built, but cannot use the GPU."),
                              .reachesEveryProgram = true};
const FaultKind driverTooOld{.code = "driver-too-old",
                             .stage = Stage::Driver,
                             .meaning = QT_TRANSLATE_NOOP("Text", "The NVIDIA driver is too old for this CUDA."),
                             .effect = QT_TRANSLATE_NOOP("Text", "Programs can be built, but cannot use the GPU."),
                             .reachesEveryProgram = true};
const FaultKind gpuUnsupported{
    .code = "gpu-unsupported",
    .stage = Stage::Gpu,
    .meaning = QT_TRANSLATE_NOOP("Text", "This cuDNN no longer supports the GPU."),
    .effect = QT_TRANSLATE_NOOP("Text", "Convolutions on that GPU can fail with CUDNN_STATUS_EXECUTION_FAILED."),
    .reachesEveryProgram = true};
} // namespace kinds

Advice driverAdvice(const Machine& machine) {
    if (machine.driver.onWsl)
        return Text::tr(
            "Install or update the NVIDIA driver in Windows, never inside WSL, then run \"wsl --shutdown\".");
    if (machine.driver.onJetson)
        return adviseCommand("sudo apt-get install nvidia-jetpack",
                             Text::tr("On Jetson the driver comes with JetPack."));
    const auto install = [&](const char* command, const QString& source = {}) {
        return prefaced(machine.driver.gpus.empty()
                            ? Text::tr("If this machine has an NVIDIA GPU, install its driver and restart.")
                            : Text::tr("Update the driver, and restart."),
                        adviseCommand(command, source));
    };
    switch (machine.distribution) {
    case Distribution::Ubuntu:
        return install("sudo ubuntu-drivers install");
    case Distribution::Debian:
        return install("sudo apt-get install nvidia-driver",
                       Text::tr("It is in the non-free section; NVIDIA's own repository has newer ones."));
    case Distribution::Fedora:
        return install("sudo dnf install akmod-nvidia xorg-x11-drv-nvidia-cuda", Text::tr("It is in RPM Fusion."));
    case Distribution::RedHat:
        return install("sudo dnf install nvidia-open", Text::tr("It is in NVIDIA's repository."));
    case Distribution::Suse:
        return install("sudo zypper install nvidia-open", Text::tr("It is in NVIDIA's repository."));
    case Distribution::Arch:
        return install("sudo pacman -S nvidia-open nvidia-utils");
    case Distribution::Other:
        break;
    }
    return Text::tr("Install the NVIDIA driver with your distribution's package manager, and restart.");
}

namespace {

/// The copy that will run on the GPU: the asked program's, or else the machine's.
const Installation* copyInQuestion(const Machine& machine) {
    const Program* asked = machine.focus();
    if (asked == nullptr)
        return lastingMain(machine);
    if (asked->needs.empty() || !asked->needs.front().best)
        return nullptr;
    return &*asked->needs.front().best;
}

Findings checkDriver(const Machine& machine, const Causes&) {
    const Driver& driver = machine.driver;
    if (!driver.present) {
        const QString problem = driver.problem.isEmpty() ? Text::tr("No NVIDIA driver is installed.") : driver.problem;
        return {{.kind = &kinds::driverMissing,
                 .severity = Severity::Warning,
                 .summary = problem + " " + Text::tr("The GPU was not tested."),
                 .advice = driverAdvice(machine)}};
    }
    const Installation* copy = copyInQuestion(machine);
    if (copy == nullptr || !copy->version)
        return {};
    Findings findings;
    std::set<Objection::About> settled{Objection::About::Glibc}; // The load test shows that one.
    for (const Objection& objection : objectionsTo(*copy->version, copy->cudaMajor, driver)) {
        // An environment's own rule judges its GPU, since it can also cure that.
        const bool isEnvironments = objection.about == Objection::About::Gpu && objection.certain &&
                                    machine.focus() != nullptr && machine.focus()->isPython();
        if (isEnvironments || !settled.insert(objection.about).second)
            continue;
        const bool isAboutDriver = objection.about == Objection::About::Driver;
        const QString verdict =
            objection.certain ? Text::tr("%1 does not suit this machine.") : Text::tr("%1 may not suit this machine.");
        findings.push_back(
            {.kind = isAboutDriver ? &kinds::driverTooOld : &kinds::gpuUnsupported,
             .severity = objection.certain ? Severity::Error : Severity::Warning,
             .summary = phrase(verdict, copy->title()) + " " + objection.reason,
             .paths = {copy->folder},
             .advice = isAboutDriver ? driverAdvice(machine) : prefaced(objection.way, adviseListOfReleases())});
    }
    return findings;
}

const Rule driver{checkDriver, Rule::Scope::Always};

} // namespace

const Family driverFamily{{&kinds::driverMissing, &kinds::driverTooOld, &kinds::gpuUnsupported}, {&driver}};

} // namespace core
