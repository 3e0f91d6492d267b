// check, verify and repair tell one story, in which one cause is one error and no fault hides another.

#include "tests/system/project_test.h"

namespace test {
namespace {

class Agreeing : public ProjectTest {
protected:
    std::string load() const { return text(inProject("verify --json").json()["load"]); }

    /// The code and the severity of each finding but the driver's.
    std::vector<std::string> allFindings() const {
        std::vector<std::string> all;
        for (const QJsonValue finding : inProject("check --json").json()["findings"].toArray())
            if (finding["code"] != "driver-missing")
                all.push_back(text(finding["code"]) + " " + text(finding["severity"]));
        return all;
    }

    /// Has TensorFlow do something first that no reading of its files can foresee.
    void beginWith(const std::string& line) const {
        writeFile("first", line + "\n");
        arrange("cat first $SITE/tensorflow/__init__.py > new; mv new $SITE/tensorflow/__init__.py");
    }
};

TEST_F(Agreeing, WhatARealImportMapsBecomesTheFindingAndIsCured) {
    lab->sh("mkdir /opt/old; cp -L $STANDIN/9.17.0/lib/*.so.9 /opt/old; cp -r $STANDIN/9.17.0/include /opt");
    beginWith("import ctypes, os; ctypes.CDLL('libcudnn_graph.so.9' if os.path.exists(__path__[0] + "
              "'/../cudnn-setup.pth') else '/opt/old/libcudnn_graph.so.9')");
    ASSERT_EQ(findings(), Severities());

    const QJsonObject verified = inProject("verify --json").json();
    EXPECT_EQ(verified["load"], "failed");
    EXPECT_THAT(text(verified["problem"]), HasSubstr("libcudnn_graph of cuDNN 9.17.0 from /opt/old"));
    EXPECT_EQ(findings(), (Severities{{"mixed-versions", "error"}}));
    ASSERT_THAT(repair(), Exits(0));
    EXPECT_EQ(load(), "passed");
    EXPECT_EQ(findings(), Severities());
}

TEST_F(Agreeing, ALibraryThatOnlyTheImportAsksForIsMissed) {
    beginWith("import ctypes; ctypes.CDLL('libcurand.so.10')");
    EXPECT_EQ(load(), "failed");
    EXPECT_EQ(findings(), (Severities{{"dependency-missing", "error"}}));
    EXPECT_THAT(inProject("check").output, HasSubstr("nvidia-curand"));
}

TEST_F(Agreeing, AnyOtherExceptionIsQuotedUntilItIsGone) {
    arrange("mkdir -p $SITE/nvidia/cufft/lib; mv $SITE/nvidia/cu13/lib/libcufft* $SITE/nvidia/cufft/lib");
    beginWith("import os; assert os.path.exists('/files/mended'), 'numpy is too new'");
    const Outcome repaired = repair("--json");
    EXPECT_THAT(repaired, Exits(1));
    EXPECT_EQ(repaired.json()["findings"][0]["code"], "load-failed");
    EXPECT_THAT(text(repaired.json()["findings"][0]["summary"]), HasSubstr("numpy is too new"));
    EXPECT_THAT(inProject("history").output, Not(HasSubstr("Fixed")));
    EXPECT_EQ(findings(), (Severities{{"load-failed", "error"}}));

    lab->sh("touch /files/mended");
    EXPECT_EQ(findings(), Severities());
    EXPECT_EQ(load(), "passed");
    lab->sh("rm /files/mended"); // verify has found the prediction right, so check imports nothing any more.
    EXPECT_EQ(findings(), Severities());
}

TEST_F(Agreeing, ACudnnThatOnlyLooksWholeIsInstalledAgain) {
    arrange("with_pip; library $SITE/nvidia/cudnn/lib/libcudnn_heuristic.so.9 "
            "'__attribute__((constructor)) static void f() { __builtin_trap(); }'");
    ASSERT_EQ(findings(), Severities());
    EXPECT_EQ(load(), "failed");
    EXPECT_THAT(inProject("check").output, testing::ContainsRegex("load-failed.*Repair: [^\n]*nvidia-cudnn-cu13"));
}

TEST_F(Agreeing, TheEnginesComeByTheSearchOfThePartThatOpensThem) {
    // As in NVIDIA's wheel from 9.28, libcudnn has an RPATH and its parts a RUNPATH. 0x0f is the former's tag.
    arrange("without tensorflow nvidia-cudnn-cu13; torch 9.22.0; wheel 9.22.0; mkdir -p /opt/old/lib;"
            "cp -P $STANDIN/9.17.0/lib/* $STANDIN/cuda13/* /opt/old/lib; main=$SITE/nvidia/cudnn/lib/libcudnn.so.9;"
            "start=$(readelf -d $main | grep -o '0x[0-9a-f]*' | head -1);"
            "row=$(readelf -d $main | grep '^ *0x' | grep -n RUNPATH | cut -d: -f1);"
            "printf '\\x0f' | dd bs=1 seek=$((start + 16 * (row - 1))) conv=notrunc status=none of=$main;"
            "echo 'export LD_LIBRARY_PATH=/opt/old/lib' >> ~/.bashrc");
    EXPECT_THAT(inProject("check").output, testing::ContainsRegex("Error.*but libcudnn_heuristic of cuDNN 9.17.0"));
    EXPECT_EQ(load(), "failed");
    ASSERT_THAT(repair(), Exits(0));
    EXPECT_EQ(load(), "passed");
}

TEST_F(Agreeing, ALaterReleaseOnThePathWorksAndIsOnlyAWarning) {
    arrange(
        "without tensorflow nvidia-cudnn-cu13; torch 9.17.0; wheel 9.17.0; toolkit 13.0; ldconfig -X $CUDA-13.0/lib64;"
        "mkdir -p /opt/new/lib; cp -P $STANDIN/9.22.0/lib/* /opt/new/lib;"
        "echo 'export LD_LIBRARY_PATH=/opt/new/lib' >> ~/.bashrc");
    EXPECT_THAT(allFindings(), testing::ElementsAre("shadowed warning"));
    EXPECT_EQ(load(), "passed");
    ASSERT_THAT(repair(), Exits(0));
    EXPECT_EQ(findings(), Severities());
}

TEST_F(Agreeing, OneFaultDoesNotHideAnother) {
    lab->sh("echo 'GLIBC_2.99 { fresh; };' > new.map; library new/libm.so.6 'void fresh() {}' "
            "-Wl,--version-script=new.map");
    arrange(
        "library $SITE/nvidia/cudnn/lib/libcudnn_heuristic.so.9 'void fresh(); void f() { fresh(); }' new/libm.so.6;"
        "without nvidia-cufft");
    EXPECT_THAT(allFindings(), testing::UnorderedElementsAre("system-too-old error", "dependency-missing error"));
    const std::string said = inProject("check").output;
    EXPECT_THAT(said,
                testing::ContainsRegex("GLIBC_2.99[^\n]*\n[^\n]*\n  Use a release that was built for this system"));
    EXPECT_THAT(said, testing::ContainsRegex("libcufft[^\n]*\n[^\n]*\n  Repair: [^\n]*nvidia-cufft"));
}

TEST_F(Agreeing, OneEntryOfThePathIsOneError) {
    arrange("unzip -qj $INDEX/nvidia-nvjitlink/*13.0* '*.so.13' -d ~/old; cp -P $STANDIN/9.17.0/lib/* ~/old;"
            "echo 'export LD_LIBRARY_PATH=~/old' >> ~/.bashrc");
    EXPECT_THAT(allFindings(), testing::ElementsAre("shadowed error"));
    EXPECT_THAT(inProject("check").output, testing::ContainsRegex("Error.*cuDNN 9.17.0.*libnvJitLink"));
    ASSERT_THAT(repair(), Exits(0));
    EXPECT_TRUE(hasGpu());
}

TEST_F(Agreeing, AFaultOfTheCopyThatItUsesIsNotAlsoSaidToMissIt) {
    arrange("without nvidia-cudnn-cu13 nvidia-cufft; mkdir -p /opt/site/lib; cp -P $STANDIN/9.22.0/lib/* /opt/site/lib;"
            "rm /opt/site/lib/libcudnn_adv*; echo 'export LD_LIBRARY_PATH=/opt/site/lib' >> ~/.bashrc");
    EXPECT_THAT(allFindings(), testing::UnorderedElementsAre("part-missing error", "dependency-missing error"));
}

} // namespace
} // namespace test
