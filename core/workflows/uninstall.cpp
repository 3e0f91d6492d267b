#include "core/workflows/uninstall.h"

#include "core/planning/uninstall.h"

namespace core {

Expected<Proposal> UninstallWorkflow::proposeChange(const Monitor&) {
    Machine machine = TRY(scan(options().scan.withoutLoadTest()));
    m_copy = TRY(copyToUninstall(machine, {.version = m_version,
                                           .personalOnly = options().userOnly,
                                           .selectedToolkitOnly = options().scan.cuda.has_value()}));
    const auto planner = [this](const Machine& scanned) {
        return planUninstall(scanned, m_copy, options().privilege());
    };
    //: %1 is a release, and %2 a folder.
    return withPlan({.headline = phrase(Text::tr("Uninstall %1 from %2."), m_copy.title(), m_copy.folder)},
                    std::move(machine), planner);
}

} // namespace core
