#pragma once

#include "app/gui/page.h"

namespace gui {

/// Each change in plain words, with its Undo.
class HistoryPage : public Page {
    Q_OBJECT
public:
    explicit HistoryPage(Guide& guide);

private:
    void refresh();
    QWidget* cardOf(const core::Change& change);

    size_t m_mostShown = 30;
};

} // namespace gui
