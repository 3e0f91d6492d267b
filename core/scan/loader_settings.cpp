// Reads ld.so.conf and the loader's cache.

#include "core/scan/scanner.h"
#include "core/system/files.h"
#include "installer/os/process.h"

namespace core {
namespace {

constexpr const char* mainConfiguration = "/etc/ld.so.conf";

void readConfiguration(Scanner& scanner, const Path& file, std::set<Path>& visited) {
    LoaderSettings& loader = scanner.machine.loader;
    const Path realFile = scanner.disk.read(file);
    if (!visited.insert(realFile).second)
        return;
    int number = 0;
    for (const std::string& whole : installer::splitLines(scanner.disk.text(file))) {
        ++number;
        const std::string line = trimmed(whole.substr(0, whole.find('#')));
        if (line.starts_with('/'))
            loader.configured.push_back(
                {.origin = SearchFolder::Origin::Configured, .written = line, .file = realFile, .line = number});
        const std::vector<std::string> words = split(line, " \t");
        if (words.empty() || words.front() != "include")
            continue;
        if (file == mainConfiguration && line.find("ld.so.conf.d") != std::string::npos)
            loader.includesEntryFolder = true;
        for (auto pattern = words.begin() + 1; pattern != words.end(); ++pattern)
            if (!pattern->empty())
                for (const Path& included : matching(file.parent_path(), *pattern))
                    readConfiguration(scanner, included, visited);
    }
}

/// The folders that are built into the loader.
std::vector<std::string> defaultFolders() {
    if (isFolder("/usr/lib/" + tripletOf(hostCpu())))
        return {"/lib/" + tripletOf(hostCpu()), "/usr/lib/" + tripletOf(hostCpu()), "/lib", "/usr/lib"};
    return {"/lib64", "/usr/lib64"};
}

/// How ldconfig marks the entries for this CPU.
const char* cpuMark() {
    switch (hostCpu()) {
    case Cpu::X86_64:
        return "x86-64";
    case Cpu::Aarch64:
        return "AArch64";
    default:
        return "64bit";
    }
}

/// Lines read "\tlibz.so.1 (libc6,x86-64) => /lib/libz.so.1".
std::map<std::string, Path> parseCache(const std::string& listing) {
    constexpr std::string_view arrow = ") => ";
    std::map<std::string, Path> cache;
    for (const std::string& line : split(listing, "\n")) {
        const size_t flags = line.find(" (");
        const size_t flagsEnd = line.find(arrow);
        const bool isEntry = flagsEnd != std::string::npos && flags < flagsEnd;
        if (isEntry && line.find(cpuMark(), flags) < flagsEnd)
            cache.try_emplace(trimmed(line.substr(0, flags)), line.substr(flagsEnd + arrow.size()));
    }
    return cache;
}

} // namespace

Expected<> scanLoaderSettings(Scanner& scanner) {
    LoaderSettings& loader = scanner.machine.loader;
    std::set<Path> visited;
    readConfiguration(scanner, mainConfiguration, visited);
    scanner.disk.text(installer::ownLoaderEntry);
    for (const std::string& folder : defaultFolders())
        loader.defaults.push_back({SearchFolder::Origin::Default, folder});
    scanner.resolve(loader.configured);
    scanner.resolve(loader.defaults);
    const installer::Result<std::string> listing =
        installer::runSystemTool("ldconfig", {"-p"}, std::chrono::seconds(10));
    // If not even this can be started, every later answer would be a false alarm.
    if (!listing && listing.error().code == installer::ErrorCode::System)
        return tl::unexpected(outOfResources());
    loader.cache = parseCache(listing.value_or(""));
    return {};
}

} // namespace core
