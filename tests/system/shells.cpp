// Start-up files, judged by what a real shell makes of them.

#include "core/model/terminal.h"
#include "core/system/files.h"
#include "tests/support/machine_test.h"

namespace test {
namespace {

constexpr const char* printPath = "printenv LD_LIBRARY_PATH";

struct BadLine {
    const char *name, *text;
    const char* file = "/root/.bashrc";
    const char* shell = "/bin/bash";
    const char* keeps = ""; ///< An entry of the user's own that must survive.
};

using MendsLine = TableTest<BadLine>;

TEST_P(MendsLine, AndUndoes) {
    const BadLine& line = GetParam();
    if (!core::isFile(line.shell))
        GTEST_SKIP() << line.shell << " is not installed";
    lab->sh("copy_in 9.17.0; off_path; mkdir /opt/mine");
    lab->environment["SHELL"] = line.shell;
    writeFile(line.file, std::string("# first\n") + line.text + "\n# last\n");
    const Snapshot broken = Lab::snapshot();
    ASSERT_NE(lab->sees(), "9.17.0");
    EXPECT_EQ(lab->findings()["shell-path"], "error");
    EXPECT_THAT(lab->run("check").output, HasSubstr(Path(line.file).filename().string() + ", line "));

    ASSERT_THAT(lab->change("repair"), Exits(0));
    SCOPED_TRACE(core::textOf(line.file));
    EXPECT_EQ(lab->sees(), "9.17.0");
    const bool onlyForLogins = core::isReadByDesktops(line.file);
    EXPECT_THAT(onlyForLogins ? lab->inLogin(printPath) : lab->inTerminal(printPath),
                testing::AllOf(HasSubstr("/cuda"), HasSubstr(line.keeps), Not(testing::ContainsRegex("^:|::|:\n"))));
    EXPECT_THAT(core::textOf(line.file), testing::AllOf(HasSubstr("# first\n"), HasSubstr("\n# last\n")));
    EXPECT_EQ(core::isFile("/etc/ld.so.conf.d/000_cudnn-setup.conf"), onlyForLogins);
    EXPECT_EQ(lab->findings().count("shell-path"), 0);
    ASSERT_THAT(lab->change("undo"), Exits(0));
    EXPECT_EQ(differences(broken, Lab::snapshot()), "");
}

#define GOOD "/usr/local/cuda/lib64"
const std::vector<BadLine> badLines{
    {"MisspeltName", "export LD_LIBARY_PATH=" GOOD},
    {"LowerCase", "export ld_library_path=" GOOD},
    {"Dashes", "export LD-LIBRARY-PATH=" GOOD},
    {"DollarOnTheLeft", "export $LD_LIBRARY_PATH=" GOOD},
    {"MisspeltExport", "exprot LD_LIBRARY_PATH=" GOOD},
    {"NoExport", "LD_LIBRARY_PATH=" GOOD},
    {"SpacesAroundTheSign", "export LD_LIBRARY_PATH = " GOOD},
    {"SpaceAfterTheSign", "export LD_LIBRARY_PATH= " GOOD},
    {"PastedPrompt", "$ export LD_LIBRARY_PATH=" GOOD},
    {"CshSyntax", "setenv LD_LIBRARY_PATH " GOOD},
    {"CurlyQuotes", "export LD_LIBRARY_PATH=“" GOOD "”"},
    {"NoBreakSpace", "export\u00a0LD_LIBRARY_PATH=" GOOD},
    {"UnclosedQuote", "export LD_LIBRARY_PATH=\"" GOOD},
    {"CarriageReturn", "export LD_LIBRARY_PATH=" GOOD "\r"},
    {"NoLeadingSlash", "export LD_LIBRARY_PATH=usr/local/cuda/lib64"},
    {"LibForLib64", "export LD_LIBRARY_PATH=/usr/local/cuda/lib"},
    {"TheToolkitsRoot", "export LD_LIBRARY_PATH=/usr/local/cuda"},
    {"TheFileItself", "export LD_LIBRARY_PATH=" GOOD "/libcudnn.so.9"},
    {"UnsetRoot", "export LD_LIBRARY_PATH=$CUDA_HOME/lib64"},
    {"RootThatIsSetLater", "export LD_LIBRARY_PATH=$CUDA_HOME/lib64\nexport CUDA_HOME=/usr/local/cuda"},
    {"RemovedToolkit", "export LD_LIBRARY_PATH=/usr/local/cuda-12.4/lib64"},
    {"Comma", "export LD_LIBRARY_PATH=/opt/mine," GOOD, "/root/.bashrc", "/bin/bash", "/opt/mine"},
    {"BareSemicolon", "export LD_LIBRARY_PATH=/opt/mine;" GOOD, "/root/.bashrc", "/bin/bash", "/opt/mine"},
    {"SpaceAfterTheColon", "export LD_LIBRARY_PATH=/opt/mine: " GOOD, "/root/.bashrc", "/bin/bash", "/opt/mine"},
    {"MissingColon", "export LD_LIBRARY_PATH=/opt/mine\nexport LD_LIBRARY_PATH=" GOOD "$LD_LIBRARY_PATH",
     "/root/.bashrc", "/bin/bash", "/opt/mine"},
    {"Overwritten", "export LD_LIBRARY_PATH=" GOOD "\nexport LD_LIBRARY_PATH=/opt/mine", "/root/.bashrc", "/bin/bash",
     "/opt/mine"},
    {"OverwrittenByACommand", "export LD_LIBRARY_PATH=" GOOD "\nexport LD_LIBRARY_PATH=$(echo /opt/mine)",
     "/root/.bashrc", "/bin/bash", "/opt/mine"},
    {"InProfileD", "export LD_LIBRARY_PATH=/usr/local/cdua/lib64", "/etc/profile.d/cuda.sh"},
    {"InEtcEnvironment", "LD_LIBRARY_PAHT=" GOOD, "/etc/environment"},
    {"Zsh", "export LD_LIBARY_PATH=" GOOD, "/root/.zshrc", "/usr/bin/zsh"},
    {"ZshOverwritten", "export LD_LIBRARY_PATH=" GOOD "\nexport LD_LIBRARY_PATH=/opt/mine", "/root/.zshrc",
     "/usr/bin/zsh", "/opt/mine"},
    {"Tcsh", "setenv LD_LIBARY_PATH " GOOD, "/root/.cshrc", "/usr/bin/tcsh"},
    {"TcshUndefinedVariable", "setenv LD_LIBRARY_PATH " GOOD ":$LD_LIBRARY_PATH", "/root/.tcshrc", "/usr/bin/tcsh"},
    {"FishNotExported", "set -g LD_LIBRARY_PATH " GOOD, "/root/.config/fish/config.fish", "/usr/bin/fish"},
    {"FishOverwritten", "set -gx LD_LIBRARY_PATH " GOOD "\nset -gx LD_LIBRARY_PATH /opt/mine",
     "/root/.config/fish/config.fish", "/usr/bin/fish", "/opt/mine"},
};
INSTANTIATE_TEST_SUITE_P(Line, MendsLine, testing::ValuesIn(badLines), rowName);

using LeavesLine = TableTest<BadLine>;

TEST_P(LeavesLine, ThatIsNoFault) {
    lab->sh("copy_in 9.17.0; off_path; mkdir /opt/mine ~/lib");
    writeFile("/root/.bashrc", std::string(GetParam().text) + "\n");
    EXPECT_EQ(lab->findings(), (Severities{{"launcher-environment", "info"}}));
}

#define SETS "export LD_LIBRARY_PATH=" GOOD "\n"
const std::vector<BadLine> goodLines{
    {"TildeAfterAColon", "export LD_LIBRARY_PATH=" GOOD ":~/lib"},
    {"QuotedSemicolon", "export LD_LIBRARY_PATH=\"/opt/mine;" GOOD "\""},
    {"EmptyFirst", "export LD_LIBRARY_PATH=\n" SETS},
    {"Comment", "# export LD_LIBARY_PATH=" GOOD "\n" SETS},
    {"ExportedLater", "LD_LIBRARY_PATH=" GOOD "\nexport LD_LIBRARY_PATH"},
    {"BranchNotTaken", SETS "if false; then\n  export LD_LIBRARY_PATH=/usr/local/cuda-9.0/lib64\nfi"},
    {"Prints", "echo hello; echo LD_LIBRARY_PATH=/no >&2\n" SETS},
    {"Prompts", "read -p 'Update? ' answer\n" SETS},
    {"LeavesAJob", "sleep 30 &\n" SETS},
    {"BecomesTmux", "[ -n \"$TMUX\" ] || exec false\n" SETS},
    {"BecomesAnotherShell", SETS "exec sh"},
};
INSTANTIATE_TEST_SUITE_P(Line, LeavesLine, testing::ValuesIn(goodLines), rowName);

using StartupFiles = MachineTest;

TEST_F(StartupFiles, OneThatHangsCostsABoundedWait) {
    lab->sh("copy_in 9.17.0; echo 'sleep 1000' > ~/.bashrc");
    EXPECT_EQ(lab->findings("--shell-timeout 1"), (Severities{{"unjudged", "warning"}}));
    EXPECT_THAT(lab->run("check --shell-timeout 1").output, HasSubstr("as far as ~/.bashrc, line 1"));
}

TEST_F(StartupFiles, GetAsLongAsTheSettingOrTheOptionSays) {
    lab->sh("copy_in 9.17.0; echo 'sleep 2' > ~/.bashrc");
    writeFile("/root/.config/cudnn-setup/settings.ini", "[shell]\ntimeout=1\n");
    EXPECT_THAT(lab->run("check"), Exits(5));
    EXPECT_THAT(lab->change("repair"), Exits(5));
    EXPECT_THAT(lab->run("check --shell-timeout 60"), Exits(0));
}

TEST_F(StartupFiles, AreNotAwaitedForAnAccountThatHasNoShell) {
    lab->sh("copy_in 9.17.0");
    lab->environment["SHELL"] = "/usr/sbin/nologin";
    EXPECT_EQ(lab->findings(), Severities());
}

TEST_F(StartupFiles, AnEditGoesThroughALinkToASourcedFileAndKeepsItsMode) {
    lab->sh("copy_in 9.17.0; cd; echo '. ~/.paths' > .bashrc; mkdir dots; ln -s dots/paths .paths;"
            "echo 'export LD_LIBRARY_PATH=/opt:/usr/local/cuda/lib64/stubs  # mine' > .paths; chmod 640 .paths");
    ASSERT_THAT(lab->change("repair --user"), Exits(0));
    EXPECT_EQ(lab->tryShell("cd; test -L .paths; stat -Lc %a .paths; cat .paths").output,
              "640\nexport LD_LIBRARY_PATH=/opt  # mine\n");
}

TEST_F(StartupFiles, ACureReachesATerminalThatIsNoLogin) {
    lab->sh("copy_in 9.17.0; off_path");
    for (const std::string arrange :
         {"echo export LD_LIBRARY_PATH=$LIB > ~/.bash_profile", "rm ~/.bash_profile; echo return > ~/.bashrc"}) {
        lab->sh(arrange);
        ASSERT_THAT(lab->change("repair --user"), Exits(0));
        EXPECT_THAT(lab->inTerminal(printPath), HasSubstr("cuda-13.0")) << arrange;
    }
}

TEST_F(StartupFiles, APersonalChoiceWinsOverANewerCopy) {
    lab->sh("copy_in 9.22.0");
    ASSERT_THAT(lab->change("install $STANDIN/9.17.0 --user"), Exits(0));
    for (const std::string rest : {":$LD_LIBRARY_PATH", ""}) {
        lab->sh("echo 'export LD_LIBRARY_PATH=" GOOD + rest + "' >> ~/.bashrc");
        EXPECT_EQ(lab->findings()["shadowed"], "error");
        ASSERT_THAT(lab->change("repair"), Exits(0));
        EXPECT_EQ(lab->sees(""), "9.17.0");
    }
}

struct PersonalShell {
    const char *name, *program, *reload;
};

using PersonalInstall = TableTest<PersonalShell>;

TEST_P(PersonalInstall, WorksInAFolderOfAnyName) {
    if (!core::isFile(GetParam().program))
        GTEST_SKIP() << GetParam().program << " is not installed";
    const std::string data = "/root/my \"dätä\" `id` $HOME's \\ [*] !a";
    lab->environment["XDG_DATA_HOME"] = data;
    lab->environment["SHELL"] = GetParam().program;
    const Snapshot before = snapshotOf({"/usr/local", "/etc"});
    ASSERT_THAT(lab->change("install $STANDIN/9.22.0 --user"), Exits(0));
    ASSERT_THAT(lab->change("install $STANDIN/9.17.0 --user"), Exits(0));
    EXPECT_EQ(lab->sees(""), "9.17.0");
    EXPECT_EQ(lab->inTerminal(GetParam().reload + std::string("; ") + printPath), data + "/cudnn-setup/cuda13/lib\n");
    EXPECT_EQ(lab->findings(), (Severities{{"launcher-environment", "info"}}));
    EXPECT_EQ(differences(before, snapshotOf({"/usr/local", "/etc"})), "");
    ASSERT_THAT(lab->change("uninstall --user"), Exits(0));
    EXPECT_EQ(lab->inTerminal(printPath), "");
}

INSTANTIATE_TEST_SUITE_P(Shell, PersonalInstall,
                         testing::Values(PersonalShell{"Bash", "/bin/bash", ". ~/.bashrc"},
                                         PersonalShell{"Zsh", "/usr/bin/zsh", ". ~/.zshrc"},
                                         PersonalShell{"Tcsh", "/usr/bin/tcsh", "source ~/.cshrc"},
                                         PersonalShell{"Fish", "/usr/bin/fish", "source ~/.config/fish/config.fish"}),
                         rowName);

TEST_F(StartupFiles, AFolderThatTheLoaderCannotExpressIsRefusedByName) {
    for (const auto& [folder, says] :
         {std::pair{"/root/a:b", "\":\""}, {"/root/a\nb", "line break"}, {"/root/$LIB", "$LIB"}}) {
        lab->environment["XDG_DATA_HOME"] = folder;
        EXPECT_THAT(lab->change("install $STANDIN/9.17.0 --user"), Refuses(says));
    }
}

} // namespace
} // namespace test
