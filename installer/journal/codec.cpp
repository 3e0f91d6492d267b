#include "installer/journal/codec.h"

#include "installer/journal/migrations.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <charconv>

namespace installer {
namespace {

using Json = nlohmann::json;

// Stored names, in the order of each enum. Append only.
constexpr std::array actionNames{"install", "repair", "switch", "uninstall", "prefix"};
constexpr std::array stateNames{"staging", "applying", "committed", "undoing", "undone"};
constexpr std::array kindNames{"absent", "file", "link", "folder", "other"};
constexpr std::array extentNames{"hidden", "shape", "whole"};
constexpr std::array taskNames{"apply", "undo", "recover", "free-backups"};
constexpr std::array stepNames{"file",  "link",        "retire", "mode",    "text",   "loader-entry",
                               "lines", "alternative", "cache",  "manager", "project"};
constexpr std::array changeNames{"folder",  "mode",  "files",           "text",           "alternative",
                                 "manager", "cache", "system-packages", "emptied-folders"};
constexpr std::array roleNames{"content", "generated", "log"};
constexpr std::array toolNames{"apt", "dnf"};
constexpr std::array builderNames{"dkms", "akmods"};
constexpr std::array initramfsToolNames{"update-initramfs", "dracut"};

constexpr const auto& namesOf(Action) {
    return actionNames;
}
constexpr const auto& namesOf(State) {
    return stateNames;
}
constexpr const auto& namesOf(Node::Kind) {
    return kindNames;
}
constexpr const auto& namesOf(Precondition::Extent) {
    return extentNames;
}
constexpr const auto& namesOf(Request::Task) {
    return taskNames;
}
constexpr const auto& namesOf(SystemTool) {
    return toolNames;
}
constexpr const auto& namesOf(ModuleBuilder) {
    return builderNames;
}
constexpr const auto& namesOf(InitramfsTool) {
    return initramfsToolNames;
}
constexpr const auto& namesOf(ManagedFiles::Entry::Role) {
    return roleNames;
}
constexpr const auto& namesOf(const Step&) {
    return stepNames;
}
constexpr const auto& namesOf(const RecordedChange&) {
    return changeNames;
}

// Each type lists its fields once, for both writing and reading.
// clang-format off
template <class F> void fields(PutFile& v, F f) { f("path", v.path); f("size", v.size); f("sha256", v.sha256); }
template <class F> void fields(PutLink& v, F f) { f("path", v.path); f("target", v.target); }
template <class F> void fields(Retire& v, F f) { f("path", v.path); }
template <class F> void fields(SetMode& v, F f) { f("path", v.path); f("mode", v.mode); }
template <class F> void fields(Hunk& v, F f) {
    f("line", v.line); f("before", v.before); f("after", v.after); f("above", v.above); f("below", v.below);
}
template <class F> void fields(EditText& v, F f) { f("path", v.path); f("hunks", v.hunks); }
template <class F> void fields(SetLoaderEntry& v, F f) { f("folders", v.folders); }
template <class F> void fields(PathEntry& v, F f) { f("variable", v.variable); f("rest", v.rest); }
template <class F> void fields(Rename& v, F f) { f("from", v.from); f("to", v.to); }
template <class F> void fields(LineChange& v, F f) {
    f("line", v.line); f("disables", v.disables); f("library_path", v.libraryPath); f("renames", v.renames);
}
template <class F> void fields(ChangeLines& v, F f) { f("path", v.path); f("changes", v.changes); }
template <class F> void fields(Follower& v, F f) { f("name", v.name); f("link", v.link); f("target", v.target); }
template <class F> void fields(RefreshCache&, F) {}
template <class F> void fields(SetAlternative::Registration& v, F f) {
    f("link", v.link); f("priority", v.priority); f("followers", v.followers);
}
template <class F> void fields(SetAlternative& v, F f) {
    f("group", v.group); f("target", v.target); f("registration", v.registration);
}
template <class F> void fields(RunManager& v, F f) { f("environment", v.environment); } // Enough to refuse it.
template <class F> void fields(EditProject& v, F f) { f("path", v.path); }                // Likewise.
template <class F> void fields(PackageChange& v, F f) { f("name", v.name); f("from", v.from); f("to", v.to); }
template <class F> void fields(EnvironmentOwner& v, F f) { f("user", v.user); f("group", v.group); f("home", v.home); }
template <class F> void fields(ManagerChange& v, F f) {
    f("environment", v.environment); f("site", v.site); f("owner", v.owner); f("packages", v.packages);
    f("backup_bytes", v.backupBytes); f("undo_command", v.undoCommand); f("revisions_after", v.revisionsAfter);
}
template <class F> void fields(NamedPackage& v, F f) { f("name", v.name); f("version", v.version); }
template <class F> void fields(PackageOrder& v, F f) {
    f("install", v.install); f("reinstall", v.reinstall); f("remove", v.remove);
    f("finishes_upgrade", v.finishesUpgrade); f("with_recommended", v.withRecommended);
}
template <class F> void fields(Simulation& v, F f) {
    f("changes", v.changes); f("finished", v.finished); f("download_bytes", v.downloadBytes);
}
template <class F> void fields(ModuleBuild& v, F f) { f("builder", v.builder); f("kernel", v.kernel); }
template <class F> void fields(InitramfsUpdate& v, F f) { f("tool", v.tool); f("kernel", v.kernel); }
template <class F> void fields(SystemRun& v, F f) {
    f("tool", v.tool); f("order", v.order); f("simulation", v.simulation); f("builds", v.builds);
    f("initramfs", v.initramfs);
}
template <class F> void fields(SystemPackagesChange& v, F f) {
    f("run", v.run); f("packages", v.packages); f("removable", v.removable); f("is_complete", v.isComplete);
}
template <class F> void fields(ManagedFiles& v, F f) {
    f("entries", v.entries); f("is_settled", v.isSettled); f("names_before", v.namesBefore);
}
template <class F> void fields(ManagedFiles::Entry& v, F f) {
    f("path", v.path); f("before", v.before); f("after", v.after); f("written", v.after.written);
    f("role", v.role); f("package", v.package); f("is_unclear", v.isUnclear);
}
template <class F> void fields(Transaction& v, F f) {
    f("id", v.id); f("action", v.action); f("subject", v.subject); f("journal_seen", v.journalSeen);
    f("steps", v.steps); f("seen", v.seen); f("listed", v.listed); f("keeps_backups", v.keepsBackups);
    f("system_run", v.systemRun);
}
template <class F> void fields(Precondition& v, F f) {
    f("path", v.path); f("extent", v.extent); f("node", v.node); f("changed", v.node.changed);
}
template <class F> void fields(Listing& v, F f) { f("folder", v.folder); f("names", v.names); }
template <class F> void fields(Request& v, F f) {
    f("task", v.task); f("part", v.transaction); f("spared", v.spared); f("ids", v.ids);
}
template <class F> void fields(Node& v, F f) {
    f("kind", v.kind); f("mode", v.mode); f("user", v.user); f("group", v.group); f("size", v.size);
    f("sha256", v.sha256); f("target", v.target);
}
template <class F> void fields(EntryChange& v, F f) { f("path", v.path); f("before", v.before); f("after", v.after); }
template <class F> void fields(NewFolder& v, F f) { f("path", v.path); }
template <class F> void fields(EmptiedFolders::Entry& v, F f) { f("path", v.path); f("mode", v.mode); }
template <class F> void fields(EmptiedFolders& v, F f) { f("root", v.root); f("folders", v.folders); }
template <class F> void fields(FilesChange& v, F f) { f("entries", v.entries); }
template <class F> void fields(ModeChange& v, F f) {
    f("path", v.path); f("before", v.before); f("after", v.after); f("written", v.written);
}
template <class F> void fields(TextChange& v, F f) {
    f("path", v.path); f("before", v.before); f("after", v.after); f("hunks", v.hunks);
    f("is_generated", v.isGenerated);
}
template <class F> void fields(AlternativeChange& v, F f) {
    f("request", v.request); f("state_file", v.stateFile); f("state_before", v.stateBefore);
    f("state_after", v.stateAfter); f("links", v.links); f("done", v.done);
}
template <class F> void fields(Record& v, F f) {
    f("id", v.id); f("action", v.action); f("subject", v.subject); f("time", v.time); f("caller", v.caller);
    f("process", v.process); f("state", v.state); f("changes", v.changes); f("backups_freed", v.backupsFreed);
}
template <class F> void fields(Summary& v, F f) {
    f("id", v.id); f("action", v.action); f("subject", v.subject); f("time", v.time); f("caller", v.caller);
    f("state", v.state); f("backups_freed", v.backupsFreed); f("backup_bytes", v.backupBytes);
    f("footprint", v.footprint); f("file_changed", v.fileChanged); f("file_size", v.fileSize);
}
template <class F> void fields(JournalIndex& v, F f) { f("summaries", v.summaries); }
// clang-format on

/// Paths and start-up lines are bytes, and JSON holds only Unicode: so % and all beyond ASCII become %XX.
std::string escape(std::string_view bytes) {
    std::string text;
    for (const char byte : bytes) {
        const auto value = static_cast<unsigned char>(byte);
        if (value < 128 && byte != '%')
            text += byte;
        else
            text += {'%', "0123456789ABCDEF"[value >> 4], "0123456789ABCDEF"[value & 15]};
    }
    return text;
}

std::string unescape(std::string_view text) {
    std::string bytes;
    for (size_t i = 0; i < text.size(); ++i) {
        auto value = static_cast<unsigned char>(text[i]);
        if (value == '%') {
            if (i + 2 >= text.size() ||
                std::from_chars(&text[i + 1], &text[i + 2] + 1, value, 16).ptr != &text[i + 2] + 1)
                throw std::invalid_argument("bad escape");
            i += 2;
        }
        bytes += static_cast<char>(value);
    }
    return bytes;
}

template <class T>
constexpr bool isText = std::is_same_v<T, std::string> || std::is_same_v<T, Path>;

template <class T>
constexpr bool isVariant = std::is_same_v<T, Step> || std::is_same_v<T, RecordedChange>;

template <class T>
Json toJson(T& value) {
    if constexpr (std::is_arithmetic_v<T>) {
        return value;
    } else if constexpr (isText<T>) {
        return escape(std::string(value));
    } else if constexpr (std::is_enum_v<T>) {
        return namesOf(value).at(static_cast<size_t>(value));
    } else if constexpr (isVariant<T>) {
        return {{namesOf(value).at(value.index()), std::visit([](auto& kind) { return toJson(kind); }, value)}};
    } else if constexpr (requires { value.has_value(); }) {
        return value ? toJson(*value) : Json();
    } else if constexpr (requires { value.emplace_back(); }) {
        Json list = Json::array();
        for (auto& item : value)
            list.push_back(toJson(item));
        return list;
    } else {
        Json object = Json::object();
        fields(value, [&](const char* key, auto& field) { object[key] = toJson(field); });
        return object;
    }
}

size_t indexIn(const auto& names, const std::string& name) {
    const auto found = std::find(names.begin(), names.end(), name);
    if (found == names.end())
        throw std::invalid_argument("unknown name " + name);
    return static_cast<size_t>(found - names.begin());
}

template <class Variant, size_t Index = 0>
Variant emptyAlternative(size_t index) {
    if constexpr (Index + 1 < std::variant_size_v<Variant>)
        if (index != Index)
            return emptyAlternative<Variant, Index + 1>(index);
    return Variant(std::in_place_index<Index>);
}

/// Strict: a missing field and an unknown one are both errors.
template <class T>
void fromJson(const Json& json, T& value) {
    if constexpr (std::is_arithmetic_v<T>) {
        if (json.is_number_float()) // Every field is whole, and converting a huge fraction is undefined.
            throw std::invalid_argument("not a whole number");
        value = json.get<T>();
        if (Json(value) != json)
            throw std::invalid_argument("number out of range");
    } else if constexpr (isText<T>) {
        value = unescape(json.get<std::string>());
    } else if constexpr (std::is_enum_v<T>) {
        value = static_cast<T>(indexIn(namesOf(value), json.get<std::string>()));
    } else if constexpr (isVariant<T>) {
        if (!json.is_object() || json.size() != 1)
            throw std::invalid_argument("a step or a change has one kind");
        value = emptyAlternative<T>(indexIn(namesOf(value), json.begin().key()));
        std::visit([&](auto& kind) { fromJson(json.front(), kind); }, value);
    } else if constexpr (requires { value.has_value(); }) {
        if (!json.is_null())
            fromJson(json, *(value = typename T::value_type{}));
    } else if constexpr (requires { value.emplace_back(); }) {
        for (const Json& item : json.get_ref<const Json::array_t&>())
            fromJson(item, value.emplace_back());
    } else {
        size_t known = 0;
        fields(value, [&](const char* key, auto& field) {
            fromJson(json.at(key), field);
            ++known;
        });
        if (json.size() != known)
            throw std::invalid_argument("unknown field");
    }
}

template <class T>
T field(const Json& object, const char* key) {
    T value{};
    fromJson(object.at(key), value);
    return value;
}

template <class T>
Json withFormat(T value, int format) {
    Json json = toJson(value);
    json["format"] = format;
    return json;
}

/// Requests are never stored, so an older one comes from a program that was open during an upgrade.
void refuseOlderRequest(Json&, int protocol) {
    if (protocol != helperProtocol)
        throw std::invalid_argument("cuDNN Setup was upgraded while it was open");
}

/// How one kind of document is read.
struct Reading {
    int newestFormat = 0;
    void (*bringUpToDate)(Json& document, int format) = nullptr;
    ErrorCode whenDamaged = ErrorCode::BadStream;
};

template <class T>
Result<T> decode(std::string_view text, const Reading& reading, const Path& file) {
    try {
        Json json = Json::parse(text);
        const int format = field<int>(json, "format");
        if (format > reading.newestFormat)
            return fail(ErrorCode::NewerFormat, file);
        json.erase("format");
        reading.bringUpToDate(json, format);
        T value;
        fromJson(json, value);
        return value;
    } catch (const std::exception& error) {
        return fail(reading.whenDamaged, file, error.what());
    }
}

} // namespace

std::string encodeRecord(const Record& record) {
    return withFormat(record, journalFormat).dump(1) + "\n";
}

Result<Record> decodeRecord(std::string_view text, const Path& file) {
    return decode<Record>(text, {journalFormat, migrateRecord, ErrorCode::DamagedRecord}, file);
}

std::string encodeManagedFiles(const ManagedFiles& files) {
    return withFormat(files, managedFilesFormat).dump() + "\n";
}

Result<ManagedFiles> decodeManagedFiles(std::string_view text, const Path& file) {
    return decode<ManagedFiles>(text, {managedFilesFormat, migrateManagedFiles, ErrorCode::DamagedRecord}, file);
}

std::string encodeIndex(const JournalIndex& index) {
    return withFormat(index, indexFormat).dump() + "\n";
}

Result<JournalIndex> decodeIndex(std::string_view text) {
    return decode<JournalIndex>(text, {indexFormat, [](Json&, int) {}, ErrorCode::DamagedRecord}, {});
}

std::string encodeRequest(const Request& request) {
    return withFormat(request, helperProtocol).dump() + "\n";
}

Result<Request> decodeRequest(std::string_view line) {
    return decode<Request>(line, {helperProtocol, refuseOlderRequest, ErrorCode::BadStream}, {});
}

std::string encodeReply(const Result<>& outcome) {
    if (outcome)
        return "{}\n";
    const Error& failure = outcome.error();
    const Json reply{{"code", failure.code},
                     {"path", escape(failure.path.native())},
                     {"detail", escape(failure.detail)},
                     {"aftermath", failure.aftermath}};
    return reply.dump() + "\n";
}

Result<> decodeReply(std::string_view line) {
    try {
        const Json reply = Json::parse(line);
        if (reply == Json::object())
            return {};
        return tl::unexpected(Error{static_cast<ErrorCode>(field<int>(reply, "code")), field<Path>(reply, "path"),
                                    field<std::string>(reply, "detail"),
                                    static_cast<Aftermath>(field<int>(reply, "aftermath"))});
    } catch (const std::exception& error) {
        return tl::unexpected(Error{ErrorCode::BadStream, {}, error.what(), Aftermath::NeedsRecovery});
    }
}

std::string encodeLogLine(const Request& request, uid_t caller, const Result<>& outcome) {
    constexpr size_t longestText = 200;
    const auto brief = [](const std::string& text) { return escape(text.substr(0, longestText)); };
    Json line{{"task", taskNames.at(static_cast<size_t>(request.task))},
              {"id", brief(request.transaction.id)},
              {"uid", caller},
              {"outcome", "done"}};
    if (request.task == Request::Task::Apply)
        line.update({{"action", nameOf(request.transaction.action)},
                     {"subject", brief(request.transaction.subject)},
                     {"steps", request.transaction.steps.size()}});
    if (const std::optional<SystemRun>& run = request.transaction.systemRun)
        line.update({{"tool", nameOf(run->tool)}, {"packages", run->simulation.changes.size()}});
    for (const std::string& id : request.ids)
        line["ids"].push_back(brief(id));
    if (!outcome) {
        constexpr std::array aftermaths{"refused", "rolled back", "unfinished", "partly done"};
        line["outcome"] = aftermaths.at(static_cast<size_t>(outcome.error().aftermath));
        line["path"] = brief(outcome.error().path);
    }
    return line.dump();
}

std::string nameOf(Action action) {
    return actionNames.at(static_cast<size_t>(action));
}

bool isValidId(std::string_view id) {
    return !id.empty() && id.size() <= 40 && id.find_first_not_of("0123456789abcdef-") == std::string_view::npos;
}

} // namespace installer
