#pragma once

#include "core/model/disk.h"
#include "installer/plan/alternatives_group.h"

namespace core {

/// An alternatives group, and what its links do now.
struct Alternatives {
    /// One managed name: the link that programs use, and the one in /etc/alternatives behind it.
    struct Name {
        FileFacts link, selector;
    };

    installer::AlternativesGroup group;
    std::vector<Name> names; ///< The master first, then the followers in the group's order.
    std::set<Path> existingTargets;
    Path stateFile;

    /// The registered choice that the master names, if its target exists.
    const installer::AlternativesGroup::Choice* current() const;
    /// The existing choice with the highest priority.
    const installer::AlternativesGroup::Choice* best() const;
    /// The current choice or, if that is gone, the best.
    const installer::AlternativesGroup::Choice* effective() const { return current() != nullptr ? current() : best(); }
    bool manages(const Path& link) const;
};

} // namespace core
