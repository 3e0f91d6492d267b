#include "app/cli/agreement.h"
#include "core/base/quoting.h"
#include "core/workflows/clean.h"
#include "core/workflows/download_to_folder.h"

namespace cli {

using namespace core;

namespace {

/// The table has one line for each version: its build that fits, else one for this toolkit, else the first.
const Choice* shownFor(const Version& version, const ReleaseList& list) {
    const auto merit = [&](const Choice& choice) {
        return std::tuple(choice.recommended, choice.fits, choice.offer.cuda.major() == list.toolkit.major());
    };
    const Choice* shown = nullptr;
    for (const Choice& choice : list.choices)
        if (choice.offer.version == version && (shown == nullptr || merit(choice) > merit(*shown)))
            shown = &choice;
    return shown;
}

QStringList rowOf(const Choice& choice, const ReleaseList& list, bool isCached) {
    const Offer& offer = choice.offer;
    QString size = offer.size > 0 ? sizeText(offer.size) : "";
    if (isCached)
        //: Said of a release that has been downloaded already.
        size = Text::tr("cached");
    QStringList notes;
    if (list.isInstalled(offer))
        notes << Text::tr("Installed.");
    if (choice.recommended)
        notes << Text::tr("Recommended.");
    if (!choice.fits)
        notes << Text::tr("Does not fit.");
    notes << choice.reason;
    return {offer.version.toString(), offer.cuda.toString(), offer.isWheel() ? Text::tr("wheel") : Text::tr("tarball"),
            size, notes.join(' ')};
}

} // namespace

Expected<Exit> listAvailable(const Options& options, Console& console) {
    const ChangeOptions change = TRY(options.changeOptions());
    const ReleaseList list = TRY(listReleases(change.scan, change.cudaMajor, change.servers, console.monitor()));
    for (const Advice& note : list.notes)
        console.tell(wordsOf(note), Tone::Warning);
    // If nothing fits, the reasons are all that there is to show.
    const bool showsAll = options.all || !std::ranges::any_of(list.choices, std::mem_fn(&Choice::fits));
    int hiddenCount = 0;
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
                                {"cached", cache.has(offer)},
                                {"installed", list.isInstalled(offer)},
                                {"kind", offer.isWheel() ? "wheel" : "tarball"}};
        if (shownFor(offer.version, list) != &choice)
            continue;
        if (showsAll || choice.fits || list.isInstalled(offer))
            rows.push_back(rowOf(choice, list, cache.has(offer)));
        else
            ++hiddenCount;
    }
    console.json["releases"] = releases;
    console.printTable({"cuDNN", "CUDA", Text::tr("Comes as"), Text::tr("Size"), Text::tr("Note")}, rows, {});
    if (hiddenCount > 0)
        console.print(Text::tr("%n more release(s) would not work here. Add --all to see why.", nullptr, hiddenCount),
                      Tone::Faint);
    return Exit::Done;
}

Expected<Exit> download(const Options& options, Console& console) {
    DownloadToFolderWorkflow workflow(
        TRY(options.changeOptions()),
        {options.operand(), currentCaller().expanded(options.downloadTo), options.withCudaLibraries});
    Agreement agreement(workflow, options, console);
    const Proposal proposal = TRY(agreement.propose());
    QJsonArray files;
    for (const Offer& offer : workflow.offers())
        files << QJsonObject{{"name", offer.fileName()}, {"sha256", toText(offer.sha256)}};
    console.json["files"] = files;
    console.json["path"] = toText(proposal.folder);
    if (proposal.isEmpty())
        console.print(proposal.headline, Tone::Strong);
    if (TRY(agreement.apply(proposal)))
        console.print(Text::tr("Downloaded, with the published SHA-256."), Tone::Good);
    if (!options.dryRun)
        console.print(phrase(
            Text::tr("Take the folder to the other machine, and run beside it: cudnn-setup install %1"),
            shellWord("./" + proposal.folder.filename().native()) + (options.withCompiler ? " --with-nvcc" : "")));
    return Exit::Done;
}

Expected<Exit> cache(const Options& options, Console& console) {
    Cache cache(currentCaller());
    if (options.clear && !options.dryRun) {
        CleanWorkflow workflow({}, {.backups = false});
        Agreement agreement(workflow, options, console);
        TRY(agreement.apply(TRY(agreement.propose())));
    }
    if (!options.moveTo.empty() && !options.dryRun)
        TRY(cache.moveTo(options.moveTo));
    console.print(phrase(Text::tr("%1 of downloads are kept in %2"), sizeText(cache.bytes()), cache.folder()));
    QJsonArray archives;
    QJsonArray cudaLibraries;
    std::vector<QStringList> rows;
    for (const Offer& offer : cache.offers()) {
        (offer.isCudnn() ? archives : cudaLibraries) << QJsonObject{{"version", offer.version.toString()},
                                                                    {"cuda_major", offer.cuda.major()},
                                                                    {"name", offer.fileName()},
                                                                    {"size", static_cast<qint64>(offer.size)}};
        rows.push_back({offer.title(), sizeText(offer.size)});
    }
    console.printTable({Text::tr("Download"), Text::tr("Size")}, rows);
    console.json["path"] = toText(cache.folder());
    console.json["archives"] = archives;
    console.json["cuda_libraries"] = cudaLibraries;
    return Exit::Done;
}

} // namespace cli
