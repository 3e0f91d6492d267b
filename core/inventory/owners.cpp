#include "core/inventory/owners.h"

#include "core/base/quoting.h"
#include "core/inventory/pip.h"
#include "core/inventory/toolkits.h"
#include "core/system/files.h"
#include "installer/plan/names.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace core {
namespace {

std::vector<Path> cudnnEntriesOf(const Path& folder) {
    std::vector<Path> entries;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error))
        if (entry->path().filename().native().find("cudnn") != std::string::npos &&
            !entry->path().filename().native().starts_with("cudnn-setup"))
            entries.push_back(entry->path());
    return entries;
}

} // namespace

QString nameOf(Manager manager) {
    return std::array{"manual", "cudnn-setup", "dpkg", "rpm", "pacman", "pip", "conda"}.at(
        static_cast<size_t>(manager));
}

QString Ownership::reinstallCommand() const {
    switch (manager) {
    case Manager::Dpkg:
        return phrase("sudo apt-get install --reinstall %1", package);
    case Manager::Rpm:
        return phrase("sudo dnf reinstall %1", package);
    case Manager::Pacman:
        return phrase("sudo pacman -S %1", package);
    case Manager::Pip:
        return phrase("%1 --force-reinstall --no-deps %2==%3", pipCommand(environment / "bin/python", "install"),
                      package, version);
    case Manager::Conda:
        return phrase("conda install --force-reinstall -p %1 %2=%3", shellQuoted(environment.native()), package,
                      version);
    default:
        return {};
    }
}

QString Ownership::removeCommand() const {
    switch (manager) {
    case Manager::Dpkg:
        return phrase("sudo apt-get remove %1", package);
    case Manager::Rpm:
        return phrase("sudo dnf remove %1", package);
    case Manager::Pacman:
        return phrase("sudo pacman -R %1", package);
    case Manager::Pip:
        return phrase("%1 %2", pipCommand(environment / "bin/python", "uninstall"), package);
    case Manager::Conda:
        return phrase("conda remove -p %1 %2", shellQuoted(environment.native()), package);
    default:
        return {};
    }
}

void Owners::add(const Path& file, Ownership ownership) {
    if (installer::isCudnnFileName(file.filename().native()))
        m_files[realPathToBe(file.parent_path()) / file.filename()] = std::move(ownership);
}

void Owners::readSystem(const std::vector<const installer::Record*>& records) {
    for (const installer::Record* record : records) {
        for (const installer::EntryChange& entry : record->entries) {
            if (entry.after.kind == installer::Node::Kind::File)
                m_files[entry.path] = {Manager::CudnnSetup, record->id, {}, {}, entry.after.sha256};
            else
                m_files.erase(entry.path);
        }
    }
    readDpkg();
    readPacman();
}

void Owners::readDpkg() {
    for (const Path& list : cudnnEntriesOf("/var/lib/dpkg/info")) {
        if (list.extension() != ".list")
            continue;
        std::map<Path, std::string> sums;
        for (const std::string& line : split(textOf(Path(list).replace_extension(".md5sums")), "\n"))
            if (line.size() > 34)
                sums["/" + line.substr(34)] = line.substr(0, 32);
        const std::string package = split(list.stem().native(), ":").front();
        for (const std::string& file : split(textOf(list), "\n"))
            add(file, {Manager::Dpkg, package, {}, {}, sums[file], installer::Digest::Kind::Md5});
    }
}

void Owners::readPacman() {
    for (const Path& entry : cudnnEntriesOf("/var/lib/pacman/local")) {
        // The folder is called name-version-release.
        const std::string package = toText(entry.filename()).section('-', 0, -3).toStdString();
        for (const std::string& file : split(textOf(entry / "files"), "\n"))
            add("/" + file, {Manager::Pacman, package});
    }
}

void Owners::askRpm(const Path& libraries) {
    if (!isFolder("/var/lib/rpm") || isFolder("/var/lib/dpkg/info") || !isWithin(libraries, "/usr"))
        return;
    const auto listing = installer::runSystemTool(
        "rpm", {"-qa", "--queryformat", "[%{=NAME}\t%{FILEDIGESTS}\t%{FILENAMES}\n]", "*cudnn*"},
        std::chrono::seconds(10));
    for (const std::string& line : split(listing.value_or(""), "\n"))
        if (const auto fields = split(line, "\t"); fields.size() == 3)
            add(fields[2], {Manager::Rpm, fields[0], {}, {}, installer::isSha256(fields[1]) ? fields[1] : ""});
}

void Owners::readEnvironment(const Path& libraries) {
    const Path prefix = libraries.parent_path();
    if (prefix.filename() == "cudnn" && prefix.parent_path().filename() == "nvidia")
        readWheel(prefix.parent_path().parent_path());
    else
        readConda(prefix);
}

void Owners::readWheel(const Path& sitePackages) {
    for (const Path& info : entriesNamed(sitePackages, "nvidia_cudnn")) {
        const auto nameAndVersion = split(info.stem().native(), "-");
        if (info.extension() != ".dist-info" || nameAndVersion.size() != 2)
            continue;
        Ownership ownership{Manager::Pip, toText(nameAndVersion[0]).replace('_', '-').toStdString(), nameAndVersion[1],
                            sitePackages.parent_path().parent_path().parent_path()};
        for (const Path& file : entriesNamed(sitePackages / "nvidia/cudnn/lib"))
            if (!m_files.contains(file))
                add(file, ownership);
        for (const std::string& line : split(textOf(info / "RECORD"), "\n")) {
            const auto fields = split(line, ",");
            if (fields.size() != 3 || !fields[1].starts_with("sha256="))
                continue;
            const QByteArray encoded = QByteArray::fromStdString(fields[1].substr(7));
            ownership.hash = QByteArray::fromBase64(encoded, QByteArray::Base64UrlEncoding).toHex().toStdString();
            add(sitePackages / fields[0], ownership);
        }
    }
}

void Owners::readConda(const Path& prefix) {
    for (const Path& file : cudnnEntriesOf(prefix / "conda-meta")) {
        const QJsonDocument record = QJsonDocument::fromJson(QByteArray::fromStdString(textOf(file)));
        Ownership ownership{Manager::Conda, record["name"].toString().toStdString(),
                            record["version"].toString().toStdString(), prefix};
        for (const auto path : record["files"].toArray())
            add(prefix / path.toString().toStdString(), ownership);
        for (const auto entry : record["paths_data"]["paths"].toArray()) {
            const QJsonObject facts = entry.toObject();
            ownership.hash = facts["sha256_in_prefix"].toString(facts["sha256"].toString()).toStdString();
            add(prefix / facts["_path"].toString().toStdString(), ownership);
        }
    }
}

Ownership Owners::of(const Path& file) const {
    const auto found = m_files.find(file);
    return found == m_files.end() ? Ownership{} : found->second;
}

std::vector<Path> Owners::oursIn(const Path& folder) const {
    std::vector<Path> files;
    for (const auto& [file, ownership] : m_files)
        if (ownership.manager == Manager::CudnnSetup && file.parent_path() == folder)
            files.push_back(file);
    return files;
}

} // namespace core
