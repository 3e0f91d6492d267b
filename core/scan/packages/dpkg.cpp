#include "core/scan/packages/distribution.h"
#include "core/scan/packages/package_manager.h"
#include "core/system/files.h"
#include "installer/os/folder.h"

#include <mutex>

namespace core {
namespace {

/// Lines read "<32 digits>  usr/lib/libz.so.1".
std::map<Path, std::string> sumsIn(const Path& file) {
    constexpr size_t digits = 32;
    constexpr size_t nameStart = digits + 2;
    std::map<Path, std::string> sums;
    for (const std::string& line : split(textOf(file), "\n"))
        if (line.size() > nameStart)
            sums["/" + line.substr(nameStart)] = line.substr(0, digits);
    return sums;
}

std::int64_t changeTimeOf(const Path& file) {
    return installer::lookAt(file).value_or(installer::Node()).changed;
}

/// The lists that name nothing of interest, which is nearly all of a thousand. One install asks three times who owns
/// what, and reads each of these only once unless it changes.
class IrrelevantListCache {
public:
    bool has(const Path& list) {
        const std::lock_guard lock(m_mutex);
        const auto known = m_changeTimes.find(list.native());
        return known != m_changeTimes.end() && known->second == changeTimeOf(list);
    }
    void add(const Path& list, std::int64_t changed) {
        const std::lock_guard lock(m_mutex);
        m_changeTimes[list.native()] = changed;
    }

private:
    std::mutex m_mutex;
    std::map<std::string, std::int64_t> m_changeTimes;
};

} // namespace

void Dpkg::addFilesTo(Owners& owners) const {
    static IrrelevantListCache irrelevantLists;
    const PackageCommands commands = commandsOf(Manager::Dpkg, findDistribution());
    for (const Path& list : matching("/var/lib/dpkg/info", "*.list")) {
        if (irrelevantLists.has(list))
            continue;
        const std::int64_t changed = changeTimeOf(list);
        const std::string files = textOf(list);
        if (!mayBeOfInterest(files)) {
            irrelevantLists.add(list, changed);
            continue;
        }
        const std::string package = split(list.stem().native(), ":").front(); // Less its architecture.
        Ownership ownership{.manager = Manager::Dpkg,
                            .package = package,
                            .reinstallCommand = phrase(commands.reinstall, package),
                            .removeCommand = phrase(commands.remove, package)};
        std::map<Path, std::string> sums = sumsIn(Path(list).replace_extension(".md5sums"));
        for (const std::string& file : split(files, "\n")) {
            ownership.hash = sums[file];
            add(owners, file, ownership);
        }
    }
}

} // namespace core
