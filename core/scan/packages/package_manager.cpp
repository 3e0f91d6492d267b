#include "core/scan/packages/package_manager.h"

#include "core/system/files.h"
#include "installer/plan/names.h"

namespace core {

bool PackageManager::isOfInterest(std::string_view file) {
    return installer::isCudnnFileName(file.substr(file.rfind('/') + 1));
}

void PackageManager::add(Owners& owners, const Path& file, const Ownership& ownership) {
    // Records name /lib where the disk has /usr/lib.
    if (isOfInterest(file.native()))
        owners.files[realPathToBe(file.parent_path()) / file.filename()] = ownership;
}

std::vector<Path> PackageManager::cudnnEntriesOf(const Path& folder) {
    std::vector<Path> entries = entriesNamed(folder);
    std::erase_if(entries, [](const Path& entry) {
        const std::string name = entry.filename();
        return name.find("cudnn") == std::string::npos || name.starts_with("cudnn-setup");
    });
    return entries;
}

} // namespace core
