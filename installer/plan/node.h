#pragma once

#include "installer/plan/fault.h"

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

    bool exists() const { return kind != Kind::Absent; }
};

} // namespace installer
