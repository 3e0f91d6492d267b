#include "tests/support/lab.h"

#include "core/base/ranges.h"
#include "core/base/text.h"
#include "core/scan/elf_file.h"
#include "installer/os/hashing.h"
#include "installer/plan/digest.h"
#include "tests/support/conduct.h"

#include <QJsonDocument>
#include <QRegularExpression>

#include <fstream>

#include <sys/stat.h>

namespace test {
namespace {

namespace fs = std::filesystem;

constexpr const char* vocabulary = ". '" BUILD_FOLDER "/vocabulary.sh'\n";

/// Fails unless the headers and all parts are one release, and cuBLAS is found.
constexpr const char* oracle = R"(
#include <cudnn.h>
int printf(const char*, ...);
void* dlopen(const char*, int);
int cudnnGraphVersionCheck(), cudnnOpsVersionCheck(), cudnnCnnVersionCheck(), cudnnAdvVersionCheck(), cudnnCnnTrainVersionCheck();
void standinUseCublas(void);
int main(void) {
#if CUDNN_MAJOR == 9
    if (cudnnGraphVersionCheck() || cudnnOpsVersionCheck() || cudnnCnnVersionCheck() || cudnnAdvVersionCheck()) return 1;
    if (!dlopen("libcudnn_heuristic.so.9", 2)) return 2;
#elif CUDNN_MAJOR == 8
    if (cudnnCnnTrainVersionCheck()) return 1;
#endif
    if (cudnnGetVersion() != CUDNN_VERSION) return 3;
    standinUseCublas();
    printf("%d.%d.%d", CUDNN_MAJOR, CUDNN_MINOR, CUDNN_PATCHLEVEL);
}
)";

std::string fingerprint(const Path& path) {
    struct stat status {};
    lstat(path.c_str(), &status);
    const std::string content =
        S_ISLNK(status.st_mode) ? fs::read_symlink(path).string() : installer::hashFile(path).value_or("");
    return std::to_string(status.st_mode) + " " + std::to_string(status.st_uid) + ":" + std::to_string(status.st_gid) +
           " " + content;
}

} // namespace

QJsonObject Outcome::json() const {
    return QJsonDocument::fromJson(QByteArray::fromStdString(output)).object();
}

std::map<std::string, std::string> findingsIn(const Outcome& check) {
    std::map<std::string, std::string> worst;
    for (const auto finding : check.json()["findings"].toArray())
        worst.try_emplace(finding.toObject()["code"].toString().toStdString(),
                          finding.toObject()["severity"].toString().toStdString());
    int expected = 0;
    if (std::ranges::any_of(worst, [](const auto& one) { return one.second == "error"; }))
        expected = 1;
    else if (core::valueIn(worst, "unjudged") == "warning")
        expected = 5;
    if (!check.json().contains("findings") || check.status != expected)
        throw std::runtime_error("check exited " + std::to_string(check.status) + ": " + check.all());
    worst.erase("driver-missing");
    return worst;
}

void writeFile(const Path& file, const std::string& text) {
    fs::create_directories(fs::absolute(file).parent_path());
    std::ofstream(file, std::ios::binary) << text;
}

Snapshot snapshotOf(const std::vector<Path>& roots) {
    Snapshot snapshot;
    for (const Path& root : roots) {
        snapshot[root] = fingerprint(root);
        std::error_code absent;
        for (fs::recursive_directory_iterator entry(root, absent), end; entry != end; ++entry) {
            // The checkout may lie in any of these folders, and other tests write their logs into its build.
            if (entry->path() == BUILD_FOLDER)
                entry.disable_recursion_pending();
            snapshot[entry->path()] = fingerprint(entry->path());
        }
    }
    return snapshot;
}

std::string differences(const Snapshot& before, const Snapshot& after) {
    std::vector<Snapshot::value_type> differing;
    std::set_symmetric_difference(before.begin(), before.end(), after.begin(), after.end(),
                                  std::back_inserter(differing));
    std::string text;
    for (const auto& [path, print] : differing)
        text.append(path).append(": ").append(print).append("\n");
    return text;
}

Lab::Lab() {
    environment = installer::currentEnvironment(); // NOLINT(*-prefer-member-initializer): only now is it the sandbox's
    writeFile("/files/oracle.c", oracle);
    sh("toolkit 13.0; toolkit 12.9; update-alternatives --install $CUDA cuda $CUDA-12.9 129; update-alternatives "
       "--install $CUDA cuda $CUDA-13.0 130;"
       "echo $CUDA/$TARGET/lib > /etc/ld.so.conf.d/000_cuda.conf; ldconfig -X");
}

Outcome Lab::execute(std::vector<std::string> arguments, bool asRoot) const {
    installer::Command command{std::move(arguments), environment, asRoot ? std::nullopt : m_user};
    command.environment["TRIPLET"] = core::tripletOf(core::hostCpu());
    const installer::Finished done = installer::run(command, std::chrono::seconds(120)).value();
    return {done.ending.signal != 0 || done.timedOut ? 128 + done.ending.signal : done.ending.status, done.output,
            done.errors};
}

Outcome Lab::tryShell(const std::string& script) const {
    return execute({"/bin/bash", "-ec", vocabulary + script}, true);
}

void Lab::sh(const std::string& script) const {
    if (const Outcome done = tryShell(script); done.status != 0)
        throw std::runtime_error("failed: " + script + "\n" + done.all());
}

Outcome Lab::runAfter(const std::string& preparation, const std::string& words) const {
    // The umask must not matter.
    Outcome outcome = execute(
        {"/bin/bash", "-c", vocabulary + preparation + "; umask 077; exec '" BUILD_FOLDER "/bin/cudnn-setup' " + words},
        false);
    requireGoodConduct(words, outcome);
    return outcome;
}

std::map<std::string, std::string> Lab::findings(const std::string& words) const {
    return findingsIn(run("check --json " + words));
}

std::string Lab::inTerminal(const std::string& command) const {
    const std::string session = "set -a; [ ! -f /etc/environment ] || . /etc/environment; exec \"$SHELL\" -i -c \"$0\"";
    return execute({"/bin/bash", "-c", session, command}, false).output;
}

std::string Lab::inLogin(const std::string& command) const {
    return execute({"/bin/bash", "-c", "exec -l \"$SHELL\" -i -c \"$0\"", command}, false).output;
}

std::string Lab::sees(const std::string& flags) const {
    const std::string got =
        inTerminal("sh -c 'rm -f oracle; gcc oracle.c -o oracle " + flags +
                   " -lcudnn >why 2>&1 && ./oracle 2>why || echo \"status $?\" $(cat why); rm -f oracle why'");
    return got.substr(got.find("status ") == std::string::npos ? got.rfind('\n') + 1 : 0);
}

Snapshot Lab::snapshot() {
    std::vector<Path> roots{"/usr/local",
                            "/opt",
                            "/home",
                            "/root",
                            "/etc/ld.so.conf.d",
                            "/etc/alternatives",
                            "/etc/profile.d",
                            "/etc/environment",
                            "/var/lib/dpkg"};
    for (const std::string& folder :
         std::vector<std::string>{"/usr/lib/" + core::tripletOf(core::hostCpu()), "/usr/include",
                                  "/usr/include/" + core::tripletOf(core::hostCpu())})
        for (const Path& entry : installer::listFolder(folder))
            if (entry.native().find("cudnn") != std::string::npos)
                roots.push_back(entry);
    Snapshot snapshot = snapshotOf(roots);
    // The journal stays, and so does what the shells make for themselves.
    std::erase_if(snapshot, [](const auto& entry) {
        static const QRegularExpression own(
            R"(/\.local(/share|/state.*|/share/fish.*)?$|/\.cache|fish_variables|/\.config/fish/(co[mn]\w*(\.d)?|functions)$|history)");
        return core::toText(entry.first).contains(own);
    });
    return snapshot;
}

void Lab::actAsResearcher() {
    m_user = installer::Identity{4242, 4242};
    environment["HOME"] = "/home/researcher";
}

} // namespace test
