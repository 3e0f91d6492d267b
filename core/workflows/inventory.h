#pragma once

// What is on the machine beyond a diagnosis: toolkits' sizes and owners, and the space that we hold.

#include "core/base/monitor.h"
#include "core/model/machine.h"
#include "core/releases/catalogue.h"
#include "core/scan/toolkits.h"

namespace core {

struct ToolkitFacts {
    std::optional<std::uint64_t> bytes; ///< Nothing for one that shares its folder with other software.
    std::string owner;                  ///< The account that its folder belongs to.
};

/// It walks the whole toolkit.
ToolkitFacts measureToolkit(const Toolkit& toolkit, const Monitor& monitor);

struct Storage {
    std::uint64_t backupBytes = 0, downloadBytes = 0;
    Path downloadsFolder;
    std::vector<Offer> downloads;
};

Storage storageOf(const Machine& machine);

} // namespace core
