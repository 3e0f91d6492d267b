#include "core/scan/packages/distribution.h"
#include "core/scan/packages/package_manager.h"
#include "core/system/files.h"
#include "installer/os/process.h"
#include "installer/plan/digest.h"

namespace core {
namespace {

/// Its exit status only counts the files without an owner.
std::string ask(const Path& rpm, std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), rpm);
    return installer::run({arguments, {{"LC_ALL", "C"}}}, std::chrono::seconds(30))
        .value_or(installer::Finished())
        .output;
}

/// rpm makes a database where it is asked for one that is not there, and Debian's does so in the home folder.
std::set<Path> databasesOf(const Path& rpm) {
    const Path configured = trimmed(ask(rpm, {"--eval", "%{_dbpath}"}));
    std::set<Path> databases;
    for (const Path& folder : {configured, Path("/usr/lib/sysimage/rpm"), Path("/var/lib/rpm")})
        for (const char* file : {"rpmdb.sqlite", "Packages", "Packages.db"}) // Fedora's, RHEL 8's and SUSE's.
            if (folder.is_absolute() && isFile(folder / file))
                databases.insert(realPath(folder));
    return databases;
}

/// Lines of package, hash and file. Listing every package's files takes seconds, so it is asked for the packages that
/// hold a file of cuDNN's, whatever they are called, and for the owners of settings.
std::string filesIn(const Path& database, const Path& rpm) {
    std::vector<std::string> settings{"--file", "/etc/ld.so.conf", "/etc/environment"};
    for (const char* folder : {"/etc/ld.so.conf.d", "/etc/profile.d"})
        append(settings, entriesNamed(folder));
    std::string lines;
    for (const std::vector<std::string>& selection : {{"--all", "basenames=*cudnn*"}, settings}) {
        std::vector<std::string> arguments{"--query", "--dbpath", database, "--nodigest", "--nosignature"};
        append(arguments, std::array{"--queryformat", "[%{=NAME}\t%{FILEDIGESTS}\t%{FILENAMES}\n]"});
        append(arguments, selection);
        lines += ask(rpm, arguments);
    }
    return lines;
}

} // namespace

void Rpm::addFilesTo(Owners& owners) const {
    const std::optional<Path> rpm = installer::findSystemTool("rpm");
    if (!rpm)
        return;
    const PackageCommands commands = commandsOf(Manager::Rpm, findDistribution());
    for (const Path& database : databasesOf(*rpm)) {
        for (const std::string& line : split(filesIn(database, *rpm), "\n")) {
            const std::vector<std::string> fields = split(line, "\t");
            if (fields.size() != 3)
                continue;
            const std::string& package = fields[0];
            add(owners, fields[2],
                {.manager = Manager::Rpm,
                 .package = package,
                 .reinstallCommand = phrase(commands.reinstall, package),
                 .removeCommand = phrase(commands.remove, package),
                 .hash = installer::isSha256(fields[1]) ? fields[1] : ""});
        }
    }
}

} // namespace core
