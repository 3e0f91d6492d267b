#include "core/workflows/components.h"

#include "core/base/background.h"
#include "core/releases/component.h"
#include "core/releases/offline_bundle.h"
#include "core/releases/toolkits/toolkit_release.h"
#include "core/releases/wheels/index.h"
#include "core/releases/wheels/local_wheel.h"
#include "core/releases/wheels/remote_wheel.h"
#include "core/system/caller.h"

namespace core {
namespace {

/// Does the same for each item side by side, since each waits for a server. The first failure is the result.
template <class Result, class Item, class Work>
Expected<std::vector<Result>> forAllAtOnce(std::vector<Item>& items, const Work& work) {
    std::vector<std::future<Expected<Result>>> running;
    running.reserve(items.size());
    for (Item& item : items)
        running.push_back(inBackground([&] { return work(item); }));
    std::vector<Result> results;
    results.reserve(items.size());
    for (std::future<Expected<Result>>& one : running)
        results.push_back(TRY(one.get()));
    return results;
}

/// A wheel that the user names is known by its content, whatever it is called.
std::vector<Offer> offersAmong(const std::vector<Path>& sources, Cpu cpu) {
    std::vector<Offer> offers;
    for (const Path& source : sources) {
        append(offers, offersIn(source));
        const std::shared_ptr<LocalWheel> wheel = LocalWheel::open(source);
        if (!wheel)
            continue;
        const QString name = phrase("%1-%2-py3-none-linux_%3.whl", toText(wheel->contents().project).replace('-', '_'),
                                    wheel->contents().version, nameOf(cpu));
        if (std::optional<Offer> offer = wheelNamed(name))
            offers.emplace_back(*offer).file = source;
    }
    return offers;
}

/// Of equal versions, a .post1 has the later name.
std::optional<Offer> wheelAmong(const std::vector<Offer>& offers, const PinnedPart& pin, const Platform& platform) {
    std::optional<Offer> found;
    for (const Offer& offer : offers) {
        const bool fits = offer.project() == pin.part.wheel && offer.version == pin.version &&
                          platform.takes(offer.platform, offer.isWheel());
        if (fits && (!found || offer.fileName() > found->fileName()))
            found = offer;
    }
    return found;
}

/// A library serves any compiler of its major. The compiler's own parts must be of its very release.
bool canBeShared(const PinnedPart& pin, const Program* environment) {
    const Package* wheel = environment != nullptr ? environment->package(pin.part.wheel) : nullptr;
    const bool isWhole = pin.version.major() >= firstCudaWithCompilerWheels;
    return wheel != nullptr && (pin.part.isLibrary || (isWhole && releaseIn(wheel->version) == pin.version));
}

/// PyTorch's headers include cuSPARSE's and cuSOLVER's, so a build needs more of its wheels than a toolkit has.
bool addsToToolkit(const Package& wheel, int cudaMajor) {
    const auto isThatPart = [&](const ToolkitPart& part) { return part.wheel == wheel.name; };
    const int itsCuda = Requirement{.wheel = wheel.name}.cudaMajor().value_or(firstCudaWithCompilerWheels);
    return wheel.isNvidias() && itsCuda == cudaMajor && std::ranges::none_of(toolkitPartsOf(cudaMajor), isThatPart);
}

Expected<> requireAsNamed(const WheelContents& contents, const Offer& offer) {
    if (contents.project == offer.project() && contents.version == offer.version)
        return {};
    return refuse(phrase(Text::tr("%1 is named as %2, but holds %3 %4."), offer.fileName(), offer.title(),
                         contents.project, contents.version),
                  Text::tr("Nothing was installed. Take it from another server."));
}

/// Null if it must be downloaded first.
Expected<SharedComponent> openComponent(Offer& offer, Selection selection, const Monitor& monitor) {
    const Cache cache(currentCaller());
    if (!offer.file.empty() && !offer.sha256.empty())
        TRY(requireHash(offer.file, offer.sha256));
    const bool isCached = offer.file.empty() && cache.has(offer) && requireHash(cache.fileOf(offer), offer.sha256);
    const Path file = isCached ? cache.fileOf(offer) : offer.file;
    ExtractedFiles extracted{{.selection = selection}};
    if (offer.isWheel()) {
        std::shared_ptr<Wheel> wheel = LocalWheel::open(file);
        if (!wheel && !file.empty())
            return damaged(file, Damage::Corrupt);
        if (!wheel)
            wheel = TRY(RemoteWheel::open(offer, cache, monitor));
        if (!wheel)
            return nullptr;
        TRY(requireAsNamed(wheel->contents(), offer));
        TRY(extractFromWheel(wheel, extracted, monitor));
    } else if (!file.empty()) {
        TRY(gatherFromArchive(file, file, extracted, monitor));
    } else {
        return nullptr;
    }
    Component component = TRY(assembleComponent(extracted, offer.project()));
    component.needsLicence = !isCached; // It was accepted for the download.
    return std::make_shared<const Component>(std::move(component));
}

} // namespace

ComponentSupply::ComponentSupply(Servers servers, Platform platform, const std::vector<Path>& given,
                                 const Monitor& monitor)
    : m_servers(std::move(servers)), m_platform(std::move(platform)), m_given(offersAmong(given, m_platform.cpu)),
      m_monitor(monitor) {}

bool ComponentSupply::isGiven(const std::string& project, int cudaMajor) const {
    return chooseCudaWheel(m_given, project, cudaMajor, m_platform).has_value();
}

Expected<Offer> ComponentSupply::chooseLibrary(const std::string& project, int cudaMajor) const {
    if (isGiven(project, cudaMajor) || m_platform.needsJetsonBuilds())
        return chooseCudaWheel(m_given, project, cudaMajor, m_platform);
    const Expected<std::vector<Offer>> listed = ReleaseFinder(m_servers, currentCaller(), m_monitor).wheelsOf(project);
    if (!listed && m_servers.index.address.isEmpty() && !m_monitor.isCancelled())
        if (Expected<Offer> cached = chooseCudaWheel(Cache(currentCaller()).offers(), project, cudaMajor, m_platform))
            return cached;
    return chooseCudaWheel(TRY(listed), project, cudaMajor, m_platform);
}

Expected<std::vector<Offer>> ComponentSupply::toolkitLists(int cudaMajor) const {
    std::vector<Offer> given = m_given;
    std::erase_if(given, [&](const Offer& offer) { return !isToolkitList(offer) || offer.cuda.major() != cudaMajor; });
    return given.empty() ? ReleaseFinder(m_servers, currentCaller(), m_monitor).toolkitLists(cudaMajor) : given;
}

Expected<Offer> ComponentSupply::offerOf(const PinnedPart& pin, const Offer& list) const {
    const Advice again = list.file.empty() ? Text::tr("Nothing was installed. Take it from another server.")
                                           : Text::tr("Download the compiler into that folder again.");
    const auto lack = [&](const QString& source) {
        //: %1 is a release of CUDA, %2 and %3 a package and its version, and %4 a server or a folder.
        return refuse(phrase(Text::tr("CUDA %1 needs %2 %3, which is not in %4."), list.version,
                             pin.archive ? pin.archive->project() : pin.part.wheel, pin.version, source),
                      again);
    };
    // A library's wheel is half the size of its archive, which has the static libraries too.
    const bool mayBeWheel = !pin.archive || pin.part.isLibrary;
    if (!list.file.empty()) {
        const auto isItsArchive = [&](const Offer& one) { return one.fileName() == pin.archive->fileName(); };
        if (const Offer* archive = pin.archive ? findIf(m_given, isItsArchive) : nullptr) {
            Offer checked = *pin.archive;
            checked.file = archive->file;
            return checked;
        }
        const std::optional<Offer> wheel = mayBeWheel ? wheelAmong(m_given, pin, m_platform) : std::nullopt;
        return wheel ? Expected<Offer>(*wheel) : lack(toText(list.file.parent_path()));
    }
    if (!mayBeWheel)
        return *pin.archive;
    const Monitor silent{.isCancelled = m_monitor.isCancelled};
    const Expected<std::vector<Offer>> wheels =
        ReleaseFinder(m_servers, currentCaller(), silent).wheelsOf(pin.part.wheel);
    if (const std::optional<Offer> wheel = wheels ? wheelAmong(*wheels, pin, m_platform) : std::nullopt)
        return *wheel;
    if (pin.archive)
        return *pin.archive;
    TRY(wheels);
    return lack(displayed(list.site.address));
}

Expected<ToolkitOffer> ComponentSupply::offerOf(Offer list, const Program* environment) const {
    std::vector<PinnedPart> pins = TRY(readToolkitList(list, m_platform, m_monitor));
    ToolkitOffer offer{list};
    if (environment != nullptr)
        std::ranges::copy_if(environment->packages, std::back_inserter(offer.shared),
                             [&](const Package& wheel) { return addsToToolkit(wheel, list.cuda.major()); });
    for (const PinnedPart& pin : pins)
        if (canBeShared(pin, environment))
            offer.shared.push_back(*environment->package(pin.part.wheel));
    std::erase_if(pins, [&](const PinnedPart& pin) { return canBeShared(pin, environment); });
    offer.parts = TRY(forAllAtOnce<Offer>(pins, [&](const PinnedPart& pin) { return offerOf(pin, list); }));
    return offer;
}

Expected<ToolkitOffer> ComponentSupply::chooseToolkit(const ToolkitQuery& query, const Program* environment) const {
    if (query.cudaMajor < firstCudaWithCompiler)
        return refuse(phrase(Text::tr("A compiler can be installed for CUDA %1 and later, and this is CUDA %2."),
                             firstCudaWithCompiler, query.cudaMajor),
                      Text::tr("Take the toolkit from NVIDIA, or from your distribution."));
    const std::vector<Offer> lists = TRY(toolkitLists(query.cudaMajor));
    std::vector<Version> offered;
    offered.reserve(lists.size());
    for (const Offer& list : lists)
        offered.push_back(list.version);
    // A copy of an index may have only the wheels of an earlier patch release.
    std::optional<Error> ofBest;
    for (const Version& release : TRY(core::chooseToolkit(offered, query))) {
        Expected<ToolkitOffer> offer = offerOf(*std::ranges::find(lists, release, &Offer::version), environment);
        if (offer || offer.error().kind != Error::Kind::Refused)
            return offer;
        ofBest = ofBest.value_or(offer.error());
    }
    return tl::unexpected(ofBest.value_or(Error()));
}

Expected<Components> ComponentSupply::open(std::vector<Offer> offers, Selection selection) {
    const Monitor silent{.isCancelled = m_monitor.isCancelled};
    Components components = TRY(
        forAllAtOnce<SharedComponent>(offers, [&](Offer& offer) { return openComponent(offer, selection, silent); }));
    for (size_t index = 0; index < offers.size(); ++index)
        if (!components[index])
            m_missing.push_back(offers[index]);
    return components;
}

Expected<SharedComponent> ComponentSupply::library(const std::string& project, int cudaMajor) {
    const Offer offer = TRY(chooseLibrary(project, cudaMajor));
    return TRY(open({offer}, Selection::CudaToRun)).front();
}

Expected<SharedToolkit> ComponentSupply::toolkit(const ToolkitQuery& query, const Program* environment) {
    const ToolkitOffer offer = TRY(chooseToolkit(query, environment));
    m_monitor.report({phrase(Text::tr("Reading %1"), phrase("CUDA %1", offer.list.version))});
    Components components;
    for (const Package& wheel : offer.shared)
        components.push_back(std::make_shared<const Component>(sharedComponentOf(wheel)));
    append(components, TRY(open(offer.parts, Selection::CudaToBuild)));
    if (contains(components, nullptr))
        return nullptr;
    ToolkitRelease toolkit = TRY(assembleToolkit(offer.list.version, std::move(components), m_monitor));
    toolkit.notes = notesOnToolkit(toolkit.version, query);
    return std::make_shared<const ToolkitRelease>(std::move(toolkit));
}

} // namespace core
