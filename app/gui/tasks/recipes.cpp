#include "app/gui/tasks/recipes.h"

#include "core/workflows/clean.h"
#include "core/workflows/history.h"
#include "core/workflows/prefix.h"
#include "core/workflows/switching.h"
#include "core/workflows/uninstall.h"

namespace gui {
namespace {

using namespace core;

/// Makes a workflow from a page's options and these.
template <class Made, class... Arguments>
auto making(const Arguments&... arguments) {
    return [=](const ChangeOptions& options) { return std::make_shared<Made>(options, arguments...); };
}

/// For the machine as it is, whatever program or toolkit is being viewed. These changes ask no server.
ChangeOptions machineOptions(const Session& session) {
    return {.scan = {.judgeNewTerminal = session.options().judgeNewTerminal}};
}

} // namespace

ChangeRecipe switchRecipe(const Session& session, const std::string& target) {
    return {.verb = Text::tr("Switch"),
            .personalVerb = Text::tr("Switch just for me"),
            .activity = Text::tr("Switching"),
            .success = Text::tr("Switched"),
            .options = machineOptions(session),
            .words = {"use", target},
            .makeWorkflow = making<SwitchWorkflow>(target),
            .checkAgain = [](const Workflow& workflow, const Proposal& applied) {
                return dynamic_cast<const SwitchWorkflow&>(workflow).checkAgain(applied);
            }};
}

ChangeRecipe uninstallRecipe(const Session& session, const Installation& copy) {
    const Machine& machine = *session.machine();
    const std::string version = copy.version ? copy.version->toString().toStdString() : "";
    ChangeOptions options = machineOptions(session);
    if (const Toolkit* toolkit = machine.toolkitHolding(copy.folder))
        options.scan.cuda = toolkit->root;
    if (machine.isInPrefix(copy))
        options.scan.prefix = copy.folder.parent_path();
    if (const Program* environment = environmentHolding(copy, machine))
        options.scan.python = environment->path;
    return {.verb = Text::tr("Uninstall"),
            .activity = Text::tr("Uninstalling"),
            .success = phrase(Text::tr("%1 is uninstalled"), copy.title()),
            .options = options,
            .words = {"uninstall", version},
            .makeWorkflow = making<UninstallWorkflow>(version, copy.folder)};
}

ChangeRecipe undoRecipe(const std::string& id) {
    return {.verb = Text::tr("Undo"),
            .activity = Text::tr("Undoing"),
            .success = Text::tr("Undone."),
            .words = {"undo", id},
            .makeWorkflow = making<UndoWorkflow>(id)};
}

ChangeRecipe freeBackupsRecipe(const std::string& id) {
    return {.verb = Text::tr("Delete"),
            .activity = Text::tr("Deleting"),
            .success = Text::tr("The backups were deleted"),
            .words = {"history", "--free", id},
            .makeWorkflow = making<CleanWorkflow>(CleanWorkflow::Request{.downloads = false, .onlyId = id})};
}

ChangeRecipe clearDownloadsRecipe() {
    return {.verb = Text::tr("Delete"),
            .activity = Text::tr("Deleting"),
            .success = Text::tr("The downloads were deleted"),
            .makeWorkflow = making<CleanWorkflow>(CleanWorkflow::Request{.backups = false})};
}

ChangeRecipe cleanRecipe(const Session& session) {
    return {.verb = Text::tr("Delete"),
            .personalVerb = Text::tr("Delete only mine"),
            .activity = Text::tr("Deleting"),
            .success = Text::tr("Cleaned up"),
            .options = machineOptions(session),
            .words = {"clean"},
            .makeWorkflow = making<CleanWorkflow>(CleanWorkflow::Request())};
}

ChangeRecipe linksRecipe(const Session& session) {
    return {.verb = Text::tr("Make the folder"),
            .activity = Text::tr("Making links"),
            .success = phrase(Text::tr("Give your build script this folder: %1"), currentCaller().linkPrefix()),
            .options = session.changeOptions(session.optionsFor(nullptr)),
            .makeWorkflow = making<PrefixWorkflow>()};
}

ChangeRecipe downloadToFolderRecipe(const ChangeOptions& options, const DownloadToFolderWorkflow::Request& request) {
    return {.verb = Text::tr("Download"),
            .activity = Text::tr("Downloading"),
            .success =
                phrase(Text::tr("Take %1 to the other machine, and drop it on this window there"), request.folder),
            .options = options,
            .makeWorkflow = making<DownloadToFolderWorkflow>(request)};
}

} // namespace gui
