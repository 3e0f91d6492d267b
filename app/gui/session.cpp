#include "app/gui/session.h"

#include "core/workflows/explain.h"

namespace gui {

using namespace core;

Tone toneOf(Severity severity) {
    if (severity == Severity::Error)
        return Tone::Bad;
    return severity == Severity::Warning ? Tone::Warning : Tone::Info;
}

Tone toneOf(const GpuRun& run) {
    if (run.hasFailed())
        return Tone::Bad;
    return run.outcome == GpuOutcome::Passed ? Tone::Good : Tone::Warning;
}

Verdict verdictOf(const Checkup& checkup) {
    // The worst finding comes first.
    const Findings& findings = checkup.findings;
    if (!failingPrograms(*checkup.machine).empty())
        return {Tone::Bad, checkup.verdict()};
    if (!findings.empty() && findings.front().severity != Severity::Info)
        return {toneOf(findings.front().severity), checkup.verdict()};
    return {checkup.isHealthy() ? Tone::Good : Tone::Neutral, checkup.verdict()};
}

Session::Session(ScanOptions options, Servers servers) : m_options(std::move(options)), m_servers(std::move(servers)) {
    m_activity->workUnseen();
}

Expected<Session::Look> Session::takeLook(ScanOptions options, const std::vector<Test>& tests) {
    options.readsWholeHistory = true;
    options.readsPrefixes = true;
    options.reportsUnreadFocus = true;
    Look look{.checkup = TRY(check(options))};
    const Machine& machine = *look.checkup.machine;
    look.rootAccess = forecastRootAccess(machine.caller);
    look.storage = storageOf(machine);
    look.changes = history(machine.ledgers);
    look.savedRuns = core::savedRuns(machine.caller);
    std::vector<GpuRun> runs;
    for (const auto& [run, toolkit] : tests) {
        // A failure may have loaded nothing that could be compared, so it stands until the user has it checked again.
        const bool isOfThisView = !run.environment.empty() || toolkit == machine.selectedRoot;
        if (run.hasFailed() ? isOfThisView : stillHolds(run, machine))
            runs.push_back(run);
    }
    std::ranges::copy_if(look.savedRuns.runs, std::back_inserter(runs),
                         [&](const GpuRun& run) { return stillHolds(run, machine); });
    std::ranges::stable_sort(runs, std::greater(), &GpuRun::time);
    for (const GpuRun& run : runs) {
        const bool isSuperseded = std::ranges::any_of(
            look.holdingRuns, [&](const GpuRun& later) { return later.environment == run.environment; });
        if (!isSuperseded && (run.hasFailed() || run.finished))
            look.holdingRuns.push_back(run);
    }

    QStringList facts{look.checkup.verdict(), bugReport(machine, look.checkup.findings),
                      toText(look.storage.downloadBytes), toText(look.savedRuns.runs.size()),
                      toText(look.holdingRuns.size())};
    for (const Change& change : look.changes)
        facts << change.status();
    for (const CopyRow& row : copyRows(machine))
        facts << row.copy->title() << toText(row.copy->folder) << row.users(machine.caller);
    for (const ProgramRow& row : programRows(machine))
        facts << row.name << row.needs << row.from << row.verdict();
    look.digest = facts.join('\n');
    return look;
}

void Session::start(const ScanOptions& options, const OnError& onError) {
    const auto work = [options, tests = m_tests](const Monitor&) { return takeLook(options, tests); };
    m_activity->start({}, work, [=, this](const Expected<Look>& look) {
        if (look)
            return take(*look, options);
        m_waiting.clear();
        // Go back to what was looked at before. If that is what has failed, as when its folder is gone, to the machine.
        const bool isSame = options.cuda == m_options.cuda && options.subject == m_options.subject &&
                            options.python == m_options.python && options.program == m_options.program &&
                            options.other == m_options.other;
        const bool isPlain =
            !options.cuda && !options.subject && !options.python && !options.program && !options.other.isNamed();
        if (isSame)
            m_options = {.judgeNewTerminal = m_options.judgeNewTerminal};
        if (!isPlain)
            lookAt(m_options);
        onError ? onError(look.error()) : Q_EMIT failed(look.error());
    });
}

void Session::take(const Look& look, const ScanOptions& options) {
    const bool isNews = std::exchange(m_isLooking, false) || look.digest != m_look.digest;
    m_look = look;
    m_options = options;
    // The project that the window was opened in is named from now on, until the user leaves it.
    if (options.findsFocus)
        m_options = optionsFor(machine()->focus());
    if (options.findsFocus && machine()->unsyncedProject)
        m_options.subject = machine()->unsyncedProject->folder();
    // What only a deep check finds must not vanish at the next look.
    m_options.deep = options.deep && hasErrors(findings());
    if (!options.cuda || m_usualToolkit.empty())
        m_usualToolkit = options.cuda ? machine()->defaultRoot : machine()->selectedRoot;
    if (isNews)
        Q_EMIT changed();
    for (const auto& [context, action] : std::exchange(m_waiting, {}))
        if (context)
            action();
}

void Session::lookAt(const ScanOptions& options, const OnError& onError) {
    m_isLooking = true;
    start(options, onError);
    Q_EMIT changed();
}

void Session::scan(bool deep) {
    m_tests.clear();
    ScanOptions options = m_options;
    options.deep = options.deep || deep;
    options.failedBuild.reset(); // A pasted log cannot show that the build was mended since.
    lookAt(options);
}

void Session::refresh() {
    if (!m_activity->isRunning())
        start(m_options, {});
}

void Session::afterLook(QObject* context, const std::function<void()>& action) {
    if (m_activity->isRunning())
        m_waiting.emplace_back(context, action);
    else if (isCurrent())
        action();
}

void Session::judgeFor(const OtherMachine& other) {
    ScanOptions options = m_options;
    options.other = other;
    lookAt(options);
}

void Session::viewToolkit(const Path& root) {
    ScanOptions options = m_options;
    options.cuda = root.empty() || root == m_usualToolkit ? std::nullopt : std::optional(root);
    lookAt(options);
}

ScanOptions Session::optionsFor(const Program* program) const {
    ScanOptions options{.cuda = m_options.cuda,
                        .deep = m_options.deep,
                        .judgeNewTerminal = m_options.judgeNewTerminal,
                        .other = m_options.other};
    if (program != nullptr)
        (program->isPython() ? options.python : options.program) = program->path;
    return options;
}

void Session::remember(const Program& program) {
    std::vector<Path> added = addedPrograms(currentCaller());
    if (program.needs.empty() || contains(added, program.location()))
        return;
    added.push_back(program.location());
    std::ignore = keepAddedPrograms(currentCaller(), added); // It is only a convenience.
}

void Session::noteChange(const Plan& plan) {
    m_tests.clear();
    // The window's own environment cannot change, so after a start-up file has, only a new terminal's counts.
    m_options.judgeNewTerminal = m_options.judgeNewTerminal || plan.editsStartupFiles();
    if (plan.system.action == installer::Action::Switch)
        m_options.cuda.reset();
    if (m_options.trace) {
        Trace earlier = *m_options.trace;
        earlier.isOutdated = true;
        m_options.trace = std::make_shared<const Trace>(earlier);
    }
}

void Session::noteRun(const GpuRun& run, bool isSaved, const std::optional<Path>& toolkit) {
    if (isSaved)
        m_look.savedRuns.runs.insert(m_look.savedRuns.runs.begin(), run);
    else
        m_tests.push_back({run, toolkit.value_or(machine()->selectedRoot)});
    if (run.hasFailed() || run.finished)
        m_look.holdingRuns.insert(m_look.holdingRuns.begin(), run);
    if (m_activity->isRunning() && !m_isLooking)
        start(m_options, {}); // The look that is under way does not know of it.
    Q_EMIT changed();
}

const GpuRun* Session::latestRun(const Path& environment) const {
    const GpuRun* run = findIf(m_look.holdingRuns, [&](const GpuRun& one) { return one.environment == environment; });
    // A fault that is seen now outranks a test that passed before it.
    return run != nullptr && !run->hasFailed() && hasFault(environment) ? nullptr : run;
}

bool Session::hasFault(const Path& environment) const {
    const Program* focus = machine()->focus();
    if (environment == (focus != nullptr ? focus->location() : Path()))
        return hasErrors(findings());
    return std::ranges::any_of(programRows(*machine()), [&](const ProgramRow& row) {
        return row.program->location() == environment && row.outlook == ProgramRow::Outlook::Fails;
    });
}

const GpuRun* Session::latestRun() const {
    const Program* focus = machine()->focus();
    return latestRun(focus != nullptr ? focus->location() : Path());
}

bool Session::isOnlyViewing() const {
    return isCurrent() && machine()->selected() != nullptr && machine()->selectedRoot != m_usualToolkit;
}

Verdict Session::verdict() const {
    if (!isCurrent())
        return {Tone::Neutral, tr("Looking at this machine…")};
    Verdict verdict = verdictOf(checkup());
    if (hasErrors(findings()))
        return verdict;
    if (const GpuRun* run = latestRun(); run != nullptr && run->hasFailed())
        return {Tone::Bad, run->verdict()};
    for (const Program& program : machine()->programs) {
        const GpuRun* run = machine()->focus() == nullptr ? latestRun(program.location()) : nullptr;
        if (run != nullptr && run->hasFailed() && verdict.tone != Tone::Bad)
            verdict = {Tone::Bad, phrase(tr("%1 failed its test."), machine()->caller.shortened(program.location())) +
                                      " " + verdict.sentence};
    }
    return verdict;
}

} // namespace gui
