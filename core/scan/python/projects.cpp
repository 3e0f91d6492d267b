#include "core/scan/python/projects.h"

#include "core/cudnn/builds.h"
#include "core/packages/python/backends.h"
#include "core/scan/python/sites.h"
#include "core/scan/toolkits.h"
#include "core/system/files.h"
#include "installer/os/folder.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace core {
namespace {

bool isEnvironment(const Path& prefix) {
    return (isFile(prefix / "pyvenv.cfg") || isFolder(prefix / "conda-meta")) && isFile(interpreterIn(prefix));
}

bool isProject(const Path& folder) {
    constexpr std::array marks{"pyproject.toml", "requirements.txt", "setup.py", "Pipfile", "pixi.toml", ".git"};
    return std::ranges::any_of(marks, [&](const char* mark) { return !realPath(folder / mark).empty(); });
}

/// Poetry, hatch and pipenv all name an environment by these eight letters of a path's hash.
std::string tagOf(const Path& path) {
    const QByteArray hash = QCryptographicHash::hash(QByteArray::fromStdString(path), QCryptographicHash::Sha256);
    return hash.toBase64(QByteArray::Base64UrlEncoding).left(8).toStdString();
}

Path folderIn(const Environment& environment, const char* variable, const Path& usual) {
    const Path chosen = valueIn(environment, variable);
    return chosen.empty() ? usual : chosen;
}

/// The environments that a tool keeps outside the project.
std::vector<Path> distantEnvironments(const Path& folder, const Caller& caller, const Environment& environment) {
    std::vector<Path> found;
    if (isFile(folder / "Pipfile"))
        found = matching(folderIn(environment, "WORKON_HOME", caller.dataHome / "virtualenvs"),
                         "*-" + tagOf(folder / "Pipfile") + "*");
    if (!isFile(folder / "pyproject.toml"))
        return found;
    append(found, poetrysEnvironments(tagOf(folder), caller, environment));
    const Path hatch = folderIn(environment, "HATCH_DATA_DIR", caller.dataHome / "hatch") / "env/virtual";
    for (const Path& all : matching(hatch, "*/" + tagOf(folder))) {
        found.push_back(all / all.parent_path().filename()); // The default one has the project's name.
        append(found, entriesNamed(all));
    }
    return found;
}

std::vector<Path> environmentsOf(const Path& folder, const Caller& caller, const Environment& environment) {
    std::vector<Path> found;
    if (const Path chosen = valueIn(environment, "UV_PROJECT_ENVIRONMENT");
        !chosen.empty() && isFile(folder / "uv.lock"))
        found.push_back(folder / chosen);
    append(found, std::array{folder / ".venv", folder / ".pixi/envs/default"});
    append(found, entriesNamed(folder / ".pixi/envs"));
    append(found, distantEnvironments(folder, caller, environment));
    append(found, std::array{folder / "venv", folder / "env", folder / ".env", folder / ".conda"});
    std::erase_if(found, [](const Path& prefix) { return !isEnvironment(prefix); });
    for (Path& prefix : found)
        prefix = realPath(prefix);
    return found;
}

bool isCallers(const Path& path, const Caller& caller) {
    const installer::Result<installer::Node> node = installer::lookAt(path);
    return node && node->exists() && node->user == caller.user;
}

std::array<Project, 4> projectsPossibleIn(const Path& folder) {
    using Tool = Project::Tool;
    const Path pyproject = folder / "pyproject.toml";
    const Path pixisManifest = isFile(folder / "pixi.toml") ? folder / "pixi.toml" : pyproject;
    return {Project{Tool::Uv, pyproject, folder / "uv.lock"}, Project{Tool::Poetry, pyproject, folder / "poetry.lock"},
            Project{Tool::Pixi, pixisManifest, folder / "pixi.lock"},
            Project{Tool::Pipenv, folder / "Pipfile", folder / "Pipfile.lock"}};
}

bool isLocked(const Project& project) {
    return isFile(project.manifest) && isFile(project.lock);
}

std::optional<Project> projectIn(const Path& folder, const Path& prefix) {
    const bool isPixis = isFolder(prefix / "conda-meta");
    for (const Project& project : projectsPossibleIn(folder))
        if (isLocked(project) && isPixis == (project.tool == Project::Tool::Pixi))
            return project;
    return std::nullopt;
}

/// With no packages but those that every new one gets.
bool isBare(const Path& prefix) {
    return std::ranges::all_of(matching(prefix, "lib/python3*/site-packages/*.dist-info"), [](const Path& info) {
        return contains(std::array{"pip", "setuptools", "wheel"}, split(info.filename().native(), "-").front());
    });
}

/// Each kind of lock has the name in quotes, or at the start of a file's name.
bool locksAFramework(const Project& project) {
    QStringList names;
    for (const Framework& framework : frameworks())
        names << joined(framework.packages, "|").replace('-', "[-_]") << toText(framework.condaPackage);
    names.removeAll({});
    const QRegularExpression named(phrase(R"re("(%1)"|/(%1)-\d)re", names.join('|')));
    return toText(textOf(project.lock)).contains(named);
}

} // namespace

Path environmentOfProject(const Path& folder, const Caller& caller, const Environment& environment) {
    const std::vector<Path> found = environmentsOf(realPath(folder), caller, environment);
    return found.empty() ? Path() : found.front();
}

Path ownEnvironmentAround(const Path& start, const Caller& caller, const Environment& environment) {
    const Path here = realPath(start);
    for (Path folder = here; folder.has_relative_path(); folder = folder.parent_path()) {
        // A ~/venv is no sign that all below the home folder is its project.
        if (folder != here && !isProject(folder) && !isFolder(folder / ".venv"))
            continue;
        const Path prefix = environmentOfProject(folder, caller, environment);
        if (!prefix.empty())
            return isCallers(folder, caller) && isCallers(prefix, caller) ? prefix : Path();
    }
    return {};
}

std::vector<Path> likelyEnvironments(const Caller& caller, const Environment& environment) {
    const Path conda = valueIn(caller.environment, "CONDA_PREFIX");
    std::vector<Path> found{valueIn(caller.environment, "VIRTUAL_ENV"), conda,
                            ownEnvironmentAround(".", caller, environment)};
    // conda activates its base in every terminal, so that says less than a project does.
    if (valueIn(caller.environment, "CONDA_DEFAULT_ENV") == "base")
        std::swap(found[1], found[2]);
    std::erase_if(found, [](const Path& prefix) { return !prefix.is_absolute(); });
    return found;
}

std::optional<Project> projectKeeping(const Path& prefix, const Path& near, const Caller& caller,
                                      const Environment& environment) {
    for (const Path& start : {prefix.parent_path(), realPath(near), realPath(".")})
        for (Path folder = start; folder.has_relative_path(); folder = folder.parent_path())
            if (std::optional<Project> project = projectIn(folder, prefix))
                if (contains(environmentsOf(folder, caller, environment), prefix))
                    return project;
    return std::nullopt;
}

std::optional<Project> lockedProjectAround(const Path& start) {
    for (Path folder = realPath(start); folder.has_relative_path(); folder = folder.parent_path()) {
        const std::array projects = projectsPossibleIn(folder);
        if (const Project* project = findIf(projects, isLocked))
            return *project;
    }
    return std::nullopt;
}

std::optional<Project> unsyncedProjectAround(const Path& start, const Caller& caller, const Environment& environment) {
    const std::optional<Project> project = lockedProjectAround(start);
    if (!project || !isCallers(project->folder(), caller))
        return std::nullopt;
    const Path prefix = environmentOfProject(project->folder(), caller, environment);
    const bool isUnsynced = prefix.empty() || isBare(prefix);
    return isUnsynced && locksAFramework(*project) ? project : std::nullopt;
}

Path condaEnvironmentNamed(const std::string& name, const Caller& caller, const Environment& environment) {
    std::vector<Path> prefixes = condaPrefixes(caller);
    const Path condasRoot = Path(valueIn(environment, "CONDA_EXE")).parent_path().parent_path();
    for (const Path& root : {condasRoot, folderIn(environment, "MAMBA_ROOT_PREFIX", caller.dataHome / "mamba")})
        if (root.is_absolute())
            append(prefixes, std::array{root, root / "envs" / name});
    for (const std::string& home : split(valueIn(environment, "CONDA_ENVS_PATH"), ":"))
        prefixes.push_back(Path(home) / name);
    const Path* found = findIf(prefixes, [&](const Path& prefix) {
        const bool hasThatName = name == "base" ? isFolder(prefix / "condabin") : prefix.filename() == name;
        return hasThatName && isFolder(prefix / "conda-meta");
    });
    return found != nullptr ? *found : Path();
}

} // namespace core
