#pragma once

// The compilers that a build would get, and what a build that failed has said.

#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/base/version.h"

#include <array>

namespace core {

/// A gcc with its g++, which nvcc hands the CPU's share of a program to.
struct Gcc {
    Path c, cxx;
    int major = 0; ///< Zero if unknown.

    QString title() const { return phrase("gcc %1", major); }
};

/// One CUDA compiler.
struct Nvcc {
    enum class Kind {
        Nvidia,
        Packaged, ///< A distribution's or conda's, which has its own layout and chooses its own gcc.
        Wheels,   ///< As pip has put it into an environment.
        Ours,
    };

    Path root;    ///< It is bin/nvcc below this.
    Path wrapper; ///< Or else it is this script, which lies in no folder named bin.
    Path headers; ///< Where it looks by itself. Free of links.
    std::optional<Version> version;
    Kind kind = Kind::Nvidia;
    std::optional<int> newestGcc; ///< Nothing if it sets no limit.
    std::optional<Gcc> ownGcc;    ///< The one that we gave it in place of the usual one.
    bool failsToStart = false;    ///< As a script does that leads to a removed toolkit.
    std::vector<Path> missingFiles;
    std::set<Version> releasesOfWheels; ///< Of its parts, where pip has installed them. Several do not work together.

    Path file() const { return wrapper.empty() ? root / "bin/nvcc" : wrapper; }
    QString title() const { return version ? phrase("nvcc %1", *version) : "nvcc"; }
};

/// Those that decide which compiler, headers and libraries a build gets, and that our block may set.
inline constexpr std::array buildVariables{
    "PATH", "CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH", "CMAKE_PREFIX_PATH", "NVCC_CCBIN"};

struct BuildTools {
    Environment variables;                         ///< Those that a build is started with.
    std::vector<Path> includeFolders, linkFolders; ///< Those that gcc searches unasked. Free of links.
    std::optional<Nvcc> onPath;
    bool onPathIsOnlyHere = false; ///< A new terminal lacks its folder, as after "module load".
    /// CUDA_HOME or CUDA_PATH, if the user has set either.
    std::string homeVariable;
    std::optional<Nvcc> inHome;
    std::vector<Nvcc> ofToolkits; ///< The newest first.

    std::optional<Gcc> usualGcc; ///< The one on PATH.
    std::optional<Gcc> namedGcc; ///< By NVCC_CCBIN.
    std::vector<Gcc> otherGccs;  ///< The newest first.

    Path home() const { return valueIn(variables, homeVariable); }
    /// The one that this nvcc would run. Null if there is none.
    const Gcc* gccOf(const Nvcc& nvcc) const;
};

/// The compilers in a Python environment.
struct EnvironmentCompilers {
    std::optional<Nvcc> given;    ///< The one that our .pth file gives to its builds.
    std::optional<Nvcc> ofWheels; ///< No build finds this one by itself.
    Path ptxas, libdevice;        ///< Those that XLA would find. Read only beside JAX or TensorFlow.
};

/// What the log of a build shows.
struct FailedBuild {
    enum class Sign {
        Other,
        NoNvcc,
        NoCudaHeader,
        NoLibraryHeader, ///< Such as cuSPARSE's, which a personal toolkit lacks.
        NoCudnnHeader,
        NoCudnnLibrary,
        NoLibdevice,
        OtherCuda,
        Architecture,
        MixedReleases,
        PtxTooNew,
        Gcc,
        Glibc,
        Isolation,
    };

    std::set<Sign> signs;
    bool isOfExtension = false;          ///< It is one for a Python framework.
    std::optional<Version> architecture; ///< The compute capability that nvcc refused.

    bool showsAny(const std::vector<Sign>& some) const;
};

} // namespace core
