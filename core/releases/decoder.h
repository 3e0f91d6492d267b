#pragma once

// Decompresses an archive as a stream, even while it arrives.

#include "core/releases/damage.h"

#include <functional>
#include <memory>
#include <tl/expected.hpp>
#include <vector>

namespace core {

/// For a file that is still being downloaded: returns once it has so many bytes, or will get no more.
using AwaitBytes = std::function<void(std::uint64_t)>;

/// Gives a file's bytes with xz or gzip taken off, and any other file as it is. libarchive could do both, but it
/// decodes xz on one thread, and does not check gzip's CRC.
class Decoder {
public:
    static std::unique_ptr<Decoder> open(int file);
    virtual ~Decoder() = default;

    /// The next piece, valid until the next call; empty at the end.
    virtual tl::expected<std::string_view, Damage> next() = 0;
    virtual bool isCompressed() const { return true; }
    void follow(AwaitBytes await) { m_await = std::move(await); }
    /// How much of the file has been read.
    std::uint64_t position() const { return m_position; }

protected:
    explicit Decoder(int file) : m_file(file) {}
    tl::expected<std::string_view, Damage> readInput();

private:
    int m_file;
    AwaitBytes m_await;
    std::uint64_t m_position = 0;
    std::vector<char> m_input = std::vector<char>(256 << 10);
};

} // namespace core
