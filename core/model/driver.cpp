#include "core/model/driver.h"

#include "core/base/text.h"

namespace core {

Generation generationOfPciDevice(unsigned number) {
    constexpr unsigned firstMaxwell = 0x1340;
    constexpr unsigned firstTuring = 0x1e00;
    constexpr unsigned firstBlackwell = 0x2900;
    if (number >= firstBlackwell)
        return Generation::FromBlackwell;
    if (number >= firstTuring)
        return Generation::TuringToHopper;
    return number >= firstMaxwell ? Generation::MaxwellToVolta : Generation::UpToKepler;
}

Generation generationOf(const Gpu& gpu) {
    if (gpu.capability >= Version{10, 0})
        return Generation::FromBlackwell;
    if (gpu.capability >= Version{7, 5})
        return Generation::TuringToHopper;
    return gpu.capability >= Version{5, 0} ? Generation::MaxwellToVolta : Generation::UpToKepler;
}

QString Driver::text() const {
    QStringList names;
    for (const Gpu& gpu : knownGpus())
        names << gpu.name;
    names.removeDuplicates();
    if (!version)
        return names.join(", ");
    if (names.isEmpty())
        return phrase(Text::tr("driver %1"), *version);
    //: %1 names GPUs.
    return phrase(Text::tr("%1 with driver %2"), names.join(", "), *version);
}

} // namespace core
