#include "core/cudnn/jetpack.h"

#include "core/base/resources.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace core {
namespace {

const QJsonArray& jetPackRows() {
    static const QJsonArray rows = builtInTable("jetpack")["releases"].toArray();
    return rows;
}

Version numberIn(const QJsonValue& row, const char* key) {
    return Version::parse(row[key].toString()).value_or(Version());
}

JetPack jetPackOfRelease(const Version& linuxForTegra) {
    JetPack jetPack{.linuxForTegra = linuxForTegra};
    for (const QJsonValue row : jetPackRows()) {
        if (numberIn(row, "l4t") > linuxForTegra)
            break;
        // One that is newer than the table has at least the last CUDA there.
        const bool isKnown = numberIn(row, "l4t").major() == linuxForTegra.major();
        jetPack.cuda = numberIn(row, "cuda");
        jetPack.release = isKnown ? numberIn(row, "jetpack") : Version();
        jetPack.cudnn = isKnown ? numberIn(row, "cudnn") : Version();
    }
    return jetPack;
}

JetPack jetPackOfKernel(const Version& kernel) {
    JetPack jetPack;
    for (const QJsonValue row : jetPackRows()) {
        if (numberIn(row, "kernel") > kernel)
            break;
        jetPack.cuda = numberIn(row, "cuda").first(1);
        jetPack.release = numberIn(row, "kernel") == kernel ? numberIn(row, "jetpack").first(1) : Version();
    }
    return jetPack;
}

} // namespace

std::optional<JetPack> jetPackOf(const std::optional<std::string>& releaseFile, const QString& kernelRelease) {
    // As in "# R36 (release), REVISION: 4.3, GCID: 38968081, BOARD: generic".
    static const QRegularExpression stated(R"(\bR(\d+) \(release\), REVISION: (\d+(?:\.\d+)*))");
    const QRegularExpressionMatch match = stated.match(toText(releaseFile.value_or("")));
    if (const std::optional<Version> release = Version::parse(match.captured(1) + "." + match.captured(2)))
        return jetPackOfRelease(*release);
    if (kernelRelease.contains("-tegra"))
        return jetPackOfKernel(Version::parse(kernelRelease.section('.', 0, 1)).value_or(Version()));
    return releaseFile ? std::optional(JetPack()) : std::nullopt;
}

bool isMadeFor(const JetPack& jetPack, const Version& cuda, const Driver& driver) {
    // The driver offers more than the table says after an update of JetPack, or with cuda-compat.
    const Version newest = std::max(jetPack.cuda, driver.cuda.value_or(Version()));
    if (cuda.count() < 2)
        return cuda.major() == 0 || (cuda.major() >= jetPack.cuda.major() && cuda.major() <= newest.major());
    return cuda.first(2) >= jetPack.cuda && cuda.first(2) <= newest;
}

QString describeOtherAudience(const QString& subject, const Platform& platform) {
    //: %1 is a library or a release, and %2 such as "JetPack 6.2".
    return platform.jetPack ? phrase(Text::tr("%1 is built for Arm servers, and does not run on %2."), subject,
                                     platform.jetPack->title())
                            : phrase(Text::tr("%1 is built for Jetson, and this machine is none."), subject);
}

Advice adviseJetPacksCuda() {
    return adviseCommand("sudo apt install nvidia-jetpack",
                         Text::tr("On Jetson, CUDA and cuDNN come with JetPack's packages. Install those."));
}

Advice adviseJetPacksCudnn(const JetPack& jetPack) {
    if (jetPack.cudnn.major() != 8)
        return adviseJetPacksCuda();
    return adviseCommand("sudo apt install --reinstall libcudnn8 libcudnn8-dev",
                         phrase(Text::tr("%1 has cuDNN 8 in its own packages. Install those."), jetPack.title()));
}

} // namespace core
