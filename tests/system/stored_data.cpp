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
