// What is on the machine, as `check` and `list` show it.

#include "app/cli/commands.h"

namespace cli {
namespace {

using namespace core;

QJsonValue orNull(const std::optional<Version>& version) {
    return version ? QJsonValue(version->toString()) : QJsonValue();
}

QString versionOf(const Driver& driver) {
    if (driver.version)
        return driver.version->toString();
    if (driver.setup.library && !driver.isAssumed())
        return driver.setup.library->toString();
    if (driver.isAssumed())
        //: Said of the NVIDIA driver of another machine.
        return Text::tr("not named");
    //: Said of the NVIDIA driver.
    return driver.isInstalled() ? Text::tr("present") : Text::tr("none");
}

void showHardware(const Machine& machine, Console& console) {
    const Driver& driver = machine.driver;
    std::vector<QStringList> rows;
    QJsonArray gpus;
    for (const Gpu& gpu : driver.gpus) {
        gpus << QJsonObject{{"name", gpu.name}, {"capability", gpu.capability.toString()}};
        rows.push_back({"GPU", gpu.name, phrase(Text::tr("compute capability %1"), gpu.capability)});
    }
    // nvidia-smi lists these too, so say why they were not judged.
    for (const Gpu& card : driver.cards)
        if (!std::ranges::any_of(driver.gpus, [&](const Gpu& gpu) { return gpu.name == card.name; }))
            rows.push_back({"GPU", card.name, Text::tr("not offered to programs")});
    QJsonArray onBus;
    for (const Gpu& card : driver.onBus) {
        onBus << QJsonObject{{"name", card.name}, {"capability", card.capability.toString()}};
        if (!driver.runsCards())
            rows.push_back({"GPU", card.name, Text::tr("no working driver")});
    }
    rows.push_back({Text::tr("Driver"), versionOf(driver),
                    driver.isAssumed() ? Text::tr("of another machine") : machine.driversOrigin()});
    QJsonArray toolkits;
    for (const Toolkit& toolkit : machine.toolkits) {
        const bool selected = &toolkit == machine.selected();
        toolkits << QJsonObject{
            {"path", toText(toolkit.root)}, {"version", orNull(toolkit.version)}, {"selected", selected}};
        rows.push_back({"CUDA", toolkit.version.value_or(Version()).toString(),
                        selected ? phrase(Text::tr("%1 (selected)"), toolkit.root) : toText(toolkit.root)});
    }
    const Program* focus = machine.focus();
    const EnvironmentCompilers own = focus != nullptr ? focus->compilers : EnvironmentCompilers();
    for (const std::optional<Nvcc>& nvcc : {own.given, own.ofWheels}) {
        if (!nvcc || machine.toolkitAt(nvcc->root) != nullptr)
            continue;
        toolkits << QJsonObject{{"path", toText(nvcc->root)},
                                {"version", orNull(nvcc->version)},
                                {"selected", false},
                                {"environment", toText(focus->location())}};
        rows.push_back(
            {"CUDA", nvcc->version.value_or(Version()).toString(), toText(machine.caller.shortened(nvcc->root))});
    }
    console.json["compiler"] = QJsonValue();
    if (const Nvcc* nvcc = buildInQuestion(machine).nvcc) {
        console.json["compiler"] = QJsonObject{{"path", toText(nvcc->file())}, {"version", orNull(nvcc->version)}};
        rows.push_back({"nvcc", nvcc->version.value_or(Version()).toString(),
                        phrase(Text::tr("%1 (what builds get)"), machine.caller.shortened(nvcc->file()))});
    }
    console.json["driver"] = QJsonObject{{"present", driver.present},
                                         {"version", orNull(driver.version)},
                                         {"wsl", driver.onWsl},
                                         {"assumed", driver.isAssumed()},
                                         {"gpus", gpus},
                                         {"cards", onBus}};
    const std::optional<JetPack>& jetPack = machine.platform.jetPack;
    console.json["platform"] =
        QJsonObject{{"processor", nameOf(machine.platform.cpu)},
                    {"builds", machine.platform.nvidiaName()},
                    {"jetpack", jetPack ? QJsonValue(jetPack->release.toString()) : QJsonValue()}};
    console.json["toolkits"] = toolkits;
    console.printTable({Text::tr("Part"), Text::tr("Version"), Text::tr("Details")}, rows, {});
}

QJsonObject jsonOf(const CopyRow& row, const Machine& machine) {
    const Installation& copy = *row.copy;
    QJsonArray programs;
    for (const Path& program : row.programs)
        programs << toText(program);
    return {
        {"path", toText(copy.folder)},
        {"version", orNull(copy.version)},
        {"cuda_major", copy.cudaMajor ? QJsonValue(*copy.cudaMajor) : QJsonValue()},
        {"owner", nameOf(copy.owner.manager)},
        {"architecture", nameOf(copy.cpu)},
        {"main", &copy == machine.main()},
        {"headers", copy.headers.files.empty() ? QJsonValue() : toText(copy.headers.folder)},
        {"bytes", static_cast<qint64>(copy.bytes())},
        {"used_by",
         QJsonObject{{"terminals", row.servesTerminals}, {"system", row.servesLaunchers}, {"environments", programs}}}};
}

void showCopies(const std::vector<CopyRow>& copies, const Machine& machine, Console& console) {
    QJsonArray list;
    std::vector<QStringList> rows;
    for (const CopyRow& row : copies) {
        const Installation& copy = *row.copy;
        list << jsonOf(row, machine);
        const QString version = copy.version.value_or(Version{copy.major}).toString();
        const bool isForeign = copy.cpu != Cpu::Unknown && copy.cpu != machine.platform.cpu;
        rows.push_back({isForeign ? phrase("%1 (%2)", version, nameOf(copy.cpu)) : version,
                        copy.cudaMajor ? toText(*copy.cudaMajor) : "", sizeText(copy.bytes()),
                        nameOf(copy.owner.manager), row.users(machine.caller),
                        toText(machine.caller.shortened(copy.folder))});
    }
    console.json["installations"] = list;
    if (!rows.empty())
        console.print();
    console.printTable({"cuDNN", "CUDA", Text::tr("Size"), Text::tr("Owner"), Text::tr("Used by"), Text::tr("Folder")},
                       rows, {});
}

void showPrograms(const Machine& machine, Console& console) {
    QJsonArray list;
    std::vector<QStringList> rows;
    for (const ProgramRow& row : programRows(machine)) {
        const Prediction prediction = row.need != nullptr ? row.need->inTerminal : Prediction();
        QJsonArray files;
        for (const ResolvedLibrary& part : prediction.parts)
            files << toText(part.file);
        if (prediction.main)
            files << toText(prediction.main->file);
        for (const Path& file : row.need != nullptr ? row.program->preloads : std::vector<Path>())
            if (LibraryName::parse(file.filename().native()) && !files.contains(toText(machine.disk.real(file))))
                files << toText(machine.disk.real(file));
        QJsonObject libraries;
        for (const LoadedLibrary& library : prediction.libraries)
            libraries[toText(library.name)] = toText(library.file);
        for (const MissingLibrary& missing : prediction.missingLibraries)
            libraries[toText(missing.name)] = QJsonValue();
        list << QJsonObject{
            {"path", toText(row.program->path)},
            {"needs", row.needs},
            {"major", row.need != nullptr && row.need->usesCudnn() ? QJsonValue(row.need->major) : QJsonValue()},
            {"version", prediction.copy() != nullptr ? orNull(prediction.copy()->version) : QJsonValue()},
            {"predicted_files", files},
            {"libraries", libraries},
            {"focus", row.program->isInFocus()},
            {"fault", row.fault ? QJsonValue(row.fault->code) : QJsonValue()}};
        rows.push_back({row.name, row.needs, row.gets, row.from, row.verdict()});
    }
    console.json["environments"] = list;
    if (!rows.empty())
        console.print("\n" +
                          Text::tr("Environments, as predicted (\"cudnn-setup verify --python PATH\" confirms one):"),
                      Tone::Strong);
    console.printTable(
        {Text::tr("Environment"), Text::tr("Needs"), Text::tr("Gets"), Text::tr("From"), Text::tr("Verdict")}, rows);
}

} // namespace

void showMachine(const Machine& machine, Console& console) {
    std::vector<CopyRow> copies = copyRows(machine);
    copies.resize(machine.installations.size()); // An environment's own is in its row below.
    showHardware(machine, console);
    showCopies(copies, machine, console);
    showPrograms(machine, console);
}

Expected<Exit> list(const Options& options, Console& console) {
    if (options.available)
        return listAvailable(options, console);
    ScanOptions everything = options.focusedScanOptions().withoutLoadTest();
    everything.everyEnvironment = !everything.python && !everything.program;
    everything.readsPrefixes = true;
    const Machine machine = TRY(scan(everything));
    showHardware(machine, console);
    showCopies(copyRows(machine), machine, console);
    showPrograms(machine, console);
    return Exit::Done;
}

} // namespace cli
