#include "core/scan/import_test.h"

#include "core/base/resources.h"
#include "core/cudnn/cuda_libraries.h"
#include "core/loader/loader_model.h"
#include "core/scan/probe_client.h"
#include "probe/parts.h"

#include <QDeadlineTimer>
#include <QJsonArray>
#include <QJsonDocument>

namespace core {
namespace {

/// What the script has the interpreter open. A framework that opens a library only on a GPU cannot be made to here, so
/// its own run path is followed for it.
QString nameToOpen(const std::string& name, const Need& need, const Disk& disk) {
    const bool linksIt = contains(disk.elf(need.chain.front()).needed, name);
    const bool findsItItself = !runPathsOf(disk, need.chain).empty() || need.preloadsWheel || !need.lastResort.empty();
    const std::string loadedAs = name == need.nameOpened() ? need.soname() : name;
    const LoadedLibrary* predicted =
        findIf(need.inTerminal.libraries, [&](const LoadedLibrary& one) { return one.name == loadedAs; });
    const bool isBundled = name == need.nameOpened() && !need.bundledMain.empty();
    return predicted != nullptr && (isBundled || (!linksIt && findsItItself)) ? toText(predicted->file) : toText(name);
}

std::string requestFor(const Need& need, const OwnTest& test, const Machine& machine) {
    const Disk& disk = machine.disk;
    QJsonArray opens;
    // Then what the library links is loaded in its place.
    const bool leavesLibraryOut = need.crashesWithoutDriver && !machine.driver.present;
    for (const LoadedLibrary& library : need.inTerminal.libraries)
        if (leavesLibraryOut && (cudaLibraryNamed(library.name) != nullptr || library.name == need.soname()))
            opens << toText(library.file);
    for (const DlopenDependency& dependency : need.opens)
        if (dependency.importance == Importance::Required)
            opens << nameToOpen(dependency.name, need, disk);
    for (const ResolvedLibrary& part : need.inTerminal.parts)
        if (part.stem == need.partOpenedItself)
            opens << toText(part.file);
    QJsonArray checks;
    for (const probe::Part& part : probe::requiredParts(need.major, 0))
        if (!part.versionCheck.empty())
            checks << toText(part.versionCheck);
    if (need.usesCudnn())
        opens << nameToOpen(need.nameOpened(), need, disk);
    const bool linksCuda = std::ranges::any_of(disk.elf(need.chain.front()).needed, [&](const std::string& name) {
        return name == need.soname() || cudaLibraryNamed(name) != nullptr;
    });
    const QJsonObject request{{"module", toText(need.module)},
                              {"has_library", need.chain.size() > 1},
                              {"library", linksCuda && !leavesLibraryOut ? toText(need.chain.front()) : ""},
                              {"opens", opens},
                              {"cudnn", need.usesCudnn() ? opens.last() : QJsonValue()},
                              {"checks", checks},
                              {"lists_devices", test.depth != OwnTest::Depth::Load},
                              {"convolves_on", test.depth == OwnTest::Depth::Convolve ? "gpu" : ""},
                              {"index", test.gpu}};
    return QJsonDocument(request).toJson(QJsonDocument::Compact).toStdString();
}

Environment variablesFor(const Need& need, const Machine& machine) {
    Environment variables = machine.judged.environment;
    if (need.libraryPath != machine.judged.folders())
        variables["LD_LIBRARY_PATH"] = joined(need.libraryPath, ":").toStdString();
    variables["PYTHONDONTWRITEBYTECODE"] = "1";
    // Or they take all of the GPU's memory, from under a job that is running.
    variables["TF_FORCE_GPU_ALLOW_GROWTH"] = "true";
    variables["XLA_PYTHON_CLIENT_PREALLOCATE"] = "false";
    return variables;
}

/// Returns the lines that are the framework's own, and no part of a traceback.
QStringList readReport(const std::string& output, Confirmation& confirmation) {
    QStringList said;
    for (const std::string& line : split(output, "\n")) {
        const std::string word = line.substr(0, line.find(' '));
        const std::string rest = line.substr(std::min(word.size() + 1, line.size()));
        if (word == "mapped")
            confirmation.mapped.emplace_back(rest);
        else if (line == "loaded ")
            confirmation.hasLoaded = true;
        else if (word == "devices")
            confirmation.devices = QJsonDocument::fromJson(QByteArray::fromStdString(rest)).toVariant().toStringList();
        else if (word == "convolution")
            confirmation.convolvesRightly = rest == "right";
        else if (!trimmed(word).empty() && word != "Traceback")
            said << toText(line);
    }
    return said;
}

} // namespace

Confirmation confirm(const Machine& machine, const Program& program, const Need& need, const OwnTest& test,
                     const Monitor& monitor) {
    constexpr int longestQuote = 600;
    Confirmation confirmation{need.title};
    monitor.report({phrase(Text::tr("Importing %1"), need.title)});
    auto child =
        installer::Child::start({.arguments = {program.path, "-c", builtInText("python/own_test.py").toStdString(),
                                               requestFor(need, test, machine)},
                                 .environment = variablesFor(need, machine),
                                 .runAs = probeIn(machine, machine.judged, foldersLoadedFor(need, program)).runAs});
    if (!child) {
        confirmation.problem = explain(child.error()).cause;
        return confirmation;
    }
    const QDeadlineTimer deadline(test.limit);
    bool isRunning = true;
    while (isRunning && !monitor.isCancelled() && !deadline.hasExpired())
        isRunning = child->pump();

    const QStringList said = readReport(child->output() + "\n" + child->errors(), confirmation);
    const QString step = phrase(confirmation.hasLoaded ? Text::tr("testing %1") : Text::tr("loading %1"), need.title);
    // TensorFlow takes a missing library for no reason to stop.
    if (const QStringList complaints = said.filter("Cannot dlopen some GPU libraries"); !complaints.isEmpty()) {
        confirmation.hasLoaded = false;
        confirmation.problem = phrase(Text::tr("It failed while %1: %2"), step, complaints.front().left(longestQuote));
    } else if (isRunning) {
        confirmation.problem = monitor.isCancelled() ? Text::tr("The test was cancelled.")
                                                     : phrase(Text::tr("It stopped answering while %1."), step);
    } else if (!child->ending().succeeded()) {
        confirmation.problem = phrase(Text::tr("It failed while %1: %2"), step,
                                      said.mid(std::max<qsizetype>(said.size() - 2, 0)).join(' ').left(longestQuote));
    }
    return confirmation;
}

} // namespace core
