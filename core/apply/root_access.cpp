#include "core/apply/root_access.h"

#include "core/base/ranges.h"
#include "core/packages/system/distribution.h"
#include "core/system/caller.h"
#include "core/system/files.h"
#include "installer/os/process.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <grp.h>
#include <unistd.h>

namespace core {
namespace {

/// pkcheck's exit statuses. Any other means that polkit did not answer, or does not know the action.
enum class PolkitAnswer { Authorised = 0, Refused = 1, WouldAsk = 2 };

std::optional<PolkitAnswer> askPolkit() {
    const std::optional<Path> pkcheck = installer::findSystemTool("pkcheck");
    if (!pkcheck || !installer::findSystemTool("pkexec"))
        return std::nullopt;
    // Our own action exists only where a package has installed it.
    for (const char* action : {"org.cudnn-setup.helper", "org.freedesktop.policykit.exec"}) {
        const auto asked = installer::run({{*pkcheck, "--action-id", action, "--process", std::to_string(getpid())}},
                                          std::chrono::seconds(3));
        const int status = asked ? asked->ending.status : -1;
        if (status >= 0 && status <= static_cast<int>(PolkitAnswer::WouldAsk))
            return static_cast<PolkitAnswer>(status);
    }
    return std::nullopt;
}

/// polkit tells nobody whether an agent has registered, so look for one among the caller's processes. It is a program
/// such as lxpolkit or polkit-kde-authentication-agent-1, or part of a shell such as GNOME's.
bool runsPolkitAgent(const Caller& caller) {
    static const QRegularExpression agent(
        "polkit|policykit|soteria|^(gnome-shell|gnome-flashback|cinnamon|cosmic-osd)$",
        QRegularExpression::CaseInsensitiveOption);
    return std::ranges::any_of(entriesNamed("/proc"), [&](const Path& process) {
        const bool isCallers = QFileInfo(toText(process)).ownerId() == caller.user;
        // Its name is cut at 15 letters, as in "lxqt-policykit-".
        return isCallers && toText(textOf(process / "comm")).trimmed().contains(agent);
    });
}

/// These are the groups whose members polkit takes for administrators on Debian, Ubuntu, Fedora and Arch.
bool isInAdministratorsGroup() {
    std::vector<gid_t> own(static_cast<size_t>(std::max(0, getgroups(0, nullptr))));
    if (getgroups(static_cast<int>(own.size()), own.data()) < 0)
        return false;
    return std::ranges::any_of(std::array{"sudo", "wheel", "admin"}, [&](const char* name) {
        group entry{};
        group* found = nullptr;
        std::vector<char> buffer(1 << 20); // A site's group can list thousands of members.
        return getgrnam_r(name, &entry, buffer.data(), buffer.size(), &found) == 0 && found != nullptr &&
               contains(own, entry.gr_gid);
    });
}

} // namespace

bool polkitAsksForPassword() {
    return askPolkit() == PolkitAnswer::WouldAsk;
}

RootAccess forecastRootAccess(const Caller& caller) {
    if (caller.canBecomeRoot)
        return RootAccess::AtOnce;
    const std::optional<PolkitAnswer> answer = askPolkit();
    if (answer == PolkitAnswer::Authorised)
        return RootAccess::AtOnce;
    if (answer == PolkitAnswer::Refused)
        return RootAccess::NotAnAdministrator;
    if (!answer || !runsPolkitAgent(caller))
        return RootAccess::NoDialog;
    const bool asksForRootsPassword = findDistribution() == Distribution::Suse;
    return asksForRootsPassword || isInAdministratorsGroup() ? RootAccess::WithPassword
                                                             : RootAccess::NotAnAdministrator;
}

} // namespace core
