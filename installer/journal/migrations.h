#pragma once

// Gives a stored document of any earlier format the layout of today's. One that is malformed throws.

#include <nlohmann/json_fwd.hpp>

namespace installer {

void migrateRecord(nlohmann::json& record, int format);
void migrateManagedFiles(nlohmann::json& list, int format);

} // namespace installer
