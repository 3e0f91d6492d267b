#pragma once

// Working in someone's Python environment with that person's rights, even as root.

#include "installer/os/process.h"
#include "installer/plan/plan.h"

namespace installer {

/// While one exists, this thread has only the owner's rights to files. It does nothing unless the process is root's.
class OwnersRights {
public:
    explicit OwnersRights(const EnvironmentOwner& owner);
    OwnersRights(const OwnersRights&) = delete;
    OwnersRights& operator=(const OwnersRights&) = delete;
    ~OwnersRights();

private:
    uid_t m_userBefore;
    gid_t m_groupBefore;
};

bool hasRootsRightsToFiles();

/// The command, to be run as the owner.
Command commandAs(const EnvironmentOwner& owner, const ManagerCommand& command);

/// Writes the files below a folder, as the owner, and makes the folders on their way. Nobody else can read them.
Result<> writeScratchFiles(const Path& folder, const std::vector<ScratchFile>& files, const EnvironmentOwner& owner);

} // namespace installer
