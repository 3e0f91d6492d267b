#include "core/planning/driver_stub.h"

#include "core/base/text.h"

#include <QRegularExpression>

#include <array>
#include <elf.h>
#include <set>

namespace core {
namespace {

/// A function may be declared, or be what a macro makes of one, as in "#define cuMemcpyHtoD
/// __CUDA_API_PTDS(cuMemcpyHtoD_v2)". That one is cuMemcpyHtoD_v2_ptds where each thread has its own stream.
std::set<std::string> functionsIn(const std::string& header) {
    static const QRegularExpression function(
        R"((?:CUDAAPI\s+|#define\s+cu\w+\s+|__CUDA_API_(PTDS|PTSZ)\()(cu[A-Z]\w*))");
    std::set<std::string> names;
    for (const QRegularExpressionMatch& match : function.globalMatch(toText(header))) {
        names.insert(match.captured(2).toStdString());
        if (!match.captured(1).isEmpty())
            names.insert(phrase("%1_%2", match.captured(2), match.captured(1).toLower()).toStdString());
    }
    return names;
}

template <class Record>
std::string bytesOfRecord(const Record& record) {
    return {reinterpret_cast<const char*>(&record), sizeof record};
}

/// Returns where in the table the text begins.
Elf64_Word addString(std::string& table, const std::string& text) {
    const auto start = static_cast<Elf64_Word>(table.size());
    table += text + '\0';
    return start;
}

} // namespace

std::string driverStubFor(const std::string& driverHeader, Cpu cpu) {
    enum Section : Elf64_Half { None, Code, Symbols, Dynamic, Strings, SectionCount };
    constexpr size_t alignment = 8;

    std::string strings(1, '\0');
    std::string symbols = bytesOfRecord(Elf64_Sym{});
    for (const std::string& name : functionsIn(driverHeader))
        symbols += bytesOfRecord(Elf64_Sym{
            .st_name = addString(strings, name), .st_info = ELF64_ST_INFO(STB_GLOBAL, STT_FUNC), .st_shndx = Code});
    const std::string dynamic =
        bytesOfRecord(Elf64_Dyn{DT_SONAME, {addString(strings, "libcuda.so.1")}}) + bytesOfRecord(Elf64_Dyn{DT_NULL});

    std::array<Elf64_Shdr, SectionCount> sections{};
    sections[Code] = {
        .sh_name = addString(strings, ".text"), .sh_type = SHT_PROGBITS, .sh_flags = SHF_ALLOC | SHF_EXECINSTR};
    sections[Symbols] = {.sh_name = addString(strings, ".dynsym"),
                         .sh_type = SHT_DYNSYM,
                         .sh_flags = SHF_ALLOC,
                         .sh_link = Strings,
                         .sh_info = 1,
                         .sh_entsize = sizeof(Elf64_Sym)};
    sections[Dynamic] = {.sh_name = addString(strings, ".dynamic"),
                         .sh_type = SHT_DYNAMIC,
                         .sh_flags = SHF_ALLOC,
                         .sh_link = Strings,
                         .sh_entsize = sizeof(Elf64_Dyn)};
    sections[Strings] = {.sh_name = addString(strings, ".dynstr"), .sh_type = SHT_STRTAB, .sh_flags = SHF_ALLOC};

    std::string body;
    for (const auto& [section, bytes] :
         {std::pair{Code, std::string(alignment, '\0')}, {Symbols, symbols}, {Dynamic, dynamic}, {Strings, strings}}) {
        sections.at(section).sh_offset = sizeof(Elf64_Ehdr) + body.size();
        sections.at(section).sh_size = bytes.size();
        sections.at(section).sh_addralign = alignment;
        body += bytes + std::string(-bytes.size() % alignment, '\0');
    }
    const Elf64_Ehdr header{.e_ident = {ELFMAG0, ELFMAG1, ELFMAG2, ELFMAG3, ELFCLASS64, ELFDATA2LSB, EV_CURRENT},
                            .e_type = ET_DYN,
                            .e_machine = static_cast<Elf64_Half>(cpu == Cpu::Aarch64 ? EM_AARCH64 : EM_X86_64),
                            .e_version = EV_CURRENT,
                            .e_shoff = sizeof(Elf64_Ehdr) + body.size(),
                            .e_ehsize = sizeof(Elf64_Ehdr),
                            .e_shentsize = sizeof(Elf64_Shdr),
                            .e_shnum = SectionCount,
                            .e_shstrndx = Strings};
    return bytesOfRecord(header) + body + bytesOfRecord(sections);
}

} // namespace core
