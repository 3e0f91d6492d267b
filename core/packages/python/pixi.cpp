// pixi, in a project that has a pixi.lock. Its environments hold conda's packages and wheels.

#include "core/packages/errors.h"
#include "core/packages/python/backends.h"
#include "core/packages/python/build_declaration.h"
#include "core/packages/python/conda_builds.h"
#include "core/packages/python/conda_records.h"
#include "core/packages/python/downloads.h"
#include "core/system/files.h"

#include <QJsonArray>

namespace core {
namespace {

std::string condaPlatform() {
    return "linux-" + (hostCpu() == Cpu::X86_64 ? "64" : nameOf(hostCpu()).toStdString());
}

/// Writes a build into the tables for this platform, which outrank those for all.
class PixiManifest {
public:
    PixiManifest(TomlEditor editor, const Path& file, std::string environment)
        : m_editor(std::move(editor)), m_environment(std::move(environment)) {
        if (file.filename() == "pyproject.toml")
            m_root = {"tool", "pixi"};
    }

    const std::string& text() const { return m_editor.text(); }

    Expected<> declare(const CondaBuild& build) {
        for (const CondaBuild::Spec& spec : build.specs) {
            const std::string version = tomlString(spec.version);
            const std::string withBuild = "{ version = " + version + ", build = " + tomlString(spec.build) + " }";
            TRY(set("dependencies", spec.name, spec.build == "*" ? version : withBuild));
        }
        return declareCuda(build.specs.front().name, tomlString(std::to_string(build.newestCuda)));
    }

    Expected<> declare(const PackageRequest& request) {
        for (const Requirement& wanted : request.wanted) {
            const std::string specifier = declaredSpecifierOf(wanted, request.source);
            std::vector<std::string> fields{"version = " + tomlString(specifier.empty() ? "*" : specifier)};
            if (!wanted.extras.empty())
                fields.push_back(phrase("extras = [\"%1\"]", joined(wanted.extras, "\", \"")).toStdString());
            if (const BuildIndex* index = request.source.buildIndexOf(wanted.wheel))
                fields.push_back("index = " + tomlString(index->address.chopped(1).toStdString()));
            TRY(set("pypi-dependencies", wanted.wheel, "{ " + joined(fields).toStdString() + " }"));
        }
        return {};
    }

private:
    /// Without it, pixi solves as if no machine had a GPU. Newer releases can have it in the list of platforms, as in
    /// { platform = "linux-64", cuda = "12" }, and all read the older table.
    Expected<> declareCuda(const std::string& package, const std::string& major) {
        const std::vector<TomlView> platforms = elementsOf(m_editor.at(m_root + TomlKeys{"workspace", "platforms"}));
        const auto isHere = [](TomlView one) {
            return stringIn(one.is_table() ? one["platform"] : one) == condaPlatform();
        };
        const TomlView* here = findIf(platforms, [&](TomlView one) { return isHere(one) && one["cuda"]; });
        here = here != nullptr ? here : findIf(platforms, isHere);
        if (here == nullptr || std::ranges::none_of(platforms, [](TomlView one) { return one.is_table(); }))
            return m_editor.set(featureDeclaring("dependencies", package) + TomlKeys{"system-requirements", "cuda"},
                                major);
        if (here->is_string())
            return m_editor.replace(*here, "{ platform = " + tomlString(condaPlatform()) + ", cuda = " + major + " }");
        const TomlView cuda = (*here)["cuda"];
        return cuda.is_table() ? m_editor.setInInlineTable(cuda, "driver", major)
                               : m_editor.setInInlineTable(*here, "cuda", major);
    }

    /// The table of the environment's feature that names the package, or else the one that all environments share.
    TomlKeys featureDeclaring(const std::string& kind, const std::string& name) const {
        const TomlView environment = m_editor.at(m_root + TomlKeys{"environments", m_environment});
        for (const TomlView feature : elementsOf(environment.is_array() ? environment : environment["features"])) {
            TomlKeys table = m_root + TomlKeys{"feature", stringIn(feature)};
            if (m_editor.at(table)[kind][name] || m_editor.at(table)["target"][condaPlatform()][kind][name])
                return table;
        }
        return m_root;
    }

    Expected<> set(const std::string& kind, const std::string& name, const std::string& value) {
        return m_editor.set(featureDeclaring(kind, name) + TomlKeys{"target", condaPlatform(), kind, name}, value);
    }

    TomlEditor m_editor;
    std::string m_environment;
    TomlKeys m_root;
};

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
        const ProjectCopy copy =
            TRY(request.builds.empty() ? lockedCopy(request, nullptr, builder) : copyWithCondaBuild(request, builder));
        for (const std::string& name : request.removed)
            if (builder.changeOf(name) == nullptr)
                return decidedByProject({name});
        // pixi brings the whole environment into step with its lock, which may have another build.
        TRY(builder.requireFrameworksKept(
            request, name(), Text::tr("Have the project ask for the build that is installed, or sync it first.")));
        copy.addEditsTo(builder);
        addCommands(request, copy, builder);
        return {};
    }

private:
    /// `condaBuild` is null unless that is what the request is for.
    Expected<ProjectCopy> lockedCopy(const PackageRequest& request, const CondaBuild* condaBuild,
                                     PackagePlanBuilder& builder) const {
        ProjectCopy copy = TRY(ProjectCopy::make(project(), builder));
        const CommandLine inCopy{"--no-install", "--manifest-path", copy.manifest()};
        if (!request.replaced.empty()) {
            TomlEditor editor = TRY(TomlEditor::of(textOf(copy.manifest()), project().manifest));
            PixiManifest manifest(std::move(editor), project().manifest, environment().prefix.filename());
            TRY(condaBuild != nullptr ? manifest.declare(*condaBuild) : manifest.declare(request));
            TRY(copy.setManifest(manifest.text(), builder));
            TRY(builder.ask(CommandLine{executable(), "lock"} + inCopy));
        } else if (!request.wanted.empty()) {
            const CommandLine specs =
                m_usesCondaPackages ? condaSpecsOf(request, builder.program()) : textsOf(request.wanted);
            TRY(builder.ask(addCommand(executable()) + inCopy + specs));
            builder.note(ProjectEntry{.text = joined(textsOf(request.wanted)).toStdString()}.describe(project()));
        }
        const CommandLine list{executable(), "list", "--json", "--frozen"};
        TRY(addDifferences(TRY(builder.askForJson(list + inCopy + environmentOption())).array(), request, builder));
        return copy;
    }

    Expected<ProjectCopy> copyWithCondaBuild(const PackageRequest& request, PackagePlanBuilder& builder) const {
        return firstCondaBuild<ProjectCopy>(
            request, builder, [&](const CondaBuild& build) { return lockedCopy(request, &build, builder); });
    }

    tl::unexpected<Error> decidedByProject(const std::vector<std::string>& removed) const {
        return refuse(phrase(Text::tr("%1 decides which packages are installed."), project().manifest),
                      phrase(Text::tr("Take %1 out of it."), joined(removed)));
    }

    CommandLine environmentOption() const { return {"--environment", environment().prefix.filename()}; }

    CommandLine addCommand(const Path& pixi) const {
        const CommandLine add{pixi, "add", "--platform", condaPlatform()};
        return m_usesCondaPackages ? add : add + CommandLine{"--pypi"};
    }

    Expected<> requirePossible(const PackageRequest& request) const {
        if (!request.removed.empty() && request.replaced.empty())
            return decidedByProject(request.removed);
        return requireSource(request, SourceKind::None, name());
    }

    /// Everything in which the environment differs from the lock.
    Expected<> addDifferences(const QJsonArray& locked, const PackageRequest& request,
                              PackagePlanBuilder& builder) const {
        const Program& program = builder.program();
        std::set<std::string> lockedCondaPackages;
        std::set<std::string> lockedWheels;
        for (const QJsonValue package : locked) {
            const bool isCondas = package["kind"] == "conda";
            const QString written = package["name"].toString();
            const std::string name = isCondas ? written.toStdString() : normalisedName(written);
            const std::string version = package["version"].toString().toStdString();
            const std::string build = package["build"].toString().toStdString();
            if (name.empty() || (isCondas && (version.empty() || build.empty())))
                return unreadableAnswer(this->name(), QJsonDocument(package.toObject()).toJson());
            (isCondas ? lockedCondaPackages : lockedWheels).insert(name);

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
        // Of wheels, pixi removes only those that it has installed itself.
        for (const Package& package : program.packages)
            if (!lockedWheels.contains(package.name) && trimmed(textOf(package.info / "INSTALLER")) == "uv-pixi")
                builder.removeWheel(package.name);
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
