#pragma once

// Which file names are cuDNN's. Root writes no others.

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace installer {

/// A shared library's name taken apart: libcudnn_ops.so.9.20.0 has the stem libcudnn_ops and three numbers.
struct LibraryName {
    std::string stem;
    std::vector<int> numbers;

    static std::optional<LibraryName> parse(std::string_view name);

    bool isMain() const { return stem == "libcudnn"; }
    std::optional<int> major() const { return numbers.empty() ? std::nullopt : std::optional(numbers[0]); }
    std::string linkerName() const { return stem + ".so"; }
    std::string soname(int major) const { return linkerName() + "." + std::to_string(major); }
};

/// A folder with any of these is a CUDA toolkit.
inline constexpr std::array toolkitMarks{"version.json", "version.txt", "include/cuda.h", "bin/nvcc"};

bool isHeaderName(std::string_view name);
bool isStaticLibraryName(std::string_view name);
/// A shared library, a static library or a header.
bool isCudnnFileName(std::string_view name);

/// The mode that an installed file gets, whatever the umask and the archive say.
unsigned installedMode(std::string_view name);

} // namespace installer
