#pragma once

#include "app/gui/guide.h"
#include "app/gui/tasks/downloads_watcher.h"
#include "app/gui/wizard/release_choice.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QRadioButton>

namespace gui {

/// Which cuDNN: a download, or a file that the user has.
class ReleasePage : public QWidget {
    Q_OBJECT
public:
    ReleasePage(Guide& guide, const InstallPreset& preset);

    /// Adds files that together make one release, and chooses them.
    void chooseFiles(const std::vector<Path>& files);
    /// Nothing while there is no choice that could be installed.
    std::optional<ReleaseChoice> choice() const;
    bool isDownloadChosen() const { return m_download->isChecked(); }
    QString licence() const { return m_available ? m_available->licence : core::licenceOrAddress({}); }
    bool keepsBackups() const { return !m_noBackup->isChecked(); }

Q_SIGNALS:
    void changed();

private:
    QWidget* cudaRow();
    QWidget* downloadCard();
    QWidget* filesCard();
    QWidget* moreOptions();

    const core::Toolkit& toolkit() const { return m_toolkits.at(static_cast<size_t>(m_cuda->currentIndex())); }
    const core::Need* need() const;
    const core::Choice* chosenOffer() const;
    bool canDownload() const;

    void lookForReleases();
    void showOffers();
    QAbstractButton* listFiles(const std::vector<Path>& files);
    void chooseDefault();
    void refresh();
    void saveForAnotherMachine(bool withCudaLibraries);

    Guide& m_guide;
    InstallPreset m_preset;
    std::shared_ptr<const core::Machine> m_machine;
    std::vector<core::Toolkit> m_toolkits; ///< One for each CUDA major on offer, in the order of their box.
    std::optional<core::AvailableReleases> m_available;
    bool m_hasListed = false; ///< Whether or not that has brought any releases.
    std::vector<core::Choice> m_choices;
    std::vector<std::vector<Path>> m_files; ///< By the ID of their buttons.
    bool m_isChosenByUser = false;

    QComboBox* m_cuda = new QComboBox;
    QButtonGroup* m_sources = new QButtonGroup(this);
    QRadioButton* m_download = new QRadioButton(tr("&Download it"));
    QComboBox* m_offers = new QComboBox;
    QLabel* m_reason = label({}, Style::Faint);
    Notice* m_trouble = new Notice("downloadTrouble");
    QVBoxLayout* m_fileList = new QVBoxLayout;
    QCheckBox* m_static = new QCheckBox(tr("Install the static libraries too"));
    QCheckBox* m_noBackup = new QCheckBox(tr("Keep no backup of the files that it replaces"));
    QLineEdit* m_sha256 = new QLineEdit;
    std::vector<QPushButton*> m_saveButtons;
    Activity* m_listing = new Activity;
    DownloadsWatcher* m_watcher = new DownloadsWatcher(this);
};

} // namespace gui
