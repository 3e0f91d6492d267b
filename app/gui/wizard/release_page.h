#pragma once

#include "app/gui/session.h"
#include "app/gui/widgets/plan_view.h"
#include "core/workflows/downloads.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QRadioButton>

namespace gui {

/// Which cuDNN: a download, or a file that the user has.
class ReleasePage : public QWidget {
    Q_OBJECT
public:
    using Reader = std::function<Expected<std::shared_ptr<const core::Release>>(const core::Monitor&)>;

    explicit ReleasePage(const Session& session);

    /// Adds files that together make one release, and chooses them.
    void offerFiles(const std::vector<Path>& files);
    bool isComplete() const;
    bool hasAcceptedLicence() const { return m_licence->isAccepted(); }
    /// Reads or downloads the choice. It may run on another thread.
    Reader reader() const;

Q_SIGNALS:
    void changed();

private:
    QWidget* downloadCard();
    QWidget* filesCard();
    void showOffers();
    void refresh();
    const core::Choice* chosenOffer() const;

    std::shared_ptr<const core::Machine> m_machine;
    core::Servers m_servers;
    core::Toolkit m_toolkit;
    core::Catalogue m_catalogue;
    std::vector<core::Choice> m_choices;
    std::vector<std::vector<Path>> m_files; ///< By the ID of their buttons.

    QButtonGroup* m_sources = new QButtonGroup(this);
    QRadioButton* m_download = new QRadioButton(tr("&Download it"));
    QComboBox* m_offers = new QComboBox;
    QLabel* m_reason = label({}, Style::Faint);
    QVBoxLayout* m_fileList = new QVBoxLayout;
    QCheckBox* m_static = new QCheckBox(tr("Install the &static libraries too"));
    LicenceBox* m_licence = new LicenceBox("downloadLicence");
    Activity* m_listing = new Activity;
};

} // namespace gui
