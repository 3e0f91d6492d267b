// Does the loader reach the main copy, and reach it first?

#include "core/base/quoting.h"
#include "core/diagnosis/rules.h"
#include "core/diagnosis/search_order.h"
#include "core/loader/loader_model.h"

namespace core {
namespace {

/// Completes a finding about an entry of LD_LIBRARY_PATH that must go.
void addDroppingEntry(Diagnosis& diagnosis, Finding finding, const SearchFolder& entry) {
    const Machine& machine = diagnosis.machine;
    finding.summary += " " + originOf(entry, machine.caller);
    finding.paths.emplace_back(entry.written);
    if (!entry.file.empty())
        finding.paths.push_back(entry.file);
    if (anyOf(machine.newTerminal.libraryPath, [&](const SearchFolder& one) { return one.written == entry.written; })) {
        finding.action = Text::tr("Take that entry off LD_LIBRARY_PATH, and keep the others.");
        finding.remedies.emplace_back(remedy::DropFromPath{entry});
    } else {
        finding.action =
            Text::tr("No start-up file sets it. Open a new terminal, or change the module or script that does.");
    }
    diagnosis.add(std::move(finding));
}

QString describeRival(const Diagnosis& diagnosis, const Path& folder) {
    const Installation* rival = diagnosis.machine.installationIn(folder, diagnosis.main->major);
    return phrase(rival != nullptr && rival->isIntact() ? Text::tr("%1 in %2 is found before %3 in %4.")
                                                        : Text::tr("A broken %1 in %2 is found before %3 in %4."),
                  rival != nullptr ? rival->title() : "cuDNN", folder, diagnosis.main->title(), diagnosis.main->folder);
}

/// With --cuda the user asks about one toolkit, while the machine is rightly set up for another.
bool servesDefaultToolkit(const Diagnosis& diagnosis, const Path& folder) {
    const Machine& machine = diagnosis.machine;
    const Toolkit* usual = machine.toolkitAt(machine.defaultRoot);
    return usual != nullptr && usual != machine.selected() && usual->libraries == folder;
}

void addOtherToolkitWins(Diagnosis& diagnosis, const Path& folder) {
    diagnosis.add({Code::Shadowed,
                   Severity::Warning,
                   describeRival(diagnosis, folder),
                   {folder},
                   phrase(Text::tr("That copy serves the machine's own toolkit. To switch, run: cudnn-setup use %1"),
                          shellQuoted(diagnosis.machine.selectedRoot.native()))});
}

bool servesMain(const Diagnosis& diagnosis, const Path& folder) {
    return folder == diagnosis.main->folder ||
           (diagnosis.machine.offers(folder, diagnosis.main->soname()) && !diagnosis.isWorseThanMain(folder));
}

/// An older copy may win if the user chose it with this tool.
bool isChosenCopy(const Diagnosis& diagnosis, const SearchFolder& entry) {
    const Installation* copy = diagnosis.machine.installationIn(entry.real, diagnosis.main->major);
    return copy != nullptr && copy->isIntact() && copy->cudaMajor == diagnosis.main->cudaMajor &&
           diagnosis.machine.block.adds(entry.written);
}

/// Returns whether the path itself leads to a good copy.
bool checkLibraryPath(Diagnosis& diagnosis, const Context& context, Severity severity,
                      std::set<std::string>& reported) {
    const Machine& machine = diagnosis.machine;
    bool served = diagnosis.main == nullptr || diagnosis.mainIsReplaced;
    for (const SearchFolder& entry : context.libraryPath) {

        // By its name too, since mending a link may bring the folder back.
        if ((entry.real.empty() ? Path(entry.written) : entry.real).filename() == "stubs" &&
            reported.insert(entry.written).second) {
            const bool hidesDriver = machine.offers(entry.real, "libcuda.so.1");
            addDroppingEntry(diagnosis,
                             {Code::StubsOnPath, hidesDriver ? severity : Severity::Warning,
                              phrase(Text::tr("CUDA's stubs folder %1 is on the run-time path."), entry.written)},
                             entry);
        }
        const Installation* rival = served ? nullptr : machine.installationIn(entry.real, diagnosis.main->major);
        if (rival != nullptr && rival->version > diagnosis.main->version && diagnosis.mainIsChosen() &&
            !diagnosis.isWorseThanMain(entry.real) && reported.insert(entry.written).second)
            diagnosis.add({Code::Shadowed,
                           severity,
                           describeRival(diagnosis, entry.real) + " " + originOf(entry, machine.caller),
                           {entry.real},
                           phrase(Text::tr("Have the loader search %1 first."), diagnosis.main->folder),
                           {remedy::Expose{diagnosis.main->folder, true, true}}});
        served = served || servesMain(diagnosis, entry.real) || isChosenCopy(diagnosis, entry);
        if (served || !diagnosis.isWorseThanMain(entry.real) || !reported.insert(entry.written).second)
            continue;
        if (servesDefaultToolkit(diagnosis, entry.real)) {
            addOtherToolkitWins(diagnosis, entry.real);
            served = true;
        } else {
            addDroppingEntry(diagnosis, {Code::Shadowed, severity, describeRival(diagnosis, entry.real)}, entry);
        }
    }
    return served;
}

void addSystemRival(Diagnosis& diagnosis, const SearchFolder& entry) {
    const Machine& machine = diagnosis.machine;
    const Installation& main = *diagnosis.main;
    Finding finding{Code::Shadowed,
                    Severity::Error,
                    describeRival(diagnosis, entry.real) + " " + originOf(entry, machine.caller),
                    {entry.real}};
    if (machine.isSystemFolder(main.folder)) {
        // Putting a system folder first would reorder every library on the machine.
        finding.action = phrase(Text::tr("Move that copy out of %1, into the backup."), entry.real);
        for (const Library& library : machine.folderAt(entry.real)->libraries)
            if (library.identity().major() == main.major && !machine.owners.of(library.path).isPackaged())
                finding.remedies.emplace_back(installer::Retire{library.path});
    } else {
        finding.action = phrase(Text::tr("Have the loader search %1 first."), main.folder);
        finding.remedies.emplace_back(remedy::Expose{main.folder});
    }
    diagnosis.soonSearched.insert(main.folder);
    diagnosis.add(finding);
}

void checkSystemSearch(Diagnosis& diagnosis) {
    const Machine& machine = diagnosis.machine;
    const Installation& main = *diagnosis.main;
    const Toolkit* usual = machine.toolkitAt(machine.defaultRoot);
    const bool linkWillServe = diagnosis.has(Code::AlternativesBroken) && machine.cudaLinkState.dangles() &&
                               usual != nullptr && usual->libraries == main.folder && machine.isConfigured(main.folder);
    for (const auto* search : {&machine.loader.configured, &machine.loader.defaults}) {
        for (const SearchFolder& entry : *search) {
            const bool awaitsLink = linkWillServe && isWithin(entry.written, cudaLink);
            if (awaitsLink || servesMain(diagnosis, entry.real)) {
                const bool isThere = !awaitsLink && machine.offers(entry.real, main.soname());
                if (isThere && !servesMain(diagnosis, LoaderModel(machine).folderOf(main.soname())))
                    diagnosis.add({Code::CacheStale,
                                   Severity::Error,
                                   phrase(Text::tr("The loader is set to search %1, but its cache is older than that."),
                                          entry.real),
                                   {entry.real},
                                   Text::tr("Rebuild the cache with ldconfig."),
                                   {installer::RefreshCache{}}});
                return;
            }
            if (!diagnosis.isWorseThanMain(entry.real))
                continue;
            if (servesDefaultToolkit(diagnosis, entry.real))
                return addOtherToolkitWins(diagnosis, entry.real);
            return addSystemRival(diagnosis, entry);
        }
    }
    diagnosis.soonSearched.insert(main.folder);
    diagnosis.add({Code::NotOnPath,
                   Severity::Error,
                   phrase(Text::tr("%1 is in %2, which the loader does not search."), main.title(), main.folder),
                   {main.folder},
                   Text::tr("Add that folder to the loader's search."),
                   {remedy::Expose{main.folder}}});
}

} // namespace

void checkLoader(Diagnosis& diagnosis) {
    const Machine& machine = diagnosis.machine;
    for (const SearchFolder& entry : machine.loader.configured)
        if (entry.real.filename() == "stubs")
            diagnosis.add(
                {Code::StubsOnPath,
                 LoaderModel(machine).folderOf("libcuda.so.1", {}) == entry.real ? Severity::Error : Severity::Warning,
                 phrase(Text::tr("CUDA's stubs folder %1 is on the run-time path."), entry.written) + " " +
                     originOf(entry, machine.caller),
                 {entry.real, entry.file},
                 Text::tr("Turn that line into a comment."),
                 {remedy::DisableLoaderLine{entry}}});
    std::set<std::string> reported;
    const bool served = checkLibraryPath(diagnosis, machine.judged, Severity::Error, reported);
    if (!machine.judgesNewTerminal)
        checkLibraryPath(diagnosis, machine.newTerminal, Severity::Warning, reported);

    const Installation* main = diagnosis.main;
    if (main == nullptr || diagnosis.mainIsReplaced || machine.nameToLoad(*main) != main->soname())
        return;
    if (!served && !diagnosis.soonSearched.contains(main->folder)) {
        if (machine.judgesNewTerminal || !machine.newTerminal.searches(main->folder) ||
            !LoaderModel(machine).folderOf(main->soname()).empty())
            return checkSystemSearch(diagnosis);
        diagnosis.add(
            {Code::NotOnPath,
             Severity::Error,
             phrase(Text::tr("This shell's LD_LIBRARY_PATH lacks %1, though a new terminal's has it."), main->folder),
             {main->folder},
             Text::tr("Open a new terminal.")});
    } else if (served && LoaderModel(machine).folderOf(main->soname()).empty() && !machine.isConfigured(main->folder)) {
        diagnosis.add(
            {Code::LauncherEnvironment,
             Severity::Info,
             Text::tr("cuDNN is found only through LD_LIBRARY_PATH."),
             {main->folder},
             Text::tr(
                 "Start such programs from a terminal, or log out and in again if your login file sets the path.")});
    }
}

} // namespace core
