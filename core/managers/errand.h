#pragma once

#include "core/base/monitor.h"
#include "core/model/machine.h"
#include "core/model/plan.h"

namespace core {

using installer::CommandLine;

/// One environment's plan while it is drawn up: how to ask its tools, and what they have answered so far.
class Errand {
public:
    Errand(const Program& program, const Machine& machine, const Monitor& monitor);

    const Program& program() const { return m_program; }
    const ManagerPlan& plan() const { return m_plan; }
    installer::RunManager& run() { return m_plan.run; }
    Path downloads() const { return installer::RunManager::downloadsIn(m_plan.run.environment); }

    struct Answer {
        QString output, errors;
    };
    /// Runs a tool as the environment's owner. It must change nothing.
    Expected<Answer> ask(const CommandLine& words, const std::string& input = {}) const;

    /// Adds a command, made of these runs of words.
    void command(const std::vector<CommandLine>& pieces);
    /// Adds a wheel that is to be installed, and removes its twin for another CUDA, which owns the same files.
    void install(const std::string& wheel, const std::string& version);
    void remove(const std::string& wheel);
    /// By the size that the server announces.
    void addDownload(const QString& address);
    void note(const Advice& advice) { m_plan.notes.push_back(advice); }

    /// "name==version" for each wheel that is to be installed.
    CommandLine pins() const;
    /// The same for those that are to be installed afresh, unless they change anyway.
    CommandLine pinsToReinstall(const PackageWish& wish) const;
    CommandLine removals() const;
    /// What the frameworks demand, one a line, so that no cure replaces one or breaks its pins.
    std::string constraints(const PackageWish& wish) const;

private:
    const Program& m_program;
    const Monitor& m_monitor;
    ManagerPlan m_plan;
};

} // namespace core
