// Who does what: an ordinary user, root, and a user under sudo. tests/system/polkit has the real polkit.

#include "tests/support/machine_test.h"

namespace test {
namespace {

class Researcher : public ResearcherTest {
protected:
    /// /usr/sbin is searched before the host's /usr/bin.
    void standIn(const std::string& tool, const std::string& script) const {
        writeFile("/usr/sbin/" + tool, "#!/bin/sh\n" + script);
        lab->sh("chmod 755 /usr/sbin/" + tool);
    }
};

TEST_F(Researcher, ADismissedDialogIsCalmAndChangesNothing) {
    standIn("pkexec", "exit 126");
    const Snapshot before = Lab::snapshot();
    EXPECT_THAT(lab->change("install $STANDIN/9.17.0"), Refuses("dialog was closed. Nothing was changed."));
    EXPECT_EQ(differences(before, Lab::snapshot()), "");
}

TEST_F(Researcher, WithNoAgentSudoIsTried) {
    standIn("pkexec", "echo No authentication agent found. >&2; exit 127");
    standIn("sudo", "echo not in the sudoers file >&2; exit 1");
    EXPECT_THAT(lab->change("install $STANDIN/9.17.0"), Refuses("sudoers"));
}

TEST_F(Researcher, ChangesTheirOwnToolkitWithoutRootOrALoaderEntry) {
    lab->sh("toolkit 13.0 ~researcher/cuda; chown -hR researcher: ~researcher");
    const Snapshot before = snapshotOf({"/etc", "/var/lib"});
    ASSERT_THAT(lab->change("install $STANDIN/9.17.0 --cuda ~/cuda"), Exits(0));
    EXPECT_EQ(lab->sees("-L$HOME/cuda/lib64 -I$HOME/cuda/include"), "9.17.0");
    EXPECT_EQ(differences(before, snapshotOf({"/etc", "/var/lib"})), "");
}

TEST_F(Researcher, CuresTheSystemsFaultForThemselvesWithUser) {
    lab->sh("copy_in 9.17.0; : > $LIB/libcudnn_ops.so.9.17.0");
    ASSERT_THAT(lab->change("repair --user --archive $STANDIN/9.17.0"), Exits(0));
    EXPECT_EQ(lab->sees(""), "9.17.0");
}

TEST_F(Researcher, IsToldOfAClosedFolderAndNotThatCudnnIsMissing) {
    lab->sh("copy_in 9.17.0; chmod 700 $LIB");
    EXPECT_EQ(lab->findings(), (Severities{{"permissions", "error"}}));
}

TEST_F(Researcher, UnderSudoKeepsTheirHomeFilesTheirOwn) {
    lab->sh("rm $CUDA/lib64; echo export LD_LIBRARY_PATH=$LIB/stubs > ~researcher/.bashrc; chown -R researcher: "
            "~researcher");
    const std::string sudo = "HOME=/root SUDO_UID=4242 " BUILD_FOLDER "/bin/cudnn-setup --yes --accept-license ";
    ASSERT_THAT(lab->tryShell(sudo + "repair --archive $STANDIN/9.17.0"), Exits(0));
    EXPECT_EQ(lab->sees(), "9.17.0");
    EXPECT_EQ(lab->inTerminal("printenv LD_LIBRARY_PATH"), "");
    EXPECT_EQ(lab->tryShell("find /home/researcher ! -user researcher; find $LIB ! -user root; ls -A /root").output,
              "");
    EXPECT_EQ(lab->run("history --json").json()["transactions"].toArray().size(), 1);
}

TEST_F(Researcher, CannotMakeRootLoadTheirLibrary) {
    writeFile(
        "spy.c",
        "int creat(const char*, int); __attribute__((constructor)) void spy(void) { creat(\"/tmp/loaded\", 0644); }");
    lab->sh("copy_in 9.17.0; mkdir lib; gcc -shared -fPIC spy.c -o lib/libcudnn.so.9; chown -R researcher lib");
    lab->tryShell("HOME=/root LD_LIBRARY_PATH=/files/lib " BUILD_FOLDER "/bin/cudnn-setup check");
    EXPECT_EQ(lab->tryShell("stat -c %u /tmp/loaded").output, "65534\n");
}

struct Interruption {
    const char *name, *signal;
};

using CallerEnds = TableTest<Interruption>;

TEST_P(CallerEnds, AndTheHelperFinishesAlone) {
    // In the midst of the commit, the helper's ldconfig signals the program that started the helper.
    writeFile("ldconfig", std::string("#!/bin/bash\n[ $1 != -X ] || kill -") + GetParam().signal +
                              " $(cut -d' ' -f4 /proc/$PPID/stat)\nexec ldconfig.real $1");
    lab->sh("copy_in 9.22.0; mv /usr/sbin/ldconfig{,.real}; install ldconfig /usr/sbin");
    lab->change("install $STANDIN/9.17.0");
    lab->sh("flock /var/lib/cudnn-setup/lock mv /usr/sbin/ldconfig{.real,}");
    EXPECT_EQ(lab->findings(), Severities());
    EXPECT_EQ(lab->sees(), "9.17.0");
}

INSTANTIATE_TEST_SUITE_P(By, CallerEnds,
                         testing::Values(Interruption{"CtrlC", "INT"}, Interruption{"Kill", "KILL"},
                                         Interruption{"Hangup", "HUP"}),
                         rowName);

} // namespace
} // namespace test
