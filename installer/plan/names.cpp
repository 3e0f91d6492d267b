#include "installer/plan/names.h"

#include <charconv>

namespace installer {
namespace {

/// `base`, alone or followed by _words. cudnn-frontend is another project, whose files are never ours.
bool isStem(std::string_view stem, std::string_view base) {
    if (!stem.starts_with(base))
        return false;
    stem.remove_prefix(base.size());
    return stem.empty() || (stem.starts_with('_') && !stem.starts_with("_frontend") &&
                            stem.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string_view::npos);
}

} // namespace

std::optional<LibraryName> LibraryName::parse(std::string_view name) {
    const size_t suffix = name.find(".so");
    if (suffix == std::string_view::npos || !isStem(name.substr(0, suffix), "libcudnn"))
        return std::nullopt;
    LibraryName parsed{std::string(name.substr(0, suffix)), {}};
    for (const char* next = name.begin() + suffix + 3; next != name.end();) {
        int number = 0;
        const auto [end, error] = std::from_chars(next + 1, name.end(), number);
        if (*next != '.' || error != std::errc() || number < 0 || parsed.numbers.size() == 4)
            return std::nullopt;
        parsed.numbers.push_back(number);
        next = end;
    }
    return parsed;
}

bool isHeaderName(std::string_view name) {
    return name.ends_with(".h") && isStem(name.substr(0, name.size() - 2), "cudnn");
}

bool isStaticLibraryName(std::string_view name) {
    return name.ends_with(".a") && isStem(name.substr(0, name.size() - 2), "libcudnn");
}

bool isCudnnFileName(std::string_view name) {
    return LibraryName::parse(name) || isHeaderName(name) || isStaticLibraryName(name);
}

unsigned installedMode(std::string_view name) {
    const bool isSharedLibrary = name.starts_with("lib") && name.find(".so") != std::string_view::npos;
    return isSharedLibrary ? 0755 : 0644;
}

} // namespace installer
