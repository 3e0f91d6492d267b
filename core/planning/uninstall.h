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
/// A personal one, or that of the environment in focus, whose own wheels stay.
Expected<Plan> planUninstallCompiler(const Machine& machine, const Path& root, const QString& title);

} // namespace core
