#include "core/gpu/peaks.h"

#include "core/base/ranges.h"
#include "core/base/resources.h"
#include "core/base/text.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace core {
namespace {

/// As whole words, so that "T4" is not found in "T400", nor "A10" in "A10G".
bool isNamed(const Gpu& gpu, const QString& card) {
    return gpu.name.contains(QRegularExpression(R"(\b)" + QRegularExpression::escape(card) + R"(\b)"));
}

bool isAbout(const QJsonObject& row, const Gpu& gpu) {
    const QStringList cards = row["cards"].toVariant().toStringList();
    return gpu.capability.startsWith(Version::parse(row["capability"].toString()).value_or(Version{0})) &&
           (cards.isEmpty() || std::ranges::any_of(cards, [&](const QString& card) { return isNamed(gpu, card); }));
}

} // namespace

std::optional<double> peakTflops(const Gpu& gpu, probe::Precision precision) {
    static const QJsonObject table = builtInTable("peaks");
    for (const auto entry : table[precision == probe::Precision::Fp32 ? "plain" : "tensor"].toArray()) {
        const QJsonObject row = entry.toObject();
        if (!isAbout(row, gpu))
            continue;
        const int megahertz = std::min(gpu.clockMegahertz, row["mhz"].toInt(gpu.clockMegahertz));
        const double peak = row[probe::nameOf(precision)].toDouble() * gpu.multiprocessors * megahertz / 1e6;
        return peak > 0 ? std::optional(peak) : std::nullopt;
    }
    return std::nullopt;
}

} // namespace core
