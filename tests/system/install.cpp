#include "core/system/files.h"
#include "tests/support/machine_test.h"

namespace test {
namespace {

struct Source {
    const char* name;
    const char* make; ///< Writes `source` from the copy of the release in `r`.
};

using InstallsFrom = TableTest<Source>;

TEST_P(InstallsFrom, AndUndoes) {
    lab->sh(std::string("cp -a $STANDIN/9.17.0 r; ") + GetParam().make);
    const Snapshot before = Lab::snapshot();
    ASSERT_THAT(lab->change("install source*"), Exits(0));
    EXPECT_EQ(lab->sees(), "9.17.0");
    EXPECT_EQ(lab->tryShell(
                     "cd $LIB; readlink libcudnn.so libcudnn.so.9; stat -c '%a %u' libcudnn.so.9.17.0 $INCLUDE/cudnn.h")
                  .output,
              "libcudnn.so.9\nlibcudnn.so.9.17.0\n755 0\n644 0\n");
    EXPECT_EQ(lab->findings(), Severities());
    ASSERT_THAT(lab->change("undo"), Exits(0));
    EXPECT_EQ(differences(before, Lab::snapshot()), "");
}

#define DEB                                                                                                            \
    "deb() { tar -C $1 -cJf data.tar.xz .; echo 2.0 > debian-binary; ar rc $2 debian-binary data.tar.xz; };"           \
    "mkdir -p run/usr/lib dev/usr/{lib,include}; mv r/lib/*.so.* run/usr/lib; mv r/include/*_v9.h dev/usr/include;"
const std::vector<Source> sources{
    {"TarXz", "tar cJf source r"},
    {"XzOfSeveralBlocks", "tar c r | xz -T2 --block-size=64KiB > source"},
    {"OldLayoutUnderAnotherName", "mv r/lib r/lib64; mv r cuda; tar czf 'source (1).solitairetheme8' cuda"},
    {"TargetsLayout", "mkdir -p cuda/$TARGET; mv r/{lib,include} cuda/$TARGET; tar czf source cuda"},
    {"OddModes", "chmod -R go= r; chmod u+s r/lib/*.0; tar cf source --owner=77 r"},
    {"Folder", "mv r source"},
    {"FolderWithLinksAsCopies", "cp -rL r source"},
    {"Wheel", "mkdir -p nvidia/cudnn/lib; cp -L r/lib/*.so.9 nvidia/cudnn/lib; mv r/include nvidia/cudnn; zip -qr "
              "source.whl nvidia"},
    {"Conda", "tar -C r --zstd -cf pkg-libcudnn.tar.zst lib include; zip -q0 source.conda pkg-*"},
    {"CondaBzip2", "tar -C r -cjf source lib include"},
    {"RuntimeAndDevelopmentDebs", DEB "deb run source-run.deb; deb dev source-dev.deb"},
    {"LocalRepositoryDeb",
     DEB "mkdir -p repo/var other; cp -a $STANDIN/9.10.2 other; deb run repo/var/libcudnn9-cuda-13_9.deb;"
         "deb dev repo/var/libcudnn9-dev-cuda-13_9.deb; deb other repo/var/libcudnn9-cuda-12_9.deb; deb repo source"},
};
INSTANTIATE_TEST_SUITE_P(Source, InstallsFrom, testing::ValuesIn(sources), rowName);

using Install = MachineTest;

TEST_F(Install, ADowngradeLeavesNoPartOfTheNewerRelease) {
    lab->sh("copy_in 9.22.0; touch $INCLUDE/cudnn_frontend.h");
    ASSERT_THAT(lab->change("install $STANDIN/9.17.0"), Exits(0));
    EXPECT_EQ(lab->tryShell("ldconfig; ls $LIB $INCLUDE | grep -E '9.22|tensor_ir|frontend'").output,
              "cudnn_frontend.h\n");
    EXPECT_EQ(lab->sees(), "9.17.0");
}

TEST_F(Install, AnotherMajorsLibrariesStay) {
    lab->sh("update-alternatives --set cuda $CUDA-12.9; copy_in 8.9.7");
    ASSERT_THAT(lab->change("install $STANDIN/9.10.2"), Exits(0));
    EXPECT_EQ(lab->sees(), "9.10.2");
    EXPECT_THAT(lab->tryShell("test -f $CUDA/lib64/libcudnn_ops_infer.so.8"), Exits(0));
}

TEST_F(Install, OldReleasesGoIntoTheirOwnToolkits) {
    for (const auto& [cuda, cudnn] : {std::pair<std::string, std::string>{"10.2", "7.6.5"}, {"8.0", "5.1.10"}}) {
        lab->sh("toolkit " + cuda);
        const std::string root = "/usr/local/cuda-" + cuda;
        EXPECT_THAT(lab->change(core::phrase("install $STANDIN/%1 --cuda %2", cudnn, root).toStdString()), Exits(0));
        EXPECT_EQ(lab->sees(core::phrase("-L%1/lib64 -I%1/include", root).toStdString()), cudnn);
    }
}

TEST_F(Install, ASecondToolkitDoesNotTakeTheNameFromTheSelectedOne) {
    lab->sh("copy_in 9.17.0");
    ASSERT_THAT(lab->change("install $STANDIN/9.10.2 --cuda $CUDA-12.9"), Exits(0));
    EXPECT_EQ(lab->sees(), "9.17.0");
    EXPECT_FALSE(core::isFile("/etc/ld.so.conf.d/000_cudnn-setup.conf"));
}

TEST_F(Install, TwiceChangesNothingAndRecordsNothing) {
    lab->sh("off_path");
    ASSERT_THAT(lab->change("install $STANDIN/9.17.0"), Exits(0));
    EXPECT_EQ(lab->sees(), "9.17.0");
    const Snapshot before = Lab::snapshot();
    EXPECT_EQ(lab->change("install $STANDIN/9.17.0 --json").json()["changed"], false);
    EXPECT_EQ(differences(before, Lab::snapshot()), "");
    EXPECT_EQ(lab->run("history --json").json()["transactions"].toArray().size(), 1);
}

TEST_F(Install, NeedsBothAgreementAndLicence) {
    const Snapshot before = Lab::snapshot();
    EXPECT_THAT(lab->run("install $STANDIN/9.17.0 --yes"), Refuses("licence"));
    EXPECT_THAT(lab->run("install $STANDIN/9.17.0 --accept-license"), Refuses("--yes"));
    EXPECT_THAT(lab->run("install $STANDIN/9.17.0 --dry-run").output, HasSubstr("libcudnn.so.9 → libcudnn.so.9.17.0"));
    EXPECT_EQ(differences(before, Lab::snapshot()), "");
}

TEST_F(Install, ADryRunExitsAsTheRealOneDoes) {
    for (const char* obstacle :
         {"echo export LD_LIBRARY_PATH=$STANDIN/9.17.0/lib > ~/.bashrc", ": > ~/.bashrc; rm $LIB/libcublasLt*"}) {
        lab->sh(obstacle);
        const Outcome foreseen = lab->run("install $STANDIN/9.22.0 --dry-run");
        EXPECT_THAT(foreseen, Exits(1));
        EXPECT_THAT(foreseen.output, HasSubstr("Note:"));
        EXPECT_THAT(lab->change("install $STANDIN/9.22.0"), Exits(1));
        ASSERT_THAT(lab->change("undo"), Exits(0));
    }
}

TEST_F(Install, OpensTheWayToTheToolkit) {
    lab->sh("chmod 700 $LIB; ln -sfn $CUDA-12.4 /etc/alternatives/cuda");
    const Snapshot before = Lab::snapshot();
    ASSERT_THAT(lab->change("install $STANDIN/9.17.0"), Exits(0));
    EXPECT_EQ(lab->sees(), "9.17.0");
    EXPECT_EQ(lab->tryShell("stat -c %a $LIB").output, "755\n");
    ASSERT_THAT(lab->change("undo"), Exits(0));
    EXPECT_EQ(differences(before, Lab::snapshot()), "");
}

TEST_F(Install, NamesHeadersThatComeFirst) {
    lab->sh("debian 9.22.0");
    EXPECT_THAT(lab->run("install $STANDIN/9.17.0 --dry-run").output,
                HasSubstr("headers of cuDNN 9.22.0 in /usr/include"));
}

TEST_F(Install, WritesNoLoaderEntryThatNothingReads) {
    lab->sh(": > /etc/ld.so.conf; ldconfig -X");
    EXPECT_THAT(lab->change("install $STANDIN/9.17.0"), Refuses("include /etc/ld.so.conf.d/*.conf"));
}

TEST_F(Install, StaticLibrariesOnlyOnRequest) {
    lab->sh("cp -a $STANDIN/9.17.0 r; echo a > r/lib/libcudnn_ops_static.a");
    ASSERT_THAT(lab->change("install r"), Exits(0));
    EXPECT_FALSE(core::isFile("/usr/local/cuda/lib64/libcudnn_ops_static.a"));
    ASSERT_THAT(lab->change("install r --static"), Exits(0));
    EXPECT_TRUE(core::isFile("/usr/local/cuda/lib64/libcudnn_ops_static.a"));
}

TEST_F(Install, ARuntimePackageSaysThatItHasNoHeaders) {
    const Outcome done = lab->change("install $STANDIN/9.17.0/lib");
    EXPECT_THAT(done, Exits(0));
    EXPECT_THAT(done.output, HasSubstr("no headers"));
    EXPECT_EQ(lab->findings(), (Severities{{"header-missing", "info"}}));
}

TEST_F(Install, GoesThroughAlternativesWhereTheyManageTheNames) {
    lab->sh(
        "echo '#define CUDA_VERSION 12000' > /usr/include/cuda.h; cp -P $STANDIN/cuda12/* $SYSTEM_LIB; debian 8.9.7");
    const Snapshot before = Lab::snapshot();
    ASSERT_THAT(lab->change("install $STANDIN/9.10.2 --cuda /usr"), Exits(0));
    EXPECT_EQ(lab->sees(""), "9.10.2");
    EXPECT_EQ(core::fs::read_symlink("/usr/include/cudnn.h"), "/etc/alternatives/libcudnn");
    ASSERT_THAT(lab->change("use 8.9 --cuda /usr"), Exits(0));
    EXPECT_EQ(lab->sees(""), "8.9.7");
    ASSERT_THAT(lab->change("undo"), Exits(0));
    ASSERT_THAT(lab->change("undo"), Exits(0));
    EXPECT_EQ(differences(before, Lab::snapshot()), "");
}

TEST_F(Install, UninstallLeavesAnotherToolkitsCopy) {
    lab->sh("off_path; copy_in 9.10.2 $CUDA-12.9");
    EXPECT_THAT(lab->change("uninstall"), Refuses("no such cuDNN"));
    ASSERT_THAT(lab->change("install $STANDIN/9.17.0"), Exits(0));
    ASSERT_THAT(lab->change("uninstall"), Exits(0));
    EXPECT_EQ(lab->tryShell("ls $LIB $INCLUDE /etc/ld.so.conf.d | grep -c cudnn").output, "0\n");
    EXPECT_TRUE(core::isFile("/usr/local/cuda-12.9/lib64/libcudnn.so"));
    ASSERT_THAT(lab->change("undo"), Exits(0));
    EXPECT_EQ(lab->sees(), "9.17.0");
}

TEST_F(Install, HistoryShowsAndFreesBackups) {
    lab->sh("copy_in 9.22.0");
    const std::string id = text(lab->change("install $STANDIN/9.17.0 --json").json()["id"]);
    const auto held = [&] {
        return lab->run("history --json").json()["transactions"].toArray()[0].toObject()["backup_bytes"].toInt();
    };
    EXPECT_GT(held(), 100'000);
    ASSERT_THAT(lab->change("history --free " + id), Exits(0));
    EXPECT_EQ(held(), 0);
    EXPECT_FALSE(core::isFolder("/usr/local/cuda/lib64/.cudnn-setup"));
    EXPECT_THAT(lab->change("undo"), Refuses("were freed"));
}

TEST_F(Install, StateAndTargetMayBeOnDifferentFileSystems) {
    lab->sh("mkdir /var/lib/cudnn-setup; for f in /var/lib/cudnn-setup $INCLUDE; do mount -t tmpfs -o mode=755 tmpfs "
            "$f; done; copy_in 9.22.0");
    const Snapshot before = Lab::snapshot();
    ASSERT_THAT(lab->change("install $STANDIN/9.17.0"), Exits(0));
    ASSERT_THAT(lab->change("undo"), Exits(0));
    EXPECT_EQ(differences(before, Lab::snapshot()), "");
}

} // namespace
} // namespace test
