// JetPack's cuDNN and PyTorch, with the real pip and uv.

#include "tests/system/builds_test.h"

namespace test {
namespace {

constexpr Hardware orin{.capability = "87", .driver = "540"};

class OnJetPack6 : public Builds {
protected:
    void SetUp() override {
        Builds::SetUp();
        if (!lab)
            return;
        use(orin);
        lab->sh("jetpack_6; publish_jetsons_torch");
    }

    void expectJetsonsBuildInPlaceOfPyPis() {
        arrange("with_pypis_torch");
        expectReplacedAndUndone("2.8.0", "cd .venv/lib/*/site-packages; ../../../bin/python -B -c 'import torchvision';"
                                         "grep -q nv_fatbin torchvision/_C.so; test -d torchvision-0.23.0.dist-info;"
                                         "! ls | grep cublas");
    }
};

TEST_F(OnJetPack6, PipBringsItsBuildThoughTheVersionIsTheSame) {
    usePip();
    expectJetsonsBuildInPlaceOfPyPis();
}

TEST_F(OnJetPack6, UvBringsItsBuildThoughTheVersionIsTheSame) {
    NEEDS_UV;
    useUv();
    expectJetsonsBuildInPlaceOfPyPis();
}

TEST_F(OnJetPack6, ABuildForServersGoesWithItsWheels) {
    arrange("with_torch 2.14.1+cu126");
    expectReplacedAndUndone("2.8.0", "! ls .venv/lib/*/site-packages | grep 'nvidia_cudnn\\|cublas'");
}

TEST_F(OnJetPack6, AThirdPartysBuildNeedsConsentEvenInAnEmptyEnvironment) {
    const std::string install = "install --framework torch --yes --accept-license" + torchIndex();
    const Snapshot empty = snapshot();
    const Outcome refused = inProject(install);
    EXPECT_THAT(refused, Refuses("--replace-framework"));
    EXPECT_THAT(refused.all(), testing::AllOf(HasSubstr("Jetson AI Lab"), HasSubstr(indexAddress + "whl/cu126/")));
    EXPECT_EQ(differences(empty, snapshot()), "");
    ASSERT_THAT(inProject(install + "--replace-framework"), Exits(0));
    EXPECT_EQ(importedTorch(), "2.8.0");
}

TEST_F(OnJetPack6, ABuildThatWasInstalledByHandGetsCudss) {
    arrange("with_torch 2.8.0; without nvidia-{cudnn-cu13,cublas,cuda-nvrtc}");
    ASSERT_THAT(importedTorch(), HasSubstr("libcudss.so.0"));
    ASSERT_THAT(repair(), Exits(0));
    EXPECT_EQ(importedTorch(), "2.8.0");
    EXPECT_EQ(findings(), Severities());
}

TEST_F(OnJetPack6, WhatTheSystemLacksComesFirst) {
    arrange("with_pypis_torch; rm $SYSTEM_LIB/libopenblas.so.0; ldconfig -X");
    const Outcome repaired = replace();
    EXPECT_THAT(repaired, Exits(1));
    EXPECT_THAT(repaired.output, HasSubstr("sudo apt install libopenblas0"));
}

TEST_F(OnJetPack6, AServersCudnnIsFoundAndRefusedAndItsOwnIsTaken) {
    lab->sh("cp -r $STANDIN/9.10.2 server; with_gpu_code server/lib 75 80 90; tar cf server.tar server;"
            "cp -r $STANDIN/9.10.2 jetson; with_gpu_code jetson/lib 87; tar cf jetson.tar jetson;"
            "with_gpu_code $CUDA/lib64 75 80 90");
    EXPECT_EQ(findings(), (Severities{{"wrong-architecture", "error"}}));
    EXPECT_THAT(repair("--archive /files/server.tar"), Refuses("built for Arm servers"));
    ASSERT_THAT(repair("--archive /files/jetson.tar"), Exits(0));
    EXPECT_EQ(findings(), Severities());
}

using OnJetPack5 = MachineTest;

TEST_F(OnJetPack5, CudnnIsLeftToItsOwnPackages) {
    lab->sh("jetson_linux 35 5.0; no_toolkit; toolkit 11.4; ln -s $CUDA-11.4 $CUDA");
    const Outcome repaired = lab->run("repair --yes --accept-license");
    EXPECT_THAT(repaired, Exits(1));
    EXPECT_THAT(repaired.output, HasSubstr("sudo apt install --reinstall libcudnn8"));
    EXPECT_EQ(lab->run("list --json").json()["platform"].toObject()["jetpack"], "5");
}

} // namespace
} // namespace test
