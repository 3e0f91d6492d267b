// Living with installs: listing, cleaning, uninstalling, history and help.

#include "tests/support/machine_test.h"

namespace test {
namespace {

using Housekeeping = MachineTest;

qsizetype widestLineIn(const std::string& output) {
    qsizetype widest = 0;
    for (const QString& line : core::toText(output).split('\n'))
        widest = std::max(widest, line.size());
    return widest;
}

TEST_F(Housekeeping, ListShowsEveryCopyWithItsSizeAndUsers) {
    lab->sh("copy_in 9.22.0; venv ~/envs/an-environment-with-a-name-that-is-far-longer-than-any-column-could-be; wheel "
            "9.17.0; torch 9.17.0");
    const QJsonArray copies = lab->run("list --json").json()["installations"].toArray();
    ASSERT_EQ(copies.size(), 2);
    EXPECT_EQ(text(copies[0]["bytes"]) + "\n",
              lab->tryShell("cat $LIB/libcudnn*.9.22.0 $INCLUDE/cudnn* | wc -c").output);
    EXPECT_EQ(copies[0]["used_by"]["terminals"], true);
    EXPECT_THAT(text(copies[1]["used_by"]["environments"][0]), HasSubstr("an-environment"));
    const std::string table = lab->run("list").output;
    EXPECT_THAT(table, testing::ContainsRegex("Size +Owner +Used by +Folder"));
    EXPECT_LE(widestLineIn(table), 100);
}

TEST_F(Housekeeping, TheTableOfReleasesHasOnlyWhatFitsUnlessAsked) {
    lab->sh("copy_in 9.17.0");
    const std::string table = lab->run("list --available").output;
    EXPECT_THAT(table, testing::AllOf(testing::ContainsRegex("9.17.0[^\n]*Installed"), Not(HasSubstr("8.9.7"))));
    const std::string all = lab->run("list --available --all").output;
    EXPECT_THAT(all, HasSubstr("8.9.7"));
    EXPECT_LE(widestLineIn(all), 100);
    EXPECT_THAT(lab->run("list --available --json").output, HasSubstr("8.9.7"));
}

TEST_F(Housekeeping, CleanSaysWhatItCostsAndLeavesWhatIsInstalled) {
    const std::string first = text(lab->change("install $STANDIN/9.17.0 --json").json()["id"]);
    const std::string second = text(lab->change("install $STANDIN/9.22.0 --json").json()["id"]);
    EXPECT_THAT(lab->run("clean --dry-run").output, testing::AllOf(HasSubstr(first), HasSubstr(second)));
    EXPECT_THAT(lab->run("clean"), Refuses("--yes"));
    EXPECT_EQ(lab->run("clean --user --yes --json").json()["freed_bytes"], 0);
    EXPECT_GT(lab->run("clean --yes --json").json()["freed_bytes"].toInteger(), 0);
    lab->sh("test -z \"$(find /usr/local -name '*.old')\"");
    EXPECT_EQ(lab->sees(), "9.22.0");
    EXPECT_THAT(lab->change("undo"), Refuses("freed"));
    EXPECT_EQ(lab->run("clean --json").json()["changed"], false);
}

TEST_F(Housekeeping, CleanDoesNotCountTheBackupsOfAPrefixThatWasMoved) {
    ASSERT_THAT(lab->change("install $STANDIN/9.17.0 --prefix own"), Exits(0));
    ASSERT_THAT(lab->change("install $STANDIN/9.22.0 --prefix own"), Exits(0));
    lab->sh("mv own moved");
    const Outcome done = lab->run("clean --yes --json");
    EXPECT_EQ(done.json()["freed_bytes"], 0);
    EXPECT_THAT(done.all(), HasSubstr("backups are gone from /files/own/"));
    EXPECT_THAT(lab->run("clean --yes").all(), Not(HasSubstr("gone")));
}

TEST_F(Housekeeping, NoBackupLeavesNone) {
    lab->sh("copy_in 9.22.0");
    const Outcome done = lab->change("install $STANDIN/9.17.0 --no-backup");
    ASSERT_THAT(done, Exits(0));
    EXPECT_THAT(done.output, Not(HasSubstr("To revert")));
    lab->sh("test ! -e $LIB/.cudnn-setup");
    EXPECT_EQ(lab->run("history --json").json().value("transactions")[0]["undoable"], false);
}

TEST_F(Housekeeping, UninstallTakesACopiedInCudnnButNoPackages) {
    lab->sh(
        "copy_in 9.17.0; echo mine > $INCLUDE/cudnn_utils.h; ls $LIB/libcudnn* > /var/lib/dpkg/info/libcudnn9.list");
    EXPECT_THAT(lab->change("uninstall"), Refuses("apt-get remove libcudnn9"));
    lab->sh("rm /var/lib/dpkg/info/libcudnn9.list");
    const Snapshot before = Lab::snapshot();
    ASSERT_THAT(lab->change("uninstall"), Exits(0));
    EXPECT_EQ(lab->tryShell("ls $LIB $INCLUDE | grep cudnn").output, "cudnn_utils.h\n");
    ASSERT_THAT(lab->change("undo"), Exits(0));
    EXPECT_EQ(differences(before, Lab::snapshot()), "");
}

TEST_F(Housekeeping, UninstallLeavesTheHeadersOfAnotherCopy) {
    lab->sh("mkdir -p /usr/local/{lib,lib64,include}; copy_in 9.17.0 /usr/local;"
            "cp -P $STANDIN/8.9.7/lib/* /usr/local/lib");
    ASSERT_THAT(lab->change("uninstall 8"), Exits(0));
    lab->sh("test ! -e /usr/local/lib/libcudnn.so.8 -a -f /usr/local/include/cudnn.h");
    ASSERT_THAT(lab->change("uninstall 9"), Exits(0));
    lab->sh("test ! -e /usr/local/include/cudnn.h");
}

TEST_F(Housekeeping, UninstallTakesNeitherAFrameworksCopyNorTheMachinesForAnEnvironments) {
    lab->sh("copy_in 9.17.0; venv ~/v; torch 9.17.0; cp -P $STANDIN/8.9.7/lib/* $SITE/torch/lib; ln -s $SITE/torch/lib "
            "own");
    EXPECT_THAT(lab->change("uninstall --python ~/v"), Refuses("has put no cuDNN of its own into ~/v"));
    lab->environment["LD_LIBRARY_PATH"] = "/files/own";
    EXPECT_THAT(lab->change("uninstall 8"), Refuses("is part of a package"));
}

TEST_F(Housekeeping, AHeadlineSaysWhichWayTheVersionGoes) {
    lab->sh("copy_in 9.22.0");
    EXPECT_THAT(text(lab->run("install $STANDIN/9.17.0 --user --dry-run --json").json()["headline"]),
                testing::MatchesRegex(".*9.17.0 \\(older\\).*in place of 9.22.0."));
    ASSERT_THAT(lab->change("install $STANDIN/9.17.0"), Exits(0));
    EXPECT_EQ(lab->run("use 9.22 --dry-run --json").json()["headline"], "Switch to cuDNN 9.22.0 (newer), from 9.17.0.");
}

TEST_F(Housekeeping, HistoryShowsOneChange) {
    lab->sh("copy_in 9.22.0");
    const std::string id = text(lab->change("install $STANDIN/9.17.0 --json").json()["id"]);
    EXPECT_THAT(lab->run("history " + id).output,
                testing::AllOf(testing::ContainsRegex("Added +libcudnn.so.9.17.0"),
                               testing::ContainsRegex("Removed +libcudnn.so.9.22.0")));
    EXPECT_THAT(lab->run("history 1234"), Refuses("no change with the ID 1234"));
}

TEST_F(Housekeeping, EachCommandsHelpHasItsOwnOptionsAndAnExample) {
    EXPECT_THAT(lab->run("install --help").output, HasSubstr("--prefix DIR"));
    EXPECT_THAT(lab->run("undo --help").output, Not(HasSubstr("--mirror")));
    const std::string list = lab->run("--help | sed -n 's/^  \\([a-z][a-z]*\\) .*/\\1/p'").output;
    ASSERT_THAT(list, HasSubstr("clean"));
    for (const std::string& command : core::split(core::trimmed(list), "\n")) {
        const std::string help = lab->run(command + " --help").output;
        EXPECT_THAT(help, HasSubstr("Example: cudnn-setup " + command));
        EXPECT_LE(widestLineIn(help), 100) << command;
    }
}

} // namespace
} // namespace test
