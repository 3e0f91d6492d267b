#pragma once

// The state that the pages share. Scans run on a thread, and their results arrive as signals.

#include "app/gui/widgets/activity.h"
#include "core/model/finding.h"
#include "core/workflows/check.h"
#include "core/workflows/inventory.h"
#include "core/workflows/sudo_command.h"
#include "core/workflows/verify.h"

#include <QPointer>

namespace gui {

Tone toneOf(core::Severity severity);
Tone toneOf(const core::GpuRun& run);

/// The answer to "does it work?".
struct Verdict {
    Tone tone = Tone::Neutral;
    QString sentence;
};
Verdict verdictOf(const core::Checkup& checkup);

/// What all pages know of this machine: the latest look at it. No page reads the machine for itself.
class Session : public QObject {
    Q_OBJECT
public:
    using OnError = std::function<void(const core::Error&)>;

    Session(core::ScanOptions options, core::Servers servers);

    /// Null until the first look is done. Work on other threads keeps its own copy of the pointer.
    std::shared_ptr<const core::Machine> machine() const { return m_look.checkup.machine; }
    const core::Checkup& checkup() const { return m_look.checkup; }
    const core::Findings& findings() const { return m_look.checkup.findings; }
    core::RootAccess rootAccess() const { return m_look.rootAccess; }
    const core::Storage& storage() const { return m_look.storage; }
    const std::vector<core::Change>& changes() const { return m_look.changes; }
    const core::SavedRuns& savedRuns() const { return m_look.savedRuns; }
    /// The toolkit that programs get, which the one that is viewed need not be.
    const Path& usualToolkit() const { return m_usualToolkit; }
    bool isOnlyViewing() const;

    /// The one verdict that every page shows. A test that has failed outranks any prediction.
    Verdict verdict() const;
    /// The latest test that still speaks for an environment or, given none, for the machine. Null if there is none.
    const core::GpuRun* latestRun(const Path& environment) const;
    /// The same for whatever is in focus.
    const core::GpuRun* latestRun() const;

    /// False while what is known may be out of date, and must not be shown.
    bool isCurrent() const { return machine() && !m_isLooking; }
    const core::Servers& servers() const { return m_servers; }
    const core::ScanOptions& options() const { return m_options; }
    /// The same about one program alone or, given null, about the whole machine.
    core::ScanOptions optionsFor(const core::Program* program) const;
    core::ChangeOptions changeOptions(const core::ScanOptions& scan) const {
        return {.scan = scan, .servers = m_servers};
    }

    /// Looks afresh, and forgets the tests that were not saved.
    void scan(bool deep = false);
    /// Looks afresh at the same.
    void reload() { lookAt(m_options); }
    /// Looks at something else. If that fails, it goes on with what it was looking at.
    void lookAt(const core::ScanOptions& options, const OnError& onError = {});
    void focusOn(const core::Program* program) { lookAt(optionsFor(program)); }
    /// With nothing named, it is for this machine again.
    void judgeFor(const core::OtherMachine& other);
    /// An empty root stands for the usual toolkit.
    void viewToolkit(const Path& root);
    /// Looks again unseen. Pages are drawn again only if something has changed.
    void refresh();
    /// Calls it at once or, if a look is under way, when that is done.
    void afterLook(QObject* context, const std::function<void()>& action);

    /// Puts an environment or a program that uses CUDA on the list, so that it is still known after a restart.
    static void remember(const core::Program& program);
    void noteChange(const core::Plan& plan);
    /// Without a toolkit's root, it was of the one that is viewed.
    void noteRun(const core::GpuRun& run, bool isSaved, const std::optional<Path>& toolkit = {});

Q_SIGNALS:
    void changed();
    /// A look has failed, and whoever asked for it does not say so.
    void failed(const core::Error& error);

private:
    /// A run of this window's that is not saved.
    struct Test {
        core::GpuRun run;
        Path toolkit;
    };

    struct Look {
        core::Checkup checkup;
        core::RootAccess rootAccess = core::RootAccess::WithPassword;
        core::Storage storage;
        std::vector<core::Change> changes;
        core::SavedRuns savedRuns;
        std::vector<core::GpuRun> holdingRuns; ///< The newest first.
        QString digest;                        ///< Differs whenever a page would.
    };

    static Expected<Look> takeLook(core::ScanOptions options, const std::vector<Test>& tests);
    bool hasFault(const Path& environment) const;
    void start(const core::ScanOptions& options, const OnError& onError);
    void take(const Look& look, const core::ScanOptions& options);

    core::ScanOptions m_options;
    core::Servers m_servers;
    Look m_look;
    Path m_usualToolkit;
    std::vector<Test> m_tests;
    bool m_isLooking = false;
    std::vector<std::pair<QPointer<QObject>, std::function<void()>>> m_waiting;
    std::unique_ptr<Activity> m_activity = std::make_unique<Activity>();
};

} // namespace gui
