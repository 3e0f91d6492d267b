#include "core/diagnosis/programs/extension_build.h"

#include "core/cudnn/builds.h"
#include "core/diagnosis/programs/program_cure.h"

namespace core {
namespace {

const FaultKind extensionBuild{
    .code = "extension-build",
    .stage = Stage::Programs,
    .meaning = QT_TRANSLATE_NOOP(
        "Text", "A compiled package has no code for this GPU, or was built for another release of the framework."),
    .effect = QT_TRANSLATE_NOOP("Text", "A program stops when it imports or uses that package.")};

bool isCompanion(const Extension& extension) {
    const Framework* framework = frameworkNamed(extension.framework);
    return framework != nullptr && contains(framework->companions, extension.package.name);
}

/// Empty if nothing is wrong with it.
QString faultOf(const Extension& extension, const Program& program, const Machine& machine) {
    const Need* framework = program.framework(extension.framework);
    //: A framework in an environment, such as "PyTorch 2.9 in ~/venv".
    const QString who = phrase(Text::tr("%1 in %2"), phrase("%1 %2", extension.package.name, extension.package.version),
                               machine.caller.shortened(program.prefix));
    if (!extension.missingSymbol.empty())
        return phrase(Text::tr("%1 was built for another release of PyTorch: it calls %2, which %3 lacks."), who,
                      extension.missingSymbol, framework->title);
    if (framework != nullptr && framework->isForCpu())
        return {};
    // These compare the two themselves, and refuse to be imported.
    if (isCompanion(extension) && extension.cudaMajor && framework->cudaMajor &&
        extension.cudaMajor != framework->cudaMajor)
        return phrase(Text::tr("%1 is built for CUDA %2, and %3 beside it for CUDA %4."), who, *extension.cudaMajor,
                      framework->title, *framework->cudaMajor);
    const Gpu* gpu = strongestOf(machine.driver.gpus);
    if (gpu != nullptr && extension.code.isKnown() && !extension.code.runsOn(*gpu))
        return phrase(Text::tr("%1 has no code for the %2 (compute capability %3), only for %4."), who, gpu->name,
                      gpu->capability, extension.code.text());
    return {};
}

bool wasLoaded(const Extension& extension, const Trace& trace) {
    return std::ranges::any_of(trace.processes, [&](const TracedProcess& process) {
        return std::ranges::any_of(process.requests, [&](const TracedRequest& request) {
            return Path(request.name).filename() == extension.library.filename();
        });
    });
}

Finding findingOf(const QString& summary, const Extension& extension, const Program& program, const Machine& machine) {
    const bool mayBeUnused = program.isTraced ? !wasLoaded(extension, *machine.trace) : extension.isIncidental;
    Finding finding{.kind = &extensionBuild,
                    .severity = mayBeUnused ? Severity::Warning : Severity::Error,
                    .summary = summary,
                    .paths = {extension.library, program.location()},
                    .advice = adviseCommand(commandToRebuild(extension, program, machine.driver),
                                            Text::tr("Build it again in this environment.")),
                    .program = program.location(),
                    .subject = {toText(extension.package.name)}};
    const Need* framework = program.framework(extension.framework);
    const bool isOfAnotherBuild =
        framework != nullptr && (!extension.missingSymbol.empty() || extension.cudaMajor != framework->cudaMajor);
    if (isCompanion(extension) && isOfAnotherBuild && !program.management.usesCondaPackages) {
        addCureByPackages(finding, {.builds = {{extension.framework, BuildRequest::Aim::CompanionsOnly}}}, program);
        if (finding.isCurable())
            finding.advice = phrase(Text::tr("Have %1 install the %2 that goes with %3."),
                                    program.management.manager->name(), extension.package.name, framework->title);
    }
    return finding;
}

/// Until the framework is the right one, there is nothing to build for.
bool frameworkIsWrong(const Program& program, const Machine& machine) {
    return std::ranges::any_of(program.needs, [&](const Need& need) {
        const Run run{need, need.inTerminal, program, machine};
        return hasErrors(std::get<Rule::RunCheck>(rules::build.check)(run));
    });
}

Findings checkExtensions(const Machine& machine, const Causes&) {
    Findings findings;
    for (const Program& program : machine.programs)
        append(findings, faultsOfExtensions(program, machine));
    return findings;
}

const Rule extensions{checkExtensions, Rule::Scope::Program};

} // namespace

Findings faultsOfExtensions(const Program& program, const Machine& machine) {
    if (program.extensions.empty() || !program.management.wheelInstaller || frameworkIsWrong(program, machine))
        return {};
    Findings findings;
    for (const Extension& extension : program.extensions)
        if (const QString summary = faultOf(extension, program, machine); !summary.isEmpty())
            findings.push_back(findingOf(summary, extension, program, machine));
    return findings;
}

bool awaitsAnotherBuild(const Need& need, const Program& program, const Machine& machine) {
    const Extension* extension = findIf(program.extensions, [&](const Extension& one) {
        return need.isBystander && one.package.name == need.package.name && !one.framework.empty();
    });
    return extension != nullptr &&
           (frameworkIsWrong(program, machine) || !faultOf(*extension, program, machine).isEmpty());
}

QString commandToRebuild(const Extension& extension, const Program& program, const Driver& driver) {
    std::set<Version> capabilities;
    for (const Gpu& gpu : driver.gpus)
        capabilities.insert(gpu.capability);
    const QString listed = joined(capabilities, ";");
    // PyTorch's way of building reads the first variable, and CMake the second.
    const QString variable = extension.framework == "torch" ? phrase("TORCH_CUDA_ARCH_LIST='%1' ", listed)
                                                            : phrase("CUDAARCHS='%1' ", QString(listed).remove('.'));
    const QString command = program.management.wheelInstaller->commandFor({.rebuilt = extension.rebuild});
    return capabilities.empty() ? command : variable + command;
}

const Family extensionFamily{{&extensionBuild}, {&extensions}};

} // namespace core
