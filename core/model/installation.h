#pragma once

// The copies of cuDNN that a scan found.

#include "core/base/version.h"
#include "core/model/disk.h"
#include "core/model/ownership.h"
#include "installer/plan/names.h"

namespace core {

using installer::LibraryName;

/// A name of one of cuDNN's shared libraries: a file, or a link to one.
struct Library : FileFacts {
    LibraryName name;
    ElfFacts elf;

    /// What the file really is, whatever it is called: by its SONAME where that can be read.
    LibraryName identity() const;
    /// The release in the name of the file that it leads to, if that has a full name.
    std::optional<Version> release() const;
};

/// cuDNN's libraries in one folder, of whatever release.
struct LibraryFolder {
    Path path;
    std::vector<Library> libraries;
    std::vector<FileFacts> staticLibraries;

    const Library* find(const std::string& name) const;
};

/// The headers in one folder.
struct HeaderSet {
    Path folder;
    std::vector<FileFacts> files;
    std::optional<Version> version;
    std::vector<std::string> missing; ///< Those that cudnn.h includes, or cudnn.h itself.
    std::vector<Path> damaged;        ///< Empty or cut short.
};

/// Which cuDNN something is, as far as that is known.
struct Build {
    std::optional<Version> version;
    std::optional<int> cudaMajor;
};

/// One copy of cuDNN: the files of one major in one folder.
struct Installation {
    Path folder;
    int major = 0;
    std::optional<Version> version;
    std::optional<int> cudaMajor;
    Cpu cpu = Cpu::Unknown;
    bool isForOtherPlatform = false; ///< An Arm server's on a Jetson, or a Jetson's on a server.
    Ownership owner;
    /// For each library, by stem, the real file that its names should lead to.
    std::map<std::string, Library> realFiles;
    /// Whether libcudnn.so and the headers are this major's. Another in the same folder only serves old programs.
    bool forBuilding = false;
    HeaderSet headers;                   ///< Without files unless it is for building.
    std::vector<FileFacts> foldersAbove; ///< Of the libraries and the headers, outermost first.
    std::vector<Path> altered;           ///< Files that differ from their record; only a deep scan finds them.

    Build build() const { return {version, cudaMajor}; }
    std::string soname() const { return "libcudnn.so." + std::to_string(major); }
    QString title() const;
    /// The stems of the libraries that this release cannot do without, and lacks.
    std::vector<std::string> missingParts() const;
    bool isOfAnotherRelease(const Library& file) const { return file.release() && file.release() != version; }
    /// Complete, undamaged, of one release and for this platform. Links and modes aside.
    bool isIntact() const;
    bool hasGoodHeaders() const;
    /// Of its shared libraries and headers.
    std::uint64_t bytes() const;
};

} // namespace core
