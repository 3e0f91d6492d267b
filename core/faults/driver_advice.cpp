// Which driver to install, and how. We never do it ourselves.

#include "core/faults/driver.h"

namespace core {
namespace {

std::set<Generation> generationsIn(const Driver& driver) {
    std::set<Generation> generations = driver.signs.generations;
    for (const Gpu& gpu : driver.knownGpus())
        generations.insert(generationOf(gpu));
    return generations;
}

Advice debiansDriver() {
    return adviseCommand("sudo apt-get install nvidia-driver",
                         Text::tr("Debian's \"non-free\" packages must be turned on for that. NVIDIA's own repository "
                                  "has newer drivers."));
}

Advice anyDistributionsDriver() {
    return Text::tr("Your distribution's package manager has it.");
}

Advice currentDriverOn(Distribution distribution) {
    switch (distribution) {
    case Distribution::Ubuntu:
        return adviseCommand("sudo ubuntu-drivers install");
    case Distribution::Debian:
        return debiansDriver();
    case Distribution::Fedora:
        return adviseCommand("sudo dnf install akmod-nvidia xorg-x11-drv-nvidia-cuda",
                             Text::tr("It is in RPM Fusion."));
    case Distribution::RedHat:
        return adviseCommand("sudo dnf install nvidia-open", Text::tr("It is in NVIDIA's repository."));
    case Distribution::Suse:
        return adviseCommand("sudo zypper install nvidia-open", Text::tr("It is in NVIDIA's repository."));
    case Distribution::Arch:
        return adviseCommand("sudo pacman -S nvidia-open nvidia-utils");
    case Distribution::Other:
        break;
    }
    return anyDistributionsDriver();
}

Advice closed580On(Distribution distribution) {
    switch (distribution) {
    case Distribution::Ubuntu:
        return adviseCommand("sudo apt-get install nvidia-driver-580");
    case Distribution::Debian:
        return debiansDriver();
    case Distribution::Fedora:
        return adviseCommand("sudo dnf install akmod-nvidia-580xx xorg-x11-drv-nvidia-580xx-cuda",
                             Text::tr("It is in RPM Fusion."));
    case Distribution::RedHat:
        return adviseCommand("sudo dnf module install nvidia-driver:580-dkms",
                             Text::tr("It is in NVIDIA's repository. From RHEL 10 on, install cuda-drivers instead, "
                                      "locked to 580 with dnf versionlock."));
    case Distribution::Suse:
        return adviseCommand("sudo zypper install nvidia-driver-G06-kmp-meta nvidia-compute-utils-G06",
                             Text::tr("It is in NVIDIA's repository."));
    case Distribution::Arch:
        return Text::tr("Build nvidia-580xx-dkms from the AUR.");
    case Distribution::Other:
        break;
    }
    return anyDistributionsDriver();
}

} // namespace

Advice driverAdvice(const Machine& machine) {
    const Driver& driver = machine.driver;
    if (driver.onWsl)
        return adviseCommand(
            "wsl --shutdown",
            Text::tr(
                "Install or update the NVIDIA driver in Windows, never inside WSL. Then restart WSL from Windows."));
    if (driver.onJetson)
        return adviseCommand("sudo apt-get install nvidia-jetpack",
                             Text::tr("On Jetson the driver comes with JetPack."));
    const std::set<Generation> cards = generationsIn(driver);
    if (cards == std::set{Generation::UpToKepler})
        return Text::tr("NVIDIA's current drivers cannot run this card. Release 470 is the last for Kepler cards, and "
                        "it goes only as far as CUDA 11.");
    // That driver runs the newer cards beside such a one too, up to Hopper.
    if (cards.contains(Generation::MaxwellToVolta) && !cards.contains(Generation::FromBlackwell))
        return prefaced(
            Text::tr("A card in this machine needs NVIDIA's proprietary driver, and release 580 is the last "
                     "for it. Install that, and restart."),
            closed580On(machine.distribution));
    return prefaced(driver.gpus.empty() ? Text::tr("If this machine has an NVIDIA GPU, install its driver and restart.")
                                        : Text::tr("Update the driver, and restart."),
                    currentDriverOn(machine.distribution));
}

} // namespace core
