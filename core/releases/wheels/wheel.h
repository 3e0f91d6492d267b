#pragma once

// Reads a wheel, local or remote, without unpacking more than a plan needs. A review needs names and sizes, not bytes,
// so one transaction downloads, inflates and stages. The wheel has the last word before that commits.

#include "core/releases/extracted_files.h"
#include "core/releases/wheels/zip.h"

namespace core {

/// What a wheel holds, as its directory and its RECORD tell. That is enough to plan with.
struct WheelContents {
    struct File : ZipMember {
        std::string sha256;

        bool operator==(const File&) const = default;
    };

    std::string project; ///< With dashes, such as nvidia-cudnn-cu13.
    Version version;
    std::vector<File> files; ///< By name, less RECORD itself.
    std::string licence;

    bool operator==(const WheelContents&) const = default;
};

/// Nothing if it is no wheel whose RECORD has every file's hash.
Expected<std::optional<WheelContents>> readWheelContents(const ReadAt& read, std::uint64_t fileSize,
                                                         const Path& shownAs);

class Wheel : public LazyArchive, public std::enable_shared_from_this<Wheel> {
public:
    explicit Wheel(WheelContents contents) : m_contents(std::move(contents)) {}

    const WheelContents& contents() const { return m_contents; }
    /// The file, to be had when it is needed.
    Content promise(const WheelContents::File& file);

protected:
    const WheelContents::File& fileNamed(const std::string& member) const;

private:
    WheelContents m_contents;
};

/// Adds the files that are wanted. Of a local cuDNN, only as much is unpacked as it takes to judge the release.
Expected<> extractFromWheel(const std::shared_ptr<Wheel>& wheel, ExtractedFiles& extracted, const Monitor& monitor);

tl::unexpected<Error> contradictsRecord(const std::string& member);

} // namespace core
