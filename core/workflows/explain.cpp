#include "core/workflows/explain.h"

#include "installer/os/file.h"

#include <fcntl.h>
#include <unistd.h>

namespace core {
namespace {

Expected<std::vector<LogMatch>> matchStream(int descriptor, const Path& name, const Monitor& monitor) {
    LogMatcher matcher;
    const auto add = [&](std::string_view piece) -> installer::Result<> {
        matcher.add(piece);
        return monitor.isCancelled() ? installer::fail(installer::ErrorCode::Cancelled) : installer::Result<>();
    };
    TRY(explained(installer::readInto(descriptor, add, name)));
    return matcher.finish();
}

} // namespace

Expected<std::vector<LogMatch>> matchLogFile(const Path& file, const Monitor& monitor) {
    // It may be a pipe, as in "explain <(make 2>&1)".
    const installer::Fd log(open(file.c_str(), O_RDONLY | O_CLOEXEC));
    if (!log)
        return tl::unexpected(explain(installer::systemError(file).value()));
    return matchStream(log.get(), file, monitor);
}

Expected<std::vector<LogMatch>> matchStandardInput(const Monitor& monitor) {
    return matchStream(STDIN_FILENO, "/dev/stdin", monitor);
}

} // namespace core
