#include "core/workflows/uninstall.h"

#include "core/planning/uninstall.h"
#include "core/scan/toolkits.h"
#include "core/system/files.h"

namespace core {

Expected<Workflow::Planner> UninstallWorkflow::plannerFor(Machine& machine) {
    if (const Program* focus = machine.focus(); focus != nullptr && isFile(fileListOf(focus->ownToolkit()))) {
        m_title = focus->compilers.given.value_or(Nvcc()).title();
        m_folder = realPath(focus->ownToolkit());
        scanRoot(machine, m_folder);
        return [this](const Machine& scanned) { return planUninstallCompiler(scanned, *scanned.focus(), m_title); };
    }
    const Installation copy = TRY(copyToUninstall(machine, {.version = m_version,
                                                            .folder = m_folder,
                                                            .personalOnly = options().userOnly,
                                                            .selectedToolkitOnly = options().scan.cuda.has_value()}));
    m_title = copy.title();
    m_folder = copy.folder;
    if (const std::optional<Toolkit> around = toolkitAt(copy.folder.parent_path()); around && around->isOurs)
        m_title += phrase(" + nvcc %1", around->version.value_or(Version()));
    scanRoot(machine, copy.folder.parent_path());
    scanPaths(machine, entriesNamed(copy.folder));
    return [this, copy](const Machine& scanned) { return planUninstall(scanned, copy, options().privilege()); };
}

Expected<Proposal> UninstallWorkflow::proposeChange(const Monitor&) {
    ScanOptions scanOptions = options().scan.withoutLoadTest();
    scanOptions.readsPrefixes = true;
    Machine machine = TRY(scan(scanOptions));
    const Planner planner = TRY(plannerFor(machine));
    //: %1 is a release, and %2 a folder.
    const QString headline = phrase(Text::tr("Uninstall %1 from %2."), m_title, m_folder);
    Proposal proposal = TRY(withPlan({.headline = headline}, std::move(machine), planner));
    if (options().keepsBackups)
        proposal.plan.notes.push_back(adviseWorkflow(
            {WorkflowName::Clean},
            Text::tr("The files go into the backup, so this can be undone. Cleaning up frees that space.")));
    return proposal;
}

} // namespace core
