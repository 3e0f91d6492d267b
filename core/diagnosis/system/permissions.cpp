// Can everyone who should use cuDNN read it, and nobody else write it?

#include "core/diagnosis/system/main_copy.h"

#include <sys/stat.h>

namespace core {

namespace kinds {
const FaultKind permissions{
    .code = "permissions",
    .stage = Stage::Cudnn,
    .meaning = QT_TRANSLATE_NOOP("Text", "cuDNN's files or folders are closed to that user."),
    .effect = QT_TRANSLATE_NOOP(
        "Text", "Users who cannot read cuDNN cannot use it, and anyone who can write it can run code as its users.")};
} // namespace kinds

namespace {

/// A file or folder that a copy needs.
struct Needed {
    FileFacts facts;
    bool isFolder = false;
};

bool isHomeOrAbove(const Path& folder, const Caller& caller) {
    return isWithin(caller.home, folder) || folder == "/root" || folder.parent_path() == "/home";
}

bool isClosed(const Needed& needed, bool isPersonal, const Caller& caller) {
    const FileFacts& file = needed.facts;
    const unsigned toOwner = needed.isFolder ? S_IXUSR : S_IRUSR;
    const unsigned toOthers = needed.isFolder ? S_IXOTH : S_IROTH;
    if ((file.mode & (isPersonal ? toOwner : toOthers)) != 0)
        return false;
    // Root reads anything, and an owner their own, so their access proves nothing. Others may rightly have it through a
    // group.
    const bool callerIsSpecial = caller.user == 0 || (!isPersonal && file.user == caller.user);
    return callerIsSpecial || !file.usableByCaller;
}

bool isOpenToAll(const FileFacts& file) {
    return (file.mode & S_IWOTH) != 0 && (file.mode & S_ISVTX) == 0;
}

/// `pattern` takes the paths as %1.
Findings modeFault(const std::vector<Needed>& files, Severity severity, const QString& pattern, const Caller& caller) {
    if (files.empty())
        return {};
    Finding finding{&kinds::permissions, severity};
    for (const auto& [file, isFolder] : files) {
        finding.paths.push_back(file.real);
        if (!isFolder)
            finding.remedies.emplace_back(installer::SetMode{file.real, installer::installedMode(file.fileName())});
        else if (!isHomeOrAbove(file.real, caller))
            finding.remedies.emplace_back(installer::SetMode{file.real, 0755});
    }
    QString paths = toText(finding.paths.front());
    if (files.size() > 1)
        paths = phrase(Text::tr("%1 and %2 more"), paths, files.size() - 1);
    finding.summary = phrase(pattern, paths);
    finding.advice = finding.remedies.empty() ? Text::tr("A home folder is never opened up. Install cuDNN outside it.")
                                              : Text::tr("Let everyone read them, and only their owner change them.");
    return {finding};
}

std::vector<Needed> neededBy(const Installation& copy) {
    std::vector<Needed> needed;
    for (const FileFacts& folder : copy.foldersAbove)
        needed.push_back({.facts = folder, .isFolder = true});
    for (const auto& [stem, file] : copy.realFiles)
        needed.push_back({file});
    for (const FileFacts& header : copy.headers.files)
        needed.push_back({header});
    return needed;
}

Findings checkPermissions(const Machine& machine, const Causes&) {
    const QString closedPattern = Text::tr("Closed to ordinary users: %1.");
    const Caller& caller = machine.caller;
    std::set<Path> judged; // Copies share the folders above them.

    std::vector<Needed> ofToolkits;
    for (const FileFacts& folder : machine.closedFolders) {
        if (!isHomeOrAbove(folder.path, caller) && folder.mode != 0755) {
            judged.insert(folder.real);
            ofToolkits.push_back({.facts = folder, .isFolder = true});
        }
    }
    const Installation* main = machine.main();
    const bool blocksUse = main == nullptr || judged.contains(main->headers.folder);
    Findings findings = modeFault(ofToolkits, blocksUse ? Severity::Error : Severity::Warning, closedPattern, caller);

    for (const Installation* copy : maintainedCopies(machine)) {
        const bool isPersonal = machine.isPersonal(*copy);
        std::vector<Needed> closed;
        std::vector<Needed> open;
        for (const Needed& needed : neededBy(*copy)) {
            if (needed.facts.real.empty() || !judged.insert(needed.facts.real).second)
                continue;
            if (isClosed(needed, isPersonal, caller))
                closed.push_back(needed);
            else if (!isPersonal && isOpenToAll(needed.facts))
                open.push_back(needed);
        }
        append(findings, modeFault(closed, severityIn(*copy, machine), closedPattern, caller));
        append(findings, modeFault(open, Severity::Warning, Text::tr("Writable by every user: %1."), caller));
    }
    return findings;
}

const Rule modes{checkPermissions};

} // namespace

const Family permissionFamily{{&kinds::permissions}, {&modes}};

} // namespace core
