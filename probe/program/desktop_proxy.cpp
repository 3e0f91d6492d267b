#include "probe/program/desktop_proxy.h"

#include <cstdio>

#include <dlfcn.h>

namespace probe {

int printDesktopProxy(const char* address) {
    void* library = dlopen("libproxy.so.1", RTLD_NOW);
    if (library == nullptr)
        return 1;
    const auto makeFactory = reinterpret_cast<void* (*)()>(dlsym(library, "px_proxy_factory_new"));
    const auto ask = reinterpret_cast<char** (*)(void*, const char*)>(dlsym(library, "px_proxy_factory_get_proxies"));
    char** proxies = makeFactory != nullptr && ask != nullptr ? ask(makeFactory(), address) : nullptr;
    if (proxies == nullptr || *proxies == nullptr)
        return 1;
    std::puts(*proxies);
    std::fflush(stdout);
    return 0;
}

} // namespace probe
