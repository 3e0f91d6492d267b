// Reads what a plan needs to know of the places that it changes.

#include "core/scan/disk_reader.h"
#include "core/scan/packages/owners.h"
#include "core/scan/scan.h"

namespace core {

void scanDestination(Machine& machine, const Release& release, const Path& libraries, const Path& headers) {
    DiskReader disk(machine.disk);
    disk.readFolder(libraries);
    disk.readFolder(headers);
    disk.read(libraries.parent_path() / "lib64");
    const auto hashIfAlike = [&](const std::string& name, const Content& content) {
        if (machine.disk.entryAt(libraries / name).node.size == content.size)
            disk.hash(libraries / name);
    };
    for (const auto& [stem, content] : release.libraries)
        hashIfAlike(release.fullNameOf(stem), content);
    for (const auto& [name, content] : release.staticLibraries)
        hashIfAlike(name, content);
}

bool scanPaths(Machine& machine, const std::vector<Path>& paths) {
    const size_t known = machine.disk.size();
    DiskReader disk(machine.disk);
    for (const Path& path : paths) {
        if (installer::isCudnnFileName(path.filename().native()))
            disk.readFolder(path.parent_path());
        disk.read(path);
        // Below a closed folder `read` stops early, and each name must still be known as hidden.
        if (machine.disk.realToBe(path.parent_path()) == path.parent_path())
            disk.nodeAt(path);
    }
    return machine.disk.size() > known;
}

} // namespace core
