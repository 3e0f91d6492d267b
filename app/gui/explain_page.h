#pragma once

#include "app/gui/page.h"
#include "core/workflows/explain.h"

#include <QPlainTextEdit>
#include <QTimer>

namespace gui {

/// A box to paste an error into, and the causes that it allows.
class ExplainPage : public Page {
    Q_OBJECT
public:
    explicit ExplainPage(Guide& guide);

    void explainText(const QString& log) { m_log->setPlainText(log); }
    void explainFile(const Path& file);

private:
    /// Nothing while there is no text.
    using Matches = std::optional<std::vector<core::LogMatch>>;

    struct Answer {
        std::vector<core::Cause> causes;
        core::Advice build;
    };

    void match(const std::function<Expected<Matches>(const core::Monitor&)>& read, const Path& file = {});
    void weigh();
    void showAnswer(const Answer& answer);
    NextSteps stepsFor(const core::Cause& cause) const;

    Matches m_matches;
    Path m_file; ///< Where the matches are from, if not from the box.
    QPlainTextEdit* m_log = new QPlainTextEdit;
    QTimer* m_pause = new QTimer(this);
    Activity* m_weighing = new Activity;
};

} // namespace gui
