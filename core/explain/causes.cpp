#include "core/explain/causes.h"

#include "core/faults/diagnosis.h"
#include "core/scan/disk_reader.h"
#include "installer/os/file.h"

namespace core {
namespace {

/// What a cause means, for a log that may come from another machine.
QString meaningOf(const QString& code) {
    for (const FaultKind* kind : allFaultKinds())
        if (kind->code == code)
            return kind->meaningText();
    return code;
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

Cause checkedCause(const QString& code, const LogMatch& match, const Machine& machine, const Findings& findings) {
    Cause cause{code, !code.startsWith("driver-"), false, false, meaningOf(code)};
    const Installation* main = machine.main();
    // A fault of the machine's copy does not explain a message about another major.
    const bool aboutMain = !match.wantedMajor || main == nullptr || main->major == match.wantedMajor;
    const auto isOfAProgram = [&](const Finding& one) {
        return anyOf(machine.programs, [&](const Program& program) {
            return one.program == program.location() &&
                   anyOf(program.needs, [&](const Need& need) { return need.major == match.wantedMajor; });
        });
    };
    const Finding* found = findIf(findings, [&](const Finding& one) {
        return one.code() == code && (aboutMain || isOfAProgram(one)) &&
               (one.severity != Severity::Info || (!one.is(kinds::shellPath) && !one.is(kinds::launcherEnvironment)));
    });
    if (found != nullptr)
        return {code, cause.isCudnnFault, true, found->isCurable(), found->summary, found->advice};
    if (code == "wrong-major" && !aboutMain &&
        !anyOf(machine.installations, [&](const Installation& one) { return one.major == match.wantedMajor; }))
        return {
            code,
            true,
            true,
            false,
            phrase(Text::tr("The program needs cuDNN %1, and this machine has %2."), *match.wantedMajor, main->title()),
            {Text::tr("A repair of that program installs its major beside the other."), {action::ChooseProgram{}}}};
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

} // namespace

QString Cause::standing() const {
    if (isConfirmed)
        return Text::tr("Confirmed on this machine");
    return isCudnnFault ? Text::tr("Possible, but not found on this machine") : Text::tr("Not a fault of cuDNN's");
}

std::vector<Cause> causesOf(const std::vector<LogMatch>& matches, const Machine& machine, const Findings& findings) {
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
