#include "core/workflows/opening.h"

#include "core/releases/offline_bundle.h"
#include "core/scan/elf_file.h"
#include "core/scan/python/projects.h"
#include "core/scan/python/sites.h"
#include "core/scan/toolkits.h"
#include "core/scan/trace/tracing.h"

#include <QFile>
#include <QMimeDatabase>
#include <QRegularExpression>

namespace core {
namespace {

using Kind = Opened::Kind;

Kind kindOfFolder(const Path& folder) {
    const Caller caller = currentCaller();
    if (isFile(interpreterIn(folder)) || !environmentOfProject(folder, caller, caller.environment).empty())
        return Kind::Program;
    if (toolkitAt(folder))
        return Kind::Toolkit;
    const bool holdsLibraries =
        anyOf(std::array{"libcudnn.so*", "*/libcudnn.so*", "*/*/libcudnn.so*", "*/*/*/libcudnn.so*"},
              [&](const char* pattern) { return !matching(folder, pattern).empty(); });
    return holdsLibraries || !offersIn(folder).empty() ? Kind::Release : Kind::Program;
}

/// The name counts too, so that a login page which was saved as cudnn.tar.xz is refused as an archive.
bool isArchive(const Path& file) {
    static const QRegularExpression ending(R"(\.(xz|tgz|gz|tar|bz2|zst|zip|whl|conda|deb|rpm|solitairetheme8)$)");
    static const QRegularExpression packed("[/.-](xz|gzip|zip|tar|bzip2?|zstd|rpm|binary-package)$");
    const QString type = QMimeDatabase().mimeTypeForFile(toText(file), QMimeDatabase::MatchContent).name();
    return toText(file).contains(ending) || type.contains(packed);
}

Kind kindOfFile(const Path& file) {
    if (isArchive(file) || file.filename().native().starts_with("libcudnn"))
        return Kind::Release;
    QFile content(toText(file));
    const bool isScript = file.extension() == ".py" || file.extension() == ".sh" ||
                          (content.open(QIODevice::ReadOnly) && content.read(2) == "#!");
    return isScript || readElf(file).state != ElfFacts::State::NotElf ? Kind::Program : Kind::Log;
}

} // namespace

Opened recognise(const Path& path) {
    static const QRegularExpression projectFile(
        R"(^(pyproject\.toml|pixi\.toml|Pipfile|requirements.*\.txt|environment\.ya?ml|.*\.(lock|ipynb))$)");
    if (isFolder(path))
        return {kindOfFolder(path), path};
    if (!isFile(path))
        return {Kind::Release, path};
    if (toText(path.filename()).contains(projectFile))
        return {Kind::Program, fs::absolute(path).parent_path()};
    return {kindOfFile(path), path};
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
