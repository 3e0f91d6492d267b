#include "core/cudnn/support.h"

#include "core/base/ranges.h"
#include "core/base/resources.h"
#include "core/base/text.h"
#include "core/model/elf.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace core {
namespace {

using About = Objection::About;

const QJsonArray& supportRules() {
    static const QJsonArray rules = builtInTable("support")["rules"].toArray();
    return rules;
}

std::optional<Version> stated(const QJsonObject& rule, const char* key) {
    return Version::parseAsWritten(rule[key].toString());
}

Severity severityOf(const QJsonObject& rule) {
    return rule["certain"].toBool() ? Severity::Error : Severity::Info;
}

std::optional<Objection> driverObjection(const QJsonObject& rule, const Driver& driver) {
    const std::optional<Version> least = stated(rule, "driver");
    if (!least || (!driver.present && !driver.isAssumed() && driver.cards.empty()))
        return std::nullopt;
    const bool certain = rule["certain"].toBool();
    // Whoever names only a branch, such as 580, means a current release of it.
    const bool isNumberTooLow = driver.version && driver.version < least->first(driver.version->count());
    // What libcuda offers counts: a forward-compatible one runs CUDA 13 on the kernel's driver 535.
    const bool isTooOld = certain && driver.cuda ? driver.cuda->major() < rule["cuda"].toInt() : isNumberTooLow;
    if (!isTooOld)
        return std::nullopt;
    Objection objection{.about = About::Driver, .severity = severityOf(rule)};
    objection.reason =
        isNumberTooLow
            ? phrase(driver.isAssumed() ? Text::tr("It needs driver %1 or later, and that machine has %2.")
                                        : Text::tr("It needs driver %1 or later, and this machine has %2."),
                     *least, *driver.version)
            : phrase(Text::tr("The driver supports CUDA only up to %1."), driver.cuda.value_or(Version()).major());
    if (certain && driver.cuda) {
        objection.way = phrase(Text::tr("With this driver, a toolkit of CUDA %1 would do."), driver.cuda->major());
        objection.needsOtherToolkit = true;
    }
    return objection;
}

std::optional<Objection> gpuObjection(const QJsonObject& rule, const Gpu& gpu) {
    Objection objection{.about = About::Gpu, .severity = severityOf(rule)};
    if (const auto oldest = stated(rule, "oldest_gpu"); oldest && gpu.capability < oldest) {
        objection.reason =
            phrase(Text::tr("It no longer supports the %1 (compute capability %2)."), gpu.name, gpu.capability);
        objection.way = phrase(Text::tr("The last cuDNN for this GPU is %1."), rule["last_release"].toString());
        if (const auto toolkit = stated(rule, "last_toolkit")) {
            objection.way += " " + phrase(Text::tr("It needs a toolkit of CUDA %1 or earlier."), *toolkit);
            objection.needsOtherToolkit = true;
        }
        return objection;
    }
    if (const auto tooNew = stated(rule, "too_new_gpu"); tooNew && gpu.capability >= tooNew) {
        objection.reason =
            phrase(Text::tr("It is older than the %1 (compute capability %2), and may be slow or fail on it."),
                   gpu.name, gpu.capability);
        objection.way = phrase(Text::tr("The first cuDNN made for this GPU is %1."), rule["first_release"].toString());
        return objection;
    }
    return std::nullopt;
}

std::optional<Objection> toolkitObjection(const QJsonObject& rule, const Version& toolkit, const Gpu* gpu) {
    const std::optional<Version> least = stated(rule, "toolkit");
    if (!least || toolkit >= least)
        return std::nullopt;
    const auto isMeant = [&](const QJsonValue& kind) {
        return gpu->capability.startsWith(Version::parse(kind.toString()).value_or(Version()));
    };
    if (gpu == nullptr || !std::ranges::any_of(rule["for_gpus"].toArray(), isMeant))
        return std::nullopt;
    return Objection{.about = About::Gpu,
                     .severity = severityOf(rule),
                     .reason = phrase(Text::tr("The toolkit, CUDA %1, is older than the %2 (compute capability %3)."),
                                      toolkit, gpu->name, gpu->capability),
                     .way = phrase(Text::tr("This GPU needs a toolkit of CUDA %1 or later."), *least),
                     .needsOtherToolkit = true};
}

std::optional<Objection> glibcObjection(const QJsonObject& rule) {
    if (const auto least = stated(rule, "glibc"); least && hostGlibc() < *least)
        return Objection{About::Glibc, severityOf(rule),
                         phrase(Text::tr("It needs glibc %1, and this machine has %2."), *least, hostGlibc())};
    return std::nullopt;
}

/// A new card for the display, such as a T400, must not make us forget the four V100s beside it.
std::optional<Objection> strongestGpusObjection(const Version& cudnn, const std::vector<Gpu>& gpus) {
    const Gpu& strongest = *strongestOf(gpus);
    const std::optional<Version> dropped = firstReleaseWithout(strongest);
    if (!dropped || cudnn < dropped)
        return std::nullopt;
    return Objection{.about = About::Gpu,
                     .severity = Severity::Warning,
                     .reason = phrase(Text::tr("It no longer supports the %1 (compute capability %2)."), strongest.name,
                                      strongest.capability),
                     .way = phrase(Text::tr("That GPU needs a cuDNN before %1."), *dropped)};
}

bool holdsFor(const QJsonObject& rule, const Version& cudnn, std::optional<int> cudaMajor) {
    const std::optional<Version> before = stated(rule, "before");
    return (!rule.contains("cuda") || rule["cuda"].toInt() == cudaMajor) && cudnn >= stated(rule, "from") &&
           (!before || cudnn < before);
}

} // namespace

QString Objection::text() const {
    //: %1 is a sentence such as "It needs driver 615 or later, and this machine has 580."
    return severity == Severity::Info ? phrase(Text::tr("According to one unconfirmed report: %1"), reason) : reason;
}

QString Objection::textAbout(const QString& title) const {
    const std::array verdicts{Text::tr("%1 should work on this machine."), Text::tr("%1 suits only some of the GPUs."),
                              Text::tr("%1 does not suit this machine.")};
    return phrase(verdicts.at(static_cast<size_t>(severity)), title) + " " + text();
}

std::vector<Objection> objectionsTo(const Version& cudnn, std::optional<int> cudaMajor, const Driver& driver,
                                    const std::optional<Version>& toolkit) {
    const std::vector<Gpu>& gpus = driver.knownGpus();
    const Gpu* gpu = newestOf(gpus);
    const bool statesMinor = toolkit && toolkit->count() > 1 && toolkit->major() == cudaMajor;
    std::vector<Objection> objections;
    for (const auto entry : supportRules()) {
        const QJsonObject rule = entry.toObject();
        if (!holdsFor(rule, cudnn, cudaMajor))
            continue;
        for (const std::optional<Objection>& objection :
             {driverObjection(rule, driver), gpu != nullptr ? gpuObjection(rule, *gpu) : std::nullopt,
              statesMinor ? toolkitObjection(rule, *toolkit, gpu) : std::nullopt, glibcObjection(rule)})
            if (objection)
                objections.push_back(*objection);
    }
    if (gpus.size() > 1)
        if (const std::optional<Objection> objection = strongestGpusObjection(cudnn, gpus))
            objections.push_back(*objection);
    std::ranges::stable_sort(objections, std::greater(), &Objection::severity);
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

Version oldestCudaFor(const Gpu& gpu) {
    Version oldest;
    for (const auto entry : supportRules())
        if (const QJsonObject rule = entry.toObject(); toolkitObjection(rule, oldest, &gpu))
            oldest = stated(rule, "toolkit").value_or(oldest);
    return oldest;
}

int newestCudaFor(const Version& driver) {
    int newest = 0;
    for (const auto entry : supportRules()) {
        const QJsonObject rule = entry.toObject();
        const std::optional<Version> least = stated(rule, "driver");
        if (least && rule["certain"].toBool() && driver >= least->first(driver.count()))
            newest = std::max(newest, rule["cuda"].toInt());
    }
    return newest;
}

std::optional<Objection> driversObjectionTo(int cudaMajor, const Driver& driver) {
    for (const Objection& objection : objectionsTo({}, cudaMajor, driver))
        if (objection.about == About::Driver && objection.refuses())
            return objection;
    return std::nullopt;
}

} // namespace core
