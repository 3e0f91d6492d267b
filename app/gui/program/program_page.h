#pragma once

#include "app/gui/page.h"
#include "app/gui/widgets/log_view.h"

#include <QLineEdit>

namespace gui {

/// "My program fails": takes a project, a program or a command, and shows what it gets and where that breaks.
class ProgramPage : public Page {
    Q_OBJECT
public:
    explicit ProgramPage(Guide& guide);

    void examine(const Path& subject);
    void offerToTrace(const QString& command);

private:
    QLayout* commandRow();
    void setFolder(const Path& folder);
    void chooseProject();
    void trace();
    void refresh();
    void addProgram(const core::Program& program);

    Path m_folder; ///< Where a command is run.
    QLineEdit* m_command = new QLineEdit;
    QPushButton* m_folderButton = button({}, "chooseWorkingFolder");
    QPushButton* m_run = button(tr("&Run and watch"), "trace", true);
    QWidget* m_verdict = verdictLine(m_session);
    QVBoxLayout* m_answer = new QVBoxLayout;
    LogView* m_output = new LogView("output", tr("What the command prints"));
};

} // namespace gui
