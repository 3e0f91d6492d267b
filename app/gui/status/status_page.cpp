#include "app/gui/status/status_page.h"

#include "app/gui/programs/program_cards.h"
#include "app/gui/status/chain.h"

#include <QCheckBox>

#include <span>

namespace gui {

using namespace core;

StatusPage::StatusPage(Guide& guide) : Page(guide) {
    m_verdict->setObjectName("verdict");
    m_badge->setObjectName("verdictBadge");
    auto* words = new QVBoxLayout;
    words->setSpacing(gap() / 3);
    words->addWidget(m_verdict);
    words->addWidget(m_subtitle);
    auto* header = new QHBoxLayout;
    header->addWidget(m_badge, 0, Qt::AlignTop);
    header->addLayout(words, 1);
    header->addWidget(m_main, 0, Qt::AlignTop);
    m_header->addLayout(header);
    m_main->setMinimumSize(fontMetrics().height() * 8, m_badge->height());
    m_main->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
    addToolRow();

    connect(m_main, &QPushButton::clicked, this, [this] {
        m_notice->hide();
        const NextStep step = mainStep(leg());
        step.take();
        if (!step.acknowledgement.isEmpty())
            tell(Tone::Good, tr("It is on the clipboard."));
    });
    connect(&m_session, &Session::changed, this, &StatusPage::refresh);
    refresh();
}

void StatusPage::addToolRow() {
    QPushButton* deep = button(tr("&Deep check"), "deepCheck");
    deep->setToolTip(tr("Also reads every file, to find any that has been altered."));
    m_toolkits->setObjectName("viewedToolkit");
    m_toolkits->setAccessibleName(tr("The toolkit to view. That changes nothing."));
    m_toolkits->setToolTip(m_toolkits->accessibleName());
    m_toolkits->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    addButtons({m_again, deep, m_install, m_wholeMachine, buttonFor(m_guide.otherMachineStep()), m_toolkits});
    const auto lookAgain = [this](bool isDeep) {
        m_notice->hide();
        m_session.scan(isDeep);
    };
    connect(m_again, &QPushButton::clicked, this, [lookAgain] { lookAgain(false); });
    connect(deep, &QPushButton::clicked, this, [lookAgain] { lookAgain(true); });
    connect(m_install, &QPushButton::clicked, this, [this] { m_navigator.install({}); });
    connect(m_wholeMachine, &QPushButton::clicked, this, [this] { m_session.focusOn(nullptr); });
    connect(m_toolkits, &QComboBox::activated, this,
            [this] { m_session.viewToolkit(m_toolkits->currentData().toString().toStdString()); });
}

Leg StatusPage::leg() const {
    return m_session.machine() ? nextLeg(m_session.checkup()) : Leg::LookAgain;
}

NextStep StatusPage::mainStep(Leg next) const {
    if (!m_session.machine())
        return {Text::tr("&Check again"), "", [this] { m_session.scan(); }};
    return stepFor(next, m_session.checkup(), m_guide, m_unticked);
}

QString StatusPage::subtitle() const {
    const Machine& machine = *m_session.machine();
    const GpuRun* run = m_session.latestRun();
    const Leg next = leg();
    if (next == Leg::SetUp)
        return tr("Say what you want to run, and you get the plan for all that it needs.");
    if (next == Leg::InstallCudnn)
        return tr("You will see every change before it is made, and can undo it.");
    const bool runsSystemTool =
        std::ranges::any_of(m_session.findings(), [](const Finding& one) { return one.systemChange() != nullptr; });
    if (next == Leg::Repair && runsSystemTool)
        return tr("Repair shows its plan first, and what of it can be undone.");
    if (next == Leg::Repair || next == Leg::RepairProgram)
        return tr("Repair shows its plan first, and can be undone.");
    if (m_session.verdict().tone == Tone::Bad)
        return tr("What to do is below.");
    if (run != nullptr && run->outcome == GpuOutcome::Passed && !machine.driver.isAssumed())
        return tr("It has been tested on the GPU, and has not changed since.");
    if (machine.trace)
        return tr("That is what it did when it was run.");
    if (machine.focus() != nullptr)
        return tr("That is a prediction, made without running it.");
    if (machine.main() == nullptr)
        return tr("The Programs page shows what each of them gets.");
    if (machine.driver.present)
        return tr("Every part was loaded just now. The benchmark tests it on the GPU.");
    return tr("Every part was loaded just now.");
}

void StatusPage::refreshButtons() {
    const Leg step = leg();
    m_main->setText(mainStep(step).title);
    const bool anyIsTicked = std::ranges::any_of(m_session.findings(), [this](const Finding& one) {
        return one.isCurable() && !m_unticked.contains(one.key());
    });
    m_main->setEnabled(m_session.isCurrent() && (step != Leg::Repair || anyIsTicked));
    const bool isFocused = m_session.machine() && m_session.machine()->hasSubject();
    m_again->setVisible(step != Leg::LookAgain);
    m_wholeMachine->setVisible(isFocused);
    m_install->setVisible(m_session.machine() && m_session.machine()->main() != nullptr && !isFocused);
}

void StatusPage::refresh() {
    m_unticked.clear();
    refreshButtons();
    const Verdict verdict = m_session.verdict();
    m_badge->setTone(verdict.tone);
    m_verdict->setText(verdict.sentence);
    m_subtitle->setText(m_session.isCurrent() ? subtitle() : tr("Nothing is changed by looking."));
    clear(m_column);
    m_column->addWidget(chainView(m_session));
    if (!m_session.isCurrent()) {
        m_toolkits->setVisible(m_toolkits->count() > 1);
        return;
    }
    const Machine& machine = *m_session.machine();
    addViewingNotice();
    if (machine.driver.isAssumed())
        addNotice(m_column, "otherMachine", Tone::Info, tr("Repairs and installs choose for that machine too."), {},
                  {{tr("Back to this machine"), "judgeThisMachine", [this] { m_session.judgeFor({}); }}});
    addRun(m_session.latestRun());
    for (const Program& program : machine.programs)
        if (const GpuRun* run = m_session.latestRun(program.location()); run != nullptr && machine.focus() == nullptr)
            addRun(run);
    for (const Finding& finding : m_session.findings()) {
        // That environments bring their own cuDNN is on its card in the chain.
        const bool isInChain = finding.code() == "not-installed" && finding.severity == Severity::Info;
        if (!isInChain)
            m_column->addWidget(cardOf(finding));
    }
    addPrograms();
    m_column->addWidget(disclosure(tr("Where programs look for cuDNN"), searchView(machine)));

    m_toolkits->clear();
    for (const Toolkit& toolkit : machine.toolkits)
        //: A choice that changes nothing. %1 is a toolkit such as "CUDA 13.0", and %2 its folder's name.
        m_toolkits->addItem(phrase(tr("View %1 (%2)"), toolkit.title(), toolkit.root.filename()), toText(toolkit.root));
    m_toolkits->setCurrentIndex(m_toolkits->findData(toText(machine.selectedRoot)));
    m_toolkits->setVisible(m_toolkits->count() > 1);
    if (isVisible())
        m_main->setFocus();
}

void StatusPage::addViewingNotice() {
    const Machine& machine = *m_session.machine();
    if (!m_session.isOnlyViewing())
        return;
    const Toolkit* usual = machine.toolkitAt(m_session.usualToolkit());
    NextSteps steps = m_guide.stepsFor(adviseWorkflow({WorkflowName::Switch, machine.selectedRoot}));
    steps.push_back({tr("Stop viewing"), "stopViewing", [this] { m_session.viewToolkit({}); }});
    addNotice(m_column, "viewing", Tone::Info, phrase(tr("You are only viewing %1."), machine.selected()->title()),
              usual != nullptr ? phrase(tr("Your programs go on using %1 until you switch."), usual->title())
                               : QString(),
              steps);
}

void StatusPage::addRun(const GpuRun* run) {
    if (run == nullptr || (!run->hasFailed() && run->outcome != GpuOutcome::Passed))
        return;
    const std::optional<Headline> headline = headlineOf(*run);
    const bool isDoubtful = headline && headline->health == Headline::Health::Doubtful;
    auto* card = new Card("latestRun", isDoubtful ? Tone::Warning : toneOf(*run),
                          headline ? headline->figure() : run->verdict());
    card->addLine(headline ? headline->sentence : run->problem);
    card->addAdvice(run->nextStep);
    card->addLine(titleOf(*run), Style::Faint);
    NextSteps steps = m_guide.stepsFor(run->nextStep);
    if (run->hasFailed())
        steps.push_back(
            {tr("Test again"), "testAgain", [this, subject = run->environment] { m_navigator.test(subject); }});
    else if (headline)
        steps.push_back(m_guide.pageStep(tr("Show"), "showRun", PageName::Benchmark));
    card->addSteps(steps);
    m_column->addWidget(card);
}

void StatusPage::addPrograms() {
    constexpr size_t mostShown = 4;
    const Machine& machine = *m_session.machine();
    if (machine.hasSubject())
        return;
    std::vector<ProgramRow> rows = programRows(machine);
    if (rows.empty() && hasErrors(m_session.findings()))
        return;
    std::stable_partition(rows.begin(), rows.end(), [](const ProgramRow& row) { return row.fault != nullptr; });
    auto* card = new Card("programs", std::nullopt, tr("Your programs"));
    for (const ProgramRow& row : std::span(rows).first(std::min(rows.size(), mostShown))) {
        const Verdict verdict = verdictOf(row, m_session);
        const QString name = row.need != nullptr ? phrase("%1 · %2", row.name, row.need->title) : row.name;
        card->addWidget(badgedLine(verdict.tone, phrase("%1 · %2", name, verdict.sentence)));
    }
    if (rows.size() > mostShown)
        card->addLine(phrase(Text::tr("and %1 more"), rows.size() - mostShown), Style::Faint);
    if (rows.empty()) {
        card->addLine(tr("No environment with PyTorch, JAX or another framework was found."), Style::Faint);
        card->addSteps({{tr("Set one up…"), "setUp", [this] { m_navigator.setUp(); }},
                        m_guide.pageStep(tr("Check a program of mine…"), "goToPrograms", PageName::Programs)});
    } else {
        card->addSteps({m_guide.pageStep(tr("Show"), "goToPrograms", PageName::Programs)});
    }
    m_column->addWidget(card);
}

/// On a new machine, the lack of cuDNN is where one starts, and what is best depends on what is to run.
QWidget* StatusPage::setUpCard() {
    const Machine& machine = *m_session.machine();
    auto* card = new Card("newMachine", Tone::Info, tr("Nothing that uses the GPU is installed yet."));
    card->addLine(tr("PyTorch, JAX and TensorFlow bring their own cuDNN, and need no CUDA toolkit and no password."));
    card->addLine(machine.toolkits.empty()
                      ? tr("No CUDA toolkit was found. For your own CUDA code, you get a compiler too.")
                      : tr("For your own CUDA code, cuDNN goes into your CUDA toolkit."));
    NextSteps steps{{tr("Choose what to run…"), "setUp", [this] { m_navigator.setUp(); }}};
    if (machine.toolkits.empty())
        steps.push_back(m_guide.chooseToolkitStep(tr("I have a toolkit…")));
    card->addSteps(steps);
    return card;
}

QWidget* StatusPage::cardOf(const Finding& finding) {
    if (lacksCudnn({finding}) && hasNothingToRun(m_session.checkup()))
        return setUpCard();
    if (!finding.isCurable())
        return findingCard(finding, m_guide.stepsFor(finding));
    if (lacksCudnn(m_session.findings()) && leg() != Leg::Repair)
        return findingCard(finding, m_guide.stepsFor(adviseWorkflow({WorkflowName::Install})));
    QStringList others;
    for (const Finding& other : m_session.findings())
        if (other.isCurable() && other.key() != finding.key())
            others << other.key();
    NextSteps steps{m_guide.repairStep(others.isEmpty() ? tr("Repair…") : tr("Repair only this…"), others)};
    if (const std::string id = changeToUndo(finding); !id.empty())
        steps.insert(steps.begin(), m_guide.stepsFor(adviseWorkflow({WorkflowName::Undo, id})).front());
    Card* card = findingCard(finding, {});
    if (!others.isEmpty()) {
        auto* tick = new QCheckBox(tr("Repair"));
        tick->setAccessibleName(phrase(tr("Repair: %1"), finding.summary));
        tick->setChecked(!m_unticked.contains(finding.key()));
        connect(tick, &QCheckBox::toggled, this, [this, key = finding.key()](bool ticked) {
            if (ticked)
                m_unticked.removeAll(key);
            else
                m_unticked << key;
            refreshButtons();
        });
        card->addAside(tick);
    }
    card->addSteps(steps);
    return card;
}

} // namespace gui
