#pragma once

#include "core/base/paths.h"

#include <chrono>

namespace core {

/// Guards against dead network mounts, where any look at a path would wait for ever.
class MountProbe {
public:
    /// Those of `paths` that answer, whether or not they exist. All are tried at once, for a bounded time.
    std::vector<Path> answering(const std::vector<Path>& paths, std::chrono::seconds limit = std::chrono::seconds(2));
    bool answers(const Path& path) { return !answering({path}).empty(); }

    const std::vector<Path>& silent() const { return m_silent; }

private:
    std::set<Path> m_answered;
    std::vector<Path> m_silent;
};

} // namespace core
