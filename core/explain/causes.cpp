#include "core/explain/causes.h"

#include "core/base/quoting.h"
#include "core/diagnosis/diagnosis.h"
#include "core/diagnosis/system/system_packages.h"
#include "core/planning/build_settings.h"
#include "core/system/files.h"

namespace core {
namespace {

/// What a cause means, for a log that may come from another machine.
QString meaningOf(const QString& code) {
    for (const FaultKind* kind : allFaultKinds())
        if (kind->code == code)
            return kind->meaningText();
    return code;
}

std::optional<Cause> lookAlike(const QString& code, const LogMatch& match, const Machine& machine) {
    const auto cause = [&](const QString& summary, const QString& advice) {
        return Cause{code, false, false, false, summary, advice};
    };
    if (code == "gpu-memory")
        return cause(
            match.isVague ? Text::tr("The GPU's memory may have been full, though the log does not say so.")
                          : Text::tr("The GPU's memory was full. That is no fault of cuDNN's."),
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
    if (code == kinds::driverMismatch.code && !machine.driver.isMismatched())
        return cause(
            Text::tr("The driver was updated, and its old kernel module is still loaded. cuDNN is not at fault."),
            Text::tr("Restart the machine."));
    return std::nullopt;
}

/// For a build on another machine, or with a compiler that it names itself.
Advice adviceOnSign(FailedBuild::Sign sign) {
    using Sign = FailedBuild::Sign;
    switch (sign) {
    case Sign::Isolation:
        return phrase(Text::tr("Install PyTorch first, and then that package with %1."), "--no-build-isolation");
    case Sign::Architecture:
        return Text::tr("Take that architecture off the build's list, or use an nvcc that knows it.");
    case Sign::PtxTooNew:
        return Text::tr("Build again for your very GPU, as nvcc -arch=native does, or update the driver.");
    case Sign::NoLibraryHeader:
        return Text::tr(
            "That header comes with NVIDIA's whole toolkit. For a PyTorch extension, have Repair watch its build.");
    case Sign::NoLibdevice:
        return adviseWorkflow({WorkflowName::Repair}, Text::tr("Repair it in the project that failed."));
    default:
        return adviseWorkflow({.name = WorkflowName::Install, .withCompiler = true},
                              Text::tr("On the machine that failed, install a compiler that fits."));
    }
}

bool isCudnnsFault(const QString& code) {
    return !code.startsWith("driver-") && !code.contains("compiler") && !code.contains("build-") &&
           code != kinds::gpuUnavailable.code && code != "extension-build";
}

Cause confirmedBy(const Finding& finding) {
    return {finding.code(), isCudnnsFault(finding.code()), true, finding.isCurable(), finding.summary, finding.advice};
}

/// With no program in focus, whether one that has no run path of its own would find it.
std::optional<Cause> absenceOf(const std::string& library, const Machine& machine) {
    const bool isFound =
        machine.loader.cache.contains(library) ||
        std::ranges::any_of(machine.judged.folders(), [&](const Path& folder) { return isFile(folder / library); });
    if (isFound || machine.focus() != nullptr)
        return std::nullopt;
    Cause cause{.code = kinds::dependencyMissing.code, .isConfirmed = true};
    if (const Toolkit* holder =
            findIf(machine.toolkits, [&](const Toolkit& one) { return isFile(one.libraries / library); })) {
        cause.summary = phrase(Text::tr("%1 is in %2, where programs do not look."), library, holder->libraries);
        cause.advice = {Text::tr("A repair of that program adds the folder."), {action::ChooseProgram{}}};
    } else {
        cause.summary = phrase(Text::tr("%1 is not installed outside any environment."), library);
        cause.advice = prefaced(Text::tr("For a Python environment, run Repair in its project. For any other program:"),
                                systemPackageAdvice(library, std::nullopt, machine));
    }
    return cause;
}

/// A message that names a library is confirmed only by what concerns that library.
std::optional<Cause> causeOfLibrary(const LogMatch& match, const Machine& machine, const Findings& findings) {
    const Finding* found =
        findIf(findings, [&](const Finding& one) { return one.subject.contains(toText(match.library)); });
    if (found != nullptr)
        return confirmedBy(*found);
    // A library may be missing only because of another fault, as for a cuDNN of another CUDA.
    for (const Program& program : machine.programs)
        for (const Need& need : program.needs)
            if (std::ranges::count(need.inTerminal.missing(), match.library, &MissingLibrary::name) > 0)
                if (const Finding* root =
                        findIf(findings, [&](const Finding& one) { return one.program == program.location(); }))
                    return confirmedBy(*root);
    return match.causes.front() == kinds::dependencyMissing.code ? absenceOf(match.library, machine) : std::nullopt;
}

Cause checkedCause(const QString& code, const LogMatch& match, const Machine& machine, const Findings& findings) {
    //: %1 says what a fault is.
    Cause cause{.code = code,
                .isCudnnFault = isCudnnsFault(code),
                .summary = phrase(Text::tr("Perhaps: %1"), meaningOf(code)),
                .isGuess = true};
    if (!match.library.empty() && code == kinds::dependencyMissing.code)
        return cause;
    cause.advice = match.sign && !match.isOfCudnnBuild() ? adviceOnSign(*match.sign) : buildAdvice({match}, machine);
    const Installation* main = machine.main();
    // A fault of the machine's copy does not explain a message about another major.
    const bool aboutMain = !match.wantedMajor || main == nullptr || main->major == match.wantedMajor;
    const auto isOfAProgram = [&](const Finding& one) {
        return std::ranges::any_of(machine.programs, [&](const Program& program) {
            return one.program == program.location() && std::ranges::any_of(program.needs, [&](const Need& need) {
                       return need.major == match.wantedMajor;
                   });
        });
    };
    const Finding* found = findIf(findings, [&](const Finding& one) {
        const bool isAnotherFault = one.isOfBuilding && !one.isError(); // The log would have made it an error.
        return one.code() == code && (aboutMain || isOfAProgram(one)) && !isAnotherFault &&
               (one.severity != Severity::Info || (!one.is(kinds::shellPath) && !one.is(kinds::launcherEnvironment)));
    });
    if (found != nullptr)
        return confirmedBy(*found);
    if (code == "wrong-major" && !aboutMain &&
        !std::ranges::any_of(machine.installations,
                             [&](const Installation& one) { return one.major == match.wantedMajor; }))
        return {
            code,
            true,
            true,
            false,
            phrase(Text::tr("The program needs cuDNN %1, and this machine has %2."), *match.wantedMajor, main->title()),
            {Text::tr("A repair of that program installs its version beside the other."), {action::ChooseProgram{}}}};
    if (code == "too-old" && main != nullptr && match.loaded && main->version == match.loaded)
        return {code,
                true,
                true,
                false,
                phrase(Text::tr("The program gets %1 from %2, and was built for a newer one."), main->title(),
                       main->folder),
                adviseWorkflow({WorkflowName::Install})};
    return cause;
}

std::vector<Cause> causesOf(const LogMatch& match, const Machine& machine, const Findings& findings) {
    std::vector<Cause> causes;
    if (const auto ofLibrary = match.library.empty() ? std::nullopt : causeOfLibrary(match, machine, findings))
        causes.push_back(*ofLibrary);
    for (const QString& code : match.causes) {
        std::optional<Cause> other = lookAlike(code, match, machine);
        if (other)
            other->isGuess = match.isVague;
        causes.push_back(other ? *other : checkedCause(code, match, machine, findings));
    }
    // Any fault that stops programs here may be behind a message that names no library.
    const bool isOpen = !match.sign && !match.wantedMajor && match.library.empty() &&
                        std::ranges::any_of(causes, std::mem_fn(&Cause::isGuess)) &&
                        !std::ranges::any_of(causes, std::mem_fn(&Cause::isConfirmed));
    for (const Finding& finding : isOpen ? findings : Findings())
        if (finding.isError() && !finding.code().startsWith("header-"))
            causes.push_back(confirmedBy(finding));
    return causes;
}

} // namespace

QString Cause::standing() const {
    if (isConfirmed)
        return Text::tr("Confirmed on this machine");
    return isGuess ? Text::tr("Possible, but not found on this machine") : Text::tr("Not a fault of cuDNN's");
}

std::vector<Cause> causesOf(const std::vector<LogMatch>& matches, const Machine& machine, const Findings& findings) {
    std::vector<Cause> causes;
    for (const LogMatch& match : matches) {
        for (Cause& cause : causesOf(match, machine, findings)) {
            cause.line = match.line;
            Cause* known = findIf(causes, [&](const Cause& one) { return one.code == cause.code; });
            if (known == nullptr)
                causes.push_back(cause);
            else if (!known->isConfirmed && (cause.isConfirmed || (known->isGuess && !cause.isGuess)))
                *known = cause;
        }
    }
    // Noise is in most TensorFlow logs, and must not lead one that also has a fault.
    const auto rank = [](const Cause& one) {
        return one.isConfirmed ? 0 : one.code == "harmless-log" ? 3 : one.isGuess ? 2 : 1;
    };
    std::stable_sort(causes.begin(), causes.end(), [&](const Cause& a, const Cause& b) { return rank(a) < rank(b); });
    return causes;
}

Advice buildAdvice(const std::vector<LogMatch>& matches, const Machine& machine) {
    const LogMatch* match = findIf(matches, std::mem_fn(&LogMatch::isOfCudnnBuild));
    const Installation* copy = machine.main();
    if (match == nullptr || copy == nullptr || !copy->hasGoodHeaders())
        return {};
    const bool hasLinkerName = machine.disk.isFile(copy->folder / "libcudnn.so");
    const std::string headers = shellWord(copy->headers.folder.native());
    const std::string library = shellWord((copy->folder / (hasLinkerName ? "libcudnn.so" : copy->soname())).native());
    // Projects' own CMake modules spell these in two ways.
    const QString options = phrase(
        "-DCUDNN_INCLUDE_DIR=%1 -DCUDNN_INCLUDE_PATH=%1 -DCUDNN_LIBRARY=%2 -DCUDNN_LIBRARY_PATH=%2", headers, library);
    if (match->line.contains("could not find cudnn", Qt::CaseInsensitive))
        return {phrase(Text::tr("Give CMake these options: %1"), options), {action::CopyText{options}}};
    const QString flags = compilerFlags(*copy, machine);
    return {phrase(Text::tr("Build with these flags: %1"), flags), {action::CopyText{flags}}};
}

} // namespace core
