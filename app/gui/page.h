#pragma once

// The frame that gives every page the same layout.

#include "app/gui/guide.h"

class QScrollArea;

namespace gui {

/// What every page is made of. Messages and progress appear between its content and its buttons, so that neither
/// moves under the pointer.
class Page : public QWidget {
    Q_OBJECT
public:
    bool isBusy() const { return m_activity->isRunning(); }
    /// How much more room its content would need, to be seen without scrolling.
    int heightOutOfSight() const;
    void report(const core::Error& error, const Retry& retry = {});
    void tell(Tone tone, const QString& headline, const QString& detail = {}) {
        m_notice->present(tone, headline, detail);
    }

protected:
    /// Without a title, the page makes its own heading.
    explicit Page(Guide& guide, const QString& title = {});

    /// A row at the bottom, which wraps.
    void addButtons(std::initializer_list<QWidget*> buttons);
    /// For a page that has nothing but its message to show, which would otherwise stand below a blank.
    void putMessagesOnTop(bool onTop);
    void scrollTo(QWidget* widget);
    void scrollToTop();

    Guide& m_guide;
    Session& m_session;
    Navigator& m_navigator;

    QVBoxLayout* m_header = new QVBoxLayout;
    QVBoxLayout* m_column = new QVBoxLayout; ///< It scrolls.
    Notice* m_notice = new Notice("notice");
    Activity* m_activity = new Activity;
    QVBoxLayout* m_footer = new QVBoxLayout;

private:
    QScrollArea* m_scrolling;
    QWidget* m_filler = new QWidget; ///< Takes the room of the column, while that is hidden.
};

/// The session's verdict in one line, for the pages beside Status.
QWidget* verdictLine(Session& session);

} // namespace gui
