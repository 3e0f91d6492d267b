#include "core/system/process_state.h"

#include "core/system/files.h"

#include <csignal>

#include <fcntl.h>
#include <unistd.h>

namespace core {
namespace {

/// uvx puts the environment that it made for us first on PATH. "check -- python train.py" would then get a Python
/// that has none of the user's packages. "uv run" does the same for the user's own environment, but activates it too.
void leaveUvxEnvironment() {
    const std::string path = qgetenv("PATH").toStdString();
    const size_t firstEnd = path.find(':');
    if (!qEnvironmentVariableIsSet("UV") || firstEnd == std::string::npos)
        return;
    const Path first = realPath(path.substr(0, firstEnd));
    const bool isOurs = first / "cudnn-setup" == realPath("/proc/self/exe");
    const bool isActivated = realPath(qgetenv("VIRTUAL_ENV").toStdString()) == first.parent_path();
    if (isOurs && isFile(first.parent_path() / "pyvenv.cfg") && !isActivated)
        qputenv("PATH", path.substr(firstEnd + 1).c_str());
}

} // namespace

void settleProcess() {
    // While it is ignored, no child's exit status can be learned.
    std::signal(SIGCHLD, SIG_DFL);
    std::signal(SIGPIPE, SIG_IGN);
    // The next file to be opened would take a closed stream's number, and get what is printed. This one takes no
    // writes.
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; ++stream)
        if (fcntl(stream, F_GETFD) < 0)
            open("/dev/null", O_RDONLY);
    leaveUvxEnvironment();
}

void catchHangUps(void (*handler)(int)) {
    struct sigaction action {};
    sigaction(SIGHUP, nullptr, &action);
    if (action.sa_handler == SIG_IGN)
        return;
    action.sa_handler = handler;
    sigaction(SIGHUP, &action, nullptr);
}

} // namespace core
