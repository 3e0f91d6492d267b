#include "installer/os/alternatives.h"

#include "installer/os/file.h"

#include <algorithm>

namespace installer {

Path alternativesStateFile(const std::string& name) {
    std::vector<Path> folders;
    std::error_code ignored;
    for (const char* folder : {"/var/lib/dpkg/alternatives", "/var/lib/alternatives", "/etc/alternatives-admindir"})
        if (fs::is_directory(folder, ignored))
            folders.push_back(fs::canonical(folder, ignored));
    if (folders.empty())
        return Path("/var/lib/alternatives") / name;
    // Fedora's package of dpkg brings Debian's folder, which then stays empty.
    const auto inUse = std::ranges::find_if(folders, [](const Path& folder) { return !listFolder(folder).empty(); });
    return (inUse != folders.end() ? *inUse : folders.front()) / name;
}

} // namespace installer
