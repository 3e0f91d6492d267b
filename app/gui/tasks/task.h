#pragma once

#include "app/gui/page.h"
#include "app/gui/widgets/log_view.h"

#include <QCheckBox>

namespace gui {

/// A page that leads through one change, and takes the place of the others meanwhile.
class Task : public Page {
    Q_OBJECT
public:
    bool isChanging() const { return m_activity->isChanging(); }
    /// Whether it has a use for a dropped archive just now.
    virtual bool takeFiles(const std::vector<Path>& /*files*/) { return false; }
    /// What Escape does.
    virtual void goBack();
    /// Gives up all its work, and deletes itself once that has ended.
    void retire();

Q_SIGNALS:
    void closed();

protected:
    using SharedWorkflow = std::shared_ptr<core::Workflow>;
    using OnProposal = std::function<void(const core::Proposal&)>;

    explicit Task(Guide& guide);

    /// How this task can try again after an error.
    virtual Retry retry() = 0;
    virtual void refreshButtons() = 0;

    /// Asks about any recovery or download, and hands the proposal after them to `show`. If there is none, it has said
    /// why.
    void propose(const SharedWorkflow& workflow, const OnProposal& show);
    /// The way out of a change that needs a password which this desktop cannot ask for, or this user does not have.
    Notice* addRootNotice(QLayout* column, const NextSteps& steps) const;
    /// The last page's advice: the plan's notes that leave something to do, and what is still wrong with `subject`, by
    /// default what the session looks at.
    void addAftermath(QLayout* column, const core::Plan& plan, const core::Findings& findings,
                      const std::optional<core::ScanOptions>& subject = {}) const;

    /// Its text goes at the end of the page, and its box beside the buttons.
    void showLicence(const QString& text);
    void hideLicence();
    bool isLicenceAccepted() const { return m_accept->isChecked(); }

    QString m_proposedLicence;       ///< That of the latest proposal, if it needs one.
    bool m_isDownloadAgreed = false; ///< The user has just pressed a button that says that it downloads.
    QLabel* m_title = label({}, Style::Title);
    QVBoxLayout* m_content = new QVBoxLayout;
    LogView* m_log = new LogView("managerLog", tr("What the package manager says"));
    QHBoxLayout* m_buttons = new QHBoxLayout;

private:
    void askFirst(const SharedWorkflow& workflow, const core::Proposal& proposal, const OnProposal& show);

    QPlainTextEdit* m_licenceText = new QPlainTextEdit;
    QWidget* m_licenceRow = new QWidget;
    QCheckBox* m_accept = new QCheckBox(tr("I &accept NVIDIA's licence"));
};

} // namespace gui
