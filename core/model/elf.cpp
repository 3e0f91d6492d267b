#include "core/model/elf.h"

#include <array>

#include <gnu/libc-version.h>

namespace core {

Cpu hostCpu() {
#if defined(__x86_64__)
    return Cpu::X86_64;
#elif defined(__aarch64__)
    return Cpu::Aarch64;
#elif defined(__powerpc64__)
    return Cpu::Ppc64le;
#else
    return Cpu::Other;
#endif
}

Version hostGlibc() {
    return Version::parse(std::string_view(gnu_get_libc_version())).value_or(Version());
}

QString nameOf(Cpu cpu) {
    return std::array{"unknown", "x86_64", "aarch64", "ppc64le", "i386", "arm32", "other"}.at(static_cast<size_t>(cpu));
}

std::string tripletOf(Cpu cpu) {
    return (cpu == Cpu::Ppc64le ? "powerpc64le" : nameOf(cpu).toStdString()) + "-linux-gnu";
}

} // namespace core
