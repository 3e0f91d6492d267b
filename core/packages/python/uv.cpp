// uv: its pip interface for any environment, and its project interface where a project keeps the environment.

#include "core/packages/errors.h"
#include "core/packages/python/backends.h"
#include "core/packages/python/build_declaration.h"
#include "core/packages/python/downloads.h"
#include "core/system/files.h"

#include <QRegularExpression>

namespace core {
namespace {

const CommandLine exactWheels{"--only-binary=:all:", "--no-deps"};

/// uv has no way to drop the further indexes in its settings, but to read none.
void useOnlyUvIndex(const QString& index, Environment& variables) {
    for (const char* other :
         {"UV_INDEX", "UV_INDEX_URL", "UV_EXTRA_INDEX_URL", "UV_FIND_LINKS", "UV_CONFIG_FILE", "UV_TORCH_BACKEND"})
        variables.erase(other);
    variables["UV_NO_CONFIG"] = "1";
    variables["UV_DEFAULT_INDEX"] = index.toStdString();
    // Our own downloads from that index trust the system's certificates. The second name is the older one.
    if (index.startsWith("https"))
        variables["UV_SYSTEM_CERTS"] = variables["UV_NATIVE_TLS"] = "1";
}

class Uv : public StandaloneManager {
public:
    Uv(ManagedEnvironment environment, Path program)
        : StandaloneManager("uv", std::move(environment), std::move(program)) {}

    QString name() const override { return "uv"; }

    Expected<QStringList> commandsFor(const PackageRequest& request) const override {
        TRY(requireSource(request, SourceKind::Index, name()));
        CommandLine install = uvPip("install", "uv");
        if (!request.source.index.isEmpty())
            append(install, CommandLine{"--default-index", shownIndexOf(request)});
        QStringList commands;
        addTyped(commands, uvPip("uninstall", "uv"), request.removed);
        addTyped(commands, install, textsOf(request.wanted));
        addTyped(commands, install + CommandLine{"--no-deps"}, textsOf(request.wantedAlone));
        addTyped(commands, install + CommandLine{"--force-reinstall", "--no-deps"},
                 environment().pinned(request.reinstalled));
        addTyped(commands, install + CommandLine{"--reinstall", "--no-cache"}, optionsToRebuild(request));
        return commands;
    }

    Expected<> plan(const PackageRequest& request, PackagePlanBuilder& builder) const override {
        return planWithin(builder.constraints(request), request, builder);
    }

protected:
    Expected<> planWithin(const std::string& constraints, const PackageRequest& request,
                          PackagePlanBuilder& builder) const {
        TRY(requireSource(request, SourceKind::Index, name()));
        if (!request.source.index.isEmpty())
            useOnlyUvIndex(request.source.index, builder.variables());
        if (QStringList pages = buildPagesOf(request); !pages.isEmpty()) {
            pages << toText(valueIn(builder.variables(), "UV_FIND_LINKS"));
            pages.removeAll({});
            builder.variables()["UV_FIND_LINKS"] = pages.join(',').toStdString();
        }
        if (!request.replaced.empty()) // It would send uv to an index of its own choosing.
            builder.variables().erase("UV_TORCH_BACKEND");
        if (!request.wanted.empty())
            TRY(addWhatItWouldInstall(withFilesOf(request, textsOf(request.wanted)), constraints, builder));
        if (!request.wantedAlone.empty())
            TRY(addWhatItWouldInstall(textsOf(request.wantedAlone) + CommandLine{"--no-deps"}, {}, builder));
        if (const CommandLine afresh = withFilesOf(request, builder.pinsToReinstall(request)); !afresh.empty())
            TRY(addWhatItWouldInstall(afresh + CommandLine{"--reinstall", "--no-deps"}, {}, builder));
        builder.removeWheelsOf(request);

        if (!builder.removals().empty())
            builder.addCommand(uvPip("uninstall", executable()) + builder.removals());
        if (!builder.pins().empty()) {
            addDownloadSizes(request, builder);
            addInstall(request, builder);
        }
        return {};
    }

private:
    CommandLine uvPip(const char* verb, const Path& uv) const {
        return {uv, "pip", verb, "--python", environment().interpreter};
    }

    /// A dry run says "Would install 2 packages", and then lists " + name==version" for each, or for a
    /// wheel that was asked for by its address, " + name @ https://host/name-version-...whl".
    Expected<> addWhatItWouldInstall(const CommandLine& arguments, const std::string& constraints,
                                     PackagePlanBuilder& builder) const {
        static const QRegularExpression summary(R"(^Would (?:install (\d+)|make no changes))",
                                                QRegularExpression::MultilineOption);
        static const QRegularExpression coming(R"(^ [+~] (\S+)(?|==(\S+)| @ \S*/\w+-([^-/]+)-[^/]*\.whl))",
                                               QRegularExpression::MultilineOption);
        const CommandLine options{"--dry-run", "--only-binary=:all:", "--constraint", "/dev/stdin"};
        const QString answer =
            TRY(builder.ask(uvPip("install", executable()) + options + arguments, {.input = constraints})).errors;
        // It says "environment at" otherwise.
        if (answer.contains(" interpreter at: "))
            return refuse(phrase(Text::tr("uv's settings name a target or a prefix, so it would not install into %1."),
                                 environment().prefix),
                          Text::tr("Take that setting out of uv.toml or pyproject.toml, and repair again."));
        int listed = 0;
        for (const QRegularExpressionMatch& match : coming.globalMatch(answer)) {
            builder.installWheel(normalisedName(match.captured(1)), match.captured(2).toStdString());
            ++listed;
        }
        const QRegularExpressionMatch announced = summary.match(answer);
        if (!announced.hasMatch() || announced.captured(1).toInt() != listed)
            return unreadableAnswer(name(), answer);
        return {};
    }

    /// Only a lock in the standard format names the files. A uv that is too old to write one leaves the size unknown.
    void addDownloadSizes(const PackageRequest& request, PackagePlanBuilder& builder) const {
        const CommandLine compile =
            uvPip("compile", executable()) + exactWheels + CommandLine{"--quiet", "--format", "pylock.toml", "-"};
        const Expected<toml::table> lock =
            builder.ask(compile, {.input = joined(withFilesOf(request, builder.pins()), "\n").toStdString()})
                .and_then([](const PackagePlanBuilder::Answer& answer) {
                    return parseToml(answer.output.toStdString(), "pylock.toml");
                });
        if (!lock)
            return;
        for (const TomlView package : elementsOf((*lock)["packages"])) {
            const TomlView wheel = package["archive"] ? package["archive"] : package["wheels"][0];
            if (const std::optional<std::uint64_t> size = wheel["size"].value<std::uint64_t>())
                builder.addDownloadBytes(*size);
            else if (wheel["url"])
                builder.addDownloadAt(toText(stringIn(wheel["url"])));
        }
    }

    void addInstall(const PackageRequest& request, PackagePlanBuilder& builder) const {
        const CommandLine install = uvPip("install", executable()) + exactWheels;
        const CommandLine pins = withFilesOf(request, builder.pins());
        RunOptions options{.variables = {{"UV_NO_CACHE", "false"}}};
        // uv links an environment's files to its cache, so a damaged one is damaged there too.
        if (!request.reinstalled.empty()) {
            options.variables["UV_CACHE_DIR"] = builder.downloads() / downloads::cache;
            options.variables["UV_LINK_MODE"] = "hardlink";
        }
        builder.addDownloadCommand(install + CommandLine{"--prefix", builder.downloads() / downloads::prefix} + pins,
                                   options);

        // Some indexes forbid caching their pages. uv must then ask again, though it still downloads before it changes.
        const CommandLine reinstall = install + CommandLine{"--reinstall"};
        const bool worksOffline = builder.ask(reinstall + CommandLine{"--offline", "--dry-run"} + pins).has_value();
        builder.addCommand(reinstall + (worksOffline ? CommandLine{"--offline"} : CommandLine()) + pins, options);
    }
};

/// The next sync would revert what only "uv pip" has done, so the project takes up the cure too.
class UvProject : public Uv {
public:
    using Uv::Uv;

    Expected<QStringList> commandsFor(const PackageRequest& request) const override {
        TRY(requireSource(request, SourceKind::Index, name()));
        const CommandLine where{"--project", project().folder()};
        CommandLine afresh;
        for (const std::string& name : request.reinstalled)
            append(afresh, CommandLine{"--reinstall-package", name});
        QStringList commands = TRY(Uv::commandsFor({.wantedAlone = request.wantedAlone, .removed = request.removed}));
        addTyped(commands, CommandLine{"uv", "add"} + where, textsOf(request.wanted));
        addTyped(commands, CommandLine{"uv", "sync", "--inexact"} + where, afresh);
        return commands;
    }

    Expected<> plan(const PackageRequest& original, PackagePlanBuilder& builder) const override {
        ProjectState state = TRY(ProjectState::read(project()));
        const toml::table manifest = TRY(readToml(project().manifest));
        for (const TomlView line : elementsOf(manifest["tool"]["uv"]["dev-dependencies"]))
            state.declarations.emplace_back(Declaration::parse(toText(stringIn(line)))).group = "dev";
        PackageRequest request = original;
        const bool bringsBuild = !request.replaced.empty();
        const std::vector<ProjectEntry> entries =
            bringsBuild ? std::vector<ProjectEntry>() : state.narrowToLock(request, builder.program());

        TRY(requireNotOverridden(request, manifest["tool"]["uv"], builder.program()));
        if (bringsBuild)
            return planBuild(request, state, builder);
        TRY(Uv::plan(request, builder));
        noteWhatSyncBringsBack(state, project(), builder);
        if (entries.empty())
            return {};
        if (!state.needsBuilding)
            return addToProject(entries, request, builder);
        for (const auto& [place, lines] : byPlace(entries))
            noteCommandThatKeepsCure(CommandLine{"uv", "add"} + place + lines, project(), builder);
        return {};
    }

private:
    /// The lines, by the options that say where they go.
    static std::map<CommandLine, CommandLine> byPlace(const std::vector<ProjectEntry>& entries) {
        std::map<CommandLine, CommandLine> lines;
        for (const ProjectEntry& entry : entries) {
            CommandLine place;
            if (!entry.replaced.group.empty())
                place = {"--group", entry.replaced.group};
            else if (!entry.replaced.extra.empty())
                place = {"--optional", entry.replaced.extra};
            lines[place].push_back(entry.text);
        }
        return lines;
    }

    /// These two lists outrank all that can be added. Someone has put the line there for a reason, so it is only named.
    Expected<> requireNotOverridden(const PackageRequest& request, TomlView settings, const Program& program) const {
        for (const char* list : {"override-dependencies", "constraint-dependencies"}) {
            for (const TomlView line : elementsOf(settings[list])) {
                const std::optional<Requirement> pin = Requirement::parse(toText(stringIn(line)));
                const Requirement* wanted =
                    findIf(request.wanted, [&](const Requirement& one) { return pin && one.wheel == pin->wheel; });
                if (wanted == nullptr)
                    continue;
                // The bounds of ">13.0" cannot tell that it excludes a pin of the installed 13.0.
                const Package* installed = program.package(pin->wheel);
                const bool holdsItThere = installed != nullptr && pin->most == releaseIn(installed->version);
                if (holdsItThere || !pin->canHoldWith(*wanted))
                    return refuse(phrase(Text::tr("%1 has \"%2\" in %3, and the cure needs %4."), project().manifest,
                                         stringIn(line), list, wanted->text()),
                                  Text::tr("Raise or remove that line, and repair again."));
            }
        }
        return {};
    }

    void noteThatLockStays(PackagePlanBuilder& builder) const {
        builder.note(adviseCommand("uv lock", phrase(Text::tr("%1 is not changed, since it would then name that index. "
                                                              "The next sync updates it."),
                                                     project().lock.filename())));
    }

    /// The project is locked first, and the environment then gets just what the lock has.
    Expected<> planBuild(PackageRequest request, const ProjectState& state, PackagePlanBuilder& builder) const {
        state.keepDeclared(request, builder.program());
        passLogins(request.source, "UV_INDEX_", builder);
        const bool mayLock = request.source.index.isEmpty() && !state.needsBuilding;
        const auto inCopy = [&](const CommandLine& words, const ProjectCopy& copy) {
            const CommandLine where{"--project", copy.folder(), "--python", environment().interpreter};
            return builder.ask(CommandLine{executable()} + words + where, {.folder = copy.folder()});
        };
        const auto lock = [&](const ProjectCopy& copy) -> Expected<> {
            if (mayLock)
                TRY(inCopy({"lock"}, copy));
            return {};
        };
        const ProjectCopy copy = TRY(copyWithBuild(request, project(), builder, lock));
        copy.addEditsTo(builder);
        std::string constraints = builder.constraints(request);
        if (mayLock) {
            static const QRegularExpression pin(R"(^[\w.-]+==.*\n)", QRegularExpression::MultilineOption);
            const QString locked = TRY(inCopy({"export", "--frozen", "--no-hashes"}, copy)).output;
            for (const QRegularExpressionMatch& line : pin.globalMatch(locked))
                constraints += line.captured().toStdString();
        } else if (state.needsBuilding) {
            noteCommandThatKeepsCure({"uv", "lock"}, project(), builder);
        } else {
            noteThatLockStays(builder);
        }
        return planWithin(constraints, request, builder);
    }

    Expected<> addToProject(const std::vector<ProjectEntry>& entries, const PackageRequest& request,
                            PackagePlanBuilder& builder) const {
        const ProjectCopy copy = TRY(ProjectCopy::make(project(), builder));
        const CommandLine add{executable(), "add", "--project", copy.folder(), "--python", environment().interpreter};
        // Locking names the index for every package, and one that was named for this run is not the project's.
        const bool mayLock = request.source.index.isEmpty();
        if (!mayLock) {
            builder.variables().erase("UV_DEFAULT_INDEX"); // Or uv would write it, with its login, into the manifest.
            noteThatLockStays(builder);
        }
        // With a pin in two places, nothing can be locked until both are raised.
        for (const auto& [place, lines] : byPlace(entries))
            TRY(builder.ask(add + CommandLine{"--frozen"} + place + lines, {.folder = copy.folder()}));
        if (mayLock) {
            CommandLine lock{executable(), "lock", "--project", copy.folder(), "--python", environment().interpreter};
            for (const std::string& pin : builder.pins())
                append(lock, CommandLine{"--upgrade-package", pin});
            TRY(builder.ask(lock, {.folder = copy.folder()}));
        }
        copy.addEditsTo(builder);
        for (const ProjectEntry& entry : entries)
            builder.note(entry.describe(project()));
        return {};
    }
};

} // namespace

bool wasMadeByUv(const Path& prefix) {
    return std::ranges::any_of(split(textOf(prefix / "pyvenv.cfg"), "\n"),
                               [](const std::string& line) { return line.starts_with("uv ="); });
}

Backend uvManager(const ManagedEnvironment& environment, const Path& program) {
    if (environment.project && environment.project->tool == Project::Tool::Uv)
        return std::make_shared<UvProject>(environment, program);
    return std::make_shared<Uv>(environment, program);
}

} // namespace core
