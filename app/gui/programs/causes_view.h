#pragma once

#include "app/gui/guide.h"
#include "core/workflows/explain.h"

namespace gui {

/// The causes that an error allows, those that this machine confirms first.
class CausesView : public QWidget {
    Q_OBJECT
public:
    explicit CausesView(Guide& guide);

    void explainText(const QString& log);
    void explainFile(const Path& file);
    void forget();
    bool hasError() const { return m_matches.has_value(); }

Q_SIGNALS:
    void changed();
    void failed(const core::Error& error);

private:
    using Matches = std::vector<core::LogMatch>;

    struct Answer {
        std::vector<core::Cause> causes;
        core::Advice build;
    };

    void match(const std::function<Expected<Matches>(const core::Monitor&)>& read, const Path& file = {});
    void weigh();
    void showAnswer(const Answer& answer);
    NextSteps stepsFor(const core::Cause& cause) const;

    Guide& m_guide;
    Session& m_session;
    std::optional<Matches> m_matches; ///< Nothing while there is no error to explain.
    Path m_file;                      ///< Where the matches are from, if they were not pasted.
    int m_question = 0;               ///< Counts the errors, so that an answer to an earlier one is dropped.
    QVBoxLayout* m_column = columnIn(this);
    std::unique_ptr<Activity> m_work = std::make_unique<Activity>();
};

} // namespace gui
