#include "core/managers/tools.h"

#include <QRegularExpression>

namespace core {
namespace {

/// A dry run lists "- Installing name (1.0)" and "- Updating name (1.0 -> 2.0)", and gives a reason for what it skips.
Expected<> addCommand(Errand& errand, const CommandLine& words) {
    static const QRegularExpression operation(
        R"(^\s*[-•] (Installing|Updating|Downgrading|Removing) (\S+) \((?:.* -> )?(\S+)\)\s*$)",
        QRegularExpression::MultilineOption);
    CommandLine dryRun = words;
    dryRun.emplace_back("--dry-run");
    for (const QRegularExpressionMatch& match : operation.globalMatch(TRY(errand.ask(dryRun)).output)) {
        const std::string name = normalisedName(match.captured(2));
        const Package* now = errand.program().package(name);
        // Poetry brings the whole environment into step with its lock, which may have another build.
        for (const Need& need : errand.program().needs)
            if (need.package.name == name && !need.isBystander)
                return refuse(phrase(Text::tr("%1 could do that only by replacing %2."), "Poetry", need.title),
                              Text::tr("Have the project ask for the build that is installed, or sync it first."));
        errand.run().packages.push_back({.name = name,
                                         .from = now != nullptr ? now->version : "",
                                         .to = match.captured(1) == "Removing" ? "" : match.captured(3).toStdString()});
    }
    errand.command({words});
    return {};
}

} // namespace

Expected<> planWithPoetry(Errand& errand, const PackageWish& wish, const std::vector<Requirement>& unlocked) {
    const Project& project = *errand.program().management.project;
    if (wish.wanted.empty())
        return {};
    if (unlocked.empty())
        return addCommand(errand, {project.program, "install", "--no-root", "--no-interaction"});

    const LockFile lock(errand.program());
    std::map<QString, CommandLine> entriesByGroup;
    for (const Requirement& requirement : unlocked) {
        entriesByGroup[lock.mentionOf(requirement.wheel).value_or(LockFile::Mention()).group].push_back(
            lock.entryFor(requirement));
        errand.note(lock.describeEntry(requirement));
    }
    for (const auto& [group, entries] : entriesByGroup) {
        CommandLine words{project.program, "add", "--no-interaction"};
        if (!group.isEmpty())
            append(words, CommandLine{"--group", group.toStdString()});
        append(words, entries);
        TRY(addCommand(errand, words));
    }
    return {};
}

} // namespace core
