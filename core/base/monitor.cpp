#include "core/base/monitor.h"

namespace core {

QString Pace::describe(const Progress& progress) {
    if (progress.activity != m_activity || progress.doneBytes < m_firstBytes) {
        m_activity = progress.activity;
        m_firstBytes = progress.doneBytes;
        m_clock.start();
    }
    if (progress.totalBytes == 0)
        return {};
    QString amount = phrase(Text::tr("%1 of %2"), sizeText(progress.doneBytes), sizeText(progress.totalBytes));
    if (m_clock.elapsed() < 300 || progress.doneBytes == m_firstBytes || progress.doneBytes >= progress.totalBytes)
        return amount;
    const double perSecond =
        static_cast<double>(progress.doneBytes - m_firstBytes) * 1000 / static_cast<double>(m_clock.elapsed());
    const auto seconds =
        static_cast<qint64>(static_cast<double>(progress.totalBytes - progress.doneBytes) / perSecond) + 1;
    const QString left =
        seconds < 90 ? phrase(Text::tr("%1 s left"), seconds) : phrase(Text::tr("%1 min left"), (seconds + 30) / 60);
    return phrase(Text::tr("%1, %2/s, %3"), amount, sizeText(static_cast<std::uint64_t>(perSecond)), left);
}

} // namespace core
