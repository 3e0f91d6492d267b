#pragma once

// The managers of Python environments, one file for each. Nothing else knows their flags or reads their output.

#include "core/packages/python/plan_builder.h"

namespace core {

/// What a manager must know of an environment to word a command for it.
struct ManagedEnvironment {
    Path interpreter, prefix;
    Path madeFrom;                               ///< As in `Program`.
    std::map<std::string, std::string> versions; ///< Of the packages that it manages, by name.
    std::optional<Project> project;
    std::string channel; ///< conda's, for a request that names none.
    Advice gettingPip;   ///< From the distribution, whose desktop comes without it.

    /// "name==version" for each of these packages. The sign is conda's with one "=".
    CommandLine pinned(const std::vector<std::string>& names, const char* sign = "==") const;
};

class EnvironmentManager : public PackageManager {
public:
    /// Why it cannot be run, if it cannot.
    virtual std::optional<Error> obstacle() const = 0;
    /// Asks the tool what meeting the request would change, and adds the commands that do just that: first those that
    /// download, and then those that need no network. It changes nothing, and refuses what the tool cannot do.
    virtual Expected<> plan(const PackageRequest& request, PackagePlanBuilder& builder) const = 0;
};

/// A manager that is a program of its own, and so may not be installed.
class StandaloneManager : public EnvironmentManager {
public:
    /// `command` is what users type to start it, and `executable` is empty if that was not found.
    StandaloneManager(QString command, ManagedEnvironment environment, Path executable);

    std::optional<Error> obstacle() const override;

protected:
    const ManagedEnvironment& environment() const { return m_environment; }
    const Path& executable() const { return m_executable; }
    /// Only for an environment that a project keeps.
    const Project& project() const { return *m_environment.project; }

private:
    QString m_command;
    ManagedEnvironment m_environment;
    Path m_executable;
};

using Backend = std::shared_ptr<const EnvironmentManager>;

// `program` is the tool itself, and empty if it was not found.
Backend pipManager(const ManagedEnvironment& environment);
Backend uvManager(const ManagedEnvironment& environment, const Path& program);
Backend condaManager(const ManagedEnvironment& environment, const Path& program);
Backend pixiManager(const ManagedEnvironment& environment, const Path& program, bool usesCondaPackages);
/// These two can neither reinstall nor remove a package without changing the project, and leave that to pip or uv.
Backend poetryManager(const ManagedEnvironment& environment, const Path& program, Backend installer);
Backend pipenvManager(const ManagedEnvironment& environment, Backend installer);

// What only one tool knows, and others ask.
bool wasMadeByUv(const Path& prefix);
/// Whether the environment has a pip of its own that can say what it would do.
bool hasPipThatPlans(const ManagedEnvironment& environment);
/// A request's requirements as conda and pixi write them, with the CUDA that the framework is built for.
CommandLine condaSpecsOf(const PackageRequest& request, const Program& program);
/// `now` is null for a package that is not installed. Two builds of one version are told apart as "1.0=build".
PackageChange condaChangeOf(const std::string& name, const Package* now, const std::string& version,
                            const std::string& build);
/// The environments that Poetry keeps outside the project whose folder has that tag, the chosen one first.
std::vector<Path> poetrysEnvironments(const std::string& tag, const Caller& caller, const Environment& variables);

// What the backends share.
/// Refuses a request with a source of a kind that the tool does not take.
enum class SourceKind { None, Index, Channels };
Expected<> requireSource(const PackageRequest& request, SourceKind taken, const QString& tool);
/// Adds the command, unless it has no packages.
void addTyped(QStringList& commands, const CommandLine& start, const CommandLine& packages);
/// What pip and uv both take to compile a package against the installed framework; none if the request has no such one.
CommandLine optionsToRebuild(const PackageRequest& request);
/// These requirements, with the address of its wheel in place of each that the request has one for.
CommandLine withFilesOf(const PackageRequest& request, CommandLine requirements);
/// The pages of the packages that come from the makers' own indexes, with their logins. As places to find links in,
/// they add those packages and no others.
QStringList buildPagesOf(const PackageRequest& request);
/// An index's address as a command may show it.
std::string shownIndexOf(const PackageRequest& request);

} // namespace core
