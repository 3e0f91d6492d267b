// pixi, in a project that has a pixi.lock. Its environments hold conda's packages and wheels.

#include "core/packages/errors.h"
#include "core/packages/python/backends.h"
#include "core/packages/python/conda_records.h"
#include "core/packages/python/downloads.h"
#include "core/packages/python/project_files.h"

#include <QJsonArray>

namespace core {
namespace {

std::string condaPlatform() {
    return "linux-" + (hostCpu() == Cpu::X86_64 ? "64" : nameOf(hostCpu()).toStdString());
}

class Pixi : public StandaloneManager {
public:
    Pixi(ManagedEnvironment environment, Path program, bool usesCondaPackages)
        : StandaloneManager("pixi", std::move(environment), std::move(program)),
          m_usesCondaPackages(usesCondaPackages) {}

    QString name() const override { return "pixi"; }

    Expected<QStringList> commandsFor(const PackageRequest& request) const override {
        TRY(requirePossible(request));
        const CommandLine where{"--manifest-path", project().manifest};
        QStringList commands;
        addTyped(commands, addCommand("pixi") + where, textsOf(request.wanted));
        addTyped(commands, CommandLine{"pixi", "reinstall"} + where + environmentOption(), request.reinstalled);
        return commands;
    }

    /// pixi has no dry run, so it solves a copy of the project, and lists what that copy has locked.
    Expected<> plan(const PackageRequest& request, PackagePlanBuilder& builder) const override {
        TRY(requirePossible(request));
        const ProjectCopy copy = TRY(ProjectCopy::make(project(), builder));
        const CommandLine inCopy{"--no-install", "--manifest-path", copy.manifest()};
        if (!request.wanted.empty()) {
            const CommandLine specs =
                m_usesCondaPackages ? condaSpecsOf(request, builder.program()) : textsOf(request.wanted);
            TRY(builder.ask(addCommand(executable()) + inCopy + specs));
            builder.note(ProjectEntry{.text = joined(textsOf(request.wanted)).toStdString()}.describe(project()));
        }
        const CommandLine list{executable(), "list", "--json", "--frozen"};
        TRY(addDifferences(TRY(builder.askForJson(list + inCopy + environmentOption())).array(), request, builder));
        // pixi brings the whole environment into step with its lock, which may have another build.
        TRY(builder.requireFrameworksKept(
            request, name(), Text::tr("Have the project ask for the build that is installed, or sync it first.")));
        copy.addEditsTo(builder);
        addCommands(request, copy, builder);
        return {};
    }

private:
    CommandLine environmentOption() const { return {"--environment", environment().prefix.filename()}; }

    CommandLine addCommand(const Path& pixi) const {
        const CommandLine add{pixi, "add", "--platform", condaPlatform()};
        return m_usesCondaPackages ? add : add + CommandLine{"--pypi"};
    }

    Expected<> requirePossible(const PackageRequest& request) const {
        if (!request.removed.empty())
            return refuse(phrase(Text::tr("%1 decides which packages are installed."), project().manifest),
                          phrase(Text::tr("Take %1 out of it."), joined(request.removed)));
        return requireSource(request, SourceKind::None, name());
    }

    /// Everything in which the environment differs from the lock.
    Expected<> addDifferences(const QJsonArray& locked, const PackageRequest& request,
                              PackagePlanBuilder& builder) const {
        const Program& program = builder.program();
        std::set<std::string> lockedCondaPackages;
        for (const QJsonValue package : locked) {
            const bool isCondas = package["kind"] == "conda";
            const QString written = package["name"].toString();
            const std::string name = isCondas ? written.toStdString() : normalisedName(written);
            const std::string version = package["version"].toString().toStdString();
            const std::string build = package["build"].toString().toStdString();
            if (name.empty() || (isCondas && (version.empty() || build.empty())))
                return unreadableAnswer(this->name(), QJsonDocument(package.toObject()).toJson());
            if (isCondas)
                lockedCondaPackages.insert(name);

            const Package* now = isCondas ? program.management.condaPackage(name) : program.package(name);
            // A folder of the project's own has no version until it is built.
            const bool isInStep =
                now != nullptr && (version.empty() || now->version == version) && (!isCondas || buildOf(*now) == build);
            if (isInStep && !contains(request.reinstalled, name))
                continue;
            builder.change(isCondas ? condaChangeOf(name, now, version, build)
                                    : PackageChange{name, now != nullptr ? now->version : "", version});
            builder.addDownloadBytes(static_cast<std::uint64_t>(package["size_bytes"].toInteger()));
        }
        for (const Package& package : program.management.condaPackages)
            if (!lockedCondaPackages.contains(package.name))
                builder.change({.name = package.name, .from = package.version});
        return {};
    }

    void addCommands(const PackageRequest& request, const ProjectCopy& copy, PackagePlanBuilder& builder) const {
        const Path folder = copy.addToDownloads(builder);
        const CommandLine frozen = CommandLine{"--frozen"} + environmentOption();
        CommandLine download =
            CommandLine{executable(), "install", "--manifest-path", folder / project().manifest.filename()} + frozen;
        for (const PackageChange& change : builder.changes())
            if (!change.to.empty())
                append(download, CommandLine{"--only", change.name});
        RunOptions options;
        if (!request.reinstalled.empty())
            options.variables["PIXI_CACHE_DIR"] = builder.downloads() / downloads::cache;
        builder.addDownloadCommand(download, options);

        const char* verb = request.reinstalled.empty() ? "install" : "reinstall";
        builder.addCommand(CommandLine{executable(), verb, "--manifest-path", project().manifest} + frozen +
                               request.reinstalled,
                           options);
    }

    bool m_usesCondaPackages;
};

} // namespace

Backend pixiManager(const ManagedEnvironment& environment, const Path& program, bool usesCondaPackages) {
    return std::make_shared<Pixi>(environment, program, usesCondaPackages);
}

} // namespace core
