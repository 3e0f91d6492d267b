#include "core/releases/wheels/excerpts.h"

#include "core/releases/damage.h"

namespace core {

Expected<Excerpt> Excerpts::fetch(std::uint64_t offset, size_t count) const {
    return TRY(fetchExcerpt(m_address, offset, count, m_site, m_monitor)).value_or(Excerpt());
}

Expected<std::uint64_t> Excerpts::fetchEnd(std::uint64_t listedSize) {
    constexpr std::uint64_t usualNeed = 32 << 10;
    // Some servers refuse a range that is counted from the end.
    const std::uint64_t size = listedSize > 0 ? listedSize : TRY(fetch(0, 1)).fileSize;
    if (size == 0)
        return 0;
    const std::uint64_t count = std::min(size, usualNeed);
    TRY(hold(size - count, count));
    return m_held.fileSize == size ? size : 0;
}

Expected<> Excerpts::hold(std::uint64_t offset, std::uint64_t count) {
    m_held = TRY(fetch(offset, count));
    m_heldOffset = offset;
    return {};
}

Expected<> Excerpts::read(std::uint64_t offset, std::span<char> buffer) const {
    const auto count = static_cast<qsizetype>(buffer.size());
    const bool isHeld = offset >= m_heldOffset &&
                        offset - m_heldOffset + buffer.size() <= static_cast<std::uint64_t>(m_held.bytes.size());
    if (count == 0)
        return {};
    const QByteArray bytes = isHeld ? m_held.bytes.mid(static_cast<qsizetype>(offset - m_heldOffset), count)
                                    : TRY(fetch(offset, buffer.size())).bytes;
    if (bytes.size() != count)
        return damaged(displayed(m_address).toStdString(), Damage::CutShort);
    std::ranges::copy(bytes, buffer.begin());
    return {};
}

} // namespace core
