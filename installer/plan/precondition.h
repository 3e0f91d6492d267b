#pragma once

// What must still be true of the disk when a plan is carried out.

#include "installer/plan/node.h"

#include <vector>

namespace installer {

/// What the scan saw at one path. The path's folder is free of links.
struct Precondition {
    enum class Extent {
        Hidden, ///< The caller could not look there.
        Shape,  ///< Only what kind of thing it is, and where a link leads.
        Whole,  ///< Also its mode, owner and content. A text has its hash; all else, the time of its last change.
    };

    Path path;
    Extent extent = Extent::Whole;
    Node node;

    /// `now` must have its hash if `node` has.
    bool matches(const Node& now) const;
};

/// The cuDNN names that the scan saw in a folder, in order.
struct Listing {
    Path folder;
    std::vector<std::string> names;
};

} // namespace installer
