#include "core/managers/tools.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace core {
namespace {

/// NVIDIA's source packages only fetch a wheel from elsewhere, and nothing is ever to be built.
constexpr const char* onlyWheels = "--only-binary=:all:";

CommandLine pip(const Program& program, const char* verb) {
    return {program.path, "-m", "pip", verb};
}

Expected<> addWhatPipWouldInstall(Errand& errand, const CommandLine& arguments, const std::string& constraints) {
    CommandLine words = pip(errand.program(), "install");
    append(words, std::array{"--dry-run", "--quiet", "--report", "-", onlyWheels, "--constraint", "/dev/stdin"});
    // Only in retrying does pip say that it reached no index.
    append(words, std::array{"--retries", "2"});
    append(words, arguments);
    const QJsonDocument report = QJsonDocument::fromJson(TRY(errand.ask(words, constraints)).output.toUtf8());
    for (const QJsonValue entry : report["install"].toArray()) {
        errand.install(normalisedName(entry["metadata"]["name"].toString()),
                       entry["metadata"]["version"].toString().toStdString());
        errand.addDownload(entry["download_info"]["url"].toString());
    }
    return {};
}

} // namespace

Expected<> planWithPip(Errand& errand, const PackageWish& wish) {
    const Program& program = errand.program();
    const CommandLine plannedByAnother = errand.pins();
    if (!wish.wanted.empty())
        TRY(addWhatPipWouldInstall(errand, textsOf(wish.wanted), errand.constraints(wish)));
    if (CommandLine afresh = errand.pinsToReinstall(wish); !afresh.empty()) {
        append(afresh, std::array{"--force-reinstall", "--no-deps"});
        TRY(addWhatPipWouldInstall(errand, afresh, {}));
    }
    for (const std::string& name : wish.removed)
        errand.remove(name);

    CommandLine pins = errand.pins();
    std::erase_if(pins, [&](const std::string& pin) { return contains(plannedByAnother, pin); });
    const bool isUsersOwnSite = !isWithin(program.ownSite(), program.prefix);
    errand.command({pip(program, "download"), {onlyWheels, "--no-deps", "--dest", errand.downloads()}, pins});
    if (!errand.removals().empty())
        errand.command({pip(program, "uninstall"), {"--yes"}, errand.removals()});
    errand.command({pip(program, "install"),
                    {"--no-index", "--find-links", errand.downloads(), "--no-deps", "--force-reinstall"},
                    isUsersOwnSite ? CommandLine{"--user"} : CommandLine(),
                    pins});
    return {};
}

} // namespace core
