#include "app/gui/status/repair_page.h"

#include "app/gui/status/chain.h"
#include "core/applying/applying.h"
#include "core/faults/content_cure.h"
#include "core/faults/verdict.h"
#include "core/releases/cache.h"
#include "core/verification/aftercheck.h"

#include <QFileDialog>

namespace gui {

using namespace core;

namespace {

const remedy::Restore* neededFor(const Findings& findings) {
    const Finding* needy = findIf(
        findings, [](const Finding& one) { return one.neededRelease() != nullptr && one.neededRelease()->isMain; });
    return needy != nullptr ? needy->neededRelease() : nullptr;
}

void addFindings(QLayout* column, const Findings& findings) {
    for (const Finding& finding : findings) {
        if (finding.severity == Severity::Info || finding.is(kinds::driverMissing))
            continue;
        auto* notice = new Notice("remaining");
        column->addWidget(notice);
        notice->present(toneOf(finding.severity), finding.summary, finding.advice);
    }
}

} // namespace

RepairPage::RepairPage(Session& session, Findings findings)
    : m_session(session), m_machine(session.machine()), m_findings(std::move(findings)) {
    QVBoxLayout* page = pageLayout(this, {m_title, m_notice, m_activity});
    m_column = scrollingColumn(page);
    page->addWidget(m_licence);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_close);
    buttons->addWidget(m_undo);
    buttons->addStretch();
    for (QPushButton* one : {m_download, m_apply, m_done})
        buttons->addWidget(one);
    page->addLayout(buttons);
    m_licence->hide();
    m_download->hide();

    connect(m_close, &QPushButton::clicked, this, &RepairPage::closed);
    connect(m_done, &QPushButton::clicked, this, &RepairPage::closed);
    connect(m_apply, &QPushButton::clicked, this, &RepairPage::apply);
    connect(m_undo, &QPushButton::clicked, this, &RepairPage::undo);
    connect(m_download, &QPushButton::clicked, this, [this] { download(*neededFor(m_findings)); });
    connect(m_licence, &LicenceBox::toggled, this, &RepairPage::refreshButtons);
    connect(m_activity, &Activity::runningChanged, this, &RepairPage::refreshButtons);

    const remedy::Restore* needed = neededFor(m_findings);
    const Cache cache(m_machine->caller);
    const auto toolkit = needed != nullptr ? toolkitFor(*needed, *m_machine) : refuse({});
    const auto cached =
        toolkit ? choose(judgeOffers(cache.offers(), *toolkit, m_machine->driver), needed->version, *toolkit)
                : refuse({});
    if (!m_machine->ledgers.interrupted().empty())
        recover();
    else if (cached)
        draw(
            [cache, offer = cached->offer](const Monitor& monitor) { return cache.obtain(offer, {}, false, monitor); });
    else
        draw();
}

void RepairPage::refreshButtons() {
    const bool idle = !m_activity->isRunning();
    const bool needsLicence = m_repair && m_repair->plan.licensed() != nullptr;
    m_close->setVisible(!m_applied);
    m_close->setEnabled(idle);
    m_done->setVisible(m_applied);
    m_done->setEnabled(idle);
    m_undo->setVisible(m_applied);
    m_undo->setEnabled(idle);
    m_download->setEnabled(idle && m_licence->isAccepted());
    m_apply->setVisible(!m_applied && m_repair && !m_repair->plan.isEmpty());
    m_apply->setEnabled(idle && (!needsLicence || m_licence->isAccepted()));
}

void RepairPage::recover() {
    m_activity->start(
        tr("Recovering the interrupted change"),
        [](const Monitor& monitor) { return recoverInterrupted(Prompt::Desktop, false, monitor); },
        [this](const Expected<>& done) { done ? Q_EMIT closed() : m_notice->present(done.error()); });
}

void RepairPage::draw(const Supplier& supply) {
    m_notice->hide();
    const auto work = [machine = m_machine, findings = m_findings,
                       supply](const Monitor& monitor) -> Expected<RepairPlan> {
        const auto archive = supply ? std::make_shared<const Release>(TRY(supply(monitor))) : nullptr;
        RepairPlan repair = TRY(planRepair(*machine, findings, archive, false));
        TRY(rehearse(repair.plan));
        return repair;
    };
    m_activity->start(tr("Drawing up the plan"), work, [this](const Expected<RepairPlan>& repair) {
        if (!repair)
            return m_notice->present(repair.error());
        m_repair = *repair;
        showPlan();
    });
}

void RepairPage::showPlan() {
    clear(m_column);
    m_download->hide();
    const Release* licensed = m_repair->plan.licensed();
    m_licence->setVisible(licensed != nullptr);
    if (licensed != nullptr)
        m_licence->setText(licenceOrAddress(licensed->licence));
    Findings left = m_repair->left;
    if (const remedy::Restore* needed = neededFor(m_repair->left)) {
        offerSources(*needed);
        std::erase_if(left, [](const Finding& one) { return one.neededRelease() != nullptr; });
    }
    if (!m_repair->plan.isEmpty()) {
        m_column->addWidget(
            label(tr("Nothing has been changed yet. These steps are made together or not at all, and can be undone."),
                  Style::Faint));
        m_column->addWidget(planView(m_repair->plan, [this] {
            m_repair->plan.protect();
            showPlan();
        }));
    }
    if (anyOf(left, [](const Finding& one) { return !one.is(kinds::driverMissing); }))
        m_column->addWidget(label(tr("Left as it is"), Style::Heading));
    addFindings(m_column, left);
    refreshButtons();
    m_apply->setFocus();
}

void RepairPage::offerSources(const remedy::Restore& needed) {
    auto* notice = new Notice("needsContent");
    QPushButton* pick = button(tr("Choose an &archive…"), "archiveForRepair");
    notice->addButton(pick);
    m_column->addWidget(notice);
    notice->present(Tone::Warning,
                    needed.version ? phrase(tr("This needs the files of cuDNN %1."), *needed.version)
                                   : phrase(tr("This needs a cuDNN for CUDA %1."), needed.cudaMajor.value_or(0)),
                    tr("There is no intact copy on this machine. Accept the licence to download it, or choose an "
                       "archive that you have."));
    connect(pick, &QPushButton::clicked, this, [this, cudaMajor = needed.cudaMajor] {
        if (const Path file = QFileDialog::getOpenFileName(this, tr("Choose a cuDNN archive")).toStdString();
            !file.empty())
            draw([=](const Monitor& monitor) { return readRelease({file}, {false, cudaMajor}, monitor); });
    });
    m_licence->setText(licenceOrAddress({}));
    m_licence->show();
    m_download->show();
}

void RepairPage::download(const remedy::Restore& needed) {
    draw([machine = m_machine, site = m_session.site(), needed](const Monitor& monitor) -> Expected<Release> {
        const Toolkit toolkit = TRY(toolkitFor(needed, *machine));
        const Choice choice = TRY(choose(
            judgeOffers(TRY(loadCatalogue(site, monitor)).offers, toolkit, machine->driver), needed.version, toolkit));
        return Cache(machine->caller).obtain(choice.offer, site, false, monitor);
    });
}

void RepairPage::apply() {
    m_notice->hide();
    const auto work = [plan = m_repair->plan,
                       options = m_session.options()](const Monitor& monitor) -> Expected<Aftercheck> {
        TRY(carryOut(plan, Prompt::Desktop, monitor));
        monitor.report({tr("Checking again")});
        return checkAfter(plan, options);
    };
    m_activity->start(tr("Repairing"), work, [this](const Expected<Aftercheck>& after) {
        m_applied = after || after.error().kind == Error::Kind::PartlyDone;
        refreshButtons();
        if (!after)
            return m_notice->present(after.error());
        const bool edited = m_repair->plan.editsStartupFiles();
        if (edited)
            m_session.judgeNewTerminal();
        m_title->setText(after->passed() ? tr("Repaired") : tr("Partly repaired"));
        m_notice->present(after->passed() ? Tone::Good : Tone::Bad, verdictOn(after->machine, after->findings),
                          edited ? tr("That was checked in a new terminal. Open one to get the corrected path.")
                                 : QString());
        clear(m_column);
        m_column->addWidget(chainView(&after->machine, after->findings));
        addFindings(m_column, after->findings);
        m_licence->hide();
        m_download->hide();
        m_done->setFocus();
    });
}

void RepairPage::undo() {
    m_activity->start(
        tr("Undoing"),
        [id = m_repair->plan.id()](const Monitor& monitor) { return undoById(id, Prompt::Desktop, monitor); },
        [this](const Expected<>& done) { done ? Q_EMIT closed() : m_notice->present(done.error()); });
}

} // namespace gui
