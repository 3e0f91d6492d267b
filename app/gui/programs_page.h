#pragma once

#include "app/gui/session.h"
#include "core/workflows/verify.h"

class QGridLayout;

namespace gui {

/// One row for each environment and program: what it needs, what it gets, from where, and whether that will do.
class ProgramsPage : public QWidget {
    Q_OBJECT
public:
    explicit ProgramsPage(Session& session);
    void add(const Path& path);

Q_SIGNALS:
    /// The machine is now looking at one program, whose findings the status page will show.
    void focused();

private:
    void refresh();
    void addRow(QGridLayout* grid, const core::ProgramRow& row);
    void verify(const core::Program& program);
    void keep(const std::vector<Path>& added);

    Session& m_session;
    std::map<Path, core::GpuRun> m_verified; ///< Until the next look.
    Notice* m_notice = new Notice("programsNotice");
    Activity* m_activity = new Activity;
    QVBoxLayout* m_column = nullptr;
};

} // namespace gui
