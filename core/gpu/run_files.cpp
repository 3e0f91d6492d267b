#include "core/gpu/figures.h"
#include "core/system/files.h"

#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>

namespace core {
namespace {

/// Raised when a key changes its meaning. Older files must stay readable.
constexpr int runFormat = 1;

Path runsFolder(const Caller& caller) {
    return caller.dataFolder() / "benchmarks";
}

QString csvText(QString text) {
    // A spreadsheet would run a cell that begins like a formula.
    static const QRegularExpression formula(R"(^[\s]*[=+@-])");
    if (text.contains(formula))
        text.prepend('\'');
    return '"' + text.replace('"', "\"\"") + '"';
}

QString csvNumber(const std::optional<double>& value) {
    return value ? QString::number(*value, 'g', 6) : QString();
}

} // namespace

QByteArray asCsv(const GpuRun& run) {
    // The byte order mark makes spreadsheets read the × in a layer's name as UTF-8.
    QString csv = "\ufeffcudnn,gpu,layer,shape,pass,precision,layout,status,tflops,milliseconds,spread,error,tolerance,"
                  "gain_over_fp32,share_of_peak,temperature_c,clock_mhz,power_w,throttling,"
                  "operation,method,launch_bound,environment\r\n";
    for (const Measurement& one : run.measurements) {
        QStringList cells{csvText(run.cudnn.value_or(Version()).toString()),
                          csvText(run.gpu ? run.gpu->name : QString()),
                          csvText(one.layer),
                          csvText(one.shape),
                          probe::nameOf(one.pass),
                          probe::nameOf(one.precision),
                          csvText(one.layout),
                          nameOf(one.status)};
        for (const auto& value :
             {one.tflops, one.milliseconds, one.spread, one.error, one.tolerance, gainOverFp32(run, one),
              shareOfPeak(run, one), one.temperature, one.clockMegahertz, one.powerWatts})
            cells << csvNumber(value);
        cells << csvText(one.throttling) << probe::nameOf(one.operation) << csvText(one.method)
              << (one.isLaunchBound ? "true" : "false") << csvText(toText(run.environment));
        csv += cells.join(',') + "\r\n";
    }
    return csv.toUtf8();
}

QByteArray asJsonFile(const GpuRun& run) {
    QJsonObject json = run.toJson();
    json["schema"] = runFormat;
    return QJsonDocument(json).toJson();
}

Expected<> keepRun(const GpuRun& run, const Caller& caller) {
    if (run.measurements.empty())
        return {};
    QDir().mkpath(toText(runsFolder(caller)));
    return saveFile(runsFolder(caller) / (run.time.toUTC().toString("yyyyMMdd-HHmmss-zzz").toStdString() + ".json"),
                    asJsonFile(run));
}

SavedRuns savedRuns(const Caller& caller) {
    SavedRuns saved;
    for (const Path& file : installer::listFolder(runsFolder(caller))) {
        if (file.extension() != ".json")
            continue;
        const QJsonObject json = QJsonDocument::fromJson(QByteArray::fromStdString(textOf(file))).object();
        if (json["schema"].toInt() > runFormat)
            saved.problems << explain({installer::ErrorCode::NewerFormat, file}).cause;
        else if (json["schema"].toInt() < 1 || !json["results"].isArray())
            saved.problems << phrase(Text::tr("The saved run %1 is damaged, and is left out."), file);
        else
            saved.runs.insert(saved.runs.begin(), GpuRun::fromJson(json));
    }
    return saved;
}

} // namespace core
