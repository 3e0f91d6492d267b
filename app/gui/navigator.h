#pragma once

// Lets a page open another page or a task without knowing the main window.

#include "core/workflows/repair.h"
#include "core/workflows/verify.h"

namespace gui {

/// In the order of the sidebar.
enum class PageName { Status, Programs, Installed, Benchmark, History, Settings };

/// What the wizard begins with. Whatever is left empty gets its default.
struct InstallPreset {
    std::vector<core::Path> files;
    std::optional<core::Version> version;
    std::optional<int> cudaMajor;
    core::Path toolkit;
    // At most one of these three.
    core::Path program, prefix;
    bool isPersonal = false;

    bool withCompiler = false;
};

struct RepairPreset {
    core::RepairRequest request;
    bool isPersonal = false;
};

/// A change that needs no choices, only its review.
struct ChangeRecipe {
    QString verb;         ///< On the button that agrees.
    QString personalVerb; ///< The same without the administrator; empty if it cannot be done so.
    QString activity, success;
    core::ChangeOptions options;
    std::vector<std::string> words; ///< What the command line calls it.

    /// These two run on another thread. Without the second, the machine is not judged afterwards.
    std::function<std::shared_ptr<core::Workflow>(const core::ChangeOptions&)> makeWorkflow;
    std::function<core::Expected<core::Checkup>(const core::Workflow&, const core::Proposal&)> checkAgain;
};

/// Where a button can lead. The main window does it.
class Navigator {
public:
    virtual ~Navigator() = default;

    virtual void showPage(PageName page) = 0;
    /// Does with files or folders what they are for, as if they had been dropped.
    virtual void open(const std::vector<core::Path>& paths) = 0;
    /// Asks what the user wants to run, and installs that.
    virtual void setUp() = 0;
    virtual void install(const InstallPreset& preset) = 0;
    /// By the name that Python imports. Without one, the page asks.
    virtual void installFramework(const std::string& module) = 0;
    /// Repairs what the session is looking at or, if it is given, that.
    virtual void repair(const RepairPreset& preset, const std::optional<core::ScanOptions>& subject) = 0;
    virtual void change(const ChangeRecipe& recipe) = 0;
    virtual void addToolkit(const core::Path& folder) = 0;
    /// Shows the chain of an environment, a project or a program.
    virtual void examine(const core::Path& subject) = 0;
    /// Shows a command ready to be traced. It does not run it.
    virtual void offerToTrace(const QString& command) = 0;
    /// Runs the benchmark or, with no GPU, what can be verified without one. With no environment
    /// given, it is of what is picked there.
    virtual void test(const std::optional<core::Path>& environment) = 0;
};

} // namespace gui
