// The commands about one program or one log.

#include "app/cli/commands.h"
#include "core/base/quoting.h"
#include "core/workflows/explain.h"
#include "core/workflows/launch.h"

namespace cli {

using namespace core;

namespace {

void showCauses(const std::vector<Cause>& causes, const std::vector<LogMatch>& matches, const Machine& machine,
                const Options& options, Console& console) {
    QJsonArray list;
    for (const Cause& cause : causes)
        list << QJsonObject{
            {"code", cause.code},       {"cudnn_fault", cause.isCudnnFault}, {"confirmed", cause.isConfirmed},
            {"summary", cause.summary}, {"action", wordsOf(cause.advice)},   {"line", cause.line}};
    console.json["causes"] = list;

    QStringList lines;
    for (const LogMatch& match : matches)
        lines << "> " + match.line;
    lines.removeDuplicates();
    console.print(lines.join('\n'), Tone::Faint);
    const Advice flags = buildAdvice(matches, machine);
    const bool foldsGuesses = !options.verbose && std::ranges::any_of(causes, std::mem_fn(&Cause::isConfirmed));
    QString heading;
    int folded = 0;
    for (const Cause& cause : causes) {
        if (cause.isGuess && foldsGuesses) {
            ++folded;
            continue;
        }
        if (std::exchange(heading, cause.standing()) != cause.standing())
            console.print("\n" + heading, Tone::Strong);
        console.print(phrase("  [%1] %2", cause.code, cause.summary));
        if (!cause.advice.isEmpty() && !(cause.isGuess && !flags.isEmpty())) // The flags come once, at the end.
            console.print("    " + (cause.isCurable ? phrase(Text::tr("Repair: %1"), wordsOf(cause.advice))
                                                    : wordsOf(cause.advice))
                                       .replace("\n  ", "\n    "));
    }
    if (folded > 0)
        console.print("\n" + Text::tr("%n other cause(s) would fit, but were not found here. --verbose lists them.",
                                      nullptr, folded),
                      Tone::Faint);
    if (!flags.isEmpty()) {
        console.json["build"] = wordsOf(flags);
        console.print("\n" + wordsOf(flags), Tone::Strong);
    }
}

} // namespace

Expected<ScanOptions> subjectOf(const Options& options, Console& console) {
    ScanOptions subject = options.focusedScanOptions();
    subject.reportsUnreadFocus = true;
    if (options.command.empty() && options.timeout > 0)
        return refuse(Text::tr("--timeout is for a command, and none was given."),
                      Text::tr("Write it after two dashes: cudnn-setup check -- python train.py"));
    if (options.command.empty())
        return subject;
    if (subject.subject || subject.python || subject.program || options.wholeMachine)
        return refuse(Text::tr("A command shows by itself what it uses."),
                      Text::tr("Name either a command or a place."));
    console.tell(Text::tr("Running it once. Ctrl-C ends it, and judges what it has loaded so far."), Tone::Faint);
    const Trace trace =
        TRY(traceCommand(options.command, currentCaller().environment, options.traceLimit(), console.monitor()));
    console.forgetInterrupt();
    console.json["command"] =
        QJsonObject{{"ending", std::array{"succeeded", "failed", "stopped"}.at(static_cast<size_t>(trace.ending))},
                    {"status", trace.ending == Trace::Ending::Stopped ? QJsonValue() : trace.status}};
    subject.trace = std::make_shared<const Trace>(trace);
    return subject;
}

Expected<Exit> launch(const Options& options, Console& console) {
    if (options.command.empty())
        return refuse(Text::tr("No command was given."),
                      Text::tr("Write it after two dashes: cudnn-setup run -- python train.py"));
    const Launch prepared = TRY(prepareLaunch(options.command.front(), options.scanOptions()));
    if (console.monitor().isCancelled())
        return cancelled();
    for (const Advice& warning : prepared.warnings)
        console.tell(wordsOf(warning), Tone::Warning);
    if (options.dryRun) {
        console.print("LD_LIBRARY_PATH=" + toText(shellWord(prepared.libraryPath)));
        return Exit::Done;
    }
    return tl::unexpected(become(prepared, options.command));
}

void showCausesInOutput(const Checkup& checkup, const Options& options, Console& console) {
    const std::vector<LogMatch> matches = matchOutput(*checkup.machine);
    if (matches.empty())
        return;
    console.print("\n" + Text::tr("Its own output says:"), Tone::Strong);
    showCauses(causesOf(matches, *checkup.machine, checkup.findings), matches, *checkup.machine, options, console);
}

Expected<Exit> explainLog(const Options& options, Console& console) {
    const bool fromInput = options.operands.empty() || options.operand() == "-";
    if (fromInput && console.canAsk())
        console.tell(Text::tr("Paste the error, then press Ctrl-D."));
    const std::vector<LogMatch> matches =
        TRY(fromInput ? matchStandardInput(console.monitor()) : matchLogFile(options.operand(), console.monitor()));
    console.json["causes"] = QJsonArray();
    if (matches.empty()) {
        console.print(Text::tr("Not recognised: this text has no message that is known to concern cuDNN."),
                      Tone::Strong);
        return Exit::Done;
    }
    const auto [checkup, causes] = TRY(explainMatches(matches, options.focusedScanOptions()));
    showCauses(causes, matches, *checkup.machine, options, console);
    if (std::ranges::any_of(causes, std::mem_fn(&Cause::isCurable)))
        showNextCommand(checkup, options, console);
    return Exit::Done;
}

Expected<Exit> report(const Options& options, Console& console) {
    const Checkup checkup = TRY(core::check(options.focusedScanOptions()));
    const QString markdown = bugReport(*checkup.machine, checkup.findings);
    console.json["report"] = markdown;
    console.print(markdown.trimmed());
    return Exit::Done;
}

} // namespace cli
