#include "tests/installer/interposer.h"

#include <csignal>
#include <cstdarg>

#include <fcntl.h>
#include <unistd.h>

namespace test {
namespace {

Interposer* active = nullptr;

installer::Path pathOf(int descriptor, const char* name = nullptr) {
    std::error_code ignored;
    const installer::Path path = std::filesystem::read_symlink("/proc/self/fd/" + std::to_string(descriptor), ignored);
    return name != nullptr ? path / name : path;
}

} // namespace

Interposer::Interposer(Injection injection) : m_injection(std::move(injection)), m_process(getpid()) {
    active = this;
}

Interposer::~Interposer() {
    active = nullptr;
}

bool Interposer::admit(Call call) {
    // The pipes of ldconfig and update-alternatives are no files, and how often they are read varies.
    if (getpid() != m_process || !call.path.is_absolute())
        return true;
    const size_t index = m_calls.size();
    m_calls.push_back(std::move(call));
    if (m_injection.kind == Injection::Kind::Kill && index == m_injection.at)
        raise(SIGKILL);
    if (m_injection.kind == Injection::Kind::Meanwhile && index == m_injection.at) {
        active = nullptr;
        m_injection.meanwhile();
        active = this;
    }
    const bool fails = (m_injection.kind == Injection::Kind::Once && index == m_injection.at) ||
                       (m_injection.kind == Injection::Kind::FromThenOn && index >= m_injection.at);
    errno = fails ? m_injection.error : errno;
    return !fails;
}

} // namespace test

using test::active;
using test::pathOf;

// NOLINTBEGIN(bugprone-reserved-identifier,bugprone-macro-parentheses,readability-identifier-naming): the linker's
// names
#define WRAP(Result, name, parameters, arguments, ...)                                                                 \
    extern "C" Result __real_##name parameters;                                                                        \
    extern "C" Result __wrap_##name parameters {                                                                       \
        return active == nullptr || active->admit({#name, __VA_ARGS__}) ? __real_##name arguments : -1;                \
    }

// clang-format off
WRAP(ssize_t, read, (int file, void* data, size_t size), (file, data, size), pathOf(file))
WRAP(ssize_t, write, (int file, const void* data, size_t size), (file, data, size), pathOf(file))
WRAP(int, fsync, (int file), (file), pathOf(file))
WRAP(int, syncfs, (int file), (file), pathOf(file))
WRAP(int, futimens, (int file, const timespec* times), (file, times), pathOf(file))
WRAP(int, ftruncate, (int file, off_t size), (file, size), pathOf(file))
WRAP(int, fchmod, (int file, mode_t mode), (file, mode), pathOf(file))
WRAP(int, fchown, (int file, uid_t user, gid_t group), (file, user, group), pathOf(file))
WRAP(int, chmod, (const char* handle, mode_t mode), (handle, mode), std::filesystem::read_symlink(handle))
WRAP(int, mkdirat, (int at, const char* name, mode_t mode), (at, name, mode), pathOf(at, name))
WRAP(int, unlinkat, (int at, const char* name, int flags), (at, name, flags), pathOf(at, name))
WRAP(int, symlinkat, (const char* target, int at, const char* name), (target, at, name), pathOf(at, name))
WRAP(int, fchownat, (int at, const char* name, uid_t user, gid_t group, int flags), (at, name, user, group, flags),
     pathOf(at, name))
WRAP(int, renameat, (int at, const char* name, int to, const char* newName), (at, name, to, newName),
     pathOf(to, newName), pathOf(at, name))
WRAP(int, linkat, (int at, const char* name, int to, const char* newName, int flags), (at, name, to, newName, flags),
     pathOf(to, newName), pathOf(at, name))
// clang-format on

extern "C" int __real_openat(int at, const char* name, int flags, ...);
extern "C" int __wrap_openat(int at, const char* name, int flags, ...) {
    va_list rest;
    va_start(rest, flags);
    const mode_t mode = (flags & O_CREAT) != 0 ? va_arg(rest, mode_t) : 0;
    va_end(rest);
    // Of the steps down a path only the last is counted, since a failure at any of them has the same effect.
    if (active != nullptr && (flags & O_PATH) == 0 && !active->admit({"openat", pathOf(at, name)}))
        return -1;
    return __real_openat(at, name, flags, mode);
}
// NOLINTEND(bugprone-reserved-identifier,bugprone-macro-parentheses,readability-identifier-naming)
