// Our programs start however they are started. tests/real/packages tries the same with each package.

#include "tests/support/machine_test.h"

namespace test {
namespace {

using Starting = MachineTest;

TEST_F(Starting, TakesNoLibraryFromAWrongPathAndStillJudgesIt) {
    lab->sh("copy_in 9.17.0; mkdir wrong; cp -P $STANDIN/9.10.2/lib/* wrong;"
            "for name in $(ldd " BUILD_FOLDER "/bin/cudnn-setup{,-helper} | grep -o 'lib[^ /]* =' | cut -d' ' -f1); do"
            "  echo no library > wrong/$name; done; rm wrong/lib{c,m}.so.6"); // Without these, no program runs.
    const Outcome checked = lab->runAfter("export LD_LIBRARY_PATH=/files/wrong", "check");
    EXPECT_THAT(checked.output, HasSubstr("/files/wrong")) << checked;
    EXPECT_THAT(checked.all(), Not(HasSubstr("shared libraries")));
    EXPECT_THAT(lab->runAfter("export LD_LIBRARY_PATH=/files/wrong", "run -- printenv LD_LIBRARY_PATH").output,
                HasSubstr("/files/wrong"));
}

TEST_F(Starting, InAShellOlderThanAPersonalInstallReportsOnlyThat) {
    lab->sh("off_path");
    ASSERT_THAT(lab->change("install $STANDIN/9.17.0 --user"), Exits(0));
    lab->environment["LD_LIBRARY_PATH"] = "/opt";
    EXPECT_EQ(lab->findings(), (Severities{{"not-on-path", "error"}}));
}

TEST_F(Starting, UnderUvxTracesTheUsersOwnPython) {
    lab->sh("venv ours; cp " BUILD_FOLDER "/bin/cudnn-setup{,-probe} ours/bin; venv theirs");
    const auto pythonRun = [&](const std::string& variables) {
        return lab
            ->tryShell("PATH=/files/ours/bin:/files/theirs/bin:$PATH " + variables +
                       " cudnn-setup check -- python -c 'import sys; print(\"in\", sys.prefix)'")
            .errors;
    };
    EXPECT_THAT(pythonRun("UV=/usr/bin/uv"), HasSubstr("in /files/theirs"));
    EXPECT_THAT(pythonRun("UV=/usr/bin/uv VIRTUAL_ENV=/files/ours"), HasSubstr("in /files/ours"));
    EXPECT_THAT(pythonRun(""), HasSubstr("in /files/ours"));
}

using StartingUnderSudo = ResearcherTest;

TEST_F(StartingUnderSudo, WorksFromAFolderThatIsRootsAlone) {
    lab->sh("mkdir -p closed/bin; cp " BUILD_FOLDER "/bin/cudnn-setup{,-helper,-probe} closed/bin; chmod 700 closed");
    const std::string sudo = "SUDO_UID=4242 closed/bin/cudnn-setup ";
    EXPECT_THAT(lab->tryShell(sudo + "install $STANDIN/9.17.0 --yes --accept-license"), Exits(0));
    EXPECT_EQ(lab->sees(), "9.17.0");
    EXPECT_THAT(lab->tryShell(sudo + "check"), Exits(0));
    EXPECT_THAT(lab->tryShell(sudo + "check -- id -un").errors, HasSubstr("researcher"));
    lab->sh("chmod 700 closed/bin/*");
    EXPECT_THAT(lab->tryShell(sudo + "check"), Refuses("may not run the programs in /files/closed/bin"));
}

} // namespace
} // namespace test
