#include "app/cli/commands.h"

namespace cli {

using namespace core;

ScanOptions Options::scanOptions() const {
    const auto given = [](const std::string& path) { return path.empty() ? std::nullopt : std::optional<Path>(path); };
    return {.cuda = given(cuda), .deep = deep, .python = given(python), .program = given(program)};
}

ScanOptions Options::focusedScanOptions() const {
    ScanOptions options = scanOptions();
    if (!subject.empty())
        options.subject = subject;
    options.findsFocus = !wholeMachine && cuda.empty();
    options.everyEnvironment = false;
    return options;
}

std::optional<std::chrono::seconds> Options::traceLimit() const {
    return timeout > 0 ? std::optional(std::chrono::seconds(timeout)) : std::nullopt;
}

Expected<Site> Options::site() const {
    return siteAt(toText(mirror));
}

Expected<ChangeOptions> Options::changeOptions() const {
    return ChangeOptions{
        .scan = scanOptions(), .userOnly = user, .site = TRY(site()), .withStatic = withStatic, .protect = protect};
}

} // namespace cli
