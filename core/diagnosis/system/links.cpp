// Does each name lead to the file that it should?

#include "core/diagnosis/system/main_copy.h"

namespace core {

namespace kinds {
const FaultKind linkMissing{
    .code = "link-missing",
    .stage = Stage::Cudnn,
    .meaning = QT_TRANSLATE_NOOP("Text", "One of cuDNN's links is missing."),
    .effect = QT_TRANSLATE_NOOP(
        "Text", "Builds stop at \"cannot find -lcudnn\", or programs at \"cannot open shared object file\".")};
const FaultKind linkDangling{
    .code = "link-dangling",
    .stage = Stage::Cudnn,
    .meaning = QT_TRANSLATE_NOOP("Text", "One of cuDNN's links leads nowhere."),
    .effect = QT_TRANSLATE_NOOP(
        "Text", "Builds stop at \"cannot find -lcudnn\", or programs at \"cannot open shared object file\".")};
const FaultKind linkFlattened{
    .code = "link-flattened",
    .stage = Stage::Cudnn,
    .meaning = QT_TRANSLATE_NOOP("Text", "cuDNN's links were copied as files."),
    .effect = QT_TRANSLATE_NOOP(
        "Text", "ldconfig warns \"is not a symbolic link\", and the copy stays behind at the next upgrade.")};
const FaultKind falseLink{
    .code = "false-link",
    .stage = Stage::Cudnn,
    .meaning = QT_TRANSLATE_NOOP("Text", "One major version of cuDNN was linked under the name of another."),
    .effect = QT_TRANSLATE_NOOP(
        "Text", "A program that asks for that name gets a library it was not made for, and may crash.")};
} // namespace kinds

namespace {

using installer::PutLink;
using installer::Retire;

/// In each, %1 is the folder and %2 the names.
QString patternFor(const FaultKind* kind) {
    if (kind == &kinds::linkMissing)
        return Text::tr("A link is missing in %1: %2.");
    if (kind == &kinds::linkDangling)
        return Text::tr("A link in %1 leads nowhere: %2.");
    if (kind == &kinds::linkFlattened)
        return Text::tr("A copy stands where a link belongs in %1: %2.");
    if (kind == &kinds::falseLink)
        return Text::tr("A name in %1 stands for another library than it says: %2.");
    return Text::tr("Files of a second release are in %1: %2.");
}

/// A name that a copy should have.
struct WantedLink {
    std::string name, target;
    const Library& realFile;
    bool isRequired = true;
    Severity severity = Severity::Error;
};

/// Gathers the faults of one folder into one finding for each kind.
class FolderLinks {
public:
    FolderLinks(const Machine& machine, const LibraryFolder& folder) : m_machine(machine), m_folder(folder) {}

    void checkNames(const Installation& copy) {
        const Severity severity = severityIn(copy, m_machine);
        const bool isBuiltAgainst = !copy.headers.files.empty() && copy.owner.manager != Manager::Pip;
        for (const auto& [stem, file] : copy.realFiles) {
            if (copy.isOfAnotherRelease(file))
                continue;
            const LibraryName name{stem};
            checkName(
                {.name = name.soname(copy.major), .target = file.fileName(), .realFile = file, .severity = severity});
            // Builds link libcudnn alone, so a part's plain name may be absent.
            if (copy.forBuilding)
                checkName({.name = name.linkerName(),
                           .target = name.soname(copy.major),
                           .realFile = file,
                           .isRequired = isBuiltAgainst && name.isMain(),
                           .severity = name.isMain() ? severity : Severity::Warning});
        }
    }

    /// The names that belong to no part of any copy here.
    void checkLeftovers(const Causes& causes) {
        for (const Library& library : m_folder.libraries) {
            if (m_checked.contains(library.fileName()) || m_machine.isManagedLink(library.path) ||
                awaitsContent(library, causes))
                continue;
            if (const FaultKind* kind = faultOfLeftover(library))
                add(*kind, Severity::Warning, Retire{library.path});
        }
    }

    Findings findings() const {
        Findings worded = m_findings;
        for (Finding& finding : worded) {
            std::vector<Path> names;
            for (const Path& path : finding.paths)
                names.push_back(path.filename());
            finding.summary = phrase(patternFor(finding.kind), m_folder.path, joined(names));
            const bool relinks = std::ranges::any_of(finding.remedies, [](const Remedy& remedy) {
                return std::holds_alternative<PutLink>(std::get<installer::Step>(remedy));
            });
            finding.advice = relinks ? Text::tr("Make the links that lead programs to the right files.")
                                     : Text::tr("Move them into the backup.");
        }
        return worded;
    }

private:
    /// A missing part's names dangle, and a part of another release is all there is of its stem. Both are content
    /// faults.
    bool awaitsContent(const Library& library, const Causes& causes) const {
        const auto isItsPart = [&](const Path& path) {
            return path.parent_path() == m_folder.path &&
                   path.filename().native().starts_with(library.name.linkerName());
        };
        return std::ranges::any_of(causes.findings, [&](const Finding& cause) {
            return (cause.is(kinds::partMissing) || cause.is(kinds::mixedVersions)) &&
                   std::ranges::any_of(cause.paths, isItsPart);
        });
    }

    const FaultKind* faultOfLeftover(const Library& library) const {
        if (library.dangles())
            return &kinds::linkDangling;
        const std::optional<int> namedMajor = library.name.major();
        if (namedMajor && !library.elf.soname.empty() && library.elf.soname != library.name.soname(*namedMajor))
            return &kinds::falseLink;
        const Installation* copy = m_machine.installationIn(m_folder.path, library.identity().major().value_or(0));
        if (copy == nullptr || copy->folder != m_folder.path || !copy->isOfAnotherRelease(library))
            return nullptr;
        // An older file that no link names does no harm. ldconfig would turn the links to a newer one.
        const bool canBeLoaded = library.isLink() || library.release() > copy->version;
        return canBeLoaded && !m_machine.owners.of(library.real).isPackaged() ? &kinds::mixedVersions : nullptr;
    }

    void checkName(const WantedLink& wanted) {
        m_checked.insert(wanted.name);
        const Library& realFile = wanted.realFile;
        const PutLink link{m_folder.path / wanted.name, wanted.target};
        if (wanted.name == realFile.fileName() || m_machine.isManagedLink(link.path))
            return;
        const Library* found = m_folder.find(wanted.name);
        if (found == nullptr) {
            if (wanted.isRequired)
                add(kinds::linkMissing, wanted.severity, link);
            return;
        }
        // The plain name is right if it leads to the .so.N name, whatever is wrong with that one.
        const bool leadsToSoname = found->target.filename() == wanted.target && wanted.target != realFile.fileName();
        if (found->real == realFile.real || leadsToSoname)
            return;
        const bool isAnotherLibrary =
            !found->elf.soname.empty() && !realFile.elf.soname.empty() && found->elf.soname != realFile.elf.soname;
        if (found->dangles())
            add(kinds::linkDangling, wanted.severity, link);
        else if (isAnotherLibrary)
            add(kinds::falseLink, wanted.severity, link);
        else if (!found->isLink() && found->elf.isDamaged()) // Unpacking on Windows makes tiny files of links.
            add(kinds::linkFlattened, wanted.severity, link);
        else if (!found->isLink() && found->size == realFile.size)
            add(kinds::linkFlattened, Severity::Warning, link);
        else
            add(kinds::mixedVersions, wanted.severity, link);
    }

    void add(const FaultKind& kind, Severity severity, const installer::Step& cure) {
        Finding* finding = findIf(m_findings, [&](const Finding& known) { return known.is(kind); });
        if (finding == nullptr)
            finding = &m_findings.emplace_back(Finding{&kind, severity});
        finding->severity = std::max(finding->severity, severity);
        finding->paths.push_back(pathOf(cure));
        finding->remedies.emplace_back(cure);
    }

    const Machine& m_machine;
    const LibraryFolder& m_folder;
    std::set<std::string> m_checked;
    Findings m_findings;
};

/// People scatter links through the system's folders, and forget them.
bool isSystemFolderOfLinks(const Machine& machine, const Path& folder) {
    const bool hasCopy =
        std::ranges::any_of(machine.installations, [&](const Installation& copy) { return copy.folder == folder; });
    return !hasCopy &&
           (machine.isSystemFolder(folder) || machine.isConfigured(folder) || machine.isToolkitFolder(folder));
}

Findings checkLinks(const Machine& machine, const Causes& causes) {
    const std::vector<const Installation*> maintained = maintainedCopies(machine);
    Findings findings;
    for (const auto& [path, folder] : machine.folders) {
        if (mainIsForAnotherCuda(machine) && path == machine.main()->folder)
            continue;
        FolderLinks links(machine, folder);
        bool isMaintained = false;
        for (const Installation* copy : maintained) {
            if (copy->folder == path) {
                links.checkNames(*copy);
                isMaintained = true;
            }
        }
        if (isMaintained || isSystemFolderOfLinks(machine, path))
            links.checkLeftovers(causes);
        append(findings, links.findings());
    }
    return findings;
}

const Rule links{.check = checkLinks, .hiddenBy = {&rules::content}};

} // namespace

const Family linkFamily{{&kinds::linkMissing, &kinds::linkDangling, &kinds::linkFlattened, &kinds::falseLink},
                        {&links}};

} // namespace core
