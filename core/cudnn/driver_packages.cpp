#include "core/cudnn/driver_packages.h"

#include "core/base/resources.h"
#include "core/cudnn/support.h"
#include "core/cudnn/toolkit_parts.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace core {
namespace {

using installer::ModuleBuilder;

std::vector<QJsonObject> rowsFor(Distribution distribution) {
    static const QJsonArray table = builtInTable("drivers")["rows"].toArray();
    const std::map<Distribution, QString> names{{Distribution::Debian, "debian"},
                                                {Distribution::Ubuntu, "ubuntu"},
                                                {Distribution::Fedora, "fedora"},
                                                {Distribution::RedHat, "redhat"}};
    std::vector<QJsonObject> rows;
    for (const auto row : table)
        if (names.contains(distribution) && row.toObject()["on"].toString().contains(names.at(distribution)))
            rows.push_back(row.toObject());
    return rows;
}

/// It captures the branch, if the row's names have one.
QRegularExpression patternOfModule(const QJsonObject& row) {
    QString pattern = row["module"].toString();
    pattern.replace("{branch}", R"((\d+(?:-server)?))").replace("{kernel}", "(?!open-|server-).+");
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern));
}

DriverPackages packagesOf(const QJsonObject& row, const QString& branch) {
    const auto named = [&](const QJsonValue& name) {
        return name.toString().replace("{branch}", branch).toStdString();
    };
    DriverPackages driver{.module = named(row["module"]), .library = named(row["library"])};
    if (row.contains("kind"))
        driver.kind = row["kind"] == "open" ? ModuleKind::Open : ModuleKind::Proprietary;
    if (row.contains("builder"))
        driver.builder = row["builder"] == "dkms" ? ModuleBuilder::Dkms : ModuleBuilder::Akmods;
    for (const auto name : row["tools"].toArray())
        driver.tools.push_back(named(name));
    for (const auto name : row["desktop"].toArray())
        driver.desktop.push_back(named(name));
    return driver;
}

std::optional<DriverPackages> offerOf(const QJsonObject& row, const QString& branch, const SystemPackages& packages) {
    DriverPackages driver = packagesOf(row, branch);
    const std::optional<Version> version = offeredVersionOf(driver.library, packages);
    if (!version)
        return std::nullopt;
    driver.version = *version;
    // A retired branch's packages only bring a later one. A module that lags behind its library does not work with it.
    const bool isTransitional = !branch.isEmpty() && branch.section('-', 0, 0).toInt() != version->major();
    const bool lagsBehind = !driver.hasPackageForEachKernel() && offeredVersionOf(driver.module, packages) != version;
    // Before 545 the open module refuses GeForce and workstation cards.
    const bool isUnready = driver.kind == ModuleKind::Open && version->major() < 545;
    return isTransitional || lagsBehind || isUnready ? std::nullopt : std::optional(driver);
}

auto meritOf(const DriverPackages& driver) {
    const ModuleKind usualKind = driver.version.major() >= 560 ? ModuleKind::Open : ModuleKind::Proprietary;
    const bool isSpecial = toText(driver.module).contains(QRegularExpression("-server|-tesla"));
    return std::tuple(driver.version.major(), !driver.builder, driver.kind.value_or(usualKind) == usualKind,
                      !isSpecial);
}

} // namespace

bool DriverPackages::hasPackageForEachKernel() const {
    return module.ends_with("{kernel}");
}

std::string DriverPackages::moduleFor(const std::string& kernel) const {
    return toText(module).replace("{kernel}", toText(kernel)).toStdString();
}

std::optional<Version> offeredVersionOf(const std::string& name, const SystemPackages& packages) {
    const std::vector<std::string> versions = packages.versionsOf(name);
    return versions.empty() ? std::nullopt : upstreamOf(versions.front());
}

const std::vector<Gpu>& cardsToRun(const Driver& driver) {
    return driver.onBus.empty() ? driver.knownGpus() : driver.onBus;
}

std::optional<DriverPackages> installedDriver(const Machine& machine) {
    if (!machine.systemPackages)
        return std::nullopt;
    std::optional<DriverPackages> withoutLibrary;
    for (const QJsonObject& row : rowsFor(machine.distribution)) {
        const QRegularExpression pattern = patternOfModule(row);
        for (const installer::InstalledPackage& package : machine.systemPackages->installed) {
            const QRegularExpressionMatch match = pattern.match(toText(package.name));
            if (!match.hasMatch())
                continue;
            DriverPackages driver = packagesOf(row, match.captured(1));
            const installer::InstalledPackage* library = machine.systemPackages->find({driver.library});
            const Version branch{match.captured(1).section('-', 0, 0).toInt()};
            if (library == nullptr && driver.hasPackageForEachKernel()) // Its version is the kernel's.
                driver.version = branch;
            else
                driver.version = upstreamOf((library != nullptr ? *library : package).version).value_or(branch);
            // An earlier branch's modules stay for as long as their kernels do.
            const bool isOfItsBranch = branch.major() == 0 || branch.major() == driver.version.major();
            if (library != nullptr && isOfItsBranch)
                return driver;
            if (!withoutLibrary || driver.version > withoutLibrary->version)
                withoutLibrary = driver;
        }
    }
    return withoutLibrary;
}

std::vector<DriverPackages> offeredDrivers(const Machine& machine) {
    std::vector<DriverPackages> drivers;
    if (!machine.systemPackages || !machine.systemPackages->offered)
        return drivers;
    for (const QJsonObject& row : rowsFor(machine.distribution)) {
        const QRegularExpression pattern = patternOfModule(row);
        std::set<QString> branches;
        for (const auto& [name, versions] : *machine.systemPackages->offered)
            if (const QRegularExpressionMatch match = pattern.match(toText(name)); match.hasMatch())
                branches.insert(match.captured(1));
        for (const QString& branch : branches)
            if (const std::optional<DriverPackages> driver = offerOf(row, branch, *machine.systemPackages))
                drivers.push_back(*driver);
    }
    std::ranges::stable_sort(drivers, std::greater(), meritOf);
    return drivers;
}

std::vector<DriverPackages> suitableDrivers(const Machine& machine) {
    const DriverNeed need = driverNeedOf(cardsToRun(machine.driver));
    std::vector<DriverPackages> drivers = offeredDrivers(machine);
    std::erase_if(drivers, [&](const DriverPackages& one) { return !need.isMetBy(one.version, one.kind); });
    return drivers;
}

std::optional<int> cudaInUse(const Machine& machine) {
    std::optional<int> newest;
    const Program* focus = machine.focus();
    for (const Program& program : machine.programs)
        for (const Need& need : program.needs)
            if (focus == nullptr || focus == &program)
                newest = std::max(newest, need.cudaMajor);
    if (focus != nullptr && newest)
        return newest;
    if (const Installation* main = machine.main())
        return std::max(newest, main->cudaMajor);
    return std::max(newest, machine.selected() != nullptr ? machine.selected()->major() : std::nullopt);
}

Driver driverToChooseFor(const Machine& machine) {
    Driver driver = machine.driver;
    if (driver.isAssumed() || driver.runsCards() || driver.onBus.empty())
        return driver;
    std::optional<Version> version = driver.setup.library ? driver.setup.library : driver.version;
    if (const std::vector<DriverPackages> offers = suitableDrivers(machine); !version && !offers.empty())
        version = offers.front().version;
    driver.version = version;
    driver.cuda = version ? std::optional(cudaOfDriver(*version)) : std::nullopt;
    driver.cards = driver.onBus;
    return driver;
}

installer::NamedPackage headersOf(const std::string& release, const SystemPackages& packages) {
    if (packages.tool == installer::SystemTool::Apt)
        return {"linux-headers-" + release};
    return {"kernel-devel", release};
}

std::vector<std::string> kernelFlavours(const std::string& release, const SystemPackages& packages, Cpu cpu) {
    if (packages.tool != installer::SystemTool::Apt)
        return {};
    // Debian's 6.1.0-50-cloud-amd64 and 6.12.48+deb13-amd64, or Ubuntu's 6.8.0-50-generic.
    static const QRegularExpression afterNumbers(R"(^[^-]+(?:-\d+)?-([a-z].*))");
    const std::string own = afterNumbers.match(toText(release)).captured(1).toStdString();
    std::vector<std::string> flavours;
    const std::string prefix = "linux-image-";
    for (const installer::InstalledPackage& package : packages.installed)
        if (package.name.starts_with(prefix + own) && !own.empty())
            flavours.push_back(package.name.substr(prefix.size()));
    // Of two series, the later one's name is longer.
    std::ranges::sort(flavours, std::greater());
    appendOnce(flavours, own);
    appendOnce(flavours, cpu == Cpu::Aarch64 ? "arm64" : "amd64");
    return flavours;
}

std::vector<std::string> driverPatterns(const DriverSetup& setup, const SystemPackages& packages, Cpu cpu) {
    if (packages.tool == installer::SystemTool::Dnf)
        return {"*nvidia*", "kernel-devel", "mokutil", "openssl"};
    std::vector<std::string> patterns{
        "nvidia-*", "libnvidia-compute*", "libnvidia-tesla-*-cuda1", "libcuda1", "cuda-drivers", "gcc-1?", "mokutil",
        "openssl"};
    // Ubuntu has tens of thousands of these, for all its kernels.
    for (const LinuxKernel& kernel : setup.kernels) {
        std::vector<std::string> endings = kernelFlavours(kernel.release, packages, cpu);
        endings.push_back(kernel.release);
        for (const std::string& ending : endings) {
            appendOnce(patterns, "linux-headers-" + ending);
            appendOnce(patterns, "linux-modules-nvidia-*-" + ending);
        }
    }
    return patterns;
}

} // namespace core
