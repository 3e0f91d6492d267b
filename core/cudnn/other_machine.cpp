#include "core/cudnn/other_machine.h"

#include "core/base/resources.h"
#include "core/cudnn/cards.h"
#include "core/cudnn/support.h"
#include "core/cudnn/toolkit_parts.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace core {
namespace {

const QJsonObject& gpuTable() {
    static const QJsonObject table = builtInTable("gpus");
    return table;
}

/// V100 of "Tesla V100-SXM2-32GB", and RTX4090 of "NVIDIA GeForce RTX 4090" or of a bare "4090".
QString modelIn(const QString& name) {
    static const QRegularExpression maker(R"(\b(NVIDIA|GEFORCE|TESLA)\b)");
    static const QRegularExpression board(R"(\b(\d+ ?GB?|SXM\d?|PCIE|NVL|HBM\dE?|LAPTOP|MOBILE|GPU|MAX Q)\b)");
    static const QRegularExpression separator("[-_]");
    static const QRegularExpression bareRtx("^([2-5]0[5-9]0)");
    static const QRegularExpression bareGtx("^(1[06][35-8]0)");
    QString words = name.toUpper().replace(separator, " ").simplified().remove(maker).remove(board);
    return words.remove(' ').replace(bareRtx, "RTX\\1").replace(bareGtx, "GTX\\1");
}

/// As in 8.9 or sm_89.
std::optional<Version> capabilityIn(const QString& name) {
    static const QRegularExpression written(R"(^(?|([3-9]|1\d)\.(\d)|sm_?([3-9]|1\d)(\d)[af]?)$)");
    const QRegularExpressionMatch match = written.match(name.toLower());
    if (!match.hasMatch())
        return std::nullopt;
    return Version{match.captured(1).toInt(), match.captured(2).toInt()};
}

Expected<Version> driverNamed(const QString& name) {
    constexpr int firstWithCuda8 = 375;
    const std::optional<Version> version = Version::parseAsWritten(name.trimmed());
    if (!version || version->major() < firstWithCuda8)
        return refuse(phrase(Text::tr("\"%1\" is no version of NVIDIA's driver."), name),
                      Text::tr("Give what nvidia-smi shows as Driver Version there, such as 580 or 550.144.03."));
    return *version;
}

Expected<> requireRuns(const Version& driver, const Gpu& gpu) {
    const DriverNeed need = driverNeedOf(gpu);
    const QString nextStep = Text::tr("See what nvidia-smi shows on that machine.");
    if (const int first = need.firstBranch; driver.major() < first)
        return refuse(
            phrase(Text::tr("The %1 needs driver %2 or later, so it cannot have %3."), gpu.name, first, driver),
            nextStep);
    if (const int last = need.lastBranch.value_or(driver.major()); driver.major() > last)
        return refuse(
            phrase(Text::tr("The last driver for the %1 is %2, so it cannot have %3."), gpu.name, last, driver),
            nextStep);
    return {};
}

} // namespace

Expected<Gpu> gpuNamed(const QString& name) {
    if (const std::optional<Version> capability = capabilityIn(name.trimmed()))
        //: A GPU that is known only by its compute capability, as in "has no code for the sm_89 GPU".
        return Gpu{.name = phrase(Text::tr("sm_%1%2 GPU"), capability->major(), capability->minor()),
                   .capability = *capability};
    const QString model = modelIn(name);
    for (const auto entry : gpuTable()["gpus"].toArray()) {
        const QJsonObject row = entry.toObject();
        if (model.contains(QRegularExpression(QRegularExpression::anchoredPattern(row["names"].toString()))))
            return Gpu{.name = name == name.toLower() ? name.toUpper().simplified() : name.simplified(),
                       .capability = Version::parse(row["capability"].toString()).value_or(Version())};
    }
    return refuse(phrase(Text::tr("No GPU is known by the name \"%1\"."), name),
                  adviseCommand("nvidia-smi --query-gpu=name,compute_cap --format=csv",
                                Text::tr("Give a name such as H100 or RTX 4090, or a compute capability such as 8.9. "
                                         "That machine shows both.")));
}

Expected<Driver> assumedDriver(const OtherMachine& other, const Driver& own) {
    if (!other.isNamed())
        return own;
    Driver driver = own;
    driver.own = std::make_shared<const Driver>(own);
    driver.named = other;
    driver.gpus = own.knownGpus();
    if (!other.gpus.empty()) {
        // Nor does this machine's driver say anything of that one's.
        driver.version.reset();
        driver.cuda.reset();
        driver.gpus.clear();
    }
    for (const std::string& name : other.gpus) {
        driver.gpus.push_back(TRY(gpuNamed(toText(name))));
        driver.gpus.back().index = static_cast<int>(driver.gpus.size()) - 1;
    }
    driver.cards = driver.gpus;
    if (other.driver.empty())
        return driver;
    driver.version = TRY(driverNamed(toText(other.driver)));
    driver.cuda = cudaOfDriver(*driver.version);
    for (const Gpu& gpu : driver.gpus)
        TRY(requireRuns(*driver.version, gpu));
    return driver;
}

std::vector<std::string> optionsFor(const OtherMachine& other) {
    std::vector<std::string> options;
    for (const std::string& gpu : other.gpus)
        options.insert(options.end(), {"--for-gpu", gpu});
    if (!other.driver.empty())
        options.insert(options.end(), {"--for-driver", other.driver});
    return options;
}

void carryOver(const OtherMachine& other, action::StartWorkflow& workflow) {
    using enum action::StartWorkflow::Name;
    if (contains(std::array{Check, CheckMachine, Install, Repair, ListReleases}, workflow.name))
        workflow.options = optionsFor(other);
}

} // namespace core
