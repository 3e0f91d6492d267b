#pragma once

#include "tests/support/machine_test.h"

namespace test {

/// A project in ~/project whose environment has a stand-in TensorFlow and all its wheels, on a machine with no toolkit.
class ProjectTest : public MachineTest {
protected:
    void SetUp() override {
        if (!core::isFile("/usr/bin/python3"))
            GTEST_SKIP() << "/usr/bin/python3 is not installed";
        MachineTest::SetUp();
        if (lab)
            lab->sh("tensorflow_project; no_wheel_of_pip");
    }

    /// Runs a script with the environment's SITE.
    void arrange(const std::string& script) const { lab->sh("venv ~/project/.venv; " + script); }
    Outcome inProject(const std::string& words) const { return lab->runAfter("cd ~/project", words); }
    Outcome repair(const std::string& words = {}) const { return inProject("repair --yes --accept-license " + words); }

    /// The worst severity of each code that a plain check in the project finds, less the missing driver.
    Severities findings() const { return findingsIn(inProject("check --json")); }

    /// By the framework's own judgement, both in a terminal and as an IDE starts it.
    bool hasGpu() const {
        const std::string job = prefix + "/bin/python -B -c 'import tensorflow; print(tensorflow.has_gpu())'";
        return lab->inTerminal(job) == "True\n" && lab->tryShell(job).output == "True\n";
    }

    std::string prefix = "~/project/.venv";
};

} // namespace test
