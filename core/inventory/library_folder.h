#pragma once

#include "core/base/version.h"
#include "core/inventory/elf_file.h"
#include "core/system/files.h"
#include "installer/plan/names.h"

namespace core {

using installer::LibraryName;

/// A name in a folder. The mode, owner and size are those of the file that it leads to.
struct FileFacts {
    Path path;
    Path target; ///< What the link says; empty if it is no link.
    Path real;   ///< Empty if it leads nowhere.
    unsigned mode = 0;
    uid_t user = 0;
    gid_t group = 0;
    std::uint64_t size = 0;
    bool usableByCaller = false;

    static FileFacts of(const Path& path);
    std::string fileName() const { return path.filename(); }
    bool isLink() const { return !target.empty(); }
    bool dangles() const { return isLink() && real.empty(); }
};

struct Library : FileFacts {
    LibraryName name;
    ElfFacts elf;

    /// What the file really is, whatever it is called: by its SONAME where that can be read.
    LibraryName identity() const;
    /// The release in the name of the file that it leads to, if that has a full name.
    std::optional<Version> release() const;
};

/// What one folder holds that matters to cuDNN.
struct LibraryFolder {
    Path path;
    std::vector<Library> libraries;
    std::vector<FileFacts> staticLibraries;
    std::set<std::string> companions; ///< The driver, cuBLAS, NVRTC, the CUDA run-time, and what cuDNN links to.

    static LibraryFolder scan(const Path& realFolder);
    const Library* find(const std::string& name) const;
    /// Whether the loader would stop at this folder for that name. It passes over a file for another CPU.
    bool offers(const std::string& name) const;
};

} // namespace core
