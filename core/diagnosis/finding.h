#pragma once

#include "core/model/machine.h"
#include "core/startup/path_line.h"

namespace core {

enum class Severity { Info, Warning, Error };

enum class Code {
    NotInstalled,
    ToolkitWithoutCudnn,
    LinkMissing,
    LinkDangling,
    LinkFlattened,
    FalseLink,
    Permissions,
    WrongArchitecture,
    FileDamaged,
    PartMissing,
    MixedVersions,
    HeaderMissing,
    HeaderMismatch,
    WrongCuda,
    DependencyMissing,
    NotOnPath,
    CacheStale,
    Shadowed,
    ShellPath,
    StubsOnPath,
    LauncherEnvironment,
    AlternativesBroken,
    Interrupted,
    Lib64Missing,
    SplitLayout,
    DriverMissing,
    DriverTooOld,
    GpuUnsupported,
    WrongMajor,
    TooOld,
    WheelMissing,
    WheelLeak,
};

/// The stable names, which no language changes.
QString nameOf(Code code);
QString nameOf(Severity severity);
/// What a fault of this kind breaks.
QString effectOf(Code code);

/// What a cure asks for. Planning turns these into steps.
namespace remedy {

/// Put a whole release in a folder.
struct Restore {
    Path folder, headers;
    std::optional<Version> version; ///< The build that is wanted back; nothing if any that fits will do.
    std::optional<int> cudaMajor;
    std::optional<Installation> donor; ///< An intact copy on this machine.
    bool isMain = true;
    Path program; ///< The one program that it is for, in place of a folder.
};

/// Have a Python environment load the best copy of that major.
struct Serve {
    Path program;
    int major = 0;
};

/// A name of CUDA's that cuDNN 8 opens.
struct PlainName {
    installer::PutLink link;
    bool forAllUsers = false; ///< Beside its target if root may put it there. `link` is then the personal way.
};

/// Make the loader search a folder.
struct Expose {
    Path folder;
    bool first = true;
    bool inShell = false; ///< Through our start-up block, even if ld.so.conf could.
};

/// Take an entry off LD_LIBRARY_PATH.
struct DropFromPath {
    SearchFolder entry;
};

/// Take an entry off one of the compiler's paths, in our own block.
struct DropFromVariable {
    std::string variable, entry;
};

struct FixLine {
    PathLine line;
    LineEdit edit;
    std::vector<Path> otherwiseExpose; ///< Through our own block, where the line is not ours to edit.
};

/// Replace a removed toolkit's name in a line.
struct Rename {
    Path file;
    int line = 0;
    std::string from, to;
};

struct DisableLoaderLine {
    SearchFolder entry;
};

/// Take a folder out of our own block.
struct Forget {
    Path folder;
};

struct Recover {};

} // namespace remedy

using Remedy = std::variant<installer::Step, remedy::Restore, remedy::Expose, remedy::DropFromPath, remedy::FixLine,
                            remedy::Rename, remedy::DisableLoaderLine, remedy::Forget, remedy::Recover, remedy::Serve,
                            remedy::PlainName, remedy::DropFromVariable>;

struct Finding {
    Code code = Code::NotInstalled;
    Severity severity = Severity::Error;
    QString summary;
    std::vector<Path> paths;
    QString action; ///< What Repair will do or, with no remedies, what the user can do.
    std::vector<Remedy> remedies;

    /// The content that its cure needs, if this machine has no copy to take it from.
    const remedy::Restore* neededRelease() const;
    bool isCurable() const { return severity != Severity::Info && !remedies.empty(); }
};

/// Root causes only, the worst first. It reads nothing but the inventory.
std::vector<Finding> diagnose(const Machine& machine);

/// Other releases' headers, which a build gets unless it names the right folder.
std::vector<Finding> earlierHeaders(const Machine& machine, const Path& rightFolder, const Version& version);
/// The sentences for them, which an install also says in advance. `earlier` must have a version.
QString describeEarlierHeaders(const FoundHeaders& earlier, const Version& version);
QString includeFlagAdvice(const Path& rightFolder);

bool hasErrors(const std::vector<Finding>& findings);
/// The toolkit that content is chosen for. A program brings its own CUDA, so for one it has only a version.
Expected<Toolkit> toolkitFor(const remedy::Restore& restore, const Machine& machine);
/// How to get or update the driver on this distribution.
QString driverAdvice(const Machine& machine);
/// Answers "does cuDNN work here?" in one sentence.
QString verdictOn(const Machine& machine, const std::vector<Finding>& findings);

} // namespace core
