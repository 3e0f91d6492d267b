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

const Node& DiskReader::nodeAt(const Path& path) {
    const bool isNew = !m_disk.has(path);
    DiskEntry& entry = m_disk.put(path);
    if (isNew)
        entry = entryOf(path);
    return entry.node;
}

Path DiskReader::read(const Path& path) {
    return followLinks(path, [this](const std::string& name) -> const Node& { return nodeAt(name); });
}

FileFacts DiskReader::facts(const Path& path) {
    read(path);
    return m_disk.facts(path);
}

std::string DiskReader::text(const Path& file) {
    const Path real = read(file);
    if (real.empty() || m_disk.put(real).text)
        return m_disk.text(real);
    if (installer::Result<std::string> content = installer::readText(real)) {
        m_disk.put(real).node.sha256 = installer::sha256Of(*content);
        m_disk.put(real).text = *std::move(content);
    }
    return m_disk.text(real);
}

const ElfFacts& DiskReader::elf(const Path& file) {
    const Path real = read(file);
    if (!real.empty() && !m_disk.put(real).elf) {
        ElfFacts facts = readElf(real);
        if (facts.soname.starts_with("libnvrtc.so"))
            facts.builtins = builtinsNamedIn(real);
        m_disk.put(real).elf = facts;
    }
    return m_disk.elf(real);
}

void DiskReader::symbols(const Path& file, Exports exports) {
    const Path real = read(file);
    if (elf(file).state != ElfFacts::State::Whole)
        return;
    std::shared_ptr<const ElfSymbols>& known = m_disk.put(real).symbols;
    if (!known || (exports == Exports::OfAnyLibrary && !known->exportsWereRead))
        known = std::make_shared<const ElfSymbols>(readSymbols(real, exports));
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
            text(real / name);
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
