#include "core/scan/packages/package_manager.h"

#include "core/system/files.h"
#include "installer/plan/names.h"

namespace core {

bool PackageManager::isOfInterest(std::string_view file) {
    const bool isSetting =
        file.starts_with("/etc/ld.so.conf") || file.starts_with("/etc/profile.d/") || file == "/etc/environment";
    return isSetting || installer::isCudnnFileName(file.substr(file.rfind('/') + 1));
}

bool PackageManager::mayBeOfInterest(const std::string& list) {
    const std::array signs{"cudnn", "etc/ld.so.conf", "etc/profile.d/", "etc/environment"};
    return std::ranges::any_of(signs, [&](std::string_view sign) {
        return memmem(list.data(), list.size(), sign.data(), sign.size()) != nullptr;
    });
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
