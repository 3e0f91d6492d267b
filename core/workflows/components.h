#pragma once

// Finds and opens CUDA's components: for an install, a repair and a download alike.

#include "core/model/program.h"
#include "core/releases/extracted_files.h"
#include "core/releases/servers.h"
#include "core/releases/toolkits/toolkit_choice.h"
#include "core/releases/toolkits/toolkit_lists.h"

namespace core {

/// The files of one release of CUDA.
struct ToolkitOffer {
    Offer list; ///< It names the others, so a machine without a network needs it too.
    std::vector<Offer> parts;
    std::vector<Package> shared; ///< The environment's own wheels, which take the place of parts or add to them.
};

/// Takes each from the user's own files if they have it, and else from the cache or a server.
class ComponentSupply {
public:
    ComponentSupply(Servers servers, Platform platform, const std::vector<Path>& given, const Monitor& monitor);

    /// Whether the user's own files have that wheel.
    bool isGiven(const std::string& project, int cudaMajor) const;
    /// The newest wheel of one of CUDA's libraries.
    Expected<Offer> chooseLibrary(const std::string& project, int cudaMajor) const;
    /// `environment` is the one to share wheels with, if any.
    Expected<ToolkitOffer> chooseToolkit(const ToolkitQuery& query, const Program* environment = nullptr) const;

    // These two give null where something must be downloaded before a plan can be known. `missing` then has it.
    Expected<SharedComponent> library(const std::string& project, int cudaMajor);
    Expected<SharedToolkit> toolkit(const ToolkitQuery& query, const Program* environment = nullptr);
    const std::vector<Offer>& missing() const { return m_missing; }

private:
    Expected<std::vector<Offer>> toolkitLists(int cudaMajor) const;
    Expected<Offer> offerOf(const PinnedPart& pin, const Offer& list) const;
    Expected<ToolkitOffer> offerOf(Offer list, const Program* environment) const;
    /// Null for each that is missing.
    Expected<Components> open(std::vector<Offer> offers, Selection selection);

    Servers m_servers;
    Platform m_platform;
    std::vector<Offer> m_given, m_missing;
    const Monitor& m_monitor;
};

} // namespace core
