#include "probe/program/library.h"

#include <algorithm>
#include <fstream>
#include <set>

#include <dlfcn.h>
#include <unistd.h>

namespace probe {
namespace {

std::vector<std::string> searchPathOf(void* handle) {
    Dl_serinfo size{};
    if (dlinfo(handle, RTLD_DI_SERINFOSIZE, &size) != 0)
        return {};
    std::vector<Dl_serinfo> storage(size.dls_size / sizeof size + 1, size);
    std::vector<std::string> folders;
    if (dlinfo(handle, RTLD_DI_SERINFO, storage.data()) == 0)
        for (const Dl_serpath* entry = storage[0].dls_serpath; folders.size() < size.dls_cnt; ++entry)
            folders.emplace_back(entry->dls_name);
    return folders;
}

/// The loader passes over a file for another CPU, and stops at any other file that it cannot load.
bool meansKeepLooking(const std::string& error, const std::string& tried) {
    return error.starts_with(tried + ": cannot open shared object file") ||
           error.starts_with(tried + ": wrong ELF class");
}

} // namespace

Library::Library(const std::string& name, Failure::Kind whenMissing)
    : m_handle(dlopen(name.c_str(), RTLD_NOW)), m_whenMissing(whenMissing) {
    if (m_handle == nullptr)
        throw Failure(whenMissing, dlerror());
}

std::optional<Library> Library::ifLoaded(const std::string& name) {
    void* handle = dlopen(name.c_str(), RTLD_NOW | RTLD_NOLOAD);
    return handle == nullptr ? std::nullopt : std::optional(Library(handle, Failure::Kind::Load));
}

Library Library::openAsItWould(const std::vector<std::string>& names) const {
    // What its search shares with ours is left to a plain dlopen, which also consults the cache in its proper turn.
    std::vector<std::string> folders = searchPathOf(m_handle);
    for (auto ours = searchPathOf(dlopen(nullptr, RTLD_NOW));
         !ours.empty() && !folders.empty() && ours.back() == folders.back(); ours.pop_back())
        folders.pop_back();
    for (std::string& folder : folders)
        folder += '/';
    folders.emplace_back();

    std::string notFound;
    for (const std::string& name : names) {
        if (const std::optional<Library> loaded = ifLoaded(name))
            return *loaded;
        for (const std::string& folder : folders) {
            if (void* handle = dlopen((folder + name).c_str(), RTLD_NOW))
                return {handle, m_whenMissing};
            notFound = dlerror();
            if (!meansKeepLooking(notFound, folder + name))
                throw Failure(m_whenMissing, notFound);
        }
    }
    throw Failure(m_whenMissing, notFound);
}

void* Library::address(const std::string& name) const {
    return dlsym(m_handle, name.c_str());
}

std::vector<std::string> mappedFiles() {
    std::set<std::string> files;
    std::ifstream maps("/proc/self/maps");
    for (std::string line; std::getline(maps, line);) {
        const size_t start = line.find('/');
        const std::string name = start == std::string::npos ? "" : line.substr(line.rfind('/') + 1);
        for (const char* prefix : {"libcudnn", "libcublas", "libnvrtc", "libcuda.", "libz."})
            if (name.starts_with(prefix))
                files.insert(line.substr(start));
    }
    return {files.begin(), files.end()};
}

} // namespace probe
