#include "core/packages/python/wheel_records.h"

#include "core/system/files.h"

namespace core {
namespace {

/// A line of RECORD is "path,hash,size", with the path in quotes if it has a comma.
RecordedLibrary entryOf(const std::string& line, const Path& site) {
    const QString text = toText(trimmed(line));
    const size_t pathEnd = line.rfind(',', line.rfind(',') - 1);
    const std::string path = line.starts_with('"') ? line.substr(1, pathEnd - 2) : line.substr(0, pathEnd);
    const QByteArray hash = text.section(',', -2, -2).section("sha256=", 1).toLatin1();
    return {.file = (site / path).lexically_normal(),
            .size = text.section(',', -1).toULongLong(),
            .sha256 = QByteArray::fromBase64(hash, QByteArray::Base64UrlEncoding).toHex().toStdString()};
}

} // namespace

std::vector<Requirement> requirementsOf(const Package& package, const std::vector<std::string>& words) {
    constexpr std::string_view key = "Requires-Dist:";
    std::vector<Requirement> found;
    const std::string metadata = textOf(package.info / "METADATA");
    for (const std::string& line : split(metadata.substr(0, metadata.find("\n\n")), "\n")) {
        const auto isInLine = [&](const std::string& word) { return line.find(word) != std::string::npos; };
        if (line.starts_with(key) && std::ranges::any_of(words, isInLine))
            if (const std::optional<Requirement> demand = Requirement::parse(toText(line.substr(key.size()))))
                found.push_back(*demand);
    }
    return found;
}

std::optional<Package> wheelRecordedAt(const Path& info) {
    const QString stem = toText(info.stem());
    // pip renames what it is about to remove to ~ame.
    if ((info.extension() != ".dist-info" && info.extension() != ".egg-info") || stem.startsWith('~'))
        return std::nullopt;
    return Package{.name = normalisedName(stem.section('-', 0, 0)),
                   .version = stem.section('-', 1, 1).toStdString(),
                   .info = info};
}

std::vector<Package> packagesIn(const std::vector<Path>& sites) {
    std::vector<Package> found;
    for (const Path& site : sites)
        for (const Path& entry : installer::listFolder(site))
            if (std::optional<Package> package = wheelRecordedAt(entry))
                found.push_back(*std::move(package));
    for (Package& package : found)
        if (package.isNvidias())
            package.libraries = librariesOf(package);
    return found;
}

std::vector<RecordedFile> filesInRecord(const std::string& record, const Path& site) {
    std::vector<RecordedFile> files;
    for (const std::string& line : split(record, "\n")) {
        if (std::ranges::count(line, ',') < 2)
            continue;
        const RecordedLibrary entry = entryOf(line, site);
        files.push_back({.path = entry.file, .size = entry.size, .sha256 = entry.sha256});
    }
    return files;
}

std::vector<RecordedLibrary> librariesOf(const Package& package) {
    // A record may have 20,000 lines, of which a few are libraries.
    const std::string record = "\n" + textOf(package.info / "RECORD");
    std::vector<RecordedLibrary> libraries;
    for (size_t at = record.find(".so"); at != std::string::npos; at = record.find(".so", at + 1)) {
        if (record[at + 3] != ',' && record[at + 3] != '.')
            continue;
        const size_t start = record.rfind('\n', at) + 1;
        at = std::min(record.find('\n', at), record.size());
        libraries.push_back(entryOf(record.substr(start, at - start), package.site()));
    }
    return libraries;
}

bool dependsOn(const Package& package, const std::string& name) {
    return std::ranges::any_of(requirementsOf(package, {name}),
                               [&](const Requirement& demand) { return demand.wheel == name; });
}

std::vector<Requirement> nvidiaRequirementsOf(const Package& package, const Program& program) {
    std::vector<Requirement> found;
    for (const Requirement& direct : requirementsOf(package, {"nvidia", "cuda"})) {
        if (direct.wheel.starts_with("nvidia-"))
            found.push_back(direct);
        const Package* toolkit = direct.wheel == "cuda-toolkit" ? program.package(direct.wheel) : nullptr;
        for (Requirement indirect :
             toolkit != nullptr ? requirementsOf(*toolkit, {"nvidia"}) : std::vector<Requirement>()) {
            if (contains(direct.extras, indirect.onlyWithExtra)) {
                indirect.onlyWithExtra = direct.onlyWithExtra;
                found.push_back(indirect);
            }
        }
    }
    return found;
}

} // namespace core
