#include "app/cli/commands.h"

#include <QMap>
#include <cmath>

namespace cli {
namespace {

using namespace core;

Exit exitFor(const GpuRun& run) {
    if (run.hasFailed())
        return Exit::ErrorsRemain;
    return run.outcome == GpuOutcome::Passed ? Exit::Done : Exit::NoGpu;
}

Expected<GpuRun> runRequest(GpuRequest request, const Options& options, Console& console) {
    request.gpu = options.gpu;
    request.stepLimit = std::chrono::seconds(options.timeLimit);
    GpuRun run = TRY(core::verify(options.focusedScanOptions(), request, console.monitor()));
    console.json = run.toJson();
    return run;
}

QString bar(double share) {
    constexpr int width = 24;
    const auto eighths = std::max(1L, std::lround(share * width * 8));
    const QString partial = eighths % 8 == 0 ? QString() : QString(QChar(static_cast<char16_t>(0x2590 - eighths % 8)));
    return (QString(eighths / 8, QChar(0x2588)) + partial).leftJustified(width);
}

/// One layer's bars, on a scale of their own, since layers differ a hundredfold.
void showLayer(const GpuRun& run, const QString& layer, const GpuRun* earlier, Console& console) {
    std::vector<const Measurement*> rows;
    double fastest = 0;
    for (const Pass pass : probe::allPasses)
        for (const Precision precision : probe::allPrecisions)
            if (const Measurement* one = measurementOf(run, layer, pass, precision)) {
                rows.push_back(one);
                fastest = std::max(fastest, one->tflops.value_or(0));
            }
    console.print(phrase("%1  (%2)", layer, rows.front()->shape), Tone::Strong);
    std::optional<Pass> titled;
    for (const Measurement* one : rows) {
        const QString pass = std::exchange(titled, one->pass) != one->pass ? titleOf(one->pass) : QString();
        QString line = phrase("  %1 %2 ", pass.leftJustified(16), titleOf(one->precision));
        if (one->tflops) {
            const auto gain = gainOverFp32(run, *one);
            line +=
                phrase("%1 %2 TFLOP/s %3 %4  ", bar(*one->tflops / fastest), figureText(*one->tflops).rightJustified(6),
                       phrase("±%1%", std::lround(one->spread.value_or(0) * 50)).leftJustified(4),
                       (gain ? figureText(*gain) + "×" : "").rightJustified(6));
        }
        line += checkText(*one);
        if (const auto share = shareOfPeak(run, *one))
            line += "  " + phrase(Text::tr("%1% of peak"), std::lround(*share * 100));
        if (const Measurement* before = earlier != nullptr ? counterpartOf(*one, *earlier) : nullptr)
            line += "  " + phrase(Text::tr("was %1"), figureText(*before->tflops));
        console.print(line, one->status == Measurement::Status::Wrong ? Tone::Bad : Tone::Plain);
    }
    if (const QString sensors = sensorText(*rows.back()); !sensors.isEmpty())
        console.print("  " + sensors, Tone::Faint);
    console.print();
}

void showHeadline(const GpuRun& run, Console& console) {
    const std::optional<Headline> headline = headlineOf(run);
    if (!headline)
        return;
    console.print(phrase("%1: %2", run.gpu ? run.gpu->name : "GPU", headline->figure()), Tone::Strong);
    const QMap<Headline::Health, Tone> tones{{Headline::Health::Good, Tone::Good},
                                             {Headline::Health::Doubtful, Tone::Warning}};
    console.print(headline->sentence, tones.value(headline->health, Tone::Plain));
    console.print(subjectOf(run), Tone::Faint);
    console.print();
}

void showFrameworks(const GpuRun& run, Console& console) {
    QJsonArray list;
    for (const Confirmation& test : run.frameworks) {
        const QString convolution =
            !test.convolvesRightly ? "unavailable" : (*test.convolvesRightly ? "passed" : "failed");
        list << QJsonObject{{"name", test.title},
                            {"load", test.hasLoaded ? "passed" : "failed"},
                            {"devices", test.devices ? QJsonArray::fromStringList(*test.devices) : QJsonValue()},
                            {"convolution", convolution}};
        if (test.devices)
            console.print(test.devices->isEmpty()
                              ? phrase(Text::tr("%1 sees no GPU."), test.title)
                              : phrase(Text::tr("%1 sees: %2."), test.title, test.devices->join(", ")));
        if (test.convolvesRightly == true)
            console.print(phrase(Text::tr("A convolution in %1 matches the CPU's."), test.title));
    }
    console.json["frameworks"] = list;
}

Exit listRuns(const SavedRuns& saved, Console& console) {
    QJsonArray runs;
    std::vector<QStringList> rows;
    for (const GpuRun& run : saved.runs) {
        runs << run.toJson();
        rows.push_back({toText(runs.size()), titleOf(run), nameOf(run.outcome)});
    }
    console.json["runs"] = runs;
    console.printTable({Text::tr("No."), Text::tr("Run"), Text::tr("Result")}, rows, {});
    for (const QString& problem : saved.problems)
        console.tell(problem, Tone::Warning);
    return Exit::Done;
}

} // namespace

void showVerdict(const GpuRun& run, Console& console) {
    const QMap<Exit, Tone> tones{{Exit::Done, Tone::Good}, {Exit::NoGpu, Tone::Warning}};
    console.print(run.verdict(), tones.value(exitFor(run), Tone::Bad));
    for (const QString& line : QStringList{run.problem, wordsOf(run.nextStep)} + run.notes)
        if (!line.isEmpty())
            console.print("  " + line);
}

Expected<Exit> verify(const Options& options, Console& console) {
    const GpuRun run = TRY(runRequest({}, options, console));
    if (!run.mapped.empty())
        console.print(Text::tr("Files that were mapped:"), Tone::Strong);
    for (const Path& file : run.mapped)
        console.print("  " + toText(file));
    std::vector<QStringList> rows;
    for (const Measurement& one : run.measurements)
        rows.push_back({one.layer, titleOf(one.pass), titleOf(one.precision), checkText(one)});
    if (!rows.empty())
        console.print(Text::tr("Results, against float64 on the CPU:"), Tone::Strong);
    console.printTable({Text::tr("Layer"), Text::tr("Pass"), Text::tr("Precision"), Text::tr("Result")}, rows);
    showFrameworks(run, console);
    showVerdict(run, console);
    return exitFor(run);
}

Expected<Exit> bench(const Options& options, Console& console) {
    const Caller caller = currentCaller();
    const SavedRuns saved = options.saved || options.compare > 0 ? savedRuns(caller) : SavedRuns{};
    if (options.saved)
        return listRuns(saved, console);
    if (options.compare > std::ssize(saved.runs))
        return refuse(phrase(Text::tr("There is no saved run %1."), options.compare),
                      Text::tr("\"cudnn-setup bench --saved\" lists them."));
    const GpuRun* earlier = options.compare > 0 ? &saved.runs[static_cast<size_t>(options.compare - 1)] : nullptr;

    GpuRequest request{options.quick ? GpuRequest::Kind::Quick : GpuRequest::Kind::Benchmark};
    for (const std::string& shape : options.shapes)
        TRY(addLayer(request.layers, toText(shape)));
    const GpuRun run = TRY(runRequest(request, options, console));
    showHeadline(run, console);
    for (const QString& layer : layersOf(run))
        showLayer(run, layer, earlier, console);
    if (const QString summary = summaryOf(run, earlier); !summary.isEmpty())
        console.print(summary);
    showVerdict(run, console);
    if (const Expected<> kept = keepRun(run, caller); !kept)
        console.tell(kept.error().cause, Tone::Warning);
    if (!options.csv.empty() && !run.measurements.empty())
        TRY(saveFile(options.csv, asCsv(run)));
    return exitFor(run);
}

} // namespace cli
