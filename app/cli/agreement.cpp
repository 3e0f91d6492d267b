// Showing a plan, getting agreement and carrying it out: the same for every command that changes something.

#include "app/cli/commands.h"
#include "core/programs/launch.h"

namespace cli {
namespace {

using namespace core;

Expected<> acceptLicence(const std::function<QString()>& text, const Options& options, Console& console) {
    if (options.acceptLicence)
        return {};
    if (!console.canAsk())
        return refuse(Text::tr("NVIDIA's licence has not been accepted."),
                      Text::tr("Run this in a terminal to read it, or accept it with --accept-license."));
    console.tell(text());
    if (!console.ask(Text::tr("Do you accept NVIDIA's licence?")))
        return cancelled();
    return {};
}

void showPlan(const Plan& plan, const Options& options, Console& console) {
    // A question needs its plan beside it, even when the result is JSON.
    const bool asks = options.json && !options.yes && !options.dryRun && console.canAsk();
    const auto line = [&](const QString& text, Tone tone) {
        asks ? console.tell(text, tone) : console.print(text, tone);
    };
    QJsonArray items;
    line(Text::tr("Plan:"), Tone::Strong);
    for (const PlanItem& item : describe(plan)) {
        items << QJsonObject{
            {"summary", item.summary}, {"details", QJsonArray::fromStringList(item.details)}, {"root", item.asRoot}};
        line("  " + (item.asRoot ? phrase(Text::tr("%1 (as root)"), item.summary) : item.summary), Tone::Plain);
        for (const QString& detail :
             item.isDiff || options.dryRun || item.details.size() <= 4 ? item.details : QStringList())
            line("      " + detail, !item.isDiff || detail.startsWith('@') ? Tone::Faint
                                    : detail.startsWith('+')               ? Tone::Good
                                                                           : Tone::Bad);
    }
    for (const QString& note : plan.notes)
        line(phrase(Text::tr("Note: %1"), note), Tone::Warning);
    QJsonArray harms;
    for (const Harm& harm : plan.harms) {
        harms << QJsonObject{{"code", harm.kind->code},
                             {"path", toText(harm.program)},
                             {"summary", harm.text},
                             {"protectable", harm.protection.has_value()}};
        line(harm.text, Tone::Bad);
        line("  " + (harm.protection
                         ? Text::tr("The safe choice: add --protect, which keeps it on the cuDNN that it has.")
                         : Text::tr("The safe choice: install only for the environment that needs it, with --python.")),
             Tone::Plain);
    }
    console.json["would_break"] = harms;
    console.json["plan"] = items;
    console.json["notes"] = QJsonArray::fromStringList(plan.notes);
}

} // namespace

Expected<> confirm(const QString& question, const Options& options, Console& console) {
    if (options.yes)
        return {};
    if (!console.canAsk())
        return refuse(Text::tr("There is no terminal to ask for agreement on, so nothing was changed."),
                      Text::tr("Add --yes to agree beforehand."));
    if (!console.ask(question))
        return cancelled();
    return {};
}

Expected<> recoverFirst(const Options& options, Console& console) {
    console.json["changed"] = false;
    const Ledgers ledgers = readLedgers(currentCaller());
    const bool interrupted = anyOf(ledgers.interrupted(), [&](const installer::Record* record) {
        return !options.user || ledgers.user.find(record->id) == record;
    });
    if (interrupted)
        console.tell(Text::tr("An earlier change was interrupted, and is recovered first."), Tone::Warning);
    if (interrupted && !options.dryRun) {
        TRY(confirm(Text::tr("Recover it?"), options, console));
        TRY(recoverInterrupted(Prompt::Terminal, options.user, console.monitor()));
        console.json["changed"] = true;
    }
    return {};
}

Expected<Machine> scanBeforeChanging(const Options& options, Console& console) {
    TRY(recoverFirst(options, console));
    return scan(options.scanOptions());
}

Expected<bool> showAndApply(Plan plan, const Options& options, Console& console) {
    if (options.protect)
        plan.protect();
    if (plan.isEmpty()) {
        console.json["plan"] = QJsonArray();
        return false;
    }
    showPlan(plan, options, console);
    TRY(rehearse(plan));
    if (options.dryRun)
        return false;
    if (const Release* release = plan.licensed())
        TRY(acceptLicence([&] { return licenceOrAddress(release->licence); }, options, console));
    TRY(confirm(Text::tr("Go ahead?"), options, console));
    const Expected<> done = carryOut(plan, Prompt::Terminal, console.monitor());
    if (done || done.error().kind == Error::Kind::PartlyDone) {
        console.json["changed"] = true;
        console.json["id"] = toText(plan.id());
        console.print(phrase(Text::tr("To revert this, run: cudnn-setup undo %1"), plan.id()), Tone::Faint);
    }
    TRY(done);
    return true;
}

Expected<Site> siteOf(const Options& options) {
    return Site{options.mirror.empty() ? QString() : TRY(mirrorAddress(toText(options.mirror)))};
}

Expected<std::optional<Release>> obtainRelease(const std::optional<Version>& version, const Toolkit& toolkit,
                                               const Machine& machine, const Options& options, Console& console) {
    const Cache cache(machine.caller);
    const Site site = TRY(siteOf(options));
    // An exact version that is here already needs no network.
    Expected<Choice> choice = choose(judgeOffers(cache.offers(), toolkit, machine.driver), version, toolkit);
    if (!choice || !version || version->toString().count('.') < 2 || !site.mirror.isEmpty()) {
        const Catalogue catalogue = TRY(loadCatalogue(site, console.monitor()));
        for (const QString& note : catalogue.notes)
            console.tell(note, Tone::Warning);
        choice = TRY(choose(judgeOffers(catalogue.offers, toolkit, machine.driver), version, toolkit));
    }
    const Offer& offer = choice->offer;
    console.print(phrase("%1. %2", offer.title(), choice->reason));
    console.json["download"] =
        QJsonObject{{"version", offer.version.toString()}, {"address", offer.address}, {"cached", cache.has(offer)}};
    if (const QString warning = hashWarning(offer); !warning.isEmpty())
        console.tell(warning, Tone::Warning);
    if (!cache.has(offer) && options.dryRun) {
        console.print(phrase(Text::tr("It would be downloaded from %1. The rest of the plan depends on its files."),
                             offer.address));
        return std::nullopt;
    }
    // The licence covers downloading too.
    if (!cache.has(offer)) {
        TRY(acceptLicence([&] { return fetchLicence(site, console.monitor()); }, options, console));
        TRY(confirm(offer.size > 0 ? phrase(Text::tr("Download %1?"), sizeText(offer.size)) : Text::tr("Download it?"),
                    options, console));
    }
    Release release = TRY(cache.obtain(offer, site, options.withStatic, console.monitor()));
    release.needsLicence = false; // It was accepted when the file was downloaded.
    return std::optional(std::move(release));
}

} // namespace cli
