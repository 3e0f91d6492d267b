#include "core/packages/system/distribution.h"

#include "core/system/files.h"

#include <QRegularExpression>

namespace core {

Distribution findDistribution() {
    static const QRegularExpression identity(R"(^ID(?:_LIKE)?=["']?([-.\w ]*))", QRegularExpression::MultilineOption);
    const Path file = isFile("/etc/os-release") ? "/etc/os-release" : "/usr/lib/os-release";
    QStringList names;
    for (const QRegularExpressionMatch& match : identity.globalMatch(toText(textOf(file))))
        names << match.captured(1).split(' ');
    // A derivative names its parents too, so the more particular come first. Oracle's and Amazon's name only Fedora.
    for (const auto& [name, distribution] : {std::pair{"ubuntu", Distribution::Ubuntu},
                                             {"debian", Distribution::Debian},
                                             {"rhel", Distribution::RedHat},
                                             {"ol", Distribution::RedHat},
                                             {"amzn", Distribution::RedHat},
                                             {"fedora", Distribution::Fedora},
                                             {"suse", Distribution::Suse},
                                             {"arch", Distribution::Arch}})
        if (names.contains(name))
            return distribution;
    return Distribution::Other;
}

} // namespace core
