// All that a framework or program loads, judged as one process. The real loader is the judge of each cure.

#include "tests/system/project_test.h"

namespace test {
namespace {

struct BrokenStack {
    const char *name, *code, *naming, *arrange;
};

class Stack : public ProjectTest {};
class UnmanagedStack : public ProjectTest, public testing::WithParamInterface<BrokenStack> {};

TEST_P(UnmanagedStack, IsCuredWithoutAnyDownload) {
    arrange(GetParam().arrange);
    const Snapshot broken = Lab::snapshot();
    ASSERT_FALSE(hasGpu());
    EXPECT_EQ(findings(), (Severities{{GetParam().code, "error"}}));
    EXPECT_THAT(inProject("check").output, HasSubstr(GetParam().naming));
    EXPECT_EQ(inProject("verify --json").json()["load"], "failed");
    ASSERT_THAT(repair(), Exits(0));
    EXPECT_TRUE(hasGpu());
    EXPECT_EQ(findings(), Severities());
    ASSERT_THAT(lab->change("undo"), Exits(0));
    EXPECT_EQ(differences(broken, Lab::snapshot()), "");
}

#define OLD_ON_PATH "; echo export LD_LIBRARY_PATH=~/old > ~/.bashrc"
const std::vector<BrokenStack> brokenStacks{
    {"OldLinkerOnThePath", "dependency-mismatch", "lacks __nvJitLinkCreate_13_1",
     "unzip -qj $INDEX/nvidia-nvjitlink/*13.0* '*.so.13' -d ~/old" OLD_ON_PATH},
    {"DamagedFileOnThePath", "file-damaged", "libcufft.so.12", "mkdir ~/old; : > ~/old/libcufft.so.12" OLD_ON_PATH},
    {"WheelOffTheRunPath", "dependency-missing", "where it does not look",
     "mkdir -p $SITE/nvidia/cusolver/lib; mv $SITE/nvidia/cu13/lib/libcusolver* $SITE/nvidia/cusolver/lib"},
    {"OnlyInAToolkit", "dependency-missing", "libcufft.so.12",
     "toolkit 13.0; mv $SITE/nvidia/cu13/lib/libcufft* $LIB; rm -r $SITE/nvidia_cufft-*"},
};
INSTANTIATE_TEST_SUITE_P(Broken, UnmanagedStack, testing::ValuesIn(brokenStacks), rowName);

TEST_F(Stack, TheCureOutlastsAnUpgradeOfTheWheels) {
    arrange("unzip -qj $INDEX/nvidia-nvjitlink/*13.0* '*.so.13' -d ~/old" OLD_ON_PATH);
    ASSERT_THAT(repair(), Exits(0));
    arrange("head -c 9 /dev/zero >> $SITE/nvidia/cu13/lib/libcublas.so.13");
    EXPECT_TRUE(hasGpu());
    EXPECT_EQ(findings(), Severities());
}

TEST_F(Stack, PyTorchPreloadsItsLinkerOnlyFromRelease26) {
    arrange("rm -r $SITE/tensorflow*; torch 9.22.0; library $SITE/torch/lib/libtorch_global_deps.so;"
            "linking torch/lib/libtorch_cuda.so 9.22.0 $SITE/nvidia/cu13/lib/libcu{sparse.so.12,blas.so.13} "
            "-Wl,-rpath,$SITE/nvidia/cu13/lib:$SITE/nvidia/cudnn/lib;"
            "unzip -qj $INDEX/nvidia-nvjitlink/*13.0* '*.so.13' -d ~/old" OLD_ON_PATH);
    EXPECT_EQ(findings(), Severities());
    arrange("mv $SITE/torch-{2.9.0,2.5.1}.dist-info");
    EXPECT_EQ(findings(), (Severities{{"dependency-mismatch", "error"}}));
}

TEST_F(Stack, AProviderThatCrashesWithoutADriverIsNotBlamed) {
    arrange("rm -r $SITE/tensorflow*; onnx 9.22.0 13; linking onnxruntime/capi/libonnxruntime_providers_cuda.so 9.22.0 "
            "$SITE/nvidia/cu13/lib/libcublas.so.13 -Wl,-rpath,$SITE/nvidia/cu13/lib:$SITE/nvidia/cudnn/lib -xc - "
            "<<<'__attribute__((constructor)) void start() { __builtin_trap(); }'");
    EXPECT_EQ(inProject("verify --json").json()["load"], "passed");
    lab->sh("add_driver");
    EXPECT_EQ(inProject("verify --json").json()["load"], "failed");
}

TEST_F(Stack, TwoFrameworksMustGetOneCudnn) {
    arrange("toolkit 13.0; ln -s $CUDA-13.0 $CUDA; copy_in 9.17.0; onnx 9.17.0 13");
    EXPECT_EQ(findings(), (Severities{{"mixed-versions", "error"}}));
    ASSERT_THAT(repair(), Exits(0));
    EXPECT_EQ(lab->inTerminal("~/project/.venv/bin/python -B -c 'import onnxruntime, tensorflow, ctypes;"
                              "ctypes.CDLL(onnxruntime.__path__[0] + \"/capi/libonnxruntime_providers_cuda.so\");"
                              "print(tensorflow.has_gpu())'"),
              "True\n");
}

TEST_F(Stack, AStrayPackagesLoneLibcudnnIsOutranked) {
    arrange("mkdir -p tree/stray; cp -L $STANDIN/9.17.0/lib/libcudnn.so.9 tree/stray;"
            "library tree/stray/ext.so '' tree/stray/libcudnn.so.9 -Wl,-rpath,'$ORIGIN';"
            "echo 'import ctypes; ctypes.CDLL(__path__[0] + \"/ext.so\")' > tree/stray/__init__.py; publish stray 1; "
            "unpack stray");
    const std::string job = "~/project/.venv/bin/python -B -c 'import stray, tensorflow; print(tensorflow.has_gpu())'";
    EXPECT_NE(lab->inTerminal(job), "True\n");
    EXPECT_THAT(inProject("check"), Exits(1));
    ASSERT_THAT(repair(), Exits(0));
    EXPECT_EQ(lab->inTerminal(job), "True\n");
}

TEST_F(Stack, AFunctionThatTheFrameworkBringsItselfIsNoFault) {
    arrange("own=$SITE/tensorflow; library $own/libcusparseLt-294d6944.so.0 'int cusparseLtInit;';"
            "library $own/libhelpers.so 'int cusparse_trans_const;';"
            "library $own/libtensorflow_framework.so.2 'extern int cusparseLtInit, cusparse_trans_const;"
            "int *used[] = {&cusparseLtInit, &cusparse_trans_const};' $SITE/nvidia/cu13/lib/libcusparse.so.12 "
            "$own/lib{cu,h}* -Wl,-rpath,'$ORIGIN:$ORIGIN/../nvidia/cu13/lib:$ORIGIN/../nvidia/cudnn/lib';"
            "~/project/.venv/bin/python -B -c 'import tensorflow'");
    EXPECT_EQ(findings(), Severities());
}

TEST_F(Stack, APackageThatMissesCudaBesideAFrameworkIsAWarning) {
    const std::string linksRunTime =
        "library tree/llama/libggml.so '' $SITE/nvidia/cu13/lib/libcudart.so.13;"
        "echo 'import ctypes; ctypes.CDLL(__path__[0] + \"/libggml.so\")' > tree/llama/__init__.py;";
    arrange("add_driver;" + linksRunTime + "publish llama 1 tensorflow; unpack llama");
    EXPECT_EQ(findings(), Severities()) << "one that requires the framework imports that first";

    arrange("without llama;" + linksRunTime + "publish llama 2; unpack llama");
    EXPECT_EQ(findings(), (Severities{{"dependency-missing", "warning"}}));
    EXPECT_THAT(inProject("check").output, HasSubstr("but there are warnings"));
    const std::string job = "~/project/.venv/bin/python -B -c 'import llama'";
    EXPECT_THAT(inProject("check -- " + job), Exits(1));
    ASSERT_THAT(repair(), Exits(0));
    EXPECT_THAT(lab->tryShell(job), Exits(0));
    EXPECT_EQ(findings(), Severities());
}

TEST_F(Stack, AnExtensionThatLinksCudaDoesNotHideACpuBuild) {
    arrange("add_driver; without tensorflow; mkdir -p tree/torch; echo 'cuda = None' > tree/torch/version.py;"
            "publish torch 2.11.0+cpu; library tree/flash/ext.so '' $SITE/nvidia/cu13/lib/libcudart.so.13;"
            "publish flash 1 torch; unpack torch flash");
    EXPECT_EQ(findings(), (Severities{{"framework-build", "error"}}));
}

TEST_F(Stack, JaxsPluginNeedsItsSecondWheel) {
    arrange("without tensorflow; with_pip; package jax_cuda13_plugin-0.8.0 jax-cuda13-pjrt==0.8.0;"
            "nvvm_files $SITE/nvidia/cu13 13.0");
    EXPECT_EQ(findings(), (Severities{{"wheel-missing", "error"}}));
    EXPECT_THAT(inProject("check").output, HasSubstr("install jax-cuda13-pjrt==0.8.0"));
}

TEST_F(Stack, CpuOnlyTensorFlowAndCupyWithoutCudnnAreNoFault) {
    arrange("add_driver; mv $SITE/tensorflow{,_cpu}-2.30.0.dist-info; without nvidia-cudnn-cu13");
    EXPECT_EQ(findings(), (Severities{{"framework-build", "info"}}));
    EXPECT_THAT(inProject("check").output, HasSubstr("runs on the CPU"));
    EXPECT_THAT(inProject("verify"), Exits(4));
    arrange(
        "rm -r $SITE/tensorflow*; toolkit 13.0; ln -s $CUDA-13.0 $CUDA; ldconfig -X; package cupy_cuda13x-13.6.0 numpy;"
        "linking cupy_backends/cuda/libs/cudnn.a.so 8.9.7; library $SITE/cupy_backends/cuda/libs/cublas.a.so '' "
        "$LIB/libcublas.so");
    EXPECT_EQ(findings(), Severities());
}

TEST_F(Stack, ACompilerWithoutItsBuiltinsIsAnErrorUntilTheyAreWithinReach) {
    arrange("mkdir -p $SITE/nvidia/other/lib; mv $SITE/nvidia/cu13/lib/libnvrtc-builtins* $SITE/nvidia/other/lib;"
            "rm -r $SITE/nvidia_cuda_nvrtc-*");
    const Outcome checked = inProject("check");
    EXPECT_THAT(checked, Exits(1));
    EXPECT_THAT(checked.output, HasSubstr("libnvrtc-builtins.so.13.0"));
    ASSERT_THAT(repair(), Exits(0));
    EXPECT_EQ(findings(), Severities());
    EXPECT_EQ(inProject("verify --json").json()["plan"], "passed");
}

TEST_F(Stack, AFrameworksOwnConvolutionIsCheckedOnAGpu) {
    arrange("rm -r $SITE/tensorflow*; torch 9.22.0; toolkit 13.0; ln -s $CUDA-13.0 $CUDA; add_driver");
    const auto tested = [&](const std::string& flaw) {
        return lab->runAfter("cd ~/project; export FLAW=" + flaw, "verify --json");
    };
    const QJsonValue own = tested("").json()["frameworks"].toArray().first();
    EXPECT_EQ(own["convolution"], "passed");
    EXPECT_EQ(own["devices"].toArray().size(), 1);
    for (const auto& [flaw, words] : {std::pair{"zeros", "differs from the CPU"}, {"blind", "sees no GPU"}}) {
        EXPECT_THAT(tested(flaw), Exits(1));
        EXPECT_THAT(tested(flaw).output, HasSubstr(words));
    }
    EXPECT_THAT(lab->runAfter("cd ~/project; export FLAW=hangs", "verify --time-limit 2").output,
                HasSubstr("stopped answering"));
}

TEST_F(Stack, AFrameworkWithoutCudnnSpeaksForTheGpuItself) {
    arrange("add_driver; without tensorflow; package ctranslate2-4.6.3 numpy; lib=$SITE/nvidia/cu13/lib;"
            "library $SITE/ctranslate2.libs/libctranslate2.so '' $lib/libcudart.so.13 -Wl,-rpath,$lib;"
            "echo 'import os; get_cuda_device_count = lambda: int(os.environ[\"GPUS\"])' > $SITE/ctranslate2.py");
    const auto tested = [&](const std::string& count) {
        return lab->runAfter("cd ~/project; export GPUS=" + count, "verify");
    };
    EXPECT_THAT(tested("1"), Exits(4)) << "a list of devices is no convolution";
    EXPECT_THAT(tested("0").output, HasSubstr("sees no GPU"));
    EXPECT_THAT(tested("crash"), Exits(1));
}

using CompiledStack = MachineTest;

TEST_F(CompiledStack, AFunctionThatCudnnLacksIsNamed) {
    lab->sh("copy_in 9.17.0; library ./plugin.so 'int cudnnGone(); void *used = cudnnGone;' $LIB/libcudnn.so");
    EXPECT_EQ(lab->findings("./plugin.so"), (Severities{{"symbol-missing", "error"}}));
    EXPECT_THAT(lab->run("check ./plugin.so").output, HasSubstr("calls cudnnGone"));
}

TEST_F(CompiledStack, AnOldCxxLibraryOnThePathIsTakenOff) {
    lab->sh("copy_in 9.17.0; echo 'GLIBCXX_1 { global: old; };' > map; library ~/old/libstdc++.so.6 'int old;' "
            "-Wl,--version-script,map;"
            "gcc oracle.c -o app -I$INCLUDE -L$LIB -lcudnn" OLD_ON_PATH);
    EXPECT_NE(lab->inTerminal("./app"), "9.17.0");
    EXPECT_EQ(lab->findings("./app")["system-too-old"], "error");
    ASSERT_THAT(lab->change("repair ./app"), Exits(0));
    EXPECT_EQ(lab->inTerminal("./app"), "9.17.0");
}

TEST_F(CompiledStack, AProgramThatOpensThePlainNameGetsIt) {
    lab->sh("cp -P $STANDIN/9.17.0/lib/*.so.* $SYSTEM_LIB; ldconfig -X; echo '#include <dlfcn.h>\n"
            "int main() { return !dlopen(\"libcudnn.so\", RTLD_NOW); }' | gcc -xc - -o app");
    EXPECT_EQ(lab->findings("./app"), (Severities{{"link-missing", "error"}}));
    ASSERT_THAT(lab->change("repair ./app --user"), Exits(0));
    EXPECT_EQ(lab->inTerminal("./app && echo opened"), "opened\n");
}

} // namespace
} // namespace test
