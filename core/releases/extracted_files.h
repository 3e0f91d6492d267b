#pragma once

// Takes cuDNN's files out of an archive, a package or a folder, within fixed limits.

#include "core/base/monitor.h"
#include "core/releases/decoder.h"
#include "core/releases/staging.h"

namespace core {

/// What is done with a local wheel's large libraries before they are put.
enum class Unpacking {
    Beginnings, ///< Enough to judge the release.
    Whole,      ///< Only this finds all damage beforehand.
};

struct SourceOptions {
    bool withStatic = false;
    std::optional<int> cudaMajor; ///< Chooses among the packages of a local repository.
    std::string sha256;           ///< If given, what the one source file must hash to.
    Path nearby;                  ///< See StagedFile.
    Unpacking unpacking = Unpacking::Beginnings;
};

/// The files of interest from one or more sources, before they are judged as a release.
struct ExtractedFiles {
    /// A cuDNN file. Its folder in the source does not matter, since every layout names its files alike.
    struct Member {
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
};

bool isLicence(const Path& path);

/// Reads an archive or package, recognised by its content, or an unpacked folder.
Expected<> gather(const Path& source, ExtractedFiles& extracted, const Monitor& monitor);

/// Well above any real release, so that a hostile file is refused soon.
namespace limits {
constexpr std::uint64_t unpackedBytes = 32ULL << 30;
constexpr std::uint64_t members = 50'000;
constexpr size_t keptFiles = 400;
constexpr int nesting = 4;
} // namespace limits

/// The part of `gather` for files. `shownAs` names the file in messages.
Expected<> gatherFromArchive(const Path& file, const Path& shownAs, ExtractedFiles& extracted, const Monitor& monitor,
                             int depth = 0);
/// The same while the file is being downloaded.
Expected<> gatherFromGrowingArchive(const Path& file, const Path& shownAs, const AwaitBytes& await,
                                    ExtractedFiles& extracted, const Monitor& monitor);

} // namespace core
