#pragma once

// What the installer must know of an environment's packages to tell a manager's work from anyone else's. It knows no
// manager's formats itself: core/packages does.

#include "installer/plan/record.h"

namespace installer {

/// A file as a package's record describes it.
struct RecordedFile {
    Path path; ///< Where it is, or will be once the package is installed.
    std::uint64_t size = 0;
    std::string sha256; ///< Empty if the record gives none.
    bool isLink = false;

    /// For a package that is only downloaded: the file that holds these bytes or, with a member's name, the archive.
    Path source;
    std::string member;
};

struct PackageRecord {
    std::string name, version;
    Path path; ///< Its .dist-info folder, or its file in conda-meta.
};

struct DownloadedPackage {
    PackageRecord record; ///< As it will be once it is installed.
    std::vector<RecordedFile> files;
};

class PackageDatabase {
public:
    virtual ~PackageDatabase() = default;

    virtual Result<std::vector<PackageRecord>> installed(const ManagerChange& change) const = 0;
    /// A record that a manager has only half written gives what it has.
    virtual Result<std::vector<RecordedFile>> filesOf(const PackageRecord& package) const = 0;
    /// The change's packages that lie in its folder of downloads.
    virtual Result<std::vector<DownloadedPackage>> downloaded(const ManagerChange& change) const = 0;
    /// Whether the file at its path is a beginning of the downloaded one, as a manager leaves it when it is killed.
    virtual Result<bool> isPartlyWritten(const RecordedFile& file) const = 0;

    /// Whether managers give such a name to what they are about to install or delete.
    virtual bool isTemporary(const Path& name) const = 0;
    /// The files, whether they exist or not, in which managers keep notes on the whole environment.
    virtual std::vector<Path> logsOf(const ManagerChange& change) const = 0;

    /// For a change that has an `undoCommand`, and no backups.
    virtual Result<> checkRevision(const ManagerChange& change) const = 0;
    virtual Result<> revertRevision(const ManagerChange& change) const = 0;
};

} // namespace installer
