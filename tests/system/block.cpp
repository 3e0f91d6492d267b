// Our block in start-up files that others write too.

#include "tests/support/machine_test.h"

namespace test {
namespace {

constexpr const char* install = "install $STANDIN/9.17.0 --user";

struct Dotfile {
    const char *name, *text;
    const char* file = "/root/.bashrc";
    const char* shell = "/bin/bash";
};

using BlockRuns = TableTest<Dotfile>;

TEST_P(BlockRuns, AndBreaksNothing) {
    const auto& [name, text, file, shell] = GetParam();
    if (!core::isFile(shell))
        GTEST_SKIP() << shell << " is not installed";
    lab->environment["SHELL"] = shell;
    writeFile(file, text);
    const auto syntaxStatus = [&, file = file] { return lab->tryShell("$SHELL -n " + std::string(file)).status; };
    const int before = syntaxStatus();
    const std::string printed = lab->inTerminal("true");
    ASSERT_THAT(lab->change(install), Exits(0));
    SCOPED_TRACE(core::textOf(file));
    EXPECT_EQ(syntaxStatus(), before);
    EXPECT_EQ(lab->inTerminal("true"), printed);
    EXPECT_EQ(lab->sees(""), "9.17.0");
    EXPECT_EQ(lab->change(install + std::string(" --json")).json()["changed"], false);
    ASSERT_THAT(lab->change("undo"), Exits(0));
    EXPECT_EQ(core::textOf(file), text);
}

const std::vector<Dotfile> dotfiles{
    {"Function", "reload()\n{\n    exec bash -l\n}\n"},
    {"UnindentedFunction", "helper() {\nreturn $?\n}\n"},
    {"Case", "case $TERM in\nxterm-kitty) exec zsh ;;\nesac\n"},
    {"Elif", "if false; then\n:\nelif false; then\nexec fish\nfi\n"},
    {"AfterAnd", "false &&\n# why\nexec zsh\n"},
    {"AfterABackslash", "false && \\\nexec zsh\n"},
    {"HereDocument", "cat <<END\nexec zsh\nEND\n"},
    {"LongString", "echo '\nreturn\n'\n"},
    {"ReturnsEarly", "if true; then\n  return\nfi\necho never\n"},
    {"SyntaxError", "echo a\nif true; then\n"},
    {"OverwritesAfterAHandover", "[ -z \"$NEVER\" ] || exec zsh\nexport LD_LIBRARY_PATH=/opt\n"},
    {"ZshAfterAnd", "false &&\nexec bash\n", "/root/.zshrc", "/usr/bin/zsh"},
    {"FishAfterAnd", "false\nand exec bash\n", "/root/.config/fish/config.fish", "/usr/bin/fish"},
    {"FishInIf", "if false\nexec bash\nend\n", "/root/.config/fish/config.fish", "/usr/bin/fish"},
    {"TcshInIf", "if ( 0 ) then\nexec bash\nendif\n", "/root/.tcshrc", "/usr/bin/tcsh"},
};
INSTANTIATE_TEST_SUITE_P(With, BlockRuns, testing::ValuesIn(dotfiles), rowName);

using Block = MachineTest;

TEST_F(Block, UndoPutsItBackOutsideWhatWasWrittenSince) {
    lab->sh("echo : > ~/.bashrc");
    ASSERT_THAT(lab->change(install), Exits(0));
    ASSERT_THAT(lab->change("uninstall --user"), Exits(0));
    writeFile("/root/.bashrc", "unused() {\n:\n}\n");
    ASSERT_THAT(lab->change("undo"), Exits(0));
    EXPECT_EQ(lab->sees(""), "9.17.0");
}

TEST_F(Block, OneThatWasDeletedOrMovedByHandIsWrittenAgain) {
    for (const char* byHand :
         {"sed -i '/>>> cudnn/,/<<< cudnn/d' ~/.bashrc", "sed -i '/>>> cudnn/,/<<< cudnn/d' ~/.bashrc ~/.profile",
          "rm ~/.bashrc", "sed -i '/<<< cudnn/d; /add LD_/d' ~/.bashrc", "sed -i '/>>> cudnn/d; /add LD_/d' ~/.bashrc",
          "sed -i '1i unused() { :' ~/.bashrc; echo } >> ~/.bashrc"}) {
        SCOPED_TRACE(byHand);
        lab->sh("echo : | tee ~/.bashrc > ~/.profile");
        ASSERT_THAT(lab->change(install), Exits(0));
        lab->sh(byHand);
        EXPECT_THAT(lab->run("check"), Exits(1));
        ASSERT_THAT(lab->change("repair --user"), Exits(0));
        EXPECT_EQ(lab->sees(""), "9.17.0");
        ASSERT_THAT(lab->change("uninstall --user"), Exits(0));
        EXPECT_THAT(core::textOf("/root/.bashrc"), Not(HasSubstr("cudnn")));
    }
}

TEST_F(Block, AnInstallIsUndoneAfterItsBlockWasDeleted) {
    lab->sh("echo : > ~/.bashrc");
    const Snapshot before = Lab::snapshot();
    ASSERT_THAT(lab->change(install), Exits(0));
    lab->sh("sed -i '/>>> cudnn/,/<<< cudnn/c alias a=ls' ~/.bashrc; rm ~/.profile");
    ASSERT_THAT(lab->change("undo"), Exits(0));
    lab->sh("sed -i '/alias a=ls/d' ~/.bashrc");
    EXPECT_EQ(differences(before, Lab::snapshot()), "");
}

TEST_F(Block, EachMachineOfASharedHomeGetsItsOwn) {
    const auto moveTo = [&](const std::string& toolkit) {
        lab->sh("update-alternatives --set cuda $CUDA-" + toolkit + "; ldconfig -X");
    };
    ASSERT_THAT(lab->change(install), Exits(0));
    moveTo("12.9");
    EXPECT_EQ(lab->inTerminal("printenv LD_LIBRARY_PATH CPATH LIBRARY_PATH"), "");
    ASSERT_THAT(lab->change("install $STANDIN/9.10.2 --user"), Exits(0));
    ASSERT_THAT(lab->change("repair --user"), Exits(0));
    EXPECT_EQ(lab->sees(""), "9.10.2");
    moveTo("13.0");
    EXPECT_EQ(lab->sees(""), "9.17.0");
    EXPECT_THAT(lab->run("check"), Exits(0));
}

TEST_F(Block, ARepairKeepsTheSettingsForAToolkitThatIsElsewhere) {
    lab->sh("copy_in 9.17.0; copy_in 9.10.2 $CUDA-12.9");
    ASSERT_THAT(lab->change("use $CUDA-12.9 --user"), Exits(0));
    lab->sh("mv $CUDA-12.9 /var/tmp; off_path");
    EXPECT_EQ(lab->inTerminal("printenv CUDA_HOME LD_LIBRARY_PATH"), "");
    ASSERT_THAT(lab->change("repair --user"), Exits(0));
    lab->sh("mv /var/tmp/cuda-12.9 /usr/local; mv $CUDA-13.0 /var/tmp");
    EXPECT_EQ(lab->inTerminal("printenv CUDA_HOME"), "/usr/local/cuda-12.9\n");
    EXPECT_THAT(lab->inTerminal("printenv LD_LIBRARY_PATH"), testing::MatchesRegex("/usr/local/cuda-12.9[^:]*"));
}

using ReadOnlyDotfiles = ResearcherTest;

TEST_F(ReadOnlyDotfiles, StillGetAnInstallAndTheLineToAdd) {
    lab->sh("echo : > /opt/bashrc; ln -s /opt/bashrc ~/.bashrc; echo : > ~/.profile; chmod 444 ~/.profile");
    EXPECT_THAT(lab->change(install + std::string(" --dry-run")), Exits(1));
    const Outcome installed = lab->change(install);
    EXPECT_THAT(installed, Exits(1));
    const size_t start = installed.output.find("export ");
    ASSERT_NE(start, std::string::npos) << installed;
    writeFile("/opt/bashrc", installed.output.substr(start, installed.output.find('\n', start) - start));
    EXPECT_EQ(lab->sees(""), "9.17.0");
    EXPECT_THAT(lab->run("check"), Exits(0));
    EXPECT_THAT(lab->change("uninstall --user"), Exits(0));
}

} // namespace
} // namespace test
