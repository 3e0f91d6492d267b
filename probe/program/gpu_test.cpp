#include "probe/program/gpu_test.h"

#include "probe/program/convolution.h"
#include "probe/program/sensors.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace probe {
namespace {

enum class Verdict { Passed, Wrong, Skipped, NoMemory };

struct Timing {
    double median = 0, spread = 0;
};

bool isAvailable(Precision precision, const dnn::Calls& calls, const DeviceFacts& device) {
    const char* tf32Override = std::getenv("NVIDIA_TF32_OVERRIDE");
    if (precision == Precision::Tf32 && tf32Override != nullptr && std::string_view(tf32Override) == "0")
        return false;
    const int firstCapability = std::array{0, 80, 53, 80}.at(static_cast<size_t>(precision));
    return calls.has(precision) && device.capabilityMajor * 10 + device.capabilityMinor >= firstCapability;
}

/// Halves the batch until the tensors leave half of the free memory for the workspace.
Layer fitted(Layer layer, size_t freeBytes) {
    const auto bytes = [&] {
        return static_cast<size_t>(layer.inputCount() + layer.filterCount() + layer.outputCount()) * 4;
    };
    while (layer.n > 1 && bytes() > freeBytes / 2)
        layer.n /= 2;
    return layer;
}

/// Times batches of launches that last over 10 ms, so that the events' resolution does not count.
Timing timeLaunches(const Driver& driver, const Convolution& convolution, const std::function<void()>& whileBusy) {
    constexpr double batchMilliseconds = 12;
    constexpr int mostLaunches = 20000;
    constexpr size_t batches = 7;
    int launches = 1;
    const auto launchBatch = [&] {
        for (int i = 0; i < launches; ++i)
            convolution.launch();
    };
    // Finding the batch's size is also the warm-up.
    for (double took = driver.milliseconds(launchBatch); took < batchMilliseconds && launches < mostLaunches;
         took = driver.milliseconds(launchBatch))
        launches = static_cast<int>(
            std::min<double>(std::ceil(launches * 1.2 * batchMilliseconds / std::max(took, 0.01)), mostLaunches));
    std::array<double, batches> times{};
    for (double& time : times)
        time = driver.milliseconds(launchBatch) / launches;
    // Sensors are read in a batch of their own, under load but outside the timing.
    launchBatch();
    whileBusy();
    std::sort(times.begin(), times.end());
    const double median = times[batches / 2];
    return {median, (times.back() - times.front()) / median};
}

Verdict measure(const Session& session, const Sensors& sensors, const Configuration& configuration, Pass pass,
                const Operands& operands, bool timed, Event& result) {
    const Convolution convolution(session, configuration, pass, operands, timed ? size_t{4} << 30 : size_t{64} << 20);
    const Timing timing =
        timed ? timeLaunches(session.driver, convolution, [&] { sensors.addReadings(result); }) : Timing{};
    // The search and the timing have written right answers already, so only now does poison prove anything.
    convolution.result().poison();
    convolution.launch();
    const double error = relativeError(configuration, pass, operands, convolution.result().download());
    const double tolerance = toleranceOf(configuration.precision);
    result.number("error", error).number("tolerance", tolerance).number("algorithm", convolution.algorithm());
    if (std::isnan(error) || error > tolerance)
        return Verdict::Wrong;
    if (timed)
        result.number("milliseconds", timing.median)
            .number("spread", timing.spread)
            .number("tflops", configuration.layer.operations() / timing.median / 1e9);
    return Verdict::Passed;
}

Verdict runOne(const Session& session, const Sensors& sensors, const Configuration& configuration, Pass pass,
               const Operands& operands, bool timed) {
    const Layer& layer = configuration.layer;
    announceStep("convolution", layer.name + ", " + nameOf(pass) + ", " + nameOf(configuration.precision));
    Event result("result");
    result.text("layer", layer.name)
        .text("shape", layer.shape())
        .text("pass", nameOf(pass))
        .text("precision", nameOf(configuration.precision))
        .text("layout", configuration.channelsLast ? "nhwc" : "nchw");
    Verdict verdict{};
    try {
        verdict = measure(session, sensors, configuration, pass, operands, timed, result);
    } catch (const Failure& failure) {
        if (failure.kind() != Failure::Kind::NotSupported && failure.kind() != Failure::Kind::Memory)
            throw;
        verdict = failure.kind() == Failure::Kind::Memory ? Verdict::NoMemory : Verdict::Skipped;
        result.text("detail", failure.what());
    }
    result.text("status", std::array{"passed", "wrong", "skipped", "no-memory"}.at(static_cast<size_t>(verdict)))
        .send();
    return verdict;
}

dnn::Owned<dnn::Handle> createHandle(const dnn::Calls& calls, const Driver& driver) {
    announceStep("handle");
    try {
        return dnn::create(calls, calls.cudnnCreate, calls.cudnnDestroy, "cudnnCreate");
    } catch (const Failure& failure) {
        // On a full GPU this call fails with "internal error" or "not initialised", which look like a broken cuDNN.
        const bool full = failure.kind() == Failure::Kind::Memory || driver.freeMemory() < (size_t{256} << 20);
        throw Failure(full ? Failure::Kind::Memory : Failure::Kind::Gpu, failure.what());
    }
}

} // namespace

void checkDescriptors(const LoadedCudnn& cudnn, const std::vector<Layer>& layers) {
    if (cudnn.major < 7)
        return;
    announceStep("descriptors");
    const dnn::Calls calls(cudnn);
    int count = 0;
    for (const Layer& layer : layers) {
        for (const Precision precision : allPrecisions) {
            if (!calls.has(precision))
                continue;
            for (const bool channelsLast : {false, true}) {
                const Descriptors accepted(calls, {layer, precision, channelsLast});
                ++count;
            }
        }
    }
    Event("descriptors").number("accepted", count).send();
}

void runOnGpu(const LoadedCudnn& cudnn, const GpuTest& test) {
    if (cudnn.major < 7)
        throw Failure(Failure::Kind::OldRelease, "");
    announceStep("driver");
    const Driver driver;
    const DeviceFacts device = driver.describe(test.device);
    device.report();
    Sensors sensors;
    sensors.watch(device.pciAddress);
    sensors.reportLoad();
    driver.select(test.device);
    const dnn::Calls calls(cudnn);
    const dnn::Owned<dnn::Handle> handle = createHandle(calls, driver);
    const Session session{driver, calls, handle.get()};

    std::vector<Precision> precisions = test.precisions;
    std::erase_if(precisions, [&](Precision precision) { return !isAvailable(precision, calls, device); });
    Event("planned")
        .number("results", static_cast<double>(test.layers.size() * precisions.size() * allPasses.size()))
        .send();
    std::map<Verdict, int> tally;
    for (const Layer& wanted : test.layers) {
        const Layer layer = fitted(wanted, driver.freeMemory());
        for (const Precision precision : precisions) {
            const Configuration configuration{layer, precision,
                                              precision != Precision::Fp32 && device.capabilityMajor >= 7};
            const Operands operands(configuration);
            for (const Pass pass : allPasses)
                ++tally[runOne(session, sensors, configuration, pass, operands, test.timed)];
        }
    }
    reportMappedFiles();
    if (tally[Verdict::Wrong] > 0)
        throw Failure(Failure::Kind::Gpu, "wrong results");
    if (tally[Verdict::Passed] == 0)
        throw Failure(tally[Verdict::NoMemory] > 0 ? Failure::Kind::Memory : Failure::Kind::Gpu,
                      "no convolution could run");
}

} // namespace probe
