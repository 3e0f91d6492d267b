#include "core/diagnosis/driver/driver_sources.h"

#include "core/cudnn/support.h"
#include "core/diagnosis/driver/driver.h"
#include "core/diagnosis/driver/kernel_module.h"
#include "core/diagnosis/system/system_cure.h"

namespace core {
namespace {

/// These managers are not asked, so their packages are named as their distributions document them.
Advice adviseUnasked(const DriverNeed& need, const Machine& machine) {
    const auto installing = [&](const std::vector<std::string>& names, bool isNvidias) {
        return machine.systemManager->advise(PackageRequest::toInstall(names, {.isNvidiasRepository = isNvidias}));
    };
    if (machine.distribution == Distribution::Arch && need.lastBranch)
        return phrase(Text::tr("Build %1 from the AUR."), phrase("nvidia-%1xx-dkms", *need.lastBranch));
    if (machine.distribution == Distribution::Arch)
        return installing({"nvidia-open", "nvidia-utils"}, false);
    if (machine.distribution == Distribution::Suse && !need.lastBranch)
        return installing({"nvidia-open"}, true);
    if (machine.distribution == Distribution::Suse && need.lastBranch == 580)
        return installing({"nvidia-driver-G06-kmp-meta", "nvidia-compute-utils-G06"}, true);
    return {Text::tr("Install it as your distribution's manual says."), {nvidiasDriverGuide}};
}

Advice adviseNvidiasRepository(const DriverNeed& need, const Machine& machine) {
    std::vector<Advice> steps{
        {Text::tr("Add NVIDIA's repository, as its installation guide says."), {nvidiasDriverGuide}}};
    if (machine.distribution == Distribution::RedHat) {
        const QString stream = need.lastBranch ? phrase("%1-dkms", *need.lastBranch) : "open-dkms";
        steps.push_back(adviseCommand("sudo dnf module enable nvidia-driver:" + stream,
                                      Text::tr("Add EPEL. On release 8 or 9, also choose the driver's stream.")));
    } else if (need.lastBranch) {
        steps.push_back(adviseCommand(phrase("sudo apt-get install nvidia-driver-pinning-%1", *need.lastBranch),
                                      phrase(Text::tr("Keep it to release %1."), *need.lastBranch)));
    }
    steps.emplace_back(Text::tr("Run Repair again."));
    return numbered(steps);
}

} // namespace

const Gpu& mainCard(const Machine& machine) {
    return *newestOf(machine.driver.onBus);
}

QString describeNeed(const std::vector<Gpu>& gpus) {
    const DriverNeed need = driverNeedOf(gpus);
    if (need.kind == ModuleKind::Open)
        return phrase(Text::tr("The %1 needs driver %2 or later, with the open kernel module."), newestOf(gpus)->name,
                      need.firstBranch);
    if (!need.lastBranch)
        return {};
    const Gpu* oldest = findIf(gpus, [&](const Gpu& gpu) { return driverNeedOf(gpu).lastBranch == need.lastBranch; });
    return phrase(Text::tr("The %1 needs the proprietary kernel module, and release %2 is the last for it."),
                  oldest->name, *need.lastBranch);
}

Advice adviseRepository(int firstBranch, const Machine& machine) {
    const DriverNeed need = driverNeedOf(cardsToRun(machine.driver));
    if (!machine.systemPackages)
        return adviseUnasked(need, machine);
    if (!machine.systemPackages->offered)
        return adviseFetchingLists(*machine.systemPackages);
    const std::vector<DriverPackages> offers = offeredDrivers(machine);
    constexpr int newestOfDebian = 550;
    const bool debianHasOne = std::max(firstBranch, need.firstBranch) <= newestOfDebian;
    if (machine.distribution == Distribution::Debian && offers.empty() && debianHasOne)
        return adviseCommand(
            "sudo apt-get update",
            Text::tr("Add contrib, non-free and non-free-firmware to Debian's entries in apt's sources. "
                     "Then fetch the lists, and run Repair again."));
    if (machine.distribution == Distribution::Ubuntu && offers.empty())
        return adviseCommand("sudo add-apt-repository restricted",
                             Text::tr("Turn on Ubuntu's \"restricted\" packages, and run Repair again."));
    if (machine.distribution == Distribution::Fedora && offers.empty())
        return {Text::tr("Add RPM Fusion's nonfree repository, and run Repair again."),
                {action::OpenLink{"https://rpmfusion.org/Configuration"}}};
    if (const bool isKeplers = need.lastBranch == 470; isKeplers)
        return phrase(Text::tr("No repository that is set up here has release %1."), *need.lastBranch);
    const QString lack = offers.empty() ? Text::tr("Only NVIDIA's repository has such a driver.")
                                        : phrase(Text::tr("The driver on offer here is %1. Only NVIDIA's repository "
                                                          "has one that will do."),
                                                 offers.front().version);
    return prefaced(lack, adviseNvidiasRepository(need, machine));
}

Advice adviseOtherDriver(int firstBranch, const Machine& machine) {
    if (const std::optional<Advice> other = adviseWithoutPackages(machine))
        return *other;
    std::optional<Advice> obstacle;
    for (const DriverPackages& driver : suitableDrivers(machine)) {
        if (driver.version.major() < firstBranch)
            continue;
        Expected<installer::SystemRun> run = runToInstall(driver, {.otherKernels = false}, machine);
        if (!run) {
            obstacle = run.error().asAdvice();
            continue;
        }
        run->initramfs.clear(); // Its packages see to that.
        const QString text = driver.kind == ModuleKind::Open
                                 ? Text::tr("Change to driver %1 with the open module. Repair never swaps a driver.")
                                 : Text::tr("Change to driver %1. Repair never swaps a driver.");
        Advice command = systemCureOf(*run, machine).byHand;
        if (machine.systemPackages->tool == installer::SystemTool::Dnf)
            std::get<action::CopyCommand>(command.actions.front())
                .command.replace("dnf install", "dnf install --allowerasing");
        return numbered({prefaced(phrase(text, driver.version), command),
                         Text::tr("Check again, to learn whether it is safe to restart.")});
    }
    return obstacle.value_or(adviseRepository(firstBranch, machine));
}

std::optional<Advice> adviseWithoutPackages(const Machine& machine) {
    const Driver& driver = machine.driver;
    if (driver.onWsl)
        return adviseCommand(
            "wsl --shutdown",
            Text::tr(
                "Install or update the NVIDIA driver in Windows, never inside WSL. Then restart WSL from Windows."));
    if (machine.platform.jetPack && !driver.signs.inContainer)
        return adviseCommand("sudo apt install --reinstall nvidia-l4t-cuda",
                             Text::tr("On Jetson the driver comes with JetPack."));
    if (driver.signs.inContainer)
        return Advice(Text::tr("A container gets its driver from its host. Update it there."));
    if (std::ranges::any_of(driver.signs.cards, &Card::isVirtual))
        return Advice(Text::tr("This is a virtual GPU, which the usual driver cannot run. Install the guest driver "
                               "that your cloud or administrator provides."));
    if (driver.setup.isImageBased)
        return Advice(Text::tr("This system is an image that dnf cannot change. Use its variant for NVIDIA, or add the "
                               "driver with rpm-ostree."));
    if (driver.setup.hasRunInstaller)
        return adviseCommand(
            "sudo nvidia-uninstall",
            Text::tr("This driver is from NVIDIA's .run file. Run the file of one that suits. Or remove "
                     "it, and Repair then installs packages."));
    return std::nullopt;
}

Advice loginNodeAdvice() {
    return {Text::tr("On a cluster's login node that is normal: run your program in a job with a GPU."),
            {action::ChooseGpu{}}};
}

Advice adviseNewerDriver(const Machine& machine) {
    const Driver& driver = machine.driver;
    if (const std::optional<JetPack>& jetPack = machine.platform.jetPack)
        return phrase(Text::tr("On Jetson the driver changes only with JetPack. Use a build for the CUDA %1 of %2."),
                      driver.cuda.value_or(jetPack->cuda), jetPack->title());
    const int now = driver.version.value_or(Version()).major();
    const DriverNeed need = driverNeedOf(cardsToRun(driver));
    int firstBranch = now + 1;
    const int cuda = std::min(cudaInUse(machine).value_or(0), newestCudaFor(Version{std::numeric_limits<int>::max()}));
    while (newestCudaFor(Version{firstBranch}) < cuda)
        ++firstBranch;
    if (firstBranch > need.lastBranch.value_or(firstBranch))
        return Text::tr("No later driver runs this card, so use a build for an earlier CUDA.");
    const QString wish = (Text::tr("Update the driver.") + " " + describeNeed(cardsToRun(driver))).trimmed();
    return adviseWithoutPackages(machine).value_or(prefaced(wish, adviseOtherDriver(firstBranch, machine)));
}

} // namespace core
