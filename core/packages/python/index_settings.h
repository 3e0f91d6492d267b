#pragma once

// The package index that the caller's pip or uv would use. A project's or an environment's settings are never read:
// they may be a stranger's, and what comes from this index is installed as root.

#include "core/base/error.h"
#include "core/model/caller.h"

namespace core {

struct ConfiguredIndex {
    QString address; ///< As it was written. Empty if neither tool names one.
    QString origin;  ///< The file or variable that names it.
    bool isPips = false;
    QString uvName; ///< By which uv looks for its login.

    QString login;     ///< One that is kept apart from the address, as an address would encode it.
    Path certificates; ///< In place of the system's.
};

/// An address that the tool itself could not use is refused. An index that it would only pass over is `Unfetched`.
Expected<ConfiguredIndex> configuredIndexOf(const Caller& caller);

} // namespace core
