// Does each name lead to the file that it should?

#include "core/diagnosis/rules.h"

namespace core {
namespace {

using installer::PutLink;
using installer::Retire;

/// Gathers the faults of one folder into one finding for each code.
class LinkFaults {
public:
    LinkFaults(Diagnosis& diagnosis, const LibraryFolder& folder) : m_diagnosis(diagnosis), m_folder(folder) {}

    void checkNames(const Installation& installation) {
        const Severity severity = m_diagnosis.severityFor(installation);
        const bool builds = installation.forBuilding && !installation.headers.files.empty() &&
                            installation.owner.manager != Manager::Pip;
        for (const auto& [stem, realFile] : installation.realFiles) {
            if (realFile.release() && realFile.release() != installation.version)
                continue;
            const std::string soname = LibraryName{stem}.soname(installation.major);
            checkName(soname, realFile.fileName(), realFile, true, severity);
            if (installation.forBuilding)
                checkName(stem + ".so", soname, realFile, builds && stem == "libcudnn",
                          stem == "libcudnn" ? severity : Severity::Warning);
        }
    }

    /// The names that belong to no part of any installation here.
    void checkLeftovers() {
        for (const Library& library : m_folder.libraries) {
            const Installation* installation =
                m_diagnosis.machine.installationIn(m_folder.path, library.identity().major().value_or(0));
            if (m_seen.contains(library.fileName()) || isManaged(library.path) || isAwaitingContent(library))
                continue;
            if (library.dangles())
                note(Code::LinkDangling, Severity::Warning, Retire{library.path});
            else if (library.name.major() && !library.elf.soname.empty() &&
                     library.elf.soname != library.name.soname(*library.name.major()))
                note(Code::FalseLink, Severity::Warning, Retire{library.path});
            // ldconfig would turn the links to a newer leftover, and cuDNN itself may open a part that is not its own.
            else if (installation != nullptr && installation->folder == m_folder.path && library.release() &&
                     (library.release() > installation->version ||
                      (library.release() != installation->version && library.isLink())) &&
                     !m_diagnosis.machine.owners.of(library.real).isPackaged())
                note(Code::MixedVersions, Severity::Warning, Retire{library.path});
        }
    }

    void report() {
        for (auto& [code, finding] : m_findings) {
            std::vector<Path> names;
            for (const Path& path : finding.paths)
                names.push_back(path.filename());
            const QString pattern =
                code == Code::LinkMissing     ? Text::tr("A link is missing in %1: %2.")
                : code == Code::LinkDangling  ? Text::tr("A link in %1 leads nowhere: %2.")
                : code == Code::LinkFlattened ? Text::tr("A copy stands where a link belongs in %1: %2.")
                : code == Code::FalseLink     ? Text::tr("A name in %1 stands for another library than it says: %2.")
                                              : Text::tr("Files of a second release are in %1: %2.");
            finding.summary = phrase(pattern, m_folder.path, joined(names));
            const bool relinks = anyOf(finding.remedies, [](const Remedy& one) {
                return std::holds_alternative<PutLink>(std::get<installer::Step>(one));
            });
            finding.action =
                relinks ? Text::tr("Link each name to the right file.") : Text::tr("Move them into the backup.");
            m_diagnosis.add(finding);
        }
    }

private:
    bool isManaged(const Path& path) const {
        return m_diagnosis.machine.cudnnGroup && m_diagnosis.machine.cudnnGroup->manages(path);
    }

    /// A missing part's names dangle, and the one stranger of its stem is all there is. Both are content faults.
    bool isAwaitingContent(const Library& library) const {
        return anyOf(m_diagnosis.findings, [&](const Finding& finding) {
            return (finding.code == Code::PartMissing || finding.code == Code::MixedVersions) &&
                   anyOf(finding.paths, [&](const Path& path) {
                       return path.parent_path() == m_folder.path &&
                              path.filename().native().starts_with(library.name.linkerName());
                   });
        });
    }

    void note(Code code, Severity severity, const installer::Step& step) {
        Finding& finding = m_findings.try_emplace(code, Finding{code, severity}).first->second;
        finding.severity = std::max(finding.severity, severity);
        finding.paths.push_back(pathOf(step));
        finding.remedies.emplace_back(step);
    }

    void checkName(const std::string& name, const std::string& target, const Library& realFile, bool required,
                   Severity severity) {
        m_seen.insert(name);
        const Library* found = m_folder.find(name);
        const PutLink link{m_folder.path / name, target};
        if (name == realFile.fileName() || isManaged(link.path) || (found != nullptr && found->real == realFile.real))
            return;
        // The plain name is right if it leads to the .so.N name, whatever is wrong with that one.
        if (found != nullptr && found->target.filename() == target && target != realFile.fileName())
            return;
        if (found == nullptr) {
            if (required)
                note(Code::LinkMissing, severity, link);
        } else if (found->dangles()) {
            note(Code::LinkDangling, severity, link);
        } else if (!found->elf.soname.empty() && !realFile.elf.soname.empty() &&
                   found->elf.soname != realFile.elf.soname) {
            note(Code::FalseLink, severity, link);
        } else if (!found->isLink() && (found->size == realFile.size || found->elf.isDamaged())) {
            note(Code::LinkFlattened, found->elf.isDamaged() ? severity : Severity::Warning, link);
        } else {
            note(Code::MixedVersions, severity, link);
        }
    }

    Diagnosis& m_diagnosis;
    const LibraryFolder& m_folder;
    std::set<std::string> m_seen;
    std::map<Code, Finding> m_findings;
};

} // namespace

void checkLinks(Diagnosis& diagnosis) {
    const Machine& machine = diagnosis.machine;
    const std::vector<const Installation*> maintainedCopies = diagnosis.maintainedCopies();
    for (const auto& entry : machine.folders) {
        const Path& path = entry.first;
        if (diagnosis.mainIsReplaced && path == diagnosis.main->folder)
            continue;
        LinkFaults faults(diagnosis, entry.second);
        bool isMaintained = false;
        for (const Installation* installation : maintainedCopies) {
            if (installation->folder == path) {
                faults.checkNames(*installation);
                isMaintained = true;
            }
        }
        // People scatter links through the system's folders, and forget them.
        const bool onlyLinks =
            !anyOf(machine.installations, [&](const Installation& one) { return one.folder == path; });
        if (isMaintained || (onlyLinks && (machine.isSystemFolder(path) || machine.isConfigured(path) ||
                                           machine.isToolkitFolder(path))))
            faults.checkLeftovers();
        faults.report();
    }
}

} // namespace core
