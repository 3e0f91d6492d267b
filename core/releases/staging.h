#pragma once

#include "core/base/error.h"
#include "core/releases/hashing_writer.h"
#include "installer/os/file.h"

namespace core {

/// Bytes that can be read at `source` for as long as a copy of this value lives.
struct Content {
    Path source;
    std::uint64_t size = 0;
    std::string sha256;
    std::shared_ptr<installer::Fd> holder; ///< For a staged file, which has no name and so can leave no litter.

    /// A file that is already on disk.
    static Expected<Content> of(const Path& file);
};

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
