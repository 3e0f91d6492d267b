#pragma once

// The user that this process acts for, also under sudo.

#include "core/base/error.h"
#include "core/model/caller.h"

#include <QVariant>

namespace core {

Caller currentCaller();
/// The caller's login name.
std::string accountName(const Caller& caller);
Path homeOf(uid_t user);
Expected<> keepSetting(const Caller& caller, const char* key, const QVariant& value);

/// Under sudo, goes on as the user who typed it. Root stays within reach only for starting the helper.
/// Call it first in main, before any thread starts.
Expected<> leaveSudo();

/// Whether this process has root's powers to give up. A rootless container that maps one ordinary user calls that user
/// root, and has no other user to become.
bool isRealRoot();
/// Whether this text of /proc/self/uid_map is such a container's.
bool mapsOneOrdinaryUser(const std::string& userMap);

/// One of our other programs. They are found beside this one, so any folder that holds them all works.
Path siblingProgram(const char* name);
/// Whether it runs from the portable file, and so was never installed.
bool isPortable();

/// The number, if there is no such account.
std::string nameOfUser(uid_t user);

} // namespace core
