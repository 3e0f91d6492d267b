#pragma once

// A Python environment or an ELF program: what it needs of cuDNN, and what the loader will give it.

#include "core/base/advice.h"
#include "core/base/paths.h"
#include "core/model/caller.h"
#include "core/model/installation.h"

namespace core {

/// A package's demand for one of NVIDIA's wheels.
struct Requirement {
    std::string wheel;       ///< nvidia-cudnn-cu12
    std::string specifier;   ///< >=9.8,<10.0
    bool isOptional = false; ///< It belongs to an extra.
    std::optional<Version> least, most;
    bool excludesMost = false;

    /// From what follows "Requires-Dist:". Nothing unless it asks for cuDNN on Linux.
    static std::optional<Requirement> parse(const QString& text);
    std::string text() const { return wheel + specifier; }
    std::optional<int> cudaMajor() const;
    bool canHoldWith(const Requirement& other) const;
};

/// One library, as the loader finds it.
struct ResolvedLibrary {
    std::string stem;
    Path file; ///< Free of links.
    std::optional<Version> version;
    std::optional<int> cudaMajor;
    Ownership owner;
    bool isDamaged = false, isMisnamed = false;

    Path folder() const { return file.parent_path(); }
    Build build() const { return {version, cudaMajor}; }
};

/// A library of CUDA's that the loader would not find.
struct MissingLibrary {
    std::string name;
    Path spare; ///< Where the environment or a toolkit has it all the same.
};

/// What one need gets when its program is started in one way.
struct Prediction {
    std::optional<ResolvedLibrary> main; ///< libcudnn itself.
    std::vector<ResolvedLibrary> parts;
    std::vector<std::string> missingParts;
    std::vector<MissingLibrary> missingLibraries;
    std::vector<MissingLibrary> missingPlainNames; ///< libcuda.so and libnvrtc.so, which cuDNN 8 opens.

    /// The copy that does the work, which a framework's own renamed libcudnn is not.
    const ResolvedLibrary* copy() const;
};

/// What one framework, or one program, asks of cuDNN.
struct Need {
    QString title;
    std::string module; ///< What Python imports.
    int major = 0;
    std::optional<Version> least; ///< Two numbers, since patch releases are interchangeable.
    std::optional<int> cudaMajor;
    std::optional<Requirement> requirement;
    Path site;               ///< The site-packages that holds it.
    std::vector<Path> chain; ///< The file that opens cuDNN, and then those that loaded it.
    Path bundledMain;        ///< A renamed libcudnn that it carries.
    bool preloadsWheel = false;

    Prediction inTerminal, fromLauncher;
    /// The whole and fitting copy that it ought to get, if this machine has one.
    std::optional<Installation> best;
    /// The libraries of CUDA's that it needs with that copy, and that the loader would not find by itself.
    std::vector<Path> companions;
    std::vector<MissingLibrary> plainNames;

    std::string soname() const { return "libcudnn.so." + std::to_string(major); }

    /// "cuDNN 9.8 or later for CUDA 12"
    QString text() const;
};

/// A Jupyter kernel that starts an environment's interpreter.
struct Kernel {
    Path file;
    std::string libraryPath;
};

struct Program {
    Path path;   ///< As it is started: a virtual environment's interpreter is a link, and must stay one.
    Path prefix; ///< Of a Python environment; empty for an ELF program.
    std::vector<Path> sites;
    std::vector<Path> wheelFolders;  ///< Of the environment's own cuDNN wheels.
    std::vector<Path> nvidiaFolders; ///< Of all its wheels from NVIDIA, such as cuBLAS.
    QString pipInstall;              ///< The start of the command that installs into it.
    std::vector<Kernel> kernels;
    std::vector<Need> needs;
    std::vector<Path> preloads; ///< What our .pth file loads.
    bool isAsked = false;       ///< Named with --python or --program.
    bool isAdded = false;       ///< Put on the list by the user.

    bool isPython() const { return !prefix.empty(); }
    Path location() const { return isPython() ? prefix : path; }
    /// The repair of this program alone.
    action::StartWorkflow repair() const;
    /// Starting it through us, with the cuDNN that it needs.
    Advice runAdvice() const;

    /// Where our .pth file goes, and below it a cuDNN that is installed for this environment alone.
    Path ownSite() const { return !needs.empty() ? needs.front().site : sites.front(); }
    Path preloadFile() const { return ownSite() / "cudnn-setup.pth"; }
};

/// Holds the releases that are installed for one program alone, beside whatever else it has.
Path privateCopiesFolder(const Program& program, const Caller& caller, bool forAllUsers);
bool isPrivateCopy(const Path& libraries);

} // namespace core
