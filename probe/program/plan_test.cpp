#include "probe/program/plan_test.h"

#include "probe/program/compiler_test.h"
#include "probe/program/described_gpus.h"
#include "probe/program/engine_failures.h"
#include "probe/program/graph_operations.h"

namespace probe {
namespace {

using Calls = std::shared_ptr<const graph::Calls>;

graph::Descriptor describe(const Calls& calls, const DescribedGpu& card) {
    const std::string json = card.json(calls->release.cudaMajor);
    try {
        return graph::Descriptor(calls, graph::Kind::Gpu)
            .set(graph::Attribute::GpuJson, std::vector<char>(json.c_str(), json.c_str() + json.size() + 1))
            .finalize("describing a GPU");
    } catch (const Failure& failure) {
        if (failure.installFault())
            throw;
        // Before 9.8 there are no descriptions, and a newer release than we know may want more in one.
        throw Failure(Failure::Kind::OldRelease, failure.what());
    }
}

/// Throws a NotSupported failure if there is no plan.
void planOne(const Calls& calls, const graph::Descriptor& gpu, const Configuration& configuration, Pass pass,
             graph::Compiling compiling, Event& result) {
    // cuDNN can judge the form of the addresses too, and reads nothing from them until it executes.
    alignas(256) static std::byte somewhere;
    const graph::Addresses accepted(
        calls, configuration, [](Role) { return &somewhere; }, &somewhere);

    graph::Planner planner(calls, gpu, configuration, pass);
    EngineFailures failures;
    const std::optional<graph::Plan> plan = failures.retry([&] { return planner.next(compiling); });
    if (!plan)
        failures.giveUp();
    result.number("algorithm", plan->engine).flag("compiled", plan->wasCompiled);
}

} // namespace

void planWithoutGpu(const LoadedCudnn& cudnn, int capability, const Suite& suite, graph::Compiling compiling) {
    if (!cudnn.isAtLeast(9))
        throw Failure(Failure::Kind::OldRelease, "");
    // Some releases crash on the description of a card newer than they are (9.8 on a B200), which is no fault of the
    // installation's. All that can plan know the A100, so only the exhaustive test follows the real card.
    constexpr int a100 = 80;
    constexpr int oldestForEveryCompiler = 75;
    const DescribedGpu& card = describedGpuLike(compiling == graph::Compiling::Allowed ? capability : a100);
    Event("described").text("name", card.name).send();
    checkCompiler(cudnn, capability >= oldestForEveryCompiler ? capability : card.capability);
    announceStep("plan", card.name);
    const auto calls = std::make_shared<const graph::Calls>(cudnn);
    const graph::Descriptor gpu = describe(calls, card);

    for (const Layer& layer : suite.layers) {
        if (layer.operation != Operation::Convolution && compiling == graph::Compiling::Avoided)
            continue;
        for (const Configuration& configuration : suite.configurationsOf(layer, cudnn, card.capability)) {
            for (const Pass pass : layer.passes()) {
                announceStep("plan", configuration.title(pass));
                Event result("plan");
                result.text("case", configuration.title(pass));
                try {
                    planOne(calls, gpu, configuration, pass, compiling, result);
                    result.text("status", "passed").send();
                } catch (const Failure& failure) {
                    if (failure.kind() != Failure::Kind::NotSupported)
                        throw;
                    if (suite.isBasic(configuration, cudnn))
                        throw Failure(InstallFault::NoEngine, configuration.title(pass));
                    result.text("status", "skipped").text("detail", failure.what()).send();
                }
            }
        }
    }
}

} // namespace probe
