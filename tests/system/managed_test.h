#pragma once

#include "tests/system/project_test.h"

/// tests/fetch-tools puts the real package managers below this.
#define TOOLS BUILD_FOLDER "/tools"
#define NEEDS_TOOL(file)                                                                                               \
    if (!core::isFile(file))                                                                                           \
    GTEST_SKIP() << "tests/fetch-tools has not installed " << (file)
#define NEEDS_UV NEEDS_TOOL(uvFile)

namespace test {

inline constexpr const char* uvFile = TOOLS "/bin/uv";
inline constexpr const char* poetryFile = TOOLS "/poetry/bin/poetry";
inline constexpr const char* pixiFile = TOOLS "/conda/bin/pixi";
inline constexpr const char* oldCudnn = "without nvidia-cudnn-cu13; unpack nvidia-cudnn-cu13-9.17;";

/// Python runs this line in pip too. It acts as pip begins to write the new cuDNN's last files.
inline std::string whenPipIsHalfWay(const std::string& action) {
    return "echo 'import os, sys; sys.addaudithook(lambda event, words: event == \"open\" and \"/lib/libcudnn_ops\" in "
           "str(words[0]) and \"w\" in str(words[1]) and " +
           action + ")' > $SITE/trap.pth";
}

/// A project, and an index on loopback that pip and uv are set to use.
class Managed : public ProjectTest {
protected:
    void SetUp() override {
        ProjectTest::SetUp();
        if (!lab)
            return;
        m_index.emplace(installer::Child::start({{"/usr/bin/python3", BUILD_FOLDER "/index_server.py"}}).value());
        std::optional<std::string> greeting;
        while (!greeting && m_index->pump())
            greeting = m_index->takeLine();
        indexAddress = greeting.value();
        configureIndex(indexAddress);
        lab->environment["UV_HTTP_RETRIES"] = "0";
    }

    static void configureIndex(const std::string& address) {
        writeFile("/etc/pip.conf", "[global]\nretries = 0\nindex-url = " + address + "\n");
        writeFile("/etc/uv/uv.toml", "[[index]]\ndefault = true\nurl = \"" + address + "\"\n");
    }
    void stopIndex() { m_index.reset(); }
    /// The script runs in the project while Repair downloads. If it fails, the index dies.
    static void duringTheDownload(const std::string& script) {
        writeFile("/files/meanwhile",
                  ". " BUILD_FOLDER "/vocabulary.sh; SITE=$(echo ~root/project/.venv/lib/*/site-packages)\n" + script);
    }

    void putOnPath(const std::string& tool) const { lab->sh("mkdir -p ~/.local/bin; ln -s " + tool + " ~/.local/bin"); }
    void usePip() const { arrange("with_pip"); }
    void useUv() const {
        putOnPath(uvFile);
        arrange("echo 'uv = 1' >> ~/project/.venv/pyvenv.cfg");
    }

    /// Less the locks that the managers take on the environment.
    static Snapshot snapshot() {
        Snapshot all = snapshotOf({"/root/project"});
        std::erase_if(all, [](const auto& entry) { return entry.first.ends_with("/.lock"); });
        return all;
    }

    /// `afterCure` runs in the project before the undo, which has no index.
    void expectCuredAndUndone(const std::string& afterCure = ":") {
        const Snapshot broken = snapshot();
        ASSERT_THAT(repair("--dry-run"), Exits(0));
        EXPECT_EQ(differences(broken, snapshot()), "");
        ASSERT_THAT(repair(), Exits(0));
        lab->sh("cd ~/project; PATH=~/.local/bin:$PATH;" + afterCure);
        EXPECT_TRUE(hasGpu());
        EXPECT_EQ(findings(), Severities());
        stopIndex();
        ASSERT_THAT(lab->change("undo"), Exits(0));
        EXPECT_EQ(differences(broken, snapshot()), "");
    }

    std::string indexAddress;

private:
    std::optional<installer::Child> m_index;
};

} // namespace test
