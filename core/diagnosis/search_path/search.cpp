// Does the loader reach the main copy, and reach it first?

#include "core/cudnn/comparison.h"
#include "core/diagnosis/search_path/search_order.h"
#include "core/diagnosis/system/main_copy.h"
#include "core/loader/loader_model.h"

namespace core {

namespace kinds {
const FaultKind notOnPath{
    .code = "not-on-path",
    .stage = Stage::Programs,
    .meaning = QT_TRANSLATE_NOOP("Text", "cuDNN is in a folder that the program does not search."),
    .effect =
        QT_TRANSLATE_NOOP("Text", "Programs stop at \"cannot open shared object file\", although cuDNN is installed."),
    .dependsOnPath = true};
const FaultKind cacheStale{
    .code = "cache-stale",
    .stage = Stage::Programs,
    .meaning = QT_TRANSLATE_NOOP("Text", "The system's list of libraries was not refreshed after cuDNN was installed."),
    .effect =
        QT_TRANSLATE_NOOP("Text", "Programs stop at \"cannot open shared object file\", although cuDNN is installed."),
    .dependsOnPath = true};
const FaultKind shadowed{
    .code = "shadowed",
    .stage = Stage::Programs,
    .meaning = QT_TRANSLATE_NOOP("Text", "An older cuDNN is found before the right one."),
    .effect = QT_TRANSLATE_NOOP("Text", "Programs get that copy, and report a version mismatch or fail to load it."),
    .dependsOnPath = true};
const FaultKind launcherEnvironment{
    .code = "launcher-environment",
    .stage = Stage::Cudnn,
    .meaning = QT_TRANSLATE_NOOP("Text", "The program was started without the terminal's LD_LIBRARY_PATH."),
    .effect = QT_TRANSLATE_NOOP(
        "Text", "An IDE, a Jupyter server or a service that was not started from a terminal may not find cuDNN.")};
} // namespace kinds

namespace {

class SearchCheck {
public:
    SearchCheck(const Machine& machine, const Installation& main, const Causes& causes)
        : m_machine(machine), m_main(main), m_causes(causes), m_loader(machine) {}

    Findings run() {
        const bool pathServes = checkLibraryPath(m_machine.judged, Severity::Error);
        if (!mainIsOnlyThisShells(m_machine)) {
            if (!m_machine.judgesNewTerminal)
                checkLibraryPath(m_machine.newTerminal, Severity::Warning);
            checkLibraryPath(m_machine.newLogin, Severity::Warning);
        }
        const bool isLoadedByItsPath = m_machine.nameToLoad(m_main) != m_main.soname();
        if (isLoadedByItsPath)
            return m_findings;

        const bool systemHasOne = !m_loader.folderOf(m_main.soname()).empty();
        if (pathServes) {
            if (!systemHasOne && !m_machine.isConfigured(m_main.folder))
                addOnlyThroughThePath();
        } else if (!m_causes.expose(m_main.folder)) {
            const bool onlyThisShellLacksIt =
                !m_machine.judgesNewTerminal && m_machine.newTerminal.searches(m_main.folder);
            if (onlyThisShellLacksIt && !systemHasOne)
                addStaleShell();
            else
                checkSystemSearch();
        }
        return m_findings;
    }

private:
    const Installation* copyIn(const Path& folder) const { return m_machine.installationIn(folder, m_main.major); }

    /// Whether the folder gives the main copy, or one that is as good.
    bool serves(const Path& folder) const {
        return folder == m_main.folder ||
               (m_machine.offers(folder, m_main.soname()) && !isWorseThanMain(m_machine, folder));
    }

    /// An older copy may win if the user chose it with this tool.
    bool isChosenCopy(const SearchFolder& entry) const {
        return m_machine.block.adds(entry.written) && compare(copyIn(entry.real), m_main.build()) >= Standing::Older;
    }

    /// The user may ask about one toolkit, while the machine is rightly set up for another.
    bool isDefaultToolkits(const Path& folder) const {
        const Toolkit* usual = m_machine.defaultToolkit();
        return usual != nullptr && usual != m_machine.selected() && usual->libraries == folder;
    }

    Finding shadowedBy(const Path& folder, Severity severity) const {
        const Installation* rival = copyIn(folder);
        //: %1 and %3 are releases such as "cuDNN 9.20.0", and %2 and %4 their folders.
        const QString ofIntact = Text::tr("%1 in %2 is found before %3 in %4.");
        const QString ofBroken = Text::tr("A broken %1 in %2 is found before %3 in %4.");
        const bool isIntact = rival != nullptr && rival->isIntact();
        return {.kind = &kinds::shadowed,
                .severity = severity,
                .summary = phrase(isIntact ? ofIntact : ofBroken, rival != nullptr ? rival->title() : "cuDNN", folder,
                                  m_main.title(), m_main.folder)};
    }

    Finding outrankedBy(const SearchFolder& entry, Severity severity, const Remedy& cure) const {
        Finding finding = shadowedBy(entry.real, severity);
        finding.summary += " " + originOf(entry, m_machine.caller);
        finding.paths = {entry.real};
        finding.advice = phrase(Text::tr("Have programs look in %1 first."), m_main.folder);
        finding.remedies = {cure};
        return finding;
    }

    void addDefaultToolkitWins(const Path& folder) {
        Finding& finding = m_findings.emplace_back(shadowedBy(folder, Severity::Warning));
        finding.paths = {folder};
        finding.advice =
            adviseWorkflow({WorkflowName::Switch, m_machine.selectedRoot},
                           Text::tr("That copy serves the machine's own toolkit. Switch if you mean the other."));
    }

    /// Returns whether the path itself leads to a good copy.
    bool checkLibraryPath(const Context& context, Severity severity) {
        for (const SearchFolder& entry : context.libraryPath) {
            const bool beatsTheChoice =
                mainIsChosen(m_machine) && compare(copyIn(entry.real), m_main.build()) == Standing::Newer;
            if (beatsTheChoice && m_reported.insert(entry.written).second)
                m_findings.push_back(outrankedBy(entry, severity, remedy::ExposeInShell{m_main.folder}));
            if (serves(entry.real) || isChosenCopy(entry))
                return true;
            if (!isWorseThanMain(m_machine, entry.real) || !m_reported.insert(entry.written).second)
                continue;
            if (isDefaultToolkits(entry.real)) {
                addDefaultToolkitWins(entry.real);
                return true;
            }
            m_findings.push_back(curedByDropping(shadowedBy(entry.real, severity), entry, m_machine));
        }
        return false;
    }

    void addSystemRival(const SearchFolder& entry) {
        Finding& finding = m_findings.emplace_back(outrankedBy(entry, Severity::Error, remedy::Expose{m_main.folder}));
        finding.exposes = {m_main.folder};
        if (!m_machine.isSystemFolder(m_main.folder))
            return;
        // Putting a system folder first would reorder every library on the machine.
        finding.advice = phrase(Text::tr("Move that copy out of %1, into the backup."), entry.real);
        finding.remedies.clear();
        for (const Library& library : m_machine.folderAt(entry.real)->libraries)
            if (library.identity().major() == m_main.major && !m_machine.owners.of(library.path).isPackaged())
                finding.remedies.emplace_back(installer::Retire{library.path});
    }

    void checkCache(const Path& configured) {
        if (m_machine.offers(configured, m_main.soname()) && !serves(m_loader.folderOf(m_main.soname())))
            m_findings.push_back(
                {.kind = &kinds::cacheStale,
                 .summary = phrase(
                     Text::tr("Programs are meant to look in %1, but the system's list of libraries is out of date."),
                     configured),
                 .paths = {configured},
                 .advice = Text::tr("Refresh that list."),
                 .remedies = {installer::RefreshCache{}}});
    }

    /// Whether mending /usr/local/cuda will bring the main copy back by itself.
    bool awaitsCudaLink() const {
        const Toolkit* usual = m_machine.defaultToolkit();
        const bool isBehindLink =
            usual != nullptr && usual->libraries == m_main.folder && m_machine.isConfigured(m_main.folder);
        return isBehindLink && m_machine.cudaLinkState.dangles() && m_causes.has(kinds::alternativesBroken);
    }

    void checkSystemSearch() {
        for (const SearchFolder& entry : m_loader.intendedOrder()) {
            if (isWithin(entry.written, cudaLink) && awaitsCudaLink())
                return;
            if (serves(entry.real))
                return checkCache(entry.real);
            if (isWorseThanMain(m_machine, entry.real))
                return isDefaultToolkits(entry.real) ? addDefaultToolkitWins(entry.real) : addSystemRival(entry);
        }
        m_findings.push_back(
            {.kind = &kinds::notOnPath,
             .summary = phrase(Text::tr("%1 is in %2, where programs do not look."), m_main.title(), m_main.folder),
             .paths = {m_main.folder},
             .advice = Text::tr("Have programs look in that folder."),
             .remedies = {remedy::Expose{m_main.folder}},
             .exposes = {m_main.folder}});
        const auto isMains = [&](const SearchFolder& entry) { return entry.real == m_main.folder; };
        if (const SearchFolder* entry = findIf(m_machine.newLogin.libraryPath, isMains))
            m_findings.back().summary +=
                " " + phrase(Text::tr("Only a login gets it, from %1."), sourceOf(*entry, m_machine.caller));
    }

    void addStaleShell() {
        std::vector<Path> newTerminals; // It finds cuBLAS there too, so that is no second fault.
        for (const SearchFolder& entry : m_machine.newTerminal.libraryPath)
            newTerminals.push_back(entry.real);
        m_findings.push_back(
            {.kind = &kinds::notOnPath,
             .summary = phrase(Text::tr("This shell's LD_LIBRARY_PATH lacks %1, though a new terminal's has it."),
                               m_main.folder),
             .paths = {m_main.folder},
             .advice = Text::tr("Open a new terminal."),
             .exposes = newTerminals});
    }

    void addOnlyThroughThePath() {
        m_findings.push_back({.kind = &kinds::launcherEnvironment,
                              .severity = Severity::Info,
                              .summary = Text::tr("cuDNN is found only through LD_LIBRARY_PATH."),
                              .paths = {m_main.folder},
                              .advice = Text::tr("An IDE or Jupyter may not find it. Start those from a terminal, or "
                                                 "log out and in again if your login file sets the path.")});
    }

    const Machine& m_machine;
    const Installation& m_main;
    const Causes& m_causes;
    LoaderModel m_loader;
    std::set<std::string> m_reported; ///< Entries of the path, which both contexts may have.
    Findings m_findings;
};

Findings checkSearch(const Machine& machine, const Causes& causes) {
    const Installation* main = lastingMain(machine);
    return main != nullptr ? SearchCheck(machine, *main, causes).run() : Findings();
}

} // namespace

const Rule rules::search{.check = checkSearch, .hiddenBy = {&rules::alternatives, &rules::startupLines}};
const Family searchFamily{{&kinds::notOnPath, &kinds::cacheStale, &kinds::shadowed, &kinds::launcherEnvironment},
                          {&rules::search}};

} // namespace core
