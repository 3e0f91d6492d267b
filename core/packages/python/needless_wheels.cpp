#include "core/packages/python/needless_wheels.h"

#include "core/packages/python/wheel_records.h"

namespace core {
namespace {

bool servesAFramework(const std::string& name) {
    return name.starts_with("nvidia-") || name.starts_with("cuda-") || name == "triton" || name == "pytorch-triton";
}

/// With those of its extras, if `withExtras`, since nothing records which ones were asked for.
std::vector<Requirement> demandsOf(const Package& package, bool withExtras) {
    std::vector<Requirement> demands = requirementsOf(package, {"nvidia", "cuda", "triton"});
    std::erase_if(demands, [&](const Requirement& one) { return one.isOptional() && !withExtras; });
    return demands;
}

/// The installed wheels that these demands lead to. Names last from one release to the next, so the installed release
/// of a wheel stands for the one that will come.
std::set<std::string> reachedFrom(std::vector<Requirement> demands, const Program& program) {
    std::set<std::string> reached;
    std::set<std::string> followed;
    for (size_t next = 0; next < demands.size(); ++next) {
        const Requirement demand = demands[next];
        const Package* package = program.package(demand.wheel);
        if (package == nullptr || !servesAFramework(demand.wheel) || !followed.insert(demand.text()).second)
            continue;
        reached.insert(demand.wheel);
        // But cuda-toolkit 12 leads to nvidia-cublas-cu12, where 13 leads to nvidia-cublas.
        const bool isForAnotherCuda = demand.least && demand.least->major() != releaseIn(package->version).major();
        if (isForAnotherCuda && demand.wheel == "cuda-toolkit")
            continue;
        for (const Requirement& further : demandsOf(*package, true))
            if (!further.isOptional() || contains(demand.extras, further.onlyWithExtra))
                demands.push_back(further);
    }
    return reached;
}

/// Another framework may load a wheel that it never asked for, as CTranslate2 does PyTorch's cuBLAS.
std::vector<Requirement> demandsOfOthers(const Program& program, const std::vector<std::string>& replaced,
                                         const std::set<std::string>& ofOldBuild) {
    std::vector<Requirement> demands;
    for (const Package& package : program.packages)
        if (!contains(replaced, package.name) && !ofOldBuild.contains(package.name))
            append(demands, demandsOf(package, false));
    for (const Need& need : program.needs) {
        if (contains(replaced, need.package.name) || need.isForCpu())
            continue;
        append(demands, need.requirements);
        for (const LoadedLibrary& library : need.atItsBest.libraries)
            if (const Package* holder = program.packageHolding(library.file))
                demands.push_back({.wheel = holder->name});
    }
    return demands;
}

} // namespace

std::vector<std::string> needlessWheels(const Program& program, const std::vector<std::string>& replaced,
                                        const std::optional<std::vector<Requirement>>& coming, int cudaMajor) {
    std::vector<Requirement> old;
    for (const Need& need : program.needs) {
        const bool mayShareItsWheels = !coming && need.cudaMajor == cudaMajor;
        if (contains(replaced, need.package.name) && !need.isForCpu() && !mayShareItsWheels)
            append(old, demandsOf(need.package, true));
    }
    const std::set<std::string> ofOldBuild = reachedFrom(old, program);
    std::vector<Requirement> kept = demandsOfOthers(program, replaced, ofOldBuild);
    append(kept, coming.value_or(std::vector<Requirement>()));
    const std::set<std::string> stillNeeded = reachedFrom(kept, program);

    std::vector<std::string> needless;
    for (const std::string& name : ofOldBuild) {
        const Package& package = *program.package(name);
        const bool isSurelyOld = coming || package.isNvidias();
        if (!stillNeeded.contains(name) && isSurelyOld && package.site() == program.ownSite())
            needless.push_back(name);
    }
    return needless;
}

} // namespace core
