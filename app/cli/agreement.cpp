#include "app/cli/agreement.h"

#include "app/cli/proposal_view.h"
#include "core/workflows/history.h"
#include "core/workflows/licence.h"

namespace cli {

using namespace core;

namespace {

QString questionFor(const Proposal& proposal) {
    switch (proposal.kind) {
    case Proposal::Kind::Recovery:
        return Text::tr("Recover it?");
    case Proposal::Kind::Download:
    case Proposal::Kind::DownloadToFolder:
        if (proposal.downloadBytes() == 0)
            return Text::tr("Download it?");
        //: %1 is a size.
        return phrase(Text::tr("Download %1?"), sizeText(proposal.downloadBytes()));
    case Proposal::Kind::Undo:
        if (proposal.systemRun() != nullptr)
            return Text::tr("Remove these packages?");
        return Text::tr("Put these back as they were?");
    case Proposal::Kind::Clean:
        return Text::tr("Delete them?");
    case Proposal::Kind::Plan:
        break;
    }
    if (const installer::SystemRun* run = proposal.systemRun())
        return phrase(Text::tr("Let %1 change the system?"), nameOf(run->tool));
    return proposal.needs(Consent::Kind::Replacement) ? Text::tr("Replace the framework, and go ahead?")
                                                      : Text::tr("Go ahead?");
}

/// As much of a licence as leaves the plan on the screen. NVIDIA's has a paragraph on each line.
QString beginningOf(const QString& licence) {
    constexpr int mostLines = 3;
    constexpr int mostLetters = 240;
    QStringList lines = licence.split('\n');
    lines.removeIf([](const QString& line) { return line.trimmed().isEmpty(); });
    if (lines.size() <= mostLines && licence.size() <= mostLetters)
        return licence;
    return lines.mid(0, mostLines).join('\n').left(mostLetters).trimmed() + " …";
}

} // namespace

Agreement::Agreement(Workflow& workflow, const Options& options, Console& console)
    : m_workflow(workflow), m_options(options), m_console(console) {
    console.json["changed"] = false;
}

Expected<> Agreement::confirm(const QString& question) {
    if (m_options.yes)
        return {};
    if (!m_console.canAsk())
        return refuse(Text::tr("There is no terminal to ask for agreement on, so nothing was changed."),
                      Text::tr("Add --yes to agree beforehand."));
    if (!m_console.ask(question))
        return cancelled();
    return {};
}

Expected<> Agreement::acceptLicence(const Proposal& proposal) {
    if (m_options.acceptLicence || !proposal.needs(Consent::Kind::Licence))
        return {};
    if (!m_console.canAsk())
        return refuse(Text::tr("NVIDIA's licence has not been accepted."),
                      Text::tr("Run this in a terminal to read it, or accept it with --accept-license."));
    const QString licence =
        licenceOf(proposal, m_workflow.options().servers, m_console.monitor()).remove('\r').trimmed();
    const QString beginning = beginningOf(licence);
    const QString question = Text::tr("Do you accept NVIDIA's licence?");
    m_console.tell("\n" + beginning, Tone::Faint);
    if (beginning == licence)
        return m_console.ask(question) ? Expected<>() : cancelled();
    for (;;) {
        m_console.tell(Text::tr("To read all of the licence, answer r."));
        const QString answer = m_console.answerTo(question);
        if (answer != "r")
            return isYes(answer) ? Expected<>() : cancelled();
        m_console.tell(licence + "\n");
        if (!proposal.isPreliminary()) // It has been scrolled away.
            showProposal(proposal, m_options, m_console);
    }
}

/// The other consents have been shown, and the one question covers them.
Expected<> Agreement::agreeTo(const Proposal& proposal) {
    TRY(m_console.requireOutputWritten()); // Or the plan has not been shown.
    if (proposal.needs(Consent::Kind::Replacement) && m_options.yes && !m_options.replaceFramework)
        return refuse(Text::tr("Replacing the framework has not been agreed to, so nothing was changed."),
                      Text::tr("Add --replace-framework to agree beforehand."));
    TRY(acceptLicence(proposal));
    return confirm(questionFor(proposal));
}

Expected<Proposal> Agreement::propose() {
    for (;;) {
        Proposal proposal = TRY(m_workflow.propose(m_console.monitor()));
        showBackground(proposal, m_options, m_console);
        if (!proposal.isPreliminary())
            return proposal;
        const bool isDownload = proposal.kind == Proposal::Kind::Download;
        if (m_options.dryRun) {
            m_wouldDownload = m_wouldDownload || isDownload;
            if (m_workflow.goOnWithout(proposal))
                continue;
            return proposal;
        }
        const Expected<> done = agreeTo(proposal).and_then(
            [&] { return m_workflow.carryOut(proposal, Prompt::Terminal, m_console.monitor()); });
        if (done && !isDownload)
            m_console.json["changed"] = true;
        if (done)
            continue;
        const bool isWrongFile = done.error().kind == Error::Kind::WrongHash;
        if (!isDownload || isWrongFile || m_console.monitor().isCancelled() || !m_workflow.goOnWithout(proposal))
            return tl::unexpected(done.error());
        m_console.tell(wordsOf(done.error().asAdvice()), Tone::Warning);
    }
}

Expected<bool> Agreement::apply(const Proposal& proposal) {
    showProposal(proposal, m_options, m_console);
    if (proposal.obstacle)
        return tl::unexpected(*proposal.obstacle);
    if (proposal.isEmpty() || m_options.dryRun)
        return false;
    TRY(agreeTo(proposal));
    Monitor monitor = m_console.monitor();
    if (proposal.systemRun() != nullptr)
        monitor.log = [this](const QString& line) { m_console.tell("  " + line, Tone::Faint); };
    const Expected<> done = m_workflow.carryOut(proposal, Prompt::Terminal, monitor);
    const bool changed = done || done.error().kind == Error::Kind::PartlyDone;
    if (changed)
        m_console.json["changed"] = true;
    if (changed && proposal.kind == Proposal::Kind::Plan) {
        m_console.json["id"] = toText(proposal.plan.id());
        const bool isOfSystem = proposal.systemRun() != nullptr;
        if (isOfSystem ? changeWithId(proposal.plan.id()).value_or(Change()).canBeUndone() : !m_options.noBackup)
            m_console.print(phrase(Text::tr("To revert this, run: cudnn-setup undo %1"), proposal.plan.id()),
                            Tone::Faint);
    }
    TRY(done);
    return true;
}

} // namespace cli
