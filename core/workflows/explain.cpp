#include "core/workflows/explain.h"

#include "installer/os/file.h"

#include <fcntl.h>
#include <unistd.h>

namespace core {

Expected<std::vector<LogMatch>> matchLogFile(const Path& file) {
    // It may be a pipe, as in "explain <(make 2>&1)".
    const installer::Fd log(open(file.c_str(), O_RDONLY | O_CLOEXEC));
    if (!log)
        return tl::unexpected(explain(installer::systemFault(file).value()));
    return matchLog(TRY(readLog(log.get(), file)));
}

Expected<std::vector<LogMatch>> matchStandardInput() {
    return matchLog(TRY(readLog(STDIN_FILENO, "/dev/stdin")));
}

} // namespace core
