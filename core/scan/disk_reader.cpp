#include "core/scan/disk_reader.h"

#include "core/cudnn/parts.h"
#include "core/scan/elf_file.h"
#include "installer/os/folder.h"
#include "installer/os/hashing.h"
#include "installer/os/writers.h"
#include "installer/plan/digest.h"

#include <dirent.h>
#include <unistd.h>

namespace core {
namespace {

using installer::Node;

DiskEntry entryOf(const Path& path) {
    const installer::Result<Node> node = installer::lookAt(path);
    if (!node)
        return {.hidden = true};
    DiskEntry entry{*node};
    if (!node->exists() || node->kind == Node::Kind::Link)
        return entry;
    entry.readable = access(path.c_str(), node->kind == Node::Kind::Folder ? R_OK | X_OK : R_OK) == 0;
    entry.writable = access(path.c_str(), W_OK) == 0;
    const installer::Writers writers = installer::writersOf(path, *node);
    entry.onlyRootWrites = writers == installer::Writers::OnlyRoot;
    entry.openToUsers = writers == installer::Writers::Others;
    return entry;
}

std::vector<std::string> namesOfInterest(const Path& folder) {
    std::vector<std::string> names;
    const std::unique_ptr<DIR, int (*)(DIR*)> stream(opendir(folder.c_str()), closedir);
    if (!stream)
        return names;
    while (const dirent* entry = readdir(stream.get()))
        if (isLibraryOfInterest(entry->d_name) || installer::isHeaderName(entry->d_name))
            names.emplace_back(entry->d_name);
    return names;
}

} // namespace

const Node& DiskReader::nodeAt(const std::string& path) {
    const bool isNew = !m_disk.has(path);
    DiskEntry& entry = m_disk.put(path);
    if (isNew)
        entry = entryOf(path);
    return entry.node;
}

std::string DiskReader::follow(const std::string& path) {
    return m_disk.followLinks(path, [this](const std::string& name) -> const Node& { return nodeAt(name); });
}

Path DiskReader::read(const Path& path) {
    return follow(path);
}

FileFacts DiskReader::facts(const Path& path) {
    read(path);
    return m_disk.facts(path);
}

std::string DiskReader::text(const Path& file) {
    readText(file);
    return m_disk.text(file);
}

void DiskReader::readText(const Path& file) {
    const Path real = read(file);
    if (real.empty() || m_disk.put(real).text)
        return;
    DiskEntry& entry = m_disk.put(real);
    if (const DiskEntry* twin = twinOf(entry); twin->text) {
        entry.node.sha256 = twin->node.sha256;
        entry.text = twin->text;
    } else if (installer::Result<std::string> content = installer::readText(real)) {
        entry.node.sha256 = installer::sha256Of(*content);
        std::shared_ptr<const std::string>& same = m_textsByHash[entry.node.sha256];
        if (!same)
            same = std::make_shared<const std::string>(*std::move(content));
        entry.text = same;
    }
}

const ElfFacts& DiskReader::elf(const std::string& file) {
    static const ElfFacts unreadable;
    const std::string real = follow(file);
    if (real.empty())
        return unreadable;
    DiskEntry& entry = m_disk.put(real);
    if (entry.elf)
        return *entry.elf;
    if (const DiskEntry* twin = twinOf(entry); twin->elf)
        return entry.elf.emplace(*twin->elf);
    entry.elf = readElf(real);
    if (entry.elf->soname.starts_with("libnvrtc.so"))
        entry.elf->builtins = builtinsNamedIn(real);
    return *entry.elf;
}

void DiskReader::symbols(const Path& file, Exports exports) {
    if (elf(file).state != ElfFacts::State::Whole)
        return;
    const std::string real = follow(file);
    DiskEntry& entry = m_disk.put(real);
    std::shared_ptr<const ElfSymbols>& known = twinOf(entry)->symbols;
    if (!known || (exports == Exports::OfAnyLibrary && !known->exportsWereRead))
        known = std::make_shared<const ElfSymbols>(readSymbols(real, exports));
    entry.symbols = known;
}

DiskEntry* DiskReader::twinOf(DiskEntry& entry) {
    return m_firstNames.try_emplace({entry.node.identity, entry.node.size, entry.node.written}, &entry).first->second;
}

void DiskReader::hash(const Path& file) {
    const Path real = read(file);
    if (!real.empty() && m_disk.put(real).node.sha256.empty())
        m_disk.put(real).node.sha256 = installer::hashFile(real).value_or("");
}

Path DiskReader::readFolder(const Path& folder) {
    Path real = read(folder);
    if (!m_disk.isFolder(real) || std::exchange(m_disk.put(real).listed, true))
        return real;
    for (const std::string& name : namesOfInterest(real)) {
        if (installer::isHeaderName(name))
            readText(real / name);
        else
            elf(real / name);
    }
    return real;
}

FileFacts currentFactsOf(const Path& path) {
    Disk disk;
    std::error_code ignored;
    return DiskReader(disk).facts(fs::absolute(path, ignored));
}

} // namespace core
