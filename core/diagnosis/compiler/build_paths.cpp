// Does a build look where the headers and the libraries are?

#include "core/base/quoting.h"
#include "core/diagnosis/compiler/compiler_cure.h"
#include "core/diagnosis/system/main_copy.h"

namespace core {
namespace {

/// A traced build has shown that its flags do not lead there. Any other is taken to name its toolkit's folders.
Findings checkPathsToCudnn(const Machine& machine, const Causes&) {
    const BuildTools& tools = machine.buildTools;
    const BuildInQuestion build = buildInQuestion(machine);
    const Installation* cudnn = lastingMain(machine);
    if (build.environment != nullptr || cudnn == nullptr || !cudnn->hasGoodHeaders())
        return {};
    const Path& headers = cudnn->headers.folder;
    const bool isTraced = machine.trace && machine.failedBuild;
    const bool knowsItsFolder = build.nvcc != nullptr && !build.nvcc->headers.empty();
    // A compiler of ours has its own cuDNN, which need not be the machine's.
    const auto servesNvcc = [&](const Installation& copy) {
        return copy.headers.folder == build.nvcc->headers && copy.hasGoodHeaders();
    };
    const bool isBesideNvcc = knowsItsFolder ? std::ranges::any_of(machine.installations, servesNvcc)
                                             : machine.toolkitHolding(cudnn->folder) != nullptr;
    if (isBesideNvcc && !isTraced)
        return {};
    const bool findsHeaders = contains(tools.includeFolders, headers);
    const bool findsLibrary = linkerSearches(cudnn->folder, machine);
    const bool isAboutLibrary = findsHeaders || (!findsLibrary && buildShows({BuildSign::NoCudnnLibrary}, machine));
    if (findsHeaders && findsLibrary)
        return {};

    const Path& folder = isAboutLibrary ? cudnn->folder : headers;
    Finding finding = findingOfBuild(
        isAboutLibrary ? kinds::linkMissing : kinds::headerMissing,
        phrase(isAboutLibrary ? Text::tr("The linker does not look in %1, where %2 is.")
                              : Text::tr("The compiler does not look in %1, which has the headers of %2."),
               folder, cudnn->title()),
        {isAboutLibrary ? BuildSign::NoCudnnLibrary : BuildSign::NoCudnnHeader}, build, machine);
    finding.paths = {folder};
    finding.advice = Text::tr("Add cuDNN's folders to the paths that compilers read.");
    if (!finding.isError())
        finding.advice = phrase(Text::tr("Build with %1."),
                                phrase("-I%1 -L%2", shellWord(headers.native()), shellWord(cudnn->folder.native())));
    finding.remedies = pathRemediesFor(*cudnn, machine);
    return finding.isError() || (knowsItsFolder && !isBesideNvcc) ? Findings{finding} : Findings();
}

Findings checkPathToCudaHeaders(const Machine& machine, const Causes& causes) {
    const BuildInQuestion build = buildInQuestion(machine);
    const auto isItsCause = [](const Finding& one) { return one.is(kinds::compilerMissing) && one.isError(); };
    if (build.environment != nullptr || !buildShows({BuildSign::NoCudaHeader}, machine) ||
        std::ranges::any_of(causes.findings, isItsCause))
        return {};
    const Toolkit* toolkit = toolkitWithHeaders(build, machine);
    if (toolkit == nullptr || contains(machine.buildTools.includeFolders, toolkit->headers))
        return {};
    Finding finding = findingOfBuild(kinds::compilerMissing,
                                     phrase(Text::tr("The compiler does not look in %1, which has the headers of %2."),
                                            toolkit->headers, toolkit->title()),
                                     {BuildSign::NoCudaHeader}, build, machine);
    finding.paths = {toolkit->headers};
    finding.advice = Text::tr("Add that folder to the paths that compilers read.");
    finding.remedies = includeRemedies(toolkit->headers);
    return {finding};
}

/// A compiler that we could bring has no cuSPARSE or cuSOLVER either.
Findings checkHeadersOfLibraries(const Machine& machine, const Causes&) {
    const BuildInQuestion build = buildInQuestion(machine);
    const Toolkit* toolkit = toolkitWithHeaders(build, machine);
    const bool mayHaveThem = build.environment != nullptr || (toolkit != nullptr && !toolkit->isOurs);
    if (mayHaveThem || !buildShows({BuildSign::NoLibraryHeader}, machine))
        return {};
    Finding finding =
        findingOfBuild(kinds::compilerMissing, Text::tr("The build lacks the headers of one of CUDA's libraries."),
                       {BuildSign::NoLibraryHeader}, build, machine);
    finding.subject = {"libraries"};
    finding.advice = Text::tr("Take the toolkit from NVIDIA, or from your distribution.");
    return {finding};
}

const Rule headersOfLibraries{checkHeadersOfLibraries, Rule::Scope::Program};
const Rule pathsToCudnn{checkPathsToCudnn, Rule::Scope::Program};
const Rule pathToCudaHeaders{checkPathToCudaHeaders, Rule::Scope::Program, {&rules::nvcc}};

} // namespace

const Family buildPathFamily{{}, {&pathsToCudnn, &pathToCudaHeaders, &headersOfLibraries}};

} // namespace core
