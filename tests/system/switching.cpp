#include "core/system/files.h"
#include "tests/support/machine_test.h"

namespace test {
namespace {

using Use = MachineTest;

TEST_F(Use, SwitchesToolkitsThroughAlternativesAndBack) {
    lab->sh("copy_in 9.17.0; copy_in 9.10.2 $CUDA-12.9");
    const Snapshot before = Lab::snapshot();
    ASSERT_THAT(lab->change("use $CUDA-12.9"), Exits(0));
    EXPECT_EQ(lab->sees(), "9.10.2");
    EXPECT_THAT(lab->tryShell("update-alternatives --query cuda").output, HasSubstr("Value: /usr/local/cuda-12.9"));
    EXPECT_EQ(lab->change("use 12.9 --json").json()["changed"], false);
    ASSERT_THAT(lab->change("undo"), Exits(0));
    EXPECT_EQ(differences(before, Lab::snapshot()), "");
    EXPECT_EQ(lab->sees(), "9.17.0");
}

TEST_F(Use, SwitchesAHandMadeLink) {
    lab->sh("update-alternatives --remove-all cuda; ln -s cuda-13.0 $CUDA; copy_in 9.10.2 $CUDA-12.9");
    ASSERT_THAT(lab->change("use $CUDA-12.9"), Exits(0));
    EXPECT_EQ(lab->sees(), "9.10.2");
}

TEST_F(Use, SwitchesWithFedorasTool) {
    // It keeps its state elsewhere, and has another name.
    lab->sh("mv /var/lib/dpkg/alternatives /var/lib; copy_in 9.10.2 $CUDA-12.9;"
            "printf '#!/bin/sh\\nexec /usr/bin/update-alternatives --admindir /var/lib/alternatives \"$@\"' > "
            "/usr/sbin/update-alternatives;"
            "chmod +x /usr/sbin/update-alternatives");
    const Snapshot before = snapshotOf({"/var/lib/alternatives", "/etc/alternatives"});
    ASSERT_THAT(lab->change("use $CUDA-12.9"), Exits(0));
    EXPECT_EQ(lab->sees(), "9.10.2");
    ASSERT_THAT(lab->change("undo"), Exits(0));
    EXPECT_EQ(differences(before, snapshotOf({"/var/lib/alternatives", "/etc/alternatives"})), "");
}

TEST_F(Use, SwitchesOnlyTheCallersShellsWithUser) {
    lab->sh("copy_in 9.17.0; copy_in 9.10.2 $CUDA-12.9");
    ASSERT_THAT(lab->change("use $CUDA-12.9 --user"), Exits(0));
    EXPECT_EQ(lab->sees("-L$CUDA_HOME/lib64 -I$CUDA_HOME/include"), "9.10.2");
    EXPECT_EQ(core::realPath("/usr/local/cuda"), "/usr/local/cuda-13.0");
    EXPECT_EQ(lab->findings(), Severities());
}

TEST_F(Use, BringsBackAReleaseFromItsBackup) {
    lab->sh("copy_in 9.22.0");
    ASSERT_THAT(lab->change("install $STANDIN/9.17.0"), Exits(0));
    ASSERT_THAT(lab->run("use 9.22 --yes"), Exits(0));
    EXPECT_EQ(lab->sees(), "9.22.0");
    EXPECT_THAT(lab->run("use 9.5 --yes"), Refuses("installed, backed up or cached"));
}

TEST_F(Use, PutsTheReleaseAheadOfAnotherOnThePath) {
    lab->sh("copy_in 9.17.0; echo export LD_LIBRARY_PATH=$STANDIN/9.22.0/lib >> ~/.bashrc");
    const Snapshot before = Lab::snapshot();
    ASSERT_THAT(lab->change("use 9.17.0"), Exits(0));
    EXPECT_EQ(lab->sees(), "9.17.0");
    EXPECT_EQ(lab->change("use 9.17.0 --json").json()["changed"], false);
    ASSERT_THAT(lab->change("undo"), Exits(0));
    EXPECT_EQ(differences(before, Lab::snapshot()), "");
}

using BuildScripts = MachineTest;

TEST_F(BuildScripts, PrefixGivesOneRootForDebiansLayout) {
    lab->sh("debian 9.17.0");
    EXPECT_EQ(lab->findings(), (Severities{{"split-layout", "info"}}));
    const Snapshot before = Lab::snapshot();
    const std::string root = "/root/.local/share/cudnn-setup/prefix";
    ASSERT_EQ(lab->change("prefix").output, root + "\n");
    EXPECT_EQ(lab->sees("-nostdinc -I" + root + "/include -L" + root + "/lib64"), "9.17.0");
    EXPECT_EQ(text(lab->run("env --json").json()["variables"].toObject()["CUDNN_ROOT"]), root);
    ASSERT_THAT(lab->change("undo"), Exits(0));
    EXPECT_EQ(differences(before, Lab::snapshot()), "");
}

TEST_F(BuildScripts, EnvIsReadAsTextByEveryShellAndByTcl) {
    const std::string root = "/files/a b 'c' \"d\" $e `f` [g] ü";
    lab->environment["CUDA_HOME"] = root;
    lab->sh("toolkit 13.0 \"$CUDA_HOME\"; copy_in 9.17.0 \"$CUDA_HOME\"");
    for (const std::string shell : {"bash", "zsh", "fish"}) {
        writeFile("settings", lab->run("env --shell " + shell).output);
        EXPECT_EQ(lab->tryShell(shell + " -c 'source ./settings; printenv CUDNN_ROOT'").output, root + "\n") << shell;
    }
    writeFile(
        "module",
        "proc module-whatis args {}; proc prepend-path args {}; proc setenv {name value} {set ::env($name) $value}\n" +
            lab->run("env --module").output + "puts $env(CUDNN_ROOT)");
    EXPECT_EQ(lab->tryShell("tclsh module").output, root + "\n");
}

} // namespace
} // namespace test
