// Jobs that are running, interruptions, and a process that has less than it needs.

#include "tests/support/machine_test.h"
#include "tests/support/server.h"

#include <csignal>

namespace test {
namespace {

const std::string product = BUILD_FOLDER "/bin/cudnn-setup ";

using Hardship = MachineTest;

TEST_F(Hardship, APlanNamesTheJobsThatItMayBreak) {
    ASSERT_THAT(lab->change("install $STANDIN/9.17.0"), Exits(0));
    const char* script = "import ctypes, os; ctypes.CDLL('libcudnn.so.9'); print(os.getpid(), flush=True); input()";
    installer::Child job =
        installer::Child::start({.arguments = {"/usr/bin/python3", "-c", script}, .inputFile = {}}).value();
    std::optional<std::string> pid;
    while (!pid && job.pump())
        pid = job.takeLine();
    // Other tests' sandboxes have the same paths, and the same /proc.
    const auto isNamedBy = [&](const std::string& words) {
        const QJsonArray jobs = lab->run(words + " --dry-run --json").json()["in_use"].toArray();
        return std::any_of(jobs.begin(), jobs.end(), [&](const QJsonValue& one) {
            return text(one["pid"]) == pid && one["command"].toString().contains("ctypes");
        });
    };
    for (const char* words : {"install $STANDIN/9.22.0", "uninstall", "undo", "use $CUDA-12.9"})
        EXPECT_TRUE(isNamedBy(words)) << words;
    EXPECT_FALSE(isNamedBy("install $STANDIN/9.22.0 --user"));
    EXPECT_THAT(lab->run("uninstall --dry-run").output, HasSubstr("may fail after this change"));
}

TEST_F(Hardship, AMirrorsPasswordIsSentAndNeverShown) {
    lab->sh("pack 9.17.0 a.tar.xz");
    Server server;
    server.publish("9.17.0", 13, core::textOf("a.tar.xz"));
    const std::string host = server.address().substr(std::string("http://").size());
    for (const std::string& words :
         {"install --dry-run --json --mirror http://lab:s3cret@" + host,
          "install --verbose --mirror http://lab:s3cret@" + host,
          "install --mirror http://lab:s3cret@" + host + "nowhere/", "install --mirror http://lab:s3cret/a@" + host,
          "install --mirror lab:s3cret@" + host, "check --miror http://lab:s3cret@" + host})
        EXPECT_THAT(lab->change(words).all(), Not(HasSubstr("s3cret"))) << words;
    EXPECT_EQ(lab->sees(), "9.17.0");
    EXPECT_THAT(server.lastRequest(), HasSubstr("Basic bGFiOnMzY3JldA=="));
    EXPECT_THAT(lab->tryShell("grep -r s3cret /root /var/lib"), Exits(1));
}

/// The shell is started by every scan, so a start-up file can press Ctrl-C at a known moment.
std::string interruptingWhen(const std::string& condition) {
    return "echo '" + condition + " && kill -INT $(cat /files/pid)' > ~/.bashrc; echo $$ > pid; exec " + product;
}

TEST_F(Hardship, CtrlCNeverStartsTheCommandOfRun) {
    EXPECT_THAT(lab->tryShell(interruptingWhen("true") + "run -- touch started"), Refuses("Cancelled"));
    EXPECT_FALSE(core::isFile("started"));
}

TEST_F(Hardship, CtrlCDoesNotCallAGoodInstallBroken) {
    const Outcome installed = lab->tryShell(interruptingWhen("test -e /usr/local/cuda/lib64/libcudnn.so") +
                                            "install $STANDIN/9.17.0 --yes --accept-license");
    EXPECT_THAT(installed, Exits(0));
    EXPECT_THAT(installed.all(), testing::AllOf(HasSubstr("Verifying them was cancelled"), Not(HasSubstr("does not"))));
}

TEST_F(Hardship, AFailedWriteToStandardOutputIsAnError) {
    lab->sh("copy_in 9.17.0");
    const Snapshot before = Lab::snapshot();
    for (const std::string words :
         {"check", "check --json", "env", "--help", "install $STANDIN/9.22.0 --yes --accept-license"})
        for (const char* output : {" > /dev/full", " >&-"})
            EXPECT_THAT(lab->run(words + output), Refuses("Standard output could not be written")) << words << output;
    EXPECT_EQ(differences(before, Lab::snapshot()), "");
}

TEST_F(Hardship, AnIgnoredChildSignalHidesNoFailure) {
    std::signal(SIGCHLD, SIG_IGN);
    const installer::Result<std::string> unknown = installer::runSystemTool("false", {});
    std::signal(SIGCHLD, SIG_DFL);
    EXPECT_FALSE(unknown);
    EXPECT_THAT(lab->tryShell("trap '' CHLD; exec " + product + "install $STANDIN/9.17.0 --yes --accept-license"),
                Exits(0));
}

TEST_F(Hardship, VerboseLogsWhatWasRead) {
    lab->sh("copy_in 9.17.0");
    EXPECT_THAT(lab->run("check --verbose").errors, HasSubstr("cudnn-setup.scan: \"cuDNN 9.17.0\" in"));
    EXPECT_EQ(lab->run("check").errors, "");
}

using Limits = ResearcherTest;

TEST_F(Limits, TooFewThreadsGiveAMessage) {
    lab->sh("copy_in 9.17.0");
    const Outcome checked = lab->runAfter("ulimit -u 1", "check");
    EXPECT_THAT(checked, Refuses("no further process or thread"));
}

} // namespace
} // namespace test
