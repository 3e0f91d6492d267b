// A terminal and a login are each judged as the shell really starts.

#include "tests/support/machine_test.h"

namespace test {
namespace {

using Starts = MachineTest;

TEST_F(Starts, OnlyBashsLoginReadsTheProfileFiles) {
    lab->sh("copy_in 9.17.0; off_path; echo export LD_LIBRARY_PATH=$LIB | tee ~/.profile > /etc/profile.d/cuda.sh; "
            "touch ~/.zshrc");
    for (const char* shell : {"/bin/bash", "/usr/bin/zsh", "/usr/bin/fish", "/usr/bin/tcsh"}) {
        if (!core::isFile(shell))
            GTEST_SKIP() << shell << " is not installed";
        SCOPED_TRACE(shell);
        lab->environment["SHELL"] = shell;
        EXPECT_EQ(lab->findings()["not-on-path"], "error");
        EXPECT_EQ(lab->run("check").output.find("Only a login gets it") != std::string::npos,
                  shell == std::string("/bin/bash"));
        ASSERT_THAT(lab->change("repair --user"), Exits(0));
        EXPECT_EQ(lab->sees(), "9.17.0");
        ASSERT_THAT(lab->change("undo"), Exits(0));
    }
}

TEST_F(Starts, AGoodProfileHidesNoBrokenBashrc) {
    lab->sh("copy_in 9.17.0; off_path; echo export LD_LIBRARY_PATH=$LIB > ~/.profile; echo export LD_LIBARY_PATH=$LIB "
            "> ~/.bashrc");
    EXPECT_EQ(lab->findings()["shell-path"], "error");
    lab->environment["LD_LIBRARY_PATH"] = "/usr/local/cuda/lib64";
    EXPECT_EQ(lab->findings()["shell-path"], "warning");
}

TEST_F(Starts, ATerminalThatOverwritesWhatTheDesktopSetIsNamed) {
    lab->sh("copy_in 9.17.0; off_path; echo export LD_LIBRARY_PATH=$LIB > ~/.profile; echo export LD_LIBRARY_PATH=/opt "
            "> ~/.bashrc");
    EXPECT_THAT(lab->run("check").output, HasSubstr("~/.bashrc, line 1 overwrites"));
    ASSERT_THAT(lab->change("repair"), Exits(0));
    EXPECT_EQ(lab->sees(), "9.17.0");
}

TEST_F(Starts, ALoginThatSkipsBashrcIsCured) {
    lab->sh("copy_in 9.17.0; off_path; echo export LD_LIBRARY_PATH=$LIB > ~/.bashrc; echo : > ~/.bash_profile");
    EXPECT_EQ(lab->findings()["shell-path"], "warning");
    ASSERT_THAT(lab->change("repair"), Exits(0));
    EXPECT_THAT(lab->inLogin("printenv LD_LIBRARY_PATH"), HasSubstr("cuda-13.0"));
}

TEST_F(Starts, TheCompilersPathsAreJudgedToo) {
    ASSERT_THAT(lab->change("install $STANDIN/9.17.0 --user"), Exits(0));
    for (const std::string line : {"export CPATH=/opt", "export LIBRARY_PATH=/opt"}) {
        lab->sh("echo " + line + " >> ~/.bashrc");
        ASSERT_NE(lab->sees(""), "9.17.0");
        EXPECT_EQ(lab->findings()["shell-path"], "error");
        ASSERT_THAT(lab->change("repair"), Exits(0));
        EXPECT_EQ(lab->sees(""), "9.17.0");
    }
}

TEST_F(Starts, OneThatDoesNotFinishIsNeitherAFaultNorHealth) {
    lab->sh("echo exit > ~/.bashrc; copy_in 9.17.0; off_path");
    const Outcome checked = lab->run("check");
    EXPECT_THAT(checked, Exits(5));
    EXPECT_THAT(checked.output, HasSubstr("could not be checked"));
    EXPECT_EQ(lab->findings(), (Severities{{"not-on-path", "info"}, {"unjudged", "warning"}}));
}

TEST_F(Starts, NeedNoTemporaryFolder) {
    lab->sh("copy_in 9.17.0; off_path; echo export LD_LIBRARY_PATH=$LIB | tee ~/.bashrc > ~/.zshrc; mkdir -p "
            "~/.config/fish; cp ~/.zshrc $_/config.fish");
    lab->environment["TMPDIR"] = "/gone";
    for (const char* shell : {"/bin/bash", "/usr/bin/zsh", "/usr/bin/fish"}) {
        if (!core::isFile(shell))
            GTEST_SKIP() << shell << " is not installed";
        lab->environment["SHELL"] = shell;
        EXPECT_EQ(lab->findings(), (Severities{{"launcher-environment", "info"}})) << shell;
    }
}

TEST_F(Starts, LeaveNoDaemonAndNoFileBehind) {
    lab->environment["TMPDIR"] = "/var/tmp";
    lab->sh("copy_in 9.17.0");
    for (const std::string ending : {"", "sleep 1000"}) {
        writeFile("/root/.bashrc",
                  "setsid -f sh -c 'trap \"\" TERM; echo $$ >> /files/daemons; sleep 1000'\nsleep 0.2\n" + ending);
        const Snapshot before = snapshotOf({"/var/tmp", "/root"});
        EXPECT_THAT(lab->run("check --shell-timeout 3"), Exits(ending.empty() ? 0 : 5));
        EXPECT_EQ(differences(before, snapshotOf({"/var/tmp", "/root"})), "");
        EXPECT_THAT(
            lab->tryShell("test -s daemons; for pid in $(cat daemons); do test ! -d /proc/$pid; done; rm daemons"),
            Exits(0));
    }
}

} // namespace
} // namespace test
