#pragma once

// The Settings page. Each choice is stored as soon as it is made.

#include "app/gui/page.h"

namespace gui {

class SettingsPage : public Page {
    Q_OBJECT
public:
    explicit SettingsPage(Guide& guide);

    /// The language that the user has chosen; empty if they follow the locale.
    static QString language();

Q_SIGNALS:
    void languageChanged();

private:
    QWidget* watchCard();
    QWidget* languageCard();
    QWidget* shellLimitCard();
    QWidget* serversCard();
    QWidget* menuCard();
};

} // namespace gui
