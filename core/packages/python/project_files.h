#pragma once

// A project's manifest and lock. They are changed in a copy, and a lock only by the project's own tool: the plan can
// then show the edit, and the transaction knows exactly what is ours to take back.

#include "core/packages/python/plan_builder.h"

namespace core {

/// A project's own requirement for a package, and where it stands.
struct Declaration {
    std::string name;
    QString text; ///< As the manifest has it.
    std::string specifier, marker;
    std::string group, extra; ///< Both empty for one of its main dependencies.
    std::string source;       ///< The one that Poetry is told to take it from.

    /// From a line such as "nvidia-cudnn-cu12==9.1; sys_platform != 'darwin'".
    static Declaration parse(const QString& text);
};

/// A line that the project is to have.
struct ProjectEntry {
    std::string text;
    Declaration replaced; ///< Without a name if the project gains the line.

    /// A sentence for the plan, which shows any pin that is raised.
    QString describe(const Project& project) const;
};

/// What a project asks for, and what its lock has settled on.
struct ProjectState {
    std::vector<Declaration> declarations;
    std::multimap<std::string, std::string> locked; ///< By name. A lock may have a version for each platform.
    bool needsBuilding = false;                     ///< Its own metadata can only be had by building it.

    /// The standard tables of pyproject.toml, and a lock as uv and Poetry write it.
    static Expected<ProjectState> read(const Project& project);

    /// Those of a package that evidently hold in this environment.
    std::vector<Declaration> declarationsInForce(const std::string& name, const Program& program) const;
    /// What the project asks for itself is never needless.
    void keepDeclared(PackageRequest& request, const Program& program) const;
    /// Where the lock has a release that will do, the environment has only fallen out of step, and the request is
    /// narrowed to that release. Returns the lines that the project needs for the rest.
    std::vector<ProjectEntry> narrowToLock(PackageRequest& request, const Program& program) const;
};

/// Warns of each package that the plan removes, and that the next sync would bring back.
void noteWhatSyncBringsBack(const ProjectState& state, const Project& project, PackagePlanBuilder& builder);
/// For a project that cannot be locked without building it, so that the user must run that command.
void noteCommandThatKeepsCure(const CommandLine& command, const Project& project, PackagePlanBuilder& builder);

/// A copy of a project in which its tool can be run. All else that the project's folder holds is linked, and so are its
/// neighbours if it names any, as in "../common".
class ProjectCopy {
public:
    static Expected<ProjectCopy> make(const Project& project, PackagePlanBuilder& builder);

    const Path& folder() const { return m_folder; }
    Path manifest() const { return m_folder / m_project.manifest.filename(); }
    Path lock() const { return m_folder / m_project.lock.filename(); }

    Expected<> setManifest(const std::string& text, const PackagePlanBuilder& builder) const;
    /// Has the plan give the project's files the texts that they now have in the copy.
    void addEditsTo(PackagePlanBuilder& builder) const;
    /// Has the plan make the same copy among its downloads. Returns where its folder will be.
    Path addToDownloads(PackagePlanBuilder& builder) const;

private:
    ProjectCopy(Project project, Path folder) : m_project(std::move(project)), m_folder(std::move(folder)) {}

    Project m_project;
    Path m_folder;
    std::string m_manifestText, m_lockText; ///< As they were copied.
};

} // namespace core
