#pragma once

#include "core/base/paths.h"

#include <sys/types.h>

namespace core {

/// The person on whose behalf the program runs, and their folders.
struct Caller {
    uid_t user = 0;
    Path home, shell;
    Environment environment;
    bool canBecomeRoot = false; ///< Plain root, or under sudo: no password is needed.
    bool homeIsShared = false;  ///< It is on a network file system, so other machines read its start-up files too.
                                /// By the XDG rules, and free of links.
    Path dataHome, stateHome, cacheHome, configHome;

    Path dataFolder() const { return dataHome / "cudnn-setup"; }
    Path stateFolder() const { return stateHome / "cudnn-setup"; }
    Path cacheFolder() const { return cacheHome / "cudnn-setup"; }
    Path settingsFile() const { return configHome / "cudnn-setup/settings.ini"; }
    /// Where a personal install for that CUDA major goes.
    Path personalPrefix(int cudaMajor) const { return dataFolder() / ("cuda" + std::to_string(cudaMajor)); }
    /// The folder of links that `prefix` makes.
    Path linkPrefix() const { return dataFolder() / "prefix"; }
    /// Where the caller alone gets the plain names that cuDNN 8 opens.
    Path plainNamesFolder() const { return dataFolder() / "links/lib"; }

    /// Whether the path is in the home folder. An account whose home is / has none.
    bool isInHome(const Path& path) const { return home != "/" && isWithin(path, home); }
    bool isShared(const Path& file) const { return homeIsShared && isInHome(file); }
    /// A typed path whose ~ no shell has replaced, as in --prefix=~/cudnn or a field of the window.
    Path expanded(const std::string& typed) const {
        return typed == "~" || typed.starts_with("~/") ? Path(home.native() + typed.substr(1)) : Path(typed);
    }
    /// With ~ for the home folder.
    Path shortened(const Path& path) const { return isInHome(path) ? "~" / path.lexically_relative(home) : path; }
};

} // namespace core
