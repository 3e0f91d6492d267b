#pragma once

#include "app/gui/navigator.h"

#include <QButtonGroup>
#include <QFrame>

namespace gui {

/// One entry for each page, with Ctrl+1 for the first.
class Sidebar : public QFrame {
    Q_OBJECT
public:
    Sidebar();

    void mark(PageName page);
    PageName marked() const { return static_cast<PageName>(m_entries->checkedId()); }
    void setEntriesEnabled(bool enabled);

Q_SIGNALS:
    void chosen(gui::PageName page);

private:
    QButtonGroup* m_entries = new QButtonGroup(this);
};

} // namespace gui
