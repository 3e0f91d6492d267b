#pragma once

// One environment's plan while it is drawn up: how to ask its tools, and what they have answered so far.

#include "core/base/monitor.h"
#include "core/model/machine.h"
#include "core/model/plan.h"

#include <QJsonDocument>
#include <QTemporaryDir>

namespace core {

using installer::CommandLine;
using installer::PackageChange;
using installer::ScratchFile;

inline CommandLine operator+(CommandLine words, const CommandLine& more) {
    append(words, more);
    return words;
}

/// How one command differs from the others.
struct RunOptions {
    Environment variables;
    Path folder; ///< By default the project's, whose settings name its index, or else the environment's.
    std::string input;
};

class PackagePlanBuilder {
public:
    PackagePlanBuilder(const Program& program, const Machine& machine, const Monitor& monitor);

    const Program& program() const { return m_program; }
    const Driver& driver() const { return m_driver; }
    const ManagerPlan& plan() const { return m_plan; }
    const std::vector<PackageChange>& changes() const { return m_plan.run.packages; }
    /// Those of every command from here on.
    Environment& variables() { return m_variables; }
    Path downloads() const { return installer::RunManager::downloadsIn(m_plan.run.environment); }

    struct Answer {
        QString output, errors;
    };
    /// Runs a tool now, as the environment's owner. It must change nothing of the user's.
    Expected<Answer> ask(const CommandLine& words, const RunOptions& options = {}) const;
    /// The same for a tool that prints JSON, whatever a start-up hook prints around that.
    Expected<QJsonDocument> askForJson(const CommandLine& words, const RunOptions& options = {}) const;
    /// A folder with these files, in which a tool may write until the plan is drawn up.
    Expected<Path> makeScratchFolder(const std::vector<ScratchFile>& files = {});

    /// For an environment that is yet to be made. One in a scratch folder answers for it, and gives the plan its files.
    Expected<> makeEnvironment();

    void addDownloadCommand(const CommandLine& words, const RunOptions& options = {});
    void addCommand(const CommandLine& words, const RunOptions& options = {});
    void addFilesToDownloads(const std::vector<ScratchFile>& files) { append(m_plan.run.scratchFiles, files); }
    void addDownloadBytes(std::uint64_t bytes) { m_plan.run.downloadBytes += bytes; }
    /// For a file whose size the tool does not tell.
    void addDownloadAt(const QString& address);
    void addProjectEdit(const installer::EditProject& edit) { m_plan.projectEdits.push_back(edit); }
    void note(const Advice& advice) { m_plan.notes.push_back(advice); }

    /// It takes the place of an earlier change of that package.
    void change(const PackageChange& change);
    /// After an answer that will not do.
    void forgetChanges();
    /// Adds a wheel that is to be installed, and removes its twins.
    void installWheel(const std::string& name, const std::string& version);
    void removeWheel(const std::string& name);
    /// Those that the request removes or no longer needs.
    void removeWheelsOf(const PackageRequest& request);
    /// Null if the package stays as it is.
    const PackageChange* changeOf(const std::string& name) const { return m_plan.changeOf(name); }
    /// The installed wheels for another CUDA that own the same files as this one.
    std::vector<std::string> twinsOf(const std::string& wheel) const;

    /// "name==version" for each wheel that is to be installed.
    CommandLine pins() const;
    /// The same for those that are to be installed afresh, unless they change anyway.
    CommandLine pinsToReinstall(const PackageRequest& request) const;
    CommandLine removals() const;
    /// What the frameworks require, one a line, so that no cure replaces one or breaks its pins.
    std::string constraints(const PackageRequest& request) const;
    /// For a tool that cannot be given those, and may meet a request by changing anything.
    Expected<> requireFrameworksKept(const PackageRequest& request, const QString& tool, const Advice& otherwise) const;

private:
    installer::ManagerCommand commandOf(const CommandLine& words, const RunOptions& options) const;

    const Program& m_program;
    const Driver& m_driver;
    const Monitor& m_monitor;
    Path m_standIn; ///< The scratch environment.
    Environment m_variables;
    std::vector<QTemporaryDir> m_scratchFolders;
    ManagerPlan m_plan;
};

} // namespace core
