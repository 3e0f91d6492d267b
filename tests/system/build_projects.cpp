// A new build lasts: the real uv, Poetry, pixi and micromamba keep it at their next sync.

#include "tests/system/builds_test.h"

namespace test {
namespace {

constexpr const char* micromambaFile = TOOLS "/conda/bin/micromamba";

class BuildInProject : public Builds {
protected:
    void syncWithUv(const std::string& manifest) const {
        putOnPath(uvFile);
        writeFile("/root/project/pyproject.toml", manifest);
        lab->sh("cd ~/project; rm -r .venv; ~/.local/bin/uv -q sync --python /usr/bin/python3");
    }

    void installWithPoetry(const std::string& tables) {
        putOnPath(poetryFile);
        lab->environment["POETRY_KEYRING_ENABLED"] = "false";
        writeFile("/root/project/pyproject.toml",
                  tables + "[[tool.poetry.source]]\nname = 'lab'\nurl = '" + indexAddress + "'\n");
        lab->sh("cd ~/project; echo include-system-site-packages = false >> .venv/pyvenv.cfg; ~/.local/bin/poetry -q "
                "install");
    }

    std::string channelWithTorches() const {
        lab->sh("rm -r ~/project/.venv; conda_python; conda_torch 2.14.1 12.9 \"$OLD_GPUS\";"
                "conda_torch 2.14.1 13.0 \"$NEW_GPUS\"");
        return indexAddress + "channel";
    }

    void createWithMicromamba(const std::string& packages) {
        lab->environment["CONDA_EXE"] = micromambaFile;
        lab->environment["MAMBA_ROOT_PREFIX"] = "/root/mamba";
        writeFile("/root/.condarc", "channels: []\nssl_verify: false\n");
        const std::string channel = channelWithTorches();
        lab->sh("mkdir tree; conda_package pip 25 python; CONDA_OVERRIDE_CUDA=13 " + std::string(micromambaFile) +
                " create -y -p ~/project/.venv -c " + channel + " " + packages);
    }

    /// `rest` follows the table "workspace". pixi would fetch a list of PyPI's names for the channel's packages.
    void installWithPixi(const std::string& rest) {
        prefix = "~/project/.pixi/envs/default";
        putOnPath(pixiFile);
        const std::string channel = "'" + channelWithTorches() + "'";
        writeFile("/files/names.json", "{}");
        writeFile("/root/project/pixi.toml", "[workspace]\nplatforms = ['linux-64']\nchannels = [" + channel +
                                                 "]\nconda-pypi-map = {" + channel + " = '/files/names.json'}\n" +
                                                 rest);
        lab->sh("cd ~/project; CONDA_OVERRIDE_CUDA=13 ~/.local/bin/pixi install -q");
    }
};

const std::string heading = "[project]\nname = 'study'\nversion = '1'\nrequires-python = '>=3.9'\n";

TEST_F(BuildInProject, UvKeepsCommentsAndOtherPlatforms) {
    NEEDS_UV;
    use(gtx1080);
    syncWithUv(heading + "dependencies = [\n  'torch==2.14.1',  # our model\n  'torchvision',\n]\n");
    EXPECT_THAT(replace("--dry-run").output, HasSubstr("+ [[tool.uv.index]]"));
    expectReplacedAndUndone("2.14.1+cu126", "uv -q sync --locked; grep '# our model' pyproject.toml;"
                                            "grep -F 0.29.1+cu126 uv.lock; grep 'torch-2.14.1-py3' uv.lock");
}

TEST_F(BuildInProject, UvTakesAFileFromWindowsAndNeverItsLogin) {
    NEEDS_UV;
    use(gtx1080);
    syncWithUv("\xef\xbb\xbf# Étude\r\n[project]\r\nname = 'study'\r\nversion = '1'\r\nrequires-python = '>=3.9'\r\n"
               "[dependency-groups]\r\ndev = ['Torch>=2.14,<2.15']");
    const std::string withLogin = "http://me:secret@" + indexAddress.substr(7) + "whl";
    const Outcome done = repair("--replace-framework --torch-index " + withLogin);
    ASSERT_THAT(done, Exits(0));
    EXPECT_THAT(done.all(), Not(HasSubstr("secret")));
    EXPECT_EQ(lab->tryShell("grep -rl secret ~/project ~/.local/s*").output, "");
    EXPECT_EQ(lab->tryShell("grep -vc $'\\r$' ~/project/pyproject.toml").output, "0\n");
    lab->sh("cd ~/project; ~/.local/bin/uv -q sync");
    EXPECT_EQ(importedTorch(), "2.14.1+cu126");
}

TEST_F(BuildInProject, UvLeavesAnIndexThatNoLongerSuits) {
    NEEDS_UV;
    use(rtx5090);
    syncWithUv(heading + "dependencies = ['torch']\n[tool.uv.sources]\ntorch = {index = 'old'}\n[[tool.uv.index]]\n" +
               "name = 'old'\nexplicit = true\nurl = '" + indexAddress + "whl/cu126'\n");
    expectReplacedAndUndone("2.14.1", "uv -q sync --locked");
}

TEST_F(BuildInProject, ThatWasNeverSyncedIsToldToSync) {
    NEEDS_UV;
    syncWithUv(heading + "dependencies = ['torch']\n");
    lab->sh("rm -r ~/project/.venv; touch ~/project/train.py");
    EXPECT_EQ(findings(), (Severities{{"wheel-missing", "error"}}));
    EXPECT_THAT(lab->run("check ~/project/train.py").output, HasSubstr("cd /root/project && uv sync"));
    EXPECT_THAT(inProject("install --framework torch --yes"), Refuses("uv sync"));
}

TEST_F(BuildInProject, UvTakesUpAnInstalledFramework) {
    NEEDS_UV;
    use(gtx1080);
    syncWithUv(heading + "dependencies = []\n");
    ASSERT_THAT(inProject("install --framework torch --yes --accept-license" + torchIndex()), Exits(0));
    lab->sh("cd ~/project; ~/.local/bin/uv -q sync --locked");
    EXPECT_EQ(importedTorch(), "2.14.1+cu126");
}

TEST_F(BuildInProject, PoetryTakesItInTheStandardTable) {
    NEEDS_TOOL(poetryFile);
    use(gtx1080);
    installWithPoetry(heading + "dependencies = ['torch']  # our model\n[tool.poetry]\npackage-mode = false\n");
    expectReplacedAndUndone("2.14.1+cu126",
                            "poetry -q check --lock; poetry -q sync; grep '# our model' pyproject.toml");
}

TEST_F(BuildInProject, PoetryTakesItInItsOwnTable) {
    NEEDS_TOOL(poetryFile);
    use(gtx1080);
    installWithPoetry("[tool.poetry]\npackage-mode = false\n[tool.poetry.dependencies]\npython = '^3.9'\n"
                      "torch = '2.14.1'\ntorchvision = '*'\n");
    expectReplacedAndUndone("2.14.1+cu126", "poetry -q sync; .venv/bin/python -B -c 'import torchvision'");
}

TEST_F(BuildInProject, MicromambaChoosesTheBuildForTheDriver) {
    NEEDS_TOOL(micromambaFile);
    use(rtx4090WithOldDriver);
    createWithMicromamba("pytorch cuda-version=13");
    expectReplacedAndUndone("2.14.1", "ls .venv/conda-meta/pytorch-2.14.1-cuda129*");
}

TEST_F(BuildInProject, MicromambaInstallsAFrameworkIntoItsOwnEnvironment) {
    NEEDS_TOOL(micromambaFile);
    use(gtx1080);
    createWithMicromamba("pip");
    ASSERT_THAT(inProject("install --framework torch --yes --accept-license"), Exits(0));
    lab->sh("ls ~/project/.venv/conda-meta/pytorch-2.14.1-cuda129*");
    EXPECT_EQ(importedTorch(), "2.14.1");
}

TEST_F(BuildInProject, PixiDeclaresTheCudaVariant) {
    NEEDS_TOOL(pixiFile);
    use(gtx1080);
    installWithPixi("[system-requirements]\ncuda = '13'\n[dependencies]\n"
                    "pytorch = {version = '*', build = 'cuda13*'}  # our model\n");
    expectReplacedAndUndone("2.14.1", "CONDA_OVERRIDE_CUDA=13 pixi install -q --locked; grep '# our model' pixi.toml;"
                                      "ls .pixi/envs/default/conda-meta/pytorch-2.14.1-cuda129*");
}

TEST_F(BuildInProject, PixiDeclaresTheIndexOfAWheel) {
    NEEDS_TOOL(pixiFile);
    use(gtx1080);
    installWithPixi("[pypi-options]\nindex-url = '" + indexAddress +
                    "'\n[dependencies]\npython = '*'\n[pypi-dependencies]\ntorch = '*'\n");
    expectReplacedAndUndone("2.14.1+cu126", "pixi install -q --locked");
}

} // namespace
} // namespace test
