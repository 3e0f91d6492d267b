#include "core/releases/read_ahead.h"

namespace core {

std::unique_ptr<ReadAhead> ReadAhead::start(const Producer& produce, std::uint64_t capacity) {
    auto ahead = std::make_unique<ReadAhead>(capacity);
    const auto work = [self = ahead.get(), produce] {
        Expected<> outcome = guarded([&]() -> Expected<> {
            TRY(produce([&](std::string_view bytes) { return self->hold(bytes); }));
            return self->handOver();
        });
        self->close();
        return outcome;
    };
    try {
        ahead->m_production = std::async(std::launch::async, work);
    } catch (const std::system_error&) {
        return nullptr;
    }
    return ahead;
}

ReadAhead::~ReadAhead() {
    close();
}

void ReadAhead::close() {
    const std::lock_guard lock(m_mutex);
    m_isClosed = true;
    m_changed.notify_all();
}

Expected<> ReadAhead::hold(std::string_view bytes) {
    while (!bytes.empty()) {
        if (!m_filling.block)
            m_filling.block = installer::makeBuffer();
        const size_t taken =
            bytes.copy(m_filling.block->data() + m_filling.size, installer::bufferSize - m_filling.size);
        bytes.remove_prefix(taken);
        m_filling.size += taken;
        if (m_filling.size == installer::bufferSize)
            TRY(handOver());
    }
    return {};
}

Expected<> ReadAhead::handOver() {
    std::unique_lock lock(m_mutex);
    if (m_filling.size > 0)
        m_pieces.push_back(std::exchange(m_filling, {}));
    m_changed.notify_all();
    m_changed.wait(lock, [this] { return m_isClosed || m_pieces.size() <= m_capacity / installer::bufferSize + 1; });
    if (m_isClosed)
        return cancelled();
    if (!m_spare.empty()) {
        m_filling.block = std::move(m_spare.back());
        m_spare.pop_back();
    }
    return {};
}

Expected<> ReadAhead::drainInto(const ByteSink& sink) {
    std::unique_lock lock(m_mutex);
    while (true) {
        m_changed.wait(lock, [this] { return m_isClosed || !m_pieces.empty(); });
        if (m_pieces.empty())
            break;
        Piece piece = std::move(m_pieces.front());
        m_pieces.pop_front();
        lock.unlock();
        TRY(sink({piece.block->data(), piece.size}));
        lock.lock();
        m_spare.push_back(std::move(piece.block));
        m_changed.notify_all();
    }
    lock.unlock();
    return m_production.get();
}

} // namespace core
