#pragma once

#include "installer/plan/error.h"

#include <sys/types.h>

namespace installer {

/// What a name in a folder is.
struct Node {
    enum class Kind { Absent, File, Link, Folder, Other };

    Kind kind = Kind::Absent;
    mode_t mode = 0;
    uid_t user = 0;
    gid_t group = 0;
    std::uint64_t size = 0;
    std::string sha256; ///< Empty where the content was not hashed.
    Path target;
    /// In nanoseconds, and never stored with a node. Nobody can set the first back, and a chmod leaves the second
    /// alone.
    std::int64_t changed = 0, written = 0;
    std::pair<dev_t, ino_t> identity; ///< The same for all hard links of a file. It is never stored either.

    bool exists() const { return kind != Kind::Absent; }
};

} // namespace installer
