// The database of rpm, which lies below dnf and zypper.

#include "core/packages/owned_files.h"
#include "core/packages/system/system_manager.h"
#include "core/system/files.h"
#include "installer/os/folder.h"
#include "installer/os/process.h"
#include "installer/plan/digest.h"

#include <QRegularExpression>

namespace core {
namespace {

bool isInstalledWithRpm(Distribution distribution) {
    return contains(std::array{Distribution::Fedora, Distribution::RedHat, Distribution::Suse}, distribution);
}

/// Away from its own families of distributions, rpm has no dnf or zypper in front of it.
SharedManager toolOverRpm(Distribution distribution) {
    if (isInstalledWithRpm(distribution))
        return managerOf(distribution);
    if (distribution == Distribution::Other)
        return dnfManager();
    return std::make_shared<SystemManager>(SystemManager::Tool{.name = "rpm",
                                                               .install = "sudo rpm --install %1-*.rpm",
                                                               .reinstall = "sudo rpm --reinstall %1-*.rpm",
                                                               .installOrReinstall = "sudo rpm --install %1-*.rpm",
                                                               .remove = "sudo rpm --erase %1"});
}

tl::unexpected<Error> unreadableRpmDatabase(const QString& why) {
    return unreadableDatabase("rpm", why, "rpm --query --all");
}

/// rpm can exit 0 over a database that it could not open, and exits otherwise for a file that merely has no owner. So
/// its words count: any error but an absent file is one of the database.
Expected<std::string> askRpm(const Path& rpm, std::vector<std::string> arguments) {
    static const QRegularExpression complaint("^error: (?!file .*: No such file)(.*)",
                                              QRegularExpression::MultilineOption);
    arguments.insert(arguments.begin(), rpm);
    const installer::Result<installer::Finished> done =
        installer::run({.arguments = arguments, .environment = {{"LC_ALL", "C"}}}, std::chrono::seconds(30));
    if (!done)
        return unreadableRpmDatabase(toText(rpm));
    if (done->timedOut)
        return unreadableRpmDatabase(Text::tr("it gave no answer in time"));
    if (const QRegularExpressionMatch match = complaint.match(toText(done->errors)); match.hasMatch())
        return unreadableRpmDatabase(match.captured(1).simplified());
    const bool countsUnownedFiles = contains(arguments, "--file") && done->ending.signal == 0;
    if (!done->ending.succeeded() && !countsUnownedFiles)
        return unreadableRpmDatabase(Text::tr("it failed"));
    return done->output;
}

/// rpm makes a database where it is asked for one that is not there, and Debian's does so in the home folder.
std::set<Path> databasesAmong(const std::vector<Path>& folders) {
    std::set<Path> databases;
    for (const Path& folder : folders) {
        for (const char* name : {"rpmdb.sqlite", "Packages", "Packages.db"}) { // Fedora's, RHEL 8's and SUSE's.
            const installer::Result<installer::Node> file = installer::lookAt(folder / name);
            const bool mayBeThere = !file || file->exists();
            if (folder.is_absolute() && mayBeThere)
                databases.insert(realPathToBe(folder));
        }
    }
    return databases;
}

/// Lines of package, hash and file. Listing every package's files takes seconds, so it is asked for the packages that
/// hold a file of cuDNN's, whatever they are called, and for the owners of settings.
Expected<std::string> filesIn(const Path& database, const Path& rpm) {
    std::vector<std::string> settings{"--file", "/etc/ld.so.conf", "/etc/environment"};
    for (const char* folder : {"/etc/ld.so.conf.d", "/etc/profile.d"})
        append(settings, entriesNamed(folder));
    std::string lines;
    for (const std::vector<std::string>& selection : {{"--all", "basenames=*cudnn*"}, settings}) {
        std::vector<std::string> arguments{"--query", "--dbpath", database, "--nodigest", "--nosignature"};
        append(arguments, std::array{"--queryformat", "[%{=NAME}\t%{FILEDIGESTS}\t%{FILENAMES}\n]"});
        append(arguments, selection);
        lines += TRY(askRpm(rpm, arguments));
    }
    return lines;
}

} // namespace

Expected<> addRpmOwners(Owners& owners, Distribution distribution) {
    std::vector<Path> folders{"/usr/lib/sysimage/rpm", "/var/lib/rpm"};
    const std::optional<Path> rpm = installer::findSystemTool("rpm");
    if (!rpm) {
        if (isInstalledWithRpm(distribution) && !databasesAmong(folders).empty())
            return unreadableRpmDatabase(Text::tr("rpm is not installed"));
        return {};
    }
    folders.emplace_back(trimmed(TRY(askRpm(*rpm, {"--eval", "%{_dbpath}"}))));
    const SharedManager tool = toolOverRpm(distribution);
    for (const Path& database : databasesAmong(folders)) {
        for (const std::string& line : split(TRY(filesIn(database, *rpm)), "\n")) {
            const std::vector<std::string> fields = split(line, "\t");
            if (fields.size() != 3)
                continue;
            const std::string hash = installer::isSha256(fields[1]) ? fields[1] : "";
            addOwner(owners, fields[2], {.manager = Manager::Rpm, .package = fields[0], .tool = tool, .hash = hash});
        }
    }
    return {};
}

} // namespace core
