#include "installer/os/owners_rights.h"

#include "installer/os/folder.h"

#include <sys/fsuid.h>
#include <unistd.h>

namespace installer {
namespace {

/// No account has this number, so asking to become it only tells who we are.
constexpr auto nobodyAtAll = static_cast<uid_t>(-1);

} // namespace

OwnersRights::OwnersRights(const EnvironmentOwner& owner)
    : m_userBefore(static_cast<uid_t>(setfsuid(nobodyAtAll))),
      m_groupBefore(static_cast<gid_t>(setfsgid(nobodyAtAll))) {
    if (geteuid() == 0) {
        setfsgid(owner.group);
        setfsuid(owner.user);
    }
}

OwnersRights::~OwnersRights() {
    setfsuid(m_userBefore);
    setfsgid(m_groupBefore);
}

bool hasRootsRightsToFiles() {
    return setfsuid(nobodyAtAll) == 0;
}

Command commandAs(const EnvironmentOwner& owner, const ManagerCommand& command) {
    Command owners{
        .arguments = command.words, .environment = command.variables, .workingFolder = command.workingFolder};
    if (owner.user != geteuid()) {
        owners.runAs = Identity{owner.user, owner.group};
        owners.environment["HOME"] = owner.home;
    }
    return owners;
}

Result<> writeScratchFiles(const Path& folder, const std::vector<ScratchFile>& files, const EnvironmentOwner& owner) {
    const OwnersRights rights(owner);
    TRY(Folder::make(folder, {}, 0700));
    for (const ScratchFile& file : files) {
        const Path path = folder / file.path;
        const Folder parent = TRY(Folder::make(path.parent_path(), {}, 0700));
        const Node like{.mode = 0600, .user = owner.user, .group = owner.group, .target = file.linkTarget};
        const auto fill = [&](int descriptor) { return writeAll(descriptor, file.text, path); };
        TRY(file.linkTarget.empty() ? parent.create(path.filename(), like, fill)
                                    : parent.replaceWithLink(path.filename(), like));
    }
    return {};
}

} // namespace installer
