#include "core/diagnosis/system/content_cure.h"

#include "core/diagnosis/search_path/search_order.h"
#include "core/diagnosis/system/system_packages.h"

namespace core {
namespace {

bool isReadable(const Installation& copy) {
    return !std::ranges::any_of(copy.realFiles, [](const auto& entry) { return !entry.second.usableByCaller; });
}

/// The newest intact copy that `fits`, preferring one with headers.
std::optional<Installation> bestDonor(const Machine& machine, const std::function<bool(const Installation&)>& fits) {
    const auto merit = [](const Installation& copy) { return std::pair(copy.hasGoodHeaders(), copy.version); };
    std::optional<Installation> best;
    for (const Installation& copy : machine.installations) {
        const bool canGive = copy.version && copy.isIntact() && isReadable(copy) && fits(copy);
        if (canGive && (!best || merit(copy) > merit(*best)))
            best = copy;
    }
    return best;
}

QString describe(const remedy::Restore& restore) {
    if (restore.donor)
        return phrase(Text::tr("Copy %1 from %2. Nothing is downloaded."), restore.donor->title(),
                      restore.donor->folder);
    if (restore.version && restore.version->count() > 1)
        return phrase(Text::tr("Install cuDNN %1 again, from its archive."), *restore.version);
    if (restore.cudaMajor)
        return phrase(Text::tr("Install a cuDNN for CUDA %1."), *restore.cudaMajor);
    return Text::tr("Install cuDNN.");
}

Finding restoring(Finding finding, const remedy::Restore& restore) {
    finding.advice = describe(restore);
    finding.remedies.emplace_back(restore);
    return finding;
}

/// The package of the headers is often not that of the libraries.
Ownership ownerOf(const Installation& copy, Lacking lacking, const Machine& machine) {
    if (lacking == Lacking::Headers)
        for (const FileFacts& header : copy.headers.files)
            if (Ownership owner = machine.owners.of(header.real); owner.isPackaged())
                return owner;
    return copy.owner;
}

std::optional<int> cudaMajorFor(const Installation& copy, const Machine& machine) {
    if (copy.cudaMajor)
        return copy.cudaMajor;
    if (const Toolkit* holder = machine.toolkitHolding(copy.folder))
        return holder->major();
    return machine.selected() != nullptr ? machine.selected()->major() : std::nullopt;
}

} // namespace

Finding curedByContent(Finding finding, const Installation& copy, Lacking lacking, const Machine& machine) {
    if (copy.isForOtherPlatform && copy.owner.isPackaged()) {
        finding.advice =
            phrase(Text::tr("Remove the package %1 and the repository that it came from, and repair again."),
                   copy.owner.package);
        return finding;
    }
    if (const Ownership owner = ownerOf(copy, lacking, machine); owner.isPackaged())
        return curedByReinstalling(std::move(finding), owner, machine);
    if (!copy.forBuilding) {
        finding.advice = Text::tr("Install that release again, or delete its files if no program needs it.");
        return finding;
    }
    // Where the headers are bad too, one donor must serve for all.
    const bool hasHeaders = !copy.headers.files.empty() || lacking == Lacking::Headers;
    const bool needsHeaders = hasHeaders && !(copy.hasGoodHeaders() && copy.altered.empty());
    const std::optional<int> cudaMajor = cudaMajorFor(copy, machine);
    // The two Arm platforms do not have all releases in common.
    const std::optional<Version> version = copy.isForOtherPlatform ? Version{copy.major} : copy.version;
    const auto fits = [&](const Installation& donor) {
        const bool isSameBuild = donor.version == copy.version && donor.cudaMajor == cudaMajor;
        return donor.folder != copy.folder && isSameBuild && (donor.hasGoodHeaders() || !needsHeaders);
    };
    return restoring(std::move(finding), {.folder = copy.folder,
                                          .headers = copy.headers.folder,
                                          .version = version,
                                          .cudaMajor = cudaMajor,
                                          .donor = bestDonor(machine, fits),
                                          .isMain = &copy == machine.main()});
}

Finding curedByAnyBuild(Finding finding, const Toolkit& toolkit, const Machine& machine) {
    const auto fits = [&](const Installation& donor) {
        return donor.folder != toolkit.libraries && donor.cudaMajor && donor.cudaMajor == toolkit.major();
    };
    return restoring(std::move(finding), {.folder = toolkit.libraries,
                                          .headers = toolkit.headers,
                                          .cudaMajor = toolkit.major(),
                                          .donor = bestDonor(machine, fits)});
}

bool isFirstPersonalCopy(const remedy::Restore& restore, const Machine& machine) {
    return machine.main() == nullptr && restore.cudaMajor &&
           restore.folder == machine.caller.personalPrefix(*restore.cudaMajor) / "lib";
}

Expected<Toolkit> toolkitFor(const remedy::Restore& restore, const Machine& machine) {
    if ((restore.program.empty() && !isFirstPersonalCopy(restore, machine)) || !restore.cudaMajor)
        return requireCuda(machine);
    // Of CUDA 10, only the last release has builds of recent cuDNNs.
    return Toolkit{.version = restore.cudaMajor == 10 ? Version{10, 2} : Version{*restore.cudaMajor}};
}

QString fileNamesOf(const std::vector<Path>& paths) {
    constexpr size_t mostShown = 3;
    std::vector<Path> names;
    for (size_t index = 0; index < std::min(mostShown, paths.size()); ++index)
        names.push_back(paths[index].filename());
    if (paths.size() <= mostShown)
        return joined(names);
    //: %1 is a list of file names, and %2 the number of further ones.
    return phrase(Text::tr("%1 and %2 more"), joined(names), paths.size() - mostShown);
}

} // namespace core
