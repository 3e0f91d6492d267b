// Poetry, in a project that has a poetry.lock.

#include "core/packages/errors.h"
#include "core/packages/python/backends.h"
#include "core/packages/python/build_declaration.h"
#include "core/packages/python/downloads.h"
#include "core/system/files.h"

#include <QRegularExpression>

namespace core {
namespace {

/// In Poetry's own tables a dependency is a constraint such as "^9.1", a table with one, or a list of such tables.
void addPoetryDeclarations(TomlView table, const std::string& group, std::vector<Declaration>& declarations) {
    for (const auto& [name, value] : entriesOf(table)) {
        for (const TomlView one : value.is_array() ? elementsOf(value) : std::vector{value}) {
            const std::string constraint = stringIn(one.is_string() ? one : one["version"]);
            const std::string platform = stringIn(one["platform"]);
            Declaration declaration{.name = normalisedName(toText(name)),
                                    .text = phrase("%1 = \"%2\"", name, constraint),
                                    .marker = stringIn(one["markers"]),
                                    .group = group,
                                    .source = stringIn(one["source"])};
            if (declaration.marker.empty() && !platform.empty())
                declaration.marker = "sys_platform == '" + platform + "'";
            // Beside the standard table, an entry here only adds its source.
            Declaration* standard = findIf(declarations, [&](const Declaration& known) {
                return constraint.empty() && known.name == declaration.name;
            });
            if (standard != nullptr)
                standard->source = declaration.source;
            else
                declarations.push_back(declaration);
        }
    }
}

Expected<ProjectState> readPoetryProject(const Project& project) {
    ProjectState state = TRY(ProjectState::read(project));
    const toml::table manifest = TRY(readToml(project.manifest));
    const TomlView poetry = manifest["tool"]["poetry"];
    addPoetryDeclarations(poetry["dependencies"], {}, state.declarations);
    addPoetryDeclarations(poetry["dev-dependencies"], "dev", state.declarations);
    for (const auto& [group, table] : entriesOf(poetry["group"]))
        addPoetryDeclarations(table["dependencies"], group, state.declarations);
    return state;
}

/// Where each package comes from that a lock takes from a folder or a file.
Expected<std::map<std::string, std::string>> localSourcesIn(const Path& lockFile) {
    const toml::table lock = TRY(readToml(lockFile));
    std::map<std::string, std::string> paths;
    for (const TomlView package : elementsOf(lock["package"]))
        if (contains(std::array{"directory", "file"}, stringIn(package["source"]["type"])))
            paths[stringIn(package["name"])] = stringIn(package["source"]["url"]);
    return paths;
}

/// Poetry follows the copy's links, and then writes a path from the copy to the real folder.
Expected<> restoreLocalSources(const ProjectCopy& copy, const std::map<std::string, std::string>& original) {
    QString text = toText(textOf(copy.lock()));
    for (const auto& [name, path] : TRY(localSourcesIn(copy.lock())))
        if (original.contains(name))
            text.replace(phrase("\"%1\"", path), phrase("\"%1\"", original.at(name)));
    return saveFile(copy.lock(), text.toUtf8());
}

class Poetry : public StandaloneManager {
public:
    Poetry(ManagedEnvironment environment, Path program, Backend installer)
        : StandaloneManager("poetry", std::move(environment), std::move(program)), m_installer(std::move(installer)) {}

    QString name() const override { return "Poetry"; }

    Expected<QStringList> commandsFor(const PackageRequest& request) const override {
        PackageRequest rest = request;
        rest.wanted.clear();
        QStringList commands = TRY(m_installer->commandsFor(rest));
        if (!request.wanted.empty())
            TRY(requireSource(request, SourceKind::None, name()));
        addTyped(commands, {"poetry", "add", "--directory", project().folder()}, textsOf(request.wanted));
        return commands;
    }

    Expected<> plan(const PackageRequest& original, PackagePlanBuilder& builder) const override {
        const ProjectState state = TRY(readPoetryProject(project()));
        if (original.wanted.empty()) {
            TRY(m_installer->plan(original, builder));
        } else {
            TRY(requireSource(original, SourceKind::None, name()));
            TRY(planWithProject(original, state, builder));
        }
        if (original.replaced.empty())
            noteWhatSyncBringsBack(state, project(), builder);
        return {};
    }

private:
    Expected<> planWithProject(PackageRequest request, const ProjectState& state, PackagePlanBuilder& builder) const {
        Environment& variables = builder.variables();
        variables["VIRTUAL_ENV"] = environment().prefix;
        variables["POETRY_INSTALLER_ONLY_BINARY"] = ":all:";
        variables.erase("CONDA_DEFAULT_ENV"); // While conda's base is active, Poetry ignores VIRTUAL_ENV.

        const std::map<std::string, std::string> localSources = TRY(localSourcesIn(project().lock));
        const ProjectCopy copy = TRY(request.replaced.empty() ? copyWithEntries(request, state, builder)
                                                              : copyWithItsBuild(request, builder));
        const CommandLine install = installCommandFor(request, state, !localSources.empty(), builder.program());
        const std::vector<PackageChange> changes = TRY(dryRun(install, copy, builder));
        TRY(restoreLocalSources(copy, localSources));
        copy.addEditsTo(builder);

        // A twin must go before the wheel comes that owns the same files.
        state.keepDeclared(request, builder.program());
        PackageRequest rest{.wantedAlone = request.wantedAlone,
                            .reinstalled = request.reinstalled,
                            .removed = request.removed + request.needless,
                            .source = {.files = request.source.files}};
        for (const PackageChange& change : changes) {
            if (contains(request.needless, change.name))
                std::erase(rest.removed, change.name);
            std::erase(rest.reinstalled, change.name);
            if (!change.to.empty())
                append(rest.removed, builder.twinsOf(change.name));
        }
        if (!rest.isEmpty())
            TRY(m_installer->plan(rest, builder));
        for (const PackageChange& change : changes)
            builder.change(change);
        addDownload(install, copy, changes, builder);
        builder.addCommand(install);
        // Poetry brings the whole environment into step with its lock, which may have another build.
        return builder.requireFrameworksKept(
            request, name(), Text::tr("Have the project ask for the build that is installed, or sync it first."));
    }

    Expected<ProjectCopy> copyWithEntries(PackageRequest& request, const ProjectState& state,
                                          PackagePlanBuilder& builder) const {
        ProjectCopy copy = TRY(ProjectCopy::make(project(), builder));
        for (const ProjectEntry& entry : state.narrowToLock(request, builder.program())) {
            TRY(builder.ask(addCommandFor(entry), {.folder = copy.folder()}));
            builder.note(entry.describe(project()));
        }
        return copy;
    }

    Expected<ProjectCopy> copyWithItsBuild(const PackageRequest& request, PackagePlanBuilder& builder) const {
        passLogins(request.source, "POETRY_HTTP_BASIC_", builder);
        CommandLine update{executable(), "update", "--no-interaction", "--lock"};
        for (const Requirement& wanted : request.wanted)
            update.push_back(wanted.wheel);
        return copyWithBuild(request, project(), builder, [&](const ProjectCopy& copy) -> Expected<> {
            TRY(builder.ask(update, {.folder = copy.folder()}));
            return {};
        });
    }

    CommandLine addCommandFor(const ProjectEntry& entry) const {
        CommandLine add{executable(), "add", "--no-interaction", "--lock", entry.text};
        for (const auto& [option, value] : {std::pair{"--group", entry.replaced.group},
                                            {"--optional", entry.replaced.extra},
                                            {"--source", entry.replaced.source}})
            if (!value.empty())
                append(add, CommandLine{option, value});
        return add;
    }

    CommandLine installCommandFor(const PackageRequest& request, const ProjectState& state, bool hasLocalSources,
                                  const Program& program) const {
        CommandLine install{executable(), "install", "--no-root", "--no-interaction"};
        if (hasLocalSources) // Installing one would build it.
            install.emplace_back("--no-directory");
        for (const Requirement& wanted : request.wanted) {
            for (const Declaration& declaration : state.declarationsInForce(wanted.wheel, program)) {
                if (!declaration.extra.empty())
                    append(install, CommandLine{"--extras", declaration.extra});
                if (!declaration.group.empty())
                    append(install, CommandLine{"--with", declaration.group});
            }
        }
        return install;
    }

    /// It lists "- Installing name (1.0)" and "- Updating name (1.0 -> 2.0)", and gives a reason for what it skips.
    Expected<std::vector<PackageChange>> dryRun(const CommandLine& install, const ProjectCopy& copy,
                                                const PackagePlanBuilder& builder) const {
        static const QRegularExpression summary(
            R"(^(?:Package operations: (\d+) installs?, (\d+) updates?, (\d+) removals?|No dependencies to install))",
            QRegularExpression::MultilineOption);
        static const QRegularExpression operation(
            R"(^\s*[-•] (Installing|Updating|Downgrading|Removing) (\S+) \((?:.* -> )?([^\s)]+)[^)\n]*\)\s*$)",
            QRegularExpression::MultilineOption);
        const QString answer = TRY(builder.ask(install + CommandLine{"--dry-run"}, {.folder = copy.folder()})).output;
        std::vector<PackageChange> changes;
        for (const QRegularExpressionMatch& match : operation.globalMatch(answer)) {
            const std::string name = normalisedName(match.captured(2));
            const bool isRemoved = match.captured(1) == "Removing";
            changes.push_back({.name = name,
                               .from = valueIn(environment().versions, name),
                               .to = isRemoved ? "" : match.captured(3).toStdString()});
        }
        const QRegularExpressionMatch counts = summary.match(answer);
        const int announced = counts.captured(1).toInt() + counts.captured(2).toInt() + counts.captured(3).toInt();
        if (!counts.hasMatch() || announced != std::ssize(changes))
            return unreadableAnswer(name(), answer);
        return changes;
    }

    /// Poetry downloads only what an environment lacks. So it gets a throwaway one, in which bare copies of their
    /// records stand for the packages that stay.
    void addDownload(const CommandLine& install, const ProjectCopy& copy, const std::vector<PackageChange>& changes,
                     PackagePlanBuilder& builder) const {
        const Program& program = builder.program();
        const Path stubs = "installed";
        const Path site = downloads::poetrysPrefix / builder.plan().run.site.lexically_relative(program.prefix);
        std::map<Path, std::string> texts{{site / "installed.pth", (builder.downloads() / stubs).native() + "\n"}};
        for (const Package& package : program.packages) {
            if (std::ranges::count(changes, package.name, &PackageChange::name) > 0)
                continue;
            const Path stub = stubs / package.info.filename().replace_extension(".dist-info");
            texts[stub / "METADATA"] =
                "Metadata-Version: 2.1\nName: " + package.name + "\nVersion: " + package.version + "\n";
            if (isFile(package.info / "direct_url.json"))
                texts[stub / "direct_url.json"] = textOf(package.info / "direct_url.json");
        }
        for (const auto& [path, text] : texts)
            builder.addFilesToDownloads({{.path = path, .text = text}});

        const Path prefix = builder.downloads() / downloads::poetrysPrefix;
        builder.addDownloadCommand({environment().interpreter, "-m", "venv", "--without-pip", prefix});
        builder.addDownloadCommand(install,
                                   {.variables = {{"VIRTUAL_ENV", prefix}}, .folder = copy.addToDownloads(builder)});
    }

    Backend m_installer;
};

} // namespace

std::vector<Path> poetrysEnvironments(const std::string& tag, const Caller& caller, const Environment& variables) {
    const toml::table settings = readToml(caller.configHome / "pypoetry/config.toml").value_or(toml::table());
    const auto setting = [&](const char* variable, TomlView stored, const Path& usual) {
        for (const Path& chosen : {Path(valueIn(variables, variable)), Path(stringIn(stored))})
            if (chosen.is_absolute())
                return chosen;
        return usual;
    };
    const Path cache = setting("POETRY_CACHE_DIR", settings["cache-dir"], caller.cacheHome / "pypoetry");
    const Path home = setting("POETRY_VIRTUALENVS_PATH", settings["virtualenvs"]["path"], cache / "virtualenvs");

    // With several Pythons, "poetry env use" notes the chosen one.
    const toml::table chosen = readToml(home / "envs.toml").value_or(toml::table());
    std::string python;
    for (const auto& [name, choice] : entriesOf(TomlView(chosen)))
        if (name.ends_with("-" + tag))
            python = stringIn(choice["minor"]);
    return matching(home, "*-" + tag + "-py" + python + "*");
}

Backend poetryManager(const ManagedEnvironment& environment, const Path& program, Backend installer) {
    return std::make_shared<Poetry>(environment, program, std::move(installer));
}

} // namespace core
