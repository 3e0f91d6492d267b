// Where nothing is wrong with what a terminal gives it: does it really load, and does it from an IDE too?

#include "core/base/quoting.h"
#include "core/cudnn/cuda_libraries.h"
#include "core/diagnosis/programs/needs.h"
#include "core/diagnosis/programs/program_cure.h"

#include <QRegularExpression>

namespace core {

const FaultKind kinds::loadFailed{
    .code = "load-failed",
    .stage = Stage::Programs,
    .meaning = QT_TRANSLATE_NOOP("Text", "The framework failed when it was imported, though its files look right."),
    .effect = QT_TRANSLATE_NOOP("Text", "Your programs stop at the same place.")};

namespace {

/// Whether an error names one of CUDA's libraries, as libcublas is and libcurl is not.
bool namesCudaLibrary(const QString& problem) {
    static const QRegularExpression library(R"(\blib\w+)");
    for (const QRegularExpressionMatch& match : library.globalMatch(problem))
        if (cudaLibraryNamed(match.captured().toStdString()) != nullptr)
            return true;
    return false;
}

Findings checkRealLoad(const Run& run) {
    static const QRegularExpression ofCudnn(R"(\blibcudnn|\bcudnn\w+Check\b)");
    const std::optional<Confirmation>& real = run.need.realLoad;
    if (!real || real->hasLoaded)
        return {};
    //: %1 is a framework, and %2 a sentence that quotes its error.
    Finding finding = run.fault(kinds::loadFailed, phrase(Text::tr("%1 does not load. %2"), run.who(), real->problem));
    const ResolvedLibrary* copy = real->problem.contains(ofCudnn) ? run.prediction.copy() : nullptr;
    if (const Package* wheel = copy != nullptr ? run.program.packageHolding(copy->file) : nullptr) {
        // All of it is there and of one release, so a file is damaged within.
        addCureByPackages(finding, {.reinstalled = {wheel->name}}, run.program);
    } else if (copy != nullptr) {
        finding.advice = phrase(Text::tr("Install the cuDNN in %1 again."), copy->folder());
    } else if (!namesCudaLibrary(real->problem) || !run.program.preloads.empty()) {
        const std::string command = shellLine({run.program.path, "-c", "import " + run.need.module});
        finding.advice = adviseCommand(
            toText(command), Text::tr("The whole message shows which package fails. Install that one again."));
    }
    // What is left gets the usual cure, which loads the right libraries before all others.
    return {finding};
}

Findings checkLauncher(const Run& run) {
    const auto& [need, prediction, program, machine] = run;
    const std::optional<Finding> error = errorOf({need, need.fromLauncher, program, machine});
    if (!error)
        return {};
    Finding finding =
        run.fault(kinds::launcherEnvironment,
                  Text::tr("It works from a terminal, but not from an IDE or Jupyter:") + " " + error->summary);
    for (const Kernel& kernel : program.kernels)
        finding.paths.push_back(kernel.file);
    // It is a trap only where something is known to start it that way.
    const bool isTrap = !program.kernels.empty() || program.isInFocus();
    finding.severity = isTrap ? Severity::Warning : Severity::Info;
    if (!isTrap || !program.isPython() || (need.usesCudnn() && !need.best))
        finding.advice = program.runAdvice();
    return {finding};
}

const Rule realLoad{checkRealLoad, Rule::Scope::WorkingRun, {&rules::company}};

} // namespace

const Rule rules::launcher{checkLauncher, Rule::Scope::WorkingRun, {&realLoad}};

const Family startingFamily{{&kinds::loadFailed}, {&realLoad, &rules::launcher}};

} // namespace core
