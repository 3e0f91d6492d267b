#pragma once

// Who could change a file behind our back.

#include "installer/plan/node.h"

namespace installer {

/// Who may write a file or folder, from the fewest to the most.
enum class Writers {
    OnlyRoot,
    /// Debian's group staff, in /usr/local. It is meant for administrators: root's own PATH starts there.
    Administrators,
    Others,
};

/// By its owner, its mode and its ACL.
Writers writersOf(const Path& path, const Node& node);

} // namespace installer
