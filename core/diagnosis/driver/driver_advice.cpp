// Which driver to install, and how. We never do it ourselves.

#include "core/diagnosis/driver/driver.h"

namespace core {
namespace {

std::set<Generation> generationsIn(const Driver& driver) {
    std::set<Generation> generations = driver.signs.generations;
    for (const Gpu& gpu : driver.knownGpus())
        generations.insert(generationOf(gpu));
    return generations;
}

Advice adviseInstalling(const std::vector<std::string>& packages, std::optional<Repository> repository,
                        const Machine& machine) {
    return machine.systemManager->advise(PackageRequest::toInstall(packages, {.repository = repository}));
}

Advice anyDistributionsDriver() {
    return Text::tr("Your distribution's package manager has it.");
}

Advice currentDriverOn(const Machine& machine) {
    switch (machine.distribution) {
    case Distribution::Ubuntu:
        return adviseCommand("sudo ubuntu-drivers install");
    case Distribution::Debian:
        return adviseInstalling({"nvidia-driver"}, Repository::DebianNonFree, machine);
    case Distribution::Fedora:
        return adviseInstalling({"akmod-nvidia", "xorg-x11-drv-nvidia-cuda"}, Repository::RpmFusion, machine);
    case Distribution::RedHat:
    case Distribution::Suse:
        return adviseInstalling({"nvidia-open"}, Repository::Nvidia, machine);
    case Distribution::Arch:
        return adviseInstalling({"nvidia-open", "nvidia-utils"}, std::nullopt, machine);
    case Distribution::Other:
        break;
    }
    return anyDistributionsDriver();
}

Advice closed580On(const Machine& machine) {
    switch (machine.distribution) {
    case Distribution::Ubuntu:
        return adviseInstalling({"nvidia-driver-580"}, std::nullopt, machine);
    case Distribution::Debian:
        return adviseInstalling({"nvidia-driver"}, Repository::DebianNonFree, machine);
    case Distribution::Fedora:
        return adviseInstalling({"akmod-nvidia-580xx", "xorg-x11-drv-nvidia-580xx-cuda"}, Repository::RpmFusion,
                                machine);
    case Distribution::RedHat: {
        Advice advice = adviseInstalling({"nvidia-driver:580-dkms"}, Repository::Nvidia, machine);
        advice.text +=
            " " + Text::tr("From RHEL 10 on, install cuda-drivers instead, locked to 580 with dnf versionlock.");
        return advice;
    }
    case Distribution::Suse:
        return adviseInstalling({"nvidia-driver-G06-kmp-meta", "nvidia-compute-utils-G06"}, Repository::Nvidia,
                                machine);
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
        return prefaced(Text::tr("On Jetson the driver comes with JetPack."),
                        machine.systemManager ? adviseInstalling({"nvidia-jetpack"}, std::nullopt, machine) : Advice());
    const std::set<Generation> cards = generationsIn(driver);
    if (cards == std::set{Generation::UpToKepler})
        return Text::tr("NVIDIA's current drivers cannot run this card. Release 470 is the last for Kepler cards, and "
                        "it goes only as far as CUDA 11.");
    // That driver runs the newer cards beside such a one too, up to Hopper.
    if (cards.contains(Generation::MaxwellToVolta) && !cards.contains(Generation::FromBlackwell))
        return prefaced(
            Text::tr("A card in this machine needs NVIDIA's proprietary driver, and release 580 is the last "
                     "for it. Install that, and restart."),
            closed580On(machine));
    return prefaced(driver.gpus.empty() ? Text::tr("If this machine has an NVIDIA GPU, install its driver and restart.")
                                        : Text::tr("Update the driver, and restart."),
                    currentDriverOn(machine));
}

} // namespace core
