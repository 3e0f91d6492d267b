// What any format stored must open in every later release. The samples in tests/data are never rewritten.

#include "core/scan/elf_file.h"
#include "core/system/files.h"
#include "installer/journal/codec.h"
#include "tests/support/machine_test.h"

namespace test {
namespace {

class StoredData : public MachineTest {
protected:
    void SetUp() override {
        if (core::hostCpu() != core::Cpu::X86_64)
            GTEST_SKIP() << "the samples name x86_64's folders";
        MachineTest::SetUp();
    }
    // Read before the sandbox hides the sources.
    std::string preload = core::textOf(TEST_DATA "/format-1/cudnn-setup.pth");
    std::string bashrc = core::textOf(TEST_DATA "/format-1/bashrc");
    std::string run = core::textOf(TEST_DATA "/format-1/run.json");
    std::string uninstallRecord = core::textOf(TEST_DATA "/format-6/uninstall-record.json");
    std::string aptRecord = core::textOf(TEST_DATA "/format-5/apt-record.json");
};

class StoredRecord : public StoredData, public testing::WithParamInterface<int> {
protected:
    std::string record = core::textOf(TEST_DATA "/format-" + std::to_string(GetParam()) + "/record.json");
};

INSTANTIATE_TEST_SUITE_P(Format, StoredRecord, testing::Range(1, installer::journalFormat + 1));

TEST_P(StoredRecord, CanBeUndone) {
    lab->sh("echo old > $INCLUDE/cudnn.h; touch $INCLUDE/cudnn_ops.h; chmod 600 $INCLUDE/cudnn_ops.h; ln -s gone "
            "$LIB/libcudnn.so");
    const Snapshot before = Lab::snapshot();
    lab->sh("vault=$INCLUDE/.cudnn-setup/20261225-120000-abcd; mkdir -p $vault; mv $INCLUDE/cudnn.h $vault/0.old; echo "
            "new > $INCLUDE/cudnn.h;"
            "chmod 644 $INCLUDE/cudnn_ops.h; ln -sf libcudnn.so.9 $LIB/libcudnn.so; echo /usr/local/lib > "
            "/etc/ld.so.conf.d/000_cudnn-setup.conf;"
            "update-alternatives --set cuda $CUDA-12.9");
    writeFile("/var/lib/cudnn-setup/journal/20261225-120000-abcd.json", record);
    EXPECT_THAT(lab->run("history").output, HasSubstr("Installed cuDNN 9.17.0"));
    ASSERT_THAT(lab->change("undo"), Exits(0));
    EXPECT_EQ(differences(before, Lab::snapshot()), "");
}

/// pip has upgraded a package. Journal 3 goes with format 1 of the list of its files, and later journals with format 2.
class StoredUpgrade : public StoredData, public testing::WithParamInterface<int> {
protected:
    Snapshot upgrade() const {
        const std::string inSite = "cd env/lib/python3.11/site-packages;";
        lab->sh("mkdir -p env/lib/python3.11/site-packages/cudnn-1.dist-info;" + inSite +
                "echo lib.so,, > cudnn-1.dist-info/RECORD; echo old library > lib.so");
        Snapshot before = snapshotOf({"/files/env"});
        writeFile(backups / "files.json", list);
        lab->sh(inSite + "cp -r cudnn-{1,2}.dist-info; mv cudnn-1.dist-info/RECORD " + backups.string() + "/1.old;" +
                "rmdir cudnn-1.dist-info; mv lib.so " + backups.string() + "/2.old;" +
                "echo the new library > lib.so; touch -d @1798200000 lib.so");
        return before;
    }

    const Path sample = TEST_DATA "/format-" + std::to_string(GetParam());
    const Path backups = "/files/env/.cudnn-setup/20261225-120000-abcd";
    const Path recordFile = "/root/.local/state/cudnn-setup/journal/20261225-120000-abcd.json";
    std::string record = core::textOf(sample / "pip-record.json");
    std::string list = core::textOf(sample / "files.json");
};

INSTANTIATE_TEST_SUITE_P(Format, StoredUpgrade, testing::Range(3, installer::journalFormat + 1));

TEST_P(StoredUpgrade, CanBeUndone) {
    const Snapshot before = upgrade();
    writeFile(recordFile, record);
    ASSERT_THAT(lab->change("undo"), Exits(0));
    EXPECT_EQ(differences(before, snapshotOf({"/files/env"})), "");
}

TEST_P(StoredUpgrade, IsNotUndoneOverALaterChange) {
    upgrade();
    writeFile(recordFile, record);
    lab->sh("echo my own library. > env/lib/python3.11/site-packages/lib.so");
    EXPECT_THAT(lab->change("undo"), Refuses("lib.so has been changed since"));
}

TEST_F(StoredData, AFormat6UninstallGetsItsFoldersBack) {
    lab->sh("kept=own/.cudnn-setup/20270102-120000-abcd; mkdir -p $kept; echo old > $kept/0.old");
    writeFile("/root/.local/state/cudnn-setup/journal/20270102-120000-abcd.json", uninstallRecord);
    ASSERT_THAT(lab->change("undo"), Exits(0));
    EXPECT_EQ(lab->tryShell("ls -A own; stat -c %a own/include; cat own/include/cudnn.h").output,
              "include\n750\nold\n");
}

TEST_F(StoredData, AFormat5RunOfAptSaysWhatUndoRemoves) {
    writeFile("/var/lib/cudnn-setup/journal/20270101-043556-ce54.json", aptRecord);
    EXPECT_THAT(lab->run("history 20270101-043556-ce54").output,
                HasSubstr("Undo removes these again: linux-headers-6.1.0-50-common, linux-headers-6.1.0-50-amd64."));
}

TEST_F(StoredData, AFormat1BlockIsReadRenewedAndRemoved) {
    ASSERT_THAT(lab->change("install $STANDIN/9.17.0 --user"), Exits(0));
    lab->sh("rm ~/.profile; copy_in 9.22.0");
    writeFile("/root/.bashrc", bashrc);
    EXPECT_THAT(lab->run("check").output, HasSubstr("name /opt/elsewhere/lib, which is gone"));
    ASSERT_THAT(lab->change("repair"), Exits(0));
    EXPECT_EQ(lab->sees(""), "9.17.0");
    EXPECT_THAT(lab->inTerminal("printenv LD_LIBRARY_PATH"), Not(HasSubstr("elsewhere")));
    ASSERT_THAT(lab->change("uninstall --user"), Exits(0));
    lab->sh("mkdir -p /opt/elsewhere/lib");
    EXPECT_EQ(lab->inTerminal("printenv LD_LIBRARY_PATH"), "/opt/elsewhere/lib\n");
}

TEST_F(StoredData, AFormat1PreloadFileCountsAndIsRenewedOnceItStopsLoading) {
    writeFile("/files/sample.pth", preload);
    lab->sh("venv ~/venv; onnx 9.17.0 13; mkdir cudnn; cp -L $STANDIN/9.17.0/lib/*.so.9 cudnn;"
            "truncate -s 1000000 cudnn/libcudnn.so.9; mv sample.pth $SITE/cudnn-setup.pth");
    const std::string job = "~/venv/bin/python -B -c 'import ctypes; ctypes.CDLL(\"libcudnn.so.9\")'";
    EXPECT_THAT(lab->tryShell(job), Exits(0));
    EXPECT_EQ(lab->findings("--python ~/venv"), Severities());

    lab->sh("venv ~/venv; truncate -s +1 cudnn/libcudnn.so.9; wheel 9.17.0");
    EXPECT_THAT(lab->tryShell(job), Exits(1));
    ASSERT_THAT(lab->change("repair --python ~/venv"), Exits(0));
    EXPECT_THAT(lab->tryShell(job), Exits(0));
}

TEST_F(StoredData, AFormat1RunOpensWholeAndANewerOneIsLeftAlone) {
    const Path folder = "/root/.local/share/cudnn-setup/benchmarks";
    writeFile(folder / "1.json", run);
    writeFile(folder / "2.json", R"({"schema": 2, "results": []})");
    writeFile(folder / "3.json", run.substr(0, 100));
    const Outcome listed = lab->run("bench --saved --json");
    const QJsonArray runs = listed.json()["runs"].toArray();
    ASSERT_EQ(runs.size(), 1);
    const QJsonObject stored = Outcome{0, run}.json();
    for (const char* key : {"results", "device", "version", "time", "gpu", "mapped"})
        EXPECT_EQ(runs[0].toObject()[key], stored[key]) << key;
    EXPECT_THAT(lab->run("bench --saved").output, HasSubstr("measured another way"));
    EXPECT_THAT(listed.errors, testing::AllOf(HasSubstr("2.json comes from a newer"), HasSubstr("3.json is damaged")));
}

} // namespace
} // namespace test
