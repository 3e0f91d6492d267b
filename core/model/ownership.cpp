#include "core/model/ownership.h"

#include "core/base/quoting.h"
#include "core/base/ranges.h"

#include <array>

namespace core {

QString nameOf(Manager manager) {
    return std::array{"manual", "cudnn-setup", "dpkg", "rpm", "pacman", "pip", "conda"}.at(
        static_cast<size_t>(manager));
}

QString condaInstallCommand(const Path& environment, const std::string& channel) {
    const QString command = phrase("conda install -p %1", shellQuoted(environment.native()));
    return channel.empty() ? command : phrase("%1 -c %2", command, shellWord(channel));
}

Ownership Owners::of(const Path& file) const {
    const auto found = files.find(file);
    return found == files.end() ? Ownership{} : found->second;
}

bool Owners::hasOursIn(const Path& folder) const {
    return anyOf(files, [&](const auto& entry) {
        return entry.second.manager == Manager::CudnnSetup && entry.first.parent_path() == folder;
    });
}

} // namespace core
