// The driver and the GPU. We never change either, so these only say what to do.

#include "core/cudnn/support.h"
#include "core/diagnosis/rules.h"

namespace core {

QString driverAdvice(const Machine& machine) {
    if (machine.driver.onWsl)
        return Text::tr(
            "Install or update the NVIDIA driver in Windows, never inside WSL, then run \"wsl --shutdown\".");
    if (machine.driver.onJetson)
        return Text::tr("On Jetson the driver comes with JetPack. Run: sudo apt-get install nvidia-jetpack");
    const QString pattern = Text::tr("If this machine has an NVIDIA GPU, run \"%1\" and restart it.");
    switch (machine.distribution) {
    case Distribution::Ubuntu:
        return phrase(pattern, "sudo ubuntu-drivers install");
    case Distribution::Debian:
        return phrase(pattern, "sudo apt-get install nvidia-driver") + " " +
               Text::tr("It is in the non-free section; NVIDIA's own repository has newer ones.");
    case Distribution::Fedora:
        return phrase(pattern, "sudo dnf install akmod-nvidia xorg-x11-drv-nvidia-cuda") + " " +
               Text::tr("It is in RPM Fusion.");
    case Distribution::RedHat:
        return phrase(pattern, "sudo dnf install nvidia-open") + " " + Text::tr("It is in NVIDIA's repository.");
    case Distribution::Suse:
        return phrase(pattern, "sudo zypper install nvidia-open") + " " + Text::tr("It is in NVIDIA's repository.");
    case Distribution::Arch:
        return phrase(pattern, "sudo pacman -S nvidia-open nvidia-utils");
    case Distribution::Other:
        break;
    }
    return Text::tr("Install the NVIDIA driver with your distribution's package manager, and restart.");
}

void checkDriver(Diagnosis& diagnosis) {
    const Machine& machine = diagnosis.machine;
    const Driver& driver = machine.driver;
    if (!driver.present)
        return diagnosis.add({Code::DriverMissing,
                              Severity::Warning,
                              (driver.problem.isEmpty() ? Text::tr("No NVIDIA driver is installed.") : driver.problem) +
                                  " " + Text::tr("The GPU was not tested."),
                              {},
                              driverAdvice(machine)});
    const Program* asked = machine.asked();
    const Installation* main = asked == nullptr                                ? diagnosis.main
                               : !asked->needs.empty() && asked->needs[0].best ? &*asked->needs[0].best
                                                                               : nullptr;
    if (main == nullptr || !main->version || (diagnosis.mainIsReplaced && asked == nullptr))
        return;
    for (const Objection& objection : objectionsTo(*main->version, main->cudaMajor, driver)) {
        const Code code = objection.about == Objection::About::Driver ? Code::DriverTooOld : Code::GpuUnsupported;
        if (objection.about == Objection::About::Glibc || diagnosis.has(code))
            continue;
        diagnosis.add({code,
                       objection.certain ? Severity::Error : Severity::Warning,
                       phrase(Text::tr("%1 does not suit this machine."), main->title()) + " " + objection.reason,
                       {main->folder},
                       code == Code::DriverTooOld
                           ? driverAdvice(machine)
                           : objection.way + " " + Text::tr("\"cudnn-setup list --available\" shows what fits.")});
    }
}

} // namespace core
