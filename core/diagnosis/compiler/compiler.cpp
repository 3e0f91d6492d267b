// Does a build find a CUDA compiler that works?

#include "core/base/quoting.h"
#include "core/diagnosis/compiler/compiler_cure.h"
#include "core/diagnosis/compiler/nvcc_faults.h"

namespace core {

namespace kinds {
const FaultKind compilerMissing{
    .code = "compiler-missing",
    .stage = Stage::Cuda,
    .meaning = QT_TRANSLATE_NOOP("Text", "The build finds no CUDA compiler, or not all of CUDA's headers."),
    .effect = QT_TRANSLATE_NOOP("Text", "Nothing can be compiled for the GPU.")};
const FaultKind compilerMismatch{
    .code = "compiler-mismatch",
    .stage = Stage::Cuda,
    .meaning = QT_TRANSLATE_NOOP("Text", "The build's nvcc does not suit its framework, its GPU or the driver."),
    .effect = QT_TRANSLATE_NOOP("Text", "The build stops, or what it makes does not run.")};
const FaultKind hostCompiler{.code = "host-compiler",
                             .stage = Stage::Cuda,
                             .meaning =
                                 QT_TRANSLATE_NOOP("Text", "nvcc does not work with this machine's gcc or glibc."),
                             .effect = QT_TRANSLATE_NOOP("Text", "Nothing can be compiled for the GPU.")};
const FaultKind buildIsolation{
    .code = "build-isolation",
    .stage = Stage::Programs,
    .meaning =
        QT_TRANSLATE_NOOP("Text", "The package is built in an empty environment, where it cannot import PyTorch."),
    .effect = QT_TRANSLATE_NOOP("Text", "The build stops before it compiles anything.")};
} // namespace kinds

namespace {

/// Most people never compile, so the lack is a note only where it looks as if they mean to.
Findings checkLack(const BuildInQuestion& build, const Machine& machine) {
    const BuildTools& tools = machine.buildTools;
    std::vector signs{BuildSign::NoNvcc};
    if (build.environment != nullptr || toolkitWithHeaders(build, machine) == nullptr)
        signs.push_back(BuildSign::NoCudaHeader);
    if (build.environment != nullptr)
        signs.push_back(BuildSign::NoLibraryHeader);
    Finding finding =
        findingOfBuild(kinds::compilerMissing, Text::tr("Builds find no CUDA compiler (nvcc)."), signs, build, machine);
    const Installation* cudnn = machine.main();
    bool isWorthANote = false;
    if (build.environment == nullptr) {
        const bool hasOnlyCudnnsHeaders = machine.toolkits.empty() && cudnn != nullptr && cudnn->hasGoodHeaders();
        isWorthANote = !tools.ofToolkits.empty() || hasOnlyCudnnsHeaders;
    } else if (const std::optional<Nvcc>& unfound = build.environment->compilers.ofWheels;
               unfound && !build.framework->usesXla) {
        isWorthANote = true;
        finding.summary = phrase(Text::tr("This environment has %1 in its wheels, but builds do not find it there."),
                                 unfound->title());
    }
    return finding.isError() || isWorthANote ? Findings{curedByCompiler(finding, nullptr, build, machine)} : Findings();
}

Findings checkHome(const BuildInQuestion& build, const Machine& machine) {
    const BuildTools& tools = machine.buildTools;
    Finding finding =
        findingOfBuild(kinds::compilerMissing, phrase(Text::tr("%1 has no CUDA compiler (bin/nvcc)."), tools.home()),
                       {BuildSign::NoNvcc, BuildSign::NoCudaHeader}, build, machine);
    finding.paths = {tools.home()};
    finding.advice = adviseOtherHome(build, machine);
    const bool hasAnother = tools.onPath || !tools.ofToolkits.empty() ||
                            (build.environment != nullptr && build.environment->compilers.given);
    return finding.isError() || hasAnother ? Findings{finding} : Findings();
}

Findings firstFaultOf(const Nvcc& nvcc, const BuildInQuestion& build, const Machine& machine) {
    const Findings faults = faultsOfNvcc(nvcc, build, machine);
    return faults.empty() ? Findings() : Findings{curedByCompiler(faults.front(), &nvcc, build, machine)};
}

Findings checkNvcc(const Machine& machine, const Causes&) {
    const BuildTools& tools = machine.buildTools;
    const BuildInQuestion build = buildInQuestion(machine);
    const bool homeLacksNvcc = !tools.homeVariable.empty() && !tools.inHome;
    if (build.environment != nullptr && homeLacksNvcc)
        return checkHome(build, machine);
    Findings findings = build.nvcc != nullptr ? firstFaultOf(*build.nvcc, build, machine) : checkLack(build, machine);
    // Makefiles read CUDA_HOME as often as they search PATH.
    if (build.environment == nullptr && !hasErrors(findings)) {
        if (homeLacksNvcc)
            append(findings, checkHome(build, machine));
        else if (tools.inHome && (build.nvcc == nullptr || tools.inHome->root != build.nvcc->root))
            append(findings, firstFaultOf(*tools.inHome, build, machine));
    }
    return findings;
}

Findings checkIsolation(const Machine& machine, const Causes&) {
    const BuildInQuestion build = buildInQuestion(machine);
    if (!buildShows({BuildSign::Isolation}, machine) || build.framework == nullptr ||
        build.framework->module != "torch")
        return {};
    Finding finding = findingOfBuild(
        kinds::buildIsolation,
        phrase(Text::tr("The package was built in an empty environment, so it could not import your %1."),
               build.framework->title),
        {BuildSign::Isolation}, build, machine);
    finding.advice = phrase(Text::tr("Add %1 to the command that installs it."), "--no-build-isolation");
    if (machine.trace && contains(machine.trace->words, "install")) {
        std::vector<std::string> words = machine.trace->words;
        words.emplace_back("--no-build-isolation");
        finding.advice = adviseCommand(toText(shellLine(words)), Text::tr("Build it in the environment itself."));
    }
    return {finding};
}

const Rule isolation{checkIsolation, Rule::Scope::Program};

} // namespace

const Rule rules::nvcc{checkNvcc, Rule::Scope::Program};

const Family compilerFamily{
    {&kinds::compilerMissing, &kinds::compilerMismatch, &kinds::hostCompiler, &kinds::buildIsolation},
    {&rules::nvcc, &isolation}};

} // namespace core
