#pragma once

// Plans the switch to another toolkit or another cuDNN.

#include "core/planning/install.h"

namespace core {

/// Makes a toolkit the machine's own or, without root or for one that is the caller's, that of the caller's shells.
Expected<Plan> planToolkitSwitch(const Machine& machine, const Toolkit& toolkit, Privilege privilege);

/// The whole copies of that version that fit the toolkit.
std::vector<const Installation*> copiesOfVersion(const Machine& machine, const Version& version,
                                                 const Toolkit& toolkit);
/// A switch that copies no file: the version is in use already, or alternatives can select it. Otherwise nothing.
Expected<std::optional<Plan>> planSwitchInPlace(const Machine& machine, const Version& version, const Toolkit& toolkit,
                                                Privilege privilege);
/// Installs a release, and puts it ahead of any other on the caller's path.
Expected<Plan> planSwitchTo(const Machine& machine, const std::shared_ptr<const Release>& release,
                            const Destination& destination);

} // namespace core
