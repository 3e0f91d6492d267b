#include "app/cli/commands.h"

namespace cli {

using namespace core;

ScanOptions Options::scanOptions() const {
    const auto given = [](const std::string& path) { return path.empty() ? std::nullopt : std::optional<Path>(path); };
    return {.cuda = given(cuda),
            .deep = deep,
            .shellLimit = shellTimeout > 0 ? std::optional(std::chrono::seconds(shellTimeout)) : std::nullopt,
            .other = other,
            .python = given(python),
            .program = given(program),
            .prefix = currentCaller().expanded(prefix)};
}

ScanOptions Options::focusedScanOptions() const {
    ScanOptions options = scanOptions();
    if (!subject.empty())
        options.subject = subject;
    options.findsFocus = !wholeMachine && cuda.empty() && prefix.empty();
    options.everyEnvironment = false;
    return options;
}

std::optional<std::chrono::seconds> Options::traceLimit() const {
    return timeout > 0 ? std::optional(std::chrono::seconds(timeout)) : std::nullopt;
}

Expected<ChangeOptions> Options::changeOptions() const {
    return ChangeOptions{.scan = scanOptions(),
                         .userOnly = user,
                         .servers = TRY(serversAt(toText(mirror), toText(index), toText(torchIndex))),
                         .withStatic = withStatic,
                         .withCompiler = withCompiler,
                         .protects = !noProtect,
                         .cudaMajor = cudaMajor > 0 ? std::optional(cudaMajor) : std::nullopt,
                         .keepsBackups = !noBackup,
                         .isDryRun = dryRun};
}

} // namespace cli
