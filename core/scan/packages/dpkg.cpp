#include "core/scan/packages/package_manager.h"
#include "core/system/files.h"

namespace core {
namespace {

/// Lines read "<32 digits>  usr/lib/libz.so.1".
std::map<Path, std::string> sumsIn(const Path& file) {
    constexpr size_t digits = 32;
    constexpr size_t nameStart = digits + 2;
    std::map<Path, std::string> sums;
    for (const std::string& line : split(textOf(file), "\n"))
        if (line.size() > nameStart)
            sums["/" + line.substr(nameStart)] = line.substr(0, digits);
    return sums;
}

} // namespace

void Dpkg::addFilesTo(Owners& owners) const {
    for (const Path& list : entriesNamed("/var/lib/dpkg/info")) {
        const std::string files = list.extension() == ".list" ? textOf(list) : "";
        if (!mayBeOfInterest(files))
            continue;
        const std::string package = split(list.stem().native(), ":").front(); // Less its architecture.
        Ownership ownership{.manager = Manager::Dpkg,
                            .package = package,
                            .reinstallCommand = phrase("sudo apt-get install --reinstall %1", package),
                            .removeCommand = phrase("sudo apt-get remove %1", package)};
        std::map<Path, std::string> sums = sumsIn(Path(list).replace_extension(".md5sums"));
        for (const std::string& file : split(files, "\n")) {
            ownership.hash = sums[file];
            add(owners, file, ownership);
        }
    }
}

} // namespace core
