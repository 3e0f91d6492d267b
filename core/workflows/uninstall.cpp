#include "core/workflows/uninstall.h"

#include "core/planning/uninstall.h"
#include "core/system/files.h"

namespace core {

Expected<Proposal> UninstallWorkflow::proposeChange(const Monitor&) {
    ScanOptions scanOptions = options().scan.withoutLoadTest();
    scanOptions.readsPrefixes = true;
    Machine machine = TRY(scan(scanOptions));
    m_copy = TRY(copyToUninstall(machine, {.version = m_version,
                                           .folder = m_folder,
                                           .personalOnly = options().userOnly,
                                           .selectedToolkitOnly = options().scan.cuda.has_value()}));
    scanRoot(machine, m_copy.folder.parent_path());
    scanPaths(machine, entriesNamed(m_copy.folder));
    const auto planner = [this](const Machine& scanned) -> Expected<Plan> {
        Plan plan = TRY(planUninstall(scanned, m_copy, options().privilege()));
        if (options().keepsBackups)
            plan.notes.push_back(adviseWorkflow(
                {WorkflowName::Clean},
                Text::tr("The files go into the backup, so this can be undone. Cleaning up frees that space.")));
        return plan;
    };
    //: %1 is a release, and %2 a folder.
    return withPlan({.headline = phrase(Text::tr("Uninstall %1 from %2."), m_copy.title(), m_copy.folder)},
                    std::move(machine), planner);
}

} // namespace core
