// The real helper, as root in a sandbox, given requests that the product itself would never make.

#include "core/diagnosis/programs/needs.h"
#include "tests/installer/workbench.h"
#include "tests/support/machine_test.h"

#include <sys/socket.h>
#include <sys/un.h>

namespace test {
namespace {

const Path toolkitLib = "/usr/local/cuda-13.0/own/lib";
const Path toolkitLibrary = toolkitLib / "libcudnn.so.9";

Result<> feedHelper(const std::string& input) {
    writeFile("/tmp/input", input);
    const Finished done =
        run({{BUILD_FOLDER "/bin/cudnn-setup-helper"}, {}, {}, "/tmp/input"}, std::chrono::minutes(1)).value();
    const std::vector<std::string> lines = splitLines(done.output);
    EXPECT_EQ(lines.at(0), std::string(helperGreeting) + "\n");
    return decodeReply(lines.at(1));
}

std::string requestFor(const std::vector<Step>& steps) {
    // The requests are made before their machines are, so they claim to have seen nothing.
    Transaction transaction{.id = "1", .subject = "cuDNN", .journalSeen = Ledger().fingerprint(), .steps = steps};
    for (const Step& step : steps)
        transaction.seen.push_back({pathOf(step), Precondition::Extent::Hidden});
    return encodeRequest({Request::Task::Apply, transaction});
}

struct Abuse {
    const char* name;
    std::string input;
    ErrorCode refusal = ErrorCode::Forbidden;
    const char* arrange = ":";
};

std::string asking(const Step& step) {
    return requestFor({step}) + (std::holds_alternative<PutFile>(step) ? "new" : "") + "commit\n";
}

std::vector<Abuse> abuses() {
    const PutFile good = fileWith(toolkitLibrary, "new");
    const auto loaderLine = [](const std::string& folder) { return asking(SetLoaderEntry{{folder}}); };
    return {
        {"AnotherName", asking(fileWith(toolkitLib / "libc.so.6", "new"))},
        {"AnotherFolder", asking(fileWith("/etc/profile.d/cudnn.h", "new"))},
        {"Dots", asking(fileWith(toolkitLib / "../lib/libcudnn.so.9", "new"))},
        {"RelativePath", asking(fileWith("lib/libcudnn.so.9", "new"))},
        {"RetiringAnotherFile", asking(Retire{"/etc/passwd"})},
        {"LinkOutOfTheFolder", asking(PutLink{toolkitLibrary, "/files/libcudnn.so.9"})},
        {"ToolkitLinkToAnOpenFolder", asking(PutLink{"/usr/local/cuda", "/files/cuda"}), ErrorCode::UnsafeFolder,
         "toolkit 13.1 /files/cuda"},
        {"PlainNameToAnotherFile", asking(PutLink{toolkitLib / "libcuda.so", "libcuda.so.1/../../a"})},
        {"Setuid", asking(SetMode{toolkitLibrary, 04755})},
        {"OpeningAHome", asking(SetMode{"/root", 0755})},
        {"FolderSwappedForALink", asking(good), ErrorCode::UnsafeFolder, "mv $OWN /opt/lib; ln -s /opt/lib $OWN"},
        {"ParentThatAnyoneCanWrite", asking(good), ErrorCode::UnsafeFolder, "chmod 777 $OWN/.."},
        {"NewlineInALoaderEntry", loaderLine(toolkitLib.string() + "\ninclude /files/*.conf\n")},
        {"OpenFolderInALoaderEntry", loaderLine("/files/lib"), ErrorCode::UnsafeFolder, "mkdir lib"},
        {"ParentWithAnAcl", asking(good), ErrorCode::UnsafeFolder, "setfacl -m u:0:rwx $OWN/.."},
        {"AnotherProfileLine", asking(ChangeLines{"/etc/profile.d/cuda.sh", {{.disables = true}}})},
        {"AnotherTextFile", asking(EditText{"/etc/passwd", {{1, "", "# a\n"}}})},
        {"AnotherAlternativesGroup", asking(SetAlternative{"editor", "/usr/local/cuda-13.0", {}})},
        {"ShortStream", requestFor({good}) + "ne", ErrorCode::Cancelled},
        {"NoCommit", requestFor({good}) + "new", ErrorCode::Cancelled},
        {"OversizedStream", requestFor({good}) + "new and more commit\n", ErrorCode::BadStream},
        {"OtherContent", requestFor({good}) + "NEWcommit\n", ErrorCode::BadStream},
        {"EndlessRequest", std::string(2 << 20, ' '), ErrorCode::BadStream},
        {"FractionForANumber", "{\"format\":4e58}\n", ErrorCode::BadStream},
        {"UnknownField", "{\"owner\":0," + asking(good).substr(1), ErrorCode::BadStream},
        {"UndoOfARecordElsewhere", encodeRequest({Request::Task::Undo, {"../../../../files/1"}}), ErrorCode::UnknownId,
         "echo {} > 1.json"},
        {"UndoFromAJournalThatOthersCanWrite", encodeRequest({Request::Task::Undo, {"1"}}), ErrorCode::UnsafeFolder,
         "mkdir -pm 777 /var/lib/cudnn-setup/journal"},
    };
}

using HelperRefuses = TableTest<Abuse>;

TEST_P(HelperRefuses, AndChangesNothing) {
    writeFile(toolkitLibrary, "old");
    writeFile("/etc/profile.d/cuda.sh", "old\n");
    lab->sh("OWN=" + toolkitLib.string() + "; " + GetParam().arrange);
    const Snapshot before = Lab::snapshot();
    EXPECT_EQ(errorCodeOf(feedHelper(GetParam().input)), GetParam().refusal);
    EXPECT_EQ(differences(before, Lab::snapshot()), "");
}

INSTANTIATE_TEST_SUITE_P(Request, HelperRefuses, testing::ValuesIn(abuses()), rowName);

using Helper = MachineTest;

TEST_F(Helper, CarriesOutARequestWithinItsRules) {
    writeFile(toolkitLibrary, "old");
    EXPECT_EQ(errorCodeOf(feedHelper(asking(fileWith(toolkitLibrary, "new")))), std::nullopt);
    EXPECT_EQ(core::textOf(toolkitLibrary), "new");
}

TEST_F(Helper, LogsOneLineForEachTransaction) {
    lab->sh("mkdir /files/dev; touch /files/dev/null; mount --bind /dev/null /files/dev/null; mount --rbind /files/dev "
            "/dev");
    const Fd log(socket(AF_UNIX, SOCK_DGRAM | SOCK_NONBLOCK, 0));
    const sockaddr_un address{AF_UNIX, "/dev/log"};
    ASSERT_EQ(bind(log.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address), 0);
    const auto nextLine = [&] {
        std::array<char, 4096> line{};
        recv(log.get(), line.data(), line.size() - 1, 0);
        return std::string(line.data());
    };
    writeFile(toolkitLibrary, "old");
    ASSERT_FALSE(feedHelper(asking(Retire{"/etc/passwd"})));
    EXPECT_THAT(nextLine(), testing::AllOf(HasSubstr(R"("outcome":"refused")"), HasSubstr("/etc/passwd")));
    ASSERT_TRUE(feedHelper(asking(Retire{toolkitLibrary})));
    EXPECT_THAT(nextLine(),
                testing::AllOf(HasSubstr("cudnn-setup-helper["), HasSubstr(R"("id":"1","outcome":"done")")));
    EXPECT_EQ(nextLine(), "");
}

} // namespace
} // namespace test
