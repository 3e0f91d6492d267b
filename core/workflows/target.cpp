#include "core/workflows/target.h"

#include "core/cudnn/jetpack.h"
#include "core/cudnn/toolkit_parts.h"
#include "core/diagnosis/compiler/build.h"
#include "core/diagnosis/system/content_cure.h"
#include "core/loader/loader_model.h"
#include "core/releases/catalogue.h"

namespace core {
namespace {

Expected<Toolkit> targetOfMajor(int major, const Machine& machine, const ScanOptions& options) {
    if (const Toolkit* named = options.cuda ? machine.selected() : nullptr; named != nullptr && named->major() != major)
        return refuse(phrase(Text::tr("%1 is %2, not CUDA %3."), named->root, named->title(), major),
                      Text::tr("Name either the toolkit or the major."));
    const Toolkit* toolkit = machine.toolkitOfMajor(major);
    return toolkit != nullptr ? *toolkit : Toolkit::absent(major);
}

/// Programs were built for the CUDA of a copy that is in use. One that a removed toolkit left behind has no say.
bool keepsItsCuda(const Installation& copy, const Machine& machine) {
    const bool isInUse = isWithin(copy.folder, machine.caller.dataFolder()) ||
                         !LoaderModel(machine).folderOf(copy.soname(), machine.judged).empty();
    return isInUse && hasReleaseFor(*copy.cudaMajor, machine);
}

} // namespace

const Need* needInQuestion(const Machine& machine) {
    return machine.focus() != nullptr ? needInQuestion(*machine.focus()) : nullptr;
}

const Need* needInQuestion(const Program& program) {
    const Need* unserved = findIf(program.needs, [](const Need& need) { return need.usesCudnn() && !need.best; });
    return unserved != nullptr ? unserved : findIf(program.needs, std::mem_fn(&Need::usesCudnn));
}

Expected<Toolkit> targetOf(const Machine& machine, const ScanOptions& options, std::optional<int> cudaMajor) {
    if (const Need* need = needInQuestion(machine); need != nullptr && need->cudaMajor) {
        if (cudaMajor && cudaMajor != need->cudaMajor)
            return refuse(phrase(Text::tr("%1 is built for CUDA %2, not for CUDA %3."), need->title, *need->cudaMajor,
                                 *cudaMajor),
                          Text::tr("Leave the major out."));
        return toolkitFor({.cudaMajor = need->cudaMajor, .program = machine.focus()->location()}, machine);
    }
    if (cudaMajor)
        return targetOfMajor(*cudaMajor, machine, options);
    // Whatever was built against a prefix is for its CUDA, whichever toolkit is selected today.
    if (const Installation* there = machine.main();
        !machine.namedPrefix.empty() && !options.cuda && there != nullptr && there->cudaMajor)
        return targetOfMajor(*there->cudaMajor, machine, options);
    if (!machine.toolkits.empty())
        return requireToolkit(machine);
    const Expected<int> byDriver = cudaMajorFor(machine);
    if (Expected<Toolkit> ofCopy = requireCuda(machine);
        ofCopy && (!byDriver || keepsItsCuda(*machine.main(), machine)))
        return ofCopy;
    return Toolkit::absent(TRY(byDriver));
}

Expected<Toolkit> targetWithCompiler(const Machine& machine, const ScanOptions& options, std::optional<int> cudaMajor) {
    const Program* focus = machine.focus();
    if (focus != nullptr && !focus->isPython())
        return refuse(Text::tr("A compiler cannot be installed for one compiled program."),
                      Text::tr("Install it for yourself, or into a folder."));
    const Need* framework = focus != nullptr ? focus->frameworkForCuda() : nullptr;
    if (framework != nullptr && !cudaMajor)
        return Toolkit::absent(*framework->cudaMajor);
    if (!cudaMajor) {
        const Installation* main = machine.main();
        const bool mainHasASay = main != nullptr && main->cudaMajor >= firstCudaWithCompiler &&
                                 (!machine.namedPrefix.empty() || keepsItsCuda(*main, machine));
        if (const Expected<int> byDriver = cudaMajorFor(machine); mainHasASay || byDriver)
            return Toolkit::absent(mainHasASay ? *main->cudaMajor : *byDriver);
    }
    return Toolkit::absent(TRY(targetOf(machine, options, cudaMajor)).major().value_or(0));
}

Expected<ToolkitQuery> toolkitQueryFor(int cudaMajor, const Program* environment, const Machine& machine) {
    if (environment != nullptr && environment->management.usesCondaPackages)
        return refuse(Text::tr("This environment takes CUDA from conda, whose compiler fits it."),
                      adviseCondasCompiler(*environment));
    if (machine.platform.needsJetsonBuilds())
        return refuse(Text::tr("On this Jetson the compiler must be JetPack's own."), adviseJetPacksCuda());
    ToolkitQuery query{.cudaMajor = cudaMajor, .driver = machine.driver, .tools = machine.buildTools};
    if (environment != nullptr)
        query.ofFramework = cudaOfFramework(*environment);
    return query;
}

} // namespace core
