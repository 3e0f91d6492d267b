// install --with-nvcc, with a stand-in compiler. tests/real/compiler does the same with NVIDIA's.

#include "tests/system/compiler_test.h"

namespace test {
namespace {

class WithNvcc : public CompilerTest {
protected:
    Outcome install(const std::string& words) { return lab->change("install --with-nvcc " + words + fromIndex()); }

    void expectRefusal(const std::string& words, const std::string& cause) {
        const Snapshot before = Lab::snapshot();
        EXPECT_THAT(install(words), Refuses(cause));
        EXPECT_EQ(differences(before, Lab::snapshot()), "");
    }
};

TEST_F(WithNvcc, TakesOnlyADriverToAProgramInANewTerminalAndIsUndone) {
    publishCompiler("no_toolkit; add_driver");
    const Snapshot before = Lab::snapshot();
    EXPECT_THAT(lab->run("install --with-nvcc --yes" + fromIndex()), Refuses("licence"));
    EXPECT_EQ(index().offsets().size(), 1U); // Only the list of the toolkit's parts.
    const Outcome installed = install("--json");
    ASSERT_THAT(installed, Exits(0));
    EXPECT_EQ(installed.json().value("verify")["compile"], "passed");
    EXPECT_THAT(builtInTerminal(), HasSubstr("9.17.0"));
    EXPECT_EQ(lab->sees(""), "9.17.0");
    EXPECT_EQ(lab->findings(), (Severities{{"launcher-environment", "info"}}));
    EXPECT_EQ(lab->run("list --json").json()["toolkits"].toArray().at(0)["version"], "13.0");
    EXPECT_EQ(install("--json").json()["changed"], false);
    EXPECT_EQ(lab->change("install --json" + fromIndex()).json()["changed"], false);
    ASSERT_THAT(lab->change("undo"), Exits(0));
    EXPECT_EQ(differences(before, Lab::snapshot()), "");
}

TEST_F(WithNvcc, BesideTheMachinesToolkitUseChoosesAndNeitherNeedsTheOther) {
    publishCompiler("copy_in 9.22.0; with_nvcc 13.0; echo 'export PATH=/usr/local/cuda/bin:$PATH' >> ~/.bashrc");
    ASSERT_THAT(install("--user"), Exits(0));
    EXPECT_THAT(lab->findings(), IsEmpty());
    EXPECT_THAT(builtInTerminal(), HasSubstr("9.17.0"));
    ASSERT_THAT(lab->change("use /usr/local/cuda-13.0"), Exits(0));
    EXPECT_THAT(builtInTerminal(), HasSubstr("9.22.0"));
    ASSERT_THAT(lab->change("use ~/.local/share/cudnn-setup/cuda13"), Exits(0));
    lab->sh("no_toolkit"); // As on another node that shares the home.
    EXPECT_THAT(lab->inTerminal("gcc oracle.c -lcudnn -lcuda -o t && ./t"), HasSubstr("9.17.0"));
}

TEST_F(WithNvcc, LinksTheDriverWhereThereIsNoneButNeverLoadsItsStub) {
    publishCompiler("no_toolkit");
    ASSERT_THAT(install("--cuda-major 13"), Exits(0));
    writeFile("/files/d.c", "#include <cuda.h>\nint main() { return cuInit(0) + cuMemAlloc(); }\n");
    EXPECT_THAT(lab->inTerminal("gcc d.c -lcuda -o d 2>&1 && readelf -d d"), HasSubstr("[libcuda.so.1]"));
    EXPECT_THAT(lab->inTerminal("./d 2>&1"), HasSubstr("libcuda.so.1: cannot open"));
}

TEST_F(WithNvcc, APrefixIsMovedUpgradedAndUninstalledWhole) {
    publishCompiler("toolkit_wheels 13.2");
    ASSERT_THAT(install("--prefix first --for-driver 580"), Exits(0));
    lab->sh("mv first moved; test -e moved/include/cccl/thrust/only_in_13.0.h");
    EXPECT_THAT(lab->inTerminal(". moved/env.sh; nvcc t.cu -lcudnn -o t && ./t; echo $CUDA_HOME"),
                testing::AllOf(HasSubstr("9.17.0"), HasSubstr("/files/moved")));
    EXPECT_THAT(lab->inTerminal("export CUDA_HOME=/mine; . moved/env.sh; echo $CUDA_HOME"), HasSubstr("/mine"));
    EXPECT_THAT(lab->run("env --prefix moved").output,
                testing::AllOf(HasSubstr("stubs"), Not(HasSubstr("/usr/local"))));
    ASSERT_THAT(install("--prefix moved --for-driver 595"), Exits(0));
    lab->sh("test ! -e moved/include/cccl/thrust/only_in_13.0.h; moved/bin/nvcc --version | grep 13.2");
    ASSERT_THAT(lab->change("use moved"), Exits(0));
    ASSERT_THAT(lab->change("uninstall --prefix moved"), Exits(0));
    EXPECT_THAT(lab->inTerminal("env"), Not(HasSubstr("/moved")));
    EXPECT_EQ(lab->tryShell("find moved -name .cudnn-setup -prune -o ! -type d -print").output, "");
}

TEST_F(WithNvcc, AnEnvironmentSharesItsWheelsAndYieldsToTheUsersCudaHome) {
    publishCompiler("toolkit_wheels 13.2; rm nvidia_cuda_nvrtc-13.2*");
    makeEnvironment();
    const Snapshot before = Lab::snapshot();
    ASSERT_THAT(install("--python ~/env"), Exits(0));
    const std::string home = homeOfBuilds();
    EXPECT_THAT(lab->tryShell(home + "/bin/nvcc --version").output, HasSubstr("release 13.0"));
    lab->sh(home + "/bin/nvcc t.cu -lcudnn -lcublas -o t; test -L " + home + "/lib/libcublas.so.13");
    EXPECT_EQ(homeOfBuilds("CUDA_HOME=/mine"), "/mine");
    EXPECT_EQ(homeOfBuilds("CUDA_HOME=/another CUDNN_SETUP_CUDA_HOME=/another"), home);
    EXPECT_EQ(lab->runAfter("export CUDA_HOME=/usr", "check --python ~/env --json").json()["compiler"], QJsonValue());
    EXPECT_EQ(lab->findings("--python ~/env"), Severities());
    const std::string asInNotebook =
        "export {CUDA_HOME,CUDNN_SETUP_CUDA_HOME}=" + home + " PATH=" + home + "/bin:$PATH";
    EXPECT_THAT(lab->runAfter(asInNotebook, "list --machine").output, HasSubstr("/usr/local/cuda-13.0 (selected)"));
    EXPECT_THAT(lab->runAfter("export CUDA_HOME=/usr",
                              "install --with-nvcc --python ~/env --yes --accept-license" + fromIndex())
                    .output,
                HasSubstr("unset CUDA_HOME"));
    ASSERT_THAT(lab->change("uninstall --python ~/env"), Exits(0));
    EXPECT_EQ(homeOfBuilds(), "None");
    ASSERT_THAT(lab->change("undo"), Exits(0));
    ASSERT_THAT(lab->change("undo"), Exits(0));
    EXPECT_EQ(differences(before, Lab::snapshot()), "");
}

TEST_F(WithNvcc, AnEnvironmentWithoutCudnnGetsThatToo) {
    publishCompiler("venv ~/env");
    ASSERT_THAT(install("--python ~/env"), Exits(0));
    lab->sh(homeOfBuilds() + "/bin/nvcc t.cu -lcudnn -o t");
}

TEST_F(WithNvcc, ADownloadedFolderLeavesAFrameworkItsOwnCudnn) {
    publishCompiler("cudnn_wheel 9.22.0 13");
    ASSERT_THAT(lab->change("download --with-nvcc --cuda-major 13 --to carry" + fromIndex()), Exits(0));
    lab->sh("rm nvidia_cudnn_cu13-9.22*");
    makeEnvironment();
    ASSERT_THAT(lab->change("install carry --with-nvcc --python ~/env"), Exits(0));
    EXPECT_EQ(lab->run("verify --python ~/env --json").json()["version"], "9.17.0");
}

TEST_F(WithNvcc, AnEnvironmentsOwnCudnnStaysInReachWhenItsCompilerIsMended) {
    publishCompiler("cudnn_wheel 9.22.0 13; mv nvidia_cudnn_cu13-9.22* own.zip");
    makeEnvironment();
    ASSERT_THAT(install("own.zip --python ~/env"), Exits(0));
    ASSERT_THAT(install("--python ~/env"), Exits(0));
    EXPECT_THAT(lab->tryShell("readlink " + homeOfBuilds() + "/include/cudnn.h").output, HasSubstr("/beside/"));
}

TEST_F(WithNvcc, TakesAnOlderGccWhereTheUsualOneIsTooNew) {
    publishCompiler("no_toolkit; newer_gcc");
    const Outcome installed = install("--cuda-major 13");
    ASSERT_THAT(installed, Exits(0));
    EXPECT_THAT(installed.all(), HasSubstr("does not take this machine's usual gcc"));
    EXPECT_THAT(builtInTerminal(), HasSubstr("9.17.0"));
    EXPECT_THAT(lab->inTerminal("gcc -dumpversion"), HasSubstr("99"));
}

TEST_F(WithNvcc, AMissingComponentChangesNothing) {
    publishCompiler("rm nvidia_nvvm-*; nvvm_files tree/nvidia/cu13 13.2; nvidia_wheel nvidia-nvvm 13.2.88");
    expectRefusal("--user", "needs nvidia-nvvm 13.0.88");
}

TEST_F(WithNvcc, HeadersOfAnotherReleaseChangeNothing) {
    publishCompiler(
        "rm nvidia_cuda_runtime-*; runtime_files tree/nvidia/cu13 13.2; nvidia_wheel nvidia-cuda-runtime 13.0.88");
    expectRefusal("--user", "mixes releases");
}

TEST_F(WithNvcc, AWheelThatLacksItsProgramChangesNothing) {
    publishCompiler("rm nvidia_nvvm-*; cccl_files tree/nvidia/cu13 1; nvidia_wheel nvidia-nvvm 13.0.88");
    expectRefusal("--user", "lacks nvvm/bin/cicc");
}

TEST_F(WithNvcc, AFullDiskOrAnotherToolkitChangesNothing) {
    publishCompiler("mkdir small; mount -t tmpfs -o size=5M tmpfs small; mkdir -p other/bin; touch other/bin/nvcc");
    expectRefusal("--prefix small/cuda", "disk space");
    expectRefusal("--prefix other", "holds another CUDA toolkit");
    expectRefusal("--prefix 'a`id`b'", "nvcc cannot work");
    expectRefusal("--user --cuda-major 13 --for-gpu V100", "V100");
}

TEST_F(WithNvcc, AnOfflineNodeGetsItFromADownloadedFolder) {
    publishCompiler("no_toolkit");
    ASSERT_THAT(lab->change("download --with-nvcc --cuda-major 13 --to carry" + fromIndex()), Exits(0));
    lab->sh("cp -r carry short; rm short/nvidia_cuda_crt*; cp -r carry spoilt; echo >> spoilt/nvidia_nvvm*");
    EXPECT_THAT(lab->change("install short --with-nvcc"), Refuses("needs nvidia-cuda-crt 13.0.88"));
    EXPECT_THAT(lab->change("install spoilt --with-nvcc"), Refuses("not the expected"));
    ASSERT_THAT(lab->change("install carry --with-nvcc"), Exits(0));
    EXPECT_THAT(builtInTerminal(), HasSubstr("9.17.0"));
}

TEST_F(WithNvcc, Cuda12ComesFromNvidiasArchivesAndTravelsToo) {
    lab->sh("no_toolkit; toolkit_archives; pack 9.10.2 cudnn.tar.xz");
    for (const Path& file : core::entriesNamed("/files/mirror"))
        index().serve(file.filename(), core::textOf(file));
    index().publish("9.10.2", 12, core::textOf("/files/cudnn.tar.xz"));
    const std::string mirror = " --with-nvcc --cuda-major 12 --mirror " + index().address();
    const Outcome installed = lab->change("install --prefix direct" + mirror);
    ASSERT_THAT(installed, Exits(0));
    EXPECT_THAT(installed.all(), Not(HasSubstr("left out")));
    lab->sh("direct/bin/nvcc t.cu -lcudnn -lcublas -o t; test ! -e direct/lib/libcublas_static.a");

    ASSERT_THAT(lab->change("download --to carry" + mirror), Exits(0));
    lab->sh("cp -r carry spoilt; echo >> spoilt/cuda_cccl*; rm spoilt/SHA256SUMS");
    EXPECT_THAT(lab->change("install spoilt --with-nvcc"), Refuses("not the expected"));
    ASSERT_THAT(lab->change("install carry --with-nvcc"), Exits(0));
    EXPECT_THAT(builtInTerminal(), HasSubstr("9.10.2"));
}

TEST_F(WithNvcc, CmakeTakesCudnnOnlyForAProjectOfItsCuda) {
    publishCompiler();
    ASSERT_THAT(install("--prefix cuda"), Exits(0));
    writeFile("/files/find.cmake", "set(CMAKE_PREFIX_PATH /files/cuda)\nfunction(add_library)\nendfunction()\n"
                                   "function(set_target_properties)\nendfunction()\n"
                                   "find_package(CUDNN 9 CONFIG REQUIRED)\nmessage(\"${CUDNN_CUDA_INCLUDE_DIR}\")\n");
    lab->sh("with_nvcc 12.9");
    EXPECT_EQ(lab->tryShell("CUDA_HOME=$CUDA-12.9 cmake -P find.cmake").errors, "/files/cuda/include\n");
    EXPECT_THAT(lab->tryShell("cmake -DCUDAToolkit_VERSION=12.9.86 -P find.cmake").errors, HasSubstr("for CUDA 13"));
}

} // namespace
} // namespace test
