#include "app/gui/explain_page.h"

#include <QtWidgets>

namespace gui {

using namespace core;

ExplainPage::ExplainPage(Guide& guide) : Page(guide, tr("Explain an error")) {
    m_log->setObjectName("log");
    m_log->setPlaceholderText(tr("Paste a traceback or a build log here. It stays on this machine."));
    m_log->setAccessibleName(m_log->placeholderText());
    m_log->setTabChangesFocus(true);
    m_log->setAcceptDrops(false); // A dropped file is for the window to read, and its address is no log.
    m_log->setFont(QFont("monospace"));
    m_log->setFixedHeight(fontMetrics().height() * 5);
    m_pause->setSingleShot(true);
    m_pause->setInterval(200);
    m_activity->workUnseen();
    m_weighing->workUnseen();
    m_header->addWidget(verdictLine(m_session));
    m_header->addWidget(m_log);
    m_header->addWidget(m_weighing);

    const auto open = [this] {
        if (const Path file = askForFile(this, tr("Open a log")); !file.empty())
            explainFile(file);
    };
    const auto copyReport = [this] {
        m_session.afterLook(this, [this] {
            QApplication::clipboard()->setText(bugReport(*m_session.machine(), m_session.findings()));
            tell(Tone::Good, tr("The report is on the clipboard."),
                 tr("User and host names were removed. Read it before you post it."));
        });
    };
    addButtons({buttonFor({tr("Open a log…"), "openLog", open}),
                buttonFor({tr("Copy a report for a bug tracker"), "copyReport", copyReport})});

    connect(m_log, &QPlainTextEdit::textChanged, m_pause, qOverload<>(&QTimer::start));
    connect(m_pause, &QTimer::timeout, this, [this] {
        match([text = m_log->toPlainText()](const Monitor&) {
            return text.trimmed().isEmpty() ? Matches() : matchLog(text.toStdString());
        });
    });
    connect(&m_session, &Session::changed, this, &ExplainPage::weigh);
}

void ExplainPage::explainFile(const Path& file) {
    m_log->clear();
    m_pause->stop();
    match([file](const Monitor& monitor) -> Expected<Matches> { return TRY(matchLogFile(file, monitor)); }, file);
}

void ExplainPage::match(const std::function<Expected<Matches>(const Monitor&)>& read, const Path& file) {
    m_notice->hide();
    m_activity->start({}, read, [this, file](const Expected<Matches>& matches) {
        m_matches.reset();
        m_file = file;
        clear(m_column);
        if (!matches)
            return report(matches.error(), {.unchanged = [this, file] { explainFile(file); }});
        if (!*matches)
            return;
        // The error has just happened, so the machine may have changed since it was last looked at. And a build uses
        // the machine's cuDNN, whatever project it is made in, unless it is of an extension.
        const std::optional<FailedBuild> build = failedBuildIn(**matches);
        const bool isOfMachine = build && !build->isOfExtension;
        ScanOptions options = isOfMachine ? m_session.optionsFor(nullptr) : m_session.options();
        options.failedBuild = build;
        m_session.lookAt(options);
        m_session.afterLook(this, [this, matches = *matches] {
            m_matches = matches;
            weigh();
        });
    });
}

void ExplainPage::weigh() {
    if (!m_matches || !m_session.isCurrent())
        return clear(m_column);
    const auto work = [matches = *m_matches, checkup = m_session.checkup()](const Monitor&) -> Expected<Answer> {
        return Answer{causesOf(matches, *checkup.machine, checkup.findings), buildAdvice(matches, *checkup.machine)};
    };
    m_weighing->start({}, work, [this](const Expected<Answer>& answer) {
        if (m_matches)
            answer ? showAnswer(*answer) : report(answer.error());
    });
}

NextSteps ExplainPage::stepsFor(const Cause& cause) const {
    if (cause.isCurable && lacksCudnn(m_session.findings()))
        return m_guide.stepsFor(
            adviseWorkflow({.name = WorkflowName::Install, .withCompiler = m_session.machine()->toolkits.empty()}));
    if (cause.isCurable)
        return {m_guide.repairStep(tr("Repair…"))};
    return m_guide.stepsFor(Error{cause.summary, cause.advice}, {});
}

void ExplainPage::showAnswer(const Answer& answer) {
    clear(m_column);
    if (!m_file.empty())
        m_column->addWidget(label(toText(m_file), Style::Faint));
    const NextSteps examine{m_guide.pageStep(tr("Check the program itself…"), "goToProgram", PageName::Program)};
    if (m_matches->empty()) {
        addNotice(m_column, "cause", Tone::Neutral,
                  tr("Not recognised: this text has no message that is known to concern cuDNN."), {}, examine);
        return;
    }
    QString heading;
    QStringList possible;
    QString possibleTitle;
    for (const Cause& cause : answer.causes) {
        if (cause.isGuess && (cause.isCudnnFault || answer.causes.front().isConfirmed)) {
            possible << "•  " + cause.summary;
            possibleTitle = cause.standing();
            continue;
        }
        if (std::exchange(heading, cause.standing()) != cause.standing())
            m_column->addWidget(label(heading, Style::Heading));
        addNotice(m_column, "cause", cause.isConfirmed ? Tone::Bad : Tone::Info, cause.summary,
                  cause.isCurable ? phrase(tr("Repair: %1"), cause.advice.text) : cause.advice, stepsFor(cause));
    }
    if (!answer.build.isEmpty())
        addNotice(m_column, "build", Tone::Info, tr("Tell the build where cuDNN is."), answer.build,
                  m_guide.stepsFor(answer.build));
    else if (heading.isEmpty())
        addNotice(m_column, "cause", Tone::Info, tr("Nothing that was checked here explains this."),
                  tr("The program may have an environment of its own, or the log may come from another machine."),
                  examine);
    if (!possible.isEmpty())
        m_column->addWidget(disclosure(heading == possibleTitle ? tr("Other possible causes") : possibleTitle,
                                       label(possible.join('\n')), heading.isEmpty()));
    QStringList lines;
    for (const LogMatch& match : *m_matches)
        lines << match.line;
    lines.removeDuplicates();
    m_column->addWidget(disclosure(tr("The lines that matter"), label(lines.join('\n'), Style::Code)));
}

} // namespace gui
