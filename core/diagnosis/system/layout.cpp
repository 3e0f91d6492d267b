// Can build scripts, which expect include and lib64 under one root, find cuDNN?

#include "core/diagnosis/system/layout.h"

namespace core {

namespace kinds {
const FaultKind lib64Missing{
    .code = "lib64-missing",
    .stage = Stage::Cuda,
    .meaning = QT_TRANSLATE_NOOP("Text", "The script expects lib64, and the toolkit has only lib."),
    .effect =
        QT_TRANSLATE_NOOP("Text", "Build scripts that expect include and lib64 under one root do not find cuDNN.")};
const FaultKind splitLayout{
    .code = "split-layout",
    .stage = Stage::Cudnn,
    .meaning = QT_TRANSLATE_NOOP("Text", "The script expects cuDNN's headers and libraries under one root."),
    .effect =
        QT_TRANSLATE_NOOP("Text", "Build scripts that expect include and lib64 under one root do not find cuDNN.")};
} // namespace kinds

installer::PutLink lib64LinkOf(const Toolkit& toolkit, const Disk& disk) {
    const bool hasLib = disk.real(toolkit.root / "lib") == toolkit.libraries;
    return {.path = toolkit.root / "lib64",
            .target = hasLib ? "lib" : toolkit.libraries.lexically_relative(toolkit.root)};
}

namespace {

Findings checkLib64(const Machine& machine, const Causes&) {
    const Toolkit* toolkit = machine.selected();
    if (toolkit == nullptr || !toolkit->lacksLib64)
        return {};
    const installer::PutLink link = lib64LinkOf(*toolkit, machine.disk);
    return {{.kind = &kinds::lib64Missing,
             .severity = Severity::Warning,
             .summary = phrase(Text::tr("%1 has no lib64 folder."), toolkit->root),
             .paths = {link.path},
             .advice = phrase(Text::tr("Add lib64 as a link to %1."), link.target),
             .remedies = {link}}};
}

Findings checkCommonRoot(const Machine& machine, const Causes&) {
    const Installation* main = machine.main();
    if (main == nullptr || main->headers.files.empty())
        return {};
    const Path& headers = main->headers.folder;
    const Toolkit* holder = machine.toolkitHolding(main->folder);
    const bool toolkitIsTheRoot = holder != nullptr && holder->kind != Toolkit::Kind::Distribution;
    if (toolkitIsTheRoot || main->folder == headers || main->folder.parent_path() == headers.parent_path())
        return {};
    return {{.kind = &kinds::splitLayout,
             .severity = Severity::Info,
             .summary = phrase(Text::tr("cuDNN's headers are in %1 and its libraries in %2, under no common root."),
                               headers, main->folder),
             .paths = {headers, main->folder},
             .advice = adviseWorkflow({WorkflowName::Prefix},
                                      Text::tr("If a build script needs one, cuDNN Setup can make it."))}};
}

const Rule lib64{checkLib64};
const Rule commonRoot{checkCommonRoot};

} // namespace

const Family layoutFamily{{&kinds::lib64Missing, &kinds::splitLayout}, {&lib64, &commonRoot}};

} // namespace core
