// A run as it is printed, exported and stored. Keys are only ever added.

#include "core/gpu/headline.h"

#include <QJsonArray>

namespace core {
namespace {

constexpr std::array statusNames{"passed", "wrong", "skipped", "no-memory"};
constexpr std::array outcomeNames{"passed", "failed", "unavailable"};

constexpr std::array<std::pair<const char*, std::optional<double> Measurement::*>, 10> numberFields{
    {{"error", &Measurement::error},
     {"tolerance", &Measurement::tolerance},
     {"tflops", &Measurement::tflops},
     {"milliseconds", &Measurement::milliseconds},
     {"spread", &Measurement::spread},
     {"temperature_c", &Measurement::temperature},
     {"clock_mhz", &Measurement::clockMegahertz},
     {"power_w", &Measurement::powerWatts},
     {"algorithm", &Measurement::algorithm},
     {"rejected", &Measurement::rejected}}};
constexpr std::array<std::pair<const char*, QString Measurement::*>, 6> textFields{
    {{"layer", &Measurement::layer},
     {"shape", &Measurement::shape},
     {"layout", &Measurement::layout},
     {"method", &Measurement::method},
     {"throttling", &Measurement::throttling},
     {"detail", &Measurement::detail}}};

/// An unknown name reads as `otherwise`, which is never a pass.
template <class Enum, size_t Count>
Enum named(const std::array<const char*, Count>& names, const QJsonValue& name, Enum otherwise) {
    const auto* found = findIf(names, [&](const char* one) { return name.toString() == one; });
    return found != nullptr ? static_cast<Enum>(found - names.data()) : otherwise;
}

QJsonValue textOrNull(const std::optional<Version>& version) {
    return version ? QJsonValue(version->toString()) : QJsonValue();
}

QJsonValue headlineJson(const GpuRun& run) {
    const std::optional<Headline> headline = headlineOf(run);
    if (!headline)
        return {};
    return QJsonObject{{"tflops", headline->tflops},
                       {"precision", probe::nameOf(headline->precision)},
                       {"share_of_peak", headline->share ? QJsonValue(*headline->share) : QJsonValue()},
                       {"sentence", headline->sentence}};
}

} // namespace

QString nameOf(GpuOutcome outcome) {
    return outcomeNames.at(static_cast<size_t>(outcome));
}

QString nameOf(Measurement::Status status) {
    return statusNames.at(static_cast<size_t>(status));
}

Measurement Measurement::fromJson(const QJsonObject& json) {
    Measurement one;
    for (const auto& [key, field] : textFields)
        one.*field = json[key].toString();
    for (const auto& [key, field] : numberFields)
        if (json[key].isDouble())
            one.*field = json[key].toDouble();
    for (const Pass pass : probe::allPasses)
        one.pass = json["pass"] == probe::nameOf(pass) ? pass : one.pass;
    for (const Precision precision : probe::allPrecisions)
        one.precision = json["precision"] == probe::nameOf(precision) ? precision : one.precision;
    for (const probe::Operation operation : probe::allOperations)
        one.operation = json["operation"] == probe::nameOf(operation) ? operation : one.operation;
    one.isLaunchBound = json["launch_bound"].toBool();
    one.wasCompiled = json["compiled"].toBool();
    one.status = named(statusNames, json["status"], Status::Skipped);
    return one;
}

QJsonObject Measurement::toJson() const {
    QJsonObject json{
        {"pass", probe::nameOf(pass)}, {"precision", probe::nameOf(precision)}, {"status", nameOf(status)}};
    if (operation != probe::Operation::Convolution)
        json["operation"] = probe::nameOf(operation);
    if (!method.isEmpty())
        json["launch_bound"] = isLaunchBound;
    if (wasCompiled)
        json["compiled"] = true;
    for (const auto& [key, field] : textFields)
        if (!(this->*field).isEmpty())
            json[key] = this->*field;
    for (const auto& [key, field] : numberFields)
        if (this->*field)
            json[key] = *(this->*field);
    return json;
}

QJsonObject GpuRun::toJson() const {
    QJsonArray files;
    for (const Path& file : mapped)
        files << toText(file);
    QJsonArray results;
    for (const Measurement& one : measurements)
        results << one.toJson();
    QJsonArray faults;
    for (const RunFinding& one : findings)
        faults << QJsonObject{
            {"code", one.code}, {"severity", one.isError ? "error" : "warning"}, {"summary", one.summary}};
    const QJsonValue device = !gpu ? QJsonValue()
                                   : QJsonObject{{"index", gpu->index},
                                                 {"name", gpu->name},
                                                 {"capability", gpu->capability.toString()},
                                                 {"multiprocessors", gpu->multiprocessors},
                                                 {"clock_mhz", gpu->clockMegahertz}};
    return {{"time", time.toUTC().toString(Qt::ISODateWithMs)},
            {"load", loaded ? "passed" : "failed"},
            {"plan", nameOf(plan)},
            {"compile", nameOf(compile)},
            {"described_gpu", describedGpu.isEmpty() ? QJsonValue() : describedGpu},
            {"gpu", nameOf(outcome)},
            {"environment", environment.empty() ? QJsonValue() : toText(environment)},
            {"other_load_percent", otherLoadPercent ? QJsonValue(*otherLoadPercent) : QJsonValue()},
            {"headline", headlineJson(*this)},
            {"findings", faults},
            {"version", textOrNull(cudnn)},
            {"cuda_major", cudaMajor ? QJsonValue(*cudaMajor) : QJsonValue()},
            {"driver", textOrNull(driver)},
            {"device", device},
            {"mapped", files},
            {"finished", finished},
            {"planned", planned},
            {"results", results},
            {"verdict", verdict()},
            {"problem", problem},
            {"next_step", withCommands(nextStep)},
            {"notes", QJsonArray::fromStringList(notes)}};
}

GpuRun GpuRun::fromJson(const QJsonObject& json) {
    GpuRun run{QDateTime::fromString(json["time"].toString(), Qt::ISODateWithMs).toLocalTime(),
               json["load"] == "passed", Version::parse(json["version"].toString()),
               Version::parseAsWritten(json["driver"].toString())};
    if (json["cuda_major"].isDouble())
        run.cudaMajor = json["cuda_major"].toInt();
    for (const auto file : json["mapped"].toArray())
        run.mapped.emplace_back(file.toString().toStdString());
    if (const QJsonObject device = json["device"].toObject(); !device.isEmpty())
        run.gpu = Gpu{device["index"].toInt(), device["name"].toString(),
                      Version::parse(device["capability"].toString()).value_or(Version()),
                      device["multiprocessors"].toInt(), device["clock_mhz"].toInt()};
    run.outcome = named(outcomeNames, json["gpu"], GpuOutcome::Unavailable);
    run.plan = named(outcomeNames, json["plan"], GpuOutcome::Unavailable);
    run.compile = named(outcomeNames, json["compile"], GpuOutcome::Unavailable);
    run.describedGpu = json["described_gpu"].toString();
    run.environment = json["environment"].toString().toStdString();
    if (json["other_load_percent"].isDouble())
        run.otherLoadPercent = json["other_load_percent"].toInt();
    for (const auto entry : json["findings"].toArray()) {
        const QJsonObject one = entry.toObject();
        run.findings.push_back({.code = one["code"].toString(),
                                .isError = one["severity"] == "error",
                                .summary = one["summary"].toString()});
    }
    run.finished = json["finished"].toBool();
    run.planned = json["planned"].toInt();
    for (const auto result : json["results"].toArray())
        run.measurements.push_back(Measurement::fromJson(result.toObject()));
    run.problem = json["problem"].toString();
    run.nextStep = json["next_step"].toString();
    run.notes = json["notes"].toVariant().toStringList();
    return run;
}

} // namespace core
