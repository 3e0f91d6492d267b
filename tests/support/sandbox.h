#pragma once

#include "core/base/paths.h"
#include "installer/os/file.h"

namespace test {

using core::Path;

/// A throwaway root file system in private mount and network namespaces, which this process lives in until the object
/// goes. It has the host's programs, ldconfig and loader, and nothing of the host's CUDA. We are root in it.
class Sandbox {
public:
    /// Makes the namespaces. Call it before any thread starts. Gives the reason if they are forbidden here.
    static std::optional<std::string> prepare();
    /// An ordinary user's namespace holds one user only, so tests that need a second must be run by real root.
    static bool hasSecondUser();

    Sandbox();
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;
    ~Sandbox();

private:
    installer::Fd m_hostRoot, m_hostFolder;
    Path m_root;
    core::Environment m_hostEnvironment;
};

} // namespace test
