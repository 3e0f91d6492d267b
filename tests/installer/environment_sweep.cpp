// The fault sweep over a package manager's run, and the same with a user at work in the environment at each point. The
// manager is a script that does as pip does, so that it is quick and can be stopped between any two of its steps.

#include "installer/plan/hunks.h"
#include "tests/installer/fault_sweep.h"

#include <gmock/gmock.h>

#include <fstream>
#include <sys/wait.h>

namespace test {
namespace {

using Files = std::map<std::string, std::string>;

/// Writes a package's files below `site`, with its record.
void installPackage(const Path& site, const std::string& nameAndVersion, const Files& files) {
    const std::string info = nameAndVersion + ".dist-info";
    std::string record = info + "/RECORD,,\n";
    for (const auto& [name, text] : files) {
        writeFile(site / name, text);
        const QByteArray hash = QByteArray::fromHex(sha256Of(text).c_str());
        const QByteArray encoded = hash.toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals);
        record += name + ",sha256=" + encoded.toStdString() + "," + std::to_string(text.size()) + "\n";
    }
    writeFile(site / info / "RECORD", record);
}

void appendTo(const Path& file, const std::string& text) {
    fs::create_directories(file.parent_path());
    std::ofstream(file, std::ios::app) << text;
}

/// They run in site-packages, with the new package's files in $new.
const std::vector<std::string> managersSteps{
    "mv cudnn-1.dist-info '~udnn-1.dist-info'",
    "rm cudnn/lib.so cudnn/same.py cudnn/gone.py",
    "printf 'new lib' > cudnn/lib.so",
    "printf rary >> cudnn/lib.so",
    "cp $new/cudnn/same.py $new/cudnn/orphan.h cudnn",
    "cp -r $new/cudnn/added cudnn",
    "mkdir cudnn-2.dist-info; head -c 30 $new/cudnn-2.dist-info/RECORD > cudnn-2.dist-info/RECORD",
    "cp $new/cudnn-2.dist-info/RECORD cudnn-2.dist-info; echo pip > cudnn-2.dist-info/INSTALLER",
    "rm -r '~udnn-1.dist-info'"};

class EnvironmentSweep : public WorkbenchTest {
protected:
    void SetUp() override {
        installPackage(download / sitePath, "cudnn-2",
                       {{"cudnn/lib.so", "new library"},
                        {"cudnn/same.py", "same"},
                        {"cudnn/orphan.h", "new header"},
                        {"cudnn/added/a.py", "added"}});
    }

    void reset() const {
        fs::remove_all(root);
        fs::remove_all(bench.state);
        installPackage(site, "cudnn-1",
                       {{"cudnn/lib.so", "old library"}, {"cudnn/same.py", "same"}, {"cudnn/gone.py", "gone"}});
        writeFile(site / "cudnn/orphan.h", "owned by no package");
        writeFile(manifest, "a\ncudnn==1\nb\n");
        ASSERT_TRUE(bench.recover());
    }

    /// The manager takes only its first steps, and then runs `ending`.
    Result<> applyUpTo(size_t steps, const std::string& ending) const {
        std::string script;
        for (size_t index = 0; index < steps; ++index)
            script += managersSteps[index] + "\n";
        const Path prefix = RunManager::downloadsIn(environment) / "prefix";
        const RunManager run{.environment = environment,
                             .site = site,
                             .owner = {.user = geteuid(), .group = getegid()},
                             .packages = {{.name = "cudnn", .from = "1", .to = "2"}},
                             .downloads = {{.words = {"/bin/cp", "-r", download, prefix}}},
                             .commands = {{.words = {"/bin/sh", "-ec", script + ending},
                                           .workingFolder = site,
                                           .variables = {{"new", prefix / sitePath},
                                                         {"us", std::to_string(getpid())},
                                                         {"PATH", "/usr/bin:/bin"}}}},
                             .supervisor = {BUILD_FOLDER "/bin/cudnn-setup-probe", "contain"}};
        return bench.apply(
            "1", {EditProject{.path = manifest, .hunk = hunkBetween("a\ncudnn==1\nb\n", "a\ncudnn==2\nb\n")}, run});
    }
    Result<> apply() const { return applyUpTo(managersSteps.size(), {}); }

    /// We are killed, and the manager with us, after so many of its steps.
    void crashAfter(size_t steps) const {
        const pid_t child = fork();
        if (child == 0)
            _exit(applyUpTo(steps, "kill -9 $us") ? 0 : 1);
        int status = 0;
        waitpid(child, &status, 0);
        ASSERT_TRUE(WIFSIGNALED(status));
    }

    /// Work that is no part of the run's package, though some of it lies in that package's folders.
    void doUnrelatedWork() const {
        writeFile(site / "mine.py", "mine");
        writeFile(site / "cudnn/notes.txt", "mine");
        installPackage(site, "six-1", {{"six.py", "six"}});
        for (const auto& entry : fs::recursive_directory_iterator(site))
            fs::permissions(entry, fs::perms::owner_read, fs::perm_options::add); // Only its ctime moves.
    }

    /// Takes that work away again, which fails if any of it is lost.
    void takeUnrelatedWorkAway() const {
        for (const char* name : {"mine.py", "cudnn/notes.txt", "six.py", "six-1.dist-info/RECORD", "six-1.dist-info"})
            EXPECT_TRUE(fs::remove(site / name)) << name << " is lost";
    }

    bool holdsAnywhere(const std::string& text) const {
        return std::ranges::any_of(
            snapshot(), [&](const auto& entry) { return core::textOf(entry.first).find(text) != std::string::npos; });
    }

    const Path sitePath = "lib/python3.11/site-packages";
    const Path environment = root / ".venv";
    const Path site = environment / sitePath;
    const Path manifest = root / "pyproject.toml";
    const Path download = root.parent_path() / "download";
};

TEST_F(EnvironmentSweep, Apply) {
    sweep({bench, {root}, [this] { reset(); }, [this] { return apply(); }, {EIO}});
}

TEST_F(EnvironmentSweep, Undo) {
    const auto arrange = [this] {
        reset();
        ASSERT_TRUE(apply());
    };
    sweep({bench, {root}, arrange, [this] { return bench.undo("1"); }, {EIO}});
}

TEST_F(EnvironmentSweep, Recovery) {
    const auto arrange = [this] {
        reset();
        crashAfter(3); // The library is half written.
    };
    sweep({bench, {root}, arrange, [this] { return bench.recover(); }, {EIO}});
}

TEST_F(EnvironmentSweep, AManagerThatStopsAtAnyStepLeavesNoTrace) {
    reset();
    const Snapshot before = snapshot();
    for (size_t steps = 0; steps <= managersSteps.size(); ++steps) {
        SCOPED_TRACE(steps);
        EXPECT_EQ(errorCodeOf(applyUpTo(steps, "exit 1")), ErrorCode::ManagerFailed);
        EXPECT_EQ(differences(before, snapshot()), "");

        crashAfter(steps);
        doUnrelatedWork();
        ASSERT_EQ(errorCodeOf(bench.recover()), std::nullopt);
        takeUnrelatedWorkAway();
        ASSERT_EQ(differences(before, snapshot()), "");
    }
}

TEST_F(EnvironmentSweep, AnEditOfThePackageAfterACrashAtAnyStepIsKept) {
    for (size_t steps = 0; steps <= managersSteps.size(); ++steps) {
        SCOPED_TRACE(steps);
        reset();
        crashAfter(steps);
        appendTo(site / "cudnn/lib.so", " with my patch");
        ASSERT_EQ(errorCodeOf(bench.recover()), std::nullopt);
        EXPECT_TRUE(holdsAnywhere("with my patch"));
        EXPECT_THAT(core::textOf(site / "cudnn/lib.so"), testing::StartsWith("old library"));
        EXPECT_EQ(core::matching(site, "*.dist-info"), std::vector{site / "cudnn-1.dist-info"});
    }
}

TEST_F(EnvironmentSweep, UnrelatedWorkAtAnyPointOutlastsTheUndo) {
    const auto applyAndUndo = [this] { return apply().and_then([this] { return bench.undo("1"); }); };
    reset();
    const Snapshot before = snapshot();
    const size_t points = callsOf(applyAndUndo).size();
    for (size_t at = 0; at < points; ++at) {
        SCOPED_TRACE(at);
        reset();
        const Injection work{.kind = Injection::Kind::Meanwhile, .at = at, .meanwhile = [this] { doUnrelatedWork(); }};
        ASSERT_EQ(errorCodeOf((Interposer(work), applyAndUndo())), std::nullopt);
        takeUnrelatedWorkAway();
        ASSERT_EQ(differences(before, snapshot()), "");
    }
}

TEST_F(EnvironmentSweep, AnEditOfThePackageOrTheProjectAtAnyPointOutlastsTheUndo) {
    reset();
    const std::vector<Call> calls = callsOf([this] { return apply(); });
    // No program can notice an edit between its own reading of a file and its renaming another over it.
    const auto isManifests = [&](const char* name) {
        return [this, name](const Call& call) { return call.name == name && call.path == manifest; };
    };
    const auto rename = std::ranges::find_if(calls, isManifests("renameat"));
    const auto read = std::find_if(std::reverse_iterator(rename), calls.rend(), isManifests("read")).base() - 1;

    for (auto call = calls.begin(); call != calls.end(); ++call) {
        SCOPED_TRACE(call->name + " " + call->path.string());
        const bool editsManifest = call < read || call > rename;
        const auto edit = [&] {
            appendTo(site / "cudnn/lib.so", " with my patch");
            if (editsManifest)
                appendTo(manifest, "# my note\n");
        };
        reset();
        const Injection work{
            .kind = Injection::Kind::Meanwhile, .at = static_cast<size_t>(call - calls.begin()), .meanwhile = edit};
        // Either may refuse, and neither may lose the work.
        if ((Interposer(work), apply()))
            std::ignore = bench.undo("1");
        ASSERT_TRUE(holdsAnywhere("with my patch"));
        ASSERT_EQ(core::textOf(manifest).ends_with("# my note\n"), editsManifest);
        ASSERT_EQ(core::matching(site, "*.dist-info").size(), 1);
    }
}

TEST_F(EnvironmentSweep, TheBackupIsOnDiskBeforeItsListAndTheFilesBeforeTheRecord) {
    const auto expectSynced = [&](const std::vector<Call>& calls) {
        bool isSynced = true;
        for (const Call& call : calls) {
            const bool movesPackagesFile = (call.name == "linkat" || call.name == "renameat") &&
                                           (call.path.extension() == ".old" || call.from.extension() == ".old");
            const bool isBookkeeping = call.name == "renameat" && call.path.extension() == ".json";
            EXPECT_TRUE(isSynced || !isBookkeeping) << call.path;
            isSynced = call.name == "syncfs" || (isSynced && !movesPackagesFile);
        }
    };
    reset();
    expectSynced(callsOf([this] { return apply(); }));
    expectSynced(callsOf([this] { return bench.undo("1"); }));
}

TEST_F(EnvironmentSweep, AManagerThatSucceedsWithoutInstallingIsNoSuccess) {
    reset();
    const Snapshot before = snapshot();
    EXPECT_EQ(errorCodeOf(applyUpTo(0, "exit 0")), ErrorCode::NotInstalled);
    EXPECT_EQ(differences(before, snapshot()), "");
}

} // namespace
} // namespace test
