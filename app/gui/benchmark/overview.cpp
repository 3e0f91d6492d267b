#include "app/gui/benchmark/overview.h"

#include "app/gui/widgets/card.h"
#include "app/gui/widgets/flow_layout.h"

#include <span>

namespace gui {

using namespace core;

namespace {

Card* layersCard() {
    auto* card = new Card("layers", std::nullopt, Text::tr("What it measures"));
    QStringList names;
    for (const probe::Layer& layer : probe::benchmarkLayers())
        names << toText(layer.name);
    card->addLine(names.join('\n'));
    card->addLine(Text::tr("Each result is compared with the CPU's, and only a right one gets a speed."), Style::Faint);
    return card;
}

Card* peakCard(const Gpu* gpu) {
    auto* card = new Card("peak", std::nullopt, Text::tr("Rated peak"));
    if (gpu == nullptr) {
        card->addLine(Text::tr("It is shown once the driver offers a GPU."), Style::Faint);
        return card;
    }
    QStringList peaks;
    for (const Precision precision : probe::allPrecisions)
        if (const std::optional<double> peak = peakTflops(*gpu, precision))
            peaks << phrase(Text::tr("%1 TFLOP/s in %2"), figureText(*peak), titleOf(precision));
    card->addLine(gpu->name);
    card->addLine(peaks.join('\n'));
    card->addLine(peaks.isEmpty() ? Text::tr("This card's peak is not known.")
                                  : Text::tr("Worked out from its units and its clock, and not measured."),
                  Style::Faint);
    return card;
}

Card* earlierRunsCard(const std::vector<GpuRun>& runs) {
    constexpr size_t mostShown = 3;
    auto* card = new Card("earlierRuns", std::nullopt, Text::tr("Earlier runs"));
    if (runs.empty())
        card->addLine(Text::tr("None yet. Each run is kept, so that you can compare before and after an upgrade."),
                      Style::Faint);
    for (const GpuRun& run : std::span(runs).first(std::min(runs.size(), mostShown))) {
        const std::optional<Headline> headline = headlineOf(run);
        card->addLine(headline ? headline->figure() : run.verdict());
        card->addLine(titleOf(run), Style::Faint);
    }
    return card;
}

} // namespace

QWidget* benchmarkOverview(const Gpu* gpu, const std::vector<GpuRun>& earlierRuns) {
    auto* view = new QWidget;
    auto* row = new FlowLayout(FlowLayout::Widths::Equal);
    view->setLayout(row);
    for (Card* card : {layersCard(), peakCard(gpu), earlierRunsCard(earlierRuns)}) {
        card->setMinimumWidth(card->fontMetrics().height() * 11);
        row->addWidget(card);
    }
    return view;
}

} // namespace gui
