#pragma once

// What a user can do about a finding or an error, as buttons.

#include "app/gui/navigator.h"
#include "app/gui/session.h"
#include "app/gui/widgets/card.h"

namespace gui {

/// The ways in which a page can try again what it has just tried. Those that it has not are empty.
struct Retry {
    std::function<void()> unchanged, personally, asAdministrator, intoFolder, unprotected;
    std::function<void(const Path&)> withArchive;
    QString personalTitle;
    QString sudoCommand;
};

/// Turns advice into buttons, as the command line turns it into flags.
class Guide {
    Q_DECLARE_TR_FUNCTIONS(gui::Guide)
public:
    Guide(Session& session, Navigator& navigator, QWidget* window)
        : m_session(session), m_navigator(navigator), m_window(window) {}

    Session& session() const { return m_session; }
    Navigator& navigator() const { return m_navigator; }

    NextSteps stepsFor(const core::Advice& advice, const Retry& retry = {}) const;
    /// Never empty.
    NextSteps stepsFor(const core::Error& error, const Retry& retry) const;
    /// Never empty for a run that has failed.
    NextSteps stepsFor(const core::GpuRun& run, const Retry& retry = {}) const;
    /// For a finding that Repair will not cure. Never empty.
    NextSteps stepsFor(const core::Finding& finding, const Retry& retry = {}) const;

    /// Cures every finding that can be cured, but these.
    NextStep repairStep(const QString& title, const QStringList& skippedKeys = {}) const;
    /// Has the session judge for another machine, and then does `then`.
    NextStep otherMachineStep(const std::function<void()>& then = {}) const;
    NextStep chooseToolkitStep(const QString& title) const;
    NextStep copySudoStep(const QString& command) const;
    NextStep pageStep(const QString& title, const char* name, PageName page) const;

private:
    NextSteps stepsFor(const core::UserAction& action, const Retry& retry) const;
    NextStep stepFor(const core::action::StartWorkflow& workflow) const;
    core::ScanOptions subjectOf(const core::action::StartWorkflow& workflow) const;

    Session& m_session;
    Navigator& m_navigator;
    QWidget* m_window;
};

/// A finding: what is wrong, what it breaks, and what will or can be done about it.
Card* findingCard(const core::Finding& finding, const NextSteps& steps);

} // namespace gui
