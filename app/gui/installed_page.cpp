#include "app/gui/installed_page.h"

#include "app/gui/tasks/recipes.h"
#include "core/workflows/prefix.h"

#include <QtWidgets>

namespace gui {

using namespace core;

namespace {

QString ownerOf(const Installation& copy) {
    if (copy.owner.isPackaged())
        //: %1 is a package, and %2 its manager, such as pip.
        return phrase(InstalledPage::tr("from the package %1 (%2)"), copy.owner.package, nameOf(copy.owner.manager));
    return copy.owner.manager == Manager::CudnnSetup ? InstalledPage::tr("installed by cuDNN Setup")
                                                     : InstalledPage::tr("copied in by hand");
}

/// What the wizard needs to put another release in that copy's place.
InstallPreset presetToUpdate(const CopyRow& row, const Machine& machine) {
    const Installation& copy = *row.copy;
    InstallPreset preset{.cudaMajor = copy.cudaMajor};
    if (isPrivateCopy(copy.folder) && !row.programs.empty())
        preset.program = row.programs.front();
    else if (const Toolkit* toolkit = machine.toolkitHolding(copy.folder))
        preset.toolkit = toolkit->root;
    else if (isWithin(copy.folder, machine.caller.dataFolder()))
        preset.isPersonal = true;
    else if (machine.isInPrefix(copy))
        preset.prefix = copy.folder.parent_path();
    return preset;
}

} // namespace

InstalledPage::InstalledPage(Guide& guide) : Page(guide, tr("Installed")) {
    m_measuring->workUnseen();
    m_header->addWidget(m_measuring);
    addButtons({buttonFor({tr("Install cuDNN…"), "installNew", [this] { m_navigator.install({}); }}),
                buttonFor(guide.chooseToolkitStep(tr("Add a toolkit…"))), buildsButton()});
    connect(&m_session, &Session::changed, this, &InstalledPage::refresh);
}

QPushButton* InstalledPage::buildsButton() {
    QPushButton* builds = button(tr("For builds"), "forBuilds");
    auto* menu = new QMenu(builds);
    menu->addAction(tr("Copy the settings for a shell, CMake and Bazel"), this, [this] { copyBuildSettings(false); });
    menu->addAction(tr("Copy a modulefile"), this, [this] { copyBuildSettings(true); });
    menu->addAction(tr("Make one folder of links for build scripts…"), this,
                    [this] { m_navigator.change(linksRecipe(m_session)); });
    builds->setMenu(menu);
    return builds;
}

void InstalledPage::showEvent(QShowEvent* event) {
    Page::showEvent(event);
    measureToolkits();
}

void InstalledPage::refresh() {
    clear(m_column);
    m_toolkitLines.clear();
    if (!m_session.isCurrent())
        return;
    const Machine& machine = *m_session.machine();
    const std::vector<CopyRow> copies = copyRows(machine);
    m_column->addWidget(label("cuDNN", Style::Heading));
    if (copies.empty())
        m_column->addWidget(label(tr("No copy was found."), Style::Faint));
    for (const CopyRow& row : copies)
        m_column->addWidget(copyCard(row));
    m_column->addWidget(label(tr("CUDA toolkits"), Style::Heading));
    if (machine.toolkits.empty())
        m_column->addWidget(label(tr("None was found. Add yours if it is in an unusual place."), Style::Faint));
    for (const Toolkit& toolkit : machine.toolkits)
        m_column->addWidget(toolkitCard(toolkit));
    m_column->addWidget(label(tr("Backups and downloads"), Style::Heading));
    m_column->addWidget(storageCard());
    if (isVisible())
        measureToolkits();
}

void InstalledPage::measureToolkits() {
    if (!m_session.isCurrent())
        return;
    const auto work = [machine =
                           m_session.machine()](const Monitor& monitor) -> Expected<std::map<Path, ToolkitFacts>> {
        std::map<Path, ToolkitFacts> measured;
        for (const Toolkit& toolkit : machine->toolkits)
            measured[toolkit.root] = measureToolkit(toolkit, monitor);
        return measured;
    };
    m_measuring->start({}, work, [this](const auto& measured) {
        m_measured = measured.value_or(m_measured);
        for (const auto& [root, line] : m_toolkitLines)
            line->setText(describe(*m_session.machine()->toolkitAt(root)));
    });
}

QString InstalledPage::describe(const Toolkit& toolkit) const {
    const Machine& machine = *m_session.machine();
    QStringList facts;
    if (const auto measured = m_measured.find(toolkit.root); measured != m_measured.end()) {
        if (measured->second.bytes)
            facts << sizeText(*measured->second.bytes);
        //: %1 is an account, such as root.
        facts << phrase(tr("owned by %1"), measured->second.owner);
    }
    QStringList users;
    if (toolkit.root == m_session.usualToolkit())
        users << Text::tr("your terminals");
    if (toolkit.root == machine.defaultRoot)
        users << Text::tr("the system");
    facts << (users.isEmpty() ? tr("not the default") : phrase(tr("used by %1"), users.join(", ")));
    return facts.join(" · ");
}

NextStep InstalledPage::changeStep(const QString& title, const char* name, const ChangeRecipe& recipe) const {
    return {title, name, [this, recipe] { m_navigator.change(recipe); }};
}

QWidget* InstalledPage::toolkitCard(const Toolkit& toolkit) {
    const Machine& machine = *m_session.machine();
    const bool isDefault = toolkit.root == m_session.usualToolkit();
    auto* card =
        new Card("toolkit", std::nullopt, isDefault ? phrase(tr("%1, the default"), toolkit.title()) : toolkit.title());
    card->addWidget(m_toolkitLines[toolkit.root] = label(describe(toolkit)));
    card->addLine(toText(machine.caller.shortened(toolkit.root)), Style::Faint);
    NextSteps steps;
    if (!isDefault && toolkit.kind == Toolkit::Kind::Nvidia)
        steps.push_back(changeStep(tr("Make default…"), "makeToolkitDefault", switchRecipe(m_session, toolkit.root)));
    if (machine.installationIn(toolkit.libraries) == nullptr)
        steps.push_back({tr("Install cuDNN in it…"), "installInToolkit",
                         [this, root = toolkit.root] { m_navigator.install({.toolkit = root}); }});
    card->addSteps(steps);
    return card;
}

QWidget* InstalledPage::copyCard(const CopyRow& row) {
    const Machine& machine = *m_session.machine();
    const Installation& copy = *row.copy;
    const QString title =
        copy.cudaMajor ? phrase(Text::tr("%1 for CUDA %2"), copy.title(), *copy.cudaMajor) : copy.title();
    auto* card = new Card("copy", std::nullopt, &copy == machine.main() ? phrase(tr("%1, the default"), title) : title);
    const bool isUsed = row.servesTerminals || row.servesLaunchers || !row.programs.empty();
    const QString users =
        isUsed ? phrase(tr("used by %1"), row.users(machine.caller)) : tr("nothing was found that uses it");
    card->addLine(QStringList{sizeText(copy.bytes()), ownerOf(copy), users}.join(" · "));
    card->addLine(toText(machine.caller.shortened(copy.folder)), Style::Faint);
    card->addSteps(stepsFor(row));
    return card;
}

NextSteps InstalledPage::stepsFor(const CopyRow& row) {
    const Machine& machine = *m_session.machine();
    const Installation& copy = *row.copy;
    const bool isMachines = machine.installationIn(copy.folder, copy.major) == &copy;
    const bool isAnotherRelease = machine.main() == nullptr || machine.main()->version != copy.version;
    NextSteps steps;
    if (isMachines && copy.version && isAnotherRelease && machine.fitsSelectedToolkit(copy))
        steps.push_back(changeStep(tr("Make default…"), "makeCopyDefault",
                                   switchRecipe(m_session, copy.version->toString().toStdString())));
    const bool standsAlone = !isPrivateCopy(copy.folder) && (isMachines || machine.isInPrefix(copy));
    const bool canBeUninstalled =
        !copy.owner.isPackaged() && (standsAlone || environmentHolding(copy, machine) != nullptr);
    if (canBeUninstalled || isPrivateCopy(copy.folder))
        steps.push_back({tr("Update…"), "updateCopy",
                         [this, preset = presetToUpdate(row, machine)] { m_navigator.install(preset); }});
    if (canBeUninstalled)
        steps.push_back(changeStep(tr("Uninstall…"), "uninstallCopy", uninstallRecipe(m_session, copy)));
    else if (isPrivateCopy(copy.folder))
        steps.push_back(m_guide.pageStep(tr("Undo it in History"), "goToHistory", PageName::History));
    else if (!copy.owner.removeCommand().isEmpty())
        steps.push_back(copyStep(tr("Copy the command that removes it"), "copyRemoval", copy.owner.removeCommand()));
    if (copy.hasGoodHeaders())
        steps.push_back(copyStep(tr("Copy build flags"), "copyFlags", compilerFlags(copy, machine)));
    return steps;
}

QWidget* InstalledPage::storageCard() {
    const Machine& machine = *m_session.machine();
    const Storage& storage = m_session.storage();
    auto* card = new Card("storage", std::nullopt,
                          phrase(tr("Backups take %1, and downloads %2"), sizeText(storage.backupBytes),
                                 sizeText(storage.downloadBytes)));
    card->addLine(phrase(tr("They make Undo and repairs without a network possible. Downloads are kept in %1."),
                         machine.caller.shortened(storage.downloadsFolder)),
                  Style::Faint);
    for (const Offer& offer : storage.downloads) {
        auto* line = new QWidget;
        auto* row = new QHBoxLayout(line);
        row->setContentsMargins({});
        row->addWidget(label(phrase("%1 · %2", offer.title(), sizeText(offer.size))), 1);
        const Installation* main = machine.main();
        const bool couldReplaceMain = offer.isCudnn() && main != nullptr && main->cudaMajor == offer.cuda.major() &&
                                      main->version != offer.version.first(3);
        if (couldReplaceMain)
            row->addWidget(buttonFor(changeStep(tr("Make default…"), "makeDownloadDefault",
                                                switchRecipe(m_session, offer.version.toString().toStdString()))));
        card->addWidget(line);
    }
    NextSteps steps;
    if (storage.backupBytes + storage.downloadBytes > 0)
        steps.push_back(changeStep(tr("Clean up…"), "cleanUp", cleanRecipe(m_session)));
    if (storage.downloadBytes > 0)
        steps.push_back(changeStep(tr("Delete only the downloads…"), "clearDownloads", clearDownloadsRecipe()));
    steps.push_back({tr("Move the downloads…"), "moveDownloads", [this] { moveDownloads(); }});
    card->addSteps(steps);
    return card;
}

void InstalledPage::copyBuildSettings(bool asModule) {
    m_notice->hide();
    const auto work = [options = m_session.optionsFor(nullptr), asModule](const Monitor&) -> Expected<QString> {
        const auto [settings, title] = TRY(buildEnvironment(options));
        return toText(asModule ? asModulefile(settings, title)
                               : asShellScript(settings, shellOf(currentCaller().shell)));
    };
    m_activity->start(tr("Reading"), work, [this](const Expected<QString>& text) {
        if (!text)
            return report(text.error());
        QApplication::clipboard()->setText(*text);
        tell(Tone::Good, tr("The settings are on the clipboard."));
    });
}

void InstalledPage::moveDownloads() {
    const Path folder = askForFolder(this, tr("Keep downloads in"));
    if (folder.empty())
        return;
    const auto work = [folder](const Monitor&) { return Cache(currentCaller()).moveTo(folder); };
    m_activity->startChange(tr("Moving"), work, [this](const Expected<>& done) {
        done ? tell(Tone::Good, tr("The downloads were moved."))
             : report(done.error(), {.unchanged = [this] { moveDownloads(); }});
        m_session.reload();
    });
}

} // namespace gui
