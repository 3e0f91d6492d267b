#include "app/gui/programs/causes_view.h"

namespace gui {

using namespace core;

CausesView::CausesView(Guide& guide) : m_guide(guide), m_session(guide.session()) {
    m_work->workUnseen();
    hide();
    connect(&m_session, &Session::changed, this, &CausesView::weigh);
}

void CausesView::explainText(const QString& log) {
    match([log](const Monitor&) { return matchLog(log.toStdString()); });
}

void CausesView::explainFile(const Path& file) {
    match([file](const Monitor& monitor) { return matchLogFile(file, monitor); }, file);
}

void CausesView::forget() {
    ++m_question;
    m_work->abandon();
    m_matches.reset();
    clear(m_column);
    hide();
    Q_EMIT changed();
}

void CausesView::match(const std::function<Expected<Matches>(const Monitor&)>& read, const Path& file) {
    forget();
    m_work->start({}, read, [this, file](const Expected<Matches>& matches) {
        m_file = file;
        if (!matches)
            return Q_EMIT failed(matches.error());
        // The error has just happened, so the machine may have changed since it was last looked at. And a build uses
        // the machine's cuDNN, whatever project it is made in, unless it is of an extension.
        const std::optional<FailedBuild> build = failedBuildIn(*matches);
        const bool isOfMachine = build && !build->isOfExtension;
        ScanOptions options = isOfMachine ? m_session.optionsFor(nullptr) : m_session.options();
        options.failedBuild = build;
        m_session.lookAt(options);
        m_session.afterLook(this, [this, matches = *matches, question = m_question] {
            if (question != m_question)
                return;
            m_matches = matches;
            show();
            Q_EMIT changed();
            weigh();
        });
    });
}

void CausesView::weigh() {
    if (!m_matches || !m_session.isCurrent())
        return clear(m_column);
    const auto work = [matches = *m_matches, checkup = m_session.checkup()](const Monitor&) -> Expected<Answer> {
        return Answer{causesOf(matches, *checkup.machine, checkup.findings), buildAdvice(matches, *checkup.machine)};
    };
    m_work->start({}, work, [this](const Expected<Answer>& answer) {
        answer ? showAnswer(*answer) : Q_EMIT failed(answer.error());
    });
}

NextSteps CausesView::stepsFor(const Cause& cause) const {
    if (cause.isCurable && lacksCudnn(m_session.findings()))
        return m_guide.stepsFor(
            adviseWorkflow({.name = WorkflowName::Install, .withCompiler = m_session.machine()->toolkits.empty()}));
    if (cause.isCurable)
        return {m_guide.repairStep(tr("Repair…"))};
    return m_guide.stepsFor(Error{cause.summary, cause.advice}, {});
}

void CausesView::showAnswer(const Answer& answer) {
    clear(m_column);
    if (!m_file.empty())
        m_column->addWidget(label(toText(m_file), Style::Faint));
    const NextSteps examine{
        {tr("Run and watch the program instead"), "offerToTrace", [this] { m_guide.navigator().offerToTrace({}); }}};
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
