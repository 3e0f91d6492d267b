// Python environments and programs. The judge is a real interpreter, started directly.

#include "core/system/files.h"
#include "tests/support/machine_test.h"

namespace test {
namespace {

constexpr const char* judge = R"(
import ctypes, glob, os, site
for file in glob.glob(glob.escape(site.getsitepackages()[0]) + "/*/*/lib*cuda.so"):
    cudnn = ctypes.CDLL(file)
    checks = ["Graph", "Ops", "Cnn", "Adv"] if cudnn.cudnnGetVersion() > 90000 else ["OpsInfer", "CnnTrain"]
    print(cudnn.cudnnGetVersion(), "mixed" if any(getattr(cudnn, f"cudnn{one}VersionCheck")() for one in checks) else "whole")
)";

class Python : public MachineTest {
protected:
    void SetUp() override {
        if (!core::isFile("/usr/bin/python3"))
            GTEST_SKIP() << "/usr/bin/python3 is not installed";
        MachineTest::SetUp();
        if (lab)
            writeFile("judge.py", judge);
    }
    std::string gets() const { return lab->inTerminal("~/venv/bin/python -B judge.py"); }
};

struct BrokenEnvironment {
    const char *name, *code, *arrange;
    const char* gets;       ///< After the cure; empty where only advice is given.
    const char* extra = ""; ///< The options that the cure needs, or the advice.
};

class Environment : public Python, public testing::WithParamInterface<BrokenEnvironment> {};

TEST_P(Environment, IsCuredNarrowlyOrGetsTheExactCommand) {
    const BrokenEnvironment& one = GetParam();
    // The entry of a removed toolkit is the machine's business, and no cure of an environment may touch it.
    lab->sh(std::string("echo $CUDA-11.8/lib64 > /etc/ld.so.conf.d/old.conf; no_pip_anywhere; venv ~/venv; ") +
            one.arrange);
    const Snapshot broken = Lab::snapshot();
    const Snapshot machine = snapshotOf({"/usr/local", "/etc", "/root/.bashrc"});
    EXPECT_EQ(lab->findings("--python ~/venv"), (Severities{{one.code, "error"}}));
    EXPECT_EQ(lab->findings()[one.code], "warning");
    if (*one.gets == '\0') {
        const Outcome done = lab->run("repair --yes --python ~/venv/bin/python");
        EXPECT_THAT(done, Exits(1));
        EXPECT_THAT(done.output, HasSubstr(one.extra));
    } else {
        EXPECT_NE(gets(), one.gets);
        EXPECT_THAT(lab->run("verify --python ~/venv"), Exits(1));
        const Outcome done = lab->change(std::string("repair --python ~/venv/bin/python ") + one.extra);
        ASSERT_THAT(done, Exits(0));
        EXPECT_THAT(done.output, HasSubstr("That was confirmed"));
        EXPECT_EQ(gets(), one.gets);
        EXPECT_THAT(lab->run("verify --python ~/venv"), Exits(4));
        EXPECT_EQ(differences(machine, snapshotOf({"/usr/local", "/etc", "/root/.bashrc"})), "");
        ASSERT_THAT(lab->change("undo"), Exits(0));
    }
    EXPECT_EQ(differences(broken, Lab::snapshot()), "");
}

#define ON_PATH "echo export LD_LIBRARY_PATH=$CUDA/lib64 > ~/.bashrc;"
const std::vector<BrokenEnvironment> brokenEnvironments{
    {"WheelNotSearched", "not-on-path", "onnx 9.17.0 13; wheel 9.17.0", "91700 whole\n"},
    {"PathOverridesParts", "mixed-versions", "copy_in 9.17.0;" ON_PATH "torch 9.22.0; wheel 9.22.0", "92200 whole\n"},
    {"OlderSystemCopyWins", "shadowed",
     "copy_in 9.17.0; onnx 9.22.0 13; package onnxruntime_gpu-1.24.0 'nvidia-cudnn-cu13>=9.22; extra == \"a\"'; wheel "
     "9.22.0",
     "92200 whole\n"},
    {"Needs8Beside9", "wrong-major", "copy_in 9.17.0; onnx 8.9.7 12; wheel 9.17.0", "8907 whole\n",
     "--archive $STANDIN/8.9.7"},
    {"Needs8FromAnotherToolkit", "not-on-path", "copy_in 9.17.0; copy_in 8.9.7 $CUDA-12.9; onnx 8.9.7 12",
     "8907 whole\n"},
    {"WheelMissing", "wheel-missing", "torch 9.17.0", "", "-m pip install 'nvidia-cudnn-cu13==9.17.0.1'"},
    {"WheelMissingUnderUv", "wheel-missing", "torch 9.17.0; echo 'uv = 0.9.0' >> $SITE/../../../pyvenv.cfg", "",
     "uv pip install --python /"},
    {"WheelMisplaced", "wheel-missing",
     "torch 9.17.0; SITE=${SITE/lib/lib64}; wheel 9.17.0; mkdir $SITE/a; echo $SITE > ${SITE/lib64/lib}/a.pth",
     "91700 whole\n"},
    {"WheelTooOld", "too-old", "torch 9.22.0; wheel 9.17.0", "", "'nvidia-cudnn-cu13==9.22.0.1'"},
    {"WheelLeaks", "wheel-leak", "copy_in 9.22.0; torch 9.17.0; wheel 9.17.0 9.20.0", "",
     "A later wheel has the part itself"},
    {"WheelDamaged", "file-damaged", "torch 9.17.0; wheel 9.17.0; : > $SITE/nvidia/cudnn/lib/libcudnn_ops.so.9", "",
     "--force-reinstall --no-deps 'nvidia-cudnn-cu13==9.17.0.1'"},
    {"PinsThatCannotBothHold", "too-old",
     "torch 9.17.0; wheel 9.17.0; package jax_cuda13_plugin-0.9 'nvidia-cudnn-cu13<10,>=9.22';"
     "nvvm_files $SITE/nvidia/cu13 13.0",
     "", "cannot both hold"},
};
INSTANTIATE_TEST_SUITE_P(Broken, Environment, testing::ValuesIn(brokenEnvironments), rowName);

TEST_F(Python, AHealthyOneIsListedAndOwesNothingToTheMachine) {
    lab->sh("venv ~/.virtualenvs/a; torch 9.17.0; wheel 9.17.0; venv ~/.pyenv/versions/empty; add_driver");
    EXPECT_EQ(lab->findings("--deep --python ~/.virtualenvs/a"), Severities());
    const QJsonArray rows = lab->run("list --json").json()["environments"].toArray();
    ASSERT_EQ(rows.size(), 1);
    const QJsonObject verified = lab->run("verify --json --python ~/.virtualenvs/a").json();
    EXPECT_EQ(verified["gpu"], "passed");
    for (const auto file : rows[0].toObject()["predicted_files"].toArray())
        EXPECT_TRUE(verified["mapped"].toArray().contains(file)) << text(file);
    EXPECT_THAT(lab->run("check --python /etc"), Refuses("not a Python interpreter"));
}

TEST_F(Python, TheSystemsCopyNeverHidesAFaultOfTheWheel) {
    lab->sh("copy_in 9.22.0; venv ~/venv; torch 9.17.0");
    EXPECT_EQ(lab->findings("--python ~/venv"), (Severities{{"wheel-missing", "warning"}}));
    lab->sh("venv ~/venv; wheel 9.17.0; rm $SITE/nvidia_*/RECORD; truncate -s 5000 "
            "$SITE/nvidia/cudnn/lib/libcudnn_ops.so.9");
    EXPECT_THAT(lab->change("repair --python ~/venv"), Exits(1));
}

TEST_F(Python, AMachineWithOnlyWheelsIsHealthy) {
    lab->sh(
        "venv ~/venv; torch 9.17.0; wheel 9.17.0; cp -P $STANDIN/cuda13/lib{cublasLt,nvrtc}* $SITE/nvidia/cudnn/lib;"
        "package jaxlib-0.4 'nvidia-cudnn-cu12; extra == \"cuda\"'; update-alternatives --remove-all cuda; rm -r "
        "$CUDA-*; ldconfig -X");
    EXPECT_EQ(lab->findings(), (Severities{{"not-installed", "info"}}));
}

TEST_F(Python, AKernelThatLacksTheTerminalsPathIsCured) {
    lab->sh("copy_in 9.17.0; off_path;" ON_PATH "venv '/files/my \"ü\" $env'; onnx 9.17.0 13");
    writeFile("/root/.local/share/jupyter/kernels/a/kernel.json",
              R"({"argv": ["/files/my \"ü\" $env/bin/python", "-m", "ipykernel"]})");
    EXPECT_EQ(lab->findings()["launcher-environment"], "warning");
    EXPECT_THAT(lab->tryShell("my*/bin/python judge.py"), Exits(1));
    ASSERT_THAT(lab->change("repair"), Exits(0));
    EXPECT_EQ(lab->tryShell("LC_ALL=C my*/bin/python judge.py").all(), "91700 whole\n");
}

TEST_F(Python, TheCureCostsNothingAtStartAndNeverFails) {
    lab->sh("venv ~/venv; onnx 9.17.0 13; wheel 9.17.0");
    ASSERT_THAT(lab->change("repair --python ~/venv"), Exits(0));
    EXPECT_EQ(lab->inTerminal("~/venv/bin/python -c 'print(\"libcudnn\" in open(\"/proc/self/maps\").read())' 2>&1"),
              "False\n");
    for (const std::string damage : {"truncate -s 5000 libcudnn_ops.so.9", "rm *"}) {
        EXPECT_EQ(lab->tryShell("cd ~/venv/lib/*/*/nvidia/cudnn/lib; " + damage +
                                "; ~/venv/bin/python -c 'import ctypes; print(1)'")
                      .all(),
                  "1\n");
        EXPECT_THAT(lab->run("check --python ~/venv"), Exits(1));
    }
}

TEST_F(Python, InstallGoesBesideTheWheel) {
    lab->sh("venv ~/venv; onnx 8.9.7 12; torch 9.17.0; wheel 9.17.0");
    EXPECT_THAT(lab->change("install $STANDIN/7.6.5 --python ~/venv"), Refuses("needs cuDNN 9.17 or later"));
    ASSERT_THAT(lab->change("install $STANDIN/8.9.7 --python ~/venv"), Exits(0));
    EXPECT_THAT(gets(), testing::AllOf(HasSubstr("8907 whole"), HasSubstr("91700 whole")));
    EXPECT_EQ(lab->change("install $STANDIN/8.9.7 --python ~/venv --json").json()["changed"], false);
}

TEST_F(Python, UninstallTakesOutWhatInstallPutInAndLeavesTheWheel) {
    lab->sh("venv ~/venv; onnx 8.9.7 12; torch 9.17.0; wheel 9.17.0");
    EXPECT_THAT(lab->change("uninstall --python ~/venv"), Refuses("uninstall nvidia-cudnn-cu13"));
    const Snapshot before = snapshotOf({"/root/venv"});
    ASSERT_THAT(lab->change("install $STANDIN/8.9.7 --python ~/venv"), Exits(0));
    EXPECT_THAT(lab->change("uninstall 9.17 --python ~/venv"), Refuses("has put no cuDNN 9.17"));
    ASSERT_THAT(lab->change("uninstall --python ~/venv"), Exits(0));
    EXPECT_THAT(lab->run("check --python ~/venv"), Exits(1));
    ASSERT_THAT(lab->change("undo"), Exits(0));
    EXPECT_THAT(gets(), HasSubstr("8907 whole"));
    ASSERT_THAT(lab->change("uninstall 8.9 --python ~/venv --no-backup"), Exits(0));
    EXPECT_EQ(lab->tryShell("find ~/venv -name '*cudnn-setup*'").output, "");
    EXPECT_EQ(differences(before, snapshotOf({"/root/venv"})), "");
}

TEST_F(Python, AnUninstallIsNotUndoneIntoAFolderThatALaterOneRemoved) {
    lab->sh("venv ~/venv; onnx 8.9.7 12; torch 9.17.0");
    for (const char* words : {"install $STANDIN/8.9.7", "install $STANDIN/9.17.0"})
        lab->change(words + std::string(" --python ~/venv"));
    const std::string first = text(lab->change("uninstall 8 --python ~/venv --json").json()["id"]);
    const std::string second = text(lab->change("uninstall 9 --python ~/venv --json").json()["id"]);
    EXPECT_THAT(lab->change("undo " + first), Refuses(second));
    for (const std::string& id : {second, first})
        ASSERT_THAT(lab->change("undo " + id), Exits(0));
    EXPECT_THAT(gets(), testing::AllOf(HasSubstr("8907 whole"), HasSubstr("91700 whole")));
}

TEST_F(Python, Cudnn8GetsThePlainNamesThatItOpens) {
    lab->sh("rm $CUDA-1*/lib64/libnvrtc.so; add_driver; venv ~/venv; onnx 8.9.7 12; wheel 8.9.7");
    ASSERT_THAT(lab->change("repair --python ~/venv"), Exits(0));
    EXPECT_THAT(lab->tryShell("cd ~/venv/lib/*/*/nvidia/cudnn/lib; test -f libcuda.so -a -f libnvrtc.so"), Exits(0));
    EXPECT_EQ(lab->findings("--python ~/venv"), Severities());
}

TEST_F(Python, ThatAnInstallWouldBreakIsProtectedUnlessTheUserDeclines) {
    lab->sh("venv ~/venv; torch 9.17.0; wheel 9.17.0");
    const auto plan = [&](const std::string& words) {
        return lab->run("install --dry-run --json $STANDIN/9.22.0 " + words).json();
    };
    EXPECT_EQ(plan("")["protected"].toArray().size(), 0);
    EXPECT_EQ(plan("--user --no-protect")["would_break"].toArray()[0].toObject()["path"], "/root/venv");
    EXPECT_EQ(plan("--user --protect")["protected"].toArray()[0].toObject()["path"], "/root/venv");
    const Outcome installed = lab->change("install $STANDIN/9.22.0 --user");
    ASSERT_THAT(installed, Exits(0));
    EXPECT_THAT(installed.output, HasSubstr("would break /root/venv, so a small .pth file keeps it"));
    EXPECT_EQ(gets(), "91700 whole\n");
    EXPECT_EQ(lab->sees(""), "9.22.0");
}

TEST_F(Python, ThatCannotBeProtectedStopsAnInstall) {
    // The 9.20 wheel loads any tensor_ir engine that it finds.
    lab->sh("venv ~/venv; torch 9.17.0; wheel 9.17.0 9.20.0");
    const Snapshot before = Lab::snapshot();
    const Outcome refused = lab->change("install $STANDIN/9.22.0");
    EXPECT_THAT(refused, Refuses("--no-protect"));
    EXPECT_THAT(refused.output, testing::ContainsRegex("would break.*~/venv.*tensor_ir"));
    EXPECT_THAT(lab->run("install --dry-run $STANDIN/9.22.0"), Exits(2));
    EXPECT_EQ(differences(before, Lab::snapshot()), "");
    EXPECT_THAT(lab->change("install $STANDIN/9.22.0 --no-protect"), Exits(0));
}

TEST_F(Python, RunCuresAScriptWithoutChangingAnything) {
    lab->sh("venv ~/venv; onnx 9.17.0 13; wheel 9.17.0; (echo '#!/root/venv/bin/python -B'; cat judge.py) > script; "
            "chmod +x script");
    const Snapshot before = Lab::snapshot();
    EXPECT_EQ(lab->run("run -- ./script --json").all(), "91700 whole\n");
    EXPECT_THAT(lab->run("run -- sh -c 'exit 7'"), Exits(7));
    EXPECT_THAT(lab->run("run -- absent"), Refuses("does not exist"));
    EXPECT_EQ(differences(before, Lab::snapshot()), "");
}

using Program = MachineTest;

TEST_F(Program, WithItsOwnCopyIsJudgedByWhatItReallyGets) {
    lab->sh("copy_in 9.22.0; mkdir -p app/lib; cp -L $STANDIN/9.17.0/lib/*.so.9 app/lib;"
            "gcc oracle.c -o app/run -I$STANDIN/9.17.0/include app/lib/libcudnn.so.9 "
            "-Wl,--disable-new-dtags,-rpath,'$ORIGIN/lib'");
    EXPECT_EQ(lab->findings("--program app/run"), Severities());
    lab->environment["LD_LIBRARY_PATH"] = "/usr/local/cuda/lib64";
    EXPECT_THAT(lab->tryShell("app/run"), Exits(3));
    EXPECT_EQ(lab->findings("--program app/run"), (Severities{{"mixed-versions", "error"}}));
    EXPECT_EQ(lab->run("run -- app/run").all(), "9.17.0");
}

TEST_F(Program, ThatNeedsAnotherMajorGetsItBesideTheMachines) {
    lab->sh("copy_in 9.17.0; gcc oracle.c -o old -I$STANDIN/8.9.7/include -Wl,--no-as-needed "
            "$STANDIN/8.9.7/lib/libcudnn.so $STANDIN/cuda12/libcudart.so");
    const Snapshot before = Lab::snapshot();
    EXPECT_EQ(lab->findings("--program old"), (Severities{{"wrong-major", "error"}}));
    ASSERT_THAT(lab->change("repair --program old --archive $STANDIN/8.9.7"), Exits(0));
    EXPECT_EQ(lab->inTerminal("./old"), "8.9.7");
    EXPECT_EQ(lab->sees(), "9.17.0");
    EXPECT_EQ(lab->findings(), Severities());
    ASSERT_THAT(lab->change("undo"), Exits(0));
    EXPECT_EQ(differences(before, Lab::snapshot()), "");
}

TEST_F(Program, ThatUsesTheMachinesCopyGetsTheMachinesRootCause) {
    lab->sh("copy_in 9.17.0; gcc oracle.c -o app -I$INCLUDE -L$LIB -lcudnn; ln -sf gone $LIB/libcudnn.so.9");
    EXPECT_EQ(lab->findings("--program app"), (Severities{{"link-dangling", "error"}}));
    EXPECT_THAT(lab->run("check --program /usr/bin/true").output, HasSubstr("does not use cuDNN"));
    EXPECT_THAT(lab->run("check --program oracle.c"), Refuses("not a compiled program"));
}

} // namespace
} // namespace test
