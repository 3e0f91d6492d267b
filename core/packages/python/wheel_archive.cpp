#include "core/packages/python/wheel_archive.h"

#include "core/packages/python/wheel_records.h"

#include <QRegularExpression>

#include <archive.h>
#include <archive_entry.h>

namespace core {
namespace {

using installer::Result;
using installer::Sink;

/// `sinkFor` gives an empty sink for a member that is not wanted.
Result<> readMembers(const Path& wheel, const std::function<Sink(const std::string&)>& sinkFor, std::uint64_t limit) {
    constexpr size_t pieceSize = 1 << 16;
    const std::unique_ptr<archive, int (*)(archive*)> zip(archive_read_new(), archive_read_free);
    const auto damaged = [&] {
        const char* why = archive_error_string(zip.get());
        return installer::fail(installer::ErrorCode::System, wheel, why != nullptr ? why : std::strerror(EIO));
    };
    archive_read_support_format_zip_seekable(zip.get());
    if (archive_read_open_filename(zip.get(), wheel.c_str(), pieceSize) != ARCHIVE_OK)
        return damaged();
    std::string piece(pieceSize, '\0');
    archive_entry* entry = nullptr;
    for (int status = 0; (status = archive_read_next_header(zip.get(), &entry)) != ARCHIVE_EOF;) {
        if (status < ARCHIVE_WARN)
            return damaged();
        const char* name = archive_entry_pathname(entry);
        const Sink sink = name != nullptr ? sinkFor(name) : Sink();
        for (std::uint64_t left = sink ? limit : 0; left > 0;) {
            const la_ssize_t got = archive_read_data(zip.get(), piece.data(), std::min<std::uint64_t>(left, pieceSize));
            if (got < 0)
                return damaged();
            if (got == 0)
                break;
            TRY(sink({piece.data(), static_cast<size_t>(got)}));
            left -= static_cast<std::uint64_t>(got);
        }
    }
    return {};
}

/// A member of "name-1.0.data/SCHEME/" goes where that scheme says, and any other into site-packages.
Path placeOfMember(const Path& member, const Path& prefix, const Path& site) {
    const QString name = toText(member);
    if (!name.section('/', 0, 0).endsWith(".data"))
        return site / member;
    const QString scheme = name.section('/', 1, 1);
    const Path rest = name.section('/', 2).toStdString();
    if (scheme == "scripts")
        return prefix / "bin" / rest;
    return scheme.endsWith("lib") ? site / rest : prefix / rest;
}

/// The installer writes these itself, so RECORD does not list them.
std::vector<std::string> scriptsIn(const std::string& entryPoints) {
    std::vector<std::string> scripts;
    bool isInScripts = false;
    for (const std::string& written : split(entryPoints, "\n")) {
        const std::string line = trimmed(written);
        if (line.starts_with('['))
            isInScripts = line == "[console_scripts]" || line == "[gui_scripts]";
        else if (isInScripts && line.find('=') != std::string::npos)
            scripts.push_back(trimmed(line.substr(0, line.find('='))));
    }
    return scripts;
}

} // namespace

Result<installer::DownloadedPackage> readWheelArchive(const Path& wheel, const Path& prefix, const Path& site) {
    static const QRegularExpression wanted(R"(^([^/]+\.dist-info)/(RECORD|entry_points\.txt)$)");
    Path info;
    std::map<QString, std::string> texts;
    const auto sinkFor = [&](const std::string& member) -> Sink {
        const QRegularExpressionMatch match = wanted.match(toText(member));
        if (!match.hasMatch())
            return {};
        info = site / match.captured(1).toStdString();
        return [&text = texts[match.captured(2)]](std::string_view piece) -> Result<> {
            text += piece;
            return {};
        };
    };
    TRY(readMembers(wheel, sinkFor, UINT64_MAX));

    const Package package = wheelRecordedAt(info).value_or(Package());
    installer::DownloadedPackage downloaded{.record = {.name = package.name, .version = package.version, .path = info},
                                            .files = filesInRecord(texts["RECORD"], {})};
    for (RecordedFile& file : downloaded.files) {
        file.source = wheel;
        file.member = file.path;
        file.path = placeOfMember(file.member, prefix, site);
    }
    for (const std::string& script : scriptsIn(texts["entry_points.txt"]))
        downloaded.files.push_back({.path = prefix / "bin" / script});
    return downloaded;
}

Result<> readMember(const Path& wheel, const std::string& member, const Sink& sink, std::uint64_t limit) {
    return readMembers(
        wheel, [&](const std::string& name) { return name == member ? sink : Sink(); }, limit);
}

} // namespace core
