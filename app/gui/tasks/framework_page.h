#pragma once

#include "app/gui/tasks/change_page.h"
#include "core/workflows/install_framework.h"

#include <QComboBox>

namespace gui {

/// Asks which framework goes where, and then shows the plan for the build that suits the machine.
class FrameworkPage : public ChangePage {
    Q_OBJECT
public:
    /// With a framework named, by what Python imports, it draws up the plan at once.
    FrameworkPage(Guide& guide, const std::string& module);

private:
    void prepare() override;
    void refreshButtons() override;
    void showOutcome(const std::optional<core::Checkup>& after) override;

    QWidget* choices();
    /// The one that the user chose, or else a new one in their home, named after the framework.
    Path folder() const;
    void chooseFolder();
    /// Puts away a plan for earlier choices.
    void offerPlan();
    void testOnGpu(const core::Checkup& after);

    Path m_chosenFolder;
    Card* m_invitation =
        new Card("invitation", Tone::Info, tr("You get the newest build that suits the GPU and the driver."));
    QComboBox* m_framework = new QComboBox;
    QPushButton* m_folderButton = button({}, "chooseFrameworkFolder");
    QWidget* m_choices = choices();
};

} // namespace gui
