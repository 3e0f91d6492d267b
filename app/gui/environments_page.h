#pragma once

#include "app/gui/page.h"

namespace gui {

/// One card for each environment and program: what it needs, what it gets, from where, and whether that will do.
class EnvironmentsPage : public Page {
    Q_OBJECT
public:
    explicit EnvironmentsPage(Guide& guide);

private:
    void refresh();
    QWidget* cardOf(const core::ProgramRow& row);
    void add(const Path& chosen);
    void remove(const Path& location);
    void verify(const core::Program& program);
};

} // namespace gui
