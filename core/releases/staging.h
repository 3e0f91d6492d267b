#pragma once

#include "core/base/error.h"
#include "core/model/release.h"
#include "core/releases/hashing_writer.h"
#include "installer/os/file.h"

namespace core {

/// A file that is already on disk.
Expected<Content> contentOf(const Path& file);

/// Stages one file of an archive.
class StagedFile {
public:
    static Expected<std::unique_ptr<StagedFile>> create(std::uint64_t expectedSize);
    explicit StagedFile(installer::Fd file);

    Expected<> append(std::string_view bytes);
    Expected<Content> finish();

private:
    installer::Fd m_file;
    HashingWriter m_writer;
};

} // namespace core
