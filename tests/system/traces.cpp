// "check -- COMMAND" and "repair -- COMMAND", on the real loader's trace.

#include "tests/system/project_test.h"

namespace test {
namespace {

/// It opens each name that it is given, and fails if it got none of them.
constexpr const char* engine = R"(
#include <dlfcn.h>
int main(int count, char **words) {
    int opened = 0;
    for (int word = 1; word < count; ++word)
        opened += dlopen(words[word], RTLD_NOW) != 0;
    return !opened;
})";

class Tracing : public MachineTest {
protected:
    void SetUp() override {
        MachineTest::SetUp();
        if (!lab)
            return;
        writeFile("engine.c", engine);
        lab->sh("copy_in 9.17.0; gcc engine.c -o engine");
    }

    void script(const std::string& lines) const {
        writeFile("start", "#!/bin/sh\necho ran >> runs\n" + lines + "\n");
        lab->sh("chmod +x start");
    }
    Severities found(const std::string& words = {}) const { return lab->findings(words + " -- ./start"); }
    static long runs() { return std::ranges::count(core::textOf("runs"), '\n'); }
};

TEST_F(Tracing, WhatAChildLacksIsCuredAndTheCommandRunsOnce) {
    script("./engine libcudart.so.12");
    EXPECT_EQ(found(), (Severities{{"dependency-missing", "error"}}));
    ASSERT_THAT(lab->run("repair --user --yes -- ./start"), Exits(0));
    EXPECT_EQ(runs(), 2);
    EXPECT_EQ(lab->inTerminal("./start && echo cured"), "cured\n");
}

TEST_F(Tracing, ASecondRunNeedsItsOwnConsent) {
    script("./engine libcudart.so.12");
    const Outcome done = lab->run("repair --user --yes --run-again -- ./start");
    EXPECT_THAT(done.output, HasSubstr("got every library"));
    EXPECT_EQ(runs(), 2);
}

TEST_F(Tracing, TheCureDisplacesNoCudnn) {
    lab->sh("copy_in 9.10.2 $CUDA-12.9");
    script("./engine libcudart.so.12");
    ASSERT_THAT(lab->run("repair --user --yes -- ./start"), Exits(0));
    EXPECT_EQ(lab->inTerminal("./start && echo cured"), "cured\n");
    EXPECT_EQ(lab->sees(), "9.17.0");
}

TEST_F(Tracing, ProbingIsNoFault) {
    script("./engine libcudart.so.11.0 libcudart.so.13 libnvinfer.so.10 libcudnn.so.8 libcudnn.so.9");
    EXPECT_EQ(found(), Severities());
    script("./engine libcublas.so.11 || true");
    EXPECT_EQ(found(), (Severities{{"dependency-missing", "info"}}));
    EXPECT_THAT(lab->run("check -- ./start").output, HasSubstr("may have run on the CPU"));
}

TEST_F(Tracing, FallingBackToTheCpuForWantOfItsCudaIsOneError) {
    script("./engine libcudart.so.11.0 libcublas.so.11 libcublasLt.so.11 || true");
    EXPECT_EQ(found(), (Severities{{"wrong-cuda", "error"}}));
    EXPECT_THAT(lab->run("check -- ./start").output, HasSubstr("is built for CUDA 11, which is not installed"));
}

TEST_F(Tracing, ALibraryFromTheWrongPlaceIsNamed) {
    lab->sh("mkdir ~/lone; cp -L $STANDIN/9.22.0/lib/libcudnn.so.9 ~/lone");
    script("LD_LIBRARY_PATH=~/lone exec ./engine libcudnn.so.9");
    EXPECT_THAT(lab->run("check -- ./start").output, testing::ContainsRegex("Error.*/root/lone"));
}

TEST_F(Tracing, AnyLibraryThatKeepsAProgramFromStartingIsNamed) {
    lab->sh("library ./libown.so.1; gcc engine.c -o linked -Wl,--no-as-needed libown.so.1");
    script("./linked");
    EXPECT_THAT(lab->run("check -- ./start").output, testing::ContainsRegex("Error.*linked needs libown.so.1"));
}

TEST_F(Tracing, ATimeLimitOrCtrlCEndsAllOfItAndJudgesTheTraceSoFar) {
    script("./engine libcudart.so.12; sleep 500 & echo $! > sleeper; [ -z \"$STOP\" ] || kill -INT $STOP; wait");
    for (const char* words : {"check --timeout 1 -- ./start", "check -- ./start"}) {
        const Outcome done = lab->runAfter(words[8] == 't' ? ":" : "export STOP=$$", words);
        EXPECT_THAT(done, Exits(1));
        EXPECT_THAT(done.output, HasSubstr("libcudart.so.12"));
        EXPECT_FALSE(core::isFolder("/proc/" + core::trimmed(core::textOf("sleeper"))));
    }
}

TEST_F(Tracing, AProbeByAProcessThatGoesOnIsNoFaultWhenItIsStopped) {
    lab->sh("sed 's/return !opened/pause()/' engine.c | gcc -include unistd.h -xc - -o waiting");
    script("./waiting libcublas.so.11");
    EXPECT_EQ(found("--timeout 3"), (Severities{{"dependency-missing", "info"}}));
}

TEST_F(Tracing, ItsOutputGoesToStandardErrorAndItsWordsAreItsOwn) {
    const Outcome done = lab->run("check --json -- sh -c 'echo \"$1\"; exit 7' sh --help");
    EXPECT_THAT(done.errors, HasSubstr("--help\n"));
    EXPECT_EQ(done.json()["command"].toObject()["status"], 7);
    EXPECT_THAT(text(done.json()["verdict"]), HasSubstr("failed with status 7"));
    EXPECT_THAT(lab->run("check -- absent"), Refuses("does not exist"));
    EXPECT_THAT(lab->run("check -- ./engine.c"), Refuses("not executable"));
    EXPECT_THAT(lab->run("check --"), Refuses("No command"));
}

TEST_F(Tracing, TheHeadlineIsAboutTheProgramThatAScriptStarts) {
    script("./engine libcudart.so.12");
    EXPECT_THAT(lab->run("check -- sh start").output, testing::StartsWith("engine will not run on the GPU."));
}

TEST_F(Tracing, WithoutTheDriversLibraryItDidNotGetEverything) {
    script("./engine libcudart.so.13 libcuda.so.1");
    EXPECT_THAT(lab->run("check -- ./start").output, testing::StartsWith("engine found no NVIDIA driver"));
    lab->sh("mkdir /opt/driver; cp $STANDIN/driver/*.so.1 /opt/driver");
    lab->environment["LD_LIBRARY_PATH"] = "/opt/driver";
    script("LD_LIBRARY_PATH= ./engine libcuda.so.1");
    EXPECT_THAT(lab->run("check -- ./start").output, testing::ContainsRegex("Error.*engine needs libcuda.so.1"));
}

TEST_F(Tracing, TheCommandsOwnErrorIsExplained) {
    script("echo 'torch.OutOfMemoryError: CUDA out of memory.'; exit 1");
    EXPECT_EQ(lab->run("check --json -- ./start").json()["causes"][0]["code"], "gpu-memory");

    lab->sh("rm $LIB/libcudnn.so");
    const Outcome build = lab->run("check -- gcc engine.c -L$LIB -lcudnn");
    EXPECT_THAT(build, Exits(1));
    EXPECT_THAT(build.output, testing::ContainsRegex("Confirmed on this machine\n  .link-missing"));
}

TEST_F(Tracing, OnATerminalTheCommandHasOneToo) {
    script("[ -t 1 ] && [ -t 2 ] && echo 'CUDA out of memory, on a terminal'; exit 1");
    const Outcome done = lab->tryShell("script -qec '" BUILD_FOLDER "/bin/cudnn-setup check -- ./start' /dev/null");
    EXPECT_THAT(done.output, testing::AllOf(HasSubstr("on a terminal\r\n"), HasSubstr("[gpu-memory]")));
}

using TracedPython = ProjectTest;

TEST_F(TracedPython, ItNeverSaysLessThanAPlainCheck) {
    arrange("without nvidia-cufft");
    const Severities plain = findings();
    ASSERT_EQ(plain, (Severities{{"dependency-missing", "error"}}));
    for (const std::string command :
         {".venv/bin/python -B -c 'import absent'",
          ".venv/bin/python -B -c 'import ctypes; ctypes.CDLL(\"libGL.so.9\")'", "sh -c 'exit 3'"})
        EXPECT_EQ(findingsIn(inProject("check --json -- " + command)), plain) << command;
}

TEST_F(TracedPython, ALaunchersEnvironmentIsLeftAlone) {
    lab->sh("venv ~/base; mkdir ~/base/condabin; unpack tensorflow");
    const std::string launcher = "~/base/bin/python -B -c pass; ~/project/.venv/bin/python -B -c ";
    for (const std::string job : {"pass", "'import tensorflow; tensorflow.has_gpu()'"}) {
        writeFile("start", launcher + job);
        EXPECT_EQ(lab->findings("-- bash start"), Severities()) << job;
    }
}

TEST_F(TracedPython, ABuildInTheProjectUsesTheMachinesCudnn) {
    lab->sh("toolkit 13.0; ln -sfn cuda-13.0 $CUDA; echo $CUDA/lib64 > /etc/ld.so.conf.d/cuda.conf; copy_in 9.17.0;"
            "rm $CUDA/lib64/libcudnn.so");
    ASSERT_EQ(findings(), (Severities{{"link-missing", "info"}}));
    const Outcome build = inProject("check --json -- gcc -shared -xc /dev/null -o built -L$CUDA/lib64 -lcudnn");
    EXPECT_EQ(findingsIn(build), (Severities{{"link-missing", "error"}}));
}

TEST_F(TracedPython, ABuildForTheCpuIsFound) {
    arrange("add_driver; without tensorflow; package torch-2.9.0 numpy; mkdir $SITE/torch;"
            "touch $SITE/torch/__init__.py; echo 'cuda = None' > $SITE/torch/version.py");
    ASSERT_EQ(findings(), (Severities{{"framework-build", "error"}}));
    EXPECT_EQ(lab->findings("-- ~/project/.venv/bin/python -B -c 'import torch'"), findings());
}

TEST_F(TracedPython, AFrameworkThatQuietlyDoesWithoutIsCuredInItsEnvironment) {
    arrange("unzip -qj $INDEX/nvidia-nvjitlink/*13.0* '*.so.13' -d ~/old; onnx 8.9.7 12");
    writeFile("start", "export LD_LIBRARY_PATH=~/old; ~/project/.venv/bin/python -B -c 'import tensorflow; "
                       "print(tensorflow.has_gpu())'");
    // ONNX Runtime is broken too, but is not imported.
    EXPECT_EQ(lab->findings("-- bash start"),
              (Severities{{"dependency-mismatch", "error"}, {"wrong-major", "warning"}}));
    EXPECT_THAT(lab->run("check -- bash start").output, testing::StartsWith("TensorFlow 2.30.0 will not run"));
    ASSERT_THAT(lab->run("repair --yes --skip wrong-major -- bash start"), Exits(0));
    EXPECT_EQ(lab->tryShell("bash start").output, "True\n");
}

TEST_F(TracedPython, WhatTheProgramLoadsFirstItselfCounts) {
    arrange("mkdir -p $SITE/nvidia/cusolver/lib; mv $SITE/nvidia/cu13/lib/libcusolver* $SITE/nvidia/cusolver/lib");
    writeFile("job.py", "import ctypes, tensorflow\n"
                        "ctypes.CDLL(tensorflow.__path__[0] + '/../nvidia/cusolver/lib/libcusolver.so.12')\n"
                        "assert tensorflow.has_gpu()\n");
    EXPECT_EQ(findings(), (Severities{{"dependency-missing", "error"}}));
    EXPECT_EQ(lab->findings("-- ~/project/.venv/bin/python -B job.py"), Severities());
}

TEST_F(TracedPython, WhatItEndsOnIsNamedEvenBesideAWorkingFramework) {
    writeFile("job.py", "import ctypes, tensorflow\nassert tensorflow.has_gpu()\nctypes.CDLL('libcudnn.so.8')\n");
    const Outcome done = lab->run("check -- ~/project/.venv/bin/python -B job.py");
    EXPECT_THAT(done, Exits(1));
    EXPECT_THAT(done.output, HasSubstr("needs cuDNN 8"));
}

TEST_F(TracedPython, EachProcessOfOneEnvironmentIsJudged) {
    arrange("unzip -qj $INDEX/nvidia-nvjitlink/*13.0* '*.so.13' -d ~/old");
    writeFile("start", "job() { ~/project/.venv/bin/python -B -c 'import tensorflow; tensorflow.has_gpu()'; }\n"
                       "job; LD_LIBRARY_PATH=~/old job; job\n");
    EXPECT_EQ(lab->findings("-- bash start"), (Severities{{"dependency-mismatch", "error"}}));
}

} // namespace
} // namespace test
