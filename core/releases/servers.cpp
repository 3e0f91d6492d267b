#include "core/releases/servers.h"

#include "core/base/resources.h"
#include "core/cudnn/cuda_libraries.h"
#include "core/packages/python/index_settings.h"
#include "core/releases/cache.h"
#include "core/releases/toolkits/toolkit_lists.h"
#include "core/releases/wheels/index.h"
#include "core/system/caller.h"

#include <QSettings>

namespace core {
namespace {

constexpr const char* mirrorSetting = "downloads/mirror";
constexpr const char* indexSetting = "downloads/index";
constexpr const char* torchIndexSetting = "downloads/torch-index";

} // namespace

Expected<Servers> serversAt(const QString& mirror, const QString& index, const QString& torchIndex) {
    Servers servers;
    servers.mirror = TRY(siteAt(mirror));
    servers.index = TRY(siteAt(index));
    servers.torchIndex = TRY(siteAt(torchIndex));
    return servers;
}

StoredServers storedServers(const Caller& caller) {
    const QSettings settings(toText(caller.settingsFile()), QSettings::IniFormat);
    return {settings.value(mirrorSetting).toString(), settings.value(indexSetting).toString(),
            settings.value(torchIndexSetting).toString()};
}

Expected<> storeServers(const Caller& caller, const StoredServers& servers) {
    TRY(serversAt(servers.mirror.trimmed(), servers.index.trimmed(), servers.torchIndex.trimmed()));
    // An address may hold a password, so the file is closed to others before it gets one.
    TRY(keepSetting(caller, mirrorSetting, QString()));
    std::error_code error;
    fs::permissions(caller.settingsFile(), fs::perms::owner_read | fs::perms::owner_write, error);
    if (error)
        return refuse(phrase("%1: %2.", caller.settingsFile(), error.message()));
    TRY(keepSetting(caller, mirrorSetting, servers.mirror.trimmed()));
    TRY(keepSetting(caller, torchIndexSetting, servers.torchIndex.trimmed()));
    return keepSetting(caller, indexSetting, servers.index.trimmed());
}

QString pageOfWheels(const std::string& project) {
    return phrase("%1%2/", builtInTable("catalogue")["index"].toString(), project);
}

QString indexLeftOut(const Error& why) {
    // That a machine is offline needs no advice here, but a setting that is wrong does.
    const QString advice = why.kind == Error::Kind::Unfetched ? QString() : why.nextStep.text;
    return QStringList{why.cause, Text::tr("The package index is left out."), advice}.join(' ').trimmed();
}

Expected<Site> ReleaseFinder::mirror() const {
    return m_named.mirror.address.isEmpty() ? siteAt(storedServers(m_caller).mirror) : m_named.mirror;
}

Expected<std::optional<Site>> indexOfPythonTools(const Caller& caller) {
    const ConfiguredIndex index = TRY(configuredIndexOf(caller));
    if (index.address.isEmpty())
        return std::nullopt;
    Expected<Site> site = siteAt(index.address);
    // Such as a folder's file:// address, which pip can use and we cannot.
    if (!site)
        return tl::unexpected(
            Error{phrase("%1: %2", index.origin, site.error().cause), site.error().nextStep, Error::Kind::Unfetched});
    site->certificates = index.certificates;
    if (site->login.isEmpty())
        site->login = index.login;
    return *site;
}

Expected<Site> ReleaseFinder::frameworksIndex() const {
    if (!m_named.index.address.isEmpty())
        return m_named.index;
    return TRY(indexOfPythonTools(m_caller)).value_or(Site{builtInTable("builds")["pypi"].toString()});
}

Expected<Site> ReleaseFinder::ownIndexesOf(const Framework& framework, const Platform& platform) const {
    const bool isPyTorch = framework.module == "torch";
    if (isPyTorch && !m_named.torchIndex.address.isEmpty())
        return m_named.torchIndex;
    if (!m_named.index.address.isEmpty())
        return Site();
    const QString stored = isPyTorch ? storedServers(m_caller).torchIndex : QString();
    return siteAt(stored.isEmpty() ? framework.indexesFor(platform).address : stored);
}

Expected<Site> ReleaseFinder::index() const {
    if (!m_named.index.address.isEmpty())
        return m_named.index;
    if (const QString stored = storedServers(m_caller).index; !stored.isEmpty())
        return siteAt(stored);
    if (const std::optional<Site> tools = TRY(indexOfPythonTools(m_caller)))
        return *tools;
    // Whoever has a mirror does not expect NVIDIA's servers to be asked.
    if (takesTarballsOnly())
        return refuse(Text::tr("A mirror has no wheels."), Text::tr("Name a package index too."));
    return Site{builtInTable("catalogue")["index"].toString()};
}

bool ReleaseFinder::takesTarballsOnly() const {
    const StoredServers stored = storedServers(m_caller);
    const bool hasOnlyAMirror = !stored.mirror.isEmpty() && stored.index.isEmpty() && m_named.index.address.isEmpty();
    return !m_named.mirror.address.isEmpty() || hasOnlyAMirror;
}

Expected<std::vector<Offer>> ReleaseFinder::wheelsOf(const std::string& project) const {
    const Site site = TRY(index());
    const bool isTheOnlyWay = !m_named.index.address.isEmpty();
    std::vector<Offer> offers = TRY(listWheels(project, isTheOnlyWay ? site : site.impatient(), m_monitor));
    for (Offer& offer : offers)
        offer.site = site;
    return offers;
}

Expected<std::vector<Offer>> ReleaseFinder::toolkitLists(int cudaMajor) const {
    const bool hasIndex = !m_named.index.address.isEmpty();
    if (cudaMajor >= firstCudaWithCompilerWheels && (hasIndex || !takesTarballsOnly()))
        return wheelsOf(toolkitListProject);
    if (hasIndex && m_named.mirror.address.isEmpty())
        return refuse(phrase(Text::tr("No wheel holds the compiler of CUDA %1, and only a package index may be asked."),
                             cudaMajor),
                      Text::tr("Name a mirror too, or leave the index out."));
    return listToolkitManifests(TRY(mirror()), m_monitor);
}

Expected<Catalogue> ReleaseFinder::cudnn(int cudaMajor, bool withStatic,
                                         const std::function<bool(const std::vector<Offer>&)>& areEnough) const {
    const std::string project = cudnnLibrary().wheelFor(cudaMajor);
    if (!m_named.index.address.isEmpty() && !takesTarballsOnly()) {
        if (withStatic)
            return refuse(Text::tr("A package index has only wheels, and those have no static libraries."),
                          Text::tr("Name a mirror too, or leave out either the index or the static libraries."));
        return Catalogue{TRY(wheelsOf(project))};
    }
    if (takesTarballsOnly() || withStatic || cudaMajor < firstCudaWithWheels)
        return loadCatalogue(TRY(mirror()), m_monitor);

    // Whoever has mistyped an index does not expect NVIDIA's server to be asked in its place.
    if (const Expected<Site> site = index(); !site && site.error().kind == Error::Kind::Refused)
        return tl::unexpected(site.error());
    Catalogue catalogue;
    const Expected<std::vector<Offer>> wheels = wheelsOf(project);
    if (wheels) {
        catalogue.offers = *wheels;
    } else if (m_monitor.isCancelled()) {
        return cancelled();
    } else {
        catalogue.notes << indexLeftOut(wheels.error());
        std::ranges::copy_if(Cache(m_caller).offers(), std::back_inserter(catalogue.offers),
                             [&](const Offer& kept) { return kept.project() == project; });
    }
    if (areEnough && areEnough(catalogue.offers))
        return catalogue;
    const Catalogue tarballs = TRY(loadCatalogue(TRY(mirror()), m_monitor));
    append(catalogue.offers, tarballs.offers);
    catalogue.notes << tarballs.notes;
    catalogue.isOffline = !wheels && tarballs.isOffline;
    return catalogue;
}

} // namespace core
