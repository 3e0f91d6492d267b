#include "core/workflows/typed_command.h"

#include "core/explain/log_matcher.h"
#include "core/scan/python/projects.h"
#include "core/scan/python/sites.h"
#include "core/scan/trace/tracing.h"
#include "core/system/caller.h"
#include "core/system/files.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <QUrl>

namespace core {
namespace {

/// The mode alone does not tell: on a Windows drive every file is executable, and so is a library anywhere.
bool isProgram(const Path& file) {
    QFile content(toText(file));
    const bool mayRun = isFile(file) && QFileInfo(content).isExecutable() && content.open(QIODevice::ReadOnly);
    const QByteArray start = mayRun ? content.read(4) : QByteArray();
    const bool isLibrary = toText(file.filename()).contains(QRegularExpression(R"(\.so(\.|$))"));
    return start.startsWith("#!") || (start == "\177ELF" && !isLibrary);
}

} // namespace

TypedText recogniseTyped(const QString& text, const Path& folder) {
    const QString line = text.trimmed().replace("\\\n", " "); // A command may go on after a backslash.
    if (line.isEmpty())
        return {};
    if (line.contains('\n'))
        return {TypedText::Kind::Error};
    // A file manager copies a file as its address.
    const QString name = line.startsWith("file://") ? QUrl(line).toLocalFile() : line;
    const Path place = (folder / currentCaller().expanded(name.toStdString())).lexically_normal();
    const bool isRunnable = name == line && isProgram(place);
    // "make" is the command, even beside a folder of that name.
    const bool looksLikePath = name.contains('/') || name.contains('.') || name == "~";
    if (looksLikePath && (isFolder(place) || (isFile(place) && !isRunnable)))
        return {TypedText::Kind::Place, place};
    // Such as "RuntimeError: out of memory", "ld: fatal: ..." or "Segmentation fault (core dumped)".
    static const QRegularExpression complaint(
        R"((error|exception|fatal|warning|failed)\b[^'"]*:( |$)|core dumped|^Traceback)",
        QRegularExpression::CaseInsensitiveOption);
    // A line from ls or ldd, such as "libcudnn.so.9 -> libcudnn.so.9.20.0". A shell would empty the file after its ">".
    static const QRegularExpression listing(R"( [-=]> |^\S+: )");
    const bool isError = line.contains(complaint) || line.contains(listing) || !matchLog(line.toStdString()).empty();
    return {isError ? TypedText::Kind::Error : TypedText::Kind::Command};
}

Expected<Trace> traceTyped(const QString& line, const Path& folder, const Machine& machine, const Monitor& monitor) {
    std::error_code error;
    fs::current_path(folder, error);
    if (error)
        return refuse(phrase("%1: %2.", folder, error.message()), Text::tr("Name another folder."));

    const Caller& caller = machine.caller;
    Environment environment = caller.environment;
    for (const auto& [name, value] : machine.judged.environment)
        environment[name] = value;
    environment["PWD"] = folder;
    // Or Python's output would come only at the end, since this is no terminal.
    environment.emplace("PYTHONUNBUFFERED", "1");
    const Path prefix = isFile(interpreterIn(folder)) ? folder : ownEnvironmentAround(folder, caller, environment);
    if (!prefix.empty())
        environment["PATH"] = (prefix / "bin").native() + ":" + environment["PATH"];

    // A line such as "python train.py" is started directly. One with quotes, variables or pipes takes a shell.
    static const QRegularExpression plainWords(R"(^[\w./+-]+( [\w./+:,@=-]+)*$)");
    const std::vector<std::string> words = line.simplified().contains(plainWords)
                                               ? split(line.simplified().toStdString(), " ")
                                               : std::vector<std::string>{"bash", "-c", line.toStdString()};
    Trace trace = TRY(traceCommand(words, environment, std::nullopt, monitor, TracedOutput::ToMonitor));
    //: The subject of a sentence such as "%1 will not run on the GPU."
    trace.title = Text::tr("Your command");
    return trace;
}

} // namespace core
