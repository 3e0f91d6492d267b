#pragma once

// A wheel that is a file on this machine.

#include "core/releases/wheels/wheel.h"

namespace core {

class LocalWheel : public Wheel {
public:
    /// Null for anything but a plain, sound wheel. The reader of other archives then says what is wrong with it.
    static std::shared_ptr<LocalWheel> open(const Path& file);

    LocalWheel(WheelContents contents, installer::Fd file, Path name)
        : Wheel(std::move(contents)), m_file(std::move(file)), m_name(std::move(name)) {}

    Expected<> send(const std::string& member, const ByteSink& sink, const Monitor& monitor) override;

private:
    installer::Fd m_file;
    Path m_name;
};

/// Reads exactly so many bytes, or says that the file is cut short.
Expected<> readExactly(int file, std::uint64_t offset, std::span<char> buffer, const Path& shownAs);

} // namespace core
