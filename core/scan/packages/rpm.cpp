#include "core/scan/packages/package_manager.h"

#include "core/system/files.h"
#include "installer/os/process.h"
#include "installer/plan/digest.h"

namespace core {

void Rpm::addFilesTo(Owners& owners) const {
    if (!isFolder("/var/lib/rpm") || isFolder("/var/lib/dpkg/info"))
        return;
    // Its database has no files that we could read.
    const auto listing = installer::runSystemTool(
        "rpm", {"-qa", "--queryformat", "[%{=NAME}\t%{FILEDIGESTS}\t%{FILENAMES}\n]", "*cudnn*"},
        std::chrono::seconds(10));
    for (const std::string& line : split(listing.value_or(""), "\n")) {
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
