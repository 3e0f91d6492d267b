// The commands about one program or one log.

#include "core/scan/programs.h"
#include "app/cli/commands.h"
#include "core/base/quoting.h"
#include "core/explaining/causes.h"
#include "core/explaining/report.h"
#include "core/faults/diagnosis.h"
#include "core/programs/launch.h"
#include "installer/os/process.h"

#include <csignal>

#include <fcntl.h>
#include <unistd.h>

namespace cli {

using namespace core;

Expected<Exit> launch(const Options& options, Console& console) {
    if (options.command.empty())
        return refuse(Text::tr("No command was given."),
                      Text::tr("Write it after two dashes: cudnn-setup run -- python train.py"));
    const Environment environment = installer::currentEnvironment();
    const Path file = commandNamed(options.command.front(), environment);
    if (file.empty())
        return refuse(phrase(Text::tr("%1 does not exist."), options.command.front()),
                      Text::tr("Check the name and the folder."));
    ScanOptions subject = subjectOf(file, environment, options.scanOptions());
    subject.loadTest = false;
    const Launch prepared = TRY(prepareLaunch(TRY(scan(subject))));
    for (const QString& warning : prepared.warnings)
        console.tell(warning, Tone::Warning);
    if (options.dryRun) {
        console.print("LD_LIBRARY_PATH=" + toText(shellWord(prepared.libraryPath)));
        return Exit::Done;
    }
    setenv("LD_LIBRARY_PATH", prepared.libraryPath.c_str(), 1);
    std::signal(SIGPIPE, SIG_DFL);
    std::vector<std::string> words = options.command;
    execvp(file.c_str(), installer::pointersTo(words).data());
    return tl::unexpected(explain(installer::systemFault(file).value()));
}

Expected<Exit> explainLog(const Options& options, Console& console) {
    const bool fromInput = options.operands.empty() || options.operand() == "-";
    if (fromInput && console.canAsk())
        console.tell(Text::tr("Paste the error, then press Ctrl-D."));
    const installer::Fd file(fromInput ? dup(STDIN_FILENO) : open(options.operand().c_str(), O_RDONLY | O_CLOEXEC));
    if (!file)
        return tl::unexpected(explain(installer::systemFault(options.operand()).value()));
    const std::vector<LogMatch> matches =
        matchLog(TRY(readLog(file.get(), fromInput ? "/dev/stdin" : options.operand())));
    console.json["causes"] = QJsonArray();
    if (matches.empty()) {
        console.print(Text::tr("Not recognised: this text has no message that is known to concern cuDNN."),
                      Tone::Strong);
        return Exit::Done;
    }
    const Machine machine = TRY(scan(options.scanOptions()));
    const std::vector<Cause> causes = causesOf(matches, machine, diagnose(machine));
    for (const LogMatch& match : matches)
        console.print("> " + match.line, Tone::Faint);
    QJsonArray list;
    QString heading;
    for (const Cause& cause : causes) {
        list << QJsonObject{
            {"code", cause.code},       {"cudnn_fault", cause.isCudnnFault}, {"confirmed", cause.isConfirmed},
            {"summary", cause.summary}, {"action", wordsOf(cause.advice)},   {"line", cause.line}};
        if (std::exchange(heading, cause.standing()) != cause.standing())
            console.print("\n" + heading, Tone::Strong);
        console.print(phrase("  [%1] %2", cause.code, cause.summary));
        if (!cause.advice.isEmpty())
            console.print("    " + (cause.isCurable ? phrase(Text::tr("Repair: %1"), wordsOf(cause.advice))
                                                    : wordsOf(cause.advice)));
    }
    console.json["causes"] = list;
    if (anyOf(causes, [](const Cause& one) { return one.isCurable; }))
        console.print("\n" + phrase(Text::tr("Run: %1"), repairCommand(machine, options)), Tone::Strong);
    return Exit::Done;
}

Expected<Exit> report(const Options& options, Console& console) {
    const Machine machine = TRY(scan(options.scanOptions()));
    const QString markdown = bugReport(machine, diagnose(machine));
    console.json["report"] = markdown;
    console.print(markdown.trimmed());
    return Exit::Done;
}

} // namespace cli
