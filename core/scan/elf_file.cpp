#include "core/scan/elf_file.h"

#include "core/base/ranges.h"
#include "installer/os/file.h"

#include <QRegularExpression>

#include <gelf.h>
#include <sys/stat.h>
#include <unistd.h>

#include <charconv>

namespace core {
namespace {

struct OpenElf {
    installer::Fd file;
    std::unique_ptr<Elf, int (*)(Elf*)> elf{nullptr, elf_end};
    std::uint64_t size = 0;

    explicit OpenElf(const Path& path) {
        [[maybe_unused]] static const unsigned initialised = elf_version(EV_CURRENT);
        auto opened = installer::openForReading(path);
        struct stat status {};
        if (!opened || fstat(opened->get(), &status) != 0)
            return;
        file = *std::move(opened);
        size = static_cast<std::uint64_t>(status.st_size);
        // Read, not mapped: a mapping of a file that was cut short raises SIGBUS.
        elf.reset(elf_begin(file.get(), ELF_C_READ, nullptr));
    }

    std::string bytesAt(std::uint64_t offset, size_t count) const {
        std::string bytes(count, '\0');
        bytes.resize(static_cast<size_t>(
            std::max<ssize_t>(0, pread(file.get(), bytes.data(), count, static_cast<off_t>(offset)))));
        return bytes;
    }

    /// Up to its closing zero.
    std::string textAt(std::uint64_t offset) const {
        constexpr size_t longest = 1 << 20;
        for (size_t count = 256;; count *= 16) {
            const std::string bytes = bytesAt(offset, count);
            if (const size_t end = bytes.find('\0'); end != std::string::npos || count >= longest)
                return bytes.substr(0, end);
        }
    }

    /// Among the first of its constants, the ends of the strings that have `beginning`.
    std::vector<std::string> constantsWith(std::string_view beginning, const IsLastText& isLast) const {
        constexpr std::uint64_t mostRead = 8 << 20;
        constexpr std::uint64_t step = 64 << 10;
        const GElf_Shdr section = sectionNamed(".rodata");
        std::vector<std::string> texts;
        for (std::uint64_t done = 0; done < std::min(section.sh_size, mostRead); done += step) {
            // A little more than a step, for a text that begins at its end.
            const std::string bytes =
                bytesAt(section.sh_offset + done, std::min(step + beginning.size(), section.sh_size - done));
            for (size_t at = find(bytes, beginning, 0); at < step;
                 at = find(bytes, beginning, at + std::max(texts.back().size(), beginning.size())))
                if (isLast(texts.emplace_back(textAt(section.sh_offset + done + at))))
                    return texts;
        }
        return texts;
    }

    /// Of no size if there is none.
    GElf_Shdr sectionNamed(std::string_view name) const {
        size_t names = 0;
        elf_getshdrstrndx(elf.get(), &names);
        for (Elf_Scn* section = nullptr; (section = elf_nextscn(elf.get(), section)) != nullptr;) {
            GElf_Shdr header{};
            const char* title = gelf_getshdr(section, &header) ? elf_strptr(elf.get(), names, header.sh_name) : nullptr;
            if (title != nullptr && std::string_view(title) == name)
                return header;
        }
        return {};
    }

private:
    /// Several times as fast as the string's own search, on bytes like these.
    static size_t find(std::string_view bytes, std::string_view text, size_t from) {
        bytes.remove_prefix(std::min(from, bytes.size()));
        const auto* found = static_cast<const char*>(memmem(bytes.data(), bytes.size(), text.data(), text.size()));
        return found != nullptr ? from + static_cast<size_t>(found - bytes.data()) : std::string_view::npos;
    }
};

/// TensorFlow's run path names the same twenty folders hundreds of times.
std::string withoutRepeats(const std::string& searchPath) {
    std::string result;
    std::set<std::string> seen;
    for (const std::string& entry : split(searchPath, ":"))
        if (seen.insert(entry).second)
            result.append(seen.size() > 1 ? ":" : "").append(entry);
    return result;
}

Cpu cpuOf(const GElf_Ehdr& header) {
    switch (header.e_machine) {
    case EM_X86_64:
        return Cpu::X86_64;
    case EM_AARCH64:
        return Cpu::Aarch64;
    case EM_PPC64:
        return Cpu::Ppc64le;
    case EM_386:
        return Cpu::X86;
    case EM_ARM:
        return Cpu::Arm32;
    default:
        return Cpu::Other;
    }
}

/// Through the segments, as the loader does, since section headers are optional.
void readDynamic(const OpenElf& open, const std::vector<GElf_Phdr>& segments, ElfFacts& facts) {
    const GElf_Phdr* dynamic = findIf(segments, [](const GElf_Phdr& one) { return one.p_type == PT_DYNAMIC; });
    Elf_Data* table = dynamic == nullptr
                          ? nullptr
                          : elf_getdata_rawchunk(open.elf.get(), static_cast<std::int64_t>(dynamic->p_offset),
                                                 std::min<size_t>(dynamic->p_filesz, 65536), ELF_T_DYN);
    std::vector<GElf_Dyn> entries;
    for (GElf_Dyn entry{};
         gelf_getdyn(table, static_cast<int>(entries.size()), &entry) != nullptr && entry.d_tag != DT_NULL;)
        entries.push_back(entry);
    const GElf_Dyn* strings = findIf(entries, [](const GElf_Dyn& one) { return one.d_tag == DT_STRTAB; });
    const GElf_Phdr* home = findIf(segments, [&](const GElf_Phdr& one) {
        return strings != nullptr && one.p_type == PT_LOAD && strings->d_un.d_ptr - one.p_vaddr < one.p_filesz;
    });
    if (home == nullptr)
        return;
    const auto offsetOf = [&](const GElf_Dyn& entry) {
        return home->p_offset + strings->d_un.d_ptr - home->p_vaddr + entry.d_un.d_val;
    };
    for (const GElf_Dyn& entry : entries) {
        if (entry.d_tag == DT_SONAME || entry.d_tag == DT_NEEDED)
            (entry.d_tag == DT_SONAME ? facts.soname : facts.needed.emplace_back()) = open.textAt(offsetOf(entry));
        else if (entry.d_tag == DT_RUNPATH || (entry.d_tag == DT_RPATH && !facts.hasRunPath))
            facts.searchPath = withoutRepeats(open.textAt(offsetOf(entry)));
        facts.hasRunPath = facts.hasRunPath || entry.d_tag == DT_RUNPATH;
    }
}

std::optional<int> numberAfter(std::string_view text, std::string_view prefix) {
    for (size_t at = text.find(prefix); at != std::string_view::npos; at = text.find(prefix, at + 1))
        if (int number = 0; std::from_chars(text.begin() + at + prefix.size(), text.end(), number).ec == std::errc())
            return number;
    return std::nullopt;
}

} // namespace

ElfFacts readElf(const Path& file) {
    using State = ElfFacts::State;
    const OpenElf open(file);
    if (!open.file)
        return {};
    if (open.size == 0)
        return {State::Empty};
    GElf_Ehdr header{};
    if (gelf_getehdr(open.elf.get(), &header) == nullptr)
        return {open.bytesAt(0, SELFMAG) == ELFMAG ? State::CutShort : State::NotElf};
    ElfFacts facts{.state = State::CutShort, .cpu = cpuOf(header), .isForeign = cpuOf(header) != hostCpu()};
    const auto fits = [&](std::uint64_t offset, std::uint64_t length) {
        return offset <= open.size && length <= open.size - offset;
    };
    std::vector<GElf_Phdr> segments(header.e_phnum);
    for (size_t index = 0; index < segments.size(); ++index)
        if (gelf_getphdr(open.elf.get(), static_cast<int>(index), &segments[index]) == nullptr ||
            !fits(segments[index].p_offset, segments[index].p_filesz))
            return facts;
    if (!fits(header.e_shoff, std::uint64_t{header.e_shnum} * header.e_shentsize))
        return facts;
    readDynamic(open, segments, facts);
    facts.state = header.e_type == ET_DYN || header.e_type == ET_EXEC ? State::Whole : State::NotElf;
    return facts;
}

ElfSection sectionNamed(const Path& file, std::string_view name) {
    const OpenElf open(file);
    const GElf_Shdr section = open.sectionNamed(name);
    const bool isInFile = section.sh_offset <= open.size && section.sh_size <= open.size - section.sh_offset;
    return isInFile ? ElfSection{section.sh_offset, section.sh_size} : ElfSection();
}

std::optional<int> cudaMajorNamedIn(const Path& file) {
    constexpr std::string_view name = "libcublasLt.so.";
    for (const std::string& needed : readElf(file).needed)
        for (const std::string_view prefix :
             {name, std::string_view("libcublas.so."), std::string_view("libcudart.so.")})
            if (const auto major = numberAfter(needed, prefix))
                return major;
    return numberNamedIn(file, name);
}

std::optional<int> numberNamedIn(const Path& file, std::string_view prefix) {
    const std::vector<std::string> texts =
        textsNamedIn(file, prefix, [&](const std::string& text) { return numberAfter(text, prefix).has_value(); });
    return texts.empty() ? std::nullopt : numberAfter(texts.back(), prefix);
}

std::string builtinsNamedIn(const Path& file) {
    // NVRTC's messages hold the name too, as in "failed to open libnvrtc-builtins.so.12.4.\n  Make sure that...".
    static const QRegularExpression name(R"(^libnvrtc-builtins\.so(\.\d+)+)");
    const std::vector<std::string> texts = textsNamedIn(
        file, "libnvrtc-builtins.so.", [](const std::string& text) { return toText(text).contains(name); });
    return texts.empty() ? "" : name.match(toText(texts.back())).captured().toStdString();
}

std::vector<std::string> textsNamedIn(const Path& file, std::string_view beginning, const IsLastText& isLast) {
    return OpenElf(file).constantsWith(beginning, isLast);
}

} // namespace core
