#include "core/scan/scan.h"

#include "core/base/background.h"
#include "core/base/log.h"
#include "core/cudnn/other_machine.h"
#include "core/diagnosis/programs/subject.h"
#include "core/loader/loader_model.h"
#include "core/packages/owners.h"
#include "core/packages/system/distribution.h"
#include "core/packages/system/system_manager.h"
#include "core/scan/driver/driver.h"
#include "core/scan/scanner.h"
#include "core/scan/terminal.h"
#include "core/system/caller.h"
#include "core/system/files.h"
#include "installer/journal/journal.h"

#include <QSettings>

namespace core {
namespace {

constexpr const char* shellLimitSetting = "shell/timeout";

/// The driver is asked on the user's path, which may lead to a forward-compatible one. CUDA's stubs are left off it:
/// they have a finding of their own, and would hide the driver.
std::future<Driver> askDriver(const Machine& machine) {
    Context context = machine.judged;
    if (std::erase_if(context.libraryPath, [](const SearchFolder& entry) { return isStubsFolder(entry.real); }) > 0) {
        QStringList entries;
        for (const SearchFolder& entry : context.libraryPath)
            entries << toText(entry.written);
        context.environment["LD_LIBRARY_PATH"] = entries.join(':').toStdString();
    }
    Path folder = LoaderModel(machine).folderOf("libcuda.so.1", context);
    if (isStubsFolder(folder))
        folder.clear();
    return inBackground([folder, platform = machine.platform, probe = probeIn(machine, context)] {
        return findDriver(folder, platform, probe);
    });
}

ProbeReport testLoading(const Machine& machine, const Installation& copy) {
    ProbeRun run = probeIn(machine, machine.judged);
    run.arguments = {"load", machine.nameToLoad(copy)};
    run.stepLimit = std::chrono::seconds(30);
    return runProbe(run);
}

/// Whether the environment in focus has no use for the machine's copy, whose test would be a third of the scan's time.
bool bringsItsOwnCudnn(const Machine& machine) {
    const Program* focus = machine.focus();
    const auto getsItsOwn = [&](const Need& need) {
        const ResolvedLibrary* copy = need.inTerminal.copy();
        return !need.usesCudnn() || (copy != nullptr && isWithin(copy->file, need.site));
    };
    return focus != nullptr && focus->isPython() && std::ranges::all_of(focus->needs, getsItsOwn);
}

void logWhatWasFound(const Machine& machine) {
    for (const ShellStart* start : machine.terminal.starts()) {
        qCDebug(scanLog) << (start == &machine.terminal.login ? "login" : "terminal") << "answered:" << start->answered;
        for (const PathChange& change : start->changes)
            qCDebug(scanLog) << " " << toText(change.file) << change.line << "sets" << toText(change.after);
    }
    for (const Toolkit& toolkit : machine.toolkits)
        qCDebug(scanLog) << toolkit.title() << "in" << toText(toolkit.root);
    for (const Installation& copy : machine.installations)
        qCDebug(scanLog) << copy.title() << "in" << toText(copy.folder);
    for (const Program& program : machine.programs)
        qCDebug(scanLog) << "program" << toText(program.location());
    qCDebug(scanLog) << machine.disk.size() << "names were read";
}

} // namespace

ScanOptions ScanOptions::withoutLoadTest() const {
    ScanOptions quick = *this;
    quick.loadTest = false;
    return quick;
}

Path Scanner::realFolder(const Path& folder) {
    if (!folder.is_absolute() || !mounts.answers(folder))
        return {};
    const Path real = disk.read(folder);
    return machine.disk.isFolder(real) ? real : Path();
}

void Scanner::resolve(std::vector<SearchFolder>& folders) {
    std::vector<Path> written;
    written.reserve(folders.size());
    for (const SearchFolder& folder : folders)
        written.emplace_back(folder.written);
    mounts.answering(written); // All at once, so that several dead mounts cost one wait.
    for (SearchFolder& folder : folders)
        folder.real = realFolder(folder.written);
}

Ledgers readLedgers(const Caller& caller, const installer::Wanted& isWanted) {
    Ledgers ledgers{installer::readLedger(installer::systemStateFolder, isWanted),
                    installer::readLedger(caller.stateFolder(), isWanted)};
    for (const installer::Record* record : ledgers.interrupted())
        if (installer::isBeingWorkedOn(*record))
            ledgers.busy.insert(record->id);
    return ledgers;
}

std::chrono::seconds storedShellLimit(const Caller& caller) {
    constexpr int usual = 20; // A cluster's start-up files often take over ten.
    const int stored = QSettings(toText(caller.settingsFile()), QSettings::IniFormat).value(shellLimitSetting).toInt();
    return std::chrono::seconds(stored > 0 ? stored : usual);
}

Expected<> storeShellLimit(const Caller& caller, std::chrono::seconds limit) {
    return keepSetting(caller, shellLimitSetting, static_cast<int>(limit.count()));
}

std::chrono::seconds Scanner::patience() const {
    return options.shellLimit.value_or(storedShellLimit(machine.caller));
}

Expected<Machine> scan(const ScanOptions& options) {
    Machine machine{.caller = currentCaller(),
                    .platform = findPlatform(),
                    .distribution = findDistribution(),
                    .trace = options.trace};
    machine.failedBuild = options.failedBuild;
    machine.systemManager = managerOf(machine.distribution);
    if (!options.prefix.empty()) // Without any closing slash.
        machine.namedPrefix = (realPathToBe(fs::absolute(options.prefix)) / "lib").parent_path();
    machine.toolkitIsNamed = options.cuda.has_value();
    TRY(assumedDriver(options.other, {})); // A mistyped name need not wait for the scan.
    Scanner scanner{machine, options};
    // The shell takes longest, so it starts first.
    auto terminal = inBackground([&] { return openTerminal(machine.caller, scanner.patience()); });
    machine.ledgers = readLedgers(machine.caller, [&](const installer::Record&) { return options.readsWholeHistory; });
    auto owners = inBackground([&] { return readSystemOwners(machine.ledgers); });
    TRY(scanLoaderSettings(scanner));
    machine.terminal = terminal.get();

    TRY(scanToolkits(scanner));
    scanStartupFiles(scanner);
    machine.owners = owners.get();
    scanCopies(scanner);

    std::future<Driver> driver = askDriver(machine);
    for (Installation& copy : machine.installations)
        examine(copy, scanner);
    // Starting the driver can take a second, and only the reading of a trace has to wait for it.
    if (options.trace)
        machine.driver = driver.get();
    TRY(scanPrograms(scanner));
    scanCompilers(scanner);
    if (const Installation* main = machine.main(); main != nullptr && options.loadTest && !bringsItsOwnCudnn(machine))
        machine.loadTest = testLoading(machine, *main);
    if (driver.valid())
        machine.driver = driver.get();
    scanSystemPackages(machine);
    machine.driver = TRY(assumedDriver(options.other, machine.driver));
    if (!options.other.gpus.empty())
        machine.platform.jetPack.reset(); // Those GPUs are in no Jetson.
    machine.silentPaths = scanner.mounts.silent();
    if (!machine.unreadFocus.empty() && !options.reportsUnreadFocus)
        return refuse(phrase(Text::tr("%1 did not answer in time."), machine.unreadFocus),
                      Text::tr("Bring its network mount back, and try again."));
    if (const std::optional<Finding> lack = lackOfEnvironment(machine); lack && !options.reportsUnreadFocus)
        return refuse(lack->summary, lack->advice);
    logWhatWasFound(machine);
    return machine;
}

} // namespace core
