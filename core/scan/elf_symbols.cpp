#include "core/scan/elf_symbols.h"

#include "installer/os/file.h"

#include <gelf.h>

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

} // namespace

ElfSymbols readSymbols(const Path& file, Exports exports) {
    const installer::Result<installer::Fd> opened = installer::openForReading(file);
    if (!opened)
        return {};
    elf_version(EV_CURRENT);
    // A framework's table of names has tens of megabytes, of which a few pages are needed.
    const std::unique_ptr<Elf, int (*)(Elf*)> elf(elf_begin(opened->get(), ELF_C_READ_MMAP, nullptr), elf_end);
    // By the name's beginning, since a wheel renames what it carries: libcusparseLt-294d6944.so.0.
    const std::string name = file.filename();
    const bool mayBeNvidias = name.starts_with("lib") && mayBeCudas(name.substr(3));
    return SymbolReader(elf.get()).read(mayBeNvidias || exports == Exports::OfAnyLibrary);
}

} // namespace core
