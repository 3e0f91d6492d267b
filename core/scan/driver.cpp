#include "core/scan/driver.h"

#include "core/system/files.h"

#include <QRegularExpression>

namespace core {

Driver findDriver(bool libraryFound, ProbeRun run) {

    Driver driver;
    driver.onWsl = isFolder(wslFolder);
    driver.onJetson = isFile("/etc/nv_tegra_release");
    const bool windowsDriver = isFile(wslFolder / "libcuda.so.1");
    if (libraryFound || windowsDriver) {
        if (!libraryFound)
            run.environment["LD_LIBRARY_PATH"] = wslFolder;
        run.arguments = {"gpus"};
        run.stepLimit = std::chrono::seconds(20);
        const ProbeReport report = runProbe(run);
        driver.present = report.end == ProbeEnd::Done;
        driver.version = report.driverVersion;
        driver.cudaMajor = report.driverCudaMajor;
        driver.gpus = report.gpus;
        driver.problem = describeEnd(report);
    }
    static const QRegularExpression stated(R"(NVRM version:.*?\s(\d+\.\d+(\.\d+)?)\s)");
    if (!driver.version)
        driver.version = Version::parse(stated.match(toText(textOf("/proc/driver/nvidia/version"))).captured(1));
    if (driver.version && !libraryFound && !windowsDriver)
        driver.problem = Text::tr("The driver's kernel module is loaded, but its library libcuda.so.1 is not found.");
    return driver;
}

Distribution findDistribution() {
    static const QRegularExpression identity(R"(^ID(?:_LIKE)?="?([^"\n]*))", QRegularExpression::MultilineOption);
    QStringList names;
    for (const QRegularExpressionMatch& match : identity.globalMatch(toText(textOf("/etc/os-release"))))
        names << match.captured(1).split(' ');
    // A derivative names its parents too, so the more particular come first.
    for (const auto& [name, distribution] : {std::pair{"ubuntu", Distribution::Ubuntu},
                                             {"debian", Distribution::Debian},
                                             {"rhel", Distribution::RedHat},
                                             {"fedora", Distribution::Fedora},
                                             {"suse", Distribution::Suse},
                                             {"arch", Distribution::Arch}})
        if (names.contains(name))
            return distribution;
    return Distribution::Other;
}

} // namespace core
