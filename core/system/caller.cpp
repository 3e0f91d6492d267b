#include "core/system/caller.h"

#include "core/system/files.h"
#include "installer/os/process.h"

#include <QSettings>
#include <fcntl.h>
#include <grp.h>
#include <pwd.h>
#include <sys/vfs.h>
#include <unistd.h>

namespace core {
namespace {

struct Account {
    std::string name;
    gid_t group = 0;
    Path home, shell;
};

std::optional<Account> accountOf(uid_t user) {
    passwd entry{};
    passwd* found = nullptr;
    std::array<char, 16384> buffer{};
    if (getpwuid_r(user, &entry, buffer.data(), buffer.size(), &found) != 0 || found == nullptr)
        return std::nullopt;
    return Account{entry.pw_name, entry.pw_gid, entry.pw_dir, entry.pw_shell};
}

bool isOnNetwork(const Path& folder) {
    // NFS, CIFS, SMB2, Lustre, GPFS, Ceph, BeeGFS, the two AFS, PanFS and Weka.
    constexpr std::array<std::uint32_t, 11> types{0x6969,     0xFF534D42, 0xFE534D42, 0x0BD00BD0,
                                                  0x47504653, 0x00C36400, 0x19830326, 0x5346414F,
                                                  0x6B414653, 0xAAD7AAEA, 0x18031977};
    struct statfs status {};
    return statfs(folder.c_str(), &status) == 0 && contains(types, static_cast<std::uint32_t>(status.f_type));
}

Path& programsFolder() {
    std::error_code ignored;
    static Path folder = fs::read_symlink("/proc/self/exe", ignored).parent_path();
    return folder;
}

bool canStartProbe() {
    return access(siblingProgram("cudnn-setup-probe").c_str(), X_OK) == 0 || errno != EACCES;
}

/// "sudo uvx" keeps us below /root, where the user may not go. A folder that root has opened stays within reach.
Expected<> keepProgramsInReach(installer::Fd opened, const std::string& user) {
    if (canStartProbe())
        return {};
    static const installer::Fd kept = std::move(opened);
    const Path named = std::exchange(programsFolder(), "/proc/self/fd/" + std::to_string(kept.get()));
    if (canStartProbe())
        return {};
    return refuse(phrase(Text::tr("User %1, who ran sudo, may not run the programs in %2."), user, named),
                  Text::tr("Install cuDNN Setup as that user, and run it without sudo."));
}

} // namespace

std::string nameOfUser(uid_t user) {
    const std::optional<Account> account = accountOf(user);
    return account ? account->name : std::to_string(user);
}

Caller currentCaller() {
    Caller caller;
    uid_t real = 0;
    uid_t saved = 0;
    getresuid(&real, &caller.user, &saved);
    caller.canBecomeRoot = caller.user == 0 || saved == 0;
    caller.environment = installer::currentEnvironment();
    caller.home = valueIn(caller.environment, "HOME");
    caller.shell = valueIn(caller.environment, "SHELL");
    if (!caller.home.is_absolute() || !caller.shell.is_absolute()) {
        const Account account = accountOf(caller.user).value_or(Account{{}, 0, "/", "/bin/sh"});
        caller.home = caller.home.is_absolute() ? caller.home : account.home;
        caller.shell = caller.shell.is_absolute() ? caller.shell : account.shell;
    }
    // A service's account has no terminal to judge, and its programs are started through sh.
    if (contains(std::array{"nologin", "false"}, caller.shell.filename()) || !isFile(caller.shell))
        caller.shell = "/bin/sh";
    caller.environment["HOME"] = caller.home;
    caller.home = realPathToBe(caller.home);
    caller.homeIsShared = isOnNetwork(caller.home);
    const auto xdgFolder = [&](const char* variable, const char* usual) {
        const Path chosen = valueIn(caller.environment, variable);
        return realPathToBe(chosen.is_absolute() ? chosen : caller.home / usual);
    };
    caller.dataHome = xdgFolder("XDG_DATA_HOME", ".local/share");
    caller.stateHome = xdgFolder("XDG_STATE_HOME", ".local/state");
    caller.cacheHome = xdgFolder("XDG_CACHE_HOME", ".cache");
    caller.configHome = xdgFolder("XDG_CONFIG_HOME", ".config");
    return caller;
}

std::string accountName(const Caller& caller) {
    return accountOf(caller.user).value_or(Account()).name;
}

Path homeOf(uid_t user) {
    return accountOf(user).value_or(Account{.home = "/"}).home;
}

Expected<> keepSetting(const Caller& caller, const char* key, const QVariant& value) {
    QSettings settings(toText(caller.settingsFile()), QSettings::IniFormat);
    settings.setValue(key, value);
    settings.sync();
    if (settings.status() != QSettings::NoError)
        return refuse(phrase(Text::tr("%1 could not be written."), caller.settingsFile()));
    return {};
}

Expected<> leaveSudo() {
    const uid_t user = qEnvironmentVariable("SUDO_UID").toUInt();
    if (geteuid() != 0 || user == 0)
        return {};
    installer::Fd programs(open(programsFolder().c_str(), O_PATH | O_CLOEXEC));
    const std::optional<Account> account = accountOf(user);
    if (!account || initgroups(account->name.c_str(), account->group) != 0 || setgid(account->group) != 0 ||
        setresuid(user, user, 0) != 0)
        return refuse(phrase(Text::tr("Cannot act as user %1, who ran sudo."), user), Text::tr("Run it without sudo."));
    qputenv("HOME", account->home.c_str());
    qputenv("SHELL", account->shell.c_str());
    qputenv("USER", account->name.c_str());
    qputenv("LOGNAME", account->name.c_str());
    return keepProgramsInReach(std::move(programs), account->name);
}

bool mapsOneOrdinaryUser(const std::string& userMap) {
    // Each line is the first ID inside, the first outside, and how many follow.
    const QStringList numbers = toText(userMap).simplified().split(' ');
    return numbers.size() == 3 && numbers[1] != "0" && numbers[2] == "1";
}

bool isRealRoot() {
    return geteuid() == 0 && !mapsOneOrdinaryUser(textOf("/proc/self/uid_map"));
}

bool isPortable() {
    return isFile(siblingProgram("../PORTABLE"));
}

Path siblingProgram(const char* name) {
    return programsFolder() / name;
}

} // namespace core
