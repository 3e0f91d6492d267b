#include "core/verification/aftercheck.h"

namespace core {

Expected<Aftercheck> checkAfter(const Plan& plan, LookOptions options) {
    options.judgeNewTerminal = options.judgeNewTerminal || plan.editsStartupFiles();
    Inventory inventory = TRY(look(options));
    std::vector<Finding> findings = diagnose(inventory);
    return Aftercheck{std::move(inventory), std::move(findings), {}};
}

Expected<Aftercheck> verifyInstall(const Plan& plan, const Release& release, const Destination& destination,
                                   GpuRequest request, const Monitor& monitor) {
    monitor.report({Text::tr("Verifying")});
    LookOptions options{destination.toolkit.root};
    options.judgeNewTerminal = destination.personal;
    options.loadTest = false; // The run below loads all that it would, and more.
    Aftercheck check = TRY(checkAfter(plan, options));
    request.folder = destination.libraries(check.inventory.caller);
    request.major = release.version.major();
    check.run = runOnGpu(check.inventory, request, monitor);
    return check;
}

} // namespace core
