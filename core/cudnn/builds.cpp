#include "core/cudnn/builds.h"

#include "core/base/resources.h"
#include "core/cudnn/jetpack.h"
#include "core/cudnn/support.h"

#include <QJsonArray>

namespace core {
namespace {

std::vector<std::string> textsIn(const QJsonValue& list) {
    std::vector<std::string> texts;
    for (const QJsonValue text : list.toArray())
        texts.push_back(text.toString().toStdString());
    return texts;
}

BuildSeries seriesIn(const QJsonObject& row, const QJsonObject& framework) {
    const QString package = row["package"].toString(framework["packages"][0].toString());
    const QString label = row["index"].toString();
    BuildSeries series{
        .package = package.toStdString(),
        .request = row["request"].toString(package).toStdString(),
        .label = label.toStdString(),
        .releases = Requirement::of(package + row["releases"].toString()),
        .facts = {.cuda = cudaInLabel(label).value_or(Version::parse(row["cuda"].toString()).value_or(Version())),
                  .code = GpuCode::listedIn(row["code"].toString())}};
    for (const QJsonValue wheel : row["wheels"].toArray())
        series.wheels.push_back(Requirement::of(wheel.toString()));
    return series;
}

Framework frameworkIn(const QJsonObject& row) {
    Framework framework{
        .module = row["module"].toString().toStdString(),
        .title = row["title"].toString(),
        .names = textsIn(row["also_called"]),
        .packages = textsIn(row["packages"]),
        .companions = textsIn(row["companions"]),
        .makersIndexes = {.address = row["own_indexes"].toString(), .name = row["index_name"].toString().toStdString()},
        .listsItsGpus = row["lists_its_gpus"].toBool(),
        .isPlugin = row["is_plugin"].toBool(),
        .preloaded = textsIn(row["preloaded"]),
        .condaPackage = row["conda"].toString().toStdString(),
        .condaBuild = row["conda_build"].toString().toStdString()};
    framework.names.push_back(framework.module);
    for (const char* platform : {"x86_64", "aarch64", "jetson"})
        for (const QJsonValue entry : row[platform].toArray())
            framework.seriesByPlatform[platform].push_back(seriesIn(entry.toObject(), row));
    return framework;
}

std::vector<Framework> readFrameworks() {
    std::vector<Framework> all;
    for (const auto entry : builtInTable("builds")["frameworks"].toArray())
        all.push_back(frameworkIn(entry.toObject()));
    return all;
}

} // namespace

bool BuildFacts::hasCodeFor(const Gpu& gpu) const {
    if (code.isKnown())
        return code.runsOn(gpu);
    constexpr int firstWithoutKepler = 12;
    constexpr int firstWithoutVolta = 13;
    if (cuda.major() >= firstWithoutVolta)
        return gpu.capability >= Version{7, 5};
    return cuda.major() < firstWithoutKepler || gpu.capability >= Version{5, 0};
}

bool BuildFacts::suits(const std::vector<Gpu>& gpus, const Driver& driver) const {
    return std::ranges::all_of(gpus, [this](const Gpu& gpu) { return hasCodeFor(gpu); }) &&
           !driversObjectionTo(cuda.major(), driver);
}

std::vector<BuildSeries> Framework::seriesFor(const Platform& platform, const Driver& driver) const {
    const auto found = seriesByPlatform.find(platform.needsJetsonBuilds() ? "jetson" : nameOf(platform.cpu));
    std::vector<BuildSeries> series = found != seriesByPlatform.end() ? found->second : std::vector<BuildSeries>();
    if (platform.jetPack)
        std::erase_if(series,
                      [&](const BuildSeries& one) { return !isMadeFor(*platform.jetPack, one.facts.cuda, driver); });
    return series;
}

const OwnIndexes& Framework::indexesFor(const Platform& platform) const {
    static const QJsonObject row = builtInTable("builds").value("jetson_indexes").toObject();
    static const OwnIndexes forJetson{.address = row["address"].toString(),
                                      .pages = row["pages"].toString(),
                                      .name = row["name"].toString().toStdString(),
                                      .keeper = row["keeper"].toString()};
    return platform.needsJetsonBuilds() ? forJetson : makersIndexes;
}

bool Framework::mayHaveBuildFor(const std::vector<Gpu>& gpus, const Driver& driver, const Platform& platform) const {
    const std::vector<BuildSeries> series = seriesFor(platform, driver);
    const auto isOlderThan = [&](const BuildSeries& one) {
        const std::set<Version>& code = one.facts.code.architectures;
        return !code.empty() && !gpus.empty() && *code.rbegin() < newestOf(gpus)->capability;
    };
    // A GPU that is newer than the table may well have a release that is newer too.
    const bool tableIsTooOld = listsItsGpus && !series.empty() && std::ranges::all_of(series, isOlderThan);
    return tableIsTooOld ||
           std::ranges::any_of(series, [&](const BuildSeries& one) { return one.facts.suits(gpus, driver); });
}

const std::vector<Framework>& frameworks() {
    static const std::vector<Framework> all = readFrameworks();
    return all;
}

const Framework* frameworkNamed(const std::string& name) {
    return findIf(frameworks(), [&](const Framework& one) { return contains(one.names, name); });
}

BuildFacts buildFactsOf(const Need& need) {
    return {.cuda = {need.cudaMajor.value_or(0)}, .code = need.build.code};
}

bool suitsMachine(const Need& need, const Driver& driver) {
    return !need.isForCpu() && buildFactsOf(need).suits(gpusToServe(driver).back(), driver);
}

const Gpu* unservedGpu(const Need& need, const Driver& driver) {
    const BuildFacts facts = buildFactsOf(need);
    return findIf(driver.gpus, [&](const Gpu& gpu) { return !facts.hasCodeFor(gpu); });
}

std::vector<std::vector<Gpu>> gpusToServe(const Driver& driver) {
    const std::vector<Gpu>& all = driver.knownGpus();
    if (all.size() < 2)
        return {all};
    return {all, {*strongestOf(all)}};
}

std::optional<int> cudaOfOtherFrameworks(const Program& program, const std::string& module) {
    const Need* other = findIf(
        program.needs, [&](const Need& need) { return need.module != module && need.isImported() && need.cudaMajor; });
    return other != nullptr ? other->cudaMajor : std::nullopt;
}

} // namespace core
