// Which program a command is about.

#include "tests/system/project_test.h"

#include <QCryptographicHash>

namespace test {
namespace {

class Focus : public ProjectTest {
protected:
    /// The interpreter of the environment in focus; empty if none is.
    std::string focusOf(const std::string& preparation, const std::string& words = {}) const {
        const QJsonValue first =
            lab->runAfter(preparation, "check --json " + words).json()["environments"].toArray().first();
        return first["focus"].toBool() ? text(first["path"]) : "";
    }

    /// As Poetry, hatch and pipenv name an environment.
    static std::string tagOf(const QByteArray& path) {
        return QCryptographicHash::hash(path, QCryptographicHash::Sha256)
            .toBase64(QByteArray::Base64UrlEncoding)
            .left(8)
            .toStdString();
    }
};

constexpr const char* ownPython = "/root/project/.venv/bin/python";

TEST_F(Focus, IsTheProjectInOrAboveTheWorkingFolder) {
    EXPECT_EQ(focusOf("mkdir -p ~/project/a/b; cd ~/project/a/b"), ownPython);
    EXPECT_EQ(focusOf("cd ~/project", "--machine"), "");
    EXPECT_EQ(findings(), Severities());
    EXPECT_THAT(inProject("check"), Exits(0));
    EXPECT_THAT(inProject("check").output, Not(HasSubstr("toolkit")));
}

TEST_F(Focus, TheActiveEnvironmentComesFirstUnlessItIsCondasBase) {
    lab->sh("cp -a ~/project/.venv ~/other");
    EXPECT_EQ(focusOf("cd ~/project; export VIRTUAL_ENV=~/other"), "/root/other/bin/python");
    EXPECT_EQ(focusOf("cd ~/project; export CONDA_PREFIX=~/other CONDA_DEFAULT_ENV=base"), ownPython);
}

TEST_F(Focus, ToolsThatKeepTheirEnvironmentsElsewhereAreFollowed) {
    lab->sh("mv ~/project/.venv ~/held; touch ~/project/{pyproject.toml,Pipfile}");
    const std::string tag = tagOf("/root/project");
    for (const std::string& place : {"/root/.cache/pypoetry/virtualenvs/study-" + tag + "-py3.11",
                                     "/root/.local/share/hatch/env/virtual/study/" + tag + "/study",
                                     "/root/.local/share/virtualenvs/project-" + tagOf("/root/project/Pipfile"),
                                     std::string("/root/project/.pixi/envs/default")}) {
        lab->environment["PLACE"] = place;
        EXPECT_EQ(focusOf("mkdir -p ${PLACE%/*}; mv ~/held $PLACE; cd ~/project"), place + "/bin/python");
        lab->sh("mv " + place + " ~/held");
    }
}

TEST_F(Focus, APathMayBeAProjectAnEnvironmentACondaNameOrAScript) {
    lab->sh("touch ~/project/train.py; mkdir -p ~/miniforge3/envs; cp -a ~/project/.venv ~/miniforge3/envs/lab;"
            "mkdir ~/miniforge3/envs/lab/conda-meta; echo : > start.sh");
    for (const char* path : {"~/project", "~/project/.venv", "~/project/.venv/bin/python", "~/project/train.py"})
        EXPECT_EQ(focusOf(":", path), ownPython) << path;
    EXPECT_EQ(focusOf(":", "lab"), "/root/miniforge3/envs/lab/bin/python");
    EXPECT_THAT(lab->run("check labb"), Refuses("no environment, project or program named labb"));
    EXPECT_THAT(lab->run("check /etc"), Refuses("no Python environment"));
    EXPECT_THAT(lab->run("check start.sh"), Refuses("cudnn-setup check -- /files/start.sh"));
}

TEST_F(Focus, AStrangersProjectIsNotTakenAndNothingInItIsRun) {
    if (!Sandbox::hasSecondUser())
        GTEST_SKIP() << "a second user exists only when real root runs the tests";
    arrange("echo 'import os; os.mkdir(\"/files/ran\")' > $SITE/a.pth; rm $SITE/../../../bin/python;"
            "printf '#!/bin/sh\\nmkdir /files/ran' | install /dev/stdin $SITE/../../../bin/python; chown -R 4242 "
            "~/project");
    EXPECT_EQ(focusOf("cd ~/project"), "");
    EXPECT_EQ(focusOf(":", "~/project"), ownPython);
    EXPECT_FALSE(core::isFolder("/files/ran"));
}

TEST_F(Focus, APathLeadsToNoEnvironmentThatMerelyLiesAboveIt) {
    lab->sh("cp -a ~/project/.venv ~/venv; mkdir ~/new ~/project/src");
    EXPECT_THAT(lab->run("check ~/new"), Refuses("no Python environment"));
    EXPECT_EQ(focusOf(":", "~/project/src"), ownPython);
    if (!Sandbox::hasSecondUser())
        return;
    lab->sh("touch ~/project/train.py; chown -Rh 4242 ~/project/.venv");
    EXPECT_NE(focusOf(":", "~/project/train.py"), ownPython);
}

TEST_F(Focus, AWrapperInAScriptsFirstLineIsNotRun) {
    lab->sh("printf '#!/bin/sh\\nmkdir /files/ran' | install /dev/stdin python3; echo '#!/files/python3' > train.py");
    EXPECT_THAT(lab->run("check train.py"), Refuses("only be learned by running it"));
    EXPECT_FALSE(core::isFolder("/files/ran"));
}

TEST_F(Focus, PythonPathAndFreeThreadedFoldersAreRead) {
    arrange("mkdir ~/extra; mv $SITE/* ~/extra");
    EXPECT_EQ(focusOf("cd ~/project"), "");
    EXPECT_EQ(focusOf("cd ~/project; export PYTHONPATH=~/extra"), ownPython);
    arrange("mv ~/extra/* $SITE; mv ${SITE%/*} ${SITE%/*}t");
    EXPECT_EQ(focusOf("cd ~/project"), ownPython);
}

TEST_F(Focus, AnActivationScriptIsReadAndOneThatRunsACommandIsDoubted) {
    arrange("mkdir -p ~/project/.venv/{old,etc/conda/activate.d}; unzip -qj $INDEX/nvidia-nvjitlink/*13.0* '*.so.13' "
            "-d ~/project/.venv/old");
    const Path script = "/root/project/.venv/etc/conda/activate.d/paths.sh";
    writeFile(
        script,
        "OLD=\"${CONDA_PREFIX}/old\" # kept\r\nexport LD_LIBRARY_PATH=$OLD${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}\r\n");
    EXPECT_EQ(findings(), (Severities{{"dependency-mismatch", "error"}}));
    writeFile(script, "export LD_LIBRARY_PATH=$(cat /files/folder)\n");
    EXPECT_THAT(inProject("check").output, HasSubstr("could not be checked"));
}

TEST_F(Focus, ABrokenEnvironmentIsNeverUnderAGreenHeadline) {
    arrange("without nvidia-cusolver; mv ~/project/.venv ~/venv");
    EXPECT_THAT(text(lab->run("check --json").json()["verdict"]),
                testing::StartsWith("~/venv will not run on the GPU."));
}

TEST_F(Focus, TheMachinesOwnFaultsAreOnlyMentioned) {
    lab->sh("toolkit 13.0; ln -s $CUDA-13.0 $CUDA; copy_in 9.17.0; rm $LIB/libcudnn.so");
    EXPECT_EQ(findings(), (Severities{{"link-missing", "info"}}));
    EXPECT_EQ(repair("--json").json()["changed"], false);
    EXPECT_THAT(inProject("check --machine"), Exits(1));
}

} // namespace
} // namespace test
