// People go on working in an environment while it is repaired, and after a repair was cut off. None of that is lost.

#include "tests/system/managed_test.h"

namespace test {
namespace {

TEST_F(Managed, AManagerThatIsKilledIsRolledBack) {
    usePip();
    arrange(oldCudnn + whenPipIsHalfWay("os.kill(os.getpid(), 9)"));
    const Snapshot broken = snapshot();
    EXPECT_THAT(repair(), Exits(3));
    EXPECT_EQ(differences(broken, snapshot()), "");
}

TEST_F(Managed, AfterWeAreKilledRecoverySparesWhatCameLater) {
    usePip();
    arrange(oldCudnn + whenPipIsHalfWay("(os.kill(int(os.environ[\"US\"]), 9), __import__(\"time\").sleep(9))"));
    Snapshot broken = snapshot();
    lab->runAfter("cd ~/project; export US=$$", "repair --yes --accept-license");
    EXPECT_EQ(findings()["interrupted"], "error");
    ASSERT_NE(differences(broken, snapshot()), "");
    arrange("sleep 0.5; echo mine > $SITE/later.py");
    ASSERT_THAT(lab->change("undo"), Exits(0));
    arrange("rm $SITE/later.py");
    EXPECT_EQ(differences(broken, snapshot()), "");
}

TEST_F(Managed, AProjectThatSharesTheEnvironmentsFolderKeepsWhatItWritesMeanwhile) {
    usePip();
    arrange(std::string("mkdir ~/project/.venv/checkpoints;") + oldCudnn +
            whenPipIsHalfWay("os.mknod(sys.prefix + \"/checkpoints/\" + os.urandom(4).hex())"));
    ASSERT_THAT(repair(), Exits(0));
    ASSERT_THAT(lab->change("undo"), Exits(0));
    EXPECT_FALSE(core::entriesNamed("/root/project/.venv/checkpoints").empty());
}

TEST_F(Managed, UndoRefusesToOverwriteALaterUpgrade) {
    usePip();
    arrange("without nvidia-cusolver");
    ASSERT_THAT(repair(), Exits(0));
    arrange("echo newer >> $SITE/nvidia/cu13/lib/libcusolver.so.12");
    EXPECT_THAT(lab->change("undo"), Refuses("has been changed since"));
}

constexpr const char* ownWork = "echo mine > $SITE/mine.py; echo mine > $SITE/nvidia/cudnn/notes.txt; unpack six;";
constexpr const char* ownWorkIsThere =
    "grep mine $SITE/mine.py && grep mine $SITE/nvidia/cudnn/notes.txt && test -f $SITE/six.py";
constexpr const char* withoutOwnWork = "rm $SITE/mine.py $SITE/nvidia/cudnn/notes.txt; without six";

struct Ending {
    const char *name, *then;
    int status;
};

class WorkDuringTheDownload : public Managed, public testing::WithParamInterface<Ending> {
protected:
    void expectKept() {
        arrange(std::string(oldCudnn) + "mkdir tree; touch tree/six.py; publish six 1");
        const Snapshot broken = snapshot();
        duringTheDownload(std::string(ownWork) + GetParam().then);
        const Outcome done = lab->runAfter("cd ~/project; echo $$ > /files/us", "repair --yes --accept-license");
        ASSERT_THAT(done, Exits(GetParam().status));
        if (done.status == 0) {
            ASSERT_THAT(lab->change("undo"), Exits(0));
        }
        arrange(ownWorkIsThere);
        arrange(withoutOwnWork);
        EXPECT_EQ(differences(broken, snapshot()), "");
    }
};

TEST_P(WorkDuringTheDownload, IsKeptWithPip) {
    usePip();
    expectKept();
}

TEST_P(WorkDuringTheDownload, IsKeptWithUv) {
    NEEDS_UV;
    useUv();
    expectKept();
}

const std::vector<Ending> endings{
    {"ThenUndo", "", 0}, {"ThenCtrlC", "kill -INT $(cat /files/us); sleep 1", 2}, {"ThenTheIndexDies", "false", 2}};
INSTANTIATE_TEST_SUITE_P(Managed, WorkDuringTheDownload, testing::ValuesIn(endings), rowName);

/// A repair of an old cuDNN that gets a signal while pip is half-way.
class ManagedCutOff : public Managed {
protected:
    Outcome repairUntil(int signal) {
        usePip();
        const std::string send = "os.kill(int(os.environ[\"US\"]), " + std::to_string(signal) + ")";
        arrange(oldCudnn + whenPipIsHalfWay("\"US\" in os.environ and (" + send + ", __import__(\"time\").sleep(9))"));
        broken = snapshot();
        return lab->runAfter("cd ~/project; export US=$$", "repair --yes --accept-license");
    }

    Snapshot broken;
};

TEST_F(ManagedCutOff, ByAClosedTerminalIsRolledBackAtOnce) {
    EXPECT_THAT(repairUntil(SIGHUP), Exits(3));
    EXPECT_EQ(differences(broken, snapshot()), "");
}

TEST_F(ManagedCutOff, IsRecoveredByContentWhateverTheFilesTimesSay) {
    repairUntil(SIGKILL);
    arrange(
        "sleep 0.5; chmod -R u+r ~/project; cp -al ~/project/.venv /files/sister; find $SITE/nvidia -exec touch {} +");
    ASSERT_THAT(lab->change("undo --user"), Exits(0));
    EXPECT_EQ(differences(broken, snapshot()), "");
}

TEST_F(ManagedCutOff, TakesAHalfWrittenLibraryForPips) {
    repairUntil(SIGKILL);
    arrange("sleep 0.5; head -c 3000 $STANDIN/9.22.0/lib/libcudnn_ops.so.9 > $SITE/nvidia/cudnn/lib/libcudnn_ops.so.9");
    ASSERT_THAT(lab->change("undo"), Exits(0));
    EXPECT_EQ(differences(broken, snapshot()), "");
}

TEST_F(ManagedCutOff, KeepsBothVersionsOfAFileThatNoRecordExplainsAndSaysWhere) {
    repairUntil(SIGKILL);
    arrange("sleep 0.5; echo 'my own build' > $SITE/nvidia/cudnn/lib/libcudnn_ops.so.9");
    const Outcome undone = lab->change("undo");
    ASSERT_THAT(undone, Exits(0));
    EXPECT_THAT(undone.errors, HasSubstr("moved to /root/project/.venv/.cudnn-setup/kept-"));
    lab->sh("cd ~/project/.venv; grep -r 'my own build' .cudnn-setup/kept-*; rm -r .cudnn-setup");
    EXPECT_EQ(differences(broken, snapshot()), "");
}

TEST_F(ManagedCutOff, LeavesAReleaseThatTheUserHasInstalledSince) {
    repairUntil(SIGKILL);
    arrange("sleep 0.5; mkdir -p tree/nvidia/cudnn/lib; cp -L $STANDIN/9.22.0/lib/*.so.9 tree/nvidia/cudnn/lib;"
            "for file in tree/nvidia/cudnn/lib/*; do echo >> $file; done; publish nvidia-cudnn-cu13 9.22.0.9;"
            "rm -rf $SITE/nvidia_cudnn*; ~/project/.venv/bin/python -Bm pip -q install nvidia-cudnn-cu13==9.22.0.9");
    ASSERT_THAT(lab->change("undo"), Exits(0));
    EXPECT_EQ(lab->tryShell("cd ~/project/.venv/lib/*/site-packages; ls -d *vidia_cudnn*").output,
              "nvidia_cudnn_cu13-9.22.0.9.dist-info\n");
    EXPECT_TRUE(hasGpu());
    EXPECT_EQ(findings(), Severities());
}

TEST_F(Managed, UndoRefusesOnceTheNewPackageIsGoneOrReplaced) {
    usePip();
    arrange("truncate -s 900 $SITE/nvidia/cu13/lib/libcublas.so.13");
    ASSERT_THAT(repair(), Exits(0));
    arrange("~/project/.venv/bin/python -Bm pip -q uninstall -y nvidia-cublas");
    EXPECT_THAT(lab->change("undo"), Refuses("has been changed since"));
}

TEST_F(Managed, UndoWorksThroughALinkToAnotherDisk) {
    usePip();
    arrange(std::string(oldCudnn) + "mkdir /files/disk; mount -t tmpfs -o mode=755 disk /files/disk;"
                                    "mv ~/project/.venv/lib /files/disk; ln -s /files/disk/lib ~/project/.venv");
    const Snapshot broken = snapshotOf({"/files/disk"});
    expectCuredAndUndone();
    EXPECT_EQ(differences(broken, snapshotOf({"/files/disk"})), "");
}

} // namespace
} // namespace test
