#pragma once

// The release of torchvision, and the like, that goes with one build of its framework.

#include "core/releases/builds/candidates.h"
#include "core/releases/builds/inspection.h"

namespace core {

/// The installed ones. One that the user built from source is theirs to build again.
std::vector<const Package*> companionsIn(const Program& program, const Framework& framework);

struct ChosenCompanion {
    Requirement wanted;
    ListedWheel wheel; ///< Empty where it is left to the manager.
    std::optional<Inspection> inspection;
};

/// The newest whose own metadata fits that build; nothing if none does.
Expected<std::optional<ChosenCompanion>> companionFor(const Package& installed, const Candidate& build,
                                                      BuildListing& listing, WheelInspector& inspector);

/// A requirement that only this build meets. To ==2.9.0, the installed 2.9.0+cpu would do as well.
Requirement exactly(const std::string& request, const std::string& version);

} // namespace core
