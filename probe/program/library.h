#pragma once

// Loads libraries at run time, since the probe links none of NVIDIA's.

#include "probe/program/report.h"

#include <optional>
#include <type_traits>
#include <vector>

namespace probe {

/// A shared library, which stays loaded until the probe exits.
class Library {
public:
    /// Throws a failure of the given kind, with the loader's own words.
    Library(const std::string& name, Failure::Kind whenMissing);

    /// The library if something has loaded it already.
    static std::optional<Library> ifLoaded(const std::string& name);

    /// Opens the first of `names` that this library would find itself, through its own run path too.
    Library openAsItWould(const std::vector<std::string>& names) const;

    template <class Function>
    Function* find(const std::string& name) const {
        return reinterpret_cast<Function*>(address(name));
    }

    template <class Function>
    Function* require(const std::string& name) const {
        if (address(name) == nullptr)
            throw Failure(m_whenMissing, "undefined symbol: " + name);
        return find<Function>(name);
    }

private:
    Library(void* handle, Failure::Kind whenMissing) : m_handle(handle), m_whenMissing(whenMissing) {}
    void* address(const std::string& name) const;

    void* m_handle;
    Failure::Kind m_whenMissing;
};

/// The files of cuDNN and of its dependencies that are mapped into this process.
std::vector<std::string> mappedFiles();

} // namespace probe

/// Declares one member of a table of calls, in a struct that has a `library`.
#define BIND_CALL(name, ...) std::add_pointer_t<__VA_ARGS__> name = library.require<__VA_ARGS__>(#name);
/// The same for a call that the library may lack, which is then null.
#define BIND_OPTIONAL_CALL(name, ...) std::add_pointer_t<__VA_ARGS__> name = library.find<__VA_ARGS__>(#name);
