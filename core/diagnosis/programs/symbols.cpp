// Does each library that a framework or program loads have all that the others ask of it?

#include "core/cudnn/cuda_libraries.h"
#include "core/diagnosis/rule.h"
#include "core/loader/imports.h"

namespace core {

const FaultKind kinds::symbolMissing{
    .code = "symbol-missing",
    .stage = Stage::Programs,
    .meaning = QT_TRANSLATE_NOOP("Text", "The program calls a function that this cuDNN lacks."),
    .effect = QT_TRANSLATE_NOOP("Text", "It stops at \"undefined symbol\", or quietly runs on the CPU."),
    .dependsOnPath = true};

const FaultKind kinds::systemTooOld{.code = "system-too-old",
                                    .stage = Stage::Programs,
                                    .meaning = QT_TRANSLATE_NOOP("Text", "A library needs a newer glibc or libstdc++."),
                                    .effect = QT_TRANSLATE_NOOP("Text", "It stops with \"version GLIBC… not found\".")};

namespace {

Findings checkSystemVersions(const Run& run) {
    const UnmetImport* unmet = findIf(run.prediction.unmetImports, std::mem_fn(&UnmetImport::isOfSystem));
    if (unmet == nullptr)
        return {};
    return {
        run.faultOf(unmet->provider, kinds::systemTooOld,
                    //: %1 is a framework, %2 a library, %3 a version such as GLIBC_2.34, and %4 the system's library.
                    phrase(Text::tr("%1 loads %2, which needs %3. %4 is too old to have that."), run.who(),
                           unmet->user.filename(), unmet->name, unmet->provider.file))};
}

Findings checkCudnnsFunctions(const Run& run) {
    const UnmetImport* unmet =
        findIf(run.prediction.unmetImports, [](const UnmetImport& one) { return isCudnnName(one.provider.name); });
    if (unmet == nullptr)
        return {};
    return {run.faultOf(
        unmet->provider, kinds::symbolMissing,
        phrase(Text::tr("%1 calls %2, which %3 does not have."), run.who(), unmet->name, unmet->provider.file))};
}

Findings checkCudasFunctions(const Run& run) {
    const UnmetImport* unmet = findIf(run.prediction.unmetImports, [](const UnmetImport& one) {
        return !one.isOfSystem() && !isCudnnName(one.provider.name);
    });
    if (unmet == nullptr)
        return {};
    return {run.faultOf(unmet->provider, kinds::dependencyMismatch,
                        //: %1 is a framework, %2 and %3 are libraries, and %4 is a function.
                        phrase(Text::tr("%1 gets %2, which is too old for %3: it lacks %4."), run.who(),
                               unmet->provider.file, unmet->user.filename(), unmet->name))};
}

const Rule systemVersions{checkSystemVersions, Rule::Scope::EveryRun, {&rules::lostFiles}};
const Rule cudnnsFunctions{checkCudnnsFunctions, Rule::Scope::EveryRun, {&rules::unfitCudnn}};

} // namespace

const Rule rules::unmetCudaImport{checkCudasFunctions, Rule::Scope::EveryRun, {&rules::unfitCudaLibrary}};

const Family symbolFamily{{&kinds::symbolMissing, &kinds::systemTooOld},
                          {&systemVersions, &cudnnsFunctions, &rules::unmetCudaImport}};

} // namespace core
