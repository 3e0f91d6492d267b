#include "core/inventory/loader.h"

#include "core/inventory/elf_file.h"
#include "core/system/files.h"
#include "installer/os/process.h"

namespace core {
namespace {

constexpr const char* mainConfiguration = "/etc/ld.so.conf";

void readConfiguration(const Path& file, std::set<Path>& visited, Loader& loader) {
    if (!visited.insert(realPath(file)).second)
        return;
    int number = 0;
    for (const std::string& whole : installer::splitLines(textOf(file))) {
        ++number;
        const std::string line = trimmed(whole.substr(0, whole.find('#')));
        if (line.starts_with("include ") || line.starts_with("include\t")) {
            if (file == mainConfiguration && line.find("ld.so.conf.d") != std::string::npos)
                loader.includesEntryFolder = true;
            for (const std::string& pattern : split(line.substr(8), " \t"))
                for (const Path& included :
                     pattern.empty() ? std::vector<Path>() : matching(file.parent_path(), pattern))
                    readConfiguration(included, visited, loader);
        } else if (line.starts_with('/')) {
            loader.configured.push_back({SearchFolder::Origin::Configured, line, {}, realPath(file), number});
        }
    }
}

} // namespace

Loader Loader::read() {
    Loader loader;
    std::set<Path> visited;
    readConfiguration(mainConfiguration, visited, loader);
    const bool multiarch = isFolder("/usr/lib/" + hostTriplet());
    for (const std::string& folder :
         multiarch ? std::vector<std::string>{"/lib/" + hostTriplet(), "/usr/lib/" + hostTriplet(), "/lib", "/usr/lib"}
                   : std::vector<std::string>{"/lib64", "/usr/lib64"})
        loader.defaults.push_back({SearchFolder::Origin::Default, folder});

    // Lines read "\tlibz.so.1 (libc6,x86-64) => /lib/libz.so.1".
    const auto listing = installer::runSystemTool("ldconfig", {"-p"}, std::chrono::seconds(10));
    const char* thisCpu = hostCpu() == Cpu::X86_64 ? "x86-64" : hostCpu() == Cpu::Aarch64 ? "AArch64" : "64bit";
    loader.hasCache = listing.has_value();
    for (const std::string& line : split(listing.value_or(""), "\n")) {
        const size_t flags = line.find(" (");
        const size_t arrow = line.find(") => ");
        if (arrow != std::string::npos && flags < arrow && line.find(thisCpu, flags) < arrow)
            loader.cache.try_emplace(trimmed(line.substr(0, flags)), line.substr(arrow + 5));
    }
    return loader;
}

std::vector<std::string> splitLibraryPath(const std::string& value) {
    return split(value, ":;");
}

std::vector<std::string> libraryPathOf(const Environment& environment) {
    return splitLibraryPath(valueIn(environment, "LD_LIBRARY_PATH"));
}

} // namespace core
