#pragma once

#include "core/base/paths.h"
#include "core/inventory/library_folder.h"
#include "core/inventory/owners.h"

namespace core {

/// The headers in one folder.
struct HeaderSet {
    Path folder;
    std::vector<FileFacts> files;
    std::optional<Version> version;
    std::vector<std::string> missing; ///< Those that cudnn.h includes, or cudnn.h itself.
    std::vector<Path> damaged;        ///< Empty or cut short.

    static HeaderSet scan(const Path& folder);
};

/// One major of cuDNN in one folder.
struct Installation {
    Path folder;
    int major = 0;
    std::optional<Version> version;
    std::optional<int> cudaMajor;
    Cpu cpu = Cpu::Unknown;
    Ownership owner;
    /// For each library, by stem, the real file that its names should lead to.
    std::map<std::string, Library> realFiles;
    /// Whether libcudnn.so and the headers are this major's. Another in the same folder only serves old programs.
    bool forBuilding = false;
    HeaderSet headers;                   ///< Without files unless it is for building.
    std::vector<FileFacts> foldersAbove; ///< Of the libraries and the headers, outermost first.
    std::vector<Path> altered;           ///< Files that differ from their record; only a deep look finds them.

    std::string soname() const { return "libcudnn.so." + std::to_string(major); }
    QString title() const;
    std::vector<std::string> missingParts() const;
    /// Complete, undamaged, of one release and for this CPU. Links and modes aside.
    bool isIntact() const;
    bool hasGoodHeaders() const;
};

/// The installations in a folder; none where it has only links. `headers` is where its headers would be.
std::vector<Installation> installationsIn(const LibraryFolder& folder, const Path& headers, const Owners& owners);

/// Hashes every file that has a record.
std::vector<Path> alteredFiles(const Installation& installation, const Owners& owners);

/// The part whose strings name cuBLAS, and so the CUDA major; empty before cuDNN 8.
std::string partNamingCuda(int major);
/// The cuDNN headers that a header's text includes.
std::vector<std::string> includedHeaders(const std::string& header);
std::vector<FileFacts> foldersDownTo(const Path& folder);

} // namespace core
