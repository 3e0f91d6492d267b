#pragma once

#include "app/gui/session.h"

namespace gui {

class SettingsPage : public QWidget {
    Q_OBJECT
public:
    SettingsPage();

    /// The language that the user has chosen; empty if they follow the locale.
    static QString language();

Q_SIGNALS:
    void languageChanged();

private:
    QWidget* watchCard();
    QWidget* languageCard();
    QWidget* serversCard();
    QWidget* menuCard();

    Notice* m_notice = new Notice("settingsNotice");
    Activity* m_activity = new Activity;
};

} // namespace gui
