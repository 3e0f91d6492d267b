#include "core/diagnosis/search_path/search_order.h"

#include "core/loader/loader_model.h"

namespace core {
namespace {

int majorInQuestion(const Machine& machine) {
    constexpr int currentMajor = 9;
    if (const Installation* main = machine.main())
        return main->major;
    return machine.installations.empty() ? currentMajor : machine.installations.front().major;
}

/// ld.so.conf lists many folders twice, and many that do not exist. Only a vanished CUDA folder is of interest.
bool isWorthShowing(const SearchFolder& folder, const std::set<Path>& shown) {
    if (folder.origin == SearchFolder::Origin::LibraryPath)
        return true;
    if (folder.real.empty())
        return folder.written.find("cud") != std::string::npos;
    return !shown.contains(folder.real);
}

} // namespace

std::vector<SearchStop> searchOrder(const Machine& machine) {
    using Outcome = SearchStop::Outcome;
    const int major = majorInQuestion(machine);
    const std::string name = LibraryName{"libcudnn"}.soname(major);
    const LoaderModel loader(machine);
    const Path winner = loader.folderOf(name, machine.judged);
    std::vector<SearchStop> stops;
    std::set<Path> shown;
    for (const SearchFolder& folder : loader.intendedOrder(machine.judged)) {
        if (!isWorthShowing(folder, shown))
            continue;
        SearchStop& stop = stops.emplace_back(SearchStop{folder});
        if (machine.offers(folder.real, name)) {
            const Installation* copy = machine.installationIn(folder.real, major);
            stop.holds = copy != nullptr ? copy->title() : toText(name);
            if (!winner.empty() && shown.contains(winner))
                stop.outcome = Outcome::Loses;
            else
                stop.outcome = folder.real == winner ? Outcome::Wins : Outcome::NotCached;
        }
        shown.insert(folder.real);
    }
    return stops;
}

QString describe(SearchStop::Outcome outcome) {
    switch (outcome) {
    case SearchStop::Outcome::Wins:
        //: Said of the copy of cuDNN that programs get.
        return Text::tr("programs get this one");
    case SearchStop::Outcome::Loses:
        //: Said of a copy that the loader would reach only after another.
        return Text::tr("comes too late");
    case SearchStop::Outcome::NotCached:
        return Text::tr("not on the system's list");
    case SearchStop::Outcome::Nothing:
        break;
    }
    return {};
}

QString placeOf(const Path& file, int line, const Caller& caller) {
    return phrase(Text::tr("%1, line %2"), caller.shortened(file), line);
}

QString sourceOf(const SearchFolder& folder, const Caller& caller) {
    if (!folder.file.empty())
        return placeOf(folder.file, folder.line, caller);
    return folder.origin == SearchFolder::Origin::Default ? Text::tr("the system's usual folders") : "LD_LIBRARY_PATH";
}

QString originOf(const SearchFolder& folder, const Caller& caller) {
    return phrase(Text::tr("It comes from %1."), sourceOf(folder, caller));
}

Finding curedByDropping(Finding finding, const SearchFolder& entry, const Machine& machine) {
    finding.summary += " " + originOf(entry, machine.caller);
    finding.paths.emplace_back(entry.written);
    if (!entry.file.empty())
        finding.paths.push_back(entry.file);
    if (machine.terminal.hasEntry(entry.written) || machine.terminal.login.hasEntry(entry.written)) {
        finding.advice = Text::tr("Take that entry off LD_LIBRARY_PATH, and keep the others.");
        finding.remedies.emplace_back(remedy::DropFromPath{entry});
    } else {
        finding.advice =
            Text::tr("No start-up file sets it. Open a new terminal, or change the module or script that does.");
    }
    return finding;
}

} // namespace core
