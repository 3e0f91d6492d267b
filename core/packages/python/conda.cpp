// conda, mamba and micromamba. The solver is asked once, for the plan. What is then installed is the list of files that
// it chose, so nothing is solved again.

#include "core/packages/errors.h"
#include "core/packages/python/backends.h"
#include "core/packages/python/conda_builds.h"
#include "core/packages/python/conda_records.h"
#include "core/packages/python/downloads.h"

#include <QJsonArray>
#include <QJsonObject>

namespace core {
namespace {

/// The packages' files that are to be installed, by name. Each is a record as conda-meta and the solver write them.
using CondaFiles = std::map<std::string, QJsonObject>;

/// conda checks each download against the hash after the "#". Only its later releases take a SHA-256 there.
std::string explicitListOf(const CondaFiles& files) {
    QString list = "@EXPLICIT\n";
    for (const auto& [name, file] : files) {
        const QString hash = file["md5"].toString(file["sha256"].toString());
        list += file["url"].toString() + (hash.isEmpty() ? "" : "#" + hash) + "\n";
    }
    return list.toStdString();
}

/// Where such a package's files go depends on the Python beside it.
bool isPurePython(const QJsonObject& file) {
    const auto isPython = [](const QString& dependency) { return dependency.section(' ', 0, 0) == "python"; };
    return file["subdir"] == "noarch" && std::ranges::any_of(file["depends"].toVariant().toStringList(), isPython);
}

class Conda : public StandaloneManager {
public:
    Conda(ManagedEnvironment environment, Path program)
        : StandaloneManager("conda", std::move(environment), std::move(program)) {}

    QString name() const override { return executable().empty() ? "conda" : toText(executable().filename()); }

    Expected<QStringList> commandsFor(const PackageRequest& request) const override {
        TRY(requireSource(request, SourceKind::Channels, name()));
        const std::string tool = name().toStdString();
        const CommandLine install = CommandLine{tool, "install", "-p", environment().prefix} + channelOptions(request);
        QStringList commands;
        addTyped(commands, {tool, "remove", "-p", environment().prefix}, request.removed);
        addTyped(commands, install, textsOf(request.wanted));
        addTyped(commands, install + CommandLine{"--force-reinstall"}, environment().pinned(request.reinstalled, "="));
        return commands;
    }

    Expected<> plan(const PackageRequest& request, PackagePlanBuilder& builder) const override {
        TRY(requireSource(request, SourceKind::Channels, name()));
        const Management& management = builder.program().management;
        CondaFiles files;
        if (!request.builds.empty())
            files = TRY(solveForBuild(request, builder));
        else if (!request.wanted.empty())
            files = TRY(solve(condaSpecsOf(request, builder.program()), request, builder));
        for (const std::string& name : request.reinstalled) {
            const Package* package = management.condaPackage(name);
            if (package == nullptr || builder.changeOf(name) != nullptr)
                continue;
            files[name] = TRY(fileOf(*package));
            builder.change({.name = name, .from = package->version, .to = package->version});
            builder.addDownloadBytes(static_cast<std::uint64_t>(files[name]["size"].toInteger()));
        }
        for (const std::string& name : request.removed)
            if (const Package* package = management.condaPackage(name))
                builder.change({.name = name, .from = package->version});
        TRY(builder.requireFrameworksKept(request, name(),
                                          Text::tr("Install a release of the framework that suits this machine.")));
        return addCommands(request, files, builder);
    }

private:
    CommandLine channelOptions(const PackageRequest& request) const {
        CommandLine options;
        for (const std::string& channel : request.source.channels)
            append(options, CommandLine{"-c", channel});
        if (options.empty() && !environment().channel.empty())
            options = {"-c", environment().channel};
        return options;
    }

    /// The very file that an installed package came from.
    Expected<QJsonObject> fileOf(const Package& package) const {
        QJsonObject record = condaRecordAt(package.info).object();
        if (record.value("url").toString().isEmpty())
            return refuse(phrase(Text::tr("%1 does not say where the package came from."), package.info),
                          advise({.reinstalled = {package.name}}));
        return record;
    }

    Expected<CondaFiles> solveForBuild(const PackageRequest& request, PackagePlanBuilder& builder) const {
        return firstCondaBuild<CondaFiles>(request, builder, [&](const CondaBuild& build) {
            CommandLine specs;
            for (const CondaBuild::Spec& spec : build.specs)
                specs.push_back(spec.text());
            return solve(specs, request, builder);
        });
    }

    Expected<CondaFiles> solve(const CommandLine& specs, const PackageRequest& request,
                               PackagePlanBuilder& builder) const {
        const CommandLine dryRun{executable(), "install",           "--yes", "--dry-run", "--json",
                                 "--prefix",   environment().prefix};
        const QJsonDocument answer = TRY(builder.askForJson(dryRun + channelOptions(request) + specs));
        if (!answer["success"].toBool())
            return unreadableAnswer(name(), answer.toJson());
        const QJsonValue actions = answer["actions"];
        const Management& management = builder.program().management;

        for (const QJsonValue package : actions["UNLINK"].toArray())
            builder.change({.name = package["name"].toString().toStdString(),
                            .from = package["version"].toString().toStdString()});
        CondaFiles fetched;
        for (const QJsonValue package : actions["FETCH"].toArray()) {
            fetched[package["name"].toString().toStdString()] = package.toObject();
            builder.addDownloadBytes(static_cast<std::uint64_t>(package["size"].toInteger()));
        }
        CondaFiles files;
        for (const QJsonValue package : actions["LINK"].toArray()) {
            const std::string name = package["name"].toString().toStdString();
            builder.change(condaChangeOf(name, management.condaPackage(name),
                                         package["version"].toString().toStdString(),
                                         package["build_string"].toString().toStdString()));
            files[name] = fetched.contains(name) ? fetched.at(name) : TRY(withAddress(package.toObject(), builder));
        }
        return files;
    }

    /// Unlike mamba, conda leaves out the address of a package that it has in its cache.
    Expected<QJsonObject> withAddress(const QJsonObject& linked, const PackagePlanBuilder& builder) const {
        if (linked.contains("url"))
            return linked;
        const auto field = [&](const char* key) { return linked[key].toString(); };
        const QString spec = phrase("%1==%2=%3", field("name"), field("version"), field("build_string"));
        const QJsonDocument found =
            TRY(builder.askForJson({executable(), "search", "--json", "--override-channels", "-c",
                                    field("base_url").toStdString(), spec.toStdString()}));
        QJsonObject file = found[field("name")][0].toObject();
        if (!file.contains("url"))
            return unreadableAnswer(name(), found.toJson());
        return file;
    }

    /// Given a list of files, conda replaces a package's other build, but does nothing for the same one. mamba removes
    /// nothing at all, and would leave two builds installed.
    CommandLine removedFirst(const PackagePlanBuilder& builder) const {
        const bool isMamba = name().contains("mamba");
        CommandLine names;
        for (const PackageChange& change : builder.changes())
            if (!change.from.empty() && (isMamba || change.to.empty() || change.to == change.from))
                names.push_back(change.name);
        return names;
    }

    Expected<> addCommands(const PackageRequest& request, const CondaFiles& files, PackagePlanBuilder& builder) const {
        const auto command = [&](const char* verb, const Path& prefix) {
            return CommandLine{executable(), verb, "--yes", "--prefix", prefix};
        };
        RunOptions options{.variables = {{"CONDA_REGISTER_ENVS", "false"}}};
        if (!request.reinstalled.empty()) {
            options.variables["CONDA_PKGS_DIRS"] = builder.downloads() / downloads::cache;
            options.variables["CONDA_ALWAYS_SOFTLINK"] = "false";
        }
        if (const CommandLine names = removedFirst(builder); !names.empty())
            builder.addCommand(command("remove", environment().prefix) + CommandLine{"--offline", "--force"} + names,
                               options);
        if (files.empty())
            return {};

        CondaFiles downloaded = files;
        const Package* python = builder.program().management.condaPackage("python");
        const bool needsPython = std::ranges::any_of(files, [](const auto& file) { return isPurePython(file.second); });
        if (needsPython && python != nullptr)
            downloaded.emplace("python", TRY(fileOf(*python)));
        builder.addFilesToDownloads({{.path = "download.txt", .text = explicitListOf(downloaded)},
                                     {.path = "install.txt", .text = explicitListOf(files)},
                                     {.path = downloads::prefix / "conda-meta/history"}});
        const Path folder = builder.downloads();
        builder.addDownloadCommand(
            command("install", folder / downloads::prefix) + CommandLine{"--file", folder / "download.txt"}, options);
        builder.addCommand(command("install", environment().prefix) +
                               CommandLine{"--offline", "--file", folder / "install.txt"},
                           options);
        return {};
    }
};

} // namespace

CommandLine condaSpecsOf(const PackageRequest& request, const Program& program) {
    CommandLine specs = textsOf(request.wanted);
    const Need* need = findIf(program.needs, [](const Need& one) { return one.cudaMajor.has_value(); });
    if (need != nullptr && program.management.condaPackage("cuda-version") != nullptr)
        specs.push_back(phrase("cuda-version=%1", *need->cudaMajor).toStdString());
    return specs;
}

PackageChange condaChangeOf(const std::string& name, const Package* now, const std::string& version,
                            const std::string& build) {
    if (now == nullptr)
        return {.name = name, .to = version};
    if (now->version == version && buildOf(*now) != build)
        return {.name = name, .from = version + "=" + buildOf(*now), .to = version + "=" + build};
    return {.name = name, .from = now->version, .to = version};
}

Backend condaManager(const ManagedEnvironment& environment, const Path& program) {
    return std::make_shared<Conda>(environment, program);
}

} // namespace core
