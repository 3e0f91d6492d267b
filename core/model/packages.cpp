#include "core/model/packages.h"

#include <array>

namespace core {

bool Package::lists(const Path& file) const {
    return std::ranges::any_of(libraries, [&](const RecordedLibrary& library) { return library.file == file; });
}

const char* Project::toolName() const {
    return std::array{"uv", "poetry", "pixi", "pipenv"}.at(static_cast<size_t>(tool));
}

const Package* Management::condaPackage(const std::string& name) const {
    return findIf(condaPackages, [&](const Package& one) { return one.name == name; });
}

void PackageWish::want(const Requirement& requirement) {
    Requirement* known = findIf(wanted, [&](const Requirement& one) { return one.wheel == requirement.wheel; });
    if (known == nullptr) {
        wanted.push_back(requirement);
        return;
    }
    std::vector<std::string> clauses = split(known->specifier, ",");
    for (const std::string& clause : split(requirement.specifier, ","))
        appendOnce(clauses, clause);
    known->specifier = joined(clauses, ",").toStdString();
    known->least = std::max(known->least, requirement.least);
    if (requirement.most && (!known->most || requirement.most < known->most)) {
        known->most = requirement.most;
        known->excludesMost = requirement.excludesMost;
    }
    for (const std::string& extra : requirement.extras)
        appendOnce(known->extras, extra);
}

void PackageWish::add(const PackageWish& other) {
    for (const Requirement& requirement : other.wanted)
        want(requirement);
    for (const std::string& name : other.reinstalled)
        appendOnce(reinstalled, name);
    for (const std::string& name : other.removed)
        appendOnce(removed, name);
    replacesFramework = replacesFramework || other.replacesFramework;
}

std::vector<std::string> channelOptionsFor(const PackageWish& wish, const Management& management) {
    std::vector<std::string> names = wish.reinstalled;
    for (const Requirement& wanted : wish.wanted)
        names.push_back(wanted.wheel);
    append(names, std::array{"cuda-version", "python"});
    std::vector<std::string> options;
    for (const std::string& name : names) {
        const std::string channel = valueIn(management.condaChannels, name);
        if (!channel.empty() && !contains(options, channel))
            options.insert(options.end(), {"--channel", channel});
    }
    return options;
}

} // namespace core
