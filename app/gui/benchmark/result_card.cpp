#include "app/gui/benchmark/result_card.h"

#include "app/gui/benchmark/bar_chart.h"

#include <QtWidgets>

#include <cmath>

namespace gui {
namespace {

using namespace core;

Tone toneOfHealth(Headline::Health health) {
    if (health == Headline::Health::Unknown)
        return Tone::Info;
    return health == Headline::Health::Good ? Tone::Good : Tone::Warning;
}

void addMeter(QGridLayout* grid, const QString& title, double share, const QString& figure) {
    constexpr int steps = 1000;
    auto* bar = new QProgressBar;
    bar->setRange(0, steps);
    bar->setValue(static_cast<int>(std::clamp(share, 0.0, 1.0) * steps));
    bar->setTextVisible(false);
    bar->setAccessibleName(phrase("%1: %2", title, figure));
    const int row = grid->rowCount();
    grid->addWidget(new QLabel(title), row, 0);
    grid->addWidget(bar, row, 1);
    grid->addWidget(new QLabel(figure), row, 2, Qt::AlignRight);
}

QLayout* meters(const GpuRun& run, const Headline& headline, const std::optional<GpuRun>& earlier) {
    auto* grid = new QGridLayout;
    grid->setColumnStretch(1, 1);
    if (headline.share)
        addMeter(grid, Text::tr("Of this card's peak"), *headline.share,
                 phrase("%1%", std::lround(*headline.share * 100)));
    const std::optional<Headline> before = earlier ? headlineOf(*earlier) : std::nullopt;
    if (!before || before->precision != headline.precision || !typicalRatio(run, *earlier))
        return grid;
    const double fastest = std::max(before->tflops, headline.tflops);
    //: These two name the runs of a comparison. %1 is a version of cuDNN.
    const QString first = phrase(Text::tr("Before, with %1"), earlier->cudnn.value_or(Version()));
    const QString second = phrase(Text::tr("After, with %1"), run.cudnn.value_or(Version()));
    const bool isInOrder = earlier->time < run.time;
    addMeter(grid, isInOrder ? first : Text::tr("The other run"), before->tflops / fastest,
             phrase("%1 TFLOP/s", figureText(before->tflops)));
    addMeter(grid, isInOrder ? second : Text::tr("This run"), headline.tflops / fastest,
             phrase("%1 TFLOP/s", figureText(headline.tflops)));
    return grid;
}

} // namespace

QWidget* resultCard(const GpuRun& run, const std::optional<GpuRun>& earlier) {
    const std::optional<Headline> headline = headlineOf(run);
    if (!headline)
        return nullptr;
    QLabel* figure = label(figureText(headline->tflops), Style::Figure);
    figure->setObjectName("figure");
    figure->setAccessibleName(headline->figure());
    //: Follows a large figure. %1 is a precision, such as FP16.
    QLabel* unit = label(phrase(Text::tr("TFLOP/s in %1"), titleOf(headline->precision)), Style::Heading);
    auto* large = new QVBoxLayout;
    large->setSpacing(0);
    for (QLabel* part : {figure, unit}) {
        part->setWordWrap(false);
        part->setMinimumWidth(0);
        large->addWidget(part);
    }
    large->addStretch();

    auto* verdict = new QHBoxLayout;
    verdict->addWidget(new Badge(toneOfHealth(headline->health)), 0, Qt::AlignTop);
    verdict->addWidget(label(headline->sentence, Style::Strong), 1);
    auto* words = new QVBoxLayout;
    words->setSpacing(gap());
    words->addLayout(verdict);
    words->addLayout(meters(run, *headline, earlier));
    words->addWidget(label(titleOf(run), Style::Faint));
    words->addStretch();

    QFrame* card = panel();
    card->setObjectName("result");
    auto* row = new QHBoxLayout(card);
    row->setSpacing(margin() * 2);
    row->addLayout(large);
    row->addLayout(words, 1);
    return card;
}

QPixmap resultPicture(const GpuRun& run, const std::optional<GpuRun>& earlier, Pass pass) {
    constexpr int width = 960;
    constexpr int sharpness = 2;
    QWidget sheet;
    auto* column = new QVBoxLayout(&sheet);
    QWidget* card = resultCard(run, earlier);
    column->addWidget(card != nullptr ? card : label(phrase("%1 · %2", run.verdict(), titleOf(run)), Style::Strong));
    auto* chart = new BarChart;
    chart->present(run, earlier, pass);
    chart->setFixedHeight(width * 3 / 8);
    column->addWidget(chart);
    //: %1 is a pass, such as "Forward".
    column->addWidget(label(
        phrase(Text::tr("%1 · measured with cuDNN Setup, and checked against the CPU"), titleOf(pass)), Style::Faint));
    sheet.ensurePolished();
    sheet.resize(width, column->totalHeightForWidth(width));
    QPixmap picture(sheet.size() * sharpness);
    picture.setDevicePixelRatio(sharpness);
    sheet.render(&picture);
    return picture;
}

} // namespace gui
