#pragma once

#include "installer/plan/package_database.h"

#include <algorithm>
#include <functional>
#include <vector>

namespace installer {

/// What going back needs to know of the time since a change, and only the user's side can find out.
struct UndoContext {
    /// Names that a package manager has come to own. They stay as they are.
    std::vector<Path> spared;
    /// Whether lines that are put back at this offset of a file's text would run. Only its shell can tell.
    std::function<bool(const Path& file, const std::string& text, size_t offset)> mayInsert;
    /// Root's helper has none, and no change that needs one.
    const PackageDatabase* packages = nullptr;

    bool spares(const Path& path) const { return std::find(spared.begin(), spared.end(), path) != spared.end(); }
};

} // namespace installer
