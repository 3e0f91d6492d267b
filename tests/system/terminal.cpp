// What a person at a terminal sees: the help, refused options, commands to copy, and the licence.

#include "tests/support/index_test.h"

namespace test {
namespace {

using testing::ContainsRegex;

class Terminal : public IndexTest {
protected:
    /// The screen, up to the last question.
    std::string shownFor(const std::string& words, const std::string& answers) const {
        writeFile("/files/answers", answers);
        const std::string screen =
            lab->tryShell("script -qec '" BUILD_FOLDER "/bin/cudnn-setup " + words + "' /dev/null < /files/answers")
                .output;
        return screen.substr(0, screen.rfind("[y/N]"));
    }
};

TEST_F(Terminal, HelpBeginsWithTheFourCommandsThatMostPeopleNeed) {
    EXPECT_THAT(lab->run("--help").output,
                ContainsRegex("Start here:\n  check [^\n]*\n  repair [^\n]*\n  install [^\n]*\n  bench "));
    EXPECT_THAT(lab->run("download --help").output, testing::AllOf(HasSubstr("--mirror"), Not(HasSubstr("--sha256"))));
}

TEST_F(Terminal, ACommandRefusesAnOptionThatDoesNothingForIt) {
    EXPECT_THAT(lab->run("check --static"),
                Refuses("--static does nothing for check.\nLeave it out. It is for: download"));
    EXPECT_THAT(lab->run("--yes"), Refuses("--yes does nothing for check"));
    EXPECT_THAT(lab->run("--sha256 00 download --to d"), Refuses("--sha256 does nothing for download"));
    EXPECT_THAT(lab->run("run --json -- true"), Refuses("--json does nothing for run"));
    EXPECT_THAT(lab->run("clean --yes --accept-license --user --verbose --json"), Exits(0));
    EXPECT_THAT(lab->change("install $STANDIN/9.17.0 --protect --machine --dry-run"), Exits(0));
}

TEST_F(Terminal, EachCommandToRunHasALineOfItsOwn) {
    EXPECT_THAT(lab->change("install $STANDIN/9.17.0").output, ContainsRegex("\n  Run: cudnn-setup verify\n"));
}

TEST_F(Terminal, TheLicenceLeavesThePlanOnTheScreen) {
    lab->sh("cp -a $STANDIN/9.17.0 release; seq -f 'Clause %g' 200 > release/LICENSE");
    const std::string glimpse = shownFor("install release", "n\n");
    EXPECT_THAT(glimpse, ContainsRegex("Install cuDNN 9.17.0.*Clause 3 .*answer r"));
    EXPECT_THAT(glimpse, Not(HasSubstr("Clause 4")));
    EXPECT_THAT(shownFor("install release", "r\nn\n"), ContainsRegex("Clause 200.*Install cuDNN 9.17.0"));
    EXPECT_FALSE(core::isFile("/usr/local/cuda/lib64/libcudnn.so.9"));
}

TEST_F(Terminal, DownloadAndRepairShowTheLicenceInTheWheel) {
    publish("cudnn_wheel 9.17.0 13; copy_in 9.17.0; rm $LIB/libcudnn_ops*");
    EXPECT_THAT(shownFor("download --to carry" + fromIndex(), "n\n"), HasSubstr("The licence of nvidia"));
    EXPECT_THAT(shownFor("repair" + fromIndex(), "n\n"), HasSubstr("The licence of nvidia"));
    lab->sh("venv ~/env; with_pip; torch 9.17.0");
    EXPECT_THAT(shownFor("repair ~/env" + fromIndex(), "n\n"), HasSubstr("The licence of nvidia"));
}

} // namespace
} // namespace test
