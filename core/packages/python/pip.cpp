// pip, which runs in the environment's own interpreter.

#include "core/base/quoting.h"
#include "core/packages/errors.h"
#include "core/packages/python/backends.h"
#include "core/system/files.h"

#include <QJsonArray>
#include <QUrl>

namespace core {
namespace {

/// NVIDIA's source packages only fetch a wheel from elsewhere, and nothing is ever to be built.
constexpr const char* onlyWheels = "--only-binary=:all:";

/// Whether that release can say what it would do without doing it.
bool canPlan(const std::string& pipsVersion) {
    return releaseIn(pipsVersion) >= Version{22, 2};
}

/// The pip of the Python that an environment was made from, as a script that any interpreter can run. It is the wheel
/// that ensurepip would install, or else an installed one. Empty if there is none that can plan.
Path borrowablePip(const ManagedEnvironment& environment) {
    const Path& interpreter = environment.madeFrom.empty() ? environment.interpreter : environment.madeFrom;
    const Path base = realPath(interpreter).parent_path().parent_path();
    for (const char* pattern : {"lib*/python3*/ensurepip/_bundled/pip-*.whl", "share/python*-wheels/pip-*.whl"})
        for (const Path& wheel : matching(base, pattern))
            if (canPlan(split(wheel.filename().native(), "-").at(1)))
                return wheel / "pip";
    // Every release that has this script can plan.
    const std::vector<Path> runners = matching(base, "lib*/python3*/*-packages/pip/__pip-runner__.py");
    return runners.empty() ? Path() : runners.front();
}

/// A variable outranks pip's files, and shows no login in a process list. pip ignores an empty one, but reads a blank
/// as an empty list.
void useOnlyIndex(const QString& index, Environment& variables) {
    variables["PIP_INDEX_URL"] = index.toStdString();
    variables["PIP_EXTRA_INDEX_URL"] = " ";
    variables["PIP_FIND_LINKS"] = " ";
    variables["PIP_NO_INDEX"] = "0";
    if (const QUrl url(index); url.scheme() == "http")
        variables["PIP_TRUSTED_HOST"] = url.authority().section('@', -1).toStdString();
}

void addBuildPages(const PackageRequest& request, Environment& variables) {
    for (const QString& page : buildPagesOf(request)) {
        variables["PIP_FIND_LINKS"] += " " + page.toStdString();
        if (const QUrl url(page); url.scheme() == "http")
            variables["PIP_TRUSTED_HOST"] += " " + url.authority().section('@', -1).toStdString();
    }
}

class Pip : public EnvironmentManager {
public:
    explicit Pip(ManagedEnvironment environment) : m_environment(std::move(environment)) {}

    QString name() const override { return "pip"; }

    Expected<QStringList> commandsFor(const PackageRequest& request) const override {
        TRY(requireSource(request, SourceKind::Index, name()));
        const CommandLine pip{m_environment.interpreter, "-m", "pip"};
        CommandLine install = pip + CommandLine{"install"};
        if (!request.source.index.isEmpty())
            append(install, CommandLine{"--index-url", shownIndexOf(request)});
        QStringList commands;
        addTyped(commands, pip + CommandLine{"uninstall"}, request.removed);
        addTyped(commands, install, textsOf(request.wanted));
        addTyped(commands, install + CommandLine{"--no-deps"}, textsOf(request.wantedAlone));
        addTyped(commands, install + CommandLine{"--force-reinstall", "--no-deps"},
                 m_environment.pinned(request.reinstalled));
        addTyped(commands, install + CommandLine{"--force-reinstall", "--no-cache-dir"}, optionsToRebuild(request));
        return commands;
    }

    std::optional<Error> obstacle() const override {
        if (hasPipThatPlans(m_environment) || !borrowablePip(m_environment).empty())
            return std::nullopt;
        const std::string python = shellWord(m_environment.interpreter.native());
        if (!m_environment.madeFrom.empty())
            return Error{
                phrase(Text::tr("%1 has no pip to install with, and uv was not found."), m_environment.madeFrom),
                prefaced(Text::tr("Install pip, and try again."), m_environment.gettingPip)};
        if (!m_environment.versions.contains("pip"))
            return Error{phrase(Text::tr("%1 has no pip, and neither has the Python that it was made from."),
                                m_environment.prefix),
                         Text::tr("Install uv, or your distribution's package of pip, and repair again.")};
        return Error{
            phrase(Text::tr("pip %1 is too old to show its plan beforehand."), m_environment.versions.at("pip")),
            adviseCommand(phrase("%1 -m pip install --upgrade pip", python))};
    }

    Expected<> plan(const PackageRequest& request, PackagePlanBuilder& builder) const override {
        TRY(requireSource(request, SourceKind::Index, name()));
        if (const std::optional<Error> error = obstacle())
            return tl::unexpected(*error);
        Environment& variables = builder.variables();
        variables["PIP_NO_INPUT"] = "1";
        variables["PIP_DISABLE_PIP_VERSION_CHECK"] = "1";
        variables.erase("PIP_PYTHON");
        variables.erase("PIP_TARGET");
        if (!request.source.index.isEmpty())
            useOnlyIndex(request.source.index, variables);
        addBuildPages(request, variables);

        if (!request.wanted.empty())
            TRY(addWhatItWouldInstall(withFilesOf(request, textsOf(request.wanted)), builder.constraints(request),
                                      builder));
        if (!request.wantedAlone.empty())
            TRY(addWhatItWouldInstall(textsOf(request.wantedAlone) + CommandLine{"--no-deps"}, {}, builder));
        if (const CommandLine afresh = withFilesOf(request, builder.pinsToReinstall(request)); !afresh.empty())
            TRY(addWhatItWouldInstall(afresh + CommandLine{"--force-reinstall", "--no-deps"}, {}, builder));
        builder.removeWheelsOf(request);
        addCommands(request, builder);
        return {};
    }

private:
    CommandLine pip(const char* verb) const {
        if (hasPipThatPlans(m_environment))
            return {m_environment.interpreter, "-m", "pip", verb};
        return {m_environment.interpreter, borrowablePip(m_environment), verb};
    }

    /// Such as ~/.local/lib/python3.11/site-packages.
    static bool isUsersOwnSite(const PackagePlanBuilder& builder) {
        return !isWithin(builder.plan().run.site, builder.program().prefix);
    }

    /// The report goes into a file, since a .pth file or sitecustomize may print whatever it likes.
    Expected<> addWhatItWouldInstall(const CommandLine& arguments, const std::string& constraints,
                                     PackagePlanBuilder& builder) const {
        const Path reportFile = TRY(builder.makeScratchFolder()) / "report.json";
        const CommandLine dryRun{"--dry-run", "--quiet",      "--report",  reportFile,
                                 onlyWheels,  "--constraint", "/dev/stdin"};
        // Only in retrying does pip say that it reached no index.
        const CommandLine retries{"--retries", "2"};
        // With a target in its settings, pip would take nothing for installed. It refuses even an empty one with
        // --user.
        const CommandLine place =
            isUsersOwnSite(builder) ? CommandLine{"--user"} : CommandLine{"--no-user", "--target="};
        TRY(builder.ask(pip("install") + dryRun + retries + place + arguments, {.input = constraints}));
        const QByteArray text = QByteArray::fromStdString(textOf(reportFile));
        const QJsonValue installed = QJsonDocument::fromJson(text)["install"];
        if (!installed.isArray())
            return unreadableAnswer(name(), text);
        for (const QJsonValue entry : installed.toArray()) {
            builder.installWheel(normalisedName(entry["metadata"]["name"].toString()),
                                 entry["metadata"]["version"].toString().toStdString());
            builder.addDownloadAt(entry["download_info"]["url"].toString());
        }
        return {};
    }

    void addCommands(const PackageRequest& request, PackagePlanBuilder& builder) const {
        // What needs no index needs none of the user's settings, which may name another target, prefix or root.
        const RunOptions withoutSettings{.variables = {{"PIP_CONFIG_FILE", "/dev/null"}}};
        const CommandLine isolated{"--isolated", "--disable-pip-version-check"};
        if (!builder.removals().empty())
            builder.addCommand(pip("uninstall") + isolated + CommandLine{"--yes"} + builder.removals(),
                               withoutSettings);
        const CommandLine pins = builder.pins();
        if (pins.empty())
            return;
        builder.addDownloadCommand(pip("download") +
                                   CommandLine{onlyWheels, "--no-deps", "--dest", builder.downloads()} +
                                   withFilesOf(request, pins));
        const CommandLine offline{"--no-index", "--find-links", builder.downloads(), "--no-deps", "--force-reinstall"};
        const CommandLine place = isUsersOwnSite(builder) ? CommandLine{"--user"} : CommandLine();
        builder.addCommand(pip("install") + isolated + offline + place + pins, withoutSettings);
    }

    ManagedEnvironment m_environment;
};

} // namespace

bool hasPipThatPlans(const ManagedEnvironment& environment) {
    return canPlan(valueIn(environment.versions, "pip"));
}

Backend pipManager(const ManagedEnvironment& environment) {
    return std::make_shared<Pip>(environment);
}

} // namespace core
