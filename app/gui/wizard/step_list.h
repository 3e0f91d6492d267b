#pragma once

#include "app/gui/widgets/parts.h"

namespace gui {

/// The steps of a wizard in one row. Where their names do not fit, only the current one keeps its own.
class StepList : public QWidget {
public:
    explicit StepList(const QStringList& names);

    void setCurrent(int step);
    /// How the current step has ended.
    void setOutcome(Tone tone);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Step {
        Badge* badge = nullptr;
        QLabel* name = nullptr;
    };

    void showNamesThatFit();

    std::vector<Step> m_steps;
    size_t m_current = 0;
};

} // namespace gui
