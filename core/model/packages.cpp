#include "core/model/packages.h"

#include <array>

namespace core {

bool Package::lists(const Path& file) const {
    return std::ranges::any_of(libraries, [&](const RecordedLibrary& library) { return library.file == file; });
}

const char* Project::syncCommand() const {
    return std::array{"uv sync", "poetry install", "pixi install", "pipenv sync"}.at(static_cast<size_t>(tool));
}

const Package* Management::condaPackage(const std::string& name) const {
    return findIf(condaPackages, [&](const Package& one) { return one.name == name; });
}

std::vector<std::string> Management::channelsFor(const PackageRequest& request) const {
    std::vector<std::string> names = request.reinstalled;
    for (const Requirement& wanted : request.wanted)
        names.push_back(wanted.wheel);
    append(names, std::array{"cuda-version", "python"});
    std::vector<std::string> channels;
    for (const std::string& name : names)
        if (const std::string channel = valueIn(condaChannels, name); !channel.empty())
            appendOnce(channels, channel);
    return channels;
}

} // namespace core
