#include "core/releases/builds/listing.h"

#include "core/base/background.h"

#include <QRegularExpression>
#include <QUrl>

namespace core {
namespace {

/// A wheel for the stable interface, abi3, also fits every later Python but a free-threaded one.
bool fitsPython(const QString& pythons, const QString& interface, const QString& ownTag) {
    const auto minorOf = [](const QString& tag) { return tag.mid(3).remove('t').toInt(); };
    if (interface == "none")
        return pythons.split('.').contains("py3") || pythons == ownTag;
    if (interface == "abi3")
        return !ownTag.endsWith('t') && minorOf(pythons) <= minorOf(ownTag);
    return interface == ownTag;
}

bool fitsPlatform(const QString& tags, const QString& version, const Platform& platform) {
    // Nothing in a name says Jetson. But such a build is made on one, and so has neither a manylinux tag nor a label
    // such as +cu126, while PyPI's and the makers' own have one of the two.
    if (platform.needsJetsonBuilds())
        return tags == "linux_" + nameOf(platform.cpu) && !version.contains('+');
    return tags == "any" || platformOfWheel(tags) == platform.nvidiaName();
}

} // namespace

std::optional<std::string> versionOfFittingWheel(const QString& fileName, const std::string& pythonTag,
                                                 const Platform& platform) {
    // A version of numbers alone leaves out nightly builds and release candidates.
    static const QRegularExpression wheel(
        R"(\A\w+-(\d{1,9}(?:\.\d{1,9})*(?:\.post\d+)?(?:\+[a-z]+\d*)?)(?:-\d\w*)?-([\w.]+)-(\w+)-([\w.]+)\.whl\z)");
    const QRegularExpressionMatch match = wheel.match(fileName);
    if (!match.hasMatch() || !fitsPython(match.captured(2), match.captured(3), toText(pythonTag)) ||
        !fitsPlatform(match.captured(4), match.captured(1), platform))
        return std::nullopt;
    return match.captured(1).toStdString();
}

BuildListing::BuildListing(const Framework& framework, std::string pythonTag, const Machine& machine,
                           const Monitor& monitor)
    : m_platform(machine.platform), m_series(framework.seriesFor(machine.platform, machine.driver)),
      m_indexes(framework.indexesFor(machine.platform)), m_pythonTag(std::move(pythonTag)), m_monitor(&monitor) {}

Expected<BuildListing> BuildListing::open(const Framework& framework, const Program& program, const Machine& machine,
                                          const ReleaseFinder& finder, const Monitor& monitor) {
    BuildListing listing(framework, program.pythonTag(), machine, monitor);
    listing.m_usual = finder.frameworksIndex();
    listing.m_own = TRY(finder.ownIndexesOf(framework, machine.platform));
    if (listing.m_own.address.isEmpty())
        return listing;
    for (const BuildSeries& series : listing.m_series)
        if (!series.label.empty())
            appendOnce(listing.m_labels, series.label);
    // JetPack 6 has one CUDA, so a newer index is of no use to it.
    if (!machine.platform.needsJetsonBuilds())
        listing.findNewerLabels();
    return listing;
}

void BuildListing::findNewerLabels() {
    // A copy of the indexes need not have this page, but it tells at once whether the server is there.
    const Expected<std::vector<IndexLink>> links = listLinks(m_own.address, m_own.impatient(), *m_monitor);
    if (!links) {
        m_ownFailure = links.error();
        m_labels.clear();
        return;
    }
    Version newest;
    for (const std::string& label : m_labels)
        newest = std::max(newest, cudaInLabel(toText(label)).value_or(Version()));
    for (const IndexLink& link : *links) {
        const QString name = QUrl(link.address).path().section('/', -1, -1, QString::SectionSkipEmpty);
        if (cudaInLabel(name) > newest && name.size() == QString("cu126").size())
            appendOnce(m_labels, name.toStdString());
    }
}

BuildIndex BuildListing::indexOf(const std::string& label) const {
    const bool isCopy = m_own.address != m_indexes.address;
    return {.name = m_indexes.name + "-" + label,
            .address = phrase("%1%2/%3", m_own.address, label, isCopy ? QString() : m_indexes.pages),
            .login = m_own.login};
}

Expected<std::vector<ListedWheel>> BuildListing::fetch(const std::string& package, const std::string& label) const {
    if (!label.empty() && m_labels.empty())
        return std::vector<ListedWheel>();
    const Site site = label.empty() ? TRY(m_usual) : m_own;
    const QString index = label.empty() ? site.address : indexOf(label).address;
    const Monitor quiet{.isCancelled = m_monitor->isCancelled};
    std::vector<ListedWheel> wheels;
    const std::vector<IndexLink> links = TRY(listLinks(phrase("%1%2/", index, package), site.impatient(), quiet));
    for (const IndexLink& link : links) {
        const std::optional<std::string> version = versionOfFittingWheel(link.name, m_pythonTag, m_platform);
        if (version && std::ranges::count(wheels, *version, &ListedWheel::version) == 0)
            wheels.push_back({.package = package, .version = *version, .label = label, .link = link, .site = site});
    }
    std::ranges::stable_sort(wheels, std::greater(),
                             [](const ListedWheel& wheel) { return std::pair(wheel.release(), wheel.version); });
    return wheels;
}

void BuildListing::prefetch(const std::string& package, const std::vector<std::string>& labels) {
    std::map<std::string, std::future<Expected<std::vector<ListedWheel>>>> fetching;
    for (const std::string& label : labels)
        if (!m_pages.contains({package, label}))
            fetching[label] = inBackground([this, package, label] { return fetch(package, label); });
    for (auto& [label, page] : fetching)
        m_pages.emplace(std::pair(package, label), page.get());
}

Expected<std::vector<ListedWheel>> BuildListing::wheelsOf(const std::string& package, const std::string& label) {
    prefetch(package, {label});
    return m_pages.at({package, label});
}

} // namespace core
