#pragma once

// What a downloaded wheel will put into an environment, read from the archive itself.

#include "core/base/paths.h"
#include "installer/os/file.h"
#include "installer/plan/package_database.h"

namespace core {

installer::Result<installer::DownloadedPackage> readWheelArchive(const Path& wheel, const Path& prefix,
                                                                 const Path& site);

/// Passes on at most `limit` bytes of one member.
installer::Result<> readMember(const Path& wheel, const std::string& member, const installer::Sink& sink,
                               std::uint64_t limit);

} // namespace core
