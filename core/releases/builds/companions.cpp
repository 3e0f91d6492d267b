#include "core/releases/builds/companions.h"

#include "core/system/files.h"

namespace core {
namespace {

const Requirement* demandOn(const std::string& framework, const Inspection& companion) {
    return findIf(companion.requirements,
                  [&](const Requirement& one) { return one.wheel == framework && !one.isOptional() && one.least; });
}

/// They check the framework's CUDA when they are imported: its major or, in torchaudio 2.11.0, its minor too. That
/// release is the one that states no demand at all, and it needs a PyTorch at least as new as itself.
bool fits(const ListedWheel& companion, const Inspection& inspection, const Candidate& build) {
    const Requirement* demand = demandOn(build.wheel.package, inspection);
    const Version release = build.wheel.release();
    const Version& cuda = build.facts.cuda;
    const bool cudaIsOfBoth = inspection.cuda && cuda.major() != 0;
    if (demand != nullptr)
        return demand->admits(release) && (!cudaIsOfBoth || inspection.cuda->major() == cuda.major());
    // Those for Jetson ask for any torch. Since PyTorch 2.0 and torchvision 0.15, the two have risen in step.
    constexpr int visionsLead = 15;
    if (companion.package == "torchvision")
        return companion.release().minor() == release.minor() + visionsLead;
    return companion.release().major() == release.major() && companion.release() <= release &&
           (!cudaIsOfBoth || inspection.cuda->startsWith(cuda));
}

/// Where the index cannot be listed, the manager must go by the companion's own pin, which torchaudio may lack.
ChosenCompanion leftToManager(const Package& installed, const Candidate& build) {
    const Version release = build.wheel.release();
    const bool isNumberedAlike = releaseIn(installed.version).major() == release.major();
    const QString bound = isNumberedAlike ? phrase(",<%1", release.first(2).next()) : QString();
    return {.wanted = Requirement::of(phrase("%1!=%2%3", installed.name, installed.version, bound))};
}

} // namespace

std::vector<const Package*> companionsIn(const Program& program, const Framework& framework) {
    std::vector<const Package*> companions;
    for (const std::string& name : framework.companions) {
        const Package* package = program.package(name);
        const std::string origin = package != nullptr ? textOf(package->info / "direct_url.json") : "";
        const bool isFromSource = !origin.empty() && origin.find("archive_info") == std::string::npos;
        if (package != nullptr && !isFromSource)
            companions.push_back(package);
    }
    return companions;
}

Requirement exactly(const std::string& request, const std::string& version) {
    const bool mayHaveOtherBuilds = labelIn(version).empty() && !version.ends_with('*');
    return Requirement::of(phrase("%1%2%3", request, mayHaveOtherBuilds ? "===" : "==", version));
}

Expected<std::optional<ChosenCompanion>> companionFor(const Package& installed, const Candidate& build,
                                                      BuildListing& listing, WheelInspector& inspector) {
    std::vector<std::string> labels{build.wheel.label};
    appendOnce(labels, "");
    for (const std::string& label : labels) {
        const Expected<std::vector<ListedWheel>> listed = listing.wheelsOf(installed.name, label);
        const bool managerMayChoose = label.empty() && !listing.platform().needsJetsonBuilds();
        if (!listed && managerMayChoose && listed.error().kind != Error::Kind::Cancelled)
            return leftToManager(installed, build);
        const std::vector<ListedWheel> wheels = TRY(listed);
        for (const ListedWheel& wheel : wheels) {
            if (!labelIn(wheel.version).empty() && labelIn(wheel.version) != labelIn(build.wheel.version))
                continue;
            const std::optional<Inspection> inspection =
                TRY(inspector.inspect(wheel, WheelInspector::WithoutParts::Download));
            if (!inspection)
                continue;
            if (fits(wheel, *inspection, build))
                return ChosenCompanion{exactly(wheel.package, wheel.version), wheel, inspection};
            const Requirement* demand = demandOn(build.wheel.package, *inspection);
            if (demand != nullptr && demand->most && demand->most < build.wheel.release())
                break; // Older ones are for a still older framework.
        }
    }
    return std::nullopt;
}

} // namespace core
