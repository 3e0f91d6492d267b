#include "core/releases/builds/inspection.h"

#include "core/packages/python/wheel_records.h"
#include "core/releases/damage.h"
#include "core/releases/wheels/excerpts.h"
#include "core/releases/wheels/local_wheel.h"
#include "core/scan/python/frameworks.h"
#include "core/system/files.h"

#include <QFile>
#include <QTemporaryDir>

namespace core {
namespace {

/// A wheel's bytes, wherever they are.
struct WheelBytes {
    ReadAt read;
    std::uint64_t size = 0;
    std::function<Expected<>(const ZipMember&)> prepare = [](const ZipMember&) { return Expected<>(); };
};

Expected<> unpack(const ZipMember& member, const WheelBytes& bytes, const Path& target, const Path& shownAs) {
    constexpr std::uint64_t largestTelltale = 256 << 20;
    if (std::max(member.size, member.packedSize) > largestTelltale)
        return damaged(shownAs, Damage::Corrupt);
    TRY(bytes.prepare(member));
    QDir().mkpath(toText(target.parent_path()));
    QFile file(toText(target));
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        return unwritableTemporaryFolder(file.errorString());
    const ByteSink write = [&](std::string_view piece) -> Expected<> {
        if (file.write(piece.data(), std::ssize(piece)) != std::ssize(piece))
            return unwritableTemporaryFolder(file.errorString());
        return {};
    };
    return unzip(member, bytes.read, write, shownAs);
}

/// Only names of our own choosing are written, whatever the wheel calls its files.
Expected<std::optional<Inspection>> inspectBytes(const ListedWheel& wheel, const WheelBytes& bytes, const Path& site) {
    const Package package{.name = wheel.package, .version = wheel.version, .info = site / "wheel.dist-info"};
    const Path shownAs = displayed(wheel.link.address).toStdString();
    const std::string versionFile = wheel.package + "/version.py";
    std::vector<std::string> telltales = telltalesOf(wheel.package);
    appendOnce(telltales, versionFile);
    const std::vector<ZipMember> members = TRY(readZipDirectory(bytes.read, bytes.size));
    for (const ZipMember& member : members) {
        if (member.name.ends_with(".dist-info/METADATA") && std::ranges::count(member.name, '/') == 1)
            TRY(unpack(member, bytes, package.info / "METADATA", shownAs));
        else if (contains(telltales, member.name))
            TRY(unpack(member, bytes, site / member.name, shownAs));
    }
    if (!isFile(package.info / "METADATA"))
        return std::nullopt;
    return Inspection{.requirements = requirementsOf(package, {""}),
                      .build = buildFactsIn(package),
                      .cuda = cudaInLabel(toText(textOf(site / versionFile)))};
}

Expected<std::optional<Inspection>> inspectWhole(const ListedWheel& wheel, const Path& folder, const Monitor& monitor) {
    const Path file = folder / "whole.whl";
    TRY(download(wheel.link.address, file, wheel.link.size, wheel.site, monitor));
    const installer::Fd opened = TRY(explained(installer::openForReading(file)));
    const auto read = [&](std::uint64_t offset, std::span<char> buffer) {
        return readExactly(opened.get(), offset, buffer, file);
    };
    return inspectBytes(wheel, {.read = read, .size = fs::file_size(file)}, folder);
}

} // namespace

Expected<std::optional<Inspection>> WheelInspector::inspect(const ListedWheel& wheel, WithoutParts withoutParts) {
    const QString& address = wheel.link.address;
    if (address.isEmpty() || m_known.contains(address))
        return m_known[address];
    m_monitor.report({phrase(Text::tr("Reading %1"), phrase("%1 %2", wheel.package, wheel.version))});
    const QTemporaryDir scratch;
    if (!scratch.isValid())
        return unwritableTemporaryFolder(scratch.errorString());
    const Path folder = scratch.path().toStdString();
    Excerpts excerpts(address, wheel.site, m_monitor);
    WheelBytes bytes;
    bytes.size = TRY(excerpts.fetchEnd(wheel.link.size));
    bytes.read = [&](std::uint64_t offset, std::span<char> buffer) { return excerpts.read(offset, buffer); };
    bytes.prepare = [&](const ZipMember& member) {
        constexpr std::uint64_t roomForHeader = 1024;
        return excerpts.hold(member.headerOffset,
                             std::min(member.packedSize + roomForHeader, bytes.size - member.headerOffset));
    };
    std::optional<Inspection> inspection;
    if (bytes.size > 0)
        inspection = TRY(inspectBytes(wheel, bytes, folder));
    else if (withoutParts == WithoutParts::Download)
        inspection = TRY(inspectWhole(wheel, folder, m_monitor));
    return m_known[address] = inspection;
}

} // namespace core
