// Asks apt or dnf about packages. That can take a second, so it is done only where a rule will need the answer.

#include "core/cudnn/driver_packages.h"
#include "core/scan/scanner.h"
#include "installer/packages/front_end.h"

namespace core {
namespace {

std::optional<installer::SystemTool> toolOf(Distribution distribution) {
    if (distribution == Distribution::Debian || distribution == Distribution::Ubuntu)
        return installer::SystemTool::Apt;
    if (distribution == Distribution::Fedora || distribution == Distribution::RedHat)
        return installer::SystemTool::Dnf;
    return std::nullopt;
}

bool driverMayNeedPackages(const Machine& machine) {
    const Driver& driver = machine.driver;
    const bool mayBeTooOld = driver.cuda && cudaInUse(machine) > driver.cuda->major();
    if (driver.onBus.empty())
        return mayBeTooOld && !driver.signs.inContainer && !driver.onWsl && !machine.platform.jetPack;
    const LinuxKernel& next = driver.setup.nextKernel();
    const bool mayBeRefused =
        driver.setup.needsSignedModules && next.module && next.module->signature != KernelModule::Signature::Enrolled;
    const bool mayBreakAtRestart =
        !next.isRunning && (!next.module || next.module->version != driver.setup.library || mayBeRefused);
    const bool missesACard = driver.cards.size() < driver.onBus.size();
    return !driver.runsCards() || mayBeTooOld || mayBreakAtRestart || missesACard || driver.setup.hasRunInstaller;
}

bool cudnnMayNeedPackages(const Machine& machine) {
    return std::ranges::any_of(machine.installations, [](const Installation& copy) {
        const bool isSystems = copy.owner.manager == Manager::Dpkg || copy.owner.manager == Manager::Rpm;
        return isSystems && (!copy.isIntact() || !copy.hasGoodHeaders() || !copy.altered.empty());
    });
}

} // namespace

void scanSystemPackages(Machine& machine) {
    const std::optional<installer::SystemTool> tool = toolOf(machine.distribution);
    const bool isForDriver = driverMayNeedPackages(machine);
    const bool isForCudnn = cudnnMayNeedPackages(machine);
    const bool mayBeHalfUpgraded = machine.driver.isInstalled() && !machine.driver.present;
    if (!tool || !(isForDriver || isForCudnn || mayBeHalfUpgraded))
        return;
    const std::unique_ptr<installer::FrontEnd> manager = installer::FrontEnd::of(*tool);
    const installer::Result<std::vector<installer::InstalledPackage>> installed = manager->installed();
    if (!installed)
        return;
    SystemPackages& packages = machine.systemPackages.emplace(SystemPackages{*tool, *installed});
    std::vector<std::string> patterns{"libcudnn*"};
    if (isForDriver)
        append(patterns, driverPatterns(machine.driver.setup, packages, machine.platform.cpu));
    if (isForDriver || isForCudnn)
        packages.offered = manager->offered(patterns).value_or(std::nullopt);
}

} // namespace core
