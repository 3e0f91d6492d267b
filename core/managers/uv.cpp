#include "core/base/quoting.h"
#include "core/managers/tools.h"

#include <QRegularExpression>

namespace core {
namespace {

CommandLine uvPip(const Program& program, const char* verb) {
    return {program.management.program, "pip", verb, "--python", program.path};
}

/// A dry run lists " + name==version" for each package to come.
Expected<> addWhatUvWouldInstall(Errand& errand, const PackageWish& wish) {
    static const QRegularExpression coming(R"(^ \+ (\S+)==(\S+))", QRegularExpression::MultilineOption);
    CommandLine words = uvPip(errand.program(), "install");
    append(words, std::array{"--dry-run", "--only-binary=:all:", "--constraint", "/dev/stdin"});
    append(words, textsOf(wish.wanted));
    const Errand::Answer answer = TRY(errand.ask(words, errand.constraints(wish)));
    for (const QRegularExpressionMatch& match : coming.globalMatch(answer.errors + answer.output))
        errand.install(normalisedName(match.captured(1)), match.captured(2).toStdString());
    return {};
}

/// Only a lock in the standard format names the files. A uv that is too old to write one leaves the size unknown.
void addDownloads(Errand& errand) {
    static const QRegularExpression wheel(R"(url = "([^"]+)[^\n]*?(?:size = (\d+)|\}))");
    CommandLine words = uvPip(errand.program(), "compile");
    append(words, std::array{"--quiet", "--no-deps", "--only-binary=:all:", "--format", "pylock.toml", "-"});
    const Expected<Errand::Answer> lock = errand.ask(words, joined(errand.pins(), "\n").toStdString());
    for (const QString& package : lock ? lock->output.split("[[packages]]") : QStringList()) {
        const auto match = wheel.match(package.section("wheels = ", 1));
        if (match.capturedLength(2) > 0)
            errand.run().downloadBytes += match.captured(2).toULongLong();
        else if (match.hasMatch())
            errand.addDownload(match.captured(1));
    }
}

} // namespace

Expected<> planWithUv(Errand& errand, const PackageWish& wish) {
    const Program& program = errand.program();
    if (!wish.wanted.empty())
        TRY(addWhatUvWouldInstall(errand, wish));
    for (const std::string& pin : errand.pinsToReinstall(wish)) {
        const std::string name = Requirement::of(toText(pin)).wheel;
        errand.install(name, program.package(name)->version);
    }
    for (const std::string& name : wish.removed)
        errand.remove(name);
    addDownloads(errand);

    CommandLine options{"--only-binary=:all:", "--no-deps"};
    // uv links an environment's files to its cache, so a damaged one is damaged there too.
    if (!wish.reinstalled.empty())
        append(options, CommandLine{"--cache-dir", errand.downloads() / "cache"});
    // One install downloads all before it changes anything. Ahead of a removal, that takes a run of its own.
    if (!errand.removals().empty()) {
        errand.command(
            {uvPip(program, "install"), options, {"--target", errand.downloads() / "unpacked"}, errand.pins()});
        errand.command({uvPip(program, "uninstall"), errand.removals()});
    }
    errand.command({uvPip(program, "install"), options, {"--reinstall"}, errand.pins()});
    return {};
}

void recordInProject(Errand& errand, const std::vector<Requirement>& unlocked) {
    const Project& project = *errand.program().management.project;
    const LockFile lock(errand.program());
    const bool isUvs = project.tool == Project::Tool::Uv;
    std::map<CommandLine, CommandLine> entriesByPlace;
    for (const Requirement& requirement : unlocked) {
        const LockFile::Mention mention = lock.mentionOf(requirement.wheel).value_or(LockFile::Mention());
        CommandLine place;
        if (!mention.group.isEmpty())
            place = {"--group", mention.group.toStdString()};
        else if (!mention.extra.isEmpty())
            place = {"--optional", mention.extra.toStdString()};
        entriesByPlace[place].push_back(lock.entryFor(requirement));
    }
    if (!isUvs || lock.needsBuilding()) {
        for (const auto& [place, entries] : entriesByPlace)
            errand.note(adviseCommand(
                phrase("%1 %2 %3", isUvs ? "uv add" : "pipenv install", shellLine(place), shellLine(entries))
                    .simplified(),
                phrase(Text::tr("%1 is not changed, since that would build the project. To keep the cure after a sync, "
                                "add it yourself."),
                       project.lock.filename())));
        return;
    }

    // These come first, so that a conflict in the project stops everything before the environment has changed.
    const std::vector<CommandLine> installing = std::exchange(errand.run().commands, {});
    CommandLine releases;
    for (const std::string& pin : errand.pins())
        append(releases, CommandLine{"--upgrade-package", pin});
    for (const auto& [place, entries] : entriesByPlace)
        errand.command({{project.program, "add", "--no-sync"}, place, releases, entries});
    append(errand.run().commands, installing);
    for (const Requirement& requirement : unlocked)
        errand.note(lock.describeEntry(requirement));
}

} // namespace core
