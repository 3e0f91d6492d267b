#pragma once

// The state of the alternatives system, as values.

#include "installer/plan/plan.h"

namespace installer {

inline const Path alternativesFolder = "/etc/alternatives";

/// A group as update-alternatives recorded it. Debian's tool and Fedora's keep the same layout, while their
/// printed reports differ and are translated, so this is read from the state file.
struct AlternativesGroup {
    struct Choice {
        Path target;
        int priority = 0;
        std::vector<Path> followerTargets; ///< In the order of `followers`; empty where it has none.
    };

    std::string name;
    bool automatic = true;
    Path link;
    std::vector<Follower> followers; ///< Without targets, which belong to a choice.
    std::vector<Choice> choices;

    static std::optional<AlternativesGroup> parse(const std::string& name, const std::string& state);
};

} // namespace installer
