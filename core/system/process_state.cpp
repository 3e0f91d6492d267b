#include "core/system/process_state.h"

#include <csignal>

#include <fcntl.h>
#include <unistd.h>

namespace core {

void settleProcess() {
    // While it is ignored, no child's exit status can be learned.
    std::signal(SIGCHLD, SIG_DFL);
    std::signal(SIGPIPE, SIG_IGN);
    // The next file to be opened would take a closed stream's number, and get what is printed. This one takes no
    // writes.
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; ++stream)
        if (fcntl(stream, F_GETFD) < 0)
            open("/dev/null", O_RDONLY);
}

} // namespace core
