#include "core/workflows/downloads.h"

#include "core/cudnn/comparison.h"
#include "core/cudnn/jetpack.h"
#include "core/releases/offline_bundle.h"
#include "core/releases/wheels/remote_wheel.h"
#include "core/system/caller.h"
#include "core/workflows/target.h"

namespace core {
namespace {

Expected<Choice> chooseAmong(const std::vector<Offer>& offers, const ReleaseQuery& query) {
    const std::vector<Offer> smallest = smallestOffers(offers, query.withStatic);
    return choose(judgeOffers(smallest, query.toolkit, query.driver, query.platform), query.version, query.toolkit);
}

Expected<> requireDownloads(const Platform& platform) {
    if (!platform.hasNoDownloads())
        return {};
    return refuse(phrase(Text::tr("NVIDIA has no archive or wheel of cuDNN for %1."), platform.jetPack->title()),
                  adviseJetPacksCudnn(*platform.jetPack));
}

/// Names only choose among the files. The one that is taken is judged by its content.
std::optional<Offer> bestBundled(const Path& folder, const ReleaseQuery& query) {
    std::vector<Offer> offers = offersIn(folder);
    std::erase_if(offers, [](const Offer& offer) { return !offer.isCudnn(); });
    std::ranges::sort(offers, std::greater(), [](const Offer& offer) { return std::tie(offer.cuda, offer.version); });
    for (const Offer& offer : offers) {
        ReleaseQuery narrowed = query;
        if (!query.toolkit.version)
            narrowed.toolkit = Toolkit::absent(offer.cuda.major());
        if (const Expected<Choice> chosen = chooseAmong(offers, narrowed))
            return chosen->offer;
    }
    return offers.empty() ? std::nullopt : std::optional(offers.front());
}

} // namespace

std::vector<Choice> judgeFor(const Need* need, std::vector<Offer> offers, const Toolkit& toolkit,
                             const Machine& machine) {
    const auto suitsIt = [&](const Offer& offer) {
        return need == nullptr || suits(Build{offer.version, offer.cuda.major()}, *need);
    };
    const auto unsuitable = std::stable_partition(offers.begin(), offers.end(), suitsIt);
    std::vector<Choice> choices = judgeOffers({offers.begin(), unsuitable}, toolkit, machine.driver, machine.platform);
    for (const Choice& other : judgeOffers({unsuitable, offers.end()}, toolkit, machine.driver, machine.platform))
        choices.push_back({.offer = other.offer,
                           .fits = false,
                           .reason = phrase(Text::tr("%1 needs %2."), need->title, need->text())});
    return choices;
}

Expected<AvailableReleases> availableReleasesFor(int cudaMajor, bool withStatic, const Servers& servers,
                                                 const Monitor& monitor) {
    const Caller caller = currentCaller();
    AvailableReleases available{.licence = licenceOrAddress({})};
    const Expected<Catalogue> listed = ReleaseFinder(servers, caller, monitor).cudnn(cudaMajor, withStatic);
    if (!listed && listed.error().kind != Error::Kind::Unfetched)
        return tl::unexpected(listed.error());
    available.catalogue =
        listed ? *listed : Catalogue{.offers = builtInOffers(), .notes = {listed.error().cause}, .isOffline = true};
    const Cache cache(caller);
    for (const Offer& offer : available.catalogue.offers)
        if (cache.has(offer))
            available.cachedHashes.insert(offer.sha256);
    const Offer* tarball = findIf(available.catalogue.offers, [](const Offer& one) { return !one.isWheel(); });
    if (tarball != nullptr && !available.catalogue.isOffline)
        available.licence = fetchLicence(tarball->site, monitor);
    return available;
}

bool ReleaseList::isInstalled(const Offer& offer) const {
    return std::ranges::any_of(installed, [&](const Build& build) {
        return build.version && offer.version.startsWith(*build.version) && build.cudaMajor == offer.cuda.major();
    });
}

Expected<ReleaseList> listReleases(const ScanOptions& options, std::optional<int> cudaMajor, const Servers& servers,
                                   const Monitor& monitor) {
    const Machine machine = TRY(scan(options.withoutLoadTest()));
    TRY(requireDownloads(machine.platform));
    ReleaseList list;
    const Expected<Toolkit> target = targetOf(machine, options, cudaMajor);
    if (target || !machine.toolkits.empty() || cudaMajor) {
        list.toolkit = TRY(target);
    } else {
        list.toolkit = Toolkit::absent(newestCudaMajor());
        list.notes.push_back(
            prefaced(target.error().cause + " " + phrase(Text::tr("This list is for %1."), list.toolkit.title()),
                     target.error().nextStep));
    }
    const Catalogue catalogue =
        TRY(ReleaseFinder(servers, machine.caller, monitor).cudnn(list.toolkit.major().value_or(0), false));
    append(list.notes, catalogue.notes);
    list.choices = judgeFor(needInQuestion(machine), catalogue.offers, list.toolkit, machine);
    for (const Installation& copy : machine.focus() != nullptr ? machine.programCopies : machine.installations)
        if (machine.focus() == nullptr || isWithin(copy.folder, machine.focus()->location()))
            list.installed.push_back(copy.build());
    return list;
}

Expected<Choice> chooseCached(const ReleaseQuery& query, const Caller& caller) {
    return chooseAmong(Cache(caller).offers(), query);
}

Expected<Choice> chooseRelease(const ReleaseQuery& query, const Servers& servers, std::vector<Advice>& warnings,
                               const Monitor& monitor) {
    TRY(requireDownloads(query.platform));
    const ReleaseFinder finder(servers, currentCaller(), monitor);
    // An exact version that is here already needs no network, unless a server is named that has the say on its hash.
    const bool isExact = query.version && query.version->count() >= 3;
    if (Expected<Choice> cached = chooseCached(query, currentCaller()); cached && isExact && !finder.isBound())
        return cached;
    const auto areEnough = [&](const std::vector<Offer>& wheels) { return chooseAmong(wheels, query).has_value(); };
    const Catalogue catalogue = TRY(finder.cudnn(query.toolkit.major().value_or(0), query.withStatic, areEnough));
    append(warnings, catalogue.notes);
    Expected<Choice> chosen = chooseAmong(catalogue.offers, query);
    if (!chosen && finder.isBound()) {
        const Site& named = servers.mirror.address.isEmpty() ? servers.index : servers.mirror;
        chosen.error().cause += " " + phrase(Text::tr("Only %1 was asked."), displayed(named.address));
        chosen.error().nextStep.text =
            Text::tr("The list of releases shows what fits, if you give it that address too.");
    }
    return chosen;
}

Expected<Choice> chooseTarballInstead(ReleaseQuery query, const Error& whyNoWheel, std::vector<Advice>& warnings,
                                      const Monitor& monitor) {
    query.withStatic = true; // Which only tarballs have. What is installed does not depend on the query.
    warnings.emplace_back(indexLeftOut(whyNoWheel));
    return chooseRelease(query, {}, warnings, monitor).map_error([&](const Error&) { return whyNoWheel; });
}

Expected<SharedRelease> obtainAccepted(const Offer& offer, const SourceOptions& options, const Monitor& monitor) {
    Release release = TRY(Cache(currentCaller()).obtain(offer, options, monitor));
    if (offer.isWheel())
        TRY(requireAsOffered(release, offer));
    release.needsLicence = false;
    return std::make_shared<const Release>(std::move(release));
}

Expected<SharedRelease> promisedRelease(Offer& offer, const Monitor& monitor) {
    const std::shared_ptr<RemoteWheel> wheel =
        offer.isWheel() ? TRY(RemoteWheel::open(offer, Cache(currentCaller()), monitor)) : nullptr;
    if (!wheel)
        return nullptr;
    ExtractedFiles extracted;
    TRY(extractFromWheel(wheel, extracted, monitor));
    Release release = TRY(assembleRelease(extracted, offer.shownAddress()));
    TRY(requireAsOffered(release, offer));
    return std::make_shared<const Release>(std::move(release));
}

Expected<> requireForPlatform(const Release& release, const Platform& platform) {
    if (platform.runsBuildsFor(release.audience))
        return {};
    const QString cause = describeOtherAudience(release.title(), platform);
    if (platform.hasNoDownloads())
        return refuse(cause, adviseJetPacksCudnn(*platform.jetPack));
    return refuse(cause, phrase(Text::tr("Take the archive that has linux-%1 in its name."), platform.nvidiaName()));
}

Expected<SharedRelease> readGiven(const std::vector<Path>& sources, const SourceOptions& options,
                                  const Monitor& monitor, const ReleaseQuery& query) {
    Expected<Release> release = readRelease(sources, options, monitor);
    if (!release && sources.size() == 1 && options.sha256.empty() && !monitor.isCancelled()) {
        if (const std::optional<Offer> bundled = bestBundled(sources.front(), query)) {
            SourceOptions checked = options;
            checked.sha256 = bundled->sha256;
            release = readRelease({bundled->file}, checked, monitor);
        }
    }
    return std::make_shared<const Release>(TRY(std::move(release)));
}

} // namespace core
