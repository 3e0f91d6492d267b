// pacman, on Arch, and its database.

#include "core/packages/owned_files.h"
#include "core/packages/system/system_manager.h"
#include "core/system/files.h"

namespace core {

SharedManager pacmanManager() {
    return std::make_shared<SystemManager>(SystemManager::Tool{.name = "pacman",
                                                               .install = "sudo pacman -S %1",
                                                               .reinstall = "sudo pacman -S %1",
                                                               .installOrReinstall = "sudo pacman -S %1",
                                                               .remove = "sudo pacman -R %1"});
}

Expected<> addPacmanOwners(Owners& owners) {
    const auto unreadable = [](const installer::Error& error) {
        return unreadableDatabase("pacman", phrase("%1", error.path), "pacman --database --check");
    };
    const installer::Result<std::vector<Path>> records = installer::readFolder("/var/lib/pacman/local");
    if (!records)
        return unreadable(records.error());
    const SharedManager tool = pacmanManager();
    for (const Path& record : *records) {
        if (isFile(record)) // ALPM_DB_VERSION
            continue;
        const installer::Result<std::string> files = installer::readText(record / "files");
        if (!files)
            return unreadable(files.error());
        if (!mayListFilesOfInterest(*files))
            continue;
        // The folder is called name-version-release.
        const std::string package = toText(record.filename()).section('-', 0, -3).toStdString();
        for (const std::string& file : split(*files, "\n"))
            addOwner(owners, "/" + file, {.manager = Manager::Pacman, .package = package, .tool = tool});
    }
    return {};
}

} // namespace core
