#include "core/workflows/uninstall.h"

#include "core/planning/uninstall.h"
#include "core/scan/toolkits.h"
#include "core/system/files.h"

namespace core {
namespace {

QString titleOfCompilerIn(const Path& root) {
    return Nvcc{.version = toolkitAt(root).value_or(Toolkit()).version}.title();
}

/// A copy that was installed for one environment. It is read by itself, since the scan sees only one that is in use.
struct PrivateCopy {
    Version version;
    std::vector<Path> files;
};

PrivateCopy privateCopyIn(const Path& root) {
    PrivateCopy copy;
    for (const char* folder : {"lib", "include"})
        for (const Path& file : entriesNamed(root / folder))
            if (installer::isCudnnFileName(file.filename().native()) || isLink(file))
                copy.files.push_back(file);
    constexpr std::string_view mainName = "libcudnn.so.";
    for (const Path& file : entriesNamed(root / "lib", mainName))
        if (!isLink(file))
            copy.version = Version::parse(file.filename().native().substr(mainName.size())).value_or(Version());
    return copy;
}

/// Such as that from an environment's compiler, or from a framework that opens libcudnn.so by that plain name.
std::vector<Path> ourLinksInto(const Path& root, const Machine& machine) {
    std::vector<Path> links;
    for (const installer::Record* record : machine.ledgers.inForce())
        for (const installer::EntryChange& entry : record->entries())
            if (!entry.after.target.empty() && isLink(entry.path) && isWithin(realPath(entry.path), root))
                links.push_back(entry.path);
    return links;
}

/// What the changes that put files into `root` also added to a .pth file.
std::vector<Path> preloadsAddedWith(const Path& root, const Machine& machine) {
    const auto isInRoot = [&](const installer::EntryChange& entry) { return isWithin(entry.path, root); };
    std::vector<Path> added;
    for (const installer::Record* record : machine.ledgers.inForce()) {
        if (std::ranges::none_of(record->entries(), isInRoot))
            continue;
        for (const installer::TextChange* text : record->changesOf<installer::TextChange>())
            for (const installer::Hunk& hunk : text->hunks)
                for (const Preload& preload : preloadsIn(hunk.after))
                    if (std::ranges::count(preloadsIn(hunk.before), preload.file, &Preload::file) == 0)
                        added.push_back(preload.file);
    }
    return added;
}

Error lackOfOwnFiles(const Program& program, const Machine& machine, const std::string& version) {
    const Path place = machine.caller.shortened(program.location());
    const QString wanted = version.empty() ? QString("cuDNN") : phrase("cuDNN %1", version);
    //: %1 is such as "cuDNN 9.20", and %2 an environment.
    const QString cause = phrase(Text::tr("cuDNN Setup has put no %1 of its own into %2."), wanted, place);
    for (const Need& need : program.needs)
        if (const ResolvedLibrary* copy = need.inTerminal.copy();
            copy != nullptr && isWithin(copy->file, realPath(program.prefix)) && !copy->owner.removeCommand().isEmpty())
            return {cause, adviseCommand(copy->owner.removeCommand(),
                                         phrase(Text::tr("Its cuDNN is the package %1, which its manager removes."),
                                                copy->owner.package))};
    return {cause, adviseWorkflow({WorkflowName::ListCopies}, Text::tr("The list of copies shows who owns each."))};
}

} // namespace

Expected<Workflow::Planner> UninstallWorkflow::plannerForEnvironment(Machine& machine) {
    const Program& environment = *machine.focus();
    const std::optional<Version> named = Version::parse(m_version);
    EnvironmentRemoval removal;
    for (const Path& root : entriesNamed(privateCopiesFolder(environment, machine.caller, false))) {
        const PrivateCopy copy = privateCopyIn(root);
        const bool hasThatVersion = m_version.empty() || (named && copy.version.startsWith(named->first(3)));
        if (copy.files.empty() || !hasThatVersion || (!m_folder.empty() && m_folder != root / "lib"))
            continue;
        removal.titles << phrase("cuDNN %1", copy.version);
        append(removal.files, copy.files);
        append(removal.files, ourLinksInto(root, machine));
        append(removal.companions, preloadsAddedWith(root, machine));
    }
    if (m_version.empty() && isFile(fileListOf(environment.ownToolkit()))) {
        removal.compiler = realPath(environment.ownToolkit());
        removal.titles << titleOfCompilerIn(removal.compiler);
        scanRoot(machine, removal.compiler);
        scanPaths(machine, {environment.toolkitFile()});
    }
    if (removal.titles.isEmpty())
        return tl::unexpected(lackOfOwnFiles(environment, machine, m_version));
    m_title = removal.titles.join(" + ");
    m_folder = environment.location();
    return [removal](const Machine& scanned) { return planUninstallFromEnvironment(scanned, removal); };
}

Path UninstallWorkflow::compilerMeant(const Machine& machine) const {
    if (!m_version.empty() || !m_folder.empty() || !machine.namedPrefix.empty())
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
    if (options().scan.python)
        return plannerForEnvironment(machine);
    if (const Path root = compilerMeant(machine); !root.empty()) {
        m_title = titleOfCompilerIn(root);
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
    scanOptions.readsWholeHistory = scanOptions.python.has_value();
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
