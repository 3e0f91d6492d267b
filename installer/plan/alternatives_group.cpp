#include "installer/plan/alternatives_group.h"

#include <charconv>
#include <sstream>

namespace installer {

std::optional<AlternativesGroup> AlternativesGroup::parse(const std::string& name, const std::string& state) {
    std::istringstream lines(state);
    const auto next = [&] {
        std::string line;
        std::getline(lines, line);
        return line;
    };
    const std::string mode = next();
    AlternativesGroup group{name, mode == "auto", next(), {}, {}};
    if ((mode != "auto" && mode != "manual") || !group.link.is_absolute())
        return std::nullopt;
    for (std::string follower = next(); !follower.empty(); follower = next())
        group.followers.push_back({follower, next(), {}});
    for (std::string target = next(); !target.empty(); target = next()) {
        Choice choice{target, 0, {}};
        // Fedora writes a family first, as @family@, and may add a service's name after the number.
        const std::string line = next();
        const size_t start = line.starts_with('@') ? line.find('@', 1) + 1 : 0;
        if (std::from_chars(line.data() + start, line.data() + line.size(), choice.priority).ec != std::errc())
            return std::nullopt;
        for (size_t i = 0; i < group.followers.size(); ++i)
            choice.followerTargets.emplace_back(next());
        group.choices.push_back(std::move(choice));
    }
    return group;
}

} // namespace installer
