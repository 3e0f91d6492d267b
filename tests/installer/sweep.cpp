// The fault sweep over files, links, modes, texts and alternatives.

#include "core/apply/applying.h"
#include "core/diagnosis/programs/needs.h"
#include "installer/os/buffer.h"
#include "tests/installer/fault_sweep.h"
#include "tests/support/machine_test.h"

#include <fcntl.h>

namespace test {
namespace {

/// The life of a personal cuDNN, one transaction after the other.
class FaultSweep : public WorkbenchTest, public testing::WithParamInterface<size_t> {
protected:
    void SetUp() override {
        const bool uninstalls = GetParam() == 3;
        if (uninstalls)
            bench.rootToTidy = root;
    }
    std::vector<Step> steps(size_t stage) const {
        const Path main = lib / "libcudnn.so.9";
        const Path header = root / "include/cudnn.h";
        const Path licence = root / "share/licenses/LICENSE";
        const Path shell = root / ".bashrc";
        return std::array<std::vector<Step>, 4>{
            {{fileWith(lib / "libcudnn.so.9.1.0", "old"), fileWith(header, "1"), PutLink{main, "libcudnn.so.9.1.0"},
              EditText{shell, {{2, "", "block\n"}}}, EditText{root / ".profile", {{1, "", "block\n"}}},
              EditText{root / ".zshrc", {{2, "", "block\n"}}}, fileWith(licence, "terms")},
             {fileWith(lib / "libcudnn.so.9.2.0", "new"), fileWith(header, "2"), PutLink{main, "libcudnn.so.9.2.0"},
              Retire{lib / "libcudnn.so.9.1.0"}},
             {SetMode{header, 0640}, PutLink{lib / "libcudnn.so", "libcudnn.so.9"},
              EditText{shell, {{1, "typo\n", "mended\n"}}}, EditText{root / ".zshrc", {{1, "typo\n", "#\n"}}}},
             {Retire{lib / "libcudnn.so.9.2.0"}, Retire{main}, Retire{header}, Retire{licence},
              EditText{shell, {{2, "block\n", ""}}}}}}
            .at(stage);
    }
    Result<> apply() const { return bench.apply(std::to_string(GetParam()), steps(GetParam())); }
    Result<> undo() const { return bench.undo(std::to_string(GetParam())); }

    void reach(size_t stage) const {
        fs::remove_all(root);
        fs::remove_all(bench.state);
        writeFile(root / ".bashrc", "typo\n");
        writeFile(root / ".zshrc", "typo\n");
        fs::create_hard_link(root / ".zshrc", root / "second name"); // So that it is edited in place.
        for (size_t earlier = 0; earlier < stage; ++earlier)
            ASSERT_TRUE(bench.apply(std::to_string(earlier), steps(earlier)));
        ASSERT_TRUE(bench.recover()); // Makes the journal's folder.
    }
};

TEST_P(FaultSweep, Apply) {
    sweep({bench, {root}, [this] { reach(GetParam()); }, [this] { return apply(); }});
}

TEST_P(FaultSweep, Undo) {
    sweep({bench, {root}, [this] { reach(GetParam() + 1); }, [this] { return undo(); }});
}

// Killed just before its commit, a transaction leaves recovery the most to do.
TEST_P(FaultSweep, Recovery) {
    reach(GetParam());
    const std::vector<Call> calls = callsOf([this] { return apply(); });
    const auto commit =
        std::find_if(calls.rbegin(), calls.rend(), [](const Call& one) { return one.name == "renameat"; });
    const auto interrupt = [&] {
        reach(GetParam());
        runUntilKilled([this] { return apply(); }, static_cast<size_t>(calls.rend() - commit - 1));
    };
    sweep({bench, {root}, interrupt, [this] { return bench.recover(); }});
}

/// A kill leaves the page cache intact, so only the order of the calls shows what a power cut would do.
void expectDurableOrder(const std::vector<Call>& calls, const Path& journal) {
    std::set<Path> unsynced; // Files written, and folders whose names must be on disk before the next stage.
    bool hasBackups = false;
    int journalWrites = 0;
    for (const Call& call : calls) {
        SCOPED_TRACE(call.name + " " + call.path.string());
        const Path folder = call.path.parent_path();
        const bool renames = call.name == "renameat";
        const bool hidden = call.path.native().find(".cudnn-setup") != std::string::npos;
        if (call.name == "fsync") {
            unsynced.erase(call.path);
        } else if (call.name == "write" && call.path.filename() != "lock") {
            unsynced.insert(call.path);
        } else if (call.name == "linkat" && call.path.extension() == ".old") {
            unsynced.insert(folder);
            hasBackups = true;
        } else if (renames && folder == journal) {
            EXPECT_THAT(unsynced, IsEmpty()) << "the journal would run ahead of the disk";
            unsynced.insert(journal);
            ++journalWrites;
        } else if (!hidden && (renames || core::contains(std::array{"unlinkat", "mkdirat", "chmod"}, call.name))) {
            EXPECT_GT(journalWrites, 0);
            EXPECT_FALSE(unsynced.contains(journal)) << "the change would come before its record";
            EXPECT_FALSE(unsynced.contains(call.from)) << "the name would come before its content";
            EXPECT_FALSE(hasBackups &&
                         std::ranges::any_of(
                             unsynced, [](const Path& one) { return one.parent_path().filename() == ".cudnn-setup"; }))
                << "the change would come before its backup";
            unsynced.insert(folder);
        }
    }
    EXPECT_GE(journalWrites, 2);
    EXPECT_THAT(unsynced, IsEmpty());
}

TEST_P(FaultSweep, SyncsComeInOrder) {
    reach(GetParam());
    expectDurableOrder(callsOf([this] { return apply(); }), bench.state / "journal");
    expectDurableOrder(callsOf([this] { return undo(); }), bench.state / "journal");
}

constexpr std::array stages{"Install", "Upgrade", "Repair", "Uninstall"};
INSTANTIATE_TEST_SUITE_P(Of, FaultSweep, testing::Range<size_t>(0, stages.size()),
                         [](const auto& info) { return stages.at(info.param); });

/// The ways of a large file: through the threads that hash and write, and by taking a name where it was unpacked.
class LargeFileSweep : public WorkbenchTest {
protected:
    class MixedContents : public GivenContents {
    public:
        explicit MixedContents(Path nameless) : m_nameless(std::move(nameless)) {}
        Path fileHolding(const PutFile& file) override { return file.path.extension() == ".9" ? m_nameless : Path(); }

    private:
        Path m_nameless;
    };

    void reset() {
        fs::remove_all(root);
        fs::remove_all(bench.state);
        writeFile(lib / "libcudnn.so.9", "old");
        ASSERT_TRUE(bench.recover());
        unpacked = Fd(open(root.c_str(), O_TMPFILE | O_RDWR | O_CLOEXEC, 0600));
        ASSERT_TRUE(writeAll(unpacked.get(), content, root));
    }
    /// Neither file's hash is announced, as for a tarball's.
    Result<> apply() const {
        const Journal journal = TRY(Journal::lock(bench.state, Scope::User));
        MixedContents contents("/proc/self/fd/" + std::to_string(unpacked.get()));
        const std::vector<Step> steps{PutFile{lib / "libcudnn.so.9", content.size(), {}, content},
                                      PutFile{lib / "libcudnn_ops.so", content.size(), {}, content}};
        return installer::apply(journal, transactionOf("1", steps, Ledger().fingerprint()), contents, 0);
    }

    std::string content = std::string(2 * bufferSize, 'a') + "tail";
    Fd unpacked;
};

TEST_F(LargeFileSweep, Apply) {
    sweep({bench, {root}, [this] { reset(); }, [this] { return apply(); }, {ENOSPC}});
}

TEST_F(LargeFileSweep, SyncsComeInOrderAndTheHashesAreRecorded) {
    reset();
    const std::vector<Call> calls = callsOf([this] { return apply(); });
    expectDurableOrder(calls, bench.state / "journal");
    const auto isSyncOfNameless = [](const Call& call) {
        return call.name == "fsync" && call.path.native().ends_with("(deleted)");
    };
    EXPECT_TRUE(std::ranges::any_of(calls, isSyncOfNameless));
    EXPECT_TRUE(fs::equivalent(lib / "libcudnn.so.9", "/proc/self/fd/" + std::to_string(unpacked.get())));
    const Ledger ledger = readLedger(bench.state);
    for (const EntryChange& entry : ledger.records.at(0).entries())
        EXPECT_EQ(entry.after.sha256, sha256Of(content));
}

/// With the real update-alternatives. That is slow, so one kind of error must do.
class SwitchSweep : public MachineTest {
protected:
    void reset() const {
        fs::remove_all(bench.state);
        lab->sh("update-alternatives --quiet --auto cuda");
        ASSERT_TRUE(bench.recover());
    }
    Result<> apply() const { return bench.apply("1", {SetAlternative{"cuda", "/usr/local/cuda-12.9", {}}}); }

    Workbench bench{systemStateFolder, Scope::System};
    std::vector<Path> watched{"/etc/alternatives", "/var/lib/dpkg/alternatives", "/usr/local/cuda"};
};

TEST_F(SwitchSweep, Apply) {
    sweep({bench, watched, [this] { reset(); }, [this] { return apply(); }, {EIO}});
}

TEST_F(SwitchSweep, Undo) {
    const auto arrange = [this] {
        reset();
        ASSERT_TRUE(apply());
    };
    sweep({bench, watched, arrange, [this] { return bench.undo("1"); }, {EIO}});
}

} // namespace
} // namespace test
