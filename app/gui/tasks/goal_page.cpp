#include "app/gui/tasks/goal_page.h"

#include "app/gui/widgets/symbol.h"

#include <QCommandLinkButton>

namespace gui {

GoalPage::GoalPage(Guide& guide) : Task(guide) {
    m_title->setText(tr("What do you want to run?"));
    m_header->addWidget(label(tr("You will see every change before it is made, and can undo it."), Style::Faint));
    m_goals->setSpacing(gap());
    m_content->addLayout(m_goals);

    const auto addFramework = [this](const QString& title, const char* module) {
        addGoal({title, module, [this, module] { m_navigator.installFramework(module); }},
                tr("The build that suits your GPU, with its own cuDNN, in a Python environment."));
    };
    addFramework("&PyTorch", "torch");
    addFramework("&JAX", "jax");
    addFramework("&TensorFlow", "tensorflow");
    const bool lacksCompiler = buildInQuestion(*m_session.machine()).nvcc == nullptr;
    addGoal({tr("&My own CUDA code"), "ownCode",
             [this, lacksCompiler] { m_navigator.install({.withCompiler = lacksCompiler}); }},
            lacksCompiler ? tr("A CUDA compiler and cuDNN, in your home folder.")
                          : tr("cuDNN and its headers, for the compiler that you have."));
    addGoal({tr("&Only cuDNN"), "onlyCudnn", [this] { m_navigator.install({}); }},
            tr("For a program that is built already."));

    m_buttons->addWidget(buttonFor({tr("Cancel"), "closeTask", [this] { Q_EMIT closed(); }}));
    m_buttons->addStretch();
}

void GoalPage::addGoal(const NextStep& step, const QString& detail) {
    auto* goal = new QCommandLinkButton(step.title, detail);
    goal->setObjectName(step.name);
    goal->setAutoDefault(true);
    goal->setIcon(symbol("go-on"));
    connect(goal, &QCommandLinkButton::clicked, this, step.take);
    m_goals->addWidget(goal);
}

void GoalPage::showEvent(QShowEvent* event) {
    Task::showEvent(event);
    m_goals->itemAt(0)->widget()->setFocus();
}

} // namespace gui
