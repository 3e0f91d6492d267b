// A notebook is judged by its kernel, and a script by its project.

#include "tests/system/project_test.h"

namespace test {
namespace {

class Notebooks : public ProjectTest {
protected:
    static void addKernel(const std::string& name, const std::string& interpreter) {
        writeFile("/root/.local/share/jupyter/kernels/" + name + "/kernel.json",
                  R"({"argv": [")" + interpreter + R"("]})");
    }

    Outcome checkWithKernel(const std::string& name) const {
        writeFile("/root/project/train.ipynb",
                  R"({"cells": [], "metadata": {"kernelspec": {"name": ")" + name + R"("}}})");
        return lab->run("check --json ~/project/train.ipynb");
    }
};

TEST_F(Notebooks, AKernelOfAnotherEnvironmentIsJudgedAndNamed) {
    lab->sh("venv ~/other; unpack tensorflow");
    addKernel("study", "/root/project/.venv/bin/python");
    addKernel("other", "/root/other/bin/python");
    EXPECT_EQ(findingsIn(checkWithKernel("Study")), Severities());
    EXPECT_EQ(findingsIn(checkWithKernel("python3")), Severities());
    const Outcome other = checkWithKernel("other");
    EXPECT_THAT(other, Exits(1));
    EXPECT_EQ(findingsIn(other)["kernel-broken"], "warning");
    EXPECT_THAT(other.output, HasSubstr("runs in ~/other, and not in the project's ~/project/.venv"));
}

TEST_F(Notebooks, AKernelWhoseInterpreterIsGoneIsNamed) {
    addKernel("old", "/root/gone/bin/python");
    EXPECT_EQ(findingsIn(checkWithKernel("old")), (Severities{{"kernel-broken", "error"}}));
    EXPECT_EQ(findings(), (Severities{{"kernel-broken", "info"}}));
    EXPECT_THAT(lab->run("verify ~/project/train.ipynb"), Refuses("which is gone"));
}

TEST_F(Notebooks, WhatCannotBeJudgedSaysWhy) {
    addKernel("r", "R");
    EXPECT_THAT(checkWithKernel("absent"), Refuses("which is not installed"));
    EXPECT_THAT(checkWithKernel("r"), Refuses("its Python is not known"));
    lab->sh("sed -i s/]/],/ ~/.local/share/jupyter/kernels/r/kernel.json");
    EXPECT_THAT(checkWithKernel("r"), Refuses("no kernel that Jupyter could start"));
    lab->sh("truncate -s 20 ~/project/train.ipynb");
    EXPECT_THAT(lab->run("check ~/project/train.ipynb"), Refuses("no notebook that Jupyter could open"));
}

TEST_F(Notebooks, AScriptIsJudgedByItsProjectAndNotByTheActiveEnvironment) {
    lab->sh("venv ~/other; unpack tensorflow; mkdir ~/project/src; touch ~/project/src/train.py");
    lab->environment["VIRTUAL_ENV"] = "/root/other";
    lab->environment["PATH"] = "/root/other/bin:" + lab->environment["PATH"];
    EXPECT_THAT(lab->run("check"), Exits(1));
    EXPECT_THAT(lab->run("check ~/project/src/train.py"), Exits(0));
}

} // namespace
} // namespace test
