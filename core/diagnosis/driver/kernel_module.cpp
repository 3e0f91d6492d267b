#include "core/diagnosis/driver/kernel_module.h"

#include "core/base/quoting.h"
#include "core/diagnosis/driver/loading.h"
#include "core/diagnosis/system/system_cure.h"

#include <QRegularExpression>

namespace core {
namespace {

using installer::ModuleBuilder;
using installer::NamedPackage;
using installer::SystemRun;

void addIfToBeHad(SystemRun& run, const NamedPackage& package, const SystemPackages& packages) {
    if (packages.offers(package) && packages.find(package) == nullptr)
        appendOnce(run.order.install, package);
}

Advice adviseSystemUpdate(const Machine& machine) {
    const bool isApt = machine.systemPackages->tool == installer::SystemTool::Apt;
    return numbered({adviseCommand(isApt ? "sudo apt-get update && sudo apt-get upgrade --with-new-pkgs"
                                         : "sudo dnf upgrade --refresh",
                                   Text::tr("Update the system, so that it gets a current kernel.")),
                     Text::tr("Run Repair again, before you restart.")});
}

/// Adds what gives that kernel the driver's module, and what will give later kernels theirs.
Expected<> addModule(SystemRun& run, const LinuxKernel& kernel, const DriverPackages& driver, Provision provision,
                     const Machine& machine) {
    const SystemPackages& packages = *machine.systemPackages;
    const bool isPrebuilt = driver.hasPackageForEachKernel();
    const auto packageFor = [&](const std::string& ending) {
        return isPrebuilt ? NamedPackage{driver.moduleFor(ending)} : headersOf(ending, packages);
    };
    if (const bool needsPackage = isPrebuilt || (driver.builder && !kernel.hasHeaders); needsPackage) {
        const NamedPackage package = packageFor(kernel.release);
        const installer::InstalledPackage* installed = packages.find(package);
        // Ubuntu rebuilds a kernel's package for each release of the driver.
        const bool hasUpdate = installed != nullptr && isPrebuilt && packages.offers(package) &&
                               packages.versionsOf(package.name).front() != installed->version;
        if (installed != nullptr && !hasUpdate && !installed->isUnfinished)
            return refuse(phrase(Text::tr("%1 is installed, but its files are not there."), package.name),
                          machine.systemManager->advise({.reinstalled = {package.name}}));
        if (installed == nullptr && !packages.offered)
            return refuse({}, adviseFetchingLists(packages));
        if (installed == nullptr && !packages.offers(package))
            return refuse(phrase(isPrebuilt
                                     ? Text::tr("No repository that is set up here has the module for kernel %1.")
                                     : Text::tr("No repository that is set up here has the headers of kernel %1."),
                                 kernel.release),
                          adviseSystemUpdate(machine));
        appendOnce(run.order.install, package);
    }
    const std::vector<std::string> flavours = provision.laterKernels
                                                  ? kernelFlavours(kernel.release, packages, machine.platform.cpu)
                                                  : std::vector<std::string>();
    if (const std::string* flavour =
            findIf(flavours, [&](const std::string& one) { return packages.offers(packageFor(one)); }))
        addIfToBeHad(run, packageFor(*flavour), packages);
    if (driver.builder)
        run.builds.push_back({*driver.builder, kernel.release});
    return {};
}

/// Without openssl, DKMS makes no key and leaves the module unsigned.
void addSigningTools(SystemRun& run, const Machine& machine) {
    if (machine.driver.setup.needsSignedModules && !run.builds.empty())
        for (const char* name : {"mokutil", "openssl"})
            addIfToBeHad(run, {name}, *machine.systemPackages);
}

QString noteOnOtherKernel(const DriverSetup& setup) {
    if (setup.otherKernelWithModule.empty())
        return {};
    return phrase(Text::tr("Kernel %1 has the module, and the boot menu can start it."), setup.otherKernelWithModule);
}

/// For a driver or a package manager that Repair does not know.
Advice adviseByHand(const LinuxKernel& kernel, const Machine& machine) {
    const DriverSetup& setup = machine.driver.setup;
    const QString build =
        "sudo " + toText(shellLine(installer::ModuleBuild{ModuleBuilder::Dkms, kernel.release}.command()));
    if (setup.dkmsHasDriver)
        return adviseCommand(build, kernel.hasHeaders
                                        ? Text::tr("Build the module.")
                                        : Text::tr("Install this kernel's headers, and build the module."));
    if (setup.hasRunInstaller)
        return adviseCommand(
            "sudo nvidia-uninstall",
            Text::tr("NVIDIA's .run file builds it for one kernel only. Run that file again. Or remove "
                     "its driver, and Repair then installs packages, which follow each kernel."));
    return Text::tr("Update the whole system, so that the driver's package catches up with the kernel.");
}

/// What can make a failed build succeed: the compiler that it lacked, room on the disk, or a later release of its
/// branch.
bool addCureOfFailure(SystemRun& run, const FailedModuleBuild& failure, const DriverPackages& driver,
                      const SystemPackages& packages) {
    static const QRegularExpression lostCompiler(R"((gcc-\d+): (command )?(not found|No such file))");
    if (const std::string compiler = lostCompiler.match(failure.line).captured(1).toStdString(); !compiler.empty()) {
        addIfToBeHad(run, {compiler}, packages);
        return packages.offers({compiler}) || packages.has(compiler);
    }
    if (failure.line.contains("No space left") || failure.line.contains("Killed signal"))
        return true;
    const Version offered = offeredVersionOf(driver.module, packages).value_or(Version());
    if (offered <= driver.version || offered.major() != driver.version.major())
        return false;
    std::vector<std::string> names{driver.module, driver.library};
    append(names, driver.tools);
    append(names, driver.desktop);
    for (const std::string& name : names)
        if (packages.has(name) && packages.offers({name}))
            run.order.install.push_back({name, packages.versionsOf(name).front()}); // Or dnf would keep what is there.
    return true;
}

QString causeOfLack(const LinuxKernel& kernel, const std::optional<DriverPackages>& driver, const Machine& machine) {
    const bool isBuiltHere = driver && driver->builder;
    if (kernel.failedBuild && kernel.hasHeaders)
        return phrase(Text::tr("The driver's module could not be built for kernel %1: \"%2\"."), kernel.release,
                      kernel.failedBuild->line);
    if (kernel.module)
        return phrase(Text::tr("Kernel %1 has the module of driver %2, but the driver is now %3."), kernel.release,
                      *kernel.module->version, *versionOnDisk(machine));
    if (isBuiltHere && !kernel.hasHeaders)
        return phrase(Text::tr("Kernel %1 has no headers, so the driver's module was not built for it."),
                      kernel.release);
    return phrase(isBuiltHere ? Text::tr("The driver's module has not been built for kernel %1.")
                              : Text::tr("The driver's module is not installed for kernel %1."),
                  kernel.release);
}

Expected<SystemRun> runToMend(const LinuxKernel& kernel, const DriverPackages& driver, Provision provision,
                              const Machine& machine) {
    const DriverSetup& setup = machine.driver.setup;
    if (!driver.builder && !driver.hasPackageForEachKernel())
        return refuse({}, adviseSystemUpdate(machine));
    const SystemPackages& packages = *machine.systemPackages;
    SystemRun run;
    TRY(addModule(run, kernel, driver, provision, machine));
    const bool hasBuilder = driver.builder && setup.builders.contains(*driver.builder);
    if (driver.builder && !hasBuilder && run.order.isEmpty()) {
        const std::string builder = installer::ModuleBuild{*driver.builder}.command().front();
        return refuse(phrase(Text::tr("%1, which builds it, is not installed."), builder),
                      machine.systemManager->advise(PackageRequest::toInstall({builder})));
    }
    // After "dkms remove" it has nothing to build, until the package hands it the source again.
    if (hasBuilder && driver.builder == ModuleBuilder::Dkms && !setup.dkmsHasDriver) {
        const installer::InstalledPackage& installed = *packages.find({driver.module});
        if (!installed.isUnfinished)
            run.order.reinstall.push_back({installed.name, installed.version});
    }
    const bool hasFailed = kernel.failedBuild && kernel.hasHeaders;
    if (hasFailed && !addCureOfFailure(run, *kernel.failedBuild, driver, packages))
        return refuse(Text::tr("This kernel may be too new for the driver, and no later release of its branch is on "
                               "offer. Change to a newer driver, or mend what the log names and build again."),
                      systemCureOf(run, machine).byHand);
    // Another kernel that cannot have its module is a fault of its own.
    for (const LinuxKernel& other : setup.kernels) {
        const bool worksNow = other.isRunning && machine.driver.runsCards();
        if (provision.otherKernels && &other != &kernel && !worksNow && !hasCurrentModule(other, machine) &&
            !other.failedBuild)
            std::ignore = addModule(run, other, driver, provision, machine);
    }
    addSigningTools(run, machine);
    if (kernel.module) // The old one may be in there too.
        run.initramfs = initramfsUpdates(setup);
    return run;
}

} // namespace

std::optional<DriverPackages> driverToBuild(const Machine& machine) {
    if (std::optional<DriverPackages> driver = installedDriver(machine))
        return driver;
    return machine.driver.setup.dkmsHasDriver ? std::optional(DriverPackages{.builder = ModuleBuilder::Dkms})
                                              : std::nullopt;
}

std::optional<Version> versionOnDisk(const Machine& machine) {
    if (machine.driver.setup.library)
        return machine.driver.setup.library;
    const std::optional<DriverPackages> driver = installedDriver(machine);
    return driver ? std::optional(driver->version) : std::nullopt;
}

bool hasCurrentModule(const LinuxKernel& kernel, const Machine& machine) {
    const std::optional<Version>& library = machine.driver.setup.library;
    // A forward-compatible library is meant to be newer than the module.
    const bool isDriversOwn = library && !toText(machine.driver.libraryFolder).contains("compat");
    return kernel.module && (!kernel.module->version || !isDriversOwn || kernel.module->version == library);
}

std::vector<installer::InitramfsUpdate> initramfsUpdates(const DriverSetup& setup) {
    std::vector<installer::InitramfsUpdate> updates;
    for (const LinuxKernel& kernel : setup.kernels)
        if (kernel.hasInitramfs && setup.initramfsTool)
            updates.push_back({*setup.initramfsTool, kernel.release});
    return updates;
}

Expected<SystemRun> runToInstall(const DriverPackages& driver, Provision provision, const Machine& machine) {
    const SystemPackages& packages = *machine.systemPackages;
    const DriverSetup& setup = machine.driver.setup;
    SystemRun run{.order = {.withRecommended = setup.hasDesktop}, .initramfs = initramfsUpdates(setup)};
    for (const LinuxKernel& kernel : setup.kernels) {
        const bool mayBeStartedNext = &kernel == &setup.nextKernel() || !setup.nextKernel().isNew;
        if (mayBeStartedNext)
            TRY(addModule(run, kernel, driver, provision, machine));
        else if (provision.otherKernels)
            std::ignore = addModule(run, kernel, driver, provision, machine);
    }
    std::vector<std::string> names{driver.module, driver.library};
    append(names, driver.tools);
    // Turning nouveau off would otherwise leave the desktop with no driver.
    if (setup.hasDesktop)
        append(names, driver.desktop);
    for (const std::string& name : names) {
        const installer::InstalledPackage* installed = packages.find({name});
        if (packages.offers({name}) &&
            (installed == nullptr || installed->version != packages.versionsOf(name).front()))
            run.order.install.push_back({name});
    }
    addSigningTools(run, machine);
    return run;
}

Finding lackOfModule(const LinuxKernel& kernel, const Machine& machine) {
    const std::optional<DriverPackages> driver = driverToBuild(machine);
    Finding finding{.kind = kernel.module ? &kinds::driverMismatch : &kinds::gpuUnavailable,
                    .summary = causeOfLack(kernel, driver, machine),
                    .subject = {toText(kernel.release)}};
    if (kernel.failedBuild)
        finding.paths = {kernel.failedBuild->log};
    const DriverSetup& setup = machine.driver.setup;
    if (machine.driver.signs.moduleIsLoaded && &kernel == &setup.nextKernel() && freshDriverInstall(machine) == nullptr)
        finding.summary += " " + Text::tr("Do not restart before that is mended.");
    if (!driver || !machine.systemPackages) {
        finding.advice = prefaced(noteOnOtherKernel(setup), adviseByHand(kernel, machine));
        return finding;
    }
    std::vector<SystemCure> ways;
    for (const Provision provision : {Provision(), Provision{.otherKernels = false}, Provision{false, false}}) {
        const Expected<SystemRun> run = runToMend(kernel, *driver, provision, machine);
        if (!run) {
            finding.advice = prefaced(noteOnOtherKernel(setup), run.error().asAdvice());
            return finding;
        }
        ways.push_back(systemCureOf(*run, machine));
        ways.back().needsRestart = !machine.driver.runsCards() &&
                                   (!kernel.isRunning || machine.driver.signs.moduleIsLoaded || setup.hasRival());
    }
    return curedBySystem(finding, ways, machine);
}

} // namespace core
