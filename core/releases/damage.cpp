#include "core/releases/damage.h"

namespace core {

QString downloadAgain() {
    return Text::tr("Download it again.");
}

tl::unexpected<Error> damaged(const Path& file, Damage damage) {
    switch (damage) {
    case Damage::CutShort:
        return refuse(phrase(Text::tr("%1 is cut short: the download is incomplete."), file), downloadAgain());
    case Damage::NeedsTooMuchMemory:
        return refuse(phrase(Text::tr("%1 needs far more memory to unpack than any cuDNN archive."), file),
                      downloadAgain());
    case Damage::Unreadable:
        return refuse(phrase(Text::tr("%1 cannot be read from its disk."), file), downloadAgain());
    case Damage::Corrupt:
        break;
    }
    return refuse(phrase(Text::tr("%1 is corrupt: its data is damaged."), file), downloadAgain());
}

} // namespace core
