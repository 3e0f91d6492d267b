// Which build of a framework Repair and install choose, with the real pip and uv.

#include "tests/system/builds_test.h"

namespace test {
namespace {

/// The version that a dry run's plan installs of a package; empty if it installs none.
std::string planned(const Outcome& dryRun, const char* name) {
    for (const QJsonValue package : dryRun.json()["packages"].toArray())
        if (package["name"] == name)
            return text(package["to"]);
    return {};
}

TEST_F(Builds, TheSameReleaseComesInAnotherBuildWithItsCompanions) {
    use(gtx1080);
    arrange("with_torch 2.14.1; unpack torchvision-0.29.1; mkdir -p tree; publish nvidia-ml-py 1; unpack nvidia-ml-py");
    expectReplacedAndUndone("2.14.1+cu126",
                            "cd .venv/lib/*/site-packages; ../../../bin/python -B -c 'import torchvision';"
                            "test -d torchvision-0.29.1+cu126.dist-info -a -d nvidia_ml_py-1.dist-info;"
                            "! find . | grep 'cu13-\\|so.13'");
}

TEST_F(Builds, TheWheelsBehindAMetaPackageGoWithTheirCuda) {
    use(gtx1080);
    arrange(
        "with_torch 2.14.1; rm -r $SITE/torch*; mkdir tree; publish cuda-toolkit 13.0 nvidia-cublas nvidia-cuda-nvrtc;"
        "mkdir tree; publish cuda-toolkit 12.6 nvidia-cublas-cu12 nvidia-cuda-nvrtc-cu12;"
        "torch_tree 2.13.0 13.0 \"$NEW_GPUS\"; publish torch 2.13.0 cuda-toolkit==13.0 nvidia-cudnn-cu13==9.22.0.1;"
        "torch_tree 2.13.0+cu126 12.6 \"$OLD_GPUS\"; publish_build torch 2.13.0+cu126 cuda-toolkit==12.6 "
        "nvidia-cudnn-cu12;"
        "unpack torch-2.13.0 cuda-toolkit-13.0");
    EXPECT_THAT(replace("--dry-run").output, HasSubstr("nvidia-cublas: 13.0 → not installed"));
}

TEST_F(Builds, TheNearestNewerReleaseComesThroughUv) {
    NEEDS_UV;
    useUv();
    use(rtx5090);
    arrange("with_torch 2.6.0; unpack torchvision-0.21.0");
    expectReplacedAndUndone("2.12.0", ".venv/bin/python -B -c 'import torchvision'");
}

TEST_F(Builds, ABuildForTheCpuGivesWayToTheSameRelease) {
    usePip();
    use(rtx4090);
    arrange("mkdir -p tree/torch; echo 'cuda = None' > tree/torch/version.py; INDEX=/files/cpu; publish torch "
            "2.14.1+cpu; unpack torch");
    expectReplacedAndUndone("2.14.1");
}

TEST_F(Builds, ADriverThatIsTooOldIsOneFindingWithBothWaysOut) {
    use(rtx4090WithOldDriver);
    arrange("with_torch 2.16.0");
    const QJsonArray found = inProject("check --json").json()["findings"].toArray();
    ASSERT_EQ(found.size(), 1);
    EXPECT_THAT(text(found[0]["action"]),
                testing::AllOf(HasSubstr("install a build of PyTorch"), HasSubstr("Or keep this build")));
    EXPECT_EQ(planned(replace("--dry-run --json"), "torch"), "2.14.1+cu126");
}

TEST_F(Builds, ReplacingIsNotImpliedByYes) {
    use(rtx5090);
    arrange("with_torch 2.6.0");
    const Snapshot broken = snapshot();
    const Outcome repaired = repair(torchIndex());
    EXPECT_THAT(repaired, Exits(1));
    EXPECT_THAT(repaired.output, HasSubstr("--replace-framework"));
    EXPECT_THAT(inProject("install --framework torch --yes --accept-license" + torchIndex()),
                Refuses("--replace-framework"));
    EXPECT_EQ(differences(broken, snapshot()), "");
}

TEST_F(Builds, ATerminalIsAskedAndMayWantOnlyTheRest) {
    use(rtx5090);
    arrange("with_torch 2.6.0; echo 'export LD_LIBRARY_PATH=/opt/lib:' > ~/.bashrc");
    const auto answering = [&](const std::string& answers) {
        writeFile("/files/answers", answers);
        return lab->tryShell("cd ~/project; script -qec '" BUILD_FOLDER "/bin/cudnn-setup repair --accept-license" +
                             torchIndex() + "' /dev/null < /files/answers");
    };
    const Outcome declined = answering("n\ny\n");
    EXPECT_THAT(declined.output, HasSubstr("This replaces torch 2.6.0 with torch 2.12.0."));
    EXPECT_EQ(findings(), (Severities{{"framework-build", "error"}})) << declined;
    EXPECT_THAT(answering("y\n"), Exits(0));
    EXPECT_EQ(importedTorch(), "2.12.0");
}

TEST_F(Builds, WithoutPyTorchsIndexesThePlanSaysThatItIsPyPIsBest) {
    use(gtx1080);
    arrange("with_torch 2.14.1");
    const Outcome plan = repair("--replace-framework --dry-run --json --torch-index http://127.0.0.1:9/");
    EXPECT_EQ(planned(plan, "torch"), "2.6.0");
    EXPECT_THAT(plan.output, HasSubstr("best build of PyTorch in the usual index"));
}

TEST_F(Builds, AReleaseThatNoTableKnowsIsJudgedByItsOwnFiles) {
    use(gtx1080);
    arrange("with_torch 2.16.0; torch_build 2.30.0 13.2 \"$NEW_GPUS\"; torch_build 2.31.0 12.9 \"$OLD_GPUS\"");
    EXPECT_EQ(planned(replace("--dry-run --json"), "torch"), "2.31.0");
    lab->sh("touch /files/whole-files");
    const Outcome plan = replace("--dry-run --json");
    EXPECT_EQ(planned(plan, "torch"), "2.14.1+cu126");
    EXPECT_THAT(plan.output, HasSubstr("was passed over"));
}

TEST_F(Builds, AConflictOrAnIndexWithoutTheBuildChangesNothing) {
    use(rtx5090);
    arrange("with_torch 2.6.0; mkdir tree; publish picky 1 'torch<2.7'; unpack picky");
    const Snapshot broken = snapshot();
    EXPECT_THAT(replace().output, HasSubstr("PyTorch 2.12.0 would suit, but picky 1 asks for torch<2.7"));
    lab->sh("rm $INDEX/torch/torch-2.1*");
    const Outcome none = replace();
    EXPECT_THAT(none, Exits(1));
    EXPECT_THAT(none.output, HasSubstr("The indexes have no build of PyTorch"));
    EXPECT_EQ(differences(broken, snapshot()), "");
}

TEST_F(Builds, ThePlanNamesWhatItBreaksAndTheLineThatWouldUndoIt) {
    use(rtx5090);
    arrange("with_torch 2.6.0; extension_tree fused 2.6.0 80; publish fused 1.0 torch; unpack fused");
    writeFile("/root/project/requirements.txt", "\xef\xbb\xbfnumpy\r\nTorch == 2.6.0  # tested\r\n");
    const std::string plan = replace("--dry-run").output;
    EXPECT_THAT(plan, HasSubstr("This breaks fused 1.0"));
    EXPECT_THAT(plan, HasSubstr("TORCH_CUDA_ARCH_LIST='12.0' /root/project/.venv/bin/python -m pip install"));
    EXPECT_THAT(plan, HasSubstr("Line 2 of ~/project/requirements.txt"));
    EXPECT_THAT(plan, HasSubstr("Make it \"torch==2.12.0\""));
}

TEST_F(Builds, ANewBuildIsKeptFromAToolkitOnThePath) {
    use(rtx5090);
    arrange("with_torch 2.6.0; toolkit 13.0; ln -s $CUDA-13.0 $CUDA; copy_in 9.17.0; off_path;"
            "echo 'export LD_LIBRARY_PATH=/usr/local/cuda/lib64' > ~/.bashrc");
    ASSERT_THAT(replace(), Exits(0));
    EXPECT_EQ(lab->inTerminal(prefix + "/bin/python -B -c 'import torch; print(torch.backends.cudnn.version())'"),
              "92200\n");
}

TEST_F(Builds, WhereNoBuildExistsItSaysSo) {
    use(rtx5090);
    arrange("unpack tensorflow; mkdir -p $SITE/tensorflow/python/platform; echo \"['sm_60', 'compute_90']\" > "
            "$SITE/tensorflow/python/platform/build_info.py");
    const QJsonValue finding = inProject("check --json").json()["findings"][0];
    EXPECT_EQ(finding["code"], "framework-build");
    EXPECT_EQ(finding["repairable"], false);
    EXPECT_THAT(text(finding["action"]), HasSubstr("No ready-made build of TensorFlow"));
}

TEST_F(Builds, AnotherMachineIsJudgedAndChosenFor) {
    arrange("with_torch 2.14.1; rm $SYSTEM_LIB/libcuda.so.1; ldconfig -X");
    EXPECT_EQ(findingsIn(inProject("check --json --for-gpu h100 --for-driver 580.95.05")), Severities());
    const std::string v100 = " --for-gpu V100 --for-driver 580";
    EXPECT_THAT(inProject("check" + v100).output, HasSubstr("Run: cudnn-setup repair" + v100));
    EXPECT_THAT(inProject("check --for-gpu 'RTX 4095'"), Refuses("No GPU is known by the name"));
    EXPECT_THAT(inProject("verify" + v100), Refuses("--for-gpu does nothing for verify"));
    ASSERT_THAT(replace(v100), Exits(0));
    EXPECT_EQ(importedTorch(), "2.14.1+cu126");
}

TEST_F(Builds, ABuildServesAllTheGpusOrElseTheStrongest) {
    const auto installFor = [this](const std::string& gpus) {
        return inProject("install --framework torch --dry-run --json --for-driver 580 " + gpus + torchIndex());
    };
    EXPECT_EQ(planned(installFor("--for-gpu H100 --for-gpu V100"), "torch"), "2.14.1+cu126");
    const Outcome apart = installFor("--for-gpu 1080 --for-gpu 5090");
    EXPECT_EQ(planned(apart, "torch"), "2.16.0");
    EXPECT_THAT(apart.output, HasSubstr("No build serves all of the GPUs"));
}

TEST_F(Builds, InstallTakesTheNewestThatSuitsAndOnlyOnce) {
    use(rtx4090);
    const std::string install = "install --framework PyTorch --yes --accept-license --json" + torchIndex();
    const Outcome done = inProject(install);
    ASSERT_THAT(done, Exits(0));
    EXPECT_EQ(done.json()["verify"].toObject()["gpu"], "passed");
    EXPECT_EQ(importedTorch(), "2.16.0");
    EXPECT_EQ(inProject(install).json()["changed"], false);
    EXPECT_THAT(inProject("install --framework theano"), Refuses("Name one of these: torch"));
}

class NewEnvironment : public Builds, public testing::WithParamInterface<const char*> {};

TEST_P(NewEnvironment, IsMadeWithTheFrameworkAndUndoneWhole) {
    if (GetParam() == std::string("uv")) {
        NEEDS_UV;
        putOnPath(uvFile);
    }
    lab->sh("rm -r ~/project/.venv $SYSTEM_LIB/libcuda.so.1; ldconfig -X; mkdir tree; publish pip 25.0");
    const Snapshot before = snapshotOf({"/root/project"});
    const std::string install = "install --framework torch --yes --accept-license" + torchIndex();
    EXPECT_THAT(inProject(install), Refuses("--for-gpu"));
    EXPECT_THAT(inProject(install + "--for-gpu 6.1 --dry-run").output, HasSubstr("Make the virtual environment"));
    EXPECT_EQ(differences(before, snapshotOf({"/root/project"})), "");
    ASSERT_THAT(inProject(install + "--for-gpu 6.1"), Exits(0));
    EXPECT_EQ(importedTorch(), "2.14.1+cu126");
    EXPECT_EQ(lab->tryShell(". ~/project/.venv/bin/activate; command -v python").output,
              "/root/project/.venv/bin/python\n");
    stopIndex();
    ASSERT_THAT(lab->change("undo"), Exits(0));
    EXPECT_EQ(differences(before, snapshotOf({"/root/project"})), "");
}

INSTANTIATE_TEST_SUITE_P(By, NewEnvironment, testing::Values("pip", "uv"),
                         [](const auto& row) { return std::string(row.param); });

TEST_F(Builds, AnExtensionIsJudgedByItsCodeAndItsSymbols) {
    use(rtx5090);
    arrange("with_torch 2.12.0; extension_tree fused 2.12.0 80 120; publish fused 1.0 torch; unpack fused");
    EXPECT_EQ(findings(), Severities());
    arrange("extension_tree fused 2.12.0 80 90; cp tree/fused/_C.so $SITE/fused");
    EXPECT_THAT(inProject("check").output, HasSubstr("(compute capability 12.0), only for 8.0, 9.0"));
    arrange("extension_tree fused 2.6.0 120; cp tree/fused/_C.so $SITE/fused");
    EXPECT_EQ(findings(), (Severities{{"extension-build", "error"}}));
    EXPECT_THAT(inProject("check").output, HasSubstr("--no-build-isolation --no-binary fused 'fused==1.0'"));
    EXPECT_EQ(text(inProject("check --json").json()["environments"].toArray().at(0)["fault"]), "extension-build");
    EXPECT_THAT(inProject("verify"), Exits(1));
    writeFile("/files/log", importedTorch("fused"));
    const QJsonValue cause = inProject("explain --json /files/log").json()["causes"][0];
    EXPECT_EQ(cause["code"], "extension-build");
    EXPECT_EQ(cause["confirmed"], true);
}

TEST_F(Builds, ACompanionOfAnotherReleaseIsMadeToFit) {
    use(rtx4090);
    arrange("with_torch 2.14.1+cu126; unpack torchvision-0.21.0;"
            "library $SITE/torchvision/image.so '' $STANDIN/cuda13/libcublas.so.13; echo torchvision/image.so,, >> "
            "$SITE/torchvision-*/RECORD");
    EXPECT_EQ(findings(), (Severities{{"extension-build", "error"}}));
    ASSERT_THAT(repair(torchIndex()), Exits(0));
    EXPECT_EQ(importedTorch("torchvision"), "2.14.1+cu126");
}

} // namespace
} // namespace test
