#include "core/verification/aftercheck.h"

#include "core/faults/diagnosis.h"
#include "core/programs/launch.h"

namespace core {

Expected<Aftercheck> checkAfter(const Plan& plan, ScanOptions options) {
    options.judgeNewTerminal = options.judgeNewTerminal || plan.editsStartupFiles();
    Machine machine = TRY(scan(options));
    Findings findings = diagnose(machine);
    Aftercheck check{std::move(machine), std::move(findings), {}};
    const Program* asked = check.machine.asked();
    if (asked == nullptr || !asked->isPython() || hasErrors(check.findings) || !options.loadTest)
        return check;
    for (const Need& need : asked->needs) {
        const Confirmation real = confirm(check.machine, *asked, need, {});
        const bool gotAnother = anyOf(real.mapped, [&](const Path& file) {
            const auto name = LibraryName::parse(file.filename().native());
            return name && name->major() == need.major && file.parent_path() != need.inTerminal.copy()->folder();
        });
        check.confirmed = real.problem.isEmpty() && !gotAnother;
        if (!check.confirmed) {
            // An import can fail for reasons that have nothing to do with cuDNN.
            check.findings.push_back(
                {&kinds::shadowed,
                 gotAnother || real.problem.contains("cudnn", Qt::CaseInsensitive) ? Severity::Error
                                                                                   : Severity::Warning,
                 Text::tr("The cure could not be confirmed.") + " " + (gotAnother ? joined(real.mapped) : real.problem),
                 real.mapped,
                 asked->runAdvice(),
                 {},
                 {},
                 asked->location()});
            break;
        }
    }
    return check;
}

Expected<Aftercheck> verifyInstall(const Plan& plan, const Release& release, const Destination& destination,
                                   GpuRequest request, const Monitor& monitor) {
    monitor.report({Text::tr("Verifying")});
    ScanOptions options{destination.toolkit.root};
    options.judgeNewTerminal = destination.personal;
    options.loadTest = false; // The run below loads all that it would, and more.
    Aftercheck check = TRY(checkAfter(plan, options));
    request.folder = destination.libraries(check.machine.caller);
    request.major = release.version.major();
    check.run = runOnGpu(check.machine, request, monitor);
    return check;
}

Expected<Aftercheck> verifyProgram(const Plan& plan, ScanOptions options, const GpuRequest& request,
                                   const Monitor& monitor) {
    options.loadTest = false;
    Aftercheck check = TRY(checkAfter(plan, options));
    check.run = runOnGpu(check.machine, request, monitor);
    return check;
}

} // namespace core
