// Reads what a plan needs to know of the places that it changes.

#include "core/packages/owners.h"
#include "core/planning/placement.h"
#include "core/planning/root_files.h"
#include "core/planning/toolkit.h"
#include "core/scan/disk_reader.h"
#include "core/scan/scan.h"
#include "core/system/files.h"

namespace core {

void scanDestination(Machine& machine, const Release& release, const Path& libraries, const Path& headers) {
    DiskReader disk(machine.disk);
    disk.readFolder(libraries);
    disk.readFolder(headers);
    disk.read(libraries.parent_path() / "lib64");
    std::map<Path, Content> contents;
    for (const auto& [stem, content] : release.libraries)
        contents[libraries / release.fullNameOf(stem)] = content;
    for (const auto& [name, content] : release.staticLibraries)
        contents[libraries / name] = content;
    scanAlikeFiles(machine, contents);
}

bool scanAlikeFiles(Machine& machine, const std::map<Path, Content>& contents) {
    DiskReader disk(machine.disk);
    bool hasFoundOne = false;
    for (const auto& [file, content] : contents) {
        const DiskEntry& entry = machine.disk.entryAt(file);
        if (entry.node.kind != installer::Node::Kind::File || entry.node.size != content.size || holds(entry, content))
            continue;
        if (!content.sha256.empty())
            disk.hash(file);
        else if (haveSameBytes(file, content.source))
            machine.disk.put(file).sameBytesAs = content.source;
        hasFoundOne = hasFoundOne || holds(entry, content);
    }
    return hasFoundOne;
}

void scanRoot(Machine& machine, const Path& root) {
    DiskReader disk(machine.disk);
    disk.readFolder(root / "lib64");
    disk.readFolder(root / "lib");
    disk.readFolder(root / "include");
    for (const Path& file : rootFilesIn(root))
        disk.text(file);
    const Path cudnnLicence = licenceFileIn(root, "cudnn");
    disk.text(cudnnLicence);
    for (const Path& folder : entriesNamed(cudnnLicence.parent_path().parent_path(), "nvidia-cu"))
        disk.text(licenceFileIn(root, folder.filename()));
    disk.text(fileListOf(root));
    std::vector<Path> ofToolkit = toolkitFilesIn(machine.disk, root);
    for (const char* mark : installer::toolkitMarks)
        ofToolkit.push_back(root / mark);
    scanPaths(machine, ofToolkit);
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
