#pragma once

// Makes a checked release from any source.

#include "core/model/machine.h"
#include "core/releases/extracted_files.h"

namespace core {

/// Judges gathered files by their content, and refuses what is not one whole release that this machine can load.
Expected<Release> assembleRelease(const ExtractedFiles& extracted, const QString& source);

Expected<> requireHash(const Path& file, const std::string& expected);
/// The same for bytes that have been hashed already.
Expected<> requireSameHash(const Path& shownAs, const std::string& found, const std::string& expected);

/// From archives, packages or folders that together make one release.
Expected<Release> readRelease(const std::vector<Path>& sources, const SourceOptions& options, const Monitor& monitor);
/// A copy on this machine, as a release to take files from.
Expected<Release> releaseOf(const Installation& installation);
/// The release of that version that a transaction replaced, if its backup holds all of it.
std::optional<Release> backedUpRelease(const Machine& machine, const Version& version, std::optional<int> cudaMajor);

struct LikelyArchive {
    Path path;
    bool seemsToFit = true;
    std::optional<Version> version; ///< Three numbers, as its name says.
    std::uint64_t bytes = 0;

    bool operator==(const LikelyArchive&) const = default;
};

/// What in a folder looks like a cuDNN download, the newest first. Names only order the offer; content decides.
std::vector<LikelyArchive> likelyArchivesIn(const Path& folder, const Toolkit& toolkit, const Platform& platform);

inline constexpr const char* licenceAddress = "https://docs.nvidia.com/deeplearning/cudnn/latest/reference/eula.html";

/// That text or, if there is none, where to read NVIDIA's licence.
QString licenceOrAddress(const QString& text);

} // namespace core
