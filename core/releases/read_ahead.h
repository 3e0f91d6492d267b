#pragma once

#include "core/model/release.h"
#include "installer/os/buffer.h"

#include <condition_variable>
#include <deque>
#include <future>
#include <mutex>

namespace core {

/// Makes a stream on a thread of its own, and holds up to `capacity` bytes of it in memory until they are asked for.
class ReadAhead {
public:
    using Producer = std::function<Expected<>(const ByteSink&)>;

    /// Null if no thread is to be had.
    static std::unique_ptr<ReadAhead> start(const Producer& produce, std::uint64_t capacity);
    explicit ReadAhead(std::uint64_t capacity) : m_capacity(capacity) {}
    ReadAhead(const ReadAhead&) = delete;
    ReadAhead& operator=(const ReadAhead&) = delete;
    ~ReadAhead();

    /// Passes on the whole stream. It can be called once.
    Expected<> drainInto(const ByteSink& sink);

private:
    struct Piece {
        std::unique_ptr<installer::Buffer> block;
        size_t size = 0;
    };

    Expected<> hold(std::string_view bytes);
    /// Queues the piece that was being filled, and waits until there is room for another.
    Expected<> handOver();
    void close();

    std::uint64_t m_capacity;
    Piece m_filling; ///< The producer's alone.
    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::deque<Piece> m_pieces;
    std::vector<std::unique_ptr<installer::Buffer>>
        m_spare;                          ///< Buffers are used again: a fresh one costs more than the copy.
    bool m_isClosed = false;              ///< By either side: no further piece will be held.
    std::future<Expected<>> m_production; ///< Last, so that it is waited for first.
};

} // namespace core
