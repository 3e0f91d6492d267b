#include "app/cli/commands.h"
#include "core/programs/launch.h"

namespace cli {

using namespace core;

Expected<Exit> listAvailable(const Options& options, Console& console) {
    ScanOptions quick = options.scanOptions();
    quick.loadTest = false;
    const Machine machine = TRY(scan(quick));
    const Toolkit toolkit = TRY(requireToolkit(machine));
    const Catalogue catalogue = TRY(loadCatalogue(TRY(siteOf(options)), console.monitor()));
    for (const QString& note : catalogue.notes)
        console.tell(note, Tone::Warning);
    const Cache cache(machine.caller);
    const std::vector<Choice> choices = judgeOffers(catalogue.offers, toolkit, machine.driver);
    QJsonArray releases;
    std::vector<QStringList> rows;
    for (const Choice& choice : choices) {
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
        // One line for each version: its build for this toolkit if it has one.
        const Choice* shown =
            findIf(choices, [&](const Choice& one) { return one.offer.version == offer.version && one.fits; });
        shown = shown != nullptr ? shown : findIf(choices, [&](const Choice& one) {
            return one.offer.version == offer.version && one.offer.cuda.major() == toolkit.major();
        });
        shown = shown != nullptr
                    ? shown
                    : findIf(choices, [&](const Choice& one) { return one.offer.version == offer.version; });
        if (shown == &choice)
            rows.push_back({choice.recommended ? "*"
                            : choice.fits      ? ""
                                               : "✗",
                            offer.version.toString(), phrase("CUDA %1", offer.cuda),
                            cache.has(offer) ? Text::tr("cached")
                            : offer.size > 0 ? sizeText(offer.size)
                                             : "",
                            choice.recommended ? Text::tr("Recommended.") + " " + choice.reason : choice.reason});
    }
    console.json["releases"] = releases;
    console.printTable(rows, {});
    return Exit::Done;
}

Expected<Exit> cache(const Options& options, Console& console) {
    Cache cache(currentCaller());
    if (options.clear && !options.dryRun) {
        TRY(confirm(phrase(Text::tr("Delete %1 of downloads?"), sizeText(cache.bytes())), options, console));
        TRY(cache.clear());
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
