#include "core/releases/decoder.h"
#include "installer/plan/error.h"

#include <lzma.h>
#include <unistd.h>
#include <zlib.h>

namespace core {
namespace {

using Piece = tl::expected<std::string_view, Damage>;
constexpr size_t pieceSize = 1 << 20;

class Plain : public Decoder {
public:
    explicit Plain(int file) : Decoder(file) {}
    Piece next() override { return readInput(); }
    bool isCompressed() const override { return false; }
};

class Xz : public Decoder {
public:
    explicit Xz(int file) : Decoder(file) {
        lzma_mt options{};
        options.flags = LZMA_CONCATENATED;
        options.threads = std::clamp(lzma_cputhreads(), 1U, 16U);
        // Past the first limit it uses fewer threads; a file with one block always gets one.
        options.memlimit_threading = std::min<std::uint64_t>(300ULL << 20, lzma_physmem() / 4);
        options.memlimit_stop = 1ULL << 30;
        m_status = lzma_stream_decoder_mt(&m_stream, &options);
    }
    Xz(const Xz&) = delete;
    Xz& operator=(const Xz&) = delete;
    ~Xz() override { lzma_end(&m_stream); }

    Piece next() override {
        m_stream.next_out = reinterpret_cast<std::uint8_t*>(m_output.data());
        m_stream.avail_out = m_output.size();
        while (m_status == LZMA_OK && m_stream.avail_out > 0) {
            if (m_stream.avail_in == 0 && m_action == LZMA_RUN) {
                const std::string_view input = TRY(readInput());
                m_stream.next_in = reinterpret_cast<const std::uint8_t*>(input.data());
                m_stream.avail_in = input.size();
                m_action = input.empty() ? LZMA_FINISH : LZMA_RUN;
            }
            m_status = lzma_code(&m_stream, m_action);
        }
        if (m_status == LZMA_OK || m_status == LZMA_STREAM_END)
            return std::string_view(m_output.data(), m_output.size() - m_stream.avail_out);
        if (m_status == LZMA_MEMLIMIT_ERROR || m_status == LZMA_MEM_ERROR)
            return tl::unexpected(Damage::NeedsTooMuchMemory);
        return tl::unexpected(m_status == LZMA_BUF_ERROR ? Damage::CutShort : Damage::Corrupt);
    }

private:
    lzma_stream m_stream = LZMA_STREAM_INIT;
    lzma_ret m_status;
    lzma_action m_action = LZMA_RUN;
    std::vector<char> m_output = std::vector<char>(pieceSize);
};

class Gzip : public Decoder {
public:
    explicit Gzip(int file) : Decoder(file) { inflateInit2(&m_stream, MAX_WBITS + 16); }
    Gzip(const Gzip&) = delete;
    Gzip& operator=(const Gzip&) = delete;
    ~Gzip() override { inflateEnd(&m_stream); }

    Piece next() override {
        m_stream.next_out = reinterpret_cast<Bytef*>(m_output.data());
        m_stream.avail_out = pieceSize;
        while (m_stream.avail_out > 0) {
            if (m_stream.avail_in == 0) {
                const std::string_view input = TRY(readInput());
                m_stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(input.data()));
                m_stream.avail_in = static_cast<uInt>(input.size());
            }
            // Another member may follow a finished one. Anything else there is padding.
            if (m_memberEnded && (m_stream.avail_in == 0 || *m_stream.next_in != 0x1f))
                break;
            if (m_stream.avail_in == 0)
                return tl::unexpected(Damage::CutShort);
            if (m_memberEnded)
                inflateReset(&m_stream);
            const int status = inflate(&m_stream, Z_NO_FLUSH);
            if (status != Z_OK && status != Z_STREAM_END)
                return tl::unexpected(Damage::Corrupt);
            m_memberEnded = status == Z_STREAM_END;
        }
        return std::string_view(m_output.data(), pieceSize - m_stream.avail_out);
    }

private:
    z_stream m_stream{};
    bool m_memberEnded = false;
    std::vector<char> m_output = std::vector<char>(pieceSize);
};

} // namespace

std::unique_ptr<Decoder> Decoder::open(int file) {
    std::string magic(6, '\0');
    if (pread(file, magic.data(), magic.size(), 0) > 0) {
        if (magic.starts_with("\3757zXZ"))
            return std::make_unique<Xz>(file);
        if (magic.starts_with("\037\213"))
            return std::make_unique<Gzip>(file);
    }
    return std::make_unique<Plain>(file);
}

Piece Decoder::readInput() {
    if (m_await)
        m_await(m_position + m_input.size());
    const ssize_t got =
        TEMP_FAILURE_RETRY(pread(m_file, m_input.data(), m_input.size(), static_cast<off_t>(m_position)));
    if (got < 0)
        return tl::unexpected(Damage::Unreadable);
    m_position += static_cast<size_t>(got);
    return std::string_view(m_input.data(), static_cast<size_t>(got));
}

} // namespace core
