#include "core/explaining/causes.h"

#include "core/scan/disk_reader.h"
#include "installer/os/file.h"

namespace core {
namespace {

/// What a cause means, for a log that may come from another machine.
QString meaningOf(const QString& code) {
    const std::map<QString, QString> meanings{
        {"not-installed", Text::tr("cuDNN is not installed. The CUDA toolkit does not include it.")},
        {"toolkit-without-cudnn",
         Text::tr("cuDNN is in another toolkit than the selected one, as after a CUDA upgrade.")},
        {"link-missing", Text::tr("One of cuDNN's links is missing.")},
        {"link-dangling", Text::tr("One of cuDNN's links leads nowhere.")},
        {"link-flattened", Text::tr("cuDNN's links were copied as files.")},
        {"false-link", Text::tr("One major of cuDNN was linked under the name of another.")},
        {"permissions", Text::tr("cuDNN's files or folders are closed to that user.")},
        {"wrong-architecture", Text::tr("cuDNN was downloaded for another processor, such as Arm in place of x86_64.")},
        {"file-damaged", Text::tr("A file of cuDNN is empty, cut short or altered.")},
        {"part-missing", Text::tr("One of cuDNN's sub-libraries is missing.")},
        {"mixed-versions", Text::tr("The program gets parts of two cuDNN releases.")},
        {"header-missing", Text::tr("cuDNN's headers are missing or incomplete.")},
        {"header-mismatch", Text::tr("The program was built with the headers of another release.")},
        {"wrong-cuda", Text::tr("cuDNN is built for another CUDA major.")},
        {"dependency-missing", Text::tr("cuDNN is there, but a library that it loads is not.")},
        {"not-on-path", Text::tr("cuDNN is in a folder that the program does not search.")},
        {"cache-stale", Text::tr("ldconfig has not run since cuDNN was installed.")},
        {"shadowed", Text::tr("An older cuDNN is found before the right one.")},
        {"shell-path", Text::tr("The line that sets LD_LIBRARY_PATH is faulty.")},
        {"stubs-on-path", Text::tr("CUDA's stub library was loaded in place of the driver.")},
        {"launcher-environment", Text::tr("The program was started without the terminal's LD_LIBRARY_PATH.")},
        {"alternatives-broken", Text::tr("/usr/local/cuda or an alternatives link leads nowhere.")},
        {"lib64-missing", Text::tr("The script expects lib64, and the toolkit has only lib.")},
        {"split-layout", Text::tr("The script expects cuDNN's headers and libraries under one root.")},
        {"wrong-major", Text::tr("The program needs another major of cuDNN than is installed.")},
        {"too-old", Text::tr("The program was built for a newer cuDNN than it gets.")},
        {"wheel-missing", Text::tr("The framework's cuDNN wheel is missing or misplaced.")},
        {"wheel-leak", Text::tr("The cuDNN wheel picks up a part from the system's copy.")},
        {"driver-missing", Text::tr("No NVIDIA driver is installed.")},
        {"driver-too-old", Text::tr("The NVIDIA driver is too old for this CUDA.")},
        {"gpu-unsupported", Text::tr("This cuDNN no longer supports the GPU.")}};
    return meanings.at(code);
}

std::optional<Cause> lookAlike(const QString& code, const Machine& machine) {
    const auto cause = [&](const QString& summary, const QString& advice, bool confirmed = false) {
        return Cause{code, false, confirmed, false, summary, advice};
    };
    if (code == "gpu-memory")
        return cause(
            Text::tr("The GPU's memory was full. That is no fault of cuDNN's."),
            Text::tr("See with nvidia-smi what holds it, or use a smaller batch. TensorFlow and JAX take it all at the "
                     "start, unless you set TF_FORCE_GPU_ALLOW_GROWTH=true or XLA_PYTHON_CLIENT_PREALLOCATE=false."));
    if (code == "harmless-log")
        return cause(Text::tr("This message is harmless, and the program goes on."),
                     Text::tr("If something did fail, its cause is in another line."));
    if (code == "input-shape")
        return cause(
            Text::tr(
                "cuDNN was given a tensor that is not contiguous, or too large. The installation is not at fault."),
            Text::tr("Call .contiguous() on the input, or use a smaller batch."));
    if (code == "source-api")
        return cause(
            Text::tr("This source code was written for another major of cuDNN. The installation is not at fault."),
            Text::tr("Update the source, or build it against a personal install of the cuDNN that it names."));
    if (code == "custom-op-link")
        return cause(Text::tr("A custom TensorFlow op is not linked against TensorFlow. cuDNN is not involved."),
                     phrase(Text::tr("Add these flags to the link: %1. On macOS, give \"-undefined dynamic_lookup\" to "
                                     "the C++ compiler, or to nvcc as %2."),
                            "$(python -c 'import tensorflow as tf; print(*tf.sysconfig.get_link_flags())')",
                            "-Xlinker -undefined,dynamic_lookup"));
    if (code == "driver-mismatch")
        return cause(
            Text::tr("The driver was updated, and its old kernel module is still loaded. cuDNN is not at fault."),
            Text::tr("Restart the machine."), machine.driver.problem.contains("mismatch", Qt::CaseInsensitive));
    return std::nullopt;
}

Cause checkedCause(const QString& code, const LogMatch& match, const Machine& machine,
                   const std::vector<Finding>& findings) {
    Cause cause{code, !code.startsWith("driver-"), false, false, meaningOf(code)};
    const Installation* main = machine.main();
    // A fault of the machine's copy does not explain a message about another major.
    const bool aboutMain = !match.wantedMajor || main == nullptr || main->major == match.wantedMajor;
    const auto isOfAProgram = [&](const Finding& one) {
        return anyOf(machine.programs, [&](const Program& program) {
            return contains(one.paths, program.location()) &&
                   anyOf(program.needs, [&](const Need& need) { return need.major == match.wantedMajor; });
        });
    };
    const Finding* found = findIf(findings, [&](const Finding& one) {
        return nameOf(one.code) == code && (aboutMain || isOfAProgram(one)) &&
               (one.severity != Severity::Info ||
                (one.code != Code::ShellPath && one.code != Code::LauncherEnvironment));
    });
    if (found != nullptr)
        return {code, cause.isCudnnFault, true, found->isCurable(), found->summary, found->action};
    if (code == "wrong-major" && !aboutMain &&
        !anyOf(machine.installations, [&](const Installation& one) { return one.major == match.wantedMajor; }))
        return {
            code,
            true,
            true,
            false,
            phrase(Text::tr("The program needs cuDNN %1, and this machine has %2."), *match.wantedMajor, main->title()),
            Text::tr("Name it with \"cudnn-setup repair --python\" or \"--program\", which installs that major beside "
                     "the other.")};
    if (code == "too-old" && main != nullptr && match.loaded && main->version == match.loaded)
        return {code,
                true,
                true,
                false,
                phrase(Text::tr("The program gets %1 from %2, and was built for a newer one."), main->title(),
                       main->folder),
                phrase(Text::tr("Run: %1"), "cudnn-setup install")};
    return cause;
}

} // namespace

QString Cause::standing() const {
    return isConfirmed    ? Text::tr("Confirmed on this machine")
           : isCudnnFault ? Text::tr("Possible, but not found on this machine")
                          : Text::tr("Not a fault of cuDNN's");
}

std::vector<Cause> causesOf(const std::vector<LogMatch>& matches, const Machine& machine,
                            const std::vector<Finding>& findings) {
    std::vector<Cause> causes;
    for (const LogMatch& match : matches) {
        for (const QString& code : match.causes) {
            const std::optional<Cause> other = lookAlike(code, machine);
            Cause cause = other ? *other : checkedCause(code, match, machine, findings);
            cause.line = match.line;
            Cause* known = findIf(causes, [&](const Cause& one) { return one.code == code; });
            if (known == nullptr)
                causes.push_back(cause);
            else if (cause.isConfirmed && !known->isConfirmed)
                *known = cause;
        }
    }
    // Noise is in most TensorFlow logs, and must not lead one that also has a fault.
    const auto rank = [](const Cause& one) {
        return one.isConfirmed ? 0 : one.code == "harmless-log" ? 3 : one.isCudnnFault ? 2 : 1;
    };
    std::stable_sort(causes.begin(), causes.end(), [&](const Cause& a, const Cause& b) { return rank(a) < rank(b); });
    return causes;
}

Expected<std::string> readLog(int descriptor, const Path& name) {
    std::string log;
    const auto append = [&](std::string_view piece) -> installer::Result<> {
        log += piece;
        return {};
    };
    if (currentFactsOf(name).size > largestLog ||
        TRY(explained(installer::readInto(descriptor, append, name, largestLog + 1))) > largestLog)
        return refuse(phrase(Text::tr("The log is larger than %1."), sizeText(largestLog)),
                      Text::tr("Give only its end, as \"tail -n 10000\" does."));
    return log;
}

} // namespace core
