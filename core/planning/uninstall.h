#pragma once

// Plans the removal of a copy. It refuses one that a package manager owns.

#include "core/planning/builder.h"

namespace core {

/// What the user said of the copy that they mean.
struct UninstallChoice {
    std::string version; ///< As it was typed; empty for any.
    Path folder;         ///< Of its libraries; empty for any.
    bool personalOnly = false;
    bool selectedToolkitOnly = false;
};

/// Of the copies that cuDNN Setup put there: the selected toolkit's, else the main one, else a personal one. Failing
/// those, one that was copied in without any package manager.
Expected<Installation> copyToUninstall(const Machine& machine, const UninstallChoice& choice);
Expected<Plan> planUninstall(const Machine& machine, const Installation& copy, Privilege privilege);
/// A personal one.
Expected<Plan> planUninstallCompiler(const Machine& machine, const Path& root, const QString& title);

/// What cuDNN Setup has put into the environment in focus, and is to take out. Its wheels stay.
struct EnvironmentRemoval {
    QStringList titles;
    std::vector<Path> files;      ///< Those of its private copies of cuDNN, and the links that lead to them.
    std::vector<Path> companions; ///< The libraries of CUDA's that its .pth file came to load with those copies.
    Path compiler;                ///< Its root; empty if there is none, or it stays.
};
Expected<Plan> planUninstallFromEnvironment(const Machine& machine, const EnvironmentRemoval& removal);

} // namespace core
