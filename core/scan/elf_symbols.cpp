#include "core/scan/elf_symbols.h"

#include "installer/os/file.h"

#include <gelf.h>

#include <functional>
#include <span>

namespace core {
namespace {

bool mayBeCudas(std::string_view symbol) {
    return symbol.starts_with("cu") || symbol.starts_with("nv") || symbol.starts_with("__nv") ||
           symbol.starts_with("nccl");
}

class SymbolReader {
public:
    explicit SymbolReader(Elf* elf) : m_elf(elf) {
        for (Elf_Scn* section = nullptr; (section = elf_nextscn(elf, section)) != nullptr;) {
            GElf_Shdr header{};
            if (gelf_getshdr(section, &header) != nullptr)
                m_sections[header.sh_type] = {section, header};
        }
    }

    ElfSymbols read(bool withExports) {
        ElfSymbols symbols{.exportsWereRead = withExports};
        readVersionNeeds(symbols);
        readVersions(symbols);
        const Section table = m_sections[SHT_DYNSYM];
        Elf_Data* entries = elf_getdata(table.handle, nullptr);
        Elf_Data* versions = elf_getdata(m_sections[SHT_GNU_versym].handle, nullptr);
        GElf_Sym symbol{};
        for (int index = 1; gelf_getsym(entries, index, &symbol) != nullptr; ++index) {
            const bool isImport = symbol.st_shndx == SHN_UNDEF;
            if (isImport ? GELF_ST_BIND(symbol.st_info) == STB_WEAK : !withExports)
                continue;
            const std::string_view name = textAt(table, symbol.st_name);
            if (!mayBeCudas(name))
                continue;
            GElf_Versym version = 0;
            gelf_getversym(versions, index, &version);
            if (isImport)
                symbols.imports.push_back({.name = std::string(name), .library = m_libraryOfVersion[version]});
            else
                symbols.exportHashes.push_back(ElfSymbols::hashOf(name));
        }
        std::ranges::sort(symbols.exportHashes);
        return symbols;
    }

    std::vector<std::string> imports() {
        const Section table = m_sections[SHT_DYNSYM];
        Elf_Data* entries = elf_getdata(table.handle, nullptr);
        std::vector<std::string> names;
        GElf_Sym symbol{};
        for (int index = 1; gelf_getsym(entries, index, &symbol) != nullptr; ++index)
            if (symbol.st_shndx == SHN_UNDEF && GELF_ST_BIND(symbol.st_info) != STB_WEAK)
                names.emplace_back(textAt(table, symbol.st_name));
        return names;
    }

    /// Through the GNU hash table, as the loader does, which touches a few pages where the names have megabytes. A file
    /// without that table is taken to have every name.
    bool exports(const std::string& name) {
        const Elf_Data* data = elf_getdata(m_sections[SHT_GNU_HASH].handle, nullptr);
        constexpr size_t headerWords = 4;
        if (data == nullptr || data->d_size < headerWords * sizeof(std::uint32_t))
            return true;
        const std::span words(static_cast<const std::uint32_t*>(data->d_buf), data->d_size / sizeof(std::uint32_t));
        const size_t bucketCount = words[0];
        const size_t firstHashed = words[1];
        const size_t buckets = headerWords + size_t{words[2]} * 2; // After a Bloom filter of 64-bit words.
        const size_t chains = buckets + bucketCount;
        if (bucketCount == 0 || chains > words.size())
            return false;
        const Section table = m_sections[SHT_DYNSYM];
        const auto hash = static_cast<std::uint32_t>(elf_gnu_hash(name.c_str()));
        for (size_t index = words[buckets + hash % bucketCount];
             index >= firstHashed && index != 0 && chains + index - firstHashed < words.size(); ++index) {
            // The hash of that symbol, whose lowest bit ends the chain.
            const std::uint32_t link = words[chains + index - firstHashed];
            GElf_Sym symbol{};
            if ((link | 1U) == (hash | 1U) &&
                gelf_getsym(elf_getdata(table.handle, nullptr), static_cast<int>(index), &symbol) != nullptr &&
                textAt(table, symbol.st_name) == name)
                return true;
            if ((link & 1U) != 0)
                break;
        }
        return false;
    }

private:
    struct Section {
        Elf_Scn* handle = nullptr;
        GElf_Shdr header{};
    };

    std::string_view textAt(const Section& user, size_t offset) const {
        const char* text = elf_strptr(m_elf, user.header.sh_link, offset);
        return text != nullptr ? text : "";
    }

    // In these two tables each entry gives the distance to the next, and the last gives none.

    void readVersionNeeds(ElfSymbols& symbols) {
        const Section table = m_sections[SHT_GNU_verneed];
        Elf_Data* data = elf_getdata(table.handle, nullptr);
        GElf_Verneed need{};
        for (size_t at = 0; gelf_getverneed(data, static_cast<int>(at), &need) != nullptr; at += need.vn_next) {
            const std::string library(textAt(table, need.vn_file));
            GElf_Vernaux version{};
            for (size_t next = at + need.vn_aux; gelf_getvernaux(data, static_cast<int>(next), &version) != nullptr;
                 next += version.vna_next) {
                m_libraryOfVersion[version.vna_other] = library;
                if ((version.vna_flags & VER_FLG_WEAK) == 0)
                    symbols.versionNeeds.push_back(
                        {.name = std::string(textAt(table, version.vna_name)), .library = library});
                if (!leadsOn(version.vna_next, data))
                    break;
            }
            if (!leadsOn(need.vn_next, data))
                break;
        }
    }

    void readVersions(ElfSymbols& symbols) {
        const Section table = m_sections[SHT_GNU_verdef];
        Elf_Data* data = elf_getdata(table.handle, nullptr);
        GElf_Verdef version{};
        for (size_t at = 0; gelf_getverdef(data, static_cast<int>(at), &version) != nullptr; at += version.vd_next) {
            if (GElf_Verdaux name{}; gelf_getverdaux(data, static_cast<int>(at + version.vd_aux), &name) != nullptr)
                symbols.versions.emplace(textAt(table, name.vda_name));
            if (!leadsOn(version.vd_next, data))
                break;
        }
    }

    static bool leadsOn(size_t distance, const Elf_Data* table) { return distance != 0 && distance < table->d_size; }

    Elf* m_elf;
    std::map<GElf_Word, Section> m_sections; ///< By type.
    std::map<GElf_Versym, std::string> m_libraryOfVersion;
};

/// Has `work` read a file, which is mapped meanwhile. It is not called for one that cannot be opened.
void withSymbolsOf(const Path& file, const std::function<void(SymbolReader&)>& work) {
    const installer::Result<installer::Fd> opened = installer::openForReading(file);
    if (!opened)
        return;
    elf_version(EV_CURRENT);
    // A framework's table of names has tens of megabytes, of which a few pages are needed.
    const std::unique_ptr<Elf, int (*)(Elf*)> elf(elf_begin(opened->get(), ELF_C_READ_MMAP, nullptr), elf_end);
    SymbolReader reader(elf.get());
    work(reader);
}

} // namespace

ElfSymbols readSymbols(const Path& file, Exports exports) {
    // By the name's beginning, since a wheel renames what it carries: libcusparseLt-294d6944.so.0.
    const std::string name = file.filename();
    const bool mayBeNvidias = name.starts_with("lib") && mayBeCudas(name.substr(3));
    ElfSymbols symbols;
    withSymbolsOf(
        file, [&](SymbolReader& reader) { symbols = reader.read(mayBeNvidias || exports == Exports::OfAnyLibrary); });
    return symbols;
}

std::vector<std::string> importsOf(const Path& file) {
    std::vector<std::string> names;
    withSymbolsOf(file, [&](SymbolReader& reader) { names = reader.imports(); });
    return names;
}

std::vector<std::string> withoutExportsOf(const Path& file, std::vector<std::string> names) {
    withSymbolsOf(file, [&](SymbolReader& reader) {
        std::erase_if(names, [&](const std::string& name) { return reader.exports(name); });
    });
    return names;
}

} // namespace core
