#include "app/gui/tasks/downloads_watcher.h"

namespace gui {

using namespace core;

// It asks again and again: the folder may not exist yet, and on a network or a Windows drive no change is announced.
DownloadsWatcher::DownloadsWatcher(QObject* parent) : QObject(parent) {
    m_reading->workUnseen();
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(700));
    connect(&m_pause, &QTimer::timeout, this, &DownloadsWatcher::read);
}

void DownloadsWatcher::watchFor(const Toolkit& toolkit, const Platform& platform) {
    m_toolkit = toolkit;
    m_platform = platform;
    m_whole.reset();
    read();
}

void DownloadsWatcher::read() {
    const auto work = [toolkit = m_toolkit, platform = m_platform](const Monitor&) -> Expected<Archives> {
        return likelyArchivesIn(downloadsFolder(), toolkit, platform);
    };
    m_reading->start({}, work, [this](const Expected<Archives>& now) {
        m_pause.start();
        take(now.value_or(Archives()));
    });
}

void DownloadsWatcher::take(const Archives& now) {
    const Archives before = std::exchange(m_lastSeen, now);
    if (!m_whole) {
        m_whole = now;
        Q_EMIT listed();
        return;
    }
    for (const LikelyArchive& archive : now) {
        const bool hasStoppedGrowing = contains(before, archive);
        if (!hasStoppedGrowing || contains(*m_whole, archive))
            continue;
        std::erase_if(*m_whole, [&](const LikelyArchive& known) { return known.path == archive.path; });
        m_whole->push_back(archive);
        Q_EMIT arrived(archive);
    }
}

} // namespace gui
