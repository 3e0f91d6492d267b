#include "core/packages/python/conda_builds.h"

#include "core/cudnn/builds.h"
#include "core/cudnn/support.h"

namespace core {
namespace {

/// The newest major that the driver runs, and that can still compile for these GPUs.
int newestUsableCuda(const std::vector<Gpu>& gpus, const Driver& driver) {
    int major = driver.cuda ? driver.cuda->major()
                            : newestCudaFor(driver.version.value_or(Version{std::numeric_limits<int>::max()}));
    while (major > 0 && !BuildFacts{.cuda = {major}}.suits(gpus, Driver()))
        --major;
    return major;
}

/// The installed release, the next minor release, any newer one, and any older one.
std::vector<std::string> releasesToTry(const BuildRequest& request, const Package* installed) {
    if (installed == nullptr || request.aim == BuildRequest::Aim::Newest)
        return {"*"};
    const Version release = releaseIn(installed->version);
    const QString afterNext = release.first(2).next().next().toString();
    return {"==" + installed->version, ">" + installed->version + ",<" + afterNext.toStdString(),
            ">" + installed->version, "<" + installed->version};
}

} // namespace

std::vector<CondaBuild> condaBuildsFor(const BuildRequest& request, const Program& program, const Driver& driver) {
    const Framework& framework = *frameworkNamed(request.framework);
    const Management& management = program.management;
    std::vector<CondaBuild> builds;
    for (const std::vector<Gpu>& gpus : gpusToServe(driver)) {
        const int newest = newestUsableCuda(gpus, driver);
        Version oldest;
        std::optional<Version> firstCudnnWithout;
        for (const Gpu& gpu : gpus) {
            oldest = std::max(oldest, oldestCudaFor(gpu));
            if (const std::optional<Version> dropped = firstReleaseWithout(gpu))
                firstCudnnWithout = std::min(*dropped, firstCudnnWithout.value_or(*dropped));
        }
        const QString from = oldest.count() > 0 ? phrase(">=%1,", oldest) : QString();
        std::vector<CondaBuild::Spec> others{{"cuda-version", phrase("%1<%2", from, newest + 1).toStdString()}};
        if (firstCudnnWithout && framework.module != "cupy")
            others.push_back({"cudnn", phrase("<%1", *firstCudnnWithout).toStdString()});
        for (const std::string& companion : framework.companions)
            if (management.condaPackage(companion) != nullptr)
                others.push_back({.name = companion, .build = framework.condaBuild});
        for (const std::string& release : releasesToTry(request, management.condaPackage(framework.condaPackage))) {
            builds.push_back(
                {.specs = {{framework.condaPackage, release, framework.condaBuild}}, .newestCuda = newest});
            append(builds.back().specs, others);
        }
    }
    return builds;
}

bool bringsAnother(const CondaBuild& build, const PackagePlanBuilder& builder) {
    const PackageChange* change = builder.changeOf(build.specs.front().name);
    return change != nullptr && !change->to.empty() && change->to != change->from;
}

tl::unexpected<Error> withoutCondaBuild(const BuildRequest& request, const Driver& driver,
                                        const std::optional<Error>& why) {
    const QString cause =
        phrase(Text::tr("The channels have no other build of %1 that fits the environment and the %2."),
               frameworkNamed(request.framework)->title, driver.text());
    return refuse(why ? cause + " " + why->cause : cause,
                  Text::tr("Make a virtual environment, and install your framework there."));
}

} // namespace core
