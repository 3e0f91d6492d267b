#include "core/scan/packages/package_manager.h"

#include "core/system/files.h"
#include "installer/os/process.h"
#include "installer/plan/digest.h"

namespace core {

namespace {

/// Its database has no files that we could read. Its exit status counts the files without an owner.
std::string query(std::vector<std::string> arguments) {
    const std::optional<Path> rpm = installer::findSystemTool("rpm");
    if (!rpm)
        return {};
    arguments.insert(arguments.begin(), {*rpm, "--queryformat", "[%{=NAME}\t%{FILEDIGESTS}\t%{FILENAMES}\n]"});
    return installer::run({arguments, {{"LC_ALL", "C"}}}, std::chrono::seconds(10))
        .value_or(installer::Finished())
        .output;
}

} // namespace

void Rpm::addFilesTo(Owners& owners) const {
    if (!isFolder("/var/lib/rpm") || isFolder("/var/lib/dpkg/info"))
        return;
    // Listing every package's files takes seconds, so it is asked for cuDNN's packages and for the owners of settings.
    std::vector<std::string> settings{"-qf", "/etc/ld.so.conf", "/etc/environment"};
    for (const char* folder : {"/etc/ld.so.conf.d", "/etc/profile.d"})
        append(settings, entriesNamed(folder));
    for (const std::string& line : split(query({"-qa", "*cudnn*"}) + query(settings), "\n")) {
        const std::vector<std::string> fields = split(line, "\t");
        if (fields.size() != 3)
            continue;
        const std::string& package = fields[0];
        add(owners, fields[2],
            {.manager = Manager::Rpm,
             .package = package,
             .reinstallCommand = phrase("sudo dnf reinstall %1", package),
             .removeCommand = phrase("sudo dnf remove %1", package),
             .hash = installer::isSha256(fields[1]) ? fields[1] : ""});
    }
}

} // namespace core
