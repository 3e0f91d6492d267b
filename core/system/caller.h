#pragma once

#include "core/base/error.h"

#include <QVariant>

namespace core {

/// The person on whose behalf the program runs, and their folders.
struct Caller {
    uid_t user = 0;
    Path home, shell;
    Environment environment;
    bool canBecomeRoot = false; ///< Plain root, or under sudo: no password is needed.

    static Caller current();
    std::string name() const;

    /// Our own folders, by the XDG rules.
    Path dataFolder() const { return xdgFolder("XDG_DATA_HOME", ".local/share") / "cudnn-setup"; }
    Path stateFolder() const { return xdgFolder("XDG_STATE_HOME", ".local/state") / "cudnn-setup"; }
    Path cacheFolder() const { return xdgFolder("XDG_CACHE_HOME", ".cache") / "cudnn-setup"; }
    Path configHome() const { return xdgFolder("XDG_CONFIG_HOME", ".config"); }
    Path settingsFile() const { return configHome() / "cudnn-setup/settings.ini"; }
    Expected<> keepSetting(const char* key, const QVariant& value) const;
    /// With ~ for the home folder.
    Path shortened(const Path& path) const;
    /// Where a personal install for that CUDA major goes.
    Path personalPrefix(int cudaMajor) const { return dataFolder() / ("cuda" + std::to_string(cudaMajor)); }
    /// The folder of links that `prefix` makes.
    Path linkPrefix() const { return dataFolder() / "prefix"; }

private:
    Path xdgFolder(const char* variable, const char* usual) const;
};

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
/// Whether this is the build that carries its own libraries.
bool isPortable();

} // namespace core
