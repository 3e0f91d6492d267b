#include "core/releases/builds/candidates.h"

#include "core/cudnn/support.h"

namespace core {
namespace {

/// Nothing for a wheel that is never wanted: the CPU's, or one that the table passes over.
std::optional<Candidate> candidateOf(const ListedWheel& wheel, const std::vector<BuildSeries>& table) {
    // A mirror may list the makers' builds among PyPI's, and Paddle's own carry no label.
    const std::string label = labelIn(wheel.version).empty() ? wheel.label : labelIn(wheel.version);
    const BuildSeries* newest = nullptr;
    bool isNewerThanTable = true;
    for (const BuildSeries& series : table) {
        if (series.package != wheel.package)
            continue;
        if (series.label == label && series.releases.admits(wheel.release()))
            return Candidate{.wheel = wheel, .series = &series, .isKnown = true, .facts = series.facts};
        if (newest == nullptr || series.releases.most > newest->releases.most)
            newest = &series;
        if (series.label == label && wheel.release() < series.releases.most)
            isNewerThanTable = false;
    }
    const std::optional<Version> cuda = cudaInLabel(toText(label));
    const bool isWorthReading = labelIn(wheel.version).empty() ? isNewerThanTable : cuda.has_value();
    if (newest == nullptr || !isWorthReading)
        return std::nullopt;
    return Candidate{.wheel = wheel, .series = newest, .facts = {.cuda = cuda.value_or(Version())}};
}

/// The installed release if the series has it, and the first and the last minor release of the series.
void addFromTable(const BuildSeries& series, const std::optional<Version>& installed, std::vector<Candidate>& all) {
    const Version first = series.releases.least.value_or(Version());
    const Version end = series.releases.most.value_or(Version());
    QStringList versions{phrase("%1.%2.*", first.major(), first.minor())};
    if (end.minor() > 0)
        versions << phrase("%1.%2.*", end.major(), end.minor() - 1);
    if (installed && series.releases.admits(*installed))
        versions << installed->toString();
    for (const QString& version : versions)
        all.push_back({.wheel = {.package = series.package, .version = version.toStdString()},
                       .series = &series,
                       .isKnown = true,
                       .facts = series.facts});
}

} // namespace

Expected<Candidates> candidatesFor(BuildListing& listing, const Driver& driver,
                                   const std::optional<Version>& installed) {
    std::vector<std::string> labels{""};
    for (const std::string& label : listing.labels())
        if (!driversObjectionTo(cudaInLabel(toText(label)).value_or(Version()).major(), driver))
            labels.push_back(label);
    std::vector<std::string> packages;
    for (const BuildSeries& series : listing.series())
        appendOnce(packages, series.package);

    Candidates candidates;
    for (const std::string& package : packages) {
        listing.prefetch(package, labels);
        for (const std::string& label : labels) {
            const Expected<std::vector<ListedWheel>> wheels = listing.wheelsOf(package, label);
            if (!wheels && (!label.empty() || wheels.error().kind == Error::Kind::Cancelled))
                return tl::unexpected(wheels.error());
            if (!wheels)
                candidates.unlisted = wheels.error();
            for (const ListedWheel& wheel : wheels.value_or(std::vector<ListedWheel>()))
                if (const std::optional<Candidate> candidate = candidateOf(wheel, listing.series()))
                    candidates.all.push_back(*candidate);
        }
    }
    for (const BuildSeries& series : listing.series())
        if (candidates.unlisted && series.label.empty())
            addFromTable(series, installed, candidates.all);
    return candidates;
}

void putBestFirst(std::vector<Candidate>& candidates, const std::optional<Version>& installed,
                  std::optional<int> shared) {
    // Each sort is stable, so the last one counts most. Of one release's builds, PyPI's needs no further index. Then
    // comes the newest CUDA major, and of that the oldest minor, which asks least of the driver.
    std::ranges::stable_sort(candidates, {}, [](const Candidate& one) {
        return std::tuple(!one.wheel.label.empty(), -one.facts.cuda.major(), one.facts.cuda.minor());
    });
    std::ranges::stable_sort(candidates, std::greater(), [](const Candidate& one) { return one.wheel.release(); });
    if (installed) {
        // Of the nearest minor release, its newest patch.
        std::ranges::stable_sort(candidates, {}, [&](const Candidate& one) {
            const Version release = one.wheel.release();
            const bool isOlder = release < installed;
            return std::tuple(isOlder, release != installed, isOlder ? Version() : release.first(2));
        });
    }
    if (shared)
        std::stable_partition(candidates.begin(), candidates.end(),
                              [&](const Candidate& one) { return one.facts.cuda.major() == shared; });
}

} // namespace core
