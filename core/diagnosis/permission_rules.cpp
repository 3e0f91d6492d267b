// Can everyone who should use cuDNN read it, and nobody else write it?

#include "core/diagnosis/rules.h"

#include <sys/stat.h>

namespace core {
namespace {

struct ModeFaults {
    Finding closed{Code::Permissions, Severity::Error};
    Finding open{Code::Permissions, Severity::Warning};
    std::set<Path> seen;
};

bool isHomeOrAbove(const Path& folder, const Caller& caller) {
    return isWithin(caller.home, folder) || folder == "/root" || folder.parent_path() == "/home";
}

void judge(const FileFacts& file, bool isFolder, bool personal, const Caller& caller, ModeFaults& faults) {
    if (file.real.empty() || !faults.seen.insert(file.real).second)
        return;
    // Root reads anything, so for root the mode decides. Others may rightly have access through a group.
    const unsigned needed = personal ? (isFolder ? S_IXUSR : S_IRUSR) : (isFolder ? S_IXOTH : S_IROTH);
    const bool closed = (file.mode & needed) == 0 &&
                        (caller.user == 0 || !file.usableByCaller || (!personal && file.user == caller.user));
    const bool open = !personal && (file.mode & S_IWOTH) != 0 && (file.mode & S_ISVTX) == 0;
    if (!closed && !open)
        return;
    Finding& finding = closed ? faults.closed : faults.open;
    finding.paths.push_back(file.real);
    if (!isFolder || !isHomeOrAbove(file.real, caller))
        finding.remedies.emplace_back(
            installer::SetMode{file.real, isFolder ? 0755 : installer::installedMode(file.fileName())});
}

void report(Diagnosis& diagnosis, ModeFaults& faults, Severity severity) {
    faults.closed.severity = severity;
    for (Finding* finding : {&faults.closed, &faults.open}) {
        if (finding->paths.empty())
            continue;
        const QString what = finding->paths.size() == 1 ? toText(finding->paths.front())
                                                        : phrase(Text::tr("%1 and %2 more"), finding->paths.front(),
                                                                 finding->paths.size() - 1);
        finding->summary = phrase(finding == &faults.closed ? Text::tr("Closed to ordinary users: %1.")
                                                            : Text::tr("Writable by every user: %1."),
                                  what);
        finding->action = finding->remedies.empty()
                              ? Text::tr("A home folder is never opened up. Install cuDNN outside it.")
                              : Text::tr("Give libraries and folders the mode 755, and headers 644.");
        diagnosis.add(*finding);
    }
}

} // namespace

void checkPermissions(Diagnosis& diagnosis) {
    const Machine& machine = diagnosis.machine;
    ModeFaults hidden;
    for (const FileFacts& folder : machine.closedFolders)
        if (!isHomeOrAbove(folder.path, machine.caller) && folder.mode != 0755) {
            hidden.seen.insert(folder.real);
            hidden.closed.paths.push_back(folder.real);
            hidden.closed.remedies.emplace_back(installer::SetMode{folder.real, 0755});
        }
    const bool blocksUse = diagnosis.main == nullptr || contains(hidden.seen, diagnosis.main->headers.folder);
    report(diagnosis, hidden, blocksUse ? Severity::Error : Severity::Warning);

    for (const Installation* one : diagnosis.maintainedCopies()) {
        ModeFaults faults;
        faults.seen = hidden.seen;
        const bool personal = machine.isPersonal(*one);
        for (const FileFacts& folder : one->foldersAbove)
            judge(folder, true, personal, machine.caller, faults);
        for (const auto& [stem, realFile] : one->realFiles)
            judge(realFile, false, personal, machine.caller, faults);
        for (const FileFacts& header : one->headers.files)
            judge(header, false, personal, machine.caller, faults);
        hidden.seen = faults.seen;
        report(diagnosis, faults, diagnosis.severityFor(*one));
    }
}

} // namespace core
