#pragma once

#include "app/gui/tasks/change_page.h"
#include "app/gui/tasks/downloads_watcher.h"

namespace gui {

/// A repair's review. If the cure needs files that the machine lacks, it gets them first, so that one plan cures all.
class RepairPage : public ChangePage {
    Q_OBJECT
public:
    RepairPage(Guide& guide, const RepairPreset& preset);

    bool takeFiles(const std::vector<Path>& files) override;

private:
    Retry retry() override;
    void prepare() override;
    bool needsRoot() const override;
    void showProposal() override;
    void showOutcome(const std::optional<core::Checkup>& after) override;

    const core::RepairWorkflow& workflow() const { return dynamic_cast<const core::RepairWorkflow&>(*m_workflow); }
    /// Null if the plan lacks no files.
    const core::remedy::Restore* neededRelease() const;
    void startWith(const std::vector<Path>& archives);
    void tryDownloadsFolder();
    void offerFiles(const core::remedy::Restore& needed, const Expected<core::NeededDownload>& download);
    void offerTheRest();
    void offerNextLeg(const core::Checkup& after);
    void addCuredFindings();
    void addLeftFindings();

    core::RepairRequest m_request;
    DownloadsWatcher* m_watcher = new DownloadsWatcher(this);
    DownloadsWatcher::Archives m_triedArchives;
    std::optional<core::remedy::Restore> m_awaited; ///< Until a plan has its files.
};

} // namespace gui
