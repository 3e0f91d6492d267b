#include "app/gui/wizard/destination_page.h"

#include "core/workflows/desktop.h"

#include <QRadioButton>
#include <QStyle>

namespace gui {

using namespace core;

DestinationPage::DestinationPage(Guide& guide, const InstallPreset& preset)
    : m_guide(guide), m_preset(preset), m_machine(guide.session().machine()) {
    m_toolkits->setObjectName("toolkit");
    m_environments->setObjectName("environment");
    m_environments->setAccessibleName(tr("The environment"));
    m_folder->setObjectName("folder");
    m_folder->setAccessibleName(tr("The folder"));
    m_folder->setText(toText(preset.prefix));
    for (QComboBox* box : {m_toolkits, m_environments})
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (const Program& program : m_machine->programs)
        addEnvironment(program.location());
    m_environments->setCurrentIndex(std::max(0, m_environments->findData(toText(preset.program))));

    auto* row = new QHBoxLayout(m_toolkitRow);
    row->setContentsMargins({});
    row->addWidget(caption(tr("&Toolkit"), m_toolkits));
    row->addWidget(m_toolkits, 1);

    const auto askForEnvironment = [this] {
        if (const Path folder = askForFolder(this, tr("Choose a project or an environment")); !folder.empty()) {
            addEnvironment(folder);
            choose(Audience::OneEnvironment);
        }
    };
    const auto askForPrefix = [this] {
        if (const Path folder = askForFolder(this, tr("Choose a folder for cuDNN")); !folder.empty()) {
            m_folder->setText(toText(folder));
            choose(Audience::Folder);
        }
    };
    QFrame* frame = panel();
    auto* list = new QVBoxLayout(frame);
    list->setSpacing(margin());
    addAudience(list, Audience::Everyone, tr("&Everyone"), "forEveryone", m_everyoneDetail);
    addAudience(
        list, Audience::JustMe, tr("&Just me"), "justMe",
        label(tr("It goes into your home folder, and your new terminals are told where. No password is needed."),
              Style::Faint));
    addAudience(list, Audience::OneEnvironment, tr("&One environment"), "oneEnvironment",
                label(tr("Only that Python environment or program gets it."), Style::Faint),
                {m_environments, buttonFor({tr("Choose…"), "chooseEnvironment", askForEnvironment})});
    addAudience(list, Audience::Folder, tr("A &folder"), "intoFolder",
                label(tr("Nothing else is changed, and the folder can be moved. That suits a cluster or an image."),
                      Style::Faint),
                {m_folder, buttonFor({tr("Choose…"), "chooseDestination", askForPrefix})});
    m_compiler->setObjectName("withCompiler");
    m_compiler->setChecked(preset.withCompiler);
    QLabel* compilerDetail =
        label(tr("For building your own CUDA code or a PyTorch extension. It needs no password."), Style::Faint);
    compilerDetail->setIndent(style()->pixelMetric(QStyle::PM_IndicatorWidth) +
                              style()->pixelMetric(QStyle::PM_CheckBoxLabelSpacing));
    m_compiler->setAccessibleDescription(compilerDetail->text());
    auto* compilerRow = new QWidget;
    columnIn(compilerRow, {m_compiler, compilerDetail})->setSpacing(gap() / 3);
    columnIn(this, {m_toolkitRow, frame, compilerRow});

    connect(m_audiences, &QButtonGroup::idClicked, this, [this] { m_isChosenByUser = true; });
    connect(m_audiences, &QButtonGroup::idToggled, this, &DestinationPage::changed);
    connect(m_compiler, &QCheckBox::toggled, this, &DestinationPage::refresh);
    connect(m_toolkits, &QComboBox::activated, this, &DestinationPage::refresh);
    connect(m_environments, &QComboBox::activated, this, [this] { choose(Audience::OneEnvironment); });
    connect(m_folder, &QLineEdit::textEdited, this, [this] { choose(Audience::Folder); });
}

void DestinationPage::addAudience(QVBoxLayout* list, Audience audience, const QString& title, const char* name,
                                  QLabel* detail, std::initializer_list<QWidget*> controls) {
    auto* choice = new QRadioButton(title);
    choice->setObjectName(name);
    choice->setAccessibleDescription(detail->text());
    QFont bold = choice->font();
    bold.setBold(true);
    choice->setFont(bold);
    m_audiences->addButton(choice, static_cast<int>(audience));
    auto* row = new QHBoxLayout;
    row->setSpacing(gap());
    row->addWidget(choice, 2);
    for (QWidget* control : controls)
        row->addWidget(control, control == *controls.begin() ? 3 : 0);
    detail->setIndent(style()->pixelMetric(QStyle::PM_ExclusiveIndicatorWidth) +
                      style()->pixelMetric(QStyle::PM_RadioButtonLabelSpacing));
    auto* group = new QVBoxLayout;
    group->setSpacing(gap() / 3);
    group->addLayout(row);
    group->addWidget(detail);
    list->addLayout(group);
}

void DestinationPage::addEnvironment(const Path& location) {
    if (m_environments->findData(toText(location)) < 0)
        m_environments->addItem(toText(m_machine->caller.shortened(location)), toText(location));
    m_environments->setCurrentIndex(m_environments->findData(toText(location)));
}

void DestinationPage::offer(const Release& release) {
    m_cudaMajor = release.cudaMajor;
    const QVariant before = m_toolkits->currentData();
    m_toolkits->clear();
    m_whyNoToolkit = tr("That takes a CUDA toolkit, and none was found.");
    for (const Toolkit& one : m_machine->toolkits) {
        if (const Expected<> fit = requireFit(release, one))
            m_toolkits->addItem(phrase("%1 · %2", one.title(), one.root), toText(one.root));
        else
            m_whyNoToolkit = fit.error().cause;
    }
    // The last of these that fits is the one.
    for (const QVariant& root : {QVariant(toText(m_machine->selectedRoot)), QVariant(toText(m_preset.toolkit)), before})
        if (const int index = m_toolkits->findData(root); index >= 0)
            m_toolkits->setCurrentIndex(index);
    if (!m_folder->isModified() && m_preset.prefix.empty() && audience() != Audience::Folder)
        m_folder->setText(phrase("~/cudnn-%1", release.version.first(3)));
    refresh();
}

const Toolkit* DestinationPage::toolkit() const {
    const bool isOfUse = m_toolkits->count() > 0 && !m_compiler->isChecked();
    return isOfUse ? m_machine->toolkitAt(m_toolkits->currentData().toString().toStdString()) : nullptr;
}

bool DestinationPage::everyoneTakesRoot() const {
    return toolkit() != nullptr &&
           Rights(*m_machine, Privilege::AskForRoot).needsRoot(toolkit()->libraries / "libcudnn.so");
}

DestinationPage::Audience DestinationPage::defaultAudience() const {
    if (!m_preset.program.empty())
        return Audience::OneEnvironment;
    // A personal copy for another CUDA would get in the way of the toolkit's.
    const bool isForAnotherCuda =
        m_toolkits->count() == 0 && !m_compiler->isChecked() && m_machine->selected() != nullptr;
    if (!m_preset.prefix.empty() || (isForAnotherCuda && !m_preset.isPersonal))
        return Audience::Folder;
    const bool lacksRights = everyoneTakesRoot() && isOutOfReach(m_guide.session().rootAccess());
    return m_preset.isPersonal || toolkit() == nullptr || lacksRights || isPortable() ? Audience::JustMe
                                                                                      : Audience::Everyone;
}

void DestinationPage::refresh() {
    m_toolkitRow->setVisible(toolkit() != nullptr);
    QStringList everyone{m_compiler->isChecked() ? tr("A compiler goes only into folders of your own.")
                                                 : m_whyNoToolkit};
    if (toolkit() != nullptr) {
        const Installation* present = m_machine->installationIn(toolkit()->libraries);
        everyone = {present != nullptr ? phrase(tr("It goes into the toolkit, which has %1 now."), present->title())
                                       : tr("It goes into the toolkit, which has no cuDNN yet.")};
    }
    if (everyoneTakesRoot() && m_guide.session().rootAccess() != RootAccess::AtOnce)
        everyone << tr("That takes the administrator's password.");
    m_everyoneDetail->setText(everyone.join(' '));
    QAbstractButton* forEveryone = m_audiences->button(static_cast<int>(Audience::Everyone));
    forEveryone->setEnabled(toolkit() != nullptr);
    forEveryone->setAccessibleDescription(m_everyoneDetail->text());
    if (!m_isChosenByUser || !m_audiences->checkedButton()->isEnabledTo(this))
        m_audiences->button(static_cast<int>(defaultAudience()))->setChecked(true);
    Q_EMIT changed();
}

void DestinationPage::choose(Audience audience) {
    m_isChosenByUser = true;
    m_audiences->button(static_cast<int>(audience))->setChecked(true);
    Q_EMIT changed();
}

bool DestinationPage::isComplete() const {
    if (audience() == Audience::OneEnvironment)
        return m_environments->count() > 0;
    return audience() != Audience::Folder || !m_folder->text().trimmed().isEmpty();
}

ChangeOptions DestinationPage::optionsFor(Audience audience) const {
    const Session& session = m_guide.session();
    ChangeOptions options = session.changeOptions({.judgeNewTerminal = session.options().judgeNewTerminal});
    options.withCompiler = m_compiler->isChecked();
    if (audience == Audience::OneEnvironment) {
        options.scan.subject = m_environments->currentData().toString().toStdString();
        options.userOnly = isOutOfReach(session.rootAccess());
        return options;
    }
    if (toolkit() != nullptr)
        options.scan.cuda = toolkit()->root;
    else
        options.cudaMajor = m_cudaMajor;
    options.userOnly = audience == Audience::JustMe;
    // A window has no working folder that its user knows of, so a relative name is in their home.
    if (audience == Audience::Folder)
        options.scan.prefix =
            m_machine->caller.home / m_machine->caller.expanded(m_folder->text().trimmed().toStdString());
    return options;
}

} // namespace gui
