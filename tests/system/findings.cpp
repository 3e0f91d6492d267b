// Every finding, from broken to cured to undone, with the real compiler and loader as the judges.

#include "tests/support/machine_test.h"

#include <random>

namespace test {
namespace {

struct Breakage {
    const char *name, *code, *severity, *damage;
    bool needsArchive = false;
    const char* holds = ":"; ///< A shell test that passes once it is cured.
};

const std::vector<Breakage> breakages{
    {"NotInstalled", "not-installed", "error", "rm $LIB/libcudnn* $INCLUDE/cudnn*; ldconfig -X", true},
    {"AfterAnUpgrade", "toolkit-without-cudnn", "error",
     "toolkit 13.1; update-alternatives --install $CUDA cuda $CUDA-13.1 131; ldconfig -X"},
    {"AfterAMajorUpgrade", "toolkit-without-cudnn", "error",
     "rm $LIB/libcudnn* $INCLUDE/cudnn*; copy_in 9.10.2 $CUDA-12.9", true},
    {"LinkerName", "link-missing", "error", "rm $LIB/libcudnn.so"},
    {"PartsName", "link-missing", "error", "rm $LIB/libcudnn_heuristic.so.9; ldconfig -X"},
    {"Dangling", "link-dangling", "error", "ln -sf libcudnn.so.9.1.0 $LIB/libcudnn.so.9"},
    {"Looping", "link-dangling", "error", "ln -sf libcudnn.so $LIB/libcudnn.so"},
    {"Flattened", "link-flattened", "warning", "cd $LIB; cp --remove-destination libcudnn_cnn.so.9{.17.0,}", false,
     "test -L $LIB/libcudnn_cnn.so.9"},
    {"OtherMajorsName", "false-link", "warning", "ln -s libcudnn.so.9 $LIB/libcudnn.so.8", false,
     "test ! -e $LIB/libcudnn.so.8"},
    {"OtherPartsName", "false-link", "error", "ln -sf libcudnn_ops.so.9.17.0 $LIB/libcudnn_adv.so.9"},
    {"ClosedFile", "permissions", "error", "chmod 600 $LIB/libcudnn_graph.so.9.17.0", false,
     "test $(stat -Lc %a $LIB/libcudnn_graph.so) = 755"},
    {"ClosedFolder", "permissions", "error", "chmod 700 $CUDA-13.0/targets", false,
     "test $(stat -c %a $CUDA/targets) = 755"},
    {"OpenFile", "permissions", "warning", "chmod 777 $INCLUDE/cudnn.h", false,
     "test $(stat -c %a $INCLUDE/cudnn.h) = 644"},
    {"OtherCpu", "wrong-architecture", "error", "to_arm $LIB/libcudnn.so.9.17.0", true},
    {"EmptyFile", "file-damaged", "error", ": > $LIB/libcudnn_ops.so.9.17.0", true},
    {"CutShort", "file-damaged", "error", "truncate -s 5000 $LIB/libcudnn_cnn.so.9.17.0", true},
    {"CutShortWithACopyNearby", "file-damaged", "error",
     "cp -a $STANDIN/9.17.0 /opt/cudnn; truncate -s 5000 $LIB/libcudnn_cnn.so.9.17.0"},
    {"MissingPart", "part-missing", "error", "rm $LIB/libcudnn_heuristic*; ldconfig -X", true},
    {"PartOfAnotherRelease", "mixed-versions", "error",
     "rm $LIB/libcudnn_ops.*; cp -P $STANDIN/9.22.0/lib/libcudnn_ops.* $LIB", true},
    {"LinkToAnotherRelease", "mixed-versions", "error", "cp -P $STANDIN/9.22.0/lib/libcudnn_ops.* $LIB", false,
     "! ls $LIB | grep 9.22"},
    {"MissingHeader", "header-missing", "error", "rm $INCLUDE/cudnn_backend.h", true},
    {"OtherHeaders", "header-mismatch", "error", "cp $STANDIN/9.22.0/include/* $INCLUDE", true},
    {"StrayHeaders", "header-mismatch", "warning",
     "mkdir -p /usr/local/include; cp $STANDIN/9.22.0/include/* /usr/local/include"},
    {"HeadersOnCpath", "header-mismatch", "warning", "echo export CPATH=$STANDIN/8.9.7/include >> ~/.bashrc"},
    {"OtherCuda", "wrong-cuda", "error", "copy_in 9.10.2", true},
    {"CublasNotSearched", "dependency-missing", "error",
     "mkdir /usr/local/include; mv $LIB/libcudnn* /usr/local/lib; cp $INCLUDE/cudnn* /usr/local/include; off_path"},
    {"NotSearched", "not-on-path", "error", "off_path"},
    {"EntryOfARemovedToolkit", "not-on-path", "error", "off_path; echo $CUDA-12.4/lib64 > /etc/ld.so.conf.d/cuda.conf",
     false, "! grep ^/ /etc/ld.so.conf.d/cuda.conf"},
    {"StaleCache", "cache-stale", "error", "off_path; echo $LIB > /etc/ld.so.conf.d/cuda.conf"},
    {"OlderCopyInTheCache", "shadowed", "error",
     "copy_in 9.10.2 $CUDA-12.9; echo $CUDA-12.9/lib64 > /etc/ld.so.conf.d/00.conf; ldconfig -X"},
    {"OlderCopyInAFolderOfAnyName", "shadowed", "error",
     "cp -a $STANDIN/9.10.2/lib /opt/old; chown -R 0:0 /opt/old; chmod -R go-w /opt/old; echo /opt/old > "
     "/etc/ld.so.conf.d/00.conf; ldconfig -X"},
    {"OlderCopyOnThePath", "shadowed", "error", "echo export LD_LIBRARY_PATH=$STANDIN/9.10.2/lib >> ~/.bashrc"},
    {"EmptyEntry", "shell-path", "warning", "echo 'export LD_LIBRARY_PATH=$LD_LIBRARY_PATH:/opt' >> ~/.bashrc", false,
     "! bash -ic 'echo $LD_LIBRARY_PATH' | grep ^:"},
    {"StubsOnThePath", "stubs-on-path", "warning",
     "echo 'export LD_LIBRARY_PATH=/usr/local/cuda/lib64/stubs${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}' >> ~/.bashrc",
     false, "! bash -ic 'echo $LD_LIBRARY_PATH' | grep stubs"},
    {"StubsInTheCache", "stubs-on-path", "error",
     "cp $STANDIN/driver/libcuda.so.1 $LIB/stubs; echo $LIB/stubs > /etc/ld.so.conf.d/s.conf; ldconfig -X", false,
     "! ldconfig -p | grep stubs"},
    {"CudaGroup", "alternatives-broken", "error", "ln -sfn $CUDA-12.4 /etc/alternatives/cuda; ldconfig -X"},
    {"HandMadeLink", "alternatives-broken", "error",
     "update-alternatives --remove-all cuda; ln -s cuda-12.4 $CUDA; ldconfig -X"},
    {"CudnnGroup", "alternatives-broken", "error",
     "rm $LIB/libcudnn* $INCLUDE/cudnn*; debian 9.17.0; ln -sf gone /etc/alternatives/libcudnn_so"},
    {"NoLib64", "lib64-missing", "warning", "mv $CUDA/lib64 $CUDA/lib"},
};

std::vector<std::string> alarmsIn(const Severities& findings) {
    std::vector<std::string> codes;
    for (const auto& [code, severity] : findings)
        if (severity != "info")
            codes.push_back(std::string(code).append(" ").append(severity));
    return codes;
}

using Repairs = TableTest<Breakage>;

TEST_P(Repairs, AndUndoes) {
    const Breakage& fault = GetParam();
    lab->sh(std::string("copy_in 9.17.0; ") + fault.damage);
    const Snapshot broken = Lab::snapshot();
    ASSERT_TRUE(lab->sees() != "9.17.0" || lab->tryShell(fault.holds).status != 0 ||
                fault.code == std::string("false-link"))
        << "the damage broke nothing";
    const std::string alarm = fault.code + std::string(" ") + fault.severity;
    EXPECT_THAT(alarmsIn(lab->findings()), testing::ElementsAre(alarm));

    const std::string repair = fault.needsArchive ? "repair --archive $STANDIN/9.17.0" : "repair";
    EXPECT_THAT(lab->change(repair + " --dry-run"), Exits(0));
    EXPECT_EQ(differences(broken, Lab::snapshot()), "");
    ASSERT_THAT(lab->change(repair), Exits(0));
    EXPECT_EQ(lab->sees(), "9.17.0");
    EXPECT_THAT(lab->tryShell(fault.holds), Exits(0));
    EXPECT_THAT(alarmsIn(lab->findings()), IsEmpty());
    EXPECT_EQ(lab->change(repair + " --json").json()["changed"], false);

    ASSERT_THAT(lab->change("undo"), Exits(0));
    EXPECT_EQ(differences(broken, Lab::snapshot()), "");
}

INSTANTIATE_TEST_SUITE_P(Fault, Repairs, testing::ValuesIn(breakages), rowName);

using Together = MachineTest;

TEST_F(Together, ANewCopyOpensItsClosedFolder) {
    lab->sh("chmod 700 $CUDA-13.0/targets");
    EXPECT_THAT(lab->change("repair --archive $STANDIN/9.17.0"), Exits(0));
    EXPECT_EQ(lab->tryShell("stat -c %a $CUDA/targets").output, "755\n");
}

TEST_F(Together, ANewCopyRevivesNoFalseLink) {
    lab->sh("ln -s libcudnn.so.9 $LIB/libcudnn.so.8");
    EXPECT_THAT(lab->change("install $STANDIN/9.17.0"), Exits(0));
    EXPECT_THAT(lab->tryShell("test ! -L $LIB/libcudnn.so.8"), Exits(0));
}

TEST_F(Together, AnotherCopysHeadersAreNamedAndKept) {
    lab->sh("copy_in 9.22.0; debian 9.17.0");
    EXPECT_THAT(lab->findings(), testing::Contains(testing::Pair("header-mismatch", "info")));
    EXPECT_EQ(lab->change("repair --json").json()["changed"], false);
}

class RandomFaults : public MachineTest, public testing::WithParamInterface<unsigned> {};

TEST_P(RandomFaults, OneRepairCuresThemAndOneUndoRestoresThem) {
    std::mt19937 random(GetParam());
    lab->sh("copy_in 9.17.0");
    std::string story;
    for (unsigned count = 2 + random() % 4; count > 0; --count) {
        const Breakage& fault = breakages[random() % breakages.size()];
        // An earlier fault may have taken away what this one would break.
        lab->tryShell(fault.damage);
        story += fault.name + std::string(" ");
    }
    SCOPED_TRACE(story);
    const Snapshot broken = Lab::snapshot();
    const std::string brokenCache = core::textOf("/etc/ld.so.cache");
    const Outcome repaired = lab->change("repair --archive $STANDIN/9.17.0");
    ASSERT_THAT(repaired, Exits(0));
    EXPECT_EQ(lab->sees(), "9.17.0") << repaired.output;
    const bool changedAnything =
        !differences(broken, Lab::snapshot()).empty() || core::textOf("/etc/ld.so.cache") != brokenCache;
    EXPECT_EQ(lab->change("repair --archive $STANDIN/9.17.0 --json").json()["changed"], false) << repaired.output;
    EXPECT_THAT(lab->change("undo"), Exits(changedAnything ? 0 : 2));
    EXPECT_EQ(differences(broken, Lab::snapshot()), "");
}

// CUDNN_SETUP_SEEDS=500 makes a longer search.
INSTANTIATE_TEST_SUITE_P(Seed, RandomFaults,
                         testing::Range(0U, qEnvironmentVariable("CUDNN_SETUP_SEEDS", "24").toUInt()));

} // namespace
} // namespace test
