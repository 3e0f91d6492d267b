#include "core/scan/real_load.h"

#include "core/cudnn/cuda_libraries.h"
#include "core/cudnn/parts.h"
#include "core/diagnosis/diagnosis.h"
#include "core/scan/scanner.h"
#include "core/system/files.h"
#include "installer/plan/digest.h"

#include <QRegularExpression>

#include <fstream>

namespace core {
namespace {

/// An empty file. It is in the cache, since the next real load makes it again if need be.
Path markOf(const Program& program, const Caller& caller) {
    return caller.cacheFolder() / "mispredicted" / installer::sha256Of(program.prefix.native());
}

/// The findings hold whether or not the home can be written, so a failure is none.
void setMark(const Path& mark, bool isSet) {
    std::error_code ignored;
    if (!isSet) {
        fs::remove(mark, ignored);
        return;
    }
    fs::create_directories(mark.parent_path(), ignored);
    const std::ofstream made(mark);
}

bool wasPredicted(const Path& mapped, const Need& need, const Program& program, const Disk& disk) {
    const auto isIt = [&](const Path& file) { return disk.real(file) == mapped; };
    return std::ranges::any_of(need.inTerminal.libraries, isIt, &LoadedLibrary::file) ||
           std::ranges::any_of(program.preloads, isIt);
}

/// Has each name stand for the file that was mapped, where that is not the predicted one. Returns whether any is not.
bool observeMapped(const std::vector<Path>& mapped, const Program& program, Need& need, Machine& machine) {
    DiskReader reader(machine.disk);
    bool differs = false;
    for (const Path& file : mapped) {
        const std::string soname = reader.elf(file).soname;
        const std::optional<LibraryName> ofCudnn = LibraryName::parse(soname);
        const bool isItsBusiness = ofCudnn ? ofCudnn->major() == need.major : cudaLibraryNamed(soname) != nullptr;
        if (!isItsBusiness || wasPredicted(file, need, program, machine.disk))
            continue;
        differs = true;
        need.observed[soname] = file;
        // A part is asked for by longer names first.
        for (const ResolvedLibrary& part : need.inTerminal.parts)
            if (ofCudnn && part.stem == ofCudnn->stem)
                for (const std::string& name : namesOfPart(part.stem, need.major, part.version))
                    need.observed[name] = file;
    }
    return differs;
}

/// Has a library of CUDA's that the import failed on count as one that it needs and misses. Returns whether there is
/// one.
bool observeMissing(const QString& problem, Need& need) {
    static const QRegularExpression failure(R"(\b(lib[\w-]+\.so[\d.]*): cannot open shared object file)");
    const std::string name = failure.match(problem).captured(1).toStdString();
    if (cudaLibraryNamed(name) == nullptr)
        return false;
    need.observed[name].clear();
    need.opens.push_back({.name = name});
    return true;
}

/// Only a GPU makes a framework open cuDNN's engines, so the probe does that in its place.
void loadRestOfCudnn(const Program& program, Need& need, Machine& machine, const Monitor& monitor) {
    ProbeRun probe = probeOn(need, program, machine);
    probe.arguments.insert(probe.arguments.end() - 1, "load-all");
    const ProbeReport report = runProbe(probe, monitor);
    std::vector<Path> parts = report.mapped;
    std::erase_if(parts, [](const Path& file) { return !file.filename().native().starts_with("libcudnn_"); });
    if (observeMapped(parts, program, need, machine))
        predictAgain(machine, program, need);
    if (report.end == ProbeEnd::LoadFailed || report.end == ProbeEnd::Crashed) {
        need.realLoad->hasLoaded = false;
        need.realLoad->problem = describeEnd(report);
    } else if (!report.loaded) {
        need.unknowns << describeEnd(report);
    }
}

void loadNeed(const Program& program, Need& need, Machine& machine, const OwnTest& test, const Monitor& monitor) {
    const Confirmation real = confirm(machine, program, need, test, monitor);
    need.realLoad = real;
    const bool mappedOthers = observeMapped(real.mapped, program, need, machine);
    const bool missedOne = !real.hasLoaded && observeMissing(real.problem, need);
    if (mappedOthers || missedOne)
        predictAgain(machine, program, need);
    if (real.hasLoaded && need.inTerminal.main)
        loadRestOfCudnn(program, need, machine, monitor);
}

QStringList codesOfErrors(const Findings& findings) {
    QStringList codes;
    for (const Finding& finding : findings)
        if (finding.isError())
            codes << finding.code();
    return codes;
}

} // namespace

void loadForReal(Machine& machine, const OwnTest& test, const Monitor& monitor) {
    for (Program& program : machine.programs)
        for (Need& need : program.needs)
            if (program.isInFocus() && program.isPython() && need.isImported() && !need.realLoad)
                loadNeed(program, need, machine, test, monitor);
}

Findings diagnoseForReal(Machine& machine, const OwnTest& test, const Monitor& monitor) {
    Findings predicted = diagnose(machine);
    const Program* focus = machine.focus();
    const auto isLoaded = [](const Need& need) { return need.realLoad.has_value(); };
    if (focus == nullptr || !focus->isPython() || std::ranges::any_of(focus->needs, isLoaded))
        return predicted;
    loadForReal(machine, test, monitor);
    Findings real = diagnose(machine);

    // A traced command has settings of its own, which say nothing of a plain check.
    if (!monitor.isCancelled() && !machine.trace)
        setMark(markOf(*focus, machine.caller), codesOfErrors(real) != codesOfErrors(predicted));
    return real;
}

bool wasMispredicted(const Program& program, const Caller& caller) {
    return program.isPython() && isFile(markOf(program, caller));
}

ProbeRun probeOn(const Need& need, const Program& program, const Machine& machine) {
    // The probe has neither the framework's run path nor the .pth file, so it is given what those bring.
    std::vector<Path> files;
    for (const LoadedLibrary& library : need.inTerminal.libraries)
        if (library.name.starts_with("libcublas") || library.name.starts_with("libnvrtc"))
            files.push_back(library.file);
    for (const Path& file : need.realLoad ? need.realLoad->mapped : std::vector<Path>())
        if (isCompilersBuiltins(file.filename().native()))
            appendOnce(files, file);
    for (const Path& file : program.preloads)
        if (const auto name = LibraryName::parse(file.filename().native()); name && name->major() == need.major)
            files.push_back(file);
    for (const probe::Part& part : probe::requiredParts(need.major, 0))
        for (const ResolvedLibrary& got : need.inTerminal.parts)
            if (got.stem == part.stem && !part.isEngine)
                appendOnce(files, got.file);

    const Path& main = need.inTerminal.main->file;
    std::set<Path> folders = foldersLoadedFor(need, program);
    folders.insert(main.parent_path());
    ProbeRun probe = probeIn(machine, machine.judged, folders);
    if (need.libraryPath != machine.judged.folders())
        probe.environment["LD_LIBRARY_PATH"] = joined(need.libraryPath, ":").toStdString();
    for (const Path& file : files)
        probe.arguments.insert(probe.arguments.end(), {"--first", file});
    probe.arguments.push_back(main);
    return probe;
}

} // namespace core
