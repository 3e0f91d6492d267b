#pragma once

// Which of a distribution's packages make up a driver, by resources/data/drivers.json.

#include "core/cudnn/cards.h"
#include "core/model/machine.h"

namespace core {

/// One driver, installed or on offer.
struct DriverPackages {
    Version version;
    std::optional<ModuleKind> kind;                  ///< Nothing if it picks the one that the card needs.
    std::optional<installer::ModuleBuilder> builder; ///< Nothing for prebuilt modules.
    std::string module;                              ///< With {kernel} in it if each kernel has a package.
    std::string library;
    std::vector<std::string> tools, desktop;

    bool hasPackageForEachKernel() const;
    /// `kernel` is a release or a flavour.
    std::string moduleFor(const std::string& kernel) const;
};

/// The driver's version in the package that the manager would take; nothing if it is not on offer.
std::optional<Version> offeredVersionOf(const std::string& name, const SystemPackages& packages);
/// Those that a driver is chosen for.
const std::vector<Gpu>& cardsToRun(const Driver& driver);

/// The one whose kernel module's package is installed, if any is.
std::optional<DriverPackages> installedDriver(const Machine& machine);
/// Whatever the card. The best come first: the newest branch, and of that a prebuilt module and the usual kind.
std::vector<DriverPackages> offeredDrivers(const Machine& machine);
/// Those of them that run this machine's cards.
std::vector<DriverPackages> suitableDrivers(const Machine& machine);

/// The newest CUDA that the program in focus uses or, with none, that anything here does.
std::optional<int> cudaInUse(const Machine& machine);
/// The machine's driver or, if it has none, the one that Repair would install, as far as choosing a CUDA goes.
Driver driverToChooseFor(const Machine& machine);

/// The package that lets a module be built for that kernel.
installer::NamedPackage headersOf(const std::string& release, const SystemPackages& packages);
/// What follows linux-image- in the packages that bring each new kernel, such as amd64 or generic-hwe-24.04.
std::vector<std::string> kernelFlavours(const std::string& release, const SystemPackages& packages, Cpu cpu);
/// All the names that the manager must be asked about.
std::vector<std::string> driverPatterns(const DriverSetup& setup, const SystemPackages& packages, Cpu cpu);

} // namespace core
