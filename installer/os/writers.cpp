#include "installer/os/writers.h"

#include <array>

#include <grp.h>
#include <sys/stat.h>
#include <sys/xattr.h>

namespace installer {
namespace {

bool isStaff(gid_t id) {
    group entry{};
    group* found = nullptr;
    std::array<char, 16384> buffer{};
    getgrgid_r(id, &entry, buffer.data(), buffer.size(), &found);
    return found != nullptr && std::string_view(entry.gr_name) == "staff";
}

} // namespace

Writers writersOf(const Path& path, const Node& node) {
    if (node.user != 0 || (node.mode & S_IWOTH) != 0)
        return Writers::Others;
    // With an ACL the group's bits are its mask, which limits every user and group that it names.
    if ((node.mode & S_IWGRP) == 0)
        return Writers::OnlyRoot;
    if (lgetxattr(path.c_str(), "system.posix_acl_access", nullptr, 0) > 0)
        return Writers::Others;
    if (node.group == 0)
        return Writers::OnlyRoot;
    const bool isInUsrLocal = (path / "").native().starts_with("/usr/local/");
    return isInUsrLocal && isStaff(node.group) ? Writers::Administrators : Writers::Others;
}

} // namespace installer
