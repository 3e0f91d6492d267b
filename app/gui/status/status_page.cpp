#include "app/gui/status/status_page.h"

#include "app/gui/status/chain.h"

#include <QCheckBox>

namespace gui {

using core::Finding;
using core::Findings;
using core::Severity;

StatusPage::StatusPage(Session& session) : m_session(session) {
    m_verdict->setObjectName("verdict");
    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    words->addWidget(m_verdict);
    words->addWidget(m_subtitle);
    auto* header = new QHBoxLayout;
    header->setSpacing(14);
    header->addWidget(m_badge);
    header->addLayout(words, 1);
    header->addWidget(m_main);
    m_main->setMinimumSize(fontMetrics().height() * 9, fontMetrics().height() * 5 / 2);

    QVBoxLayout* page = pageLayout(this);
    page->setSpacing(16);
    page->addLayout(header);
    m_column = scrollingColumn(page);
    page->addLayout(toolRow());

    connect(m_main, &QPushButton::clicked, this, [this] {
        switch (next()) {
        case Next::Install:
            return Q_EMIT installWanted();
        case Next::Repair:
            return Q_EMIT repairWanted();
        case Next::Benchmark:
            return Q_EMIT benchmarkWanted();
        case Next::LookAgain:
            m_session.scan();
        }
    });
    connect(&session, &Session::changed, this, &StatusPage::refresh);
    refresh();
}

QLayout* StatusPage::toolRow() {
    QPushButton* again = button(tr("&Check again"), "checkAgain");
    QPushButton* deep = button(tr("&Deep check"), "deepCheck");
    deep->setToolTip(tr("Also compares every file with its recorded hash."));
    m_toolkits->setAccessibleName(tr("The CUDA toolkit to check"));
    m_toolkits->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(again, &QPushButton::clicked, this, [this] { m_session.scan(); });
    connect(deep, &QPushButton::clicked, this, [this] { m_session.scan(true); });
    connect(m_install, &QPushButton::clicked, this, &StatusPage::installWanted);
    connect(m_toolkits, &QComboBox::activated, this,
            [this] { m_session.selectToolkit(m_toolkits->currentData().toString().toStdString()); });
    auto* row = new QHBoxLayout;
    row->addWidget(again);
    row->addWidget(deep);
    row->addWidget(m_install);
    row->addWidget(m_wholeMachine);
    connect(m_wholeMachine, &QPushButton::clicked, this, [this] { m_session.focusOn(nullptr); });
    row->addStretch();
    row->addWidget(m_toolkits);
    return row;
}

StatusPage::Next StatusPage::next() const {
    const auto machine = m_session.machine();
    if (!machine || m_session.error())
        return Next::LookAgain;
    const auto workflow = m_session.checkup().nextWorkflow();
    if (workflow && workflow->name == core::WorkflowName::Repair)
        return Next::Repair;
    // With several toolkits and none selected there is no cure, but the wizard asks which is meant.
    if (lacksCudnn(m_session.findings()) && !machine->toolkits.empty())
        return Next::Install;
    const bool hasNothingToRun = machine->main() == nullptr && machine->focus() == nullptr;
    return hasErrors(m_session.findings()) || hasNothingToRun ? Next::LookAgain : Next::Benchmark;
}

QString StatusPage::subtitle() const {
    const core::Machine& machine = *m_session.machine();
    if (next() == Next::Install)
        return tr("You will see every change before it is made, and can undo it.");
    if (next() == Next::Repair)
        return tr("Repair shows its plan first, and can be undone.");
    if (hasErrors(m_session.findings()))
        return tr("What to do is below.");
    if (machine.focus() != nullptr)
        return tr("That is a prediction. The benchmark tests it for real.");
    if (machine.main() == nullptr)
        return tr("The Environments page shows what each of them gets.");
    if (machine.driver.present)
        return tr("Every part was loaded just now. The benchmark tests it on the GPU.");
    return tr("Every part was loaded just now.");
}

void StatusPage::refreshButtons() {
    const Next step = next();
    m_main->setText(std::array{tr("&Install cuDNN"), tr("&Repair"), tr("Run &benchmark"), tr("Check again")}.at(
        static_cast<size_t>(step)));
    const bool anyIsTicked = core::anyOf(m_session.findings(), [this](const Finding& one) {
        return one.isCurable() && !m_unticked.contains(one.summary);
    });
    m_main->setEnabled(!m_session.isScanning() && (step != Next::Repair || anyIsTicked));
    const bool isFocused = m_session.machine() && m_session.machine()->focus() != nullptr;
    m_wholeMachine->setVisible(isFocused);
    m_install->setVisible(step != Next::Install && !isFocused && m_session.machine() &&
                          !m_session.machine()->toolkits.empty());
}

void StatusPage::refresh() {
    const auto machine = m_session.isScanning() || m_session.error() ? nullptr : m_session.machine();
    const Findings findings = machine ? m_session.findings() : Findings();
    m_unticked.clear();
    for (const Finding& finding : findings)
        if (finding.replacesFramework())
            m_unticked << finding.summary;
    refreshButtons();
    clear(m_column);
    m_column->addWidget(chainView(machine.get(), findings));
    m_toolkits->setVisible(machine && machine->toolkits.size() > 1);
    if (!machine) {
        const bool failed = !m_session.isScanning() && m_session.error();
        m_badge->setTone(failed ? Tone::Bad : Tone::Neutral);
        m_verdict->setText(failed ? m_session.error()->cause : tr("Looking at this machine…"));
        m_subtitle->setText(failed ? withCommands(m_session.error()->nextStep) : tr("Nothing is changed by looking."));
        return;
    }
    // The worst finding comes first.
    const bool needsNothing = findings.empty() || findings.front().severity == Severity::Info;
    const Tone whenQuiet = m_session.checkup().isHealthy() ? Tone::Good : Tone::Neutral;
    m_badge->setTone(needsNothing ? whenQuiet : toneOf(findings.front().severity));
    m_verdict->setText(m_session.checkup().verdict());
    m_subtitle->setText(subtitle());
    for (const Finding& finding : findings)
        m_column->addWidget(findingCard(finding));
    m_column->addWidget(disclosure(tr("Where the loader looks for cuDNN"), searchView(*machine)));

    m_toolkits->clear();
    for (const core::Toolkit& toolkit : machine->toolkits)
        m_toolkits->addItem(phrase("%1 · %2", toolkit.title(), toolkit.root), toText(toolkit.root));
    m_toolkits->setCurrentIndex(m_toolkits->findData(toText(machine->selectedRoot)));
    if (isVisible())
        m_main->setFocus();
}

QWidget* StatusPage::findingCard(const Finding& finding) {
    const bool offersRepair = finding.isCurable() && next() == Next::Repair;
    QFrame* frame = card();
    frame->setObjectName("finding-" + finding.code());
    frame->setAccessibleName(finding.summary);
    auto* words = new QVBoxLayout;
    words->setSpacing(3);
    words->addWidget(label(finding.summary, Style::Strong));
    if (finding.severity != Severity::Info)
        words->addWidget(label(finding.kind->effectText(), Style::Faint));
    words->addWidget(
        label(offersRepair ? phrase(tr("Repair: %1"), finding.advice.text) : withCommands(finding.advice)));
    if (!finding.paths.empty())
        words->addWidget(disclosure(tr("Paths"), label(core::joined(finding.paths, "\n"), Style::Code)));
    auto* row = new QHBoxLayout(frame);
    row->setContentsMargins(14, 11, 14, 9);
    row->setSpacing(11);
    row->addWidget(new Badge(toneOf(finding.severity)), 0, Qt::AlignTop);
    row->addLayout(words, 1);
    addCopyButtons(row, finding.advice);
    if (!offersRepair)
        return frame;
    auto* tick = new QCheckBox(tr("Repair"));
    tick->setAccessibleName(phrase(tr("Repair: %1"), finding.summary));
    tick->setChecked(!m_unticked.contains(finding.summary));
    connect(tick, &QCheckBox::toggled, this, [this, summary = finding.summary](bool ticked) {
        if (ticked)
            m_unticked.removeAll(summary);
        else
            m_unticked << summary;
        refreshButtons();
    });
    row->addWidget(tick, 0, Qt::AlignTop);
    return frame;
}

} // namespace gui
