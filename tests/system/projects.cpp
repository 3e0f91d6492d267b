// Repair in projects that the real uv and Poetry keep in step with a lock.

#include "tests/system/managed_test.h"

namespace test {
namespace {

class UvProject : public Managed {
protected:
    void syncWith(const std::string& rest) const {
        useUv();
        writeFile("/root/project/pyproject.toml", "[project]\nname = 'study'\nrequires-python = '>=3.8'\n" + rest);
        lab->sh("cd ~/project; rm -r .venv; ~/.local/bin/uv -q sync --python /usr/bin/python3");
    }
};

constexpr const char* allButCudnn =
    "version = '1'\ndependencies = ['tensorflow', 'nvidia-cuda-runtime', 'nvidia-cuda-nvrtc', "
    "'nvidia-cublas', 'nvidia-cufft', 'nvidia-cusparse', 'nvidia-cusolver'";

TEST_F(UvProject, TakesUpTheCureSoThatTheNextSyncKeepsIt) {
    NEEDS_UV;
    syncWith("version = '1'\ndependencies = ['tensorflow>=2']\n");
    const Snapshot broken = snapshot();
    ASSERT_THAT(repair(), Exits(0));
    EXPECT_THAT(core::textOf("/root/project/pyproject.toml"), HasSubstr("tensorflow[and-cuda]>=2"));
    lab->sh("cd ~/project; ~/.local/bin/uv -q sync");
    EXPECT_TRUE(hasGpu());
    stopIndex();
    ASSERT_THAT(lab->change("undo"), Exits(0));
    EXPECT_EQ(differences(broken, snapshot()), "");
}

TEST_F(UvProject, HasItsOwnPinRaisedWhereverItStands) {
    NEEDS_UV;
    syncWith(allButCudnn + std::string("]\n[dependency-groups]\ndev = [\n  'NVIDIA_cudnn-cu13==9.17.0.1', # old\n]\n"));
    EXPECT_THAT(repair("--dry-run").output,
                HasSubstr("NVIDIA_cudnn-cu13==9.17.0.1 becomes nvidia-cudnn-cu13>=9.22,<10"));
    ASSERT_THAT(repair(), Exits(0));
    lab->sh("cd ~/project; ~/.local/bin/uv -q sync");
    EXPECT_TRUE(hasGpu());
}

TEST_F(UvProject, ThatHasTheWheelOnlyInAnUnusedExtraTakesItUp) {
    NEEDS_UV;
    syncWith(allButCudnn + std::string("]\n[project.optional-dependencies]\ngpu = ['nvidia-cudnn-cu13']\n"));
    ASSERT_THAT(repair(), Exits(0));
    lab->sh("cd ~/project; ~/.local/bin/uv -q sync");
    EXPECT_TRUE(hasGpu());
}

TEST_F(UvProject, ThatIsOnlyOutOfStepStaysAsItIs) {
    NEEDS_UV;
    syncWith(allButCudnn + std::string(", 'nvidia-cudnn-cu13']\n"));
    const Snapshot files = snapshotOf({"/root/project/pyproject.toml", "/root/project/uv.lock"});
    arrange("without nvidia-cudnn-cu13");
    ASSERT_THAT(repair(), Exits(0));
    EXPECT_EQ(differences(files, snapshotOf({"/root/project/pyproject.toml", "/root/project/uv.lock"})), "");
}

TEST_F(UvProject, WithAConflictOfItsOwnIsRefusedUntouched) {
    NEEDS_UV;
    arrange("mkdir tree; publish picky 1 'nvidia-cudnn-cu13<9.20'");
    syncWith(allButCudnn + std::string(", 'picky']\n"));
    const Snapshot broken = snapshot();
    const Outcome done = repair();
    EXPECT_THAT(done, Exits(1));
    EXPECT_THAT(done.output, HasSubstr("cannot all hold"));
    EXPECT_EQ(differences(broken, snapshot()), "");
}

TEST_F(UvProject, IsNeverBuilt) {
    NEEDS_UV;
    syncWith(allButCudnn + std::string("]\n"));
    lab->sh("cd ~/project; sed -i \"s/^version.*/dynamic = ['version']/\" pyproject.toml; echo 'open(\"/files/built\", "
            "\"w\")' > setup.py");
    EXPECT_THAT(repair().output, HasSubstr("would build the project"));
    EXPECT_TRUE(hasGpu());
    EXPECT_FALSE(core::isFile("/files/built"));
}

TEST_F(UvProject, IsRolledBackWholeIfUvFailsAfterItsLockWasWritten) {
    NEEDS_UV;
    syncWith(allButCudnn + std::string("]\n"));
    writeFile("/files/failing", std::string("#!/bin/sh\n") + uvFile +
                                    " \"$@\" && case \"$*\" in *--dry-run*) ;; *--reinstall*) kill -9 $$; esac\n");
    lab->sh("rm ~/.local/bin/uv; install /files/failing ~/.local/bin/uv");
    const Snapshot broken = snapshot();
    EXPECT_THAT(repair(), Exits(3));
    EXPECT_EQ(differences(broken, snapshot()), "");
}

TEST_F(UvProject, HasAPinRaisedUnderItsOwnMarker) {
    NEEDS_UV;
    syncWith(allButCudnn + std::string(R"(, "nvidia-cudnn-cu13==9.17.0.1; sys_platform != 'darwin'"])"));
    EXPECT_THAT(repair("--dry-run").output, HasSubstr("sys_platform != 'darwin' becomes nvidia-cudnn-cu13>=9.22,<10; "
                                                      "sys_platform != 'darwin'"));
    expectCuredAndUndone("uv -q sync --locked; test $(grep -c nvidia-cudnn pyproject.toml) = 1");
}

TEST_F(UvProject, HasEachOfTwoPinsRaised) {
    NEEDS_UV;
    syncWith(allButCudnn + std::string(", 'nvidia-cudnn-cu13==9.17.0.1']\n[tool.uv]\n"
                                       "dev-dependencies = ['nvidia-cudnn-cu13<9.20']\n"));
    expectCuredAndUndone("uv -q sync --locked");
}

TEST_F(UvProject, HasItsOverrideNamed) {
    NEEDS_UV;
    syncWith(allButCudnn + std::string(", 'nvidia-cudnn-cu13']\n[tool.uv]\n"
                                       "override-dependencies = ['nvidia-cudnn-cu13==9.17.0.1']\n"));
    const Outcome done = repair();
    EXPECT_THAT(done, Exits(1));
    EXPECT_THAT(done.output, HasSubstr("\"nvidia-cudnn-cu13==9.17.0.1\" in override-dependencies"));
}

TEST_F(UvProject, KeepsItsPathsToAWorkspaceMemberAndANeighbour) {
    NEEDS_UV;
    for (const std::string folder : {"/root/common", "/root/project/member"})
        writeFile(folder + "/pyproject.toml", "[project]\nname = '" + Path(folder).filename().string() +
                                                  "'\nversion = '1'\n[tool.uv]\npackage = false\n");
    syncWith(allButCudnn +
             std::string(", 'common', 'member']\n[tool.uv.workspace]\nmembers = ['member']\n[tool.uv.sources]\n"
                         "common = {path = '../common'}\nmember = {workspace = true}\n"));
    expectCuredAndUndone("uv -q sync --locked; grep '\"../common\"' uv.lock");
}

TEST_F(UvProject, WithoutUvIsToldWhatLasts) {
    NEEDS_UV;
    syncWith(allButCudnn + std::string(", 'nvidia-cudnn-cu13==9.17.0.1']\n"));
    lab->sh("rm ~/.local/bin/uv");
    EXPECT_THAT(inProject("check").output,
                testing::AllOf(HasSubstr("uv add --project /root/project"), Not(HasSubstr("uv pip install"))));
}

TEST_F(UvProject, NeverRecordsAnIndexThatWasNamedForOneRun) {
    NEEDS_UV;
    syncWith(allButCudnn + std::string("]\n"));
    lab->sh("cp -r $INDEX named; mv named $INDEX/named");
    ASSERT_THAT(repair("--index-url " + indexAddress + "named"), Exits(0));
    EXPECT_EQ(lab->tryShell("grep -l /named ~/project/{pyproject.toml,uv.lock}").output, "");
    lab->sh("cd ~/project; ~/.local/bin/uv -q sync");
    EXPECT_TRUE(hasGpu());
}

TEST_F(UvProject, ThatIsEditedDuringTheDownloadKeepsTheEdit) {
    NEEDS_UV;
    syncWith(allButCudnn + std::string("]\n"));
    duringTheDownload("echo '# mine' >> pyproject.toml");
    EXPECT_THAT(repair(), Refuses("pyproject.toml changed after this plan"));
    EXPECT_THAT(core::textOf("/root/project/pyproject.toml"), testing::EndsWith("]\n# mine\n"));
}

TEST_F(UvProject, KeepsALaterEditThroughUndo) {
    NEEDS_UV;
    syncWith(allButCudnn + std::string("]\n"));
    const std::string before = core::textOf("/root/project/pyproject.toml");
    ASSERT_THAT(repair(), Exits(0));
    lab->sh("echo '# mine' >> ~/project/pyproject.toml");
    ASSERT_THAT(lab->change("undo"), Exits(0));
    EXPECT_EQ(core::textOf("/root/project/pyproject.toml"), before + "# mine\n");
}

TEST_F(UvProject, SavedOnWindowsIsCuredAndUndoneToTheByte) {
    NEEDS_UV;
    syncWith(allButCudnn + std::string(", 'nvidia-cudnn-cu13==9.17.0.1']"));
    lab->sh(R"(sed -i '1s/^/\xef\xbb\xbf/; $!s/$/\r/' ~/project/pyproject.toml)");
    expectCuredAndUndone("uv -q sync --locked");
}

class PoetryProject : public Managed {
protected:
    /// Its only source is the index on loopback, and pip's settings name none.
    void installWith(const std::string& tables) {
        putOnPath(poetryFile);
        lab->environment["POETRY_KEYRING_ENABLED"] = "false";
        writeFile("/root/project/pyproject.toml",
                  tables + "[[tool.poetry.source]]\nname = 'lab'\nurl = '" + indexAddress + "'\n");
        lab->sh(
            "rm /etc/pip.conf; cd ~/project; rm -r .venv; venv .venv; ~/.local/bin/poetry -q install --no-directory");
    }
};

TEST_F(PoetryProject, TakesUpTheCure) {
    NEEDS_TOOL(poetryFile);
    installWith("[project]\nname = 'study'\nrequires-python = '>=3.9'\n" + std::string(allButCudnn) +
                "]\n[tool.poetry]\npackage-mode = false\n");
    expectCuredAndUndone("poetry -q check --lock; grep nvidia-cudnn pyproject.toml");
}

TEST_F(PoetryProject, HasAPinInItsOwnTablesRaisedAndKeepsItsPaths) {
    NEEDS_TOOL(poetryFile);
    writeFile("/root/common/pyproject.toml", "[project]\nname = 'common'\nversion = '1'\n[tool.poetry]\n");
    installWith("[tool.poetry]\npackage-mode = false\n[tool.poetry.dependencies]\npython = '^3.9'\n"
                "common = {path = '../common'}\ntensorflow = '*'\nnvidia-cuda-runtime = '*'\nnvidia-cuda-nvrtc = '*'\n"
                "nvidia-cublas = '*'\nnvidia-cufft = '*'\nnvidia-cusparse = '*'\nnvidia-cusolver = '*'\n"
                "[tool.poetry.group.gpu.dependencies]\n"
                "nvidia-cudnn-cu13 = {version = '9.17.0.1', platform = 'linux', source = 'lab'}\n");
    EXPECT_THAT(repair("--index-url " + indexAddress).output, HasSubstr("cannot be made to use only the index"));
    expectCuredAndUndone(
        "poetry -q check --lock; grep 'url = \"../common\"' poetry.lock; grep 'cudnn.*9.22.*lab' pyproject.toml");
}

} // namespace
} // namespace test
