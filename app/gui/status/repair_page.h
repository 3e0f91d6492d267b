#pragma once

#include "app/gui/session.h"
#include "app/gui/widgets/plan_view.h"
#include "core/applying/applying.h"
#include "core/planning/planning.h"

namespace gui {

/// From the chosen findings to a plan, its application, and a fresh check.
class RepairPage : public QWidget {
    Q_OBJECT
public:
    RepairPage(Session& session, core::Findings findings);

Q_SIGNALS:
    void closed();

private:
    using Supplier = std::function<Expected<core::Release>(const core::Monitor&)>;

    void recover();
    void draw(const Supplier& supply = {});
    void showPlan();
    void offerSources(const core::remedy::Restore& needed);
    void download(const core::remedy::Restore& needed);
    void apply();
    void undo();
    void refreshButtons();

    Session& m_session;
    std::shared_ptr<const core::Machine> m_machine;
    core::Findings m_findings;
    std::optional<core::RepairPlan> m_repair;
    bool m_applied = false;

    QLabel* m_title = label(tr("Review the repair"), Style::Title);
    Notice* m_notice = new Notice("repairNotice");
    Activity* m_activity = new Activity;
    QVBoxLayout* m_column = nullptr;
    LicenceBox* m_licence = new LicenceBox("repairLicence");
    QPushButton* m_close = button(tr("&Back"), "closeRepair");
    QPushButton* m_done = button(tr("&Done"), "finishRepair", true);
    QPushButton* m_undo = button(tr("&Undo"), "undoRepair");
    QPushButton* m_apply = button(tr("&Repair now"), "applyRepair", true);
    QPushButton* m_download = button(tr("&Download it"), "downloadForRepair", true);
};

} // namespace gui
