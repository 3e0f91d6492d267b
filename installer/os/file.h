#pragma once

// Reading and writing files, with errors as values.

#include "installer/plan/error.h"
#include "installer/plan/lines.h"

#include <functional>
#include <string_view>
#include <utility>
#include <vector>

namespace installer {

/// An open file descriptor.
class Fd {
public:
    Fd() = default;
    explicit Fd(int descriptor) : m_descriptor(descriptor) {}
    Fd(Fd&& other) noexcept : m_descriptor(std::exchange(other.m_descriptor, -1)) {}
    Fd& operator=(Fd&& other) noexcept {
        std::swap(m_descriptor, other.m_descriptor);
        return *this;
    }
    Fd(const Fd&) = delete;
    Fd& operator=(const Fd&) = delete;
    ~Fd() { close(); }

    int get() const { return m_descriptor; }
    explicit operator bool() const { return m_descriptor >= 0; }
    void close();

private:
    int m_descriptor = -1;
};

/// Receives a stream piece by piece; an error stops it.
using Sink = std::function<Result<>(std::string_view)>;

/// Opens a regular file. Anything else is an error, so a FIFO cannot hang the caller.
Result<Fd> openForReading(const Path& path);

/// In these, `name` is only for error messages.
Result<> writeAll(int descriptor, std::string_view bytes, const Path& name);
/// Passes on at most `limit` bytes, and returns how many there were.
Result<std::uint64_t> readInto(int descriptor, const Sink& sink, const Path& name, std::uint64_t limit = UINT64_MAX);
Result<std::string> readAll(int descriptor, const Path& name);

/// The whole of a small file: a header, a start-up file, a record.
Result<std::string> readText(const Path& path);

/// The entries of a folder whose names end so, in order of name. One that does not exist has none.
Result<std::vector<Path>> readFolder(const Path& folder, std::string_view ending = {});
/// The same, but with none if it cannot be read.
std::vector<Path> listFolder(const Path& folder);

} // namespace installer
