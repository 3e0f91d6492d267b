// What check, repair, explain and verify know of the compiler.

#include "tests/system/compiler_test.h"

namespace test {
namespace {

class Building : public CompilerTest {
protected:
    /// As from a new terminal, where a makefile runs that command.
    Outcome onBuild(const std::string& words, const std::string& command = "nvcc t.cu -lcudnn -o t") {
        writeFile("/files/build", "#!/bin/bash\n" + command + "\n");
        return lab->runAfter("chmod +x build; . ~/.bashrc || :", words + " -- ./build");
    }
    Outcome repairBuild(const std::string& command = "nvcc t.cu -lcudnn -o t") {
        return onBuild("repair --yes --accept-license --run-again --json" + fromIndex(), command);
    }
    static void expectCured(const Outcome& repair, const char* code) {
        EXPECT_THAT(repair, Exits(0));
        EXPECT_EQ(repair.json()["cured"].toArray().at(0)["code"], code) << repair;
    }
};

TEST_F(Building, AnNvccOffThePathIsANoteUntilABuildMissesIt) {
    lab->sh("copy_in 9.17.0; with_nvcc 13.0; touch ~/.bashrc");
    EXPECT_EQ(lab->findings(), (Severities{{"compiler-missing", "info"}}));
    EXPECT_EQ(lab->change("repair --json").json()["changed"], false);
    EXPECT_EQ(findingsIn(onBuild("check --json")), (Severities{{"compiler-missing", "error"}}));
    expectCured(repairBuild(), "compiler-missing");
    EXPECT_THAT(builtInTerminal(), HasSubstr("9.17.0"));
    EXPECT_THAT(lab->findings(), IsEmpty());
}

TEST_F(Building, AnOldNvccThatComesFirstIsNamedAndOutranked) {
    lab->sh("copy_in 9.17.0; with_nvcc 13.0; nvcc_files /opt/old 11.8; sed -i 's/<= 90/<= 1/' /opt/old/bin/nvcc;"
            "echo 'export PATH=/opt/old/bin:$PATH' >> ~/.bashrc");
    const Outcome checked = lab->run("check --json");
    EXPECT_EQ(findingsIn(checked), (Severities{{"compiler-mismatch", "info"}}));
    EXPECT_EQ(checked.json().value("compiler")["version"], "11.8");
    expectCured(repairBuild(), "host-compiler");
    EXPECT_THAT(builtInTerminal(), HasSubstr("9.17.0"));
}

TEST_F(Building, AGccThatIsTooNewGivesWayForNvccAlone) {
    lab->sh("copy_in 9.17.0; with_nvcc 13.0; newer_gcc; echo 'export PATH=/usr/local/cuda/bin:$PATH' >> ~/.bashrc");
    EXPECT_EQ(lab->findings(), (Severities{{"host-compiler", "info"}}));
    expectCured(repairBuild(), "host-compiler");
    EXPECT_THAT(builtInTerminal(), HasSubstr("9.17.0"));
    EXPECT_THAT(lab->findings(), IsEmpty());
}

TEST_F(Building, WithOnlyADriverRepairBringsTheCompilerAndCudnn) {
    publishCompiler("no_toolkit; add_driver; touch ~/.bashrc");
    const Snapshot before = Lab::snapshot();
    EXPECT_THAT(onBuild("repair --yes" + fromIndex()).output, HasSubstr("--accept-license"));
    EXPECT_EQ(differences(before, Lab::snapshot()), "");
    expectCured(repairBuild(), "not-installed");
    EXPECT_THAT(builtInTerminal(), HasSubstr("9.17.0"));
    EXPECT_EQ(lab->findings(), (Severities{{"launcher-environment", "info"}}));
}

TEST_F(Building, ACompilerThatIsBroughtFindsTheMachinesCudnn) {
    publishCompiler("copy_in 9.17.0; touch ~/.bashrc");
    expectCured(repairBuild(), "compiler-missing");
    EXPECT_THAT(builtInTerminal(), HasSubstr("9.17.0"));
    ASSERT_THAT(lab->change("uninstall"), Exits(0));
    EXPECT_THAT(lab->inTerminal("echo $PATH; find ~/.local/share -name nvcc"), Not(HasSubstr("cudnn-setup")));
    EXPECT_EQ(lab->sees(""), "9.17.0");
}

TEST_F(Building, AHeaderThatOurCompilerLacksIsNeverCalledCured) {
    publishCompiler("no_toolkit; add_driver; touch ~/.bashrc; echo '#include <cusparse.h>' > u.c");
    const Outcome repair = repairBuild("gcc -c u.c");
    EXPECT_THAT(repair, Exits(1));
    EXPECT_THAT(repair.output, HasSubstr("Take the toolkit from NVIDIA"));
}

TEST_F(Building, AMakefileThatOnlyRunsAScriptInAnEnvironmentGetsNvccOnItsPath) {
    publishCompiler("copy_in 9.17.0; with_nvcc 13.0; touch ~/.bashrc");
    makeEnvironment();
    expectCured(repairBuild("~/env/bin/python -c pass; nvcc t.cu -lcudnn -o t"), "compiler-missing");
    EXPECT_THAT(builtInTerminal(), HasSubstr("9.17.0"));
}

TEST_F(Building, AnUpgradedWheelUnderAnEnvironmentsCompilerIsNoticed) {
    publishCompiler();
    makeEnvironment();
    lab->sh("venv ~/env; unzip -qo nvidia_cuda_runtime-*.whl -d $SITE");
    ASSERT_THAT(lab->change("install --with-nvcc --python ~/env" + fromIndex()), Exits(0));
    lab->sh("venv ~/env; runtime_files $SITE/nvidia/cu13 13.2");
    EXPECT_EQ(lab->findings("--python ~/env"), (Severities{{"compiler-mismatch", "info"}}));
}

TEST_F(Building, NeitherCcacheNorATemporaryFolderWithoutProgramsFailsTheTestCompile) {
    lab->sh("copy_in 9.17.0; with_nvcc 13.0; mkdir ccache noexec; ln -s /usr/bin/false ccache/nvcc;"
            "mount -t tmpfs -o noexec tmpfs noexec");
    const Outcome verified =
        lab->runAfter("export PATH=/files/ccache:/usr/local/cuda/bin:$PATH TMPDIR=/files/noexec", "verify --json");
    EXPECT_EQ(verified.json()["compile"], "passed");
    EXPECT_THAT(verified.output, HasSubstr("It was not run"));
}

TEST_F(Building, HeadersAndLibrariesThatOnlyTheLoaderFindsAreAddedAtOnce) {
    lab->sh("cp -r $STANDIN/9.17.0 /opt/apps; echo 'export LD_LIBRARY_PATH=/opt/apps/lib' >> ~/.bashrc");
    expectCured(repairBuild("gcc oracle.c -lcudnn -o t"), "header-missing");
    EXPECT_EQ(lab->sees(""), "9.17.0");
}

TEST_F(Building, CudasHeadersAreAddedForABuildByGccAlone) {
    lab->sh("debian 9.17.0; with_nvcc 13.0; touch ~/.bashrc; echo '#include <cuda_runtime_api.h>' > u.c");
    expectCured(repairBuild("gcc -c u.c"), "compiler-missing");
    EXPECT_THAT(lab->inTerminal("gcc -c u.c && echo compiled"), HasSubstr("compiled"));
}

const std::string setupWithoutHome = "~/env/bin/python -c 'import os, torch; os.environ.get(\"CUDA_HOME\") or "
                                     "exit(\"CUDA_HOME environment variable is not set\")'";

TEST_F(Building, AnExtensionGetsTheMachinesToolkitIfThatFits) {
    publishCompiler("with_nvcc 13.0; update-alternatives --quiet --set cuda $CUDA-12.9; touch ~/.bashrc");
    makeEnvironment();
    expectCured(repairBuild(setupWithoutHome), "compiler-missing");
    EXPECT_EQ(homeOfBuilds(), "/usr/local/cuda-13.0");
    EXPECT_THAT(index().offsets(), IsEmpty());
}

TEST_F(Building, AnExtensionGetsItsOwnCompilerWhereNoneFits) {
    publishCompiler("with_nvcc 12.9; touch ~/.bashrc");
    makeEnvironment();
    expectCured(repairBuild(setupWithoutHome), "compiler-missing");
    EXPECT_THAT(homeOfBuilds(), HasSubstr("site-packages/cudnn-setup/cuda"));
}

TEST_F(Building, AWrongCudaHomeIsNamedAndNeverOverridden) {
    publishCompiler("with_nvcc 12.9; echo 'export CUDA_HOME=/usr/local/cuda-12.9' > ~/.bashrc");
    makeEnvironment();
    EXPECT_EQ(lab->findings("--python ~/env"), (Severities{{"compiler-mismatch", "info"}}));
    const Snapshot before = Lab::snapshot();
    const Outcome repair = repairBuild("~/env/bin/python -Bc 'import torch; exit(\"The detected CUDA version (12.9) "
                                       "mismatches the version that was used to compile PyTorch (13.0).\")'");
    EXPECT_THAT(repair, Exits(1));
    EXPECT_THAT(repair.output, HasSubstr("unset CUDA_HOME"));
    EXPECT_EQ(differences(before, Lab::snapshot()), "");
}

TEST_F(Building, AnNvccInTheWheelsIsThatEnvironmentsToolkitAndMayBeMixed) {
    publishCompiler("toolkit_wheels 13.2; rm nvidia_cuda_nvrtc-13.2*; no_toolkit");
    makeEnvironment();
    lab->sh("venv ~/env; for wheel in nvidia_cuda_{nvcc,crt,runtime}-13.0*.whl nvidia_nvvm-13.2*; do unzip -qo $wheel "
            "-d $SITE; done");
    const Outcome checked = lab->run("check --python ~/env --json");
    EXPECT_EQ(checked.json()["toolkits"].toArray().at(0)["environment"], "/root/env");
    EXPECT_EQ(findingsIn(checked), (Severities{{"compiler-missing", "info"}}));
    EXPECT_THAT(
        lab->runAfter("export CUDA_HOME=$(echo ~/env/lib/*/site-packages/nvidia/cu13)", "check --python ~/env").output,
        HasSubstr("different releases: 13.0, 13.2"));
}

TEST_F(Building, APastedLogMakesTheNoteAConfirmedCauseWithAWayOut) {
    lab->sh("copy_in 9.17.0; with_nvcc 13.0; echo 'make: nvcc: No such file or directory' > log");
    EXPECT_EQ(lab->run("explain log --json").json()["causes"].toArray().at(0)["confirmed"], true);
    EXPECT_THAT(lab->run("explain log").output, HasSubstr("cudnn-setup repair -- make"));
    lab->sh("rm $CUDA-13.0/bin/nvcc");
    EXPECT_THAT(lab->run("explain log").output, HasSubstr("cudnn-setup install --with-nvcc"));
}

TEST_F(Building, VerifyCompilesAndAnothersBrokenCompilerIsNoVerdictOnCudnn) {
    lab->sh("copy_in 9.17.0");
    EXPECT_EQ(lab->run("verify --json").json()["compile"], "unavailable");
    lab->sh("with_nvcc 13.0");
    const Outcome passed = lab->run("verify --json");
    EXPECT_EQ(passed.json()["compile"], "passed");
    lab->sh("sed -i 's/<= 90/<= 1/' $CUDA/bin/nvcc");
    const Outcome failed = lab->run("verify --json");
    EXPECT_EQ(failed.json()["compile"], "failed");
    EXPECT_THAT(failed.output, HasSubstr("unsupported GNU version"));
    EXPECT_EQ(failed.status, passed.status);
}

TEST_F(Building, TensorflowWithoutLibdeviceIsWarnedOfAndAPastedFailureIsAnError) {
    lab->sh("tensorflow_project; rm -r $SITE/tensorflow/cuda; echo 'libdevice not found at ./libdevice.10.bc' > log");
    EXPECT_EQ(lab->findings("~/project"), (Severities{{"compiler-missing", "warning"}}));
    const QJsonValue cause = lab->run("explain log --python ~/project/.venv --json").json()["causes"].toArray().at(0);
    EXPECT_EQ(cause["confirmed"], true);
    EXPECT_THAT(text(cause["action"]), HasSubstr("nvidia-cuda-nvcc"));
    lab->sh("venv ~/project/.venv; nvvm_files $SITE/nvidia/cu13 13.0");
    EXPECT_THAT(lab->findings("~/project"), IsEmpty());
}

} // namespace
} // namespace test
