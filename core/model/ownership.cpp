#include "core/model/ownership.h"

#include "core/base/quoting.h"
#include "core/base/ranges.h"

#include <array>

namespace core {

QString nameOf(Manager manager) {
    return std::array{"manual", "cudnn-setup", "dpkg", "rpm", "pacman", "pip", "conda"}.at(
        static_cast<size_t>(manager));
}

PackageCommands commandsOf(Manager manager, Distribution distribution) {
    using enum Distribution;
    if (manager == Manager::Pacman)
        return {"sudo pacman -S %1", "sudo pacman -S %1", "sudo pacman -R %1"};
    if (manager == Manager::Dpkg && contains(std::array{Debian, Ubuntu, Other}, distribution))
        return {"sudo apt-get install %1", "sudo apt-get install --reinstall %1", "sudo apt-get remove %1"};
    if (manager == Manager::Dpkg)
        return {"sudo dpkg --install %1_*.deb", "sudo dpkg --install %1_*.deb", "sudo dpkg --remove %1"};
    if (distribution == Suse)
        return {"sudo zypper install %1", "sudo zypper install --force %1", "sudo zypper remove %1"};
    if (contains(std::array{Fedora, RedHat, Other}, distribution))
        return {"sudo dnf install %1", "sudo dnf reinstall %1", "sudo dnf remove %1"};
    return {"sudo rpm --install %1-*.rpm", "sudo rpm --reinstall %1-*.rpm", "sudo rpm --erase %1"};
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
    return std::ranges::any_of(files, [&](const auto& entry) {
        return entry.second.manager == Manager::CudnnSetup && entry.first.parent_path() == folder;
    });
}

} // namespace core
