#include "core/model/search.h"

#include "core/base/ranges.h"
#include "core/base/text.h"

namespace core {

bool leadsTo(const std::vector<SearchFolder>& folders, const Path& real) {
    return !real.empty() &&
           std::ranges::any_of(folders, [&](const SearchFolder& folder) { return folder.real == real; });
}

bool Context::searches(const Path& realFolder) const {
    return leadsTo(libraryPath, realFolder);
}

std::vector<Path> Context::folders() const {
    std::vector<Path> existing;
    for (const SearchFolder& folder : libraryPath)
        if (!folder.real.empty())
            existing.push_back(folder.real);
    return existing;
}

std::vector<std::string> splitLibraryPath(const std::string& value) {
    return split(value, ":;");
}

std::vector<std::string> libraryPathOf(const Environment& environment) {
    return splitLibraryPath(valueIn(environment, "LD_LIBRARY_PATH"));
}

} // namespace core
