#include "core/model/terminal.h"

#include "core/base/ranges.h"
#include "core/model/search.h"

namespace core {

using Verb = Block::Setting::Verb;

Shell shellOf(const Path& program) {
    static const std::map<std::string, Shell> known{
        {"bash", Shell::Bash}, {"zsh", Shell::Zsh}, {"fish", Shell::Fish}, {"tcsh", Shell::Tcsh}, {"csh", Shell::Tcsh}};
    const auto found = known.find(program.filename());
    return found != known.end() ? found->second : Shell::Other;
}

bool PathChange::adds(const std::string& entry) const {
    return contains(splitLibraryPath(after), entry) && !contains(splitLibraryPath(before), entry);
}

bool PathChange::loses(const std::string& entry) const {
    return contains(splitLibraryPath(before), entry) && !contains(splitLibraryPath(after), entry);
}

bool ShellStart::hasEntry(const std::string& entry) const {
    return contains(libraryPathOf(environment), entry);
}

std::vector<const ShellStart*> Terminal::starts() const {
    std::vector<const ShellStart*> all{this, &login};
    if (inDesktop)
        all.push_back(&*inDesktop);
    return all;
}

std::vector<PathChange> Terminal::allChanges() const {
    std::vector<PathChange> all;
    for (const ShellStart* start : starts())
        append(all, start->changes);
    return all;
}

bool isReadByDesktops(const Path& file) {
    return file.filename() == ".profile" || file == "/etc/profile" || file.parent_path() == "/etc/profile.d";
}

void LineEdit::merge(const LineEdit& other) {
    dropped.insert(other.dropped.begin(), other.dropped.end());
    replaced.insert(other.replaced.begin(), other.replaced.end());
    keepsOldValue = keepsOldValue || other.keepsOldValue;
    rebuilds = rebuilds || other.rebuilds;
}

void Block::put(const Setting& setting) {
    if (has(setting.verb, setting.variable, setting.value))
        return;
    makeWayFor(setting);
    settings.push_back(setting);
}

void Block::makeWayFor(const Setting& setting) {
    std::erase_if(settings, [&](const Setting& old) {
        const bool isOfThisMachine = old.appliesHere || (old.value == setting.value && old.guard == setting.guard);
        const bool isAboutTheSame =
            old.variable == setting.variable && (old.value == setting.value || setting.verb == Verb::Set);
        return isOfThisMachine && isAboutTheSame;
    });
}

bool Block::has(Verb verb, std::string_view variable, const std::string& value) const {
    return std::ranges::any_of(settings, [&](const Setting& one) {
        return one.appliesHere && one.verb == verb && one.variable == variable && one.value == value;
    });
}

void Block::forget(const Path& folder) {
    std::erase_if(settings, [&](const Setting& old) { return isWithin(old.value, folder); });
}

bool Block::adds(const std::string& folder) const {
    return has(Verb::Add, "LD_LIBRARY_PATH", folder);
}

bool Block::drops(const std::string& folder) const {
    return has(Verb::Drop, "LD_LIBRARY_PATH", folder);
}

} // namespace core
