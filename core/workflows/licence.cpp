#include "core/workflows/licence.h"

#include "core/releases/wheels/index.h"
#include "core/releases/wheels/remote_wheel.h"
#include "core/system/caller.h"

namespace core {
namespace {

/// Only the last few kilobytes of the wheel are fetched. Empty if its server gives no parts of files.
QString licenceInWheel(Offer offer, const Monitor& monitor) {
    offer.site = offer.site.impatient();
    const std::shared_ptr<RemoteWheel> wheel =
        RemoteWheel::open(offer, Cache(currentCaller()), monitor).value_or(nullptr);
    return wheel ? toText(wheel->contents().licence) : QString();
}

/// That of cuDNN's wheel, if an environment's manager is to bring one.
Expected<QString> licenceOfPackages(const Plan& plan, const Servers& servers, const Monitor& monitor) {
    const auto isCudnn = [](const installer::PackageChange& one) {
        return one.name.starts_with("nvidia-cudnn-cu") && !one.to.empty();
    };
    for (const installer::Step& step : plan.user.steps) {
        const auto* run = std::get_if<installer::RunManager>(&step);
        const installer::PackageChange* package = run != nullptr ? findIf(run->packages, isCudnn) : nullptr;
        if (package == nullptr)
            continue;
        const Site index = TRY(ReleaseFinder(servers, currentCaller(), monitor).frameworksIndex());
        const std::vector<Offer> offers = TRY(listWheels(package->name, index.impatient(), monitor));
        for (Offer offer : offers) {
            offer.site = index;
            if (offer.version == Version::parse(package->to))
                return licenceInWheel(offer, monitor);
        }
    }
    return QString();
}

} // namespace

QString licenceOf(const Proposal& proposal, const Servers& servers, const Monitor& monitor) {
    if (proposal.kind == Proposal::Kind::Plan) {
        const QString atHand = proposal.plan.licenceText();
        return licenceOrAddress(
            atHand.trimmed().isEmpty() ? licenceOfPackages(proposal.plan, servers, monitor).value_or("") : atHand);
    }
    const Offer& first = proposal.downloads.front();
    if (const QString text = first.isWheel() ? licenceInWheel(first, monitor) : QString(); !text.isEmpty())
        return text;
    if (!first.isCudnn())
        return phrase(Text::tr("CUDA is covered by NVIDIA's End User License Agreement. Read it at %1"),
                      "https://docs.nvidia.com/cuda/eula/index.html");
    return first.isWheel() ? licenceOrAddress({}) : fetchLicence(first.site, monitor);
}

} // namespace core
