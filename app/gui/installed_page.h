#pragma once

#include "app/gui/page.h"

namespace gui {

/// The toolkits, every copy of cuDNN, and the space that backups and downloads take, each with what can be done to it.
class InstalledPage : public Page {
    Q_OBJECT
public:
    explicit InstalledPage(Guide& guide);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void measureToolkits();
    QString describe(const core::Toolkit& toolkit) const;
    QWidget* toolkitCard(const core::Toolkit& toolkit);
    QWidget* copyCard(const core::CopyRow& row);
    NextSteps stepsFor(const core::CopyRow& row);
    QWidget* storageCard();
    NextStep changeStep(const QString& title, const char* name, const ChangeRecipe& recipe) const;
    QPushButton* buildsButton();
    void copyBuildSettings(bool asModule);
    void moveDownloads();

    std::map<Path, core::ToolkitFacts> m_measured;
    std::map<Path, QLabel*> m_toolkitLines;
    Activity* m_measuring = new Activity;
};

} // namespace gui
