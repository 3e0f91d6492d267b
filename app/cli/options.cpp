#include "app/cli/commands.h"

namespace cli {

using namespace core;

ScanOptions Options::scanOptions() const {
    const auto given = [](const std::string& path) { return path.empty() ? std::nullopt : std::optional<Path>(path); };
    return {.cuda = given(cuda), .deep = deep, .python = given(python), .program = given(program)};
}

Expected<Site> Options::site() const {
    return siteAt(toText(mirror));
}

Expected<ChangeOptions> Options::changeOptions() const {
    return ChangeOptions{
        .scan = scanOptions(), .userOnly = user, .site = TRY(site()), .withStatic = withStatic, .protect = protect};
}

} // namespace cli
