#pragma once

// A Python environment or an ELF program: what it needs of cuDNN and CUDA, and what the loader will give it.

#include "core/base/advice.h"
#include "core/base/paths.h"
#include "core/model/build.h"
#include "core/model/caller.h"
#include "core/model/compiler.h"
#include "core/model/installation.h"

namespace core {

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

/// How much a program depends on a library that it opens.
enum class Importance { Probed, ForSomeFeatures, Required };

/// A library that a program opens by name at run time, so that no ELF header lists it.
struct DlopenDependency {
    std::string name;
    Importance importance = Importance::Required;
    Path asker;                          ///< Empty for the need's own library.
    std::vector<std::string> triedFirst; ///< Other names for the same, any of which would do.
};

/// A library that the loader would not find.
struct MissingLibrary {
    std::string name;
    Path spare; ///< Where the environment or a toolkit has it all the same.
    Path asker;
    Importance importance = Importance::Required;
};

struct LoadedLibrary {
    std::string name; ///< What it was asked for as.
    Path file;
};

/// Something that one loaded file needs of another, which lacks it.
struct UnmetImport {
    enum class Kind {
        Symbol,       ///< A function of cuDNN's or of CUDA's.
        SystemVersion ///< Of glibc or libstdc++, such as GLIBCXX_3.4.30.
    };

    Kind kind = Kind::Symbol;
    std::string name;
    Path user;
    LoadedLibrary provider;

    bool isOfSystem() const { return kind == Kind::SystemVersion; }
};

/// What one need gets when its program is started in one way.
struct Prediction {
    std::optional<ResolvedLibrary> main; ///< libcudnn itself.
    std::vector<ResolvedLibrary> parts;
    std::vector<std::string> missingParts;
    std::vector<LoadedLibrary> libraries; ///< All that the process loads for it, each after those that it links.
    std::vector<MissingLibrary> missingLibraries;
    std::vector<MissingLibrary> missingPlainNames; ///< libcuda.so and libnvrtc.so, which cuDNN 8 opens.
    std::vector<UnmetImport> unmetImports;

    /// The copy that does the work, which a framework's own renamed libcudnn is not.
    const ResolvedLibrary* copy() const;
    /// The missing libraries that matter this much.
    std::vector<MissingLibrary> missing(Importance importance = Importance::Required) const;
};

/// What a real process made of one framework.
struct Confirmation {
    QString title;
    bool hasLoaded = false;
    std::vector<Path> mapped;
    std::optional<QStringList> devices;   ///< The GPUs that it lists, if it can list them.
    std::optional<bool> convolvesRightly; ///< Nothing if it made no convolution.
    QString problem;                      ///< What stopped it; empty if nothing did.
};

/// What one framework, or one program, asks of cuDNN and of CUDA's other libraries.
struct Need {
    QString title;
    std::string module; ///< What Python imports.
    Package package;    ///< The one that holds it; without a name for a compiled program.
    FrameworkBuild build;
    PackageRequest reinstallRequest; ///< What brings back the framework's own files; empty if it is whole.
    int major = 0;                   ///< Of cuDNN; zero if it uses none.
    std::optional<Version> least;    ///< Two numbers, since patch releases are interchangeable.
    std::optional<int> cudaMajor;
    std::optional<Version> builtWith;      ///< That CUDA with its minor, where the framework states it.
    bool usesXla = false;                  ///< It compiles while it runs, with ptxas and libdevice.
    std::vector<Requirement> requirements; ///< Its demands for NVIDIA's wheels.
    bool checksVersions = false;           ///< It refuses a library that is older than those demands.

    Path site;               ///< The site-packages that holds it.
    std::vector<Path> chain; ///< The file that opens cuDNN, and then those that loaded it.
    std::vector<DlopenDependency> opens;
    Path bundledMain;             ///< A libcudnn that it carries without the parts.
    bool opensPlainName = false;  ///< It asks for libcudnn.so, which no preloaded file answers to.
    Path lastResort;              ///< A folder that it tries when the loader has found nothing.
    Path loadedFirst;             ///< A library that it loads before it preloads.
    std::string partOpenedItself; ///< A part of cuDNN that it opens by its own run path.
    bool preloadsWheel = false;
    std::vector<std::string> preloadedLinks; ///< How the names begin of those that it preloads although it links them.
    bool crashesWithoutDriver = false;       ///< Its library may, as soon as it is loaded.
    /// A package beside a framework, which the project may never import. Its faults are only warnings.
    bool isBystander = false;
    bool wasNotImported = false; ///< By the command that was traced.
    bool isWholeProgram = false; ///< Then every library that it links must be found, and not only CUDA's.

    std::map<std::string, Path> observed; ///< What each name got in a trace or a real load; empty for nothing.
    std::vector<Path> libraryPath;        ///< As a terminal starts it, after any activation script.
    QStringList unknowns;                 ///< What could not be judged, as sentences.

    std::optional<Confirmation> realLoad; ///< If it was imported for real.

    Prediction inTerminal, fromLauncher;
    /// The whole and fitting copy that it ought to get, if this machine has one.
    std::optional<Installation> best;
    /// With that copy and the best of CUDA's libraries. What is still wrong here takes new files to cure.
    Prediction atItsBest;
    /// The libraries of CUDA's that a cure must load or expose with that copy.
    std::vector<Path> companions;

    bool usesCudnn() const { return major != 0; }
    bool isForCpu() const { return build.target != FrameworkBuild::Target::Cuda; }
    /// Whether a test of its environment imports it.
    bool isImported() const { return !isForCpu() && !isBystander && !package.name.empty(); }
    std::string soname() const { return "libcudnn.so." + std::to_string(major); }
    std::string nameOpened() const { return opensPlainName ? "libcudnn.so" : soname(); }
    /// Whether it gets that copy when a terminal starts it.
    bool loads(const Installation& copy) const;
    /// Null if it has none. A demand that always holds outranks one of an extra.
    const Requirement* requirementOf(const std::string& wheel) const;
    const Requirement* cudnnRequirement() const;

    /// "cuDNN 9.8 or later for CUDA 12"
    QString text() const;
};

/// A Jupyter kernel that starts a Python.
struct Kernel {
    Path file, interpreter;
    std::string libraryPath;

    std::string name() const { return file.parent_path().filename(); }
};

/// A notebook that the user named.
struct Notebook {
    Path file;
    std::optional<Kernel> kernel; ///< Nothing if it takes whichever Python it is opened with.
    Path projectEnvironment;      ///< That of the project around it; empty if there is none.
};

struct Program {
    enum class Focus {
        None,
        Found, ///< The active environment, or that of the project in the working folder.
        Named, ///< By the user, or by the command that was traced.
    };

    Path path;               ///< As it is started: a virtual environment's interpreter is a link, and must stay one.
    Path prefix;             ///< Of a Python environment; empty for an ELF program.
    Path madeFrom;           ///< For a virtual environment that is yet to be made, the Python that it will run.
    std::vector<Path> sites; ///< In the order of sys.path.
    std::vector<Path> siteFolders;   ///< Those of them in which Python reads .pth files, which PYTHONPATH's are not.
    std::vector<Path> wheelFolders;  ///< Of the environment's own cuDNN wheels.
    std::vector<Path> nvidiaFolders; ///< Of all its wheels from NVIDIA, such as cuBLAS.
    std::vector<Package> packages;
    Management management;
    std::vector<Kernel> kernels;
    std::vector<Need> needs;
    std::vector<Extension> extensions; ///< Read only for a program in focus.
    std::vector<Path> preloads;        ///< What our .pth file loads.
    EnvironmentCompilers compilers;
    Focus focus = Focus::None;
    bool isTraced = false; ///< Then its needs have the LD_LIBRARY_PATH that they really had.
    bool isAdded = false;  ///< Put on the list by the user.

    bool isInFocus() const { return focus != Focus::None; }
    bool isPython() const { return !prefix.empty(); }
    Path location() const { return isPython() ? prefix : path; }
    /// The repair of this program alone.
    action::StartWorkflow repair() const;
    /// Starting it through us, with the cuDNN that it needs.
    Advice runAdvice() const;

    /// Null if it is not installed.
    const Package* package(const std::string& name) const;
    /// The need of the framework that Python imports by that name; null if it is not installed.
    const Need* framework(const std::string& module) const;
    /// The wheel whose record lists a library; null if none does.
    const Package* packageHolding(const Path& file) const;

    /// Where its manager installs, where our .pth file goes, and below it a cuDNN that is for this environment alone.
    Path ownSite() const;
    /// As wheels name it, such as cp311 or cp313t.
    std::string pythonTag() const;
    Path preloadFile() const { return ownSite() / "cudnn-setup.pth"; }
    /// Where a compiler for this environment alone goes, and the .pth file that gives one to its builds.
    Path ownToolkit() const { return ownSite() / "cudnn-setup/cuda"; }
    Path toolkitFile() const { return ownSite() / "cudnn-setup-cuda.pth"; }
    /// The framework that extensions are built for; null if it has none for CUDA.
    const Need* frameworkForCuda() const;
};

/// Holds the releases that are installed for one program alone, beside whatever else it has.
Path privateCopiesFolder(const Program& program, const Caller& caller, bool forAllUsers);
bool isPrivateCopy(const Path& libraries);

} // namespace core
