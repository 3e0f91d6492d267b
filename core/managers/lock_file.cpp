#include "core/managers/lock_file.h"

#include "core/system/files.h"

#include <QRegularExpression>

namespace core {
namespace {

/// Matches a name however it is spelt.
QString patternFor(const std::string& name) {
    return QRegularExpression::escape(toText(name)).replace("\\-", "[-_.]");
}

} // namespace

LockFile::LockFile(const Program& program)
    : m_program(program), m_project(*program.management.project), m_lock(toText(textOf(m_project.lock))),
      m_manifest(toText(textOf(m_project.manifest))) {}

std::string LockFile::versionOf(const std::string& name) const {
    // The first is how uv and Poetry write it, and the second pipenv.
    const QRegularExpression entry(
        phrase(R"(^name = "%1"\s+version = "([^"]+)|"%1": \{[^}]*"version": "==([^"]+))", patternFor(name)),
        QRegularExpression::MultilineOption);
    const auto match = entry.match(m_lock);
    return (match.captured(1) + match.captured(2)).toStdString();
}

std::vector<Requirement> LockFile::pinWhatItHas(PackageWish& wish) const {
    std::vector<Requirement> unlocked;
    for (Requirement& wanted : wish.wanted) {
        const std::string locked = versionOf(wanted.wheel);
        const bool isToBeLeftBehind = wanted.specifier.find(">" + locked) != std::string::npos;
        const bool isLeftOut = !mentionsOf(wanted.wheel).empty() && !mentionOf(wanted.wheel);
        if (!locked.empty() && !isLeftOut && wanted.extras.empty() && wanted.admits(releaseIn(locked)) &&
            !isToBeLeftBehind)
            wanted = Requirement::of(phrase("%1==%2", wanted.wheel, locked));
        else
            unlocked.push_back(wanted);
    }
    return unlocked;
}

std::optional<LockFile::Mention> LockFile::mentionOf(const std::string& name) const {
    for (const Mention& mention : mentionsOf(name)) {
        const bool isUsualGroup =
            mention.group.isEmpty() || mention.group == "dev" || m_project.tool != Project::Tool::Uv;
        if ((mention.extra.isEmpty() && isUsualGroup) || m_program.package(name) != nullptr)
            return mention;
    }
    return std::nullopt;
}

std::vector<LockFile::Mention> LockFile::mentionsOf(const std::string& name) const {
    static const QRegularExpression heading(R"(^\s*\[+([^\]]+)\])");
    static const QRegularExpression listStart(R"(^\s*["']?([\w.-]+)["']?\s*=\s*\[)");
    // As a string in a list, or as a key in one of Poetry's tables.
    const QRegularExpression demand(phrase(R"(^[^#]*?["'](%1(?![\w.-])[^"']*)|^\s*(%1\s*=[^#]*))", patternFor(name)),
                                    QRegularExpression::CaseInsensitiveOption);
    std::vector<Mention> mentions;
    QString table;
    QString list;
    for (const QString& line : m_manifest.split('\n')) {
        if (const auto match = heading.match(line); match.hasMatch())
            table = match.captured(1).trimmed();
        if (const auto match = listStart.match(line); match.hasMatch())
            list = match.captured(1);
        const auto match = demand.match(line);
        const bool holdsDemands = table.contains("dependenc") || (table == "project" && list == "dependencies");
        if (!match.hasMatch() || !holdsDemands)
            continue;
        Mention mention{(match.captured(1) + match.captured(2)).trimmed()};
        if (table == "project.optional-dependencies")
            mention.extra = list;
        else if (table == "dependency-groups")
            mention.group = list;
        else if (table.startsWith("tool.poetry.group."))
            mention.group = table.section('.', 3, 3);
        mentions.push_back(mention);
    }
    return mentions;
}

std::string LockFile::entryFor(Requirement requirement) const {
    const std::optional<Mention> mention = mentionOf(requirement.wheel);
    // A framework keeps the project's own bounds, and only gains an extra.
    if (mention && !requirement.extras.empty() && m_project.tool == Project::Tool::Uv)
        requirement.specifier.clear();
    // Under another marker, uv would add a second entry beside the one that is to be raised.
    const bool isForLinux = !mention || mention->text.contains("sys_platform");
    return requirement.text() + (isForLinux ? "; sys_platform == 'linux'" : "");
}

QString LockFile::describeEntry(const Requirement& requirement) const {
    const Path file = m_project.manifest.filename();
    if (const std::optional<Mention> mention = mentionOf(requirement.wheel))
        return phrase(Text::tr("In %1, %2 becomes %3, so that the next sync keeps the cure."), file, mention->text,
                      entryFor(requirement));
    return phrase(Text::tr("%1 gains %2, so that the next sync keeps the cure."), file, entryFor(requirement));
}

bool LockFile::needsBuilding() const {
    static const QRegularExpression dynamic(
        R"(^\s*dynamic\s*=\s*\[[^\]]*["'](version|dependencies|optional-dependencies|requires-python))",
        QRegularExpression::MultilineOption);
    return m_manifest.contains(dynamic);
}

} // namespace core
