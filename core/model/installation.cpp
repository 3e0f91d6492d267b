#include "core/model/installation.h"
#include "core/base/ranges.h"
#include "probe/parts.h"

namespace core {

LibraryName Library::identity() const {
    const auto byFile = LibraryName::parse(real.filename().native());
    return LibraryName::parse(elf.soname).value_or(byFile.value_or(name));
}

std::optional<Version> Library::release() const {
    const auto full = LibraryName::parse(real.filename().native());
    return full && full->numbers.size() >= 3 ? std::optional(Version(full->numbers).first(3)) : std::nullopt;
}

const Library* LibraryFolder::find(const std::string& name) const {
    return findIf(libraries, [&](const Library& library) { return library.fileName() == name; });
}

QString Installation::title() const {
    return phrase("cuDNN %1", version.value_or(Version{major}));
}

std::vector<std::string> Installation::missingParts() const {
    std::vector<std::string> missing{"libcudnn"};
    for (const probe::Part& part : probe::requiredParts(major, version ? version->minor() : 0))
        missing.push_back(part.stem);
    std::erase_if(missing, [this](const std::string& stem) { return realFiles.contains(stem); });
    return missing;
}

bool Installation::isIntact() const {
    for (const auto& [stem, file] : realFiles)
        if (file.elf.isDamaged() || file.elf.isForeign || isOfAnotherRelease(file))
            return false;
    return missingParts().empty() && altered.empty() && !isForOtherPlatform;
}

bool Installation::hasGoodHeaders() const {
    return headers.version && headers.version == version && headers.missing.empty() && headers.damaged.empty();
}

std::uint64_t Installation::bytes() const {
    std::map<Path, std::uint64_t> sizes; // Several names may lead to one file.
    for (const auto& [stem, file] : realFiles)
        sizes[file.real] = file.size;
    for (const FileFacts& header : headers.files)
        sizes[header.real] = header.size;
    std::uint64_t total = 0;
    for (const auto& [file, size] : sizes)
        total += size;
    return total;
}

} // namespace core
