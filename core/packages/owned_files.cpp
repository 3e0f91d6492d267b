#include "core/packages/owned_files.h"

#include "core/system/files.h"
#include "installer/plan/names.h"

namespace core {

bool isFileOfInterest(std::string_view file) {
    const bool isSetting =
        file.starts_with("/etc/ld.so.conf") || file.starts_with("/etc/profile.d/") || file == "/etc/environment";
    return isSetting || installer::isCudnnFileName(file.substr(file.rfind('/') + 1));
}

bool mayListFilesOfInterest(const std::string& list) {
    const auto holds = [&](std::string_view sign) {
        return memmem(list.data(), list.size(), sign.data(), sign.size()) != nullptr;
    };
    const std::array settings{"etc/ld.so.conf", "etc/profile.d/", "etc/environment"};
    return holds("cudnn") || (holds("etc/") && std::ranges::any_of(settings, holds));
}

void addOwner(Owners& owners, const Path& file, const Ownership& ownership) {
    // Records name /lib where the disk has /usr/lib.
    if (isFileOfInterest(file.native()))
        owners.files[realPathToBe(file.parent_path()) / file.filename()] = ownership;
}

} // namespace core
