#include "core/diagnosis/driver/driver_setup.h"

#include "core/cudnn/support.h"
#include "core/diagnosis/driver/driver_sources.h"
#include "core/diagnosis/driver/kernel_module.h"
#include "core/diagnosis/driver/loading.h"
#include "core/diagnosis/system/system_cure.h"
#include "installer/plan/package_rules.h"

#include <QRegularExpression>

namespace core {
namespace {

bool hasLibrary(const Driver& driver) {
    return !driver.libraryFolder.empty() && driver.status != DriverStatus::Stub;
}

bool hasModuleOnDisk(const Machine& machine) {
    const DriverSetup& setup = machine.driver.setup;
    return installedDriver(machine) || setup.dkmsHasDriver || setup.hasRunInstaller ||
           !setup.otherKernelWithModule.empty() ||
           std::ranges::any_of(setup.kernels, [](const LinuxKernel& kernel) { return kernel.module.has_value(); });
}

bool hasAnyModule(const Machine& machine) {
    return machine.driver.signs.moduleIsLoaded || hasModuleOnDisk(machine);
}

std::optional<Finding> halfDoneUpgrade(const Machine& machine) {
    std::vector<std::string> names =
        machine.systemPackages ? machine.systemPackages->unfinished() : std::vector<std::string>();
    std::erase_if(names, std::not_fn(installer::isDriverPackage));
    if (names.empty())
        return std::nullopt;
    // Finishing would only run into the same failure.
    for (const LinuxKernel& kernel : machine.driver.setup.kernels)
        if (kernel.failedBuild && !hasCurrentModule(kernel, machine))
            return lackOfModule(kernel, machine);
    Finding finding{.kind = &kinds::driverMismatch,
                    .summary = phrase(Text::tr("An upgrade of the driver was left half done, with %1 not set up. A "
                                               "restart will not finish it."),
                                      joined(names))};
    SystemCure cure = systemCureOf({}, machine);
    cure.needsRestart = machine.driver.isMismatched();
    if (machine.driver.signs.inContainer || machine.driver.onWsl || machine.platform.jetPack) {
        finding.advice = cure.byHand;
        return finding;
    }
    return curedBySystem(finding, {cure}, machine);
}

std::optional<Finding> mixtureWithRunFile(const Machine& machine) {
    if (!machine.driver.setup.hasRunInstaller || !machine.systemPackages)
        return std::nullopt;
    // A toolkit's package brings the library alone, which does harm only if it is of another release.
    static const QRegularExpression library("^(libcuda1|libnvidia-compute.*|.*nvidia.*-cuda-libs)$");
    const installer::InstalledPackage* packaged =
        findIf(machine.systemPackages->installed,
               [](const installer::InstalledPackage& one) { return toText(one.name).contains(library); });
    const std::optional<DriverPackages> whole = installedDriver(machine);
    if (!whole && (packaged == nullptr || machine.driver.runsCards()))
        return std::nullopt;
    const Version version = whole ? whole->version : upstreamOf(packaged->version).value_or(Version());
    PackageRequest request;
    for (const installer::InstalledPackage& package : machine.systemPackages->installed)
        if (installer::isDriverPackage(package.name))
            request.reinstalled.push_back(package.name);
    return Finding{
        .kind = &kinds::driverMismatch,
        .summary =
            phrase(Text::tr("Two drivers are mixed: one from NVIDIA's .run file, and the packages of %1."), version),
        .paths = {"/usr/bin/nvidia-uninstall"},
        .advice =
            numbered({adviseCommand("sudo nvidia-uninstall", Text::tr("Remove the .run file's driver.")),
                      prefaced(Text::tr("Put back what it had overwritten."), machine.systemManager->advise(request)),
                      Text::tr("Check again, to learn whether it is safe to restart.")})};
}

/// Both ways out, since no repair swaps a driver afterwards.
QString cautionOnCuda(const DriverPackages& driver, const Machine& machine) {
    const std::optional<int> used = cudaInUse(machine);
    const int newest = newestCudaFor(driver.version);
    if (used <= newest)
        return {};
    const QString conflict =
        phrase(Text::tr("Driver %1 suits the card, but runs CUDA only up to %2, and CUDA %3 is in use here."),
               driver.version, newest, *used);
    // Such a card has no code in the later CUDA, whatever the driver.
    if (driverNeedOf(machine.driver.onBus).lastBranch)
        return conflict + " " + phrase(Text::tr("This card needs builds for CUDA %1 in any case."), newest);
    return conflict + " " +
           phrase(Text::tr("Either install it, and change to builds for CUDA %1. Or add NVIDIA's repository first, and "
                           "Repair then offers a newer driver: %2"),
                  newest, nvidiasDriverGuide.address);
}

SystemCure cureByInstalling(const DriverPackages& driver, const installer::SystemRun& run, const Machine& machine) {
    SystemCure cure = systemCureOf(run, machine);
    cure.description = phrase(Text::tr("Install driver %1."), driver.version) + " " + cure.description;
    cure.needsRestart = true;
    if (machine.driver.setup.needsSignedModules && driver.builder)
        cure.cautions << cautionOnSecureBoot();
    cure.cautions << cautionOnCuda(driver, machine);
    cure.cautions.removeAll({});
    return cure;
}

/// `branch` is that of a library which another package has brought along.
Finding curedByDriver(Finding finding, std::optional<int> branch, const Machine& machine) {
    if (machine.driver.signs.isLoginNode()) {
        finding.severity = Severity::Warning;
        finding.advice = loginNodeAdvice();
        return finding;
    }
    if (const std::optional<Advice> other = adviseWithoutPackages(machine)) {
        finding.advice = *other;
        return finding;
    }
    std::vector<SystemCure> ways;
    std::optional<Error> obstacle;
    std::set<std::optional<installer::ModuleBuilder>> tried;
    // The best driver prebuilt, and built here in case the manager cannot install that.
    for (const DriverPackages& driver : suitableDrivers(machine)) {
        if (driver.version.major() != branch.value_or(driver.version.major()) || tried.contains(driver.builder))
            continue;
        for (const Provision provision : {Provision(), Provision{.otherKernels = false}}) {
            const Expected<installer::SystemRun> run = runToInstall(driver, provision, machine);
            if (!run) {
                obstacle = run.error();
                break;
            }
            ways.push_back(cureByInstalling(driver, *run, machine));
            branch = driver.version.major();
            tried.insert(driver.builder);
        }
    }
    if (ways.empty()) {
        finding.advice = obstacle ? obstacle->asAdvice()
                                  : prefaced(describeNeed(machine.driver.onBus),
                                             branch ? adviseOtherDriver(0, machine) : adviseRepository(0, machine));
        return finding;
    }
    finding = curedBySystem(finding, ways, machine);
    for (const QString& caution : ways.front().cautions)
        finding.advice.text += " " + caution;
    return finding;
}

Finding neverInstalled(const Machine& machine) {
    const DriverSetup& setup = machine.driver.setup;
    Finding finding{.kind = &kinds::driverMissing,
                    .summary =
                        phrase(setup.hasRival() ? Text::tr("The %1 has only the nouveau driver, which cannot run CUDA.")
                                                : Text::tr("No NVIDIA driver is installed for the %1."),
                               mainCard(machine).name)};
    return curedByDriver(finding, std::nullopt, machine);
}

/// A CUDA toolkit's package brings libcuda along, and no module.
std::optional<Finding> libraryAlone(const Machine& machine) {
    const std::vector<DriverPackages> offers = offeredDrivers(machine);
    const DriverPackages* owner =
        findIf(offers, [&](const DriverPackages& one) { return machine.systemPackages->has(one.library); });
    if (owner == nullptr)
        return std::nullopt;
    const Version version = upstreamOf(machine.systemPackages->find({owner->library})->version).value_or(Version());
    return curedByDriver({.kind = &kinds::driverMissing,
                          .summary = phrase(Text::tr("Only the library of driver %1 is installed, and no kernel module "
                                                     "for the %2."),
                                            version, mainCard(machine).name)},
                         version.major(), machine);
}

Finding moduleAlone(const Machine& machine) {
    Finding finding{
        .kind = &kinds::driverMissing,
        .summary = Text::tr("The driver is installed, but its library libcuda.so.1 is not found."),
        .advice = Text::tr("Add the package that holds libcuda.so.1 for this driver, and keep the driver itself.")};
    const std::optional<DriverPackages> driver = installedDriver(machine);
    if (!driver)
        return finding;
    const SystemPackages& packages = *machine.systemPackages;
    if (packages.has(driver->library)) {
        finding.advice = prefaced(phrase(Text::tr("It belongs to the package %1."), driver->library),
                                  machine.systemManager->advise({.reinstalled = {driver->library}}));
        return finding;
    }
    const std::vector<std::string> versions = packages.versionsOf(driver->library);
    const std::string* same = findIf(versions, [&](const std::string& one) {
        return upstreamOf(one).value_or(Version()).startsWith(driver->version);
    });
    if (same == nullptr || adviseWithoutPackages(machine))
        return finding;
    const installer::NamedPackage library{driver->library, same == &versions.front() ? "" : *same};
    return curedBySystem(finding, {systemCureOf({.order = {.install = {library}}}, machine)}, machine);
}

/// Nothing if it suits that card.
std::optional<Finding> unfitFor(const Gpu& card, const Version& version, std::optional<ModuleKind> kind) {
    const DriverNeed need = driverNeedOf(card);
    if (version.major() < need.firstBranch)
        return Finding{.kind = &kinds::driverTooOld,
                       .summary = phrase(Text::tr("Driver %1 is older than the %2, which needs %3 or later."), version,
                                         card.name, need.firstBranch)};
    if (!need.isMetBy(version))
        return Finding{.kind = &kinds::gpuUnsupported,
                       .summary = phrase(Text::tr("Driver %1 no longer runs the %2."), version, card.name),
                       .effect = Text::tr("Programs cannot use the GPU.")};
    if (need.isMetBy(version, kind))
        return std::nullopt;
    return Finding{.kind = &kinds::gpuUnavailable,
                   .summary =
                       phrase(kind == ModuleKind::Open
                                  ? Text::tr("The driver has the open kernel module, which cannot run the %1.")
                                  : Text::tr("The driver has the proprietary kernel module, which cannot run the %1."),
                              card.name)};
}

/// By what a restart would bring, since the user may have changed the driver already.
std::optional<Finding> unfitDriver(const Gpu& card, const Machine& machine) {
    const DriverSetup& setup = machine.driver.setup;
    const std::optional<KernelModule>& module = setup.nextKernel().module;
    const std::optional<DriverPackages> packaged = installedDriver(machine);
    std::optional<Version> version = versionOnDisk(machine);
    if (!version)
        version = module && module->version ? module->version : machine.driver.version;
    std::optional<ModuleKind> kind = packaged ? packaged->kind : std::nullopt;
    if (!kind)
        kind = module && module->kind ? module->kind : setup.loadedKind;
    std::optional<Finding> finding = version ? unfitFor(card, *version, kind) : std::nullopt;
    if (finding) {
        finding->subject = {card.name};
        finding->advice = prefaced(describeNeed({card}), adviseOtherDriver(0, machine));
    }
    return finding;
}

/// A restart must be safe before it is advised, so the next kernel comes first.
std::optional<Finding> faultOfModule(const Machine& machine) {
    const Driver& driver = machine.driver;
    const LinuxKernel& next = driver.setup.nextKernel();
    const bool isLoaded = driver.signs.moduleIsLoaded;
    const bool isLoadedAndStale =
        isLoaded &&
        (driver.isMismatched() || (driver.setup.library && driver.version && driver.setup.library != driver.version));
    if (isLoaded && !isLoadedAndStale)
        return std::nullopt;
    if (!hasCurrentModule(next, machine))
        return lackOfModule(next, machine);
    if (std::optional<Finding> refusal = refusalBySecureBoot(next, machine))
        return refusal;
    if (isLoadedAndStale)
        return next.module->version && next.module->version != driver.version ? staleInitramfs(machine) : std::nullopt;
    // Whoever starts an older kernel on purpose should get its module, if that can be had.
    if (const LinuxKernel& running = driver.setup.kernels.front(); !hasCurrentModule(running, machine))
        if (Finding lack = lackOfModule(running, machine); lack.isCurable() && !next.isNew)
            return lack;
    return hasLibrary(driver) ? std::optional(whyNotLoaded(machine)) : std::nullopt;
}

std::optional<Finding> firstFault(const Machine& machine) {
    const Driver& driver = machine.driver;
    if (std::optional<Finding> upgrade = halfDoneUpgrade(machine))
        return upgrade;
    if (driver.onBus.empty() || driver.runsCards())
        return std::nullopt;
    if (std::optional<Finding> mixture = mixtureWithRunFile(machine))
        return mixture;
    if (!hasAnyModule(machine) && !hasLibrary(driver))
        return neverInstalled(machine);
    if (std::optional<Finding> alone = hasAnyModule(machine) ? std::nullopt : libraryAlone(machine))
        return alone;
    if (std::optional<Finding> unfit = unfitDriver(mainCard(machine), machine))
        return unfit;
    // NixOS and a node that starts from the network keep the module elsewhere.
    const bool isOfUnknownKind =
        !hasModuleOnDisk(machine) && (driver.isMismatched() || !driver.setup.nextKernel().listsModules);
    if (isOfUnknownKind && hasLibrary(driver))
        return driver.isMismatched() || driver.signs.moduleIsLoaded ? std::nullopt
                                                                    : std::optional(whyUnseenIsNotLoaded(machine));
    if (std::optional<Finding> ofModule = faultOfModule(machine))
        return ofModule;
    return hasLibrary(driver) ? std::nullopt : std::optional(moduleAlone(machine));
}

} // namespace

std::optional<Finding> faultOfInstallation(const Machine& machine) {
    std::optional<Finding> finding = firstFault(machine);
    const installer::Record* ours = freshDriverInstall(machine);
    if (!finding || ours == nullptr || finding->awaitsRestart)
        return finding;
    finding->summary += " " + Text::tr("Do not restart yet: the new driver has turned nouveau off, so the screen could "
                                       "stay black.");
    const action::StartWorkflow undo{WorkflowName::Undo, ours->id};
    if (!ours->systemPackages()->removable.empty())
        finding->advice.actions.insert(finding->advice.actions.begin(), undo);
    return finding;
}

Findings trapsOfInstallation(const Machine& machine) {
    const Driver& driver = machine.driver;
    if (driver.onBus.empty())
        return {};
    std::optional<Finding> trap = mixtureWithRunFile(machine);
    const LinuxKernel& next = driver.setup.nextKernel();
    // akmods builds a missing module while the machine starts.
    const bool willBeBuilt =
        driver.setup.builders.contains(installer::ModuleBuilder::Akmods) && next.hasHeaders && !next.failedBuild;
    if (!trap && !next.isRunning && !hasCurrentModule(next, machine) && !willBeBuilt)
        trap = lackOfModule(next, machine);
    if (!trap && !next.isRunning)
        trap = refusalBySecureBoot(next, machine);
    Findings findings;
    if (trap) {
        trap->subject << toText(next.release);
        trap->severity = Severity::Warning;
        trap->effect = Text::tr("The GPU works now, but may not after the next restart.");
        findings.push_back(*trap);
    }
    for (const Gpu& card : driver.cards.size() < driver.onBus.size() ? driver.onBus : std::vector<Gpu>()) {
        std::optional<Finding> unfit = unfitDriver(card, machine);
        if (!unfit || std::ranges::count(findings, unfit->key(), &Finding::key) > 0)
            continue;
        // An old card beside the newest may be there only for the display.
        const bool isMain = card.name == mainCard(machine).name;
        unfit->severity = isMain ? Severity::Warning : Severity::Info;
        if (!isMain)
            unfit->advice = Text::tr("Programs use the other GPUs.");
        findings.push_back(*unfit);
    }
    return findings;
}

} // namespace core
