#include "core/scan/mount_probe.h"

#include "core/base/ranges.h"

#include <future>
#include <thread>

#include <sys/statvfs.h>

namespace core {

std::vector<Path> MountProbe::answering(const std::vector<Path>& paths, std::chrono::seconds limit) {
    const auto isSilent = [this](const Path& path) {
        return std::ranges::any_of(m_silent, [&](const Path& dead) { return isWithin(path, dead); });
    };
    std::map<Path, std::future<void>> asked;
    for (const Path& path : paths) {
        if (m_answered.contains(path) || isSilent(path) || asked.contains(path))
            continue;
        // statvfs always goes to the server, while stat may be answered from a cache.
        std::packaged_task<void()> ask([path] {
            struct statvfs status {};
            statvfs(path.c_str(), &status);
        });
        asked[path] = ask.get_future();
        std::thread(std::move(ask)).detach();
    }
    const auto deadline = std::chrono::steady_clock::now() + limit;
    for (auto& [path, answer] : asked) {
        if (answer.wait_until(deadline) == std::future_status::ready)
            m_answered.insert(path);
        else
            m_silent.push_back(path);
    }
    std::vector<Path> result = paths;
    std::erase_if(result, isSilent);
    return result;
}

} // namespace core
