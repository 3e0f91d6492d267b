#pragma once

#include "core/releases/read_ahead.h"
#include "core/releases/wheels/wheel.h"

namespace core {

class LocalWheel : public Wheel {
public:
    /// Null for anything but a plain, sound wheel. The reader of other archives then says what is wrong with it.
    static std::shared_ptr<LocalWheel> open(const Path& file);

    LocalWheel(WheelContents contents, installer::Fd file, Path name)
        : Wheel(std::move(contents)), m_file(std::move(file)), m_name(std::move(name)) {}

    /// Each member is unpacked on a thread of its own, as far as a fixed share of memory allows.
    void unpackAhead(const std::vector<std::string>& members) override;
    Expected<> send(const std::string& member, const ByteSink& sink, const Monitor& monitor) override;

private:
    Expected<> unpack(const std::string& member, const ByteSink& sink) const;

    installer::Fd m_file;
    Path m_name;
    std::map<std::string, std::unique_ptr<ReadAhead>> m_ahead; ///< Last, so that its threads end first.
};

/// Reads exactly so many bytes, or says that the file is cut short.
Expected<> readExactly(int file, std::uint64_t offset, std::span<char> buffer, const Path& shownAs);

} // namespace core
