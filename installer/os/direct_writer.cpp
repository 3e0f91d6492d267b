#include "installer/os/direct_writer.h"

#include <fcntl.h>

namespace installer {

Result<> DirectWriter::waitForBlock() {
    if (!m_writing.valid())
        return {};
    m_hashing.get();
    return m_writing.get();
}

Result<> DirectWriter::append(std::string_view bytes) {
    while (!bytes.empty()) {
        const size_t taken = bytes.copy(m_filling->data() + m_filled, bufferSize - m_filled);
        bytes.remove_prefix(taken);
        m_filled += taken;
        if (m_filled < bufferSize)
            break;
        TRY(waitForBlock());
        std::swap(m_filling, m_leaving);
        const std::string_view block(m_leaving->data(), std::exchange(m_filled, 0));
        fcntl(m_descriptor, F_SETFL, O_DIRECT); // A file system without it refuses, and writes as usual.
        // Where no thread is to be had, std::async does the work when it is waited for.
        m_hashing = std::async([this, block] { m_digest.add(block); });
        m_writing = std::async([this, block] { return writeAll(m_descriptor, block, m_name); });
    }
    return {};
}

Result<std::string> DirectWriter::finish() {
    TRY(waitForBlock());
    const std::string_view rest(m_filling->data(), m_filled);
    fcntl(m_descriptor, F_SETFL, 0); // The last piece is not a whole block.
    TRY(writeAll(m_descriptor, rest, m_name));
    m_digest.add(rest);
    return m_digest.finish();
}

} // namespace installer
