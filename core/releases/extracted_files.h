#pragma once

// Takes cuDNN's or CUDA's files out of an archive, a package or a folder, within fixed limits.

#include "core/base/monitor.h"
#include "core/releases/decoder.h"
#include "core/releases/staging.h"

namespace core {

/// What is done with a local wheel's large libraries before they are put.
enum class Unpacking {
    Beginnings, ///< Enough to judge the release.
    Whole,      ///< Only this finds all damage beforehand.
};

/// What is taken from a source.
enum class Selection {
    Cudnn,
    CudaToRun,   ///< Only the libraries that cuDNN opens.
    CudaToBuild, ///< All that a compiler needs.
};

struct SourceOptions {
    bool withStatic = false;
    std::optional<int> cudaMajor; ///< Chooses among the packages of a local repository.
    std::string sha256;           ///< If given, what the one source file must hash to.
    Path nearby;                  ///< See StagedFile.
    Unpacking unpacking = Unpacking::Beginnings;
    Selection selection = Selection::Cudnn;
};

/// The files of interest from one or more sources, before they are judged as a release.
struct ExtractedFiles {
    struct Member {
        /// Of a cuDNN file only its name, since every layout names those alike. Of CUDA's, its place in a toolkit.
        std::string name;
        Content content;
        std::string linkTo; ///< The name that it is a symbolic or hard link to; then it has no content.
    };

    enum class Sign { Windows, MacOs, Samples, OtherCuda };

    SourceOptions options;
    std::vector<Member> members;
    std::optional<Content> licence;
    std::set<Sign> signs; ///< Of what else the source might be, for the message if it holds no cuDNN.
    Build declared;       ///< What a wheel says of itself. It counts only where the files at hand say nothing.
    std::uint64_t unpackedBytes = 0, memberCount = 0;

    /// Notes any sign that the path gives, and returns whether its content is needed.
    bool wants(const Path& path);
    void add(const Path& path, Content content);
    /// `target` is as a symbolic link would have it.
    void addLink(const Path& path, const Path& target);
    bool hasTooMany() const;
};

bool isLicence(const Path& path);

/// Reads an archive or package, recognised by its content, or an unpacked folder.
Expected<> gather(const Path& source, ExtractedFiles& extracted, const Monitor& monitor);

/// Well above any real release, so that a hostile file is refused soon.
namespace limits {
constexpr std::uint64_t unpackedBytes = 32ULL << 30;
constexpr std::uint64_t members = 50'000;
constexpr size_t keptFiles = 400; ///< Each holds a descriptor open. CUDA's thousands of headers are kept in memory.
constexpr std::uint64_t inMemory = 512 << 10;
constexpr int nesting = 4;
} // namespace limits

/// The part of `gather` for files. `shownAs` names the file in messages.
Expected<> gatherFromArchive(const Path& file, const Path& shownAs, ExtractedFiles& extracted, const Monitor& monitor,
                             int depth = 0);
/// The same while the file is being downloaded.
Expected<> gatherFromGrowingArchive(const Path& file, const Path& shownAs, const AwaitBytes& await,
                                    ExtractedFiles& extracted, const Monitor& monitor);

} // namespace core
