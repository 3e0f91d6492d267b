#include "core/scan/packages/package_manager.h"
#include "core/system/files.h"

namespace core {

void Pacman::addFilesTo(Owners& owners) const {
    const PackageCommands commands = commandsOf(Manager::Pacman, Distribution::Arch);
    for (const Path& record : entriesNamed("/var/lib/pacman/local")) {
        const std::string files = textOf(record / "files");
        if (!mayBeOfInterest(files))
            continue;
        // The folder is called name-version-release.
        const QString package = toText(record.filename()).section('-', 0, -3);
        const Ownership ownership{.manager = Manager::Pacman,
                                  .package = package.toStdString(),
                                  .reinstallCommand = phrase(commands.reinstall, package),
                                  .removeCommand = phrase(commands.remove, package)};
        for (const std::string& file : split(files, "\n"))
            add(owners, "/" + file, ownership);
    }
}

} // namespace core
