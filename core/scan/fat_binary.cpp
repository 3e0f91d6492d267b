// NVIDIA documents only the outer header, in fatbinary.h of older toolkits. The rest is as nvcc 13 writes it.

#include "core/scan/fat_binary.h"

#include "core/scan/elf_file.h"
#include "installer/os/file.h"

#include <unistd.h>

namespace core {
namespace {

/// One for each source file. Its images follow it.
struct FatBinaryHeader {
    static constexpr std::uint32_t expectedMagic = 0xba55ed50;

    std::uint32_t magic = 0;
    std::uint16_t version = 0, headerSize = 0;
    std::uint64_t size = 0;
};

/// The code for one architecture.
struct ImageHeader {
    static constexpr std::uint16_t machineCode = 2; ///< All other kinds are compiled when the program runs.

    std::uint16_t kind = 0, version = 0;
    std::uint32_t headerSize = 0;
    std::uint64_t size = 0;
    std::array<std::uint32_t, 3> unused{};
    std::uint32_t architecture = 0; ///< 86 for compute capability 8.6.
};

template <class Header>
bool readAt(int file, std::uint64_t offset, Header& header) {
    return pread(file, &header, sizeof header, static_cast<off_t>(offset)) == sizeof header;
}

/// Returns whether they were as expected.
bool addImages(int file, std::uint64_t at, std::uint64_t end, GpuCode& code) {
    for (ImageHeader image; at < end; at += image.headerSize + image.size) {
        if (!readAt(file, at, image) || image.headerSize < sizeof image || image.size > end - at)
            return false;
        const Version capability{static_cast<int>(image.architecture / 10), static_cast<int>(image.architecture % 10)};
        if (image.kind == ImageHeader::machineCode)
            code.architectures.insert(capability);
        else
            code.addPtx(capability);
    }
    return true;
}

} // namespace

GpuCode gpuCodeIn(const Path& file) {
    constexpr std::uint64_t alignment = 8;
    const ElfSection section = sectionNamed(file, ".nv_fatbin");
    const installer::Result<installer::Fd> opened = installer::openForReading(file);
    GpuCode code;
    const std::uint64_t end = section.offset + section.size;
    for (std::uint64_t at = section.offset; opened && at + sizeof(FatBinaryHeader) <= end;) {
        FatBinaryHeader header;
        if (!readAt(opened->get(), at, header))
            return {};
        if (header.magic == 0) { // The linker pads between them.
            at += alignment;
            continue;
        }
        const std::uint64_t images = at + header.headerSize;
        const bool isSound = header.magic == FatBinaryHeader::expectedMagic && header.headerSize >= sizeof header &&
                             header.size <= end - at;
        // Half a list would make a false alarm.
        if (!isSound || !addImages(opened->get(), images, images + header.size, code))
            return {};
        at = (images + header.size + alignment - 1) / alignment * alignment;
    }
    return code;
}

} // namespace core
