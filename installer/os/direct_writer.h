#pragma once

#include "installer/os/buffer.h"
#include "installer/os/file.h"
#include "installer/plan/digest.h"

#include <future>

namespace installer {

/// Writes a large file past the page cache, and hashes it. The file is synced at once anyway, and filling the cache
/// cost more than the disk. One block is hashed and written on two other threads while the caller fills the next.
class DirectWriter {
public:
    /// `name` is only for error messages.
    DirectWriter(int descriptor, Path name) : m_descriptor(descriptor), m_name(std::move(name)) {}

    Result<> append(std::string_view bytes);
    /// Waits until all is written, and gives its SHA-256.
    Result<std::string> finish();

private:
    Result<> waitForBlock();

    int m_descriptor;
    Path m_name;
    Digest m_digest;
    std::unique_ptr<Buffer> m_filling = makeBuffer();
    std::unique_ptr<Buffer> m_leaving = makeBuffer();
    size_t m_filled = 0;
    // These come last, so that they are waited for before what they use is destroyed.
    std::future<void> m_hashing;
    std::future<Result<>> m_writing;
};

} // namespace installer
