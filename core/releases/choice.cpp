#include "core/cudnn/cuda_libraries.h"
#include "core/cudnn/driver_packages.h"
#include "core/cudnn/jetpack.h"
#include "core/cudnn/support.h"
#include "core/releases/catalogue.h"

namespace core {
namespace {

bool isBuiltFor(const Offer& offer, const Toolkit& toolkit) {
    if (offer.cuda.major() != toolkit.major())
        return false;
    // Before cuDNN 8.1 there was one build for each toolkit; later builds for CUDA 10 are for 10.2 alone.
    if (offer.version < Version{8, 1})
        return offer.cuda == toolkit.version;
    return offer.cuda.major() > 10 || toolkit.version == Version{10, 2};
}

bool comesWithJetPack(const Offer& offer, const Platform& platform) {
    return platform.jetPack && platform.jetPack->cudnn.count() > 1 && offer.version.startsWith(platform.jetPack->cudnn);
}

/// Null if none fits. Of equals the first is taken, which is the newest.
Choice* bestOf(std::vector<Choice>& choices, const Platform& platform) {
    const auto merit = [&](const Choice& one) {
        return std::tuple(one.fits, one.reason.isEmpty(), comesWithJetPack(one.offer, platform), one.offer.isWheel());
    };
    const auto best = std::ranges::max_element(choices, {}, merit);
    return best != choices.end() && best->fits ? &*best : nullptr;
}

QString whyRecommended(const Choice& best, const std::vector<Choice>& choices, const Toolkit& toolkit,
                       const Driver& driver) {
    const auto isNewer = [&](const Choice& one) {
        return one.offer.version > best.offer.version && isBuiltFor(one.offer, toolkit);
    };
    if (!best.reason.isEmpty())
        return phrase(Text::tr("It is the best on offer for %1."), toolkit.title());
    if (std::ranges::any_of(choices, [&](const Choice& one) { return isNewer(one) && one.reason.isEmpty(); }))
        return phrase(Text::tr("It is the newest for %1 that comes as a wheel, the smaller download."),
                      toolkit.title());
    if (const Choice* heldBack = findIf(choices, isNewer))
        return phrase(Text::tr("It is the newest for %1 that is known to suit this machine. As for %2: %3"),
                      toolkit.title(), heldBack->offer.version, heldBack->reason);
    if (driver.gpus.empty() && !driver.onBus.empty())
        return phrase(Text::tr("It is the newest for %1, and supports the %2."), toolkit.title(),
                      newestOf(driver.onBus)->name);
    if (driver.gpus.empty())
        return phrase(Text::tr("It is the newest for %1; no GPU was found to check it against."), toolkit.title());
    return phrase(Text::tr("It is the newest for %1, and supports your driver and GPU."), toolkit.title());
}

Expected<Choice> builtInChoiceFor(int cudaMajor, const Driver& driver, const Platform& platform) {
    const Toolkit toolkit = Toolkit::absent(cudaMajor);
    return choose(judgeOffers(builtInOffers(), toolkit, driver, platform), {}, toolkit);
}

} // namespace

std::vector<Offer> smallestOffers(const std::vector<Offer>& offers, bool withStatic) {
    std::vector<Offer> smallest;
    for (const Offer& offer : offers) {
        const auto isItsWheel = [&](const Offer& other) {
            return other.isWheel() && std::tie(other.version, other.cuda, other.platform) ==
                                          std::tie(offer.version, offer.cuda, offer.platform);
        };
        if (offer.isWheel() ? !withStatic : withStatic || !std::ranges::any_of(offers, isItsWheel))
            smallest.push_back(offer);
    }
    return smallest;
}

std::vector<Choice> judgeOffers(const std::vector<Offer>& offers, const Toolkit& toolkit, const Driver& driver,
                                const Platform& platform) {
    std::vector<Choice> choices;
    for (const Offer& offer : offers) {
        if (!platform.takes(offer.platform, offer.isWheel()) || !offer.isCudnn())
            continue;
        Choice& choice = choices.emplace_back(Choice{offer});
        const std::vector<Objection> objections =
            objectionsTo(offer.version, offer.cuda.major(), driver, toolkit.version);
        if (!isBuiltFor(offer, toolkit)) {
            choice.fits = false;
            choice.reason =
                phrase(Text::tr("It is built for CUDA %1, and the toolkit is %2."), offer.cuda, toolkit.title());
        } else if (!objections.empty()) {
            const Objection& first = objections.front();
            choice.fits = !first.refuses();
            choice.reason = first.needsOtherToolkit ? first.text() + " " + first.way : first.text();
        }
    }
    std::stable_sort(choices.begin(), choices.end(), [](const Choice& a, const Choice& b) {
        return std::tuple(a.offer.version, a.offer.cuda, a.offer.isWheel()) >
               std::tuple(b.offer.version, b.offer.cuda, b.offer.isWheel());
    });
    Choice* best = bestOf(choices, platform);
    if (best == nullptr)
        return choices;
    best->recommended = true;
    const bool isJetPacks = comesWithJetPack(best->offer, platform);
    const QString why = isJetPacks
                            ? phrase(Text::tr("It is the release that %1 comes with."), platform.jetPack->title())
                            : whyRecommended(*best, choices, toolkit, driver);
    best->reason = (why + " " + best->reason).trimmed();
    for (Choice& choice : choices) {
        if (!choice.reason.isEmpty())
            continue;
        if (choice.offer.version < best->offer.version)
            choice.reason = Text::tr("It fits, but is older.");
        else if (isJetPacks && !comesWithJetPack(choice.offer, platform))
            choice.reason = Text::tr("It fits, but is newer than JetPack's own.");
        else
            choice.reason = Text::tr("It fits, but is a larger download.");
    }
    return choices;
}

Expected<Choice> choose(const std::vector<Choice>& choices, const std::optional<Version>& version,
                        const Toolkit& toolkit) {
    const auto isAsked = [&](const Choice& one) { return !version || one.offer.version.startsWith(*version); };
    if (const Choice* found =
            findIf(choices, [&](const Choice& one) { return version ? isAsked(one) && one.fits : one.recommended; }))
        return *found;
    const Advice list = adviseListOfReleases();
    const Choice* nearest =
        findIf(choices, [&](const Choice& one) { return isAsked(one) && isBuiltFor(one.offer, toolkit); });
    nearest = nearest != nullptr || !version ? nearest : findIf(choices, isAsked);
    if (nearest != nullptr)
        return refuse(phrase(Text::tr("%1 does not suit this machine."), phrase("cuDNN %1", nearest->offer.version)) +
                          " " + nearest->reason,
                      list);
    return refuse(version
                      ? phrase(Text::tr("No cuDNN %1 is listed for %2 on this processor."), *version, toolkit.title())
                      : phrase(Text::tr("No cuDNN is known for %1 on this processor."), toolkit.title()),
                  list);
}

Expected<Offer> chooseCudaWheel(const std::vector<Offer>& offers, const std::string& project, int cudaMajor,
                                const Platform& platform) {
    if (platform.needsJetsonBuilds())
        return refuse(describeOtherAudience(toText(project), platform), adviseJetPacksCuda());
    const Offer* newest = nullptr;
    for (const Offer& offer : offers) {
        const bool fits = offer.project() == project && offer.cuda.major() == cudaMajor &&
                          platform.takes(offer.platform, offer.isWheel());
        if (fits && (newest == nullptr || offer.version > newest->version))
            newest = &offer;
    }
    if (newest == nullptr)
        return refuse(phrase(Text::tr("There is no wheel of %1 for CUDA %2 on this processor."), project, cudaMajor),
                      Text::tr("Install the CUDA toolkit, which has that library."));
    return *newest;
}

int newestCudaMajor() {
    return std::ranges::max(builtInOffers(), {}, &Offer::cuda).cuda.major();
}

bool hasReleaseFor(int cudaMajor, const Machine& machine) {
    return builtInChoiceFor(cudaMajor, machine.driver, machine.platform).has_value();
}

Expected<int> cudaMajorFor(const Machine& machine) {
    if (machine.platform.needsJetsonBuilds()) // No wheel could bring cuBLAS and NVRTC.
        return refuse(Text::tr("No CUDA toolkit was found."), adviseJetPacksCuda());
    const Driver driver = driverToChooseFor(machine);
    if (!driver.version && !driver.cuda && (driver.onBus.empty() || driver.isAssumed()))
        return refuse(Text::tr("No CUDA toolkit was found, and no NVIDIA driver tells which CUDA to take cuDNN for."),
                      {{}, {action::ChooseCudaMajor{}}});
    Expected<Choice> chosen;
    // cuBLAS and NVRTC must come along.
    for (int major = newestCudaMajor(); major >= firstCudaWithWheels; --major) {
        chosen = builtInChoiceFor(major, driver, machine.platform);
        if (chosen)
            return major;
    }
    return tl::unexpected(chosen.error());
}

} // namespace core
