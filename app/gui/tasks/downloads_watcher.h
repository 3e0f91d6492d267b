#pragma once

#include "app/gui/widgets/activity.h"

#include "core/workflows/downloads.h"
#include <QTimer>

namespace gui {

/// Tells which cuDNN archives are in the Downloads folder, and when another has arrived whole.
class DownloadsWatcher : public QObject {
    Q_OBJECT
public:
    using Archives = std::vector<core::LikelyArchive>;

    explicit DownloadsWatcher(QObject* parent);

    /// Begins afresh, with names judged for that toolkit and platform.
    void watchFor(const core::Toolkit& toolkit, const core::Platform& platform);
    /// Nothing until the folder has been read.
    const std::optional<Archives>& archives() const { return m_whole; }

Q_SIGNALS:
    void listed();
    void arrived(const core::LikelyArchive& archive);

private:
    void read();
    void take(const Archives& now);

    core::Toolkit m_toolkit;
    core::Platform m_platform;
    std::optional<Archives> m_whole;
    Archives m_lastSeen;
    QTimer m_pause;
    std::unique_ptr<Activity> m_reading = std::make_unique<Activity>();
};

} // namespace gui
