#include "core/gpu/test_compile.h"

#include "core/base/resources.h"
#include "core/diagnosis/compiler/compiler_cure.h"
#include "core/diagnosis/compiler/nvcc_faults.h"
#include "core/scan/probe_client.h"
#include "core/system/files.h"

#include <QDeadlineTimer>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <sys/statvfs.h>
#include <unistd.h>

namespace core {
namespace {

const Installation* copyLoadedBy(const GpuRun& run, const Machine& machine) {
    const auto wasLoaded = [&](const Installation& copy) {
        const auto main = copy.realFiles.find("libcudnn");
        return main != copy.realFiles.end() && contains(run.mapped, main->second.real);
    };
    const Installation* copy = findIf(machine.installations, wasLoaded);
    return copy != nullptr ? copy : findIf(machine.programCopies, wasLoaded);
}

/// The one that came with the copy, else the one that a build gets, else any of the copy's CUDA. Null if there is none.
const Nvcc* nvccFor(const Installation& copy, const BuildInQuestion& build, const Machine& machine) {
    const std::vector<Nvcc>& others = machine.buildTools.ofToolkits;
    const auto cameWithIt = [&](const Nvcc& nvcc) {
        return nvcc.kind == Nvcc::Kind::Ours && nvcc.root == copy.folder.parent_path();
    };
    if (const Nvcc* own = findIf(others, cameWithIt))
        return own;
    if (build.nvcc != nullptr)
        return build.nvcc;
    return findIf(others, [&](const Nvcc& nvcc) { return nvcc.version && nvcc.version->major() == copy.cudaMajor; });
}

/// Returns the line that says why it failed; nothing if it did not.
std::optional<QString> failureOf(const installer::Command& command, std::chrono::seconds limit,
                                 const Monitor& monitor) {
    static const QRegularExpression telling("^.*(error|fatal|cannot|not found).*$",
                                            QRegularExpression::MultilineOption);
    installer::Result<installer::Child> child = installer::Child::start(command);
    if (!child)
        return explain(child.error()).cause;
    for (const QDeadlineTimer deadline(limit); child->pump();)
        if (deadline.hasExpired() || monitor.isCancelled())
            return Text::tr("It did not finish in time.");
    if (child->ending().succeeded())
        return std::nullopt;
    const QString output = toText(child->output()).trimmed();
    const QString line = telling.match(output).captured();
    return line.isEmpty() ? output.section('\n', -1) : line;
}

/// Hardened systems mount /tmp with noexec.
bool canRunTemporaryFiles() {
    struct statvfs mount {};
    return statvfs(QDir::tempPath().toStdString().c_str(), &mount) != 0 || (mount.f_flag & ST_NOEXEC) == 0;
}

std::optional<QString> buildAndRun(const Nvcc& nvcc, const Installation& copy, const Machine& machine,
                                   const GpuRequest& request, const GpuRun& run, const Monitor& monitor) {
    const QTemporaryDir scratch;
    if (!scratch.isValid())
        return unwritableTemporaryFolder(scratch.errorString()).value().cause;
    const Path folder = scratch.path().toStdString();
    installer::Command command{.environment = machine.buildTools.variables,
                               .runAs = probeIn(machine, machine.judged, {nvcc.root, copy.folder}).runAs,
                               .workingFolder = folder,
                               .mergesErrors = true};
    if (command.runAs && chown(folder.c_str(), command.runAs->user, command.runAs->group) != 0)
        return explain(installer::systemError(folder).value()).cause;
    command.environment["LC_ALL"] = "C";
    command.environment["TMPDIR"] = folder;
    // nvcc hands its options to a shell, and parts them at commas. Links in the working folder need no quoting.
    std::error_code ignored;
    fs::create_directory_symlink(copy.headers.folder, folder / "include", ignored);
    fs::create_symlink(copy.folder / copy.soname(), folder / "libcudnn.so", ignored);
    if (const Expected<> saved = saveFile(folder / "test.cu", builtInText("cuda/test.cu").toUtf8()); !saved)
        return saved.error().cause;
    fs::permissions(folder / "test.cu", fs::perms::others_read, fs::perm_options::add, ignored);

    const bool runsKernel = run.outcome == GpuOutcome::Passed && run.gpu;
    command.arguments = {
        nvcc.file(), "test.cu", "-o", "test", "-Iinclude", "-L.", "-lcudnn", "-Xlinker", "--allow-shlib-undefined"};
    if (runsKernel)
        command.arguments.push_back(
            phrase("-arch=sm_%1%2", run.gpu->capability.major(), run.gpu->capability.minor()).toStdString());
    if (std::optional<QString> failure = failureOf(command, request.stepLimit, monitor);
        failure || !canRunTemporaryFiles())
        return failure;

    command.arguments = {folder / "test"};
    if (runsKernel)
        command.arguments.push_back(std::to_string(run.gpu->index));
    const std::string usual = valueIn(machine.judged.environment, "LD_LIBRARY_PATH");
    command.environment["LD_LIBRARY_PATH"] = copy.folder.native() + (usual.empty() ? "" : ":" + usual);
    return failureOf(command, request.stepLimit, monitor);
}

} // namespace

void testCompiling(const Machine& machine, const GpuRequest& request, GpuRun& run, const Monitor& monitor) {
    const BuildInQuestion build = buildInQuestion(machine);
    const Installation* copy = copyLoadedBy(run, machine);
    const Nvcc* nvcc = copy != nullptr ? nvccFor(*copy, build, machine) : nullptr;
    if (nvcc == nullptr || !copy->hasGoodHeaders())
        return;
    const Findings faults = faultsOfNvcc(*nvcc, build, machine);
    const QString advice =
        faults.empty() ? "" : withCommands(curedByCompiler(faults.front(), nvcc, build, machine).advice);
    // What is known to be wrong is told as that. A program may well compile with the wrong CUDA.
    if (!faults.empty())
        run.notes << faults.front().summary + " " + advice;
    if (machine.buildTools.gccOf(*nvcc) == nullptr && nvcc->kind != Nvcc::Kind::Packaged)
        return;

    monitor.report({Text::tr("Compiling a test program")});
    const std::optional<QString> failure = buildAndRun(*nvcc, *copy, machine, request, run, monitor);
    if (monitor.isCancelled())
        return;
    run.compile = failure ? GpuOutcome::Failed : GpuOutcome::Passed;
    run.compilerIsOurs = nvcc->kind == Nvcc::Kind::Ours;
    if (failure)
        //: %1 is such as "nvcc 12.4", and %2 a compiler's own message.
        run.notes << phrase(Text::tr("%1 could not build and run a test program against this cuDNN: %2"), nvcc->title(),
                            *failure);
    else if (!canRunTemporaryFiles())
        run.notes << phrase(
            Text::tr("%1 built a test program against this cuDNN. It was not run, since %2 allows no programs."),
            nvcc->title(), QDir::tempPath());
    else
        run.notes << phrase(
            run.outcome == GpuOutcome::Passed
                ? Text::tr("%1 built a test program against this cuDNN, and its kernel ran on the GPU.")
                : Text::tr("%1 built a test program against this cuDNN, which ran without using a GPU."),
            nvcc->title());
}

} // namespace core
