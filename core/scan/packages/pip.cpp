#include "core/base/quoting.h"
#include "core/scan/packages/package_manager.h"
#include "core/system/files.h"
#include "installer/os/folder.h"

namespace core {

QString Pip::command(const Path& interpreter, const QString& verb) {
    if (!isFile(interpreter))
        return "pip " + verb;
    // An environment that uv made has no pip of its own.
    const std::string settings = textOf(interpreter.parent_path().parent_path() / "pyvenv.cfg");
    const bool madeByUv =
        std::ranges::any_of(split(settings, "\n"), [](const std::string& line) { return line.starts_with("uv ="); });
    return phrase(madeByUv ? "uv pip %2 --python %1" : "%1 -m pip %2", shellWord(interpreter.native()), verb);
}

void Pip::addFilesTo(Owners& owners) const {
    constexpr std::string_view hashMark = "sha256=";
    const Path environment = m_site.parent_path().parent_path().parent_path();
    const Path interpreter = environment / "bin/python";
    for (const Path& info : entriesNamed(m_site, "nvidia_cudnn")) {
        const std::vector<std::string> nameAndVersion = split(info.stem().native(), "-");
        if (info.extension() != ".dist-info" || nameAndVersion.size() != 2)
            continue;
        const QString package = toText(nameAndVersion[0]).replace('_', '-');
        const std::string& version = nameAndVersion[1];
        Ownership ownership{.manager = Manager::Pip,
                            .package = package.toStdString(),
                            .version = version,
                            .environment = environment,
                            .reinstallCommand = phrase("%1 --force-reinstall --no-deps %2==%3",
                                                       command(interpreter, "install"), package, version),
                            .removeCommand = phrase("%1 %2", command(interpreter, "uninstall"), package)};
        // A distribution's build of the wheel may have no RECORD.
        for (const Path& file : entriesNamed(m_site / "nvidia/cudnn/lib"))
            if (!owners.files.contains(file))
                add(owners, file, ownership);
        for (const std::string& line : split(textOf(info / "RECORD"), "\n")) {
            const std::vector<std::string> fields = split(line, ",");
            if (fields.size() != 3 || !fields[1].starts_with(hashMark))
                continue;
            const QByteArray encoded = QByteArray::fromStdString(fields[1].substr(hashMark.size()));
            // The wheels for two CUDA majors list the same files, and the one that was installed last has written them.
            const Path file = m_site / fields[0];
            const bool isTwins =
                !owners.of(file).hash.empty() &&
                installer::lookAt(file).value_or(installer::Node()).size != toText(fields[2]).toULongLong();
            if (isTwins)
                continue;
            ownership.hash = QByteArray::fromBase64(encoded, QByteArray::Base64UrlEncoding).toHex().toStdString();
            add(owners, file, ownership);
        }
    }
}

} // namespace core
