#include "app/gui/settings_page.h"

#include "core/workflows/desktop.h"
#include "translations/load.h"

#include <QtWidgets>

namespace gui {
namespace {

using namespace core;

QWidget* settingCard(const QString& title, const QString& detail, QWidget* control) {
    auto* card = new Card("setting", std::nullopt, title);
    card->addLine(detail, Style::Faint);
    control->setAccessibleName(title);
    card->addAside(control);
    return card;
}

} // namespace

SettingsPage::SettingsPage(Guide& guide) : Page(guide, tr("Settings")) {
    for (QWidget* card : {watchCard(), languageCard(), shellLimitCard(), serversCard()})
        m_column->addWidget(card);
    if (isPortable())
        m_column->addWidget(menuCard());
}

QString SettingsPage::language() {
    return QSettings(toText(currentCaller().settingsFile()), QSettings::IniFormat).value(languageSetting).toString();
}

QWidget* SettingsPage::watchCard() {
    auto* watch = new QCheckBox(tr("&On"));
    watch->setObjectName("watch");
    watch->setChecked(isWatching(currentCaller()));
    connect(watch, &QCheckBox::toggled, this, [this, watch](bool on) {
        const auto work = [on](const Monitor&) { return setWatching(currentCaller(), on); };
        m_activity->start(tr("Checking"), work, [this, watch](const Expected<>& done) {
            done ? m_notice->hide() : report(done.error());
            const QSignalBlocker blocker(watch);
            watch->setChecked(isWatching(currentCaller()));
        });
    });
    return settingCard(
        tr("Check at each login"),
        tr("If an upgrade has broken a cuDNN that worked, one notification says what changed. Nothing stays running."),
        watch);
}

QWidget* SettingsPage::languageCard() {
    auto* choice = new QComboBox;
    choice->setObjectName("language");
    for (const auto& [name, code] :
         {std::pair{tr("As the desktop"), ""}, {"English", "en"}, {"Deutsch", "de"}, {"简体中文", "zh_CN"}})
        choice->addItem(name, QString(code));
    choice->setCurrentIndex(std::max(0, choice->findData(language())));
    connect(choice, &QComboBox::activated, this, [this, choice] {
        const Expected<> kept = keepSetting(currentCaller(), languageSetting, choice->currentData());
        kept ? Q_EMIT languageChanged() : report(kept.error());
    });
    return settingCard(tr("Language"), tr("German and Chinese were translated by a language model."), choice);
}

QWidget* SettingsPage::shellLimitCard() {
    auto* seconds = new QSpinBox;
    seconds->setObjectName("shellLimit");
    seconds->findChild<QLineEdit*>()->setAccessibleName(tr("Time for your shell to start"));
    seconds->setRange(1, 3600);
    seconds->setSuffix(" " + tr("s", "seconds"));
    seconds->setValue(static_cast<int>(storedShellLimit(currentCaller()).count()));
    connect(seconds, &QSpinBox::valueChanged, this, [this](int limit) {
        if (const Expected<> kept = storeShellLimit(currentCaller(), std::chrono::seconds(limit)); !kept)
            report(kept.error());
    });
    return settingCard(tr("Time for your shell to start"),
                       tr("A check starts it to learn what a terminal sets. On a cluster that can take long."),
                       seconds);
}

QWidget* SettingsPage::serversCard() {
    const StoredServers stored = storedServers(currentCaller());
    auto* fields = new QFormLayout;
    const auto addField = [&](const QString& title, const char* name, const QString& address, const QString& usual) {
        auto* field = new QLineEdit(address);
        field->setObjectName(name);
        field->setPlaceholderText(usual);
        fields->addRow(title, field);
        return field;
    };
    QLineEdit* index = addField(tr("Package &index"), "index", stored.index, tr("That of pip or uv, or else NVIDIA's"));
    QLineEdit* mirror = addField(tr("Mi&rror"), "mirror", stored.mirror, tr("NVIDIA's own server"));
    QLineEdit* torch = addField(tr("Py&Torch's indexes"), "torchIndex", stored.torchIndex, tr("PyTorch's own server"));
    QPushButton* save = button(tr("&Save"), "saveServers");
    connect(save, &QPushButton::clicked, this, [=, this] {
        const Expected<> kept = storeServers(currentCaller(), {mirror->text(), index->text(), torch->text()});
        kept ? tell(Tone::Good, tr("Saved. The command line uses these too.")) : report(kept.error());
    });
    for (QLineEdit* field : {index, mirror, torch})
        connect(field, &QLineEdit::returnPressed, save, &QPushButton::click);

    QFrame* frame = panel();
    auto* column = new QVBoxLayout(frame);
    column->addWidget(label(tr("Where downloads come from"), Style::Strong));
    column->addWidget(
        label(tr("A Python package index has the smallest downloads. A mirror is a copy of NVIDIA's redist folder."),
              Style::Faint));
    column->addLayout(fields);
    column->addWidget(save, 0, Qt::AlignRight);
    return frame;
}

QWidget* SettingsPage::menuCard() {
    QPushButton* add = button(tr("&Add"), "addToMenu");
    connect(add, &QPushButton::clicked, this, [this] {
        m_activity->start(
            tr("Copying"), [](const Monitor&) { return addToMenu(currentCaller()); },
            [this](const Expected<>& done) {
                done ? tell(Tone::Good, tr("cuDNN Setup is in your menu.")) : report(done.error());
            });
    });
    return settingCard(tr("Add to my menu"), tr("Keeps a copy of this program in your home folder."), add);
}

} // namespace gui
