#pragma once

#include "core/base/paths.h"
#include "core/system/files.h"
#include "installer/os/process.h"
#include "tests/support/sandbox.h"

#include <QJsonArray>
#include <QJsonObject>

namespace test {

struct Outcome {
    int status = 0;
    std::string output, errors;

    QJsonObject json() const;
    std::string all() const { return output + errors; }
};

/// The worst severity of each code, less the missing driver. It throws unless `check --json` has given a report, and
/// the exit status that goes with it.
std::map<std::string, std::string> findingsIn(const Outcome& check);

/// The name, mode, owner and content of everything below some folders, less our own state.
using Snapshot = std::map<std::string, std::string>;
Snapshot snapshotOf(const std::vector<Path>& roots);
/// The paths that differ; empty if none does.
std::string differences(const Snapshot& before, const Snapshot& after);

/// A machine in a sandbox: CUDA 13.0 and 12.9 as NVIDIA's packages leave them, with 13.0 selected, and no cuDNN.
/// Its scripts have the words of vocabulary.sh.
class Lab {
public:
    Lab();

    /// Runs a script as root. It must succeed.
    void sh(const std::string& script) const;
    Outcome tryShell(const std::string& script) const;
    /// Runs cudnn-setup with a shell's words, as `user` and with `environment`.
    Outcome run(const std::string& words) const { return runAfter(":", words); }
    /// The same in a shell that has run `preparation`.
    Outcome runAfter(const std::string& preparation, const std::string& words) const;
    /// The same with --yes and --accept-license.
    Outcome change(const std::string& words) const { return run(words + " --yes --accept-license"); }
    /// The worst severity of each code, less the missing driver.
    std::map<std::string, std::string> findings(const std::string& words = {}) const;
    /// Builds and runs a program in a new terminal: the version that it got, or why it got none.
    std::string sees(const std::string& flags = "-L/usr/local/cuda/lib64 -idirafter /usr/local/cuda/include") const;
    /// What a command prints in a new terminal.
    std::string inTerminal(const std::string& command) const;
    std::string inLogin(const std::string& command) const;
    static Snapshot snapshot();

    void actAsResearcher();

    core::Environment environment;

private:
    Outcome execute(std::vector<std::string> arguments, bool asRoot) const;

    Sandbox m_sandbox;
    std::optional<installer::Identity> m_user;
};

void writeFile(const Path& file, const std::string& text);

} // namespace test
