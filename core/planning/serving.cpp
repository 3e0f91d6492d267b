#include "core/planning/serving.h"

#include "core/cudnn/comparison.h"
#include "core/cudnn/parts.h"
#include "core/faults/program_verdict.h"
#include "core/loader/predictor.h"
#include "core/planning/placement.h"
#include "core/scan/disk_reader.h"
#include "core/startup/preload.h"
#include "core/system/files.h"

#include <unistd.h>

namespace core {
namespace {

using namespace installer;

std::vector<Preload> withSizes(const std::vector<Path>& files) {
    std::vector<Preload> sized;
    sized.reserve(files.size());
    for (const Path& file : files)
        sized.emplace_back(file, currentFactsOf(file).size);
    return sized;
}

/// CUDA's libraries come first, and cuBLASLt before the cuBLAS that links it.
std::vector<Preload> preloadsFor(const Program& program, int major, const std::vector<Preload>& cudnn) {
    std::vector<Path> companions;
    for (const Need& need : program.needs)
        for (const Path& file : need.major == major ? need.companions : std::vector<Path>())
            appendOnce(companions, file);
    std::stable_partition(companions.begin(), companions.end(),
                          [](const Path& file) { return file.filename().native().starts_with("libcublasLt"); });
    std::vector<Preload> files = withSizes(companions);
    files.insert(files.end(), cudnn.begin(), cudnn.end());
    return files;
}

/// A copy that suits every framework of the environment is better than one that suits the first.
const Installation* bestFor(const Program& program, int major) {
    const Installation* best = nullptr;
    for (const Need& need : program.needs)
        if (need.major == major && need.best && (best == nullptr || !suits(*best, need)))
            best = &*need.best;
    return best;
}

Expected<> requireWritable(const Program& program) {
    if (access(program.ownSite().c_str(), W_OK) == 0)
        return {};
    return refuse(phrase(Text::tr("You cannot write to %1."), program.ownSite()), program.runAdvice());
}

Overlay overlayOf(const Plan& plan, const Machine& machine) {
    Overlay overlay;
    std::vector<Step> steps = plan.system.steps;
    steps.insert(steps.end(), plan.user.steps.begin(), plan.user.steps.end());
    for (const Step& step : steps) {
        const Path path = pathOf(step);
        const auto name = LibraryName::parse(path.filename().native());
        const auto* release =
            findIf(plan.releases, [&](const auto& one) { return name && one->version.major() == name->major(); });
        if (name && std::holds_alternative<Retire>(step))
            overlay.names[path] = std::nullopt;
        else if (name && release != nullptr && !std::holds_alternative<SetMode>(step))
            overlay.names[path] = ResolvedLibrary{name->stem, path, (*release)->version, (*release)->cudaMajor};
        overlay.refreshesCache = overlay.refreshesCache || std::holds_alternative<RefreshCache>(step);
        if (const auto* edit = std::get_if<EditText>(&step); edit != nullptr && path == ownLoaderEntry)
            for (const std::string& line : split(edit->hunks.front().after, "\n"))
                overlay.cachedFirst.emplace_back(line);
        // The loader follows /usr/local/cuda to the toolkit that is being selected.
        const auto* group = std::get_if<SetAlternative>(&step);
        const auto* link = std::get_if<PutLink>(&step);
        const Toolkit* next = machine.toolkitAt(group != nullptr                      ? realPath(group->target)
                                                : link != nullptr && path == cudaLink ? link->target
                                                                                      : Path());
        if (next != nullptr)
            overlay.cachedFirst.push_back(next->libraries);
    }
    return overlay;
}

} // namespace

Expected<> addPreload(PlanBuilder& builder, const Program& program, int major) {
    TRY(requireWritable(program));
    builder.preload(program, preloadsFor(program, major, withSizes(filesOf(*bestFor(program, major)))));
    return {};
}

Path privateCopyLibraries(const Release& release, const Program& program, const Caller& caller, bool userOnly) {
    return privateCopiesFolder(program, caller, caller.user == 0 && !userOnly) /
           phrase("%1-cuda%2", release.version.major(), release.cudaMajor.value_or(0)).toStdString() / "lib";
}

Expected<> addPrivateCopy(PlanBuilder& builder, const std::shared_ptr<const Release>& release, const Program& program) {
    const Machine& machine = builder.machine();
    const int major = release->version.major();
    const auto isServed = [&](const Need& need) {
        return need.major == major && !(release->version < need.least) &&
               (!need.cudaMajor || !release->cudaMajor || need.cudaMajor == release->cudaMajor);
    };
    if (!program.needs.empty() && !anyOf(program.needs, isServed))
        return refuse(phrase(Text::tr("This is %1 for CUDA %2, but %3 needs %4."), release->title(),
                             release->cudaMajor.value_or(0), program.needs.front().title, program.needs.front().text()),
                      Text::tr("Leave the file out, and the right release is downloaded."));
    const Path libraries = privateCopyLibraries(*release, program, machine.caller, builder.userOnly());
    if (program.isPython()) {
        TRY(requireWritable(program));
        builder.takeAsOwn(program.ownSite());
    }
    TRY(placeRelease(builder, release, libraries, libraries.parent_path() / "include"));
    if (!program.isPython()) {
        // A name that nothing answers to yet can be added for everyone. Any other would displace a copy.
        if (!LoaderModel(machine).folderOf(LibraryName{"libcudnn"}.soname(major), machine.newTerminal).empty()) {
            builder.note(withCommands(program.runAdvice()));
            return {};
        }
        for (const Need& need : program.needs)
            for (const Path& file : need.companions)
                TRY(builder.expose(file.parent_path(), false));
        return builder.expose(libraries, false);
    }
    std::vector<std::string> stems;
    for (const auto& [stem, content] : release->libraries)
        stems.push_back(stem);
    std::vector<Preload> files;
    for (const Path& file : inLoadingOrder(libraries, major, stems))
        files.emplace_back(file, release->libraries.at(LibraryName::parse(file.filename().native())->stem).size);
    builder.preload(program, preloadsFor(program, major, files));
    return {};
}

std::vector<Harm> harmOf(const Plan& plan, const std::vector<Path>& libraryPath, const Machine& machine) {
    std::vector<Harm> harms;
    const Predictor now(machine);
    const Predictor after(machine, overlayOf(plan, machine));
    for (const Program& program : machine.programs) {
        const bool isBeingCured = anyOf(plan.user.steps, [&](const Step& step) {
            return program.isPython() && isWithin(pathOf(step), program.ownSite());
        });
        for (const Need& need : isBeingCured ? std::vector<Need>() : program.needs) {
            const auto fault = faultOf(after.predict(program, need, libraryPath), need, program, machine);
            if (!fault || faultOf(now.predict(program, need, machine.newTerminal.folders()), need, program, machine))
                continue;
            Harm& harm = harms.emplace_back(
                Harm{fault->kind, phrase(Text::tr("This would break something that works now: %1"), fault->summary),
                     program.location()});
            if (!program.isPython() || !need.best || !requireWritable(program))
                continue;
            Program guarded = program;
            guarded.preloads = filesOf(*need.best);
            if (!faultOf(after.predict(guarded, need, libraryPath), need, guarded, machine))
                harm.protection =
                    preloadEdit(machine.disk, program, preloadsFor(program, need.major, withSizes(guarded.preloads)));
        }
    }
    return harms;
}

} // namespace core
