#pragma once

#include "app/gui/widgets/parts.h"
#include "core/workflows/install.h"

#include <QButtonGroup>

namespace gui {

/// For which toolkit, and for whom.
class DestinationPage : public QWidget {
    Q_OBJECT
public:
    DestinationPage();

    /// Offers the toolkits that the release fits, or says why there is none.
    Expected<> offer(const core::Machine& machine, const core::Release& release);
    core::Destination destination() const;

private:
    void addChoice(QVBoxLayout* list, QButtonGroup* group, const QString& title, QLabel* detail);

    std::vector<core::Toolkit> m_toolkits;
    QButtonGroup* m_toolkitChoice = new QButtonGroup(this);
    QButtonGroup* m_audience = new QButtonGroup(this);
    QVBoxLayout* m_column = nullptr;
};

} // namespace gui
