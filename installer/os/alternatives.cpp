#include "installer/os/alternatives.h"

namespace installer {

Path alternativesStateFile(const std::string& name) {
    std::error_code ignored;
    for (const char* folder : {"/var/lib/dpkg/alternatives", "/var/lib/alternatives", "/etc/alternatives-admindir"})
        if (fs::is_directory(folder, ignored))
            return fs::canonical(folder, ignored) / name;
    return Path("/var/lib/alternatives") / name;
}

} // namespace installer
