#pragma once

// Holds an archive's files until they are installed, so that a kill leaves none behind.

#include "core/base/error.h"
#include "core/model/release.h"
#include "core/releases/background_writer.h"
#include "installer/os/file.h"

namespace core {

/// A file that is already on disk.
Expected<Content> contentOf(const Path& file);

/// Passes on the bytes, wherever they are.
Expected<> sendContent(const Content& content, const ByteSink& sink, const Monitor& monitor);

/// A small file's bytes, checked against its hash. It starts no download.
Expected<std::string> peekAt(const Content& content, const Monitor& monitor);

/// Stages one file of an archive, under no name.
class StagedFile {
public:
    /// `nearby` is a folder of the caller's on the file system that the file is meant for, if there is one. Staged
    /// there, it can take its name without being written again.
    static Expected<std::unique_ptr<StagedFile>> create(std::uint64_t expectedSize, const Path& nearby = {});
    StagedFile(installer::Fd file, Path folder, std::uint64_t expectedSize, bool willStay);

    Expected<> append(std::string_view bytes);
    Expected<Content> finish();

private:
    tl::unexpected<Error> failure(const installer::Error& fault) const;

    installer::Fd m_file;
    Path m_folder;
    bool m_willStay;
    std::uint64_t m_flushedSize = 0;
    BackgroundWriter m_writer;
};

/// A staged file with only the beginning of one of that size. It is enough to judge an ELF file's headers by.
Expected<Content> stageBeginning(std::string_view beginning, std::uint64_t size);

} // namespace core
