#include "app/cli/commands.h"
#include "core/diagnosis/search_order.h"

namespace cli {
namespace {

using namespace core;

QJsonValue orNull(const std::optional<Version>& version) {
    return version ? QJsonValue(version->toString()) : QJsonValue();
}

void showSearch(const Inventory& inventory, bool inText, Console& console) {
    QJsonArray stops;
    std::vector<QStringList> rows;
    for (const SearchStop& stop : searchOrder(inventory)) {
        const SearchFolder& folder = stop.folder;
        stops << QJsonObject{
            {"path", toText(folder.written)},
            {"file", toText(folder.file)},
            {"line", folder.line},
            {"holds", stop.holds},
            {"origin", std::array{"LD_LIBRARY_PATH", "ld.so.conf", "default"}.at(static_cast<size_t>(folder.origin))},
            {"wins", stop.outcome == SearchStop::Outcome::Wins}};
        rows.push_back({folder.written.empty() ? Text::tr("(the working directory)") : toText(folder.written),
                        sourceOf(folder, inventory.caller),
                        stop.holds.isEmpty() ? QString() : phrase("%1: %2", stop.holds, describe(stop.outcome))});
    }
    console.json["search"] = stops;
    if (!inText)
        return;
    console.print();
    console.print(Text::tr("The loader searches, in this order:"), Tone::Strong);
    console.printTable(rows);
}

} // namespace

void showInventory(const Inventory& inventory, Console& console) {
    const Driver& driver = inventory.driver;
    std::vector<QStringList> rows;
    QJsonArray gpus;
    for (const Gpu& gpu : driver.gpus) {
        gpus << QJsonObject{{"name", gpu.name}, {"capability", gpu.capability.toString()}};
        rows.push_back({"GPU", gpu.name, phrase(Text::tr("compute capability %1"), gpu.capability)});
    }
    rows.push_back({Text::tr("Driver"),
                    driver.version   ? driver.version->toString()
                    : driver.present ? Text::tr("present")
                                     : Text::tr("none"),
                    driver.onWsl ? "WSL2" : ""});
    QJsonArray toolkits;
    for (const Toolkit& toolkit : inventory.toolkits) {
        const bool selected = &toolkit == inventory.selected();
        toolkits << QJsonObject{
            {"path", toText(toolkit.root)}, {"version", orNull(toolkit.version)}, {"selected", selected}};
        rows.push_back({"CUDA", toolkit.version.value_or(Version()).toString(),
                        selected ? phrase(Text::tr("%1 (selected)"), toolkit.root) : toText(toolkit.root)});
    }
    QJsonArray installations;
    for (const Installation& one : inventory.installations) {
        installations << QJsonObject{
            {"path", toText(one.folder)},
            {"version", orNull(one.version)},
            {"cuda_major", one.cudaMajor ? QJsonValue(*one.cudaMajor) : QJsonValue()},
            {"owner", nameOf(one.owner.manager)},
            {"architecture", nameOf(one.cpu)},
            {"main", &one == inventory.main()},
            {"headers", one.headers.files.empty() ? QJsonValue() : toText(one.headers.folder)}};
        const QString cuda = one.cudaMajor ? phrase("CUDA %1, ", *one.cudaMajor) : QString();
        rows.push_back({"cuDNN", one.version.value_or(Version{one.major}).toString(),
                        phrase("%1 (%2%3, %4)", one.folder, cuda, nameOf(one.cpu), nameOf(one.owner.manager))});
    }
    console.json["driver"] = QJsonObject{
        {"present", driver.present}, {"version", orNull(driver.version)}, {"wsl", driver.onWsl}, {"gpus", gpus}};
    console.json["toolkits"] = toolkits;
    console.json["installations"] = installations;
    console.printTable(rows, {});
}

void showFindings(const std::vector<Finding>& findings, Console& console) {
    QJsonArray list;
    for (const Finding& finding : findings) {
        QJsonArray paths;
        for (const Path& path : finding.paths)
            paths << toText(path);
        const bool needsArchive = finding.neededRelease() != nullptr;
        list << QJsonObject{{"code", nameOf(finding.code)},      {"severity", nameOf(finding.severity)},
                            {"summary", finding.summary},        {"paths", paths},
                            {"repairable", finding.isCurable()}, {"needs_archive", needsArchive},
                            {"action", finding.action}};
        const auto [label, tone] = finding.severity == Severity::Error ? std::pair(Text::tr("Error"), Tone::Bad)
                                   : finding.severity == Severity::Warning
                                       ? std::pair(Text::tr("Warning"), Tone::Warning)
                                       : std::pair(Text::tr("Note"), Tone::Plain);
        console.print();
        console.print(phrase("%1 [%2]: %3", label, nameOf(finding.code), finding.summary), tone);
        if (finding.severity != Severity::Info)
            console.print("  " + effectOf(finding.code), Tone::Faint);
        console.print("  " + (finding.isCurable() ? phrase(Text::tr("Repair: %1"), finding.action) : finding.action));
    }
    console.json["findings"] = list;
}

Expected<Exit> check(const Options& options, Console& console) {
    const Inventory inventory = TRY(look(options.look()));
    const std::vector<Finding> findings = diagnose(inventory);
    console.json["verdict"] = verdictOn(inventory, findings);
    console.print(verdictOn(inventory, findings), hasErrors(findings) ? Tone::Bad : Tone::Good);
    console.print();
    showInventory(inventory, console);
    showFindings(findings, console);
    const bool aboutSearch = anyOf(findings, [](const Finding& one) {
        return one.code == Code::Shadowed || one.code == Code::NotOnPath || one.code == Code::CacheStale;
    });
    showSearch(inventory, options.search || aboutSearch, console);
    if (anyOf(findings, [](const Finding& one) { return one.isCurable(); })) {
        console.print();
        console.print(phrase(Text::tr("Run: %1"), inventory.installations.empty() && hasErrors(findings) &&
                                                          findings[0].code == Code::NotInstalled
                                                      ? "cudnn-setup install"
                                                  : options.deep ? "cudnn-setup repair --deep"
                                                                 : "cudnn-setup repair"),
                      Tone::Strong);
    }
    return hasErrors(findings) ? Exit::ErrorsRemain : Exit::Done;
}

Expected<Exit> list(const Options& options, Console& console) {
    if (options.available)
        return listAvailable(options, console);
    LookOptions quick = options.look();
    quick.loadTest = false;
    showInventory(TRY(look(quick)), console);
    return Exit::Done;
}

} // namespace cli
