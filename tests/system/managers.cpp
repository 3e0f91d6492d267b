// Repair with the real pip and uv, on small wheels from an index on loopback.

#include "tests/system/managed_test.h"

namespace test {
namespace {

struct BrokenWheels {
    const char *name, *code, *naming, *arrange;
    const char* otherCode = nullptr; ///< Of a second, separate fault.
};

class ManagedWheels : public Managed, public testing::WithParamInterface<BrokenWheels> {
protected:
    void expectFound() {
        arrange(GetParam().arrange);
        Severities expected{{GetParam().code, "error"}};
        if (GetParam().otherCode != nullptr)
            expected[GetParam().otherCode] = "error";
        EXPECT_EQ(findings(), expected);
        EXPECT_THAT(inProject("check").output, HasSubstr(GetParam().naming));
    }
};

TEST_P(ManagedWheels, AreCuredByPipAndUndoneWithNoNetwork) {
    usePip();
    expectFound();
    expectCuredAndUndone();
}

TEST_P(ManagedWheels, AreCuredByUvAndUndoneWithNoNetwork) {
    NEEDS_UV;
    useUv();
    expectFound();
    expectCuredAndUndone();
}

const std::vector<BrokenWheels> brokenWheels{
    {"OneIsMissing", "dependency-missing", "install nvidia-cusolver", "without nvidia-cusolver"},
    {"AllAreMissing", "wheel-missing", "tensorflow[and-cuda]", "rm -r $SITE/nvidia*"},
    {"CudnnIsTooOld", "too-old", "9.17", "without nvidia-cudnn-cu13; unpack nvidia-cudnn-cu13-9.17"},
    {"LinkerIsTooOld", "dependency-mismatch", "nvidia-nvjitlink",
     "without nvidia-nvjitlink; unpack nvidia-nvjitlink-13.0"},
    {"LinkerIsHeldBackByTheExtra", "dependency-mismatch", "nvidia-nvjitlink",
     "without nvidia-nvjitlink; unpack nvidia-nvjitlink-13.0; echo \"Requires-Dist: nvidia-nvjitlink<13.1; extra == "
     "'and-cuda'\" >> $SITE/tensorflow-2.30.0.dist-info/METADATA"},
    {"LinkerIsOverwrittenByAnOldOne", "dependency-mismatch", "afresh",
     "unzip -qoj $INDEX/nvidia-nvjitlink/*13.0* '*.so.13' -d $SITE/nvidia/cu13/lib;"
     "echo >> $SITE/nvidia/cu13/lib/libnvJitLink.so.13"},
    {"BuiltinsAreGone", "dependency-missing", "nvidia-cuda-nvrtc afresh", "rm $SITE/nvidia/cu13/lib/libnvrtc-b*"},
    {"OneIsDamaged", "file-damaged", "afresh", "truncate -s 900 $SITE/nvidia/cu13/lib/libcufft.so.12"},
    {"OverwrittenByItsTwin", "wheel-conflict", "remove nvidia-cudnn-cu12", "unpack nvidia-cudnn-cu12"},
    {"GuttedByItsTwin", "wheel-missing", "its files are gone", "unpack nvidia-cudnn-cu12; without nvidia-cudnn-cu12"},
    {"FrameworkIsGuttedByItsTwin", "wheel-missing", "install tensorflow afresh", "rm $SITE/tensorflow/__init__.py"},
    {"FrameworkHasLostItsLibrary", "wheel-missing", "its own files", "rm $SITE/tensorflow/lib*"},
    {"MissingBehindAnOldOneOnThePath", "wheel-missing", ".pth",
     "without nvidia-cudnn-cu13; unzip -qj $INDEX/nvidia-nvjitlink/*13.0* '*.so.13' -d ~/old; echo export "
     "LD_LIBRARY_PATH=~/old > ~/.bashrc",
     "dependency-mismatch"},
};
INSTANTIATE_TEST_SUITE_P(Broken, ManagedWheels, testing::ValuesIn(brokenWheels), rowName);

TEST_F(Managed, OneRepairAlsoBringsWhatOnlySomeFeaturesNeed) {
    usePip();
    arrange("library tree/cupy/cuda/cufft.a.so;"
            "library tree/cupy_backends/cuda/libs/cublas.a.so '' $SITE/nvidia/cu13/lib/libcublas.so.13;"
            "touch tree/cupy/__init__.py; publish cupy-cuda13x 13.6.0;"
            "rm -r $SITE/{nvidia,tensorflow}*; unpack cupy-cuda13x");
    ASSERT_THAT(repair(), Exits(0));
    EXPECT_EQ(findings(), Severities());
    lab->sh("~/project/.venv/bin/python -B -c 'import cupy, ctypes; ctypes.CDLL(\"libcufft.so.12\")'");

    arrange("without nvidia-cufft");
    EXPECT_EQ(findings(), (Severities{{"dependency-missing", "warning"}}));
    ASSERT_THAT(repair(), Exits(0));
    EXPECT_EQ(findings(), Severities());
}

TEST_F(Managed, Cudnn8GetsThePlainNameOfNvrtcInTheSameRepair) {
    usePip();
    arrange("lib=tree/nvidia/cublas/lib; library $lib/libcublas.so.12; library $lib/libcublasLt.so.12;"
            "publish nvidia-cublas-cu12 12.1 nvidia-cuda-nvrtc-cu12;"
            "library tree/nvidia/cuda_nvrtc/lib/libnvrtc.so.12; publish nvidia-cuda-nvrtc-cu12 12.1;"
            "publish_cudnn 8.9.7 12; rm -r $SITE/{nvidia,tensorflow}*;"
            "package ctranslate2-4.4.0 numpy; linking ctranslate2.libs/libctranslate2.so 8.9.7; touch "
            "$SITE/ctranslate2.py");
    const Snapshot broken = snapshot();
    ASSERT_THAT(repair(), Exits(0));
    EXPECT_EQ(findings(), Severities());
    arrange("test -e $SITE/nvidia/cudnn/lib/libnvrtc.so");
    ASSERT_THAT(lab->change("undo"), Exits(0));
    EXPECT_EQ(differences(broken, snapshot()), "");
}

TEST_F(Managed, ThePlanShowsTheCommandsThePackagesAndTheDownload) {
    usePip();
    arrange(oldCudnn);
    EXPECT_THAT(inProject("repair --dry-run").output,
                testing::AllOf(HasSubstr("nvidia-cudnn-cu13: 9.17.0.1 → 9.22.0.1"),
                               testing::ContainsRegex("The download is [0-9]"),
                               HasSubstr("-m pip download '--only-binary=:all:'")));
    const Outcome unlicensed = inProject("repair --yes");
    EXPECT_THAT(unlicensed, Exits(1));
    EXPECT_THAT(unlicensed.output, HasSubstr("--accept-license"));
}

TEST_F(Managed, WhatStopsAManagerIsNamedAndNothingChanges) {
    usePip();
    const auto expectStopped = [&](const std::string& words) {
        const Snapshot broken = snapshot();
        const Outcome done = repair();
        EXPECT_THAT(done, Exits(1));
        EXPECT_THAT(done.output, HasSubstr(words));
        EXPECT_EQ(differences(broken, snapshot()), "");
    };
    arrange("without nvidia-cusolver; rm -r $INDEX/nvidia-cusolver");
    expectStopped("no ready-built package");
    arrange("library tree/nvidia/cu13/lib/libcusolver.so.12; publish nvidia-cusolver 12.0 'tensorflow<2'");
    expectStopped("cannot all hold");
    stopIndex();
    expectStopped("could not be reached");
    arrange("mount --bind -o ro ~/project ~/project");
    expectStopped("is read-only");
}

TEST_F(Managed, TheSystemsOwnPythonIsLeftToTheSystem) {
    arrange("without nvidia-cusolver; name=${SITE%/*}; own=/usr/local/lib/${name##*/}; mkdir $own; cp -a $SITE "
            "$own/dist-packages");
    EXPECT_THAT(lab->change("repair --python /usr/bin/python3").output, HasSubstr("is managed by the system"));
}

TEST_F(Managed, TheUsersOwnSitePackagesAreCuredInPlace) {
    arrange(
        std::string(oldCudnn) +
        "name=${SITE%/*}; own=~/.local/lib/${name##*/}; mkdir -p $own; mv $SITE $own;"
        "rm /usr/lib/python3.*; mkdir /usr/lib/${name##*/}; ln -s /host/usr/lib/${name##*/}/* /usr/lib/${name##*/}");
    lab->sh("rm -f /usr/lib/python3.*/EXTERNALLY-MANAGED");
    const Snapshot broken = snapshotOf({"/root/.local/lib"});
    ASSERT_THAT(lab->change("repair --python /usr/bin/python3"), Exits(0));
    EXPECT_EQ(lab->tryShell("python3 -Bc 'import tensorflow; print(tensorflow.has_gpu())'").output, "True\n");
    ASSERT_THAT(lab->change("undo"), Exits(0));
    EXPECT_EQ(differences(broken, snapshotOf({"/root/.local/lib"})), "");
}

TEST_F(Managed, RootRunsTheManagerAsTheEnvironmentsOwner) {
    if (!Sandbox::hasSecondUser())
        GTEST_SKIP() << "a second user exists only when real root runs the tests";
    usePip();
    arrange("without nvidia-cusolver; mv ~/project /files; chown -Rh 4242:4242 /files/project");
    const Snapshot broken = snapshotOf({"/files/project"});
    ASSERT_THAT(lab->change("repair /files/project"), Exits(0));
    EXPECT_EQ(lab->tryShell("find /files/project ! -user 4242").output, "");
    ASSERT_THAT(lab->change("undo"), Exits(0));
    EXPECT_EQ(differences(broken, snapshotOf({"/files/project"})), "");
}

TEST_F(Managed, APackageThatSudoInstalledIsRefusedUntilItsOwnerHasIt) {
    if (!Sandbox::hasSecondUser())
        GTEST_SKIP() << "a second user exists only when real root runs the tests";
    usePip();
    arrange(std::string(oldCudnn) + "chown -Rh 4242:4242 ~/project; chown -R 0:0 $SITE/nvidia/cudnn;"
                                    "mv ~/project /files");
    const Snapshot broken = snapshotOf({"/files/project"});
    const Outcome refused = lab->change("repair /files/project");
    EXPECT_THAT(refused, Exits(1));
    EXPECT_EQ(differences(broken, snapshotOf({"/files/project"})), "");

    EXPECT_THAT(refused.output, HasSubstr("--reference=/files/project/.venv"));
    lab->sh("chown -R --reference=/files/project/.venv /files/project/.venv");
    EXPECT_THAT(lab->change("repair /files/project"), Exits(0));
}

TEST_F(Managed, AShellThatHangsHidesNoFaultOfTheEnvironmentsOwnWheels) {
    usePip();
    arrange(std::string(oldCudnn) + "echo 'sleep 1000' > ~/.bashrc");
    EXPECT_EQ(findingsIn(inProject("check --json --shell-timeout 1")),
              (Severities{{"too-old", "error"}, {"unjudged", "warning"}}));
    EXPECT_THAT(repair("--shell-timeout 1"), Exits(5));
    lab->sh("rm ~/.bashrc");
    EXPECT_TRUE(hasGpu());
}

TEST_F(Managed, AnEnvironmentWithoutPipBorrowsThatOfItsPython) {
    lab->sh("[ ! -d /usr/share/python-wheels ] || umount /usr/share/python-wheels");
    arrange(oldCudnn);
    expectCuredAndUndone();
}

TEST_F(Managed, WhatAStartUpHookPrintsIsNotTakenForPipsAnswer) {
    usePip();
    arrange(std::string(oldCudnn) + "echo 'import sys; print(\"Welcome to the lab\")' > $SITE/banner.pth");
    ASSERT_THAT(repair(), Exits(0));
    EXPECT_EQ(findings(), Severities());
}

TEST_F(Managed, AnAnswerThatCannotBeReadIsReportedAsThat) {
    arrange(oldCudnn);
    writeFile("/files/uv", "#!/bin/sh\necho 'Wuerde 1 Paket installieren' >&2\n");
    lab->sh("chmod +x uv");
    putOnPath("/files/uv");
    const Outcome done = repair();
    EXPECT_THAT(done, Exits(1));
    EXPECT_THAT(done.output, testing::AllOf(HasSubstr("could not be read: \"Wuerde"), Not(HasSubstr("afresh:"))));
}

TEST_F(Managed, PipsSettingsCannotSendThePackagesElsewhere) {
    usePip();
    arrange(oldCudnn);
    lab->environment["PIP_TARGET"] = "/files/elsewhere";
    lab->sh("echo 'root = /files/elsewhere' >> /etc/pip.conf");
    expectCuredAndUndone();
    EXPECT_FALSE(core::isFolder("/files/elsewhere"));
}

TEST_F(Managed, UvsSettingThatSendsThePackagesElsewhereIsRefused) {
    NEEDS_UV;
    useUv();
    arrange(std::string(oldCudnn) + "printf '[pip]\\ntarget = \"/files/elsewhere\"\\n' >> /etc/uv/uv.toml");
    EXPECT_THAT(repair().output, HasSubstr("name a target or a prefix"));
    EXPECT_THAT(core::matching("/files/elsewhere", "nvidia*"), IsEmpty());
}

TEST_F(Managed, UvCuresFromAnIndexThatForbidsCaching) {
    NEEDS_UV;
    useUv();
    arrange(std::string(oldCudnn) + "touch no-store");
    expectCuredAndUndone();
}

TEST_F(Managed, APackageWithoutAListOfItsFilesIsNotChanged) {
    usePip();
    arrange(std::string(oldCudnn) + "rm $SITE/nvidia_cudnn*/RECORD");
    const Snapshot broken = snapshot();
    EXPECT_THAT(repair().output, HasSubstr("RECORD is missing or damaged"));
    EXPECT_EQ(differences(broken, snapshot()), "");
}

class NamedIndex : public Managed {
protected:
    /// The configured indexes have a newer cuDNN, which must not be taken.
    void expectOnlyItIsUsed() {
        arrange(std::string(oldCudnn) +
                "cp -r $INDEX named; mv named $INDEX/named; mkdir -p tree/nvidia/cudnn/lib;"
                "cp -L $STANDIN/9.22.0/lib/*.so.9 tree/nvidia/cudnn/lib; publish nvidia-cudnn-cu13 9.22.0.9");
        lab->environment["PIP_EXTRA_INDEX_URL"] = lab->environment["UV_EXTRA_INDEX_URL"] = indexAddress;
        const std::string withLogin = "http://lab:s3cret@" + indexAddress.substr(std::strlen("http://")) + "named";
        const Outcome done = repair("--index-url " + withLogin);
        ASSERT_THAT(done, Exits(0));
        EXPECT_THAT(done.all(), testing::AllOf(HasSubstr("9.17.0.1 → 9.22.0.1"), Not(HasSubstr("s3cret"))));
        EXPECT_EQ(lab->tryShell("grep -rls s3cret ~/project ~/.local/state").output, "");
        EXPECT_TRUE(hasGpu());
    }
};

TEST_F(NamedIndex, IsTheOnlyOneForPip) {
    usePip();
    expectOnlyItIsUsed();
}

TEST_F(NamedIndex, IsTheOnlyOneForUv) {
    NEEDS_UV;
    useUv();
    expectOnlyItIsUsed();
}

} // namespace
} // namespace test
