// Installs that are not into a toolkit: a prefix, a machine without any toolkit, an offline node.

#include "tests/support/index_test.h"

namespace test {
namespace {

class Prefix : public IndexTest {
protected:
    void installAndMove() const {
        ASSERT_THAT(lab->change("install $STANDIN/9.17.0 --prefix new/deep/"), Exits(0));
        lab->sh("mv new/deep 'moved $here'");
    }
    std::string printedBy(const std::string& script) const { return lab->tryShell(script).all(); }
    std::string configured(const std::string& finding) const {
        writeFile("/files/CMakeLists.txt",
                  "cmake_minimum_required(VERSION 3.20)\nproject(p C)\n" + finding +
                      "\nadd_executable(oracle oracle.c)\ntarget_link_libraries(oracle CUDNN::cudnn)\n");
        return printedBy(
            "rm -rf b; cmake -G Ninja -B b -DCMAKE_PREFIX_PATH=$PWD/own >/dev/null; ninja -C b >/dev/null; b/oracle");
    }
};

TEST_F(Prefix, TouchesNothingElseAndIsUndoneWhole) {
    lab->sh("copy_in 9.22.0");
    const Snapshot before = Lab::snapshot();
    const Outcome done = lab->change("install $STANDIN/9.17.0 --prefix own");
    ASSERT_THAT(done, Exits(0));
    EXPECT_THAT(done.output, HasSubstr(". /files/own/env.sh"));
    EXPECT_EQ(differences(before, Lab::snapshot()), "");
    EXPECT_EQ(lab->change("install $STANDIN/9.17.0 --prefix own --json").json()["changed"], false);
    EXPECT_THAT(lab->run("verify --prefix own").output, HasSubstr("cuDNN 9.17.0 load"));
    EXPECT_THAT(lab->run("list").output, HasSubstr("/files/own/lib"));
    EXPECT_THAT(lab->findings(), IsEmpty());
    ASSERT_THAT(lab->change("undo"), Exits(0));
    lab->sh("test ! -e own");
}

TEST_F(Prefix, LeavesNoEmptyFolderAndUndoMakesThemAgain) {
    ASSERT_THAT(lab->change("install $STANDIN/9.17.0 --prefix own"), Exits(0));
    lab->sh("chmod 750 own/include; mkdir own/data");
    const Snapshot installed = snapshotOf({"/files/own"});
    ASSERT_THAT(lab->change("uninstall --prefix own"), Exits(0));
    EXPECT_EQ(printedBy("ls own"), "data\n");
    ASSERT_THAT(lab->change("undo"), Exits(0));
    EXPECT_EQ(differences(installed, snapshotOf({"/files/own"})), "");

    // The upgrade's backups keep their folders until they are deleted.
    lab->sh("rmdir own/data");
    for (const char* words : {"install $STANDIN/9.22.0 --prefix own", "uninstall --prefix own", "clean"})
        ASSERT_THAT(lab->change(words), Exits(0));
    lab->sh("test ! -e own");
}

TEST_F(Prefix, IsUninstalledWhereItsLibIsABindMount) {
    lab->sh("mkdir -p own/lib disk; mount --bind disk own/lib");
    for (const char* words : {"install $STANDIN/9.17.0 --prefix own", "uninstall --prefix own"})
        ASSERT_THAT(lab->change(words), Exits(0));
    EXPECT_EQ(printedBy("ls own; find disk -name 'libcudnn*'"), "lib\n");
}

TEST_F(Prefix, IsFoundAfterAMoveByEachShell) {
    installAndMove();
    writeFile("/files/job",
              "set -eu; export CPATH=/x; . './moved $here/env.sh'; . ./link.sh; printenv LD_LIBRARY_PATH CPATH");
    lab->sh("ln -s 'moved $here/env.sh' link.sh");
    for (const char* shell : {"bash", "dash", "zsh"})
        EXPECT_EQ(printedBy(std::string(shell) + " job"), "/files/moved $here/lib\n/files/moved $here/include:/x\n")
            << shell;
}

TEST_F(Prefix, IsFoundAfterAMoveByALinkedModulefile) {
    installAndMove();
    writeFile("/files/load", "proc module-whatis {text} {puts $text}; proc setenv args {};"
                             "proc prepend-path {name value} {if {$name == \"CPATH\"} {puts $value}};"
                             "set ModulesCurrentModulefile /files/site; source $ModulesCurrentModulefile");
    EXPECT_EQ(printedBy("ln -s 'moved $here/modulefiles/cudnn' site; tclsh load"),
              "cuDNN 9.17.0\n/files/moved $here/include\n");
}

TEST_F(Prefix, ThatWasMovedIsSaidToOutlastAnUndo) {
    installAndMove();
    EXPECT_THAT(lab->change("undo").all(), HasSubstr("/files/new/deep is gone. If you moved it"));
    lab->sh("test -f 'moved $here/lib/libcudnn.so'");
}

TEST_F(Prefix, ServesCmakeAndPkgConfig) {
    ASSERT_THAT(lab->change("install $STANDIN/9.17.0 --prefix first"), Exits(0));
    lab->sh("mv first own");
    for (const char* request : {"CUDNN 9", "cudnn 9.17.0 EXACT", "CUDNN 8...<10"})
        EXPECT_EQ(configured(std::string("find_package(") + request + " CONFIG REQUIRED)"), "9.17.0") << request;
    for (const char* request : {"8", "9.18"})
        EXPECT_THAT(configured(std::string("find_package(CUDNN ") + request + " CONFIG REQUIRED)"),
                    HasSubstr("version: 9.17.0"));
    EXPECT_EQ(printedBy(". own/env.sh; unset CPATH LIBRARY_PATH; gcc oracle.c $(pkg-config --cflags --libs 'cudnn >= "
                        "9.17'); ./a.out"),
              "9.17.0");
}

TEST_F(Prefix, TakesATarballsLargeFileWithoutWritingItAgain) {
    lab->sh(
        "cp -r $STANDIN/9.17.0 r; head -c 3M /dev/urandom >> r/lib/libcudnn_heuristic.so.9.17.0; tar caf r.tar.gz r");
    ASSERT_THAT(lab->change("install r.tar.gz --prefix own"), Exits(0));
    lab->sh("cmp {r,own}/lib/libcudnn_heuristic.so.9; test $(stat -Lc %a own/lib/libcudnn_heuristic.so.9) = 755");
    EXPECT_EQ(lab->change("install r.tar.gz --prefix own --json").json()["changed"], false);
    ASSERT_THAT(lab->change("undo"), Exits(0)); // Which goes by the recorded hash.
    lab->sh("test ! -e own");
}

TEST_F(Prefix, KeepsTheUsersOwnFiles) {
    lab->sh("mkdir own; echo mine > own/env.sh; touch file");
    EXPECT_THAT(lab->change("install $STANDIN/9.17.0 --prefix own"), Refuses("env.sh is there already"));
    EXPECT_THAT(lab->change("install $STANDIN/9.17.0 --prefix file"), Refuses("where a folder is needed"));
    EXPECT_THAT(lab->change("install $STANDIN/9.17.0 --prefix a:b"), Refuses("cannot be told to look"));
    lab->sh("mv own/env.sh own/notes");
    ASSERT_THAT(lab->change("install $STANDIN/9.17.0 --prefix own"), Exits(0));
    const Outcome done = lab->change("uninstall --prefix own --no-backup");
    ASSERT_THAT(done, Exits(0));
    EXPECT_THAT(done.output, Not(HasSubstr("into the backup")));
    EXPECT_EQ(printedBy("find own"), "own\nown/notes\n");
}

TEST_F(Prefix, IsUninstalledOnlyByNameAndTakesAllOfItsOwnEvenAfterAMove) {
    publish("no_toolkit; cudnn_wheel 9.17.0 13; cuda_wheels 13");
    ASSERT_THAT(lab->change("install ./*.whl --prefix=~/outer"), Exits(0));
    ASSERT_THAT(lab->change("install ./*.whl --prefix ~/outer/inner"), Exits(0));
    lab->sh("toolkit 13.0 $CUDA; copy_in 9.17.0");
    EXPECT_THAT(lab->change("uninstall 9.17"), Refuses("uninstall --prefix /root/outer"));
    ASSERT_THAT(lab->change("uninstall --prefix ~/outer --no-backup"), Exits(0));
    lab->sh("test -f ~/outer/inner/lib/libcublas.so.13; mv ~/outer/inner ~/outer/moved");
    ASSERT_THAT(lab->change("uninstall --prefix ~/outer/moved --no-backup"), Exits(0));
    EXPECT_EQ(printedBy("find ~/outer -mindepth 1"), "");
}

TEST_F(Prefix, ThatTheScanFindsByItselfMustStillBeNamedToGo) {
    ASSERT_THAT(lab->change("install $STANDIN/9.17.0 --prefix /opt/cudnn"), Exits(0));
    EXPECT_THAT(lab->change("uninstall"), Refuses("uninstall --prefix /opt/cudnn"));
    EXPECT_THAT(lab->change("uninstall --prefix /opt/cudnn"), Exits(0));
}

TEST_F(Prefix, OfLinksLeavesTheCopyThatTheyLeadTo) {
    lab->sh(
        "copy_in 9.17.0; mkdir -p own/{lib,include}; ln -s $LIB/libcudnn* own/lib; ln -s $INCLUDE/cudnn* own/include");
    const Snapshot before = Lab::snapshot();
    ASSERT_THAT(lab->change("install $STANDIN/9.22.0 --prefix own"), Exits(0));
    EXPECT_EQ(differences(before, Lab::snapshot()), "");
    lab->sh("cmp {$STANDIN/9.22.0,own}/include/cudnn_version.h");
}

TEST_F(Prefix, MindsALib64ThatWasThere) {
    lab->sh("mkdir -p own/lib64; cp -P $STANDIN/8.9.7/lib/* own/lib64; venv v; ln -s lib v/lib64");
    EXPECT_THAT(lab->change("install $STANDIN/9.17.0 --prefix own"), Refuses("holds another cuDNN"));
    lab->sh("rm own/lib64/*");
    EXPECT_THAT(lab->change("install $STANDIN/9.17.0 --prefix own").output, HasSubstr("look in /files/own/lib"));

    ASSERT_THAT(lab->change("install $STANDIN/9.17.0 --prefix v"), Exits(0));
    ASSERT_THAT(lab->change("uninstall --prefix v"), Exits(0));
    lab->sh("test -L v/lib64 -a ! -e v/lib/libcudnn.so.9");
}

TEST_F(Prefix, GetsTheCublasThatItsToolkitLacks) {
    publish("rm $LIB/libcublas*; ldconfig -X; cuda_wheels 13");
    ASSERT_THAT(lab->change("install $STANDIN/9.17.0 --prefix own" + fromIndex()), Exits(0));
    lab->sh("test -f own/lib/libcublasLt.so.13 -a ! -e own/lib/libnvrtc.so.13");
}

TEST_F(Prefix, ThatIsLoadedIsJudgedInPlaceOfTheMachinesCopy) {
    lab->sh("copy_in 9.22.0");
    ASSERT_THAT(lab->change("install $STANDIN/9.17.0 --prefix own"), Exits(0));
    ASSERT_THAT(lab->change("install $STANDIN/9.22.0 --user"), Exits(0));
    const Outcome checked = lab->runAfter(". own/env.sh", "check");
    EXPECT_THAT(checked, Exits(0));
    EXPECT_THAT(checked.output, HasSubstr("cuDNN 9.17.0 loads"));
    EXPECT_EQ(lab->runAfter(". own/env.sh", "repair --yes --json").json()["changed"], false);

    lab->sh("truncate -s 2000 own/lib/libcudnn_ops.so.9");
    EXPECT_THAT(lab->runAfter(". own/env.sh", "check"), Exits(1));
    EXPECT_THAT(lab->run("verify --prefix own").output, HasSubstr("install --prefix /files/own"));
    EXPECT_THAT(lab->run("check"), Exits(0));
}

TEST_F(Prefix, LeadsToAToolkitThatTheLoaderDoesNotFind) {
    lab->sh("rm -r $CUDA-12.9; ldconfig -X; toolkit 12.9 '/opt/[a] $b'");
    ASSERT_THAT(lab->change("install $STANDIN/9.10.2 --cuda '/opt/[a] $b' --prefix own"), Exits(0));
    const std::string toolkit = lab->tryShell("readlink -e /opt/*' $b/lib64'").output;
    EXPECT_EQ(printedBy("dash -c '. own/env.sh; printenv LD_LIBRARY_PATH'"), "/files/own/lib:" + toolkit);
    writeFile("/files/load", "proc module-whatis args {}; proc setenv args {};"
                             "proc prepend-path {name value} {if {$name == \"LD_LIBRARY_PATH\"} {puts $value}};"
                             "set ModulesCurrentModulefile own/modulefiles/cudnn; source $ModulesCurrentModulefile");
    EXPECT_EQ(printedBy("tclsh load"), toolkit + "/files/own/lib\n");
    EXPECT_THAT(lab->runAfter(". own/env.sh", "check"), Exits(0));

    lab->sh("rm -r /opt/*' $b'");
    EXPECT_EQ(printedBy(". own/env.sh; printenv LD_LIBRARY_PATH"), "/files/own/lib\n");
    EXPECT_THAT(lab->runAfter(". own/env.sh", "check").output, HasSubstr("needs libcublasLt.so.12"));
}

TEST_F(Prefix, KeepsItsCudaMajorUnlessAnotherIsNamed) {
    publish("cudnn_wheel 9.10.2 12; cudnn_wheel 9.17.0 13");
    ASSERT_THAT(lab->change("install --cuda-major 12 --prefix own" + fromIndex()), Exits(0));
    EXPECT_EQ(lab->change("install --prefix own --json" + fromIndex()).json()["changed"], false);
    EXPECT_THAT(lab->run("verify --prefix own").output, HasSubstr("cuDNN 9.10.2 load"));
    EXPECT_THAT(lab->change("install --cuda-major 13 --prefix own" + fromIndex()).output,
                HasSubstr("for CUDA 12 with"));
}

TEST_F(Prefix, ThatIsOnlyOnThePathIsNoChoice) {
    lab->sh("copy_in 9.22.0");
    ASSERT_THAT(lab->change("install $STANDIN/9.17.0 --prefix own"), Exits(0));
    lab->environment["LD_LIBRARY_PATH"] = "/files/own/lib";
    EXPECT_EQ(lab->findings()["shadowed"], "error");
}

using Personal = MachineTest;

TEST_F(Personal, IsOnANewTerminalsBuildPaths) {
    ASSERT_THAT(lab->change("install $STANDIN/9.17.0 --user"), Exits(0));
    EXPECT_EQ(lab->inTerminal("pkg-config --modversion cudnn; ls $CMAKE_PREFIX_PATH/lib/cmake"), "9.17.0\ncudnn\n");
}

TEST_F(Personal, ForAnotherCudaThanTheToolkitsIsNotMadeUnasked) {
    lab->sh("copy_in 9.17.0; rm -r $CUDA-12.9");
    EXPECT_THAT(lab->change("install $STANDIN/9.10.2 --cuda-major 12"), Refuses("has no toolkit of CUDA 12"));
}

TEST_F(Personal, DoesNotWriteAModulesToolkitIntoAStartupFile) {
    lab->sh("no_toolkit; toolkit 13.0 /opt/apps/13.0");
    lab->environment.insert({{"LOADEDMODULES", "gcc/13:CUDA/13.0"},
                             {"CUDA_HOME", "/opt/apps/13.0"},
                             {"LD_LIBRARY_PATH", "/opt/apps/13.0/lib64"}});
    const Outcome done = lab->change("install $STANDIN/9.17.0 --user");
    EXPECT_THAT(done, Exits(0));
    EXPECT_THAT(done.output, HasSubstr("Load that module"));
    for (const char* toolkit : {"13.0", "/opt/apps/13.0"})
        EXPECT_THAT(lab->change(std::string("use --user ") + toolkit), Exits(0));
    EXPECT_THAT(lab->runAfter("eval \"$(" BUILD_FOLDER "/bin/cudnn-setup env)\"", "repair --user --yes"), Exits(0));
    EXPECT_THAT(lab->tryShell("cat ~/.bashrc").output,
                testing::AllOf(HasSubstr("cuda13/lib"), Not(HasSubstr("/opt/apps"))));
}

using NoToolkit = IndexTest;

TEST_F(NoToolkit, TheDriverChoosesAndCublasAndNvrtcComeAlong) {
    publish("no_toolkit; add_driver; cudnn_wheel 9.17.0 13; cuda_wheels 13");
    const Outcome done = lab->change("install" + fromIndex());
    ASSERT_THAT(done, Exits(0));
    EXPECT_THAT(done.output, testing::AllOf(HasSubstr("just for you"), HasSubstr("Open a new terminal")));
    EXPECT_EQ(lab->sees(""), "9.17.0");
    lab->sh("cd ~/.local/share/cudnn-setup/cuda13/share/licenses; grep -q cublas nvidia-cublas/*; grep -q nvrtc "
            "nvidia-cuda-nvrtc/*");
    EXPECT_THAT(lab->run("env").output, HasSubstr("CMAKE_PREFIX_PATH"));
    EXPECT_THAT(lab->change("prefix"), Exits(0));
    EXPECT_EQ(lab->change("install --json" + fromIndex()).json()["changed"], false);

    lab->sh("rm ~/.local/share/cudnn-setup/cuda13/lib/libcublasLt*");
    EXPECT_THAT(lab->change("repair"), Exits(0)); // From the cache.
    EXPECT_EQ(lab->sees(""), "9.17.0");
    ASSERT_THAT(lab->change("uninstall"), Exits(0));
    EXPECT_EQ(
        lab->tryShell("find ~/.local/share/cudnn-setup/cuda13 -name .cudnn-setup -prune -o ! -type d -print").output,
        "");
}

TEST_F(NoToolkit, APersonalCopyWithItsOwnCublasNeedNotFitTheToolkit) {
    publish("copy_in 9.17.0; rm -r $CUDA-12.9; ldconfig -X; cudnn_wheel 9.10.2 12; cuda_wheels 12");
    ASSERT_THAT(lab->change("install --cuda-major 12 --user" + fromIndex()), Exits(0));
    const Outcome checked = lab->run("check");
    EXPECT_THAT(checked, Exits(0));
    EXPECT_THAT(checked.output, testing::AllOf(HasSubstr("cuDNN 9.10.2 loads"), HasSubstr("You chose that copy")));
    EXPECT_EQ(lab->change("repair --json").json()["changed"], false);
    EXPECT_THAT(lab->run("check --cuda $CUDA"), Exits(1));

    lab->sh("rm ~/.local/share/cudnn-setup/cuda12/lib/libcublasLt*");
    EXPECT_THAT(lab->run("check"), Exits(1));
}

TEST_F(NoToolkit, OnlyACopyInUseOutranksTheDriver) {
    const auto recommendedMajor = [this] {
        for (const auto row : lab->run("list --available --json").json().value("releases").toArray())
            if (row.toObject()["recommended"].toBool())
                return row.toObject()["cuda_major"].toInt();
        return 0;
    };
    lab->sh("no_toolkit; add_driver; mkdir -p /opt/cudnn/{lib64,include}; copy_in 9.10.2 /opt/cudnn");
    EXPECT_EQ(recommendedMajor(), 13);
    lab->environment["LD_LIBRARY_PATH"] = "/opt/cudnn/lib64";
    EXPECT_EQ(recommendedMajor(), 12);
}

TEST_F(NoToolkit, ThePlanNamesEnvironmentsThatHaveTheirOwnCublas) {
    publish("tensorflow_project; mkdir ~/envs; mv ~/project/.venv ~/envs/tf; cudnn_wheel 9.22.0 13; cuda_wheels 13");
    const std::string warning = "this nvidia-cublas in place of their own: ~/envs/tf";
    EXPECT_THAT(lab->run("install ./*.whl --dry-run").output, HasSubstr(warning));
    EXPECT_THAT(lab->run("install ./*.whl --dry-run --prefix own").output, Not(HasSubstr(warning)));
}

TEST_F(NoToolkit, NorADriverTakesTheMajor) {
    publish("no_toolkit; cudnn_wheel 9.10.2 12; cuda_wheels 12");
    EXPECT_THAT(lab->change("install" + fromIndex()), Refuses("--cuda-major"));
    EXPECT_THAT(lab->run("list --available").output, HasSubstr("Recommended"));
    index().ignoreRanges();
    ASSERT_THAT(lab->change("install --cuda-major 12 --prefix own" + fromIndex()), Exits(0));
    lab->sh("test -x own/lib/libcublasLt.so.12 -a -x own/lib/libnvrtc-builtins.so.12.0");
}

TEST_F(NoToolkit, InstallingAgainMendsAPrefixsCublasAndNvrtc) {
    publish("no_toolkit; cudnn_wheel 9.17.0 13; cuda_wheels 13");
    ASSERT_THAT(lab->change("install ./*.whl --prefix own"), Exits(0));
    lab->sh("truncate -s 2000 own/lib/libcublasLt.so.13; rm own/lib/libnvrtc-builtins*");
    ASSERT_THAT(lab->change("install ./*.whl --prefix own"), Exits(0));
    lab->sh("cmp {$STANDIN/cuda13,own/lib}/libcublasLt.so.13; test -f own/lib/libnvrtc-builtins.so.13.0");
}

TEST_F(NoToolkit, AnOfflineNodeGetsAllFromADownloadedFolder) {
    publish("cudnn_wheel 9.10.2 12; cuda_wheels 12");
    const std::string download = "download 9.10 --cuda-major 12 --with-cublas --to carry" + fromIndex();
    EXPECT_THAT(lab->run(download + " --yes"), Refuses("licence"));
    ASSERT_THAT(lab->change(download), Exits(0));
    EXPECT_EQ(lab->change(download + " --json").json()["changed"], false);
    lab->sh("cd carry; sha256sum -c SHA256SUMS; sed -i 's/$/\\r/' SHA256SUMS; cd ..; no_toolkit; cp -r carry spoilt;"
            "echo >> spoilt/nvidia_cublas*");
    EXPECT_THAT(lab->change("install spoilt"), Refuses("not the expected"));
    ASSERT_THAT(lab->change("install carry"), Exits(0));
    EXPECT_EQ(lab->sees(""), "9.10.2");
}

TEST_F(NoToolkit, ADownloadThatCannotBeMadeSaysWhyInADryRunToo) {
    publish("cudnn_wheel 9.17.0 13; touch file");
    lab->actAsResearcher();
    const std::string download = "download --dry-run" + fromIndex();
    EXPECT_THAT(lab->run(download + " --to /usr/local/carry"), Refuses("cannot write to /usr/local"));
    EXPECT_THAT(lab->run(download + " --to file"), Refuses("where a folder is needed"));
    EXPECT_THAT(lab->run(download + " --to ~/carry 9.99"), Refuses("for CUDA 13.0 on this processor. Only http"));
}

TEST_F(NoToolkit, RepairBringsAMissingCublasOnlyWhenAskedToDoWithoutRoot) {
    publish("copy_in 9.17.0; rm $LIB/libcublas*; ldconfig -X; cuda_wheels 13");
    const Outcome refused = lab->change("repair" + fromIndex());
    EXPECT_THAT(refused, Exits(1));
    EXPECT_THAT(refused.output, HasSubstr("repair --user"));
    EXPECT_THAT(lab->run("repair --user --yes" + fromIndex()).output,
                testing::AllOf(HasSubstr("licence has not been accepted"), HasSubstr("--accept-license")));
    EXPECT_THAT(index().offsets(), IsEmpty());
    ASSERT_THAT(lab->change("repair --user" + fromIndex()), Exits(0));
    EXPECT_EQ(lab->sees(), "9.17.0");
}

TEST_F(NoToolkit, AnEnvironmentHasItsOwnSettingsPrefixAndReleases) {
    publish("no_toolkit; venv ~/v; wheel 9.17.0; cp -r $STANDIN/9.17.0/include $SITE/nvidia/cudnn; torch 9.17.0; "
            "cudnn_wheel 9.22.0 13");
    EXPECT_THAT(lab->run("env --python ~/v").output,
                testing::AllOf(HasSubstr("site-packages/nvidia/cudnn/include"), HasSubstr("No toolkit was found")));
    const Outcome made = lab->run("prefix --yes --python ~/v");
    ASSERT_THAT(made, Exits(0));
    lab->sh("test -f " + core::trimmed(made.output) + "/lib64/libcudnn.so");
    EXPECT_THAT(lab->run("list --available --python ~/v" + fromIndex()).output, HasSubstr("9.22.0.1"));
}

} // namespace
} // namespace test
