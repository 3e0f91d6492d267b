#pragma once

// Chooses the build of a framework that suits the GPUs, the driver, the processor and the Python.

#include "core/model/machine.h"
#include "core/releases/servers.h"

namespace core {

struct ChosenBuild {
    PackageRequest request; ///< Empty if the installed packages will do.
    std::string package;    ///< Empty if only companions change.
    int cudaMajor = 0;
    /// What the new packages ask for; nothing if their metadata could not be read.
    std::optional<std::vector<Requirement>> requirements;
    std::vector<Advice> notes;
    QString thirdParty; ///< Whose builds they are, where that must be agreed to.
};

/// `sharedCuda` is the major of the environment's other frameworks. It uses the network, and changes nothing.
Expected<ChosenBuild> chooseBuild(const BuildRequest& request, std::optional<int> sharedCuda, const Program& program,
                                  const Machine& machine, const Servers& servers, const Monitor& monitor);

/// A build such as 2.7.1+cu126 can only be installed afresh from the makers' index that has it.
Expected<> addIndexesToReinstallFrom(PackageRequest& request, const Program& program, const Machine& machine,
                                     const Servers& servers, const Monitor& monitor);

} // namespace core
