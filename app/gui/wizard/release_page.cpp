#include "app/gui/wizard/release_page.h"

#include "app/gui/tasks/recipes.h"
#include "app/gui/widgets/flow_layout.h"
#include "core/workflows/target.h"

#include <QFileDialog>

namespace gui {

using namespace core;

ReleasePage::ReleasePage(Guide& guide, const InstallPreset& preset)
    : m_guide(guide), m_preset(preset), m_machine(guide.session().machine()) {
    const std::optional<int> cudaMajor = need() != nullptr && need()->cudaMajor ? need()->cudaMajor : preset.cudaMajor;
    m_toolkits = cudaChoices(*m_machine, m_machine->toolkitAt(preset.toolkit), cudaMajor);
    columnIn(this, {cudaRow(), downloadCard(), m_trouble, filesCard(),
                    disclosure(tr("More options"), moreOptions(), false, "moreOptions"), m_listing});
    m_listing->workUnseen();

    connect(m_sources, &QButtonGroup::idToggled, this, &ReleasePage::refresh);
    connect(m_sources, &QButtonGroup::idClicked, this, [this] { m_isChosenByUser = true; });
    connect(m_offers, &QComboBox::currentIndexChanged, this, &ReleasePage::refresh);
    connect(m_offers, &QComboBox::activated, m_download, &QRadioButton::click);
    connect(m_cuda, &QComboBox::activated, this, &ReleasePage::lookForReleases);
    connect(m_static, &QCheckBox::toggled, this, &ReleasePage::lookForReleases);
    connect(m_watcher, &DownloadsWatcher::listed, this, [this] {
        for (const LikelyArchive& archive : *m_watcher->archives())
            listFiles({archive.path});
        chooseDefault();
    });
    connect(m_watcher, &DownloadsWatcher::arrived, this, [this](const LikelyArchive& archive) {
        listFiles({archive.path});
        if (archive.seemsToFit && isVisible() && isEnabled())
            chooseFiles({archive.path});
    });
    lookForReleases();
    chooseFiles(preset.files);
}

const Need* ReleasePage::need() const {
    const Program* program = m_preset.program.empty() ? nullptr : m_machine->programAt(m_preset.program);
    return program != nullptr ? needInQuestion(*program) : nullptr;
}

QWidget* ReleasePage::cudaRow() {
    m_cuda->setObjectName("cuda");
    for (const Toolkit& one : m_toolkits)
        m_cuda->addItem(one.isAbsent() ? phrase(tr("%1, without a toolkit"), one.title()) : one.title());
    auto* whole = new QWidget;
    QVBoxLayout* column = columnIn(whole);
    auto* row = new FlowLayout;
    column->addLayout(row);
    row->addWidget(caption(tr("&For"), m_cuda));
    row->addWidget(m_cuda);
    if (!m_machine->toolkits.empty())
        return whole;
    row->addWidget(buttonFor(m_guide.chooseToolkitStep(tr("Choose a toolkit's folder…"))));
    QString words = tr("No CUDA toolkit was found. cuDNN can be installed without one.");
    if (!m_machine->driver.isInstalled() && need() == nullptr)
        words += " " + tr("Choose the CUDA that your program was built for.");
    column->addWidget(label(words, Style::Faint));
    return whole;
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
    m_offers->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* row = new QHBoxLayout;
    row->addWidget(m_download);
    row->addWidget(m_offers, 1);
    QFrame* frame = panel();
    auto* column = new QVBoxLayout(frame);
    column->addLayout(row);
    column->addWidget(m_reason);
    return frame;
}

QWidget* ReleasePage::filesCard() {
    const auto askForFiles = [this] {
        std::vector<Path> files;
        for (const QString& name :
             QFileDialog::getOpenFileNames(this, tr("Choose a cuDNN archive"), toText(downloadsFolder())))
            files.emplace_back(name.toStdString());
        chooseFiles(files);
    };
    const auto askForUnpacked = [this] {
        if (const Path folder = askForFolder(this, tr("Choose an unpacked cuDNN")); !folder.empty())
            chooseFiles({folder});
    };
    QFrame* frame = panel();
    auto* column = new QVBoxLayout(frame);
    column->addWidget(label(tr("Use a file that you have, or drop it on this window"), Style::Strong));
    column->addLayout(m_fileList);
    auto* buttons = new FlowLayout;
    column->addLayout(buttons);
    buttons->addWidget(buttonFor({tr("Choose a file…"), "chooseFile", askForFiles}));
    buttons->addWidget(buttonFor({tr("Choose a folder…"), "chooseFolder", askForUnpacked}));
    return frame;
}

QWidget* ReleasePage::moreOptions() {
    m_static->setObjectName("static");
    m_sha256->setObjectName("sha256");
    m_sha256->setPlaceholderText(tr("The SHA-256 that your file should have"));
    m_sha256->setAccessibleName(m_sha256->placeholderText());
    auto* options = new QWidget;
    QVBoxLayout* column = columnIn(
        options, {m_static, m_noBackup, m_sha256, label(tr("Only download it, for a machine without a network:"))});
    auto* buttons = new FlowLayout;
    column->addLayout(buttons);
    for (const bool lacksToolkit : {false, true}) {
        QPushButton* save = lacksToolkit ? button(tr("For one without a CUDA toolkit…"), "saveWithLibraries")
                                         : button(tr("For one with a CUDA toolkit…"), "saveAlone");
        connect(save, &QPushButton::clicked, this, [this, lacksToolkit] { saveForAnotherMachine(lacksToolkit); });
        buttons->addWidget(save);
        m_saveButtons.push_back(save);
    }
    return options;
}

void ReleasePage::saveForAnotherMachine(bool withCudaLibraries) {
    ChangeOptions options = m_guide.session().changeOptions({});
    options.cudaMajor = toolkit().major();
    options.withStatic = m_static->isChecked();
    const std::string version = chosenOffer()->offer.version.toString().toStdString();
    if (const Path folder = askForFolder(this, tr("Choose a folder for the download")); !folder.empty())
        m_guide.navigator().change(downloadToFolderRecipe(options, {version, folder, withCudaLibraries}));
}

void ReleasePage::lookForReleases() {
    m_available.reset();
    m_hasListed = false;
    m_trouble->hide();
    showOffers();
    m_watcher->watchFor(toolkit(), m_machine->platform);
    const auto work = [cudaMajor = *toolkit().major(), withStatic = m_static->isChecked(),
                       servers = m_guide.session().servers()](const Monitor& monitor) {
        return availableReleasesFor(cudaMajor, withStatic, servers, monitor);
    };
    m_listing->start({}, work, [this](const Expected<AvailableReleases>& available) {
        m_hasListed = true;
        if (available) {
            m_available = *available;
        } else {
            NextSteps steps = m_guide.stepsFor(available.error(), {.unchanged = [this] { lookForReleases(); }});
            steps.push_back(m_guide.pageStep(tr("Download settings"), "goToSettings", PageName::Settings));
            m_trouble->present(Tone::Warning, available.error().cause, available.error().nextStep, steps);
        }
        showOffers();
        chooseDefault();
    });
}

void ReleasePage::showOffers() {
    const QSignalBlocker blocker(m_offers);
    m_offers->clear();
    m_choices = m_available ? judgeFor(need(), smallestOffers(m_available->catalogue.offers, m_static->isChecked()),
                                       toolkit(), *m_machine)
                            : std::vector<Choice>();
    std::stable_partition(m_choices.begin(), m_choices.end(), std::mem_fn(&Choice::fits));
    const Choice* preselected = findIf(m_choices, [&](const Choice& one) {
        return m_preset.version && one.fits && one.offer.version.startsWith(*m_preset.version);
    });
    for (const Choice& choice : m_choices) {
        QStringList words{choice.offer.title()};
        if (m_available->isCached(choice.offer))
            words << tr("downloaded already");
        else if (choice.offer.size > 0)
            words << sizeText(choice.offer.size);
        if (choice.recommended || !choice.fits)
            words << (choice.fits ? tr("recommended") : tr("does not fit"));
        m_offers->addItem(words.join(" · "));
        if (preselected != nullptr ? &choice == preselected : choice.recommended)
            m_offers->setCurrentIndex(m_offers->count() - 1);
    }
    refresh();
}

QAbstractButton* ReleasePage::listFiles(const std::vector<Path>& files) {
    if (const auto* known = findIf(m_files, [&](const auto& one) { return one == files; }))
        return m_sources->button(static_cast<int>(known - m_files.data()));
    std::vector<Path> names;
    std::ranges::transform(files, std::back_inserter(names), &Path::filename);
    auto* choice = new QRadioButton(literal(joined(names, " + ")));
    choice->setObjectName(phrase("file%1", m_files.size()));
    choice->setAccessibleDescription(joined(files));
    choice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_sources->addButton(choice, static_cast<int>(m_files.size()));
    m_files.push_back(files);
    m_fileList->addWidget(choice);
    return choice;
}

void ReleasePage::chooseFiles(const std::vector<Path>& files) {
    if (files.empty())
        return;
    m_isChosenByUser = true;
    listFiles(files)->setChecked(true);
}

/// A file in Downloads is the default only if it is no step back: from what is installed, or from what can be
/// downloaded.
void ReleasePage::chooseDefault() {
    if (m_isChosenByUser || !m_hasListed || !m_watcher->archives())
        return;
    std::optional<Version> least;
    if (const Installation* installed = m_machine->main();
        installed != nullptr && installed->cudaMajor == toolkit().major())
        least = installed->version;
    if (canDownload())
        least = std::max(least, std::optional(chosenOffer()->offer.version.first(3)));
    const LikelyArchive* best = nullptr;
    for (const LikelyArchive& archive : *m_watcher->archives())
        if (archive.seemsToFit && archive.version >= least && (best == nullptr || archive.version > best->version))
            best = &archive;
    if (best != nullptr)
        listFiles({best->path})->setChecked(true);
    else if (canDownload())
        m_download->setChecked(true);
}

const Choice* ReleasePage::chosenOffer() const {
    const int index = m_offers->currentIndex();
    return index >= 0 && index < std::ssize(m_choices) ? &m_choices[static_cast<size_t>(index)] : nullptr;
}

bool ReleasePage::canDownload() const {
    return chosenOffer() != nullptr && chosenOffer()->fits && m_available->canSupply(chosenOffer()->offer);
}

void ReleasePage::refresh() {
    const Choice* choice = chosenOffer();
    const bool isOffline = choice != nullptr && !m_available->canSupply(choice->offer);
    QStringList reasons;
    if (!m_hasListed)
        reasons << tr("Looking for releases…");
    if (choice != nullptr)
        reasons << choice->reason << hashWarning(choice->offer);
    if (m_available && !isOffline)
        reasons << m_available->catalogue.notes.value(0);
    m_reason->setText(reasons.join(' ').simplified());
    m_download->setEnabled(choice != nullptr && !isOffline);
    m_offers->setEnabled(choice != nullptr);
    for (QPushButton* save : m_saveButtons)
        save->setEnabled(choice != nullptr && !isOffline);
    m_sha256->setEnabled(m_sources->checkedId() >= 0);

    if (isOffline) {
        NextSteps steps = linkSteps({choice->offer.shownAddress()});
        steps.push_back({tr("Try again"), "tryAgain", [this] { lookForReleases(); }});
        m_trouble->present(
            Tone::Info, tr("The server cannot be reached. Fetch the file with a browser, here or on another machine."),
            phrase(tr("It is picked up as soon as it is in %1."), m_machine->caller.shortened(downloadsFolder())),
            steps);
        if (toolkit().isAbsent() && need() == nullptr)
            m_trouble->addLine(tr("Without a toolkit it needs two more files, whose links follow later."));
        m_trouble->addWidget(
            disclosure(tr("What went wrong"), label(m_available->catalogue.notes.join(' '), Style::Faint)));
    } else if (m_available) {
        m_trouble->hide();
    }
    Q_EMIT changed();
}

std::optional<ReleaseChoice> ReleasePage::choice() const {
    ReleaseChoice chosen{.cudaMajor = *toolkit().major(), .withStatic = m_static->isChecked()};
    if (m_download->isChecked() && canDownload()) {
        chosen.offer = chosenOffer()->offer;
        return chosen;
    }
    if (m_sources->checkedId() < 0)
        return std::nullopt;
    chosen.files = m_files.at(static_cast<size_t>(m_sources->checkedId()));
    chosen.sha256 = m_sha256->text().trimmed().toStdString();
    return chosen;
}

} // namespace gui
