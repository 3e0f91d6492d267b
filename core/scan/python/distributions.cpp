#include "core/scan/python/distributions.h"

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

std::vector<Requirement> requirementsOf(const Package& package) {
    constexpr std::string_view key = "Requires-Dist:";
    std::vector<Requirement> found;
    const std::string metadata = textOf(package.info / "METADATA");
    for (const std::string& line : split(metadata.substr(0, metadata.find("\n\n")), "\n")) {
        const bool mayBeNvidias = line.find("nvidia") != std::string::npos || line.find("cuda") != std::string::npos;
        if (line.starts_with(key) && mayBeNvidias)
            if (const std::optional<Requirement> demand = Requirement::parse(toText(line.substr(key.size()))))
                found.push_back(*demand);
    }
    return found;
}

} // namespace

std::vector<Package> packagesIn(const std::vector<Path>& sites) {
    std::vector<Package> found;
    for (const Path& site : sites) {
        for (const Path& entry : installer::listFolder(site)) {
            const QString stem = toText(entry.stem());
            // pip renames what it is about to remove to ~ame.
            if ((entry.extension() != ".dist-info" && entry.extension() != ".egg-info") || stem.startsWith('~'))
                continue;
            Package package{.name = normalisedName(stem.section('-', 0, 0)),
                            .version = stem.section('-', 1, 1).toStdString(),
                            .info = entry};
            if (package.isNvidias())
                package.libraries = librariesOf(package);
            found.push_back(std::move(package));
        }
    }
    return found;
}

std::vector<Path> filesOf(const Package& package) {
    std::vector<Path> files;
    for (const std::string& line : split(textOf(package.info / "RECORD"), "\n"))
        if (!trimmed(line).empty())
            files.push_back(entryOf(line, package.site()).file);
    return files;
}

std::vector<RecordedLibrary> librariesOf(const Package& package) {
    std::vector<RecordedLibrary> libraries;
    for (const std::string& line : split(textOf(package.info / "RECORD"), "\n"))
        if (line.find(".so,") != std::string::npos || line.find(".so.") != std::string::npos)
            libraries.push_back(entryOf(line, package.site()));
    return libraries;
}

bool recordMentions(const Package& package, std::string_view text) {
    return textOf(package.info / "RECORD").find(text) != std::string::npos;
}

std::vector<Requirement> nvidiaRequirementsOf(const Package& package, const Program& program) {
    std::vector<Requirement> found;
    for (const Requirement& direct : requirementsOf(package)) {
        if (direct.wheel.starts_with("nvidia-"))
            found.push_back(direct);
        const Package* toolkit = direct.wheel == "cuda-toolkit" ? program.package(direct.wheel) : nullptr;
        for (Requirement indirect : toolkit != nullptr ? requirementsOf(*toolkit) : std::vector<Requirement>()) {
            if (contains(direct.extras, indirect.onlyWithExtra)) {
                indirect.onlyWithExtra = direct.onlyWithExtra;
                found.push_back(indirect);
            }
        }
    }
    return found;
}

} // namespace core
