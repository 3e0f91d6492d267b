#include "core/workflows/check.h"

#include "core/diagnosis/diagnosis.h"
#include "core/scan/import_test.h"

#include <QRegularExpression>

namespace core {
namespace {

/// Nothing if the import mapped the predicted copy.
std::optional<Finding> doubtAbout(const Need& need, const Program& program, const Machine& machine) {
    const Confirmation real = confirm(machine, program, need, {}, {});
    const bool gotAnother = std::ranges::any_of(real.mapped, [&](const Path& file) {
        const std::optional<LibraryName> name = LibraryName::parse(file.filename().native());
        return name && need.usesCudnn() && name->major() == need.major &&
               file.parent_path() != need.inTerminal.copy()->folder();
    });
    if (real.problem.isEmpty() && !gotAnother)
        return std::nullopt;
    // An import can fail for reasons that have nothing to do with CUDA.
    static const QRegularExpression library("cudnn|libcu|libnv|Unable to (load|use)",
                                            QRegularExpression::CaseInsensitiveOption);
    const bool isAboutCuda = gotAnother || real.problem.contains(library);
    return Finding{.kind = &kinds::shadowed,
                   .severity = isAboutCuda ? Severity::Error : Severity::Warning,
                   .summary = Text::tr("The repair could not be confirmed.") + " " +
                              (gotAnother ? joined(real.mapped) : real.problem),
                   .paths = real.mapped,
                   .advice = program.runAdvice(),
                   .program = program.location()};
}

} // namespace

bool Checkup::isHealthy() const {
    const Program* focus = machine->focus();
    const bool staysOnCpu = focus != nullptr && (focus->needs.empty() || focus->needs.front().isForCpu());
    return !hasErrors(findings) && !mayHideErrors(findings) && !isInDoubt(*machine) && !staysOnCpu &&
           failingPrograms(*machine).empty();
}

std::optional<action::StartWorkflow> Checkup::nextWorkflow() const {
    if (!hasCurable(findings))
        return std::nullopt;
    if (machine->trace)
        return action::StartWorkflow{.name = WorkflowName::Repair, .command = machine->trace->words};
    if (const Program* focus = machine->focus())
        return focus->focus == Program::Focus::Named ? focus->repair() : action::StartWorkflow{WorkflowName::Repair};
    const bool linkComesFirst = std::ranges::any_of(
        findings, [](const Finding& one) { return one.is(kinds::alternativesBroken) && one.isCurable(); });
    return action::StartWorkflow{lacksCudnn(findings) && !linkComesFirst ? WorkflowName::Install
                                                                         : WorkflowName::Repair};
}

Expected<Checkup> check(const ScanOptions& options) {
    const auto machine = std::make_shared<const Machine>(TRY(scan(options)));
    return Checkup{machine, diagnose(*machine)};
}

Expected<Checkup> traceAgain(const Checkup& after, ScanOptions options, std::optional<std::chrono::seconds> limit,
                             const Monitor& monitor) {
    Environment environment = after.machine->caller.environment;
    environment["LD_LIBRARY_PATH"] = valueIn(after.machine->judged.environment, "LD_LIBRARY_PATH");
    options.trace = std::make_shared<const Trace>(TRY(traceCommand(options.trace->words, environment, limit, monitor)));
    return check(options);
}

Expected<Checkup> checkAfter(const Plan& plan, ScanOptions options) {
    options.judgeNewTerminal = options.judgeNewTerminal || plan.editsStartupFiles();
    if (options.trace) {
        Trace earlier = *options.trace;
        earlier.isOutdated = true;
        options.trace = std::make_shared<const Trace>(earlier);
    }
    Checkup checkup = TRY(check(options));
    const Program* asked = checkup.machine->focus();
    if (asked == nullptr || !asked->isPython() || hasErrors(checkup.findings) || !options.loadTest)
        return checkup;
    for (const Need& need : asked->needs) {
        if (need.isForCpu() || need.isBystander || need.package.name.empty())
            continue;
        const std::optional<Finding> doubt = doubtAbout(need, *asked, *checkup.machine);
        checkup.isConfirmed = !doubt;
        if (doubt) {
            checkup.hasFailedItsImport = doubt->isError();
            checkup.findings.push_back(*doubt);
            break;
        }
    }
    return checkup;
}

} // namespace core
