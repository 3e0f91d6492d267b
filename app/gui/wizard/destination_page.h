#pragma once

#include "app/gui/guide.h"
#include "core/workflows/install.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

namespace gui {

/// For whom, and with which toolkit.
class DestinationPage : public QWidget {
    Q_OBJECT
public:
    enum class Audience { Everyone, JustMe, OneEnvironment, Folder };

    DestinationPage(Guide& guide, const InstallPreset& preset);

    /// Offers what suits that release. What the user has chosen stays, if it still can.
    void offer(const core::Release& release);
    void choose(Audience audience);
    Audience audience() const { return static_cast<Audience>(m_audiences->checkedId()); }
    bool isComplete() const;
    /// What tells an install of that destination.
    core::ChangeOptions options() const { return optionsFor(audience()); }
    core::ChangeOptions optionsFor(Audience audience) const;
    /// Whether an install for everyone would ask for the administrator's password.
    bool everyoneTakesRoot() const;

Q_SIGNALS:
    void changed();

private:
    void addAudience(QVBoxLayout* list, Audience audience, const QString& title, const char* name, QLabel* detail,
                     std::initializer_list<QWidget*> controls = {});
    void addEnvironment(const Path& location);
    const core::Toolkit* toolkit() const;
    Audience defaultAudience() const;
    void refresh();

    Guide& m_guide;
    InstallPreset m_preset;
    std::shared_ptr<const core::Machine> m_machine;
    std::optional<int> m_cudaMajor; ///< Of the release.
    QString m_whyNoToolkit;
    bool m_isChosenByUser = false;

    QButtonGroup* m_audiences = new QButtonGroup(this);
    QWidget* m_toolkitRow = new QWidget;
    QComboBox* m_toolkits = new QComboBox;
    QLabel* m_everyoneDetail = label({}, Style::Faint);
    QComboBox* m_environments = new QComboBox;
    QLineEdit* m_folder = new QLineEdit;
    QCheckBox* m_compiler = new QCheckBox(tr("Add a CUDA &compiler (nvcc)"));
};

} // namespace gui
