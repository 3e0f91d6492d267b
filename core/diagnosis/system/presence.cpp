// Is there a cuDNN for the selected toolkit?

#include "core/cudnn/comparison.h"
#include "core/cudnn/jetpack.h"
#include "core/cudnn/toolkit_parts.h"
#include "core/diagnosis/compiler/compiler_cure.h"
#include "core/diagnosis/system/content_cure.h"
#include "core/diagnosis/system/main_copy.h"

namespace core {

namespace kinds {
const FaultKind notInstalled{
    .code = "not-installed",
    .stage = Stage::Cudnn,
    .meaning = QT_TRANSLATE_NOOP("Text", "cuDNN is not installed. The CUDA toolkit does not include it."),
    .effect = QT_TRANSLATE_NOOP(
        "Text", "Builds stop at \"cannot find -lcudnn\", or programs at \"cannot open shared object file\".")};
const FaultKind toolkitWithoutCudnn{
    .code = "toolkit-without-cudnn",
    .stage = Stage::Cudnn,
    .meaning = QT_TRANSLATE_NOOP("Text", "cuDNN is in another toolkit than the selected one, as after a CUDA upgrade."),
    .effect = QT_TRANSLATE_NOOP(
        "Text", "Builds stop at \"cannot find -lcudnn\", or programs at \"cannot open shared object file\".")};
const FaultKind wrongCuda{
    .code = "wrong-cuda",
    .stage = Stage::Cudnn,
    .meaning = QT_TRANSLATE_NOOP("Text", "cuDNN is built for another major version of CUDA."),
    .effect =
        QT_TRANSLATE_NOOP("Text", "It asks for another CUDA's cuBLAS, so programs abort at their first convolution.")};
} // namespace kinds

namespace {

/// With no compiler, a build that has failed gets cuDNN in the folder that its compiler goes into.
std::optional<Finding> lackInFailedBuild(const Machine& machine) {
    const BuildInQuestion build = buildInQuestion(machine);
    const std::optional<int> cudaMajor = cudaToCompileFor(build, machine);
    const bool isPlainBuild =
        machine.failedBuild && !machine.failedBuild->isOfExtension && build.environment == nullptr;
    const BuildTools& tools = machine.buildTools;
    const bool lacksNvcc = !tools.onPath && tools.ofToolkits.empty() && buildShows({BuildSign::NoNvcc}, machine);
    if (!isPlainBuild || !(machine.toolkits.empty() || lacksNvcc) || cudaMajor < firstCudaWithCompiler)
        return std::nullopt;
    const Path root = machine.caller.personalPrefix(*cudaMajor);
    return Finding{
        .kind = &kinds::notInstalled,
        .summary = Text::tr("No cuDNN was found."),
        .advice = phrase(Text::tr("Install cuDNN and a compiler of CUDA %1 in your home folder."), *cudaMajor),
        .remedies = {remedy::Restore{.folder = root / "lib", .headers = root / "include", .cudaMajor = cudaMajor},
                     remedy::BringCompiler{*cudaMajor}},
        .isOfBuilding = true};
}

Findings checkPresence(const Machine& machine, const Causes&) {
    // cuDNN may well be in a folder that the caller cannot look into.
    if (machine.main() != nullptr || !machine.closedFolders.empty())
        return {};
    if (const std::optional<Finding> lack = lackInFailedBuild(machine))
        return {*lack};
    // An environment gets what it lacks from its own manager.
    const auto bringsItsOwn = [](const Program& program) {
        return std::ranges::any_of(
            program.needs, [&](const Need& need) { return need.best || (program.isPython() && !need.isForCpu()); });
    };
    if (machine.toolkits.empty() && std::ranges::any_of(machine.programs, bringsItsOwn))
        return {{.kind = &kinds::notInstalled,
                 .severity = Severity::Info,
                 .summary = Text::tr("There is no CUDA toolkit, and no cuDNN outside your environments."),
                 .advice = Text::tr("They bring their own, so nothing more is needed to run them.")}};
    const Expected<Toolkit> toolkit = requireToolkit(machine);
    if (!toolkit)
        return {{.kind = &kinds::notInstalled,
                 .summary = Text::tr("No cuDNN was found.") + " " + toolkit.error().cause,
                 .advice = machine.platform.jetPack && machine.toolkits.empty() ? adviseJetPacksCuda()
                                                                                : toolkit.error().nextStep}};

    Finding finding{.kind = &kinds::notInstalled,
                    .summary = phrase(Text::tr("No cuDNN was found for %1 in %2."), toolkit->title(), toolkit->root),
                    .paths = {toolkit->libraries}};
    if (!machine.installations.empty()) {
        const Installation& other = machine.installations.front();
        finding.kind = &kinds::toolkitWithoutCudnn;
        finding.summary = phrase(Text::tr("The selected toolkit, %1, has no cuDNN; %2 is in %3."), toolkit->title(),
                                 other.title(), other.folder);
        finding.paths.push_back(other.folder);
    }
    return {curedByAnyBuild(finding, *toolkit, machine)};
}

QString describeOtherCuda(const Installation& copy, const Toolkit& selected) {
    return phrase(Text::tr("%1 in %2 is built for CUDA %3, but the selected toolkit is %4."), copy.title(), copy.folder,
                  *copy.cudaMajor, selected.title());
}

Finding mainForAnotherCuda(const Machine& machine, const Installation& main, const Toolkit& toolkit) {
    Finding finding{.kind = &kinds::wrongCuda, .summary = describeOtherCuda(main, toolkit), .paths = {main.folder}};
    const bool packageIsInTheWay = main.owner.isPackaged() && main.folder == toolkit.libraries;
    if (!packageIsInTheWay)
        return curedByAnyBuild(finding, toolkit, machine);
    finding.advice =
        adviseCommand(main.owner.removeCommand(),
                      phrase(Text::tr("Remove its package, then install the build for CUDA %1."), *toolkit.major()));
    return finding;
}

/// It works, but whoever builds with the selected toolkit may not expect it.
Findings mentionCopyApart(const Machine& machine) {
    const Installation* main = machine.main();
    if (main == nullptr || machine.fitsSelectedToolkit(*main) || !machine.standsApart(*main))
        return {};
    return {{.kind = &kinds::wrongCuda,
             .severity = Severity::Info,
             .summary = describeOtherCuda(*main, *machine.selected()),
             .paths = {main->folder},
             .advice = phrase(Text::tr("You chose that copy. It is right for programs that are built for CUDA %1."),
                              *main->cudaMajor)}};
}

Findings checkCudaMajors(const Machine& machine, const Causes&) {
    Findings findings = mentionCopyApart(machine);
    if (mainIsForAnotherCuda(machine))
        findings.push_back(mainForAnotherCuda(machine, *machine.main(), *machine.selected()));
    for (const Installation* copy : maintainedCopies(machine)) {
        const Toolkit* toolkit = machine.toolkitHolding(copy->folder);
        if (copy == machine.main() || !copy->forBuilding || toolkit == nullptr)
            continue;
        if (compare(copy->build(), {.cudaMajor = toolkit->major()}) == Standing::OtherCuda)
            findings.push_back({.kind = &kinds::wrongCuda,
                                .severity = Severity::Warning,
                                .summary = phrase(Text::tr("%1 in %2 is built for CUDA %3, but that toolkit is %4."),
                                                  copy->title(), copy->folder, *copy->cudaMajor, toolkit->title()),
                                .paths = {copy->folder},
                                .advice = adviseWorkflow({.name = WorkflowName::Install, .toolkit = toolkit->root},
                                                         Text::tr("If you use that toolkit, install cuDNN for it."))});
    }
    return findings;
}

const Rule presence{checkPresence};
const Rule cudaMajors{checkCudaMajors};

} // namespace

const Family presenceFamily{{&kinds::notInstalled, &kinds::toolkitWithoutCudnn, &kinds::wrongCuda},
                            {&presence, &cudaMajors}};

} // namespace core
