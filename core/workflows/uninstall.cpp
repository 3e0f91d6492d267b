#include "core/workflows/uninstall.h"

#include "core/planning/uninstall.h"
#include "core/scan/toolkits.h"
#include "core/system/files.h"

namespace core {

Path UninstallWorkflow::compilerMeant(const Machine& machine) const {
    if (!m_version.empty() || !m_folder.empty() || !machine.namedPrefix.empty())
        return {};
    const Program* focus = machine.focus();
    if (focus != nullptr && isFile(fileListOf(focus->ownToolkit())))
        return realPath(focus->ownToolkit());
    if (focus != nullptr && focus->focus == Program::Focus::Named)
        return {};
    // Repair brings one without a cuDNN where the machine has that already.
    const Toolkit* alone = findIf(machine.toolkits, [&](const Toolkit& toolkit) {
        const bool isPersonal = toolkit.root == machine.caller.personalPrefix(toolkit.major().value_or(0));
        const bool mayBeMeant = !options().scan.cuda || toolkit.root == machine.selectedRoot;
        return toolkit.isOurs && isPersonal && mayBeMeant && machine.installationIn(toolkit.libraries) == nullptr;
    });
    return alone != nullptr ? alone->root : Path();
}

Expected<Workflow::Planner> UninstallWorkflow::plannerFor(Machine& machine) {
    if (const Path root = compilerMeant(machine); !root.empty()) {
        m_title = Nvcc{.version = toolkitAt(root).value_or(Toolkit()).version}.title();
        m_folder = root;
        scanRoot(machine, root);
        return [this](const Machine& scanned) { return planUninstallCompiler(scanned, m_folder, m_title); };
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
