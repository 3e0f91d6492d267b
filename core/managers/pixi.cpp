#include "core/managers/tools.h"
#include "core/system/files.h"

#include <QRegularExpression>
#include <QTemporaryDir>

namespace core {
namespace {

std::string platformName() {
    return "linux-" + (hostCpu() == Cpu::X86_64 ? "64" : nameOf(hostCpu()).toStdString());
}

/// This platform's files in a lock, by the name of their package: name-version-build.conda, or name-version-tags.whl.
std::map<std::string, QString> filesIn(const Path& lock) {
    const QRegularExpression entry(
        phrase(
            R"(^\s+- (?:conda: (\S+/(?:%1|noarch)/(\S+)-[^-]+-[^-]+)|pypi: (\S+/([^/-]+)-[^/]*(?:%2|any)[^/]*\.whl)\S*)$)",
            platformName(), nameOf(hostCpu())),
        QRegularExpression::MultilineOption);
    std::map<std::string, QString> files;
    for (const QRegularExpressionMatch& match : entry.globalMatch(toText(textOf(lock)))) {
        if (match.capturedLength(1) > 0)
            files.try_emplace(match.captured(2).toStdString(), match.captured(1));
        else
            files.try_emplace(normalisedName(match.captured(4)), match.captured(3));
    }
    return files;
}

std::string versionIn(const QString& address) {
    const QString file = address.section('/', -1);
    return (file.endsWith(".whl") ? file.section('-', 1, 1) : file.section('-', -2, -2)).toStdString();
}

/// pixi has no dry run, so it solves a copy of the project.
Expected<> addWhatPixiWouldInstall(Errand& errand, const CommandLine& add) {
    const Program& program = errand.program();
    const Project& project = *program.management.project;
    const QTemporaryDir scratch;
    const Path copy = scratch.path().toStdString();
    for (const Path& file : {project.manifest, project.lock})
        TRY(saveFile(copy / file.filename(), QByteArray::fromStdString(textOf(file))));
    CommandLine words = add;
    append(words, CommandLine{"--no-install", "--manifest-path", copy / project.manifest.filename()});
    TRY(errand.ask(words));

    std::map<std::string, QString> before = filesIn(project.lock);
    for (const auto& [name, address] : filesIn(copy / project.lock.filename())) {
        const Package* now = address.endsWith(".whl") ? program.package(name) : program.management.condaPackage(name);
        const bool isWanted = std::ranges::any_of(
            add, [&, &name = name](const std::string& word) { return Requirement::of(toText(word)).wheel == name; });
        if (std::exchange(before[name], {}) != address || (now == nullptr && isWanted)) {
            errand.run().packages.push_back({name, now != nullptr ? now->version : "", versionIn(address)});
            errand.addDownload(address);
        }
    }
    for (const auto& [name, address] : before)
        if (!address.isEmpty())
            errand.run().packages.push_back({.name = name, .from = versionIn(address)});
    return {};
}

/// pixi brings the whole environment into step with its lock, and the plan would not show what that changes.
Expected<> requireInStep(const Program& program) {
    const Project& project = *program.management.project;
    const std::string lock = textOf(project.lock);
    const auto isLocked = [&](const std::string& text) { return lock.find(text) != std::string::npos; };
    const auto outOfStep = [&](const Package& package) {
        return refuse(phrase(Text::tr("%1 could do that only by replacing %2."), "pixi",
                             phrase("%1 %2", package.name, package.version)),
                      Text::tr("Have the project ask for the build that is installed, or sync it first."));
    };
    for (const Package& package : program.management.condaPackages)
        if (!isLocked("/" + package.info.stem().string() + "."))
            return outOfStep(package);
    const std::map<std::string, QString> files = filesIn(project.lock);
    for (const Need& need : program.needs) {
        const auto file = files.find(need.package.name);
        const bool isLockedWheel = file != files.end() && file->second.endsWith(".whl");
        if (isLockedWheel && !isLocked("\n  version: " + need.package.version + "\n"))
            return outOfStep(need.package);
    }
    return {};
}

} // namespace

Expected<> planWithPixi(Errand& errand, const PackageWish& wish) {
    const Program& program = errand.program();
    const Project& project = *program.management.project;
    const bool isCondas = program.management.isCondas();
    if (!wish.removed.empty())
        return refuse(phrase(Text::tr("%1 decides which packages are installed."), project.manifest),
                      phrase(Text::tr("Take %1 out of it."), joined(wish.removed)));
    TRY(requireInStep(program));
    if (!wish.wanted.empty()) {
        CommandLine add{project.program, "add", "--platform", platformName()};
        append(add, isCondas ? CommandLine() : CommandLine{"--pypi"});
        append(add, isCondas ? condaSpecsOf(wish, program) : textsOf(wish.wanted));
        TRY(addWhatPixiWouldInstall(errand, add));
        errand.command({add});
        errand.note(phrase(Text::tr("%1 gains %2, so that the next sync keeps the cure."), project.manifest.filename(),
                           joined(textsOf(wish.wanted))));
    }
    for (const std::string& name : wish.reinstalled) {
        const Package* now = isCondas ? program.management.condaPackage(name) : program.package(name);
        errand.run().packages.push_back({name, now->version, now->version});
    }
    const CommandLine environment{"--environment", program.prefix.filename()};
    errand.command(
        {{project.program, wish.reinstalled.empty() ? "install" : "reinstall"}, environment, wish.reinstalled});
    return {};
}

} // namespace core
