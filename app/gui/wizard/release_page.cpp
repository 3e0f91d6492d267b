#include "app/gui/wizard/release_page.h"

#include <QFileDialog>
#include <QStandardPaths>

namespace gui {

using namespace core;

ReleasePage::ReleasePage(const Session& session)
    : m_machine(session.machine()), m_servers(session.servers()),
      m_toolkit(m_machine->selected() != nullptr ? *m_machine->selected() : m_machine->toolkits.front()) {
    QVBoxLayout* page = pageLayout(this);
    QVBoxLayout* column = scrollingColumn(page);
    column->addWidget(downloadCard());
    column->addWidget(filesCard());
    column->addWidget(m_static);
    page->addWidget(m_licence);
    page->addWidget(m_listing);
    connect(m_sources, &QButtonGroup::idToggled, this, &ReleasePage::refresh);
    connect(m_offers, &QComboBox::currentIndexChanged, this, &ReleasePage::refresh);
    connect(m_offers, &QComboBox::activated, m_download, &QRadioButton::click);
    connect(m_static, &QCheckBox::toggled, this, &ReleasePage::showOffers);
    connect(m_licence, &LicenceBox::toggled, this, &ReleasePage::changed);

    m_licence->setText(licenceOrAddress({}));
    // Until the servers have answered, the built-in list will do, unless the user has named one.
    const StoredServers stored = storedServers(m_machine->caller);
    if ((m_servers.mirror.address + m_servers.index.address + stored.mirror + stored.index).isEmpty())
        m_catalogue.offers = builtInOffers();
    showOffers();
    const Path downloads = QStandardPaths::writableLocation(QStandardPaths::DownloadLocation).toStdString();
    QAbstractButton* chosen = m_download;
    for (const LikelyArchive& archive : likelyArchivesIn(downloads, m_toolkit)) {
        offerFiles({archive.path});
        chosen = archive.seemsToFit && chosen == m_download ? m_sources->checkedButton() : chosen;
    }
    chosen->setChecked(true);

    m_listing->workUnseen();
    m_listing->start(
        {},
        [servers = m_servers,
         cudaMajor = m_toolkit.major().value_or(0)](const Monitor& monitor) -> Expected<std::pair<Catalogue, QString>> {
            const ReleaseFinder finder(servers, currentCaller(), monitor);
            const Catalogue catalogue = TRY(finder.cudnn(cudaMajor, false));
            const Offer* tarball = findIf(catalogue.offers, [](const Offer& one) { return !one.isWheel(); });
            return std::pair(catalogue,
                             tarball != nullptr ? fetchLicence(tarball->site, monitor) : licenceOrAddress({}));
        },
        [this](const auto& found) {
            if (found)
                m_licence->setText(found->second);
            m_catalogue = found ? found->first : Catalogue{.notes = {found.error().cause}};
            showOffers();
        });
}

QWidget* ReleasePage::downloadCard() {
    m_download->setObjectName("download");
    QFont bold = font();
    bold.setBold(true);
    m_download->setFont(bold);
    m_sources->addButton(m_download, -2);
    m_offers->setObjectName("offers");
    m_offers->setAccessibleName(tr("Release"));
    m_offers->setMaxVisibleItems(16);
    QFrame* frame = card();
    auto* column = new QVBoxLayout(frame);
    column->setContentsMargins(14, 11, 14, 11);
    column->addWidget(m_download);
    column->addWidget(m_offers);
    column->addWidget(m_reason);
    return frame;
}

QWidget* ReleasePage::filesCard() {
    QPushButton* file = button(tr("Choose a &file…"), "chooseFile");
    QPushButton* folder = button(tr("Choose a f&older…"), "chooseFolder");
    connect(file, &QPushButton::clicked, this, [this] {
        std::vector<Path> files;
        for (const QString& name :
             QFileDialog::getOpenFileNames(this, tr("Choose a cuDNN archive"),
                                           QStandardPaths::writableLocation(QStandardPaths::DownloadLocation)))
            files.emplace_back(name.toStdString());
        offerFiles(files);
    });
    connect(folder, &QPushButton::clicked, this, [this] {
        if (const QString name = QFileDialog::getExistingDirectory(this, tr("Choose an unpacked cuDNN"));
            !name.isEmpty())
            offerFiles({name.toStdString()});
    });
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(file);
    buttons->addWidget(folder);
    buttons->addWidget(label(tr("Or drop it on this window."), Style::Faint), 1);
    QFrame* frame = card();
    auto* column = new QVBoxLayout(frame);
    column->setContentsMargins(14, 11, 14, 11);
    column->addWidget(label(tr("Use an archive, wheel or package that you have"), Style::Strong));
    column->addLayout(m_fileList);
    column->addLayout(buttons);
    return frame;
}

void ReleasePage::offerFiles(const std::vector<Path>& files) {
    if (files.empty())
        return;
    if (!contains(m_files, files)) {
        std::vector<Path> names;
        names.reserve(files.size());
        for (const Path& file : files)
            names.push_back(file.filename());
        auto* choice = new QRadioButton(literal(joined(names, " + ")));
        choice->setAccessibleDescription(joined(files));
        choice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_sources->addButton(choice, static_cast<int>(m_files.size()));
        m_files.push_back(files);
        m_fileList->addWidget(choice);
    }
    m_sources->button(static_cast<int>(findIf(m_files, [&](const auto& one) { return one == files; }) - m_files.data()))
        ->setChecked(true);
}

void ReleasePage::showOffers() {
    // A choice that the user has made survives the fresher list.
    const Choice* before = chosenOffer();
    const QString kept = before != nullptr && !before->recommended ? before->offer.address : QString();
    const QSignalBlocker blocker(m_offers);
    m_offers->clear();
    m_choices = judgeOffers(smallestOffers(m_catalogue.offers, m_static->isChecked()), m_toolkit, m_machine->driver);
    std::stable_partition(m_choices.begin(), m_choices.end(), [](const Choice& one) { return one.fits; });
    for (const Choice& choice : m_choices) {
        QStringList words{choice.offer.title()};
        if (choice.offer.size > 0)
            words << sizeText(choice.offer.size);
        if (choice.recommended || !choice.fits)
            words << (choice.fits ? tr("recommended") : tr("does not fit"));
        m_offers->addItem(words.join(" · "));
        if (kept.isEmpty() ? choice.recommended : choice.offer.address == kept)
            m_offers->setCurrentIndex(m_offers->count() - 1);
    }
    refresh();
}

const Choice* ReleasePage::chosenOffer() const {
    const int index = m_offers->currentIndex();
    return index >= 0 && index < std::ssize(m_choices) ? &m_choices[static_cast<size_t>(index)] : nullptr;
}

void ReleasePage::refresh() {
    const Choice* choice = chosenOffer();
    const QString warning = choice != nullptr ? hashWarning(choice->offer) : QString();
    m_reason->setText(QStringList{choice != nullptr ? choice->reason : QString(), warning, m_catalogue.notes.value(0)}
                          .join(' ')
                          .simplified());
    m_licence->setVisible(m_download->isChecked());
    Q_EMIT changed();
}

bool ReleasePage::isComplete() const {
    return m_download->isChecked() ? chosenOffer() != nullptr && chosenOffer()->fits && m_licence->isAccepted()
                                   : m_sources->checkedId() >= 0;
}

ReleasePage::Reader ReleasePage::reader() const {
    const bool withStatic = m_static->isChecked();
    if (m_download->isChecked())
        return [chosen = chosenOffer()->offer, withStatic](const Monitor& monitor) -> Expected<SharedRelease> {
            // A wheel's directory is enough for Review, so its download waits for the user's agreement.
            Offer offer = chosen;
            if (!Cache(currentCaller()).has(offer))
                if (SharedRelease promised = TRY(promisedRelease(offer, monitor)))
                    return promised;
            return obtainAccepted(offer, {.withStatic = withStatic}, monitor);
        };
    return [files = m_files.at(static_cast<size_t>(m_sources->checkedId())),
            options = SourceOptions{withStatic, m_toolkit.major()}](const Monitor& monitor) {
        return readGiven(files, options, monitor);
    };
}

} // namespace gui
