// Repair with the real conda, mamba, micromamba and pixi, on small packages from a channel on loopback.

#include "tests/system/managed_test.h"

namespace test {
namespace {

class CondaChannel : public Managed {
protected:
    void SetUp() override {
        Managed::SetUp();
        if (!lab)
            return;
        channel = indexAddress + "channel";
        lab->sh("rm -r ~/project/.venv; publish_conda_tensorflow");
    }

    std::string channel;
};

class CondaEnvironment : public CondaChannel, public testing::WithParamInterface<const char*> {
protected:
    void SetUp() override {
        NEEDS_TOOL(tool);
        CondaChannel::SetUp();
        if (!lab)
            return;
        // The settings name no channel, as where an environment was made with -c.
        writeFile("/root/.condarc", "channels: []\ndefault_channels: []\nnumber_channel_notices: 0\n"
                                    "add_pip_as_python_dependency: false\nssl_verify: false\nnotify_outdated_conda: "
                                    "false\npkgs_dirs: [/root/pkgs]\n");
        lab->environment["CONDA_EXE"] = tool;
        lab->environment["MAMBA_ROOT_PREFIX"] = "/root/mamba";
    }

    std::string command(const std::string& verb) const {
        return tool + " " + verb + " -y -p ~/project/.venv -c " + channel + " ";
    }
    void create(const std::string& cudnn) const { lab->sh(command("create") + "tensorflow cudnn=" + cudnn); }
    std::string cudnnRecords() const { return lab->tryShell("cd ~/project/.venv/conda-meta; echo libcudnn*").output; }

    std::string tool = std::string(TOOLS "/conda/bin/") + GetParam();
};

TEST_P(CondaEnvironment, IsCuredAndUndoneWithNoCacheAndNoNetwork) {
    create("9.17");
    expectCuredAndUndone("rm -r ~/pkgs; test $(ls .venv/conda-meta | grep -c libcudnn) = 1");
}

TEST_P(CondaEnvironment, GetsALostFileBack) {
    create("9.22");
    lab->sh("rm ~/project/.venv/lib/libcufft.so.12");
    expectCuredAndUndone();
}

TEST_P(CondaEnvironment, GetsWhatWasShownThoughANewerReleaseAppears) {
    create("9.17");
    // The first download publishes it. The tool's cache of the channel's index goes too.
    writeFile("/files/wrapper/" + std::string(GetParam()),
              "#!/bin/bash\n. " BUILD_FOLDER
              "/vocabulary.sh\nif [[ -d ~/project/.venv/.cudnn-setup && ! -e /files/published ]]; then\n"
              "(cd /files; conda_cudnn 9.22.0 9.22.0.9; touch published; rm -rf ~/pkgs/cache); fi\nexec " +
                  tool + " \"$@\"\n");
    lab->sh("chmod +x wrapper/*");
    lab->environment["CONDA_EXE"] = "/files/wrapper/" + std::string(GetParam());
    const Outcome done = repair();
    ASSERT_THAT(done, Exits(0));
    EXPECT_THAT(done.output, HasSubstr("libcudnn: 9.17.0.1 → 9.22.0.1"));
    EXPECT_TRUE(core::isFile("/files/published"));
    EXPECT_EQ(cudnnRecords(), "libcudnn-9.22.0.1-0.json\n");
}

INSTANTIATE_TEST_SUITE_P(Of, CondaEnvironment, testing::Values("conda", "mamba", "micromamba"),
                         [](const auto& row) { return std::string(row.param); });

using OnlyConda = CondaEnvironment;

TEST_P(OnlyConda, InstallsAPackageThatItHasCached) {
    lab->sh(tool + " create -qy -p ~/other -c " + channel + " cudnn=9.22");
    create("9.17");
    EXPECT_THAT(repair("--index-url " + indexAddress).output, HasSubstr("cannot be made to use only the index"));
    ASSERT_THAT(repair(), Exits(0));
    EXPECT_TRUE(hasGpu());
}

INSTANTIATE_TEST_SUITE_P(Of, OnlyConda, testing::Values("conda"),
                         [](const auto& row) { return std::string(row.param); });

/// What a journal of format 3 recorded for an upgrade of cuDNN: the command that goes back a revision.
class CondaRevision : public CondaEnvironment {
protected:
    void upgradeAndRecord(const std::string& undoingTool) {
        create("9.17");
        // conda counts this entry, and mamba does not.
        lab->sh("echo '==> 2026-01-01 00:00:00 <==' >> ~/project/.venv/conda-meta/history;" + command("install") +
                "cudnn=9.22");
        const std::string hash = lab->tryShell("cd ~/project/.venv/conda-meta; LC_ALL=C ls *.json | sha256sum").output;
        writeFile("/root/.local/state/cudnn-setup/journal/20261225-120000-abcd.json",
                  core::phrase(core::toText(record), undoingTool, channel, hash.substr(0, 64)).toStdString());
    }

    std::string record = core::textOf(TEST_DATA "/format-3/conda-record.json");
};

TEST_P(CondaRevision, IsReallyGoneBackTo) {
    upgradeAndRecord(tool);
    ASSERT_THAT(lab->change("undo"), Exits(0));
    EXPECT_EQ(cudnnRecords(), "libcudnn-9.17.0.1-0.json\n");
}

TEST_P(CondaRevision, IsNotTakenForUndoneIfTheToolDoesNothing) {
    upgradeAndRecord("/usr/bin/true");
    EXPECT_THAT(lab->change("undo"), Refuses("libcudnn=9.17.0.1"));
}

INSTANTIATE_TEST_SUITE_P(Of, CondaRevision, testing::Values("micromamba"),
                         [](const auto& row) { return std::string(row.param); });

class PixiProject : public CondaChannel {
protected:
    void installWith(const std::string& cudnn) {
        prefix = "~/project/.pixi/envs/default";
        putOnPath(pixiFile);
        lab->sh("cd ~/project; PATH=~/.local/bin:$PATH; pixi init -q -c " + channel +
                "; pixi add -q tensorflow cudnn=" + cudnn);
    }
};

TEST_F(PixiProject, TakesUpTheCure) {
    NEEDS_TOOL(pixiFile);
    installWith("9.17");
    expectCuredAndUndone("pixi install -q --locked; grep 'cudnn.*9.22' pixi.toml");
}

TEST_F(PixiProject, GetsALostFileBack) {
    NEEDS_TOOL(pixiFile);
    installWith("9.22");
    lab->sh("rm " + prefix + "/lib/libcufft.so.12");
    expectCuredAndUndone();
}

} // namespace
} // namespace test
