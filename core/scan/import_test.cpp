#include "core/scan/import_test.h"

#include "core/base/resources.h"
#include "core/loader/loader_model.h"
#include "core/scan/probe_client.h"
#include "probe/parts.h"

#include <QDeadlineTimer>

namespace core {

namespace {

/// What the script has the interpreter open. A framework that opens cuDNN only on a GPU cannot be made to here, so its
/// own run path is followed for it.
Path libraryToOpen(const Need& need, bool linksIt, const Disk& disk) {
    const bool hasRunPath = !runPathsOf(disk, need.chain).all().empty();
    const bool namesTheFile = !need.bundledMain.empty() || (!linksIt && hasRunPath);
    return namesTheFile && need.inTerminal.main ? need.inTerminal.main->file : Path(need.soname());
}

} // namespace

Confirmation confirm(const Machine& machine, const Program& program, const Need& need, const Monitor& monitor) {
    const bool linksIt = contains(machine.disk.elf(need.chain.front()).needed, need.soname());
    const Path name = libraryToOpen(need, linksIt, machine.disk);
    installer::Command command{{program.path, "-c", builtInText("python/confirm.py").toStdString(), need.module,
                                linksIt ? need.chain.front() : Path(), name},
                               machine.judged.environment};
    for (const probe::Part& part : probe::requiredParts(need.major, 0))
        if (!part.versionCheck.empty())
            command.arguments.push_back(part.versionCheck);
    command.environment["PYTHONDONTWRITEBYTECODE"] = "1";
    command.runAs = probeIn(machine, machine.judged, program.ownSite()).runAs;

    monitor.report({phrase(Text::tr("Importing %1"), need.title)});
    auto child = installer::Child::start(command);
    if (!child)
        return {{}, explain(child.error()).cause};
    for (const QDeadlineTimer deadline(std::chrono::minutes(3)); child->pump();)
        if (monitor.isCancelled() || deadline.hasExpired())
            return {{},
                    monitor.isCancelled() ? Text::tr("The test was cancelled.")
                                          : phrase(Text::tr("It stopped answering while %1."),
                                                   phrase(Text::tr("loading %1"), need.title))};

    Confirmation confirmation;
    QStringList said;
    constexpr std::string_view mark = "mapped ";
    for (const std::string& line : split(child->output() + "\n" + child->errors(), "\n")) {
        if (line.starts_with(mark))
            confirmation.mapped.emplace_back(line.substr(mark.size()));
        else if (!trimmed(line).empty() && !line.starts_with(' ') && !line.starts_with("Traceback"))
            said << toText(line);
    }
    if (!child->ending().succeeded())
        confirmation.problem = phrase(Text::tr("It failed while %1: %2"), phrase(Text::tr("loading %1"), need.title),
                                      said.mid(std::max<qsizetype>(said.size() - 2, 0)).join(' ').left(600));
    return confirmation;
}

} // namespace core
