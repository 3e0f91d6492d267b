#include "app/gui/history_page.h"

#include "core/workflows/downloads.h"
#include "core/workflows/history.h"

#include <QFileDialog>

namespace gui {

using namespace core;

HistoryPage::HistoryPage(Session& session) : m_session(session) {
    QVBoxLayout* page = pageLayout(this, {label(tr("History"), Style::Title), m_notice, m_question, m_activity});
    m_column = scrollingColumn(page);
    connect(m_activity, &Activity::runningChanged, this,
            [this] { m_column->parentWidget()->setEnabled(!m_activity->isRunning()); });
    connect(&session, &Session::changed, this, &HistoryPage::refresh);
}

void HistoryPage::refresh() {
    if (m_session.isScanning() || !m_session.machine())
        return;
    clear(m_column);
    const std::vector<Change> changes = history(m_session.machine()->ledgers);
    m_column->addWidget(
        label(changes.empty()
                  ? tr("cuDNN Setup has changed nothing on this machine.")
                  : tr("Undo puts back every byte, mode and link, and stops if that would overwrite a later change."),
              Style::Faint));
    for (const Change& change : changes)
        m_column->addWidget(changeCard(change));
    m_column->addSpacing(8);
    m_column->addWidget(label(tr("Downloads"), Style::Heading));
    m_column->addWidget(cacheCard());
}

QWidget* HistoryPage::changeCard(const Change& change) {
    QFrame* frame = card();
    auto* words = new QVBoxLayout;
    words->setSpacing(3);
    words->addWidget(label(change.title(), Style::Strong));
    words->addWidget(label(phrase("%1 · %2 · %3", change.time.toString("yyyy-MM-dd HH:mm"), change.status(), change.id),
                           Style::Faint));
    if (!change.paths().empty())
        words->addWidget(disclosure(tr("%n path(s)", nullptr, static_cast<int>(change.paths().size())),
                                    label(joined(change.paths(), "\n"), Style::Code)));
    auto* row = new QHBoxLayout(frame);
    row->setContentsMargins(14, 11, 14, 9);
    row->setSpacing(11);
    row->addWidget(new Badge(std::array{Tone::Good, Tone::Neutral, Tone::Bad}.at(static_cast<size_t>(change.state))), 0,
                   Qt::AlignTop);
    row->addLayout(words, 1);
    if (change.backupBytes > 0) {
        QPushButton* free = button(phrase(tr("Free %1"), sizeText(change.backupBytes)), "freeBackups");
        connect(free, &QPushButton::clicked, this, [this, change] {
            propose(std::make_shared<FreeBackupsWorkflow>(ChangeOptions(), change.id), tr("The backups were deleted."));
        });
        row->addWidget(free, 0, Qt::AlignTop);
    }
    if (change.canBeUndone()) {
        QPushButton* revert = button(tr("Undo"), "undoChange");
        revert->setAccessibleName(phrase(tr("Undo: %1"), change.title()));
        connect(revert, &QPushButton::clicked, this, [this, change] {
            propose(std::make_shared<UndoWorkflow>(ChangeOptions(), change.id),
                    tr("Undone. Everything is as it was before."));
        });
        row->addWidget(revert, 0, Qt::AlignTop);
    }
    return frame;
}

QWidget* HistoryPage::cacheCard() {
    const Cache cache(m_session.machine()->caller);
    QFrame* frame = card();
    auto* words = new QVBoxLayout;
    words->setSpacing(3);
    words->addWidget(label(cache.bytes() == 0
                               ? tr("No downloads are kept")
                               : phrase(tr("%1 kept, for repairs and for switching back"), sizeText(cache.bytes())),
                           Style::Strong));
    words->addWidget(label(toText(cache.folder()), Style::Faint));
    for (const Offer& offer : cache.offers())
        words->addWidget(label(phrase("%1 · %2", offer.title(), sizeText(offer.size))));
    QPushButton* move = button(tr("Move…"), "moveCache");
    QPushButton* empty = button(tr("Clear"), "clearCache");
    empty->setEnabled(cache.bytes() > 0);
    connect(move, &QPushButton::clicked, this, &HistoryPage::moveDownloads);
    connect(empty, &QPushButton::clicked, this,
            [this] { propose(std::make_shared<ClearDownloadsWorkflow>(), tr("The downloads were deleted.")); });
    auto* row = new QHBoxLayout(frame);
    row->setContentsMargins(14, 11, 14, 11);
    row->addLayout(words, 1);
    row->addWidget(move, 0, Qt::AlignTop);
    row->addWidget(empty, 0, Qt::AlignTop);
    return frame;
}

void HistoryPage::propose(const Question::Workflow& workflow, const QString& success) {
    m_notice->hide();
    m_question->propose(workflow, [=, this](const Proposal& proposal) {
        m_question->ask(workflow, proposal, [=, this] { finish(success); });
    });
}

void HistoryPage::moveDownloads() {
    const Path folder = QFileDialog::getExistingDirectory(this, tr("Keep downloads in")).toStdString();
    if (folder.empty())
        return;
    m_question->hide();
    const auto work = [folder](const Monitor&) { return Cache(currentCaller()).moveTo(folder); };
    m_activity->start(tr("Moving"), work, [this](const Expected<>& done) {
        done ? finish(tr("The downloads were moved.")) : m_notice->present(done.error());
    });
}

void HistoryPage::finish(const QString& success) {
    m_notice->present(Tone::Good, success);
    m_session.scan();
}

} // namespace gui
