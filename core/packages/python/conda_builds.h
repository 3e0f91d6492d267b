#pragma once

// conda's channels do not say which GPUs a build has code for. So the choice goes by its CUDA, and the solver makes it.

#include "core/packages/python/plan_builder.h"

namespace core {

/// One way to ask conda's solver for a framework's build.
struct CondaBuild {
    /// A package, the versions that will do, and a pattern for the name of its build.
    struct Spec {
        std::string name, version = "*", build = "*";

        std::string text() const { return name + " " + version + " " + build; }
    };

    std::vector<Spec> specs; ///< The framework's first.
    int newestCuda = 0;      ///< The major that the solver is to take the driver for.
};

/// The ways to try, the best first.
std::vector<CondaBuild> condaBuildsFor(const BuildRequest& request, const Program& program, const Driver& driver);
/// Whether a plan has the framework in another build than the installed one.
bool bringsAnother(const CondaBuild& build, const PackagePlanBuilder& builder);
tl::unexpected<Error> withoutCondaBuild(const BuildRequest& request, const Driver& driver,
                                        const std::optional<Error>& why);

/// Has `solve` add its changes for each way in turn, until one brings another build. That is for one framework at a
/// time: its new build may well cure what else the request asks for, or change what that needs.
template <class Solution>
Expected<Solution> firstCondaBuild(const PackageRequest& request, PackagePlanBuilder& builder,
                                   const std::function<Expected<Solution>(const CondaBuild&)>& solve) {
    std::optional<Error> firstFailure;
    for (const CondaBuild& build : condaBuildsFor(request.builds.front(), builder.program(), builder.driver())) {
        builder.variables()["CONDA_OVERRIDE_CUDA"] = std::to_string(build.newestCuda);
        Expected<Solution> solution = solve(build);
        if (solution ? bringsAnother(build, builder) : solution.error().kind != Error::Kind::Refused)
            return solution;
        if (!solution && !firstFailure)
            firstFailure = solution.error();
        builder.forgetChanges();
    }
    return withoutCondaBuild(request.builds.front(), builder.driver(), firstFailure);
}

} // namespace core
