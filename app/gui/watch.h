#pragma once

#include <QEventLoop>

namespace gui {

/// The check at login. It is silent unless cuDNN has newly stopped working.
class Watch : public QObject {
    Q_OBJECT
public:
    /// Returns whether the user has asked for Repair.
    bool run();

private Q_SLOTS:
    void actionInvoked(uint notification);
    void notificationClosed(uint notification);

private:
    bool notify(const QString& text);

    QEventLoop m_waiting;
    uint m_notification = 0;
};

} // namespace gui
