#pragma once

#include "app/gui/widgets/activity.h"
#include "core/model/finding.h"
#include "core/workflows/check.h"
#include "core/workflows/workflow.h"

namespace gui {

/// What all pages know of this machine: the latest look at it.
class Session : public QObject {
    Q_OBJECT
public:
    Session(core::ScanOptions options, core::Servers servers);

    /// Null until the first look is done. Work on other threads keeps its own copy of the pointer.
    std::shared_ptr<const core::Machine> machine() const { return m_checkup.machine; }
    const core::Checkup& checkup() const { return m_checkup; }
    const core::Findings& findings() const { return m_checkup.findings; }
    const std::optional<core::Error>& error() const { return m_error; }
    const core::Servers& servers() const { return m_servers; }
    const core::ScanOptions& options() const { return m_options; }
    core::ChangeOptions changeOptions() const { return {.scan = m_options, .servers = m_servers}; }
    bool isScanning() const { return m_activity->isRunning(); }

    void scan(bool deep = false);
    void selectToolkit(const Path& root);
    /// Looks at one program alone or, given null, at the whole machine again.
    void focusOn(const core::Program* program);
    core::ScanOptions optionsFor(const core::Program* program) const;
    /// The window's own environment cannot change, so after a start-up file has, only a new terminal's counts.
    void judgeNewTerminal() { m_options.judgeNewTerminal = true; }

Q_SIGNALS:
    void changed();

private:
    core::ScanOptions m_options;
    core::Servers m_servers;
    core::Checkup m_checkup;
    std::optional<core::Error> m_error;
    std::unique_ptr<Activity> m_activity = std::make_unique<Activity>();
};

} // namespace gui
