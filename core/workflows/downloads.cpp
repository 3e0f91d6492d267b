#include "core/workflows/downloads.h"

#include "core/system/caller.h"

namespace core {

Expected<ReleaseList> listReleases(const ScanOptions& options, const Site& site, const Monitor& monitor) {
    const Machine machine = TRY(scan(options.withoutLoadTest()));
    const Toolkit toolkit = TRY(requireToolkit(machine));
    const Catalogue catalogue = TRY(loadCatalogue(site, monitor));
    return ReleaseList{toolkit, judgeOffers(catalogue.offers, toolkit, machine.driver), catalogue.notes};
}

Expected<Choice> chooseCached(const std::optional<Version>& version, const Toolkit& toolkit, const Machine& machine) {
    return choose(judgeOffers(Cache(machine.caller).offers(), toolkit, machine.driver), version, toolkit);
}

Expected<Choice> chooseRelease(const std::optional<Version>& version, const Toolkit& toolkit, const Machine& machine,
                               const Site& site, std::vector<Advice>& warnings, const Monitor& monitor) {
    // An exact version that is here already needs no network, unless a mirror has the say on its hash.
    const bool isExact = version && version->count() >= 3;
    if (Expected<Choice> cached = chooseCached(version, toolkit, machine); cached && isExact && site.mirror.isEmpty())
        return cached;
    const Catalogue catalogue = TRY(loadCatalogue(site, monitor));
    append(warnings, catalogue.notes);
    return choose(judgeOffers(catalogue.offers, toolkit, machine.driver), version, toolkit);
}

Expected<std::shared_ptr<const Release>> obtainAccepted(const Offer& offer, const Site& site, bool withStatic,
                                                        const Monitor& monitor) {
    Release release = TRY(Cache(currentCaller()).obtain(offer, site, withStatic, monitor));
    release.needsLicence = false;
    return std::make_shared<const Release>(std::move(release));
}

Expected<std::shared_ptr<const Release>> readGiven(const std::vector<Path>& sources, const SourceOptions& options,
                                                   const Monitor& monitor) {
    return std::make_shared<const Release>(TRY(readRelease(sources, options, monitor)));
}

} // namespace core
