#include "core/diagnosis/search_order.h"

#include "core/diagnosis/rules.h"
#include "core/loader/loader_model.h"

namespace core {

std::vector<SearchStop> searchOrder(const Machine& machine) {
    const Installation* main = machine.main();
    const int major = main != nullptr                 ? main->major
                      : machine.installations.empty() ? 9
                                                      : machine.installations.front().major;
    const std::string name = LibraryName{"libcudnn"}.soname(major);
    const Path winner = LoaderModel(machine).folderOf(name, machine.judged);
    std::vector<SearchStop> stops;
    std::set<Path> seen;
    bool won = false;
    for (const auto* search : {&machine.judged.libraryPath, &machine.loader.configured, &machine.loader.defaults}) {
        for (const SearchFolder& folder : *search) {
            if (folder.origin != SearchFolder::Origin::LibraryPath &&
                (folder.real.empty() ? folder.written.find("cud") == std::string::npos : seen.contains(folder.real)))
                continue;
            seen.insert(folder.real);
            SearchStop& stop = stops.emplace_back(SearchStop{folder});
            if (!machine.offers(folder.real, name))
                continue;
            const Installation* copy = machine.installationIn(folder.real, major);
            stop.holds = copy != nullptr ? copy->title() : toText(name);
            stop.outcome = won                     ? SearchStop::Outcome::Loses
                           : folder.real == winner ? SearchStop::Outcome::Wins
                                                   : SearchStop::Outcome::NotCached;
            won = won || folder.real == winner;
        }
    }
    return stops;
}

QString describe(SearchStop::Outcome outcome) {
    switch (outcome) {
    case SearchStop::Outcome::Wins:
        return Text::tr("wins");
    case SearchStop::Outcome::Loses:
        return Text::tr("comes too late");
    case SearchStop::Outcome::NotCached:
        return Text::tr("not in the cache");
    case SearchStop::Outcome::Nothing:
        break;
    }
    return {};
}

QString sourceOf(const SearchFolder& folder, const Caller& caller) {
    if (!folder.file.empty())
        return placeOf(folder.file, folder.line, caller);
    return folder.origin == SearchFolder::Origin::Default ? Text::tr("the loader's own defaults") : "LD_LIBRARY_PATH";
}

QString originOf(const SearchFolder& folder, const Caller& caller) {
    return phrase(Text::tr("It comes from %1."), sourceOf(folder, caller));
}

} // namespace core
