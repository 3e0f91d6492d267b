#include "core/workflows/proposal.h"

namespace core {

void Proposal::nameJobs(std::vector<Job> jobs) {
    constexpr size_t mostShown = 8;
    inUse = std::move(jobs);
    if (inUse.empty())
        return;
    QStringList lines{Text::tr(
        "%n running job(s) may fail after this change, since cuDNN opens its parts on first use. Waiting is safer.",
        nullptr, static_cast<int>(inUse.size()))};
    for (size_t index = 0; index < std::min(inUse.size(), mostShown); ++index)
        lines << phrase("  %1  %2", inUse[index].pid, inUse[index].command);
    if (inUse.size() > mostShown)
        lines << "  …";
    consents.push_back({Consent::Kind::RunningJobs, lines.join('\n')});
}

} // namespace core
