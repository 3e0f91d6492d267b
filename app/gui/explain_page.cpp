#include "app/gui/explain_page.h"

#include <QtWidgets>

namespace gui {

using namespace core;

ExplainPage::ExplainPage(Session& session) : m_session(session) {
    m_log->setObjectName("log");
    m_log->setPlaceholderText(tr("Paste a traceback or a build log here. It stays on this machine."));
    m_log->setAccessibleName(m_log->placeholderText());
    m_log->setTabChangesFocus(true);
    m_log->setFont(QFont("monospace"));
    m_log->setFixedHeight(fontMetrics().height() * 7);
    m_pause->setSingleShot(true);
    m_pause->setInterval(200);
    m_activity->workUnseen();
    m_repair->hide();

    QPushButton* open = button(tr("&Open a log…"), "openLog");
    QPushButton* report = button(tr("&Copy a report for a bug tracker"), "copyReport");
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(open);
    buttons->addWidget(report);
    buttons->addStretch();
    buttons->addWidget(m_repair);
    QVBoxLayout* page = pageLayout(this, {label(tr("Explain an error"), Style::Title), m_log, m_notice, m_activity});
    m_column = scrollingColumn(page);
    page->addLayout(buttons);

    connect(m_log, &QPlainTextEdit::textChanged, m_pause, qOverload<>(&QTimer::start));
    connect(m_pause, &QTimer::timeout, this, [this] {
        match([text = m_log->toPlainText()](const Monitor&) {
            return text.trimmed().isEmpty() ? Matches() : matchLog(text.toStdString());
        });
    });
    connect(m_repair, &QPushButton::clicked, this, &ExplainPage::repairWanted);
    connect(&session, &Session::changed, this, &ExplainPage::showCauses);
    connect(open, &QPushButton::clicked, this, [this] {
        if (const Path file = QFileDialog::getOpenFileName(this, tr("Open a log")).toStdString(); !file.empty())
            match([file](const Monitor& monitor) -> Expected<Matches> { return TRY(matchLogFile(file, monitor)); });
    });
    connect(report, &QPushButton::clicked, this, [this] {
        if (!m_session.machine())
            return;
        QApplication::clipboard()->setText(bugReport(*m_session.machine(), m_session.findings()));
        m_notice->present(Tone::Good, tr("The report is on the clipboard."),
                          tr("User and host names were removed. Read it before you post it."));
    });
}

void ExplainPage::match(const std::function<Expected<Matches>(const core::Monitor&)>& read) {
    m_activity->start({}, read, [this](const auto& matches) {
        m_matches = matches.value_or(std::nullopt);
        showCauses();
        if (!matches)
            m_notice->present(matches.error());
    });
}

void ExplainPage::showCauses() {
    clear(m_column);
    m_notice->hide();
    m_repair->hide();
    if (!m_matches || !m_session.machine() || m_session.isScanning())
        return;
    if (m_matches->empty())
        return m_notice->present(Tone::Neutral,
                                 tr("Not recognised: this text has no message that is known to concern cuDNN."));
    QString heading;
    QStringList possible;
    QString possibleTitle;
    const std::vector<Cause> causes = causesOf(*m_matches, *m_session.machine(), m_session.findings());
    for (const Cause& cause : causes) {
        if (cause.isCudnnFault && cause.isGuess) {
            possible << "•  " + cause.summary;
            possibleTitle = cause.standing();
            continue;
        }
        if (std::exchange(heading, cause.standing()) != cause.standing())
            m_column->addWidget(label(heading, Style::Heading));
        auto* notice = new Notice("cause");
        m_column->addWidget(notice);
        notice->present(cause.isConfirmed ? Tone::Bad : Tone::Info, cause.summary,
                        cause.isCurable ? phrase(tr("Repair: %1"), cause.advice.text) : cause.advice);
        if (cause.isCurable)
            m_repair->show();
    }
    if (const Advice flags = buildAdvice(*m_matches, *m_session.machine()); !flags.isEmpty())
        m_column->addWidget(label(flags.text));
    if (!possible.isEmpty())
        m_column->addWidget(disclosure(possibleTitle, label(possible.join('\n')), !causes.front().isConfirmed));
    QStringList lines;
    for (const LogMatch& match : *m_matches)
        lines << match.line;
    lines.removeDuplicates();
    m_column->addWidget(disclosure(tr("The lines that matter"), label(lines.join('\n'), Style::Code)));
}

} // namespace gui
