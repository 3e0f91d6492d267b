#include "core/model/terminal.h"

#include "core/base/ranges.h"
#include "core/model/search.h"

namespace core {

using Verb = Block::Setting::Verb;

Shell shellOf(const Path& program) {
    static const std::map<std::string, Shell> known{{"bash", Shell::Bash}, {"zsh", Shell::Zsh}, {"fish", Shell::Fish}};
    const auto found = known.find(program.filename());
    return found != known.end() ? found->second : Shell::Other;
}

bool PathChange::adds(const std::string& entry) const {
    return contains(splitLibraryPath(after), entry) && !contains(splitLibraryPath(before), entry);
}

bool PathChange::loses(const std::string& entry) const {
    return contains(splitLibraryPath(before), entry) && !contains(splitLibraryPath(after), entry);
}

void LineEdit::merge(const LineEdit& other) {
    dropped.insert(other.dropped.begin(), other.dropped.end());
    replaced.insert(other.replaced.begin(), other.replaced.end());
    keepsOldValue = keepsOldValue || other.keepsOldValue;
    rebuilds = rebuilds || other.rebuilds;
}

void Block::put(const Setting& setting) {
    if (contains(settings, setting))
        return;
    std::erase_if(settings, [&](const Setting& old) {
        return old.variable == setting.variable && (old.value == setting.value || setting.verb == Verb::Set);
    });
    settings.push_back(setting);
}

void Block::forget(const Path& folder) {
    std::erase_if(settings, [&](const Setting& old) { return isWithin(old.value, folder); });
}

bool Block::adds(const std::string& folder) const {
    return contains(settings, Setting{Verb::Add, "LD_LIBRARY_PATH", folder});
}

bool Block::drops(const std::string& folder) const {
    return contains(settings, Setting{Verb::Drop, "LD_LIBRARY_PATH", folder});
}

} // namespace core
