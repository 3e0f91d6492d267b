#include "core/model/platform.h"

namespace core {

QString JetPack::title() const {
    if (release.count() > 0)
        return phrase("JetPack %1", release);
    return linuxForTegra.count() > 0 ? phrase("JetPack (L4T %1)", linuxForTegra) : "JetPack";
}

bool Platform::needsJetsonBuilds() const {
    constexpr int firstCudaForBoth = 13;
    return jetPack && jetPack->cuda.major() < firstCudaForBoth;
}

bool Platform::hasNoDownloads() const {
    constexpr int firstCudaWithJetsonArchives = 12;
    return jetPack && jetPack->cuda.major() < firstCudaWithJetsonArchives;
}

bool Platform::runsBuildsFor(Audience audience) const {
    if (audience == Audience::Servers)
        return !needsJetsonBuilds();
    return audience == Audience::Unknown || jetPack.has_value();
}

QString Platform::nvidiaName() const {
    return cpu == Cpu::Aarch64 && !needsJetsonBuilds() ? "sbsa" : nameOf(cpu);
}

bool Platform::takes(const QString& platformName, bool isWheel) const {
    return platformName == nvidiaName() && !(isWheel && needsJetsonBuilds());
}

} // namespace core
