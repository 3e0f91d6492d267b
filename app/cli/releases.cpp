#include "app/cli/agreement.h"
#include "core/workflows/downloads.h"
#include "core/workflows/history.h"
#include "core/workflows/launch.h"

namespace cli {

using namespace core;

namespace {

/// The table has one line for each version: its build that fits, else one for this toolkit, else the first.
const Choice* shownFor(const Version& version, const ReleaseList& list) {
    const auto merit = [&](const Choice& choice) {
        return std::pair(choice.fits, choice.offer.cuda.major() == list.toolkit.major());
    };
    const Choice* shown = nullptr;
    for (const Choice& choice : list.choices)
        if (choice.offer.version == version && (shown == nullptr || merit(choice) > merit(*shown)))
            shown = &choice;
    return shown;
}

QStringList rowOf(const Choice& choice, bool isCached) {
    const Offer& offer = choice.offer;
    QString size = offer.size > 0 ? sizeText(offer.size) : "";
    if (isCached)
        //: Said of a release that has been downloaded already.
        size = Text::tr("cached");
    if (choice.recommended)
        return {"*", offer.version.toString(), phrase("CUDA %1", offer.cuda), size,
                Text::tr("Recommended.") + " " + choice.reason};
    return {choice.fits ? "" : "✗", offer.version.toString(), phrase("CUDA %1", offer.cuda), size, choice.reason};
}

} // namespace

Expected<Exit> listAvailable(const Options& options, Console& console) {
    const ReleaseList list = TRY(listReleases(options.scanOptions(), TRY(options.site()), console.monitor()));
    for (const QString& note : list.notes)
        console.tell(note, Tone::Warning);
    const Cache cache(currentCaller());
    QJsonArray releases;
    std::vector<QStringList> rows;
    for (const Choice& choice : list.choices) {
        const Offer& offer = choice.offer;
        releases << QJsonObject{{"version", offer.version.toString()},
                                {"cuda_major", offer.cuda.major()},
                                {"recommended", choice.recommended},
                                {"fits", choice.fits},
                                {"reason", choice.reason},
                                {"address", offer.address},
                                {"sha256", toText(offer.sha256)},
                                {"size", offer.size > 0 ? QJsonValue(static_cast<qint64>(offer.size)) : QJsonValue()},
                                {"cached", cache.has(offer)}};
        if (shownFor(offer.version, list) == &choice)
            rows.push_back(rowOf(choice, cache.has(offer)));
    }
    console.json["releases"] = releases;
    console.printTable(rows, {});
    return Exit::Done;
}

Expected<Exit> cache(const Options& options, Console& console) {
    Cache cache(currentCaller());
    if (options.clear && !options.dryRun) {
        ClearDownloadsWorkflow workflow;
        Agreement agreement(workflow, options, console);
        TRY(agreement.apply(TRY(agreement.propose())));
    }
    if (!options.moveTo.empty() && !options.dryRun)
        TRY(cache.moveTo(options.moveTo));
    console.print(phrase(Text::tr("%1 of downloads are kept in %2"), sizeText(cache.bytes()), cache.folder()));
    QJsonArray archives;
    std::vector<QStringList> rows;
    for (const Offer& offer : cache.offers()) {
        archives << QJsonObject{{"version", offer.version.toString()},
                                {"cuda_major", offer.cuda.major()},
                                {"size", static_cast<qint64>(offer.size)}};
        rows.push_back({offer.title(), sizeText(offer.size)});
    }
    console.printTable(rows);
    console.json["path"] = toText(cache.folder());
    console.json["archives"] = archives;
    return Exit::Done;
}

} // namespace cli
