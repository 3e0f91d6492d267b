#pragma once

// Reads TOML. toml++ needs compiler flags of its own, so no header outside core/packages may include this.

#include "core/base/error.h"

#include <toml++/toml.h>

namespace core {

/// A file that does not exist is an empty table.
Expected<toml::table> readToml(const Path& file);
Expected<toml::table> parseToml(std::string_view text, const Path& shownAs);

using TomlView = toml::node_view<const toml::node>;
/// None for a value that is absent, or of another type.
std::vector<TomlView> elementsOf(TomlView array);
std::map<std::string, TomlView> entriesOf(TomlView table);
inline std::string stringIn(TomlView value) {
    return value.value_or(std::string());
}

} // namespace core
