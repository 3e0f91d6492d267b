#pragma once

#include "tests/system/managed_test.h"

namespace test {

struct Hardware {
    const char* capability;
    const char* driver;
};
inline constexpr Hardware gtx1080{.capability = "61", .driver = "580"};
inline constexpr Hardware rtx4090{.capability = "89", .driver = "580"};
inline constexpr Hardware rtx4090WithOldDriver{.capability = "89", .driver = "550"};
inline constexpr Hardware rtx5090{.capability = "120", .driver = "580"};

/// An empty environment, and the indexes of builds.sh on loopback.
class Builds : public Managed {
protected:
    void SetUp() override {
        if (core::hostCpu() != core::Cpu::X86_64)
            GTEST_SKIP() << "these are the builds for x86-64";
        Managed::SetUp();
        if (lab)
            lab->sh("publish_torches; add_driver; rm -r ~/project/.venv; venv ~/project/.venv");
    }

    void use(const Hardware& hardware) {
        lab->environment["STANDIN_CAPABILITY"] = hardware.capability;
        lab->environment["STANDIN_DRIVER"] = hardware.driver;
    }
    std::string torchIndex() const { return " --torch-index " + indexAddress + "whl "; }
    Outcome replace(const std::string& words = {}) const {
        return repair("--replace-framework" + torchIndex() + words);
    }

    /// By really importing it, and what else is named.
    std::string importedTorch(const std::string& others = "os") const {
        const std::string script =
            "import torch, torch.version, " + others + "; print(torch.version.__version__, end=str())";
        return lab->tryShell(prefix + "/bin/python -B -c '" + script + "'").all();
    }

    /// `afterCure` runs in the project before the undo, which has no index.
    void expectReplacedAndUndone(const std::string& version, const std::string& afterCure = ":") {
        ASSERT_EQ(findings(), (Severities{{"framework-build", "error"}}));
        const Snapshot broken = snapshot();
        const Outcome done = replace();
        ASSERT_THAT(done, Exits(0));
        lab->sh("cd ~/project; PATH=~/.local/bin:$PATH;" + afterCure);
        EXPECT_EQ(importedTorch(), version) << done;
        EXPECT_EQ(findings(), Severities());
        stopIndex();
        ASSERT_THAT(lab->change("undo"), Exits(0));
        EXPECT_EQ(differences(broken, snapshot()), "");
    }
};

} // namespace test
