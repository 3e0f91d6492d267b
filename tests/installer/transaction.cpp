#include "core/apply/applying.h"
#include "core/diagnosis/programs/needs.h"
#include "installer/plan/hunks.h"
#include "tests/installer/workbench.h"

#include <random>

#include <sys/mman.h>

namespace test {
namespace {

class ATransaction : public WorkbenchTest {
protected:
    void SetUp() override { writeFile(library, "old"); }
    Path library = lib / "libcudnn.so.9";
};

TEST_F(ATransaction, SetsModesWhateverTheUmask) {
    const mode_t usual = umask(077);
    EXPECT_TRUE(bench.apply("1", {fileWith(root / "new/lib/libcudnn.so.9", "a"), fileWith(root / "new/cudnn.h", "b")}));
    umask(usual);
    EXPECT_EQ(fs::status(root / "new/lib").permissions(), fs::perms(0755));
    EXPECT_EQ(fs::status(root / "new/lib/libcudnn.so.9").permissions(), fs::perms(0755));
    EXPECT_EQ(fs::status(root / "new/cudnn.h").permissions(), fs::perms(0644));
}

TEST_F(ATransaction, WritesAFileOfSeveralBlocksToARealDisk) {
    const QTemporaryDir disk(BUILD_FOLDER "/test");
    const Path file = core::realPath(disk.path().toStdString()) / "libcudnn.so.9";
    const std::string content = std::string(3 << 20, 'a') + std::string(3 << 20, 'b') + "tail";
    ASSERT_EQ(errorCodeOf(bench.apply("1", {fileWith(file, content)})), std::nullopt);
    EXPECT_TRUE(core::textOf(file) == content);
}

TEST_F(ATransaction, AJobKeepsTheLibraryThatItHasMapped) {
    const Fd file = openForReading(library).value();
    void* mapped = mmap(nullptr, 3, PROT_READ, MAP_SHARED, file.get(), 0);
    ASSERT_TRUE(bench.apply("1", {fileWith(library, "new")}));
    ASSERT_TRUE(freeBackups(Journal::lock(bench.state, Scope::User).value(), {"1"}));
    EXPECT_EQ(core::textOf(library), "new");
    EXPECT_EQ(std::string_view(static_cast<const char*>(mapped), 3), "old");
    EXPECT_EQ(errorCodeOf(bench.undo("1")), ErrorCode::BackupMissing);
    munmap(mapped, 3);
}

TEST_F(ATransaction, RefusesContentThatWasNotAnnounced) {
    const Snapshot before = snapshot();
    for (const char* content : {"ne", "NEW", "newer"}) {
        PutFile file = fileWith(library, "new");
        file.source = content;
        EXPECT_EQ(errorCodeOf(bench.apply("1", {file})), ErrorCode::BadStream) << content;
        EXPECT_EQ(differences(before, snapshot()), "");
    }
}

TEST_F(ATransaction, ASecondRunIsToldWhoHoldsTheLock) {
    const Result<Journal> held = Journal::lock(bench.state, Scope::User);
    const Result<> second = bench.apply("1", {Retire{library}});
    ASSERT_EQ(errorCodeOf(second), ErrorCode::Busy);
    EXPECT_EQ(second.error().detail, std::to_string(getpid()));
}

TEST_F(ATransaction, APlanFromBeforeAnotherChangeIsRefused) {
    const std::string seen = readLedger(bench.state).fingerprint();
    ASSERT_TRUE(bench.apply("1", {fileWith(library, "new")}));
    EXPECT_EQ(errorCodeOf(bench.apply("2", {Retire{library}}, seen)), ErrorCode::StalePlan);
    EXPECT_EQ(core::textOf(library), "new");
}

TEST_F(ATransaction, AStepMustSayWhatItExpects) {
    Transaction transaction = transactionOf("1", {Retire{library}}, Ledger().fingerprint());
    transaction.seen.clear();
    GivenContents contents;
    EXPECT_EQ(errorCodeOf(apply(Journal::lock(bench.state, Scope::User).value(), transaction, contents, 0)),
              ErrorCode::Forbidden);
    EXPECT_EQ(core::textOf(library), "old");
}

TEST_F(ATransaction, AChangeWhileTheFilesArriveIsKept) {
    class Meddling : public GivenContents {
        Result<> send(const PutFile& file, const Sink& sink) override {
            writeFile(file.path, "someone else's");
            return GivenContents::send(file, sink);
        }
    } contents;
    const Transaction transaction = transactionOf("1", {fileWith(library, "new")}, Ledger().fingerprint());
    const Result<> done = apply(Journal::lock(bench.state, Scope::User).value(), transaction, contents, 0);
    ASSERT_EQ(errorCodeOf(done), ErrorCode::StalePlan);
    EXPECT_EQ(done.error().aftermath, Aftermath::Untouched);
    EXPECT_EQ(core::textOf(library), "someone else's");
}

TEST_F(ATransaction, UndoStopsAtAFileThatWasChangedSince) {
    ASSERT_TRUE(bench.apply("1", {fileWith(library, "new"), fileWith(root / "cudnn.h", "new")}));
    writeFile(library, "own");
    const Snapshot before = snapshot();
    EXPECT_EQ(errorCodeOf(bench.undo("1")), ErrorCode::Conflict);
    EXPECT_EQ(differences(before, snapshot()), "");
}

TEST_F(ATransaction, UndoOutOfOrderIsRefusedOrRight) {
    const Snapshot before = snapshot();
    ASSERT_TRUE(bench.apply("1", {fileWith(library, "first")}));
    ASSERT_TRUE(bench.apply("2", {fileWith(library, "second")}));
    ASSERT_TRUE(bench.apply("3", {PutLink{lib / "libcudnn.so", "libcudnn.so.9"}}));
    EXPECT_EQ(errorCodeOf(bench.undo("1")), ErrorCode::Superseded);
    for (const char* id : {"2", "1", "3"})
        EXPECT_EQ(errorCodeOf(bench.undo(id)), std::nullopt) << id;
    EXPECT_EQ(differences(before, snapshot()), "");
    EXPECT_EQ(errorCodeOf(bench.undo("1")), ErrorCode::UnknownId);
}

TEST_F(ATransaction, UndoKeepsLaterEditsOfAStartupFile) {
    writeFile(root / ".bashrc", "a\r\ntypo\r\nb");
    ASSERT_TRUE(bench.apply("1", {EditText{root / ".bashrc", {{2, "typo\r\n", "mended \xff\r\n"}}}}));
    writeFile(root / ".bashrc", "first\n" + core::textOf(root / ".bashrc") + "\nlast\n");
    ASSERT_TRUE(bench.undo("1"));
    EXPECT_EQ(core::textOf(root / ".bashrc"), "first\na\r\ntypo\r\nb\nlast\n");
}

TEST_F(ATransaction, UndoFindsItsPlaceByTheNeighbouringLines) {
    const Path file = root / ".bashrc";
    writeFile(file, "a\nsame\nb\ntypo\nc\ngone\nd\n");
    ASSERT_TRUE(bench.apply("1", {EditText{file, {{4, "typo\n", "same\n"}, {6, "gone\n", ""}}}}));
    writeFile(file, "1\n2\n" + core::textOf(file));
    ASSERT_TRUE(bench.undo("1"));
    EXPECT_EQ(core::textOf(file), "1\n2\na\nsame\nb\ntypo\nc\ngone\nd\n");
}

TEST_F(ATransaction, AnEditKeepsASecondNameAndAnAcl) {
    const auto acl = [](const Path& file) { return runSystemTool("getfacl", {"-p", file}).value(); };
    writeFile(root / "linked", "a long line\n");
    writeFile(root / "shared", "a long line\n");
    fs::create_hard_link(root / "linked", root / "second");
    ASSERT_TRUE(runSystemTool("setfacl", {"-m", "u:4242:r", root / "shared"}));
    const std::string granted = acl(root / "shared");
    const Snapshot before = snapshot();
    const std::vector<Hunk> hunks{{1, "a long line\n", "short\n"}};
    ASSERT_TRUE(bench.apply("1", {EditText{root / "linked", hunks}, EditText{root / "shared", hunks}}));
    EXPECT_EQ(core::textOf(root / "second"), "short\n");
    EXPECT_EQ(acl(root / "shared"), granted);
    ASSERT_TRUE(bench.undo("1"));
    EXPECT_EQ(differences(before, snapshot()), "");
    EXPECT_EQ(acl(root / "shared"), granted);
}

TEST_F(ATransaction, AFolderSwappedForALinkIsNotFollowed) {
    fs::rename(lib, root / "elsewhere");
    fs::create_symlink("elsewhere", lib);
    EXPECT_EQ(errorCodeOf(bench.apply("1", {fileWith(library, "new")})), ErrorCode::UnsafeFolder);
    EXPECT_EQ(core::textOf(library), "old");
}

TEST_F(ATransaction, ADamagedOrNewerRecordIsNeverActedOn) {
    ASSERT_TRUE(bench.apply("1", {fileWith(library, "new")}));
    const Path file = bench.state / "journal/1.json";
    const std::string record = core::textOf(file);
    const auto inFormat = [&](int format) {
        const QString pattern = "\"format\": %1";
        return core::toText(record).replace(pattern.arg(journalFormat), pattern.arg(format)).toStdString();
    };
    for (const auto& [text, code] : {std::pair{record.substr(0, record.size() / 2), ErrorCode::DamagedRecord},
                                     {inFormat(0), ErrorCode::DamagedRecord},
                                     {inFormat(journalFormat + 1), ErrorCode::NewerFormat}}) {
        writeFile(file, text);
        EXPECT_EQ(errorCodeOf(bench.undo("1")), code);
        EXPECT_EQ(core::textOf(file), text);
        EXPECT_EQ(core::textOf(library), "new");
    }
    EXPECT_EQ(errorCodeOf(bench.apply("2", {Retire{library}})), ErrorCode::NewerFormat);
}

TEST(Hunks, RevertingUndoesApplyingForAnyEdit) {
    std::mt19937 random(7);
    for (int round = 0; round < 2000; ++round) {
        std::string text;
        std::vector<Hunk> hunks;
        for (int line = 1; line <= 8; ++line) {
            const std::string old = std::string(random() % 3, 'x') + "\n";
            text += old;
            if (random() % 3 == 0)
                hunks.push_back({line, random() % 2 == 0 ? old : "", std::array{"", "x\n", "y\nx\n"}.at(random() % 3)});
        }
        const std::string edited = applyHunks(text, hunks).value();
        ASSERT_EQ(revertInPlace(edited, hunks), text) << "round " << round;
        ASSERT_EQ(revertHunks(edited, withAnchors(text, hunks)), text) << "round " << round;
    }
}

} // namespace
} // namespace test
