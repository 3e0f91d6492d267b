#include "core/scan/probe_events.h"

#include "core/base/text.h"

#include <cmath>
#include <map>

namespace core {
namespace {

QString stepText(const QString& step, const QString& subject) {
    if (step == "load")
        return phrase(Text::tr("loading %1"), subject);
    if (step == "convolution")
        return phrase(Text::tr("running %1"), subject);
    if (step == "plan")
        return phrase(Text::tr("planning for %1"), subject);
    if (step == "compile")
        return Text::tr("compiling a kernel with NVRTC");
    if (step == "descriptors")
        return Text::tr("describing the convolutions to cuDNN");
    return step == "driver" ? Text::tr("starting the driver") : Text::tr("starting cuDNN on the GPU");
}

ProbeEnd endNamed(const QString& kind, bool loaded) {
    static const std::map<QString, ProbeEnd> ends{
        {"no-driver", ProbeEnd::NoDriver}, {"stub-driver", ProbeEnd::StubDriver},
        {"no-device", ProbeEnd::NoDevice}, {"memory", ProbeEnd::GpuFull},
        {"busy", ProbeEnd::GpuBusy},       {"damaged-memory", ProbeEnd::GpuDamaged},
        {"refused", ProbeEnd::GpuRefused}, {"old-release", ProbeEnd::OldRelease}};
    const auto found = ends.find(kind);
    return found != ends.end() ? found->second : loaded ? ProbeEnd::GpuFailed : ProbeEnd::LoadFailed;
}

Gpu gpuOf(const QJsonObject& event) {
    return {.index = event["index"].toInt(),
            .name = event["name"].toString(),
            .capability = Version::parse(event["capability"].toString()).value_or(Version()),
            .multiprocessors = event["multiprocessors"].toInt(),
            .clockMegahertz = static_cast<int>(event["clock_mhz"].toDouble())};
}

void absorbLoading(const QString& name, const QJsonObject& event, ProbeReport& report) {
    if (name == "library") {
        report.version = Version::parse(event["version"].toString());
        const int cudaMajor = event["cuda_major"].toInt();
        report.cudaMajor = cudaMajor > 0 ? std::optional(cudaMajor) : std::nullopt;
    } else if (name == "mapped") {
        report.mapped.emplace_back(event["path"].toString().toStdString());
    } else if (name == "absent") {
        report.absent << event["name"].toString();
    } else if (name == "loaded") {
        report.loaded = true;
    }
}

void absorbDriver(const QString& name, const QJsonObject& event, ProbeReport& report) {
    constexpr int nvmlVersionMismatch = 18;
    if (name == "driver") {
        report.driverVersion = Version::parseAsWritten(event["version"].toString());
    } else if (name == "cuda") {
        if (const auto offered = Version::parse(event["version"].toString()); offered && offered->major() > 0)
            report.driverCuda = offered;
    } else if (name == "started") {
        report.driverStatus = static_cast<DriverStatus>(event["status"].toInt());
    } else if (name == "nvml") {
        report.driverDiffersFromKernel = event["status"].toInt() == nvmlVersionMismatch;
    } else if (name == "device") {
        report.gpus.push_back(gpuOf(event));
    } else if (name == "card") {
        report.cards.push_back(gpuOf(event));
    } else if (name == "load") {
        report.otherLoadPercent = event["percent"].toInt();
    }
}

void absorbWork(const QString& name, const QJsonObject& event, ProbeReport& report) {
    if (name == "planned")
        report.plannedResults = event["results"].toInt();
    else if (name == "progress")
        report.secondsLeft = static_cast<int>(std::ceil(event["seconds_left"].toDouble()));
    else if (name == "result")
        report.results.push_back(event);
    else if (name == "left-out")
        report.operationsLeftOut << event["operation"].toString();
    else if (name == "described")
        report.describedGpu = event["name"].toString();
    else if (name == "plan" && event["status"] == "passed")
        ++report.plansMade;
}

/// A fault that cuDNN worked around at first may still end the run, and is then listed once.
void absorbFault(const QJsonObject& event, bool endedTheRun, ProbeReport& report) {
    const auto named = std::ranges::find(probe::installFaultNames, event["cause"].toString().toStdString());
    if (named == probe::installFaultNames.end())
        return;
    const auto cause = static_cast<probe::InstallFault>(named - probe::installFaultNames.begin());
    std::erase_if(report.faults, [&](const ProbeFault& known) { return known.cause == cause; });
    report.faults.push_back({.cause = cause, .detail = event["detail"].toString(), .endedTheRun = endedTheRun});
}

} // namespace

bool absorbEvent(QJsonObject event, ProbeReport& report) {
    const QString name = event.take("event").toString();
    absorbLoading(name, event, report);
    absorbDriver(name, event, report);
    absorbWork(name, event, report);
    if (name == "step")
        report.step = stepText(event["step"].toString(), event["subject"].toString());
    if (name == "fault" || name == "failure")
        absorbFault(event, name == "failure", report);
    if (name == "failure") {
        report.end = endNamed(event["kind"].toString(), report.loaded);
        report.detail = event["detail"].toString();
    }
    return name == "failure" || name == "done";
}

} // namespace core
