#pragma once

#include "tests/support/machine_test.h"
#include "tests/support/server.h"

namespace test {

/// A machine, and a package index on loopback.
class IndexTest : public MachineTest {
protected:
    /// Runs a script that makes wheels in the working folder, and publishes them. Returns the last.
    Path publish(const std::string& script, const std::string& sha256 = {}, const std::string& attributes = {}) {
        lab->sh("rm -f ./*.whl; " + script);
        const std::vector<Path> wheels = core::matching("/files", "*.whl");
        for (const Path& wheel : wheels)
            index().publishWheel(wheel, sha256, attributes);
        return wheels.back();
    }
    /// It must start inside the sandbox's network.
    Server& index() { return m_index ? *m_index : m_index.emplace(); }
    std::string fromIndex() { return " --index-url " + index().indexAddress(); }

private:
    std::optional<Server> m_index;
};

} // namespace test
