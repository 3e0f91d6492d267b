#include "core/cudnn/support.h"

#include "core/base/resources.h"
#include "core/base/text.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <gnu/libc-version.h>

namespace core {
namespace {

using About = Objection::About;

const QJsonArray& supportRules() {
    static const QJsonArray rules = builtInTable("support")["rules"].toArray();
    return rules;
}

std::optional<Objection> objectionOf(const QJsonObject& rule, std::optional<int> cudaMajor, const Driver& driver) {
    const auto stated = [&](const char* key) { return Version::parse(rule[key].toString()); };
    const bool certain = rule["certain"].toBool();
    // Jetson's driver comes with JetPack, and is numbered differently.
    if (const auto least = stated("driver"); least && !driver.onJetson && driver.present) {
        if (driver.version && driver.version < least)
            return Objection{About::Driver, certain,
                             phrase(Text::tr("It needs driver %1 or later, and this machine has %2."),
                                    rule["driver"].toString(), *driver.version)};
        if (!driver.version && certain && driver.cudaMajor && driver.cudaMajor < cudaMajor)
            return Objection{About::Driver, true,
                             phrase(Text::tr("The driver supports CUDA only up to %1."), *driver.cudaMajor)};
    }
    for (const Gpu& gpu : driver.gpus) {
        if (const auto oldest = stated("oldest_gpu"); oldest && gpu.capability < oldest)
            return Objection{
                About::Gpu, certain,
                phrase(Text::tr("It no longer supports the %1 (compute capability %2)."), gpu.name, gpu.capability),
                phrase(Text::tr("The last cuDNN for this GPU is %1."), rule["last_release"].toString())};
        if (const auto tooNew = stated("too_new_gpu"); tooNew && gpu.capability >= tooNew)
            return Objection{
                About::Gpu, certain,
                phrase(Text::tr("It is older than the %1 (compute capability %2), and may be slow or fail on it."),
                       gpu.name, gpu.capability),
                phrase(Text::tr("The first cuDNN made for this GPU is %1."), rule["first_release"].toString())};
    }
    const auto glibc = Version::parse(std::string_view(gnu_get_libc_version()));
    if (const auto least = stated("glibc"); least && glibc && glibc < least)
        return Objection{About::Glibc, certain,
                         phrase(Text::tr("It needs glibc %1, and this machine has %2."), *least, *glibc)};
    return std::nullopt;
}

} // namespace

std::vector<Objection> objectionsTo(const Version& cudnn, std::optional<int> cudaMajor, const Driver& driver) {

    std::vector<Objection> objections;
    for (const auto entry : supportRules()) {
        const QJsonObject rule = entry.toObject();
        const auto before = Version::parse(rule["before"].toString());
        if ((rule.contains("cuda") && rule["cuda"].toInt() != cudaMajor) ||
            cudnn < Version::parse(rule["from"].toString()) || (before && cudnn >= before))
            continue;
        if (const auto objection = objectionOf(rule, cudaMajor, driver))
            objections.push_back(*objection);
    }
    std::stable_partition(objections.begin(), objections.end(), [](const Objection& one) { return one.certain; });
    return objections;
}

std::optional<Version> firstReleaseWithout(const Gpu& gpu) {
    std::optional<Version> first;
    for (const auto entry : supportRules()) {
        const QJsonObject rule = entry.toObject();
        const auto from = Version::parse(rule["from"].toString());
        if (from && gpu.capability < Version::parse(rule["oldest_gpu"].toString()))
            first = std::min(*from, first.value_or(*from));
    }
    return first;
}

std::optional<Objection> driversObjectionTo(int cudaMajor, const Driver& driver) {
    for (const Objection& objection : objectionsTo({}, cudaMajor, driver))
        if (objection.about == About::Driver && objection.certain)
            return objection;
    return std::nullopt;
}

} // namespace core
