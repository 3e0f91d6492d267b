#pragma once

#include "app/gui/page.h"
#include "app/gui/programs/causes_view.h"
#include "app/gui/programs/question_box.h"
#include "app/gui/widgets/log_view.h"

namespace gui {

/// "Will my program use the GPU?": the answer for what was typed, pasted or dropped, over every environment that was
/// found.
class ProgramsPage : public Page {
    Q_OBJECT
public:
    explicit ProgramsPage(Guide& guide);

    /// An environment, a project, a notebook, a script or a program.
    void examine(const Path& subject);
    void offerToTrace(const QString& command);
    void explainText(const QString& log) { m_box->setText(log); }
    void explainFile(const Path& file);

private:
    void addTools();
    void chooseProject();
    void copyReport();
    void trace(const QString& line);
    void verify(const core::Program& program);
    void takeOffList(const Path& location);
    /// Back to the list alone.
    void dismissAnswer();

    /// A command is to run in the environment that the window is about, as after that was installed.
    void followFocus();
    void refresh();
    void addAnswer();
    void addList();
    NextSteps stepsFor(const core::ProgramRow& row);

    Path m_followed;
    QuestionBox* m_box = new QuestionBox;
    CausesView* m_causes = new CausesView(m_guide);
    QVBoxLayout* m_answer = new QVBoxLayout;
    LogView* m_output = new LogView("output", tr("What the command prints"));
    QVBoxLayout* m_list = new QVBoxLayout;
    QPushButton* m_dismiss = button(tr("C&lear"), "dismissAnswer");
};

} // namespace gui
