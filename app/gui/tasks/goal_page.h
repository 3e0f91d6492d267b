#pragma once

#include "app/gui/tasks/task.h"

namespace gui {

/// The one question that a new machine is asked. Each answer leads to its plan.
class GoalPage : public Task {
    Q_OBJECT
public:
    explicit GoalPage(Guide& guide);

protected:
    void showEvent(QShowEvent* event) override;

private:
    Retry retry() override { return {}; }
    void refreshButtons() override {}
    void addGoal(const NextStep& step, const QString& detail);

    QVBoxLayout* m_goals = new QVBoxLayout;
};

} // namespace gui
