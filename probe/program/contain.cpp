#include "probe/program/contain.h"

#include <chrono>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>
#include <thread>

#include <optional>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace probe {
namespace {

using namespace std::chrono_literals;

// As a shell reports them.
constexpr int couldNotRun = 127;
constexpr int signalBase = 128;

/// A line of /proc/N/stat reads "N (name) state parent ...", and the name may hold anything.
std::vector<pid_t> children() {
    std::vector<pid_t> found;
    std::error_code error;
    for (std::filesystem::directory_iterator entry("/proc", error), end; !error && entry != end;
         entry.increment(error)) {
        std::string line;
        std::getline(std::ifstream(entry->path() / "stat"), line);
        char state = 0;
        pid_t parent = 0;
        std::istringstream(line.substr(line.rfind(')') + 1)) >> state >> parent;
        if (parent == getpid())
            found.push_back(std::stoi(line));
    }
    return found;
}

/// Returns whether any is still running.
bool reapChildren() {
    pid_t ended = 0;
    while ((ended = waitpid(-1, nullptr, WNOHANG)) > 0) {
    }
    return ended == 0;
}

/// They are asked first, so that an agent removes its socket. As each ends, its own children become ours.
void endChildren(std::chrono::milliseconds grace) {
    const auto start = std::chrono::steady_clock::now();
    std::set<pid_t> asked;
    while (reapChildren() && std::chrono::steady_clock::now() < start + grace + 250ms) {
        const bool hadItsChance = std::chrono::steady_clock::now() > start + grace;
        for (const pid_t child : children())
            if (asked.insert(child).second || hadItsChance)
                kill(child, hadItsChance ? SIGKILL : SIGTERM);
        std::this_thread::sleep_for(2ms);
    }
}

} // namespace

int contain(std::vector<std::string> words, Leftovers leftovers) {
    sigset_t awaited{};
    sigemptyset(&awaited);
    sigaddset(&awaited, SIGCHLD);
    sigaddset(&awaited, SIGTERM);
    sigaddset(&awaited, SIGINT); // Ctrl-C reaches the program by itself, and the caller decides what follows.
    sigprocmask(SIG_BLOCK, &awaited, nullptr);
    prctl(PR_SET_CHILD_SUBREAPER, 1); // A daemon's parent is then this process, and not init.
    prctl(PR_SET_PDEATHSIG, SIGTERM);

    const pid_t program = fork();
    if (program == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL); // A package manager must not go on behind the back of a recovery.
        sigprocmask(SIG_UNBLOCK, &awaited, nullptr);
        std::vector<char*> arguments(words.size());
        for (size_t index = 1; index < words.size(); ++index)
            arguments[index - 1] = words[index].data();
        execv(words.front().c_str(), arguments.data());
        _exit(couldNotRun);
    }
    std::optional<int> status;
    const auto isAtWork = [&] {
        int ending = 0;
        pid_t ended = 0;
        while ((ended = waitpid(-1, &ending, WNOHANG)) > 0)
            if (ended == program)
                status = ending;
        return ended == 0 && (!status || leftovers == Leftovers::Await);
    };
    while (program > 0 && isAtWork() && sigwaitinfo(&awaited, nullptr) != SIGTERM) {
    }
    // A user's job may want to save its work.
    endChildren(leftovers == Leftovers::Await ? 5s : 150ms);
    if (!status)
        return couldNotRun;
    return WIFEXITED(*status) ? WEXITSTATUS(*status) : signalBase + WTERMSIG(*status);
}

} // namespace probe
