#include "installer/journal/migrations.h"

#include "installer/journal/codec.h"

#include <nlohmann/json.hpp>

#include <array>

namespace installer {
namespace {

using Json = nlohmann::json;

/// Format 2 tells edited lines by their neighbours, and a file whose mode was set by its time. Both may be unknown.
void migrateFromFormat1(Json& record) {
    for (Json& mode : record.at("modes"))
        mode["written"] = 0;
    for (Json& text : record.at("texts"))
        for (Json& hunk : text.at("hunks"))
            hunk["above"] = hunk["below"] = Json::array();
}

/// Format 3 adds the runs of package managers.
void migrateFromFormat2(Json& record) {
    record["managers"] = Json::array();
}

/// Format 4 has one list of typed changes, in place of a list for each type.
void migrateFromFormat3(Json& record) {
    Json changes = Json::array();
    const auto add = [&](const char* kind, const Json& change) { changes.push_back(Json::object({{kind, change}})); };
    for (const Json& mode : record.at("modes"))
        add("mode", mode);
    for (const Json& folder : record.at("new_folders"))
        add("folder", {{"path", folder}});
    for (Json& manager : record.at("managers")) {
        manager.erase("watched");
        manager["site"] = "";
        add("manager", manager);
    }
    add("files", Json::object({{"entries", record.at("entries")}}));
    for (Json& text : record.at("texts")) {
        text["is_generated"] = false;
        add("text", text);
    }
    for (const Json& alternative : record.at("alternatives"))
        add("alternative", alternative);
    if (record.at("refreshes_cache").get<bool>())
        add("cache", Json::object());

    for (const char* list : {"modes", "new_folders", "managers", "entries", "texts", "alternatives", "refreshes_cache"})
        record.erase(list);
    record["changes"] = changes;
}

/// Formats 5 and 6 each only add a kind of change: the run of apt or dnf, and the folders that an uninstall empties.
void keepAsItIs(Json&) {}

/// Each gives a stored record the layout of the next format.
constexpr std::array recordMigrations{migrateFromFormat1, migrateFromFormat2, migrateFromFormat3, keepAsItIs,
                                      keepAsItIs};
static_assert(recordMigrations.size() == journalFormat - 1);

} // namespace

void migrateRecord(Json& record, int format) {
    if (format < 1)
        throw std::invalid_argument("no such format");
    for (; format < journalFormat; ++format)
        recordMigrations.at(static_cast<size_t>(format - 1))(record);
}

/// Format 1 knows no packages' records. A file beside the list says that it is not settled, and its reader sees to
/// that.
void migrateManagedFiles(Json& list, int format) {
    if (format != 1)
        return;
    list["is_settled"] = true;
    list["names_before"] = nullptr;
    for (Json& entry : list.at("entries")) {
        const bool isBytecode = entry.at("path").get<std::string>().find("/__pycache__/") != std::string::npos;
        entry["role"] = isBytecode ? "generated" : "content";
        entry["package"] = "";
        entry["is_unclear"] = false;
    }
}

} // namespace installer
