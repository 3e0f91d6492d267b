// cudnn-setup-probe: the only code that loads cuDNN or the driver. A broken cuDNN aborts, hangs or dies of SIGBUS, so
// this runs as a child and reports as it goes, one JSON object a line.

#include "probe/program/contain.h"
#include "probe/program/driver.h"
#include "probe/program/gpu_test.h"
#include "probe/program/sensors.h"

#include <charconv>
#include <cstdio>

#include <dlfcn.h>
#include <sys/resource.h>
#include <unistd.h>

namespace probe {
namespace {

constexpr const char* usage = R"(usage: cudnn-setup-probe gpus | devices
       cudnn-setup-probe identify | load LIBRARY
       cudnn-setup-probe verify | bench | quick LIBRARY [--gpu N] [--shape c=64,h=56,k=64]...
       cudnn-setup-probe contain | await PROGRAM NAME [ARGUMENT]...
LIBRARY is a name such as libcudnn.so.9, or a path. Before the task, each --first FILE loads that file.
)";

enum ExitStatus { Passed = 0, Failed = 1, Misused = 2, NoGpu = 4 };

void reportDevices() {
    const Driver driver;
    Event("driver").number("cuda_major", driver.cudaMajor()).send();
    for (int index = 0; index < driver.deviceCount(); ++index)
        driver.describe(index).report();
}

std::optional<GpuTest> readTest(const std::vector<std::string>& words) {
    GpuTest test{0, {}, {allPrecisions.begin(), allPrecisions.end()}, words[0] != "verify"};
    for (size_t i = 2; i < words.size(); i += 2) {
        const std::string value = i + 1 < words.size() ? words[i + 1] : "";
        LayerError error;
        if (const auto layer = words[i] == "--shape" ? parseLayer(value, error) : std::nullopt)
            test.layers.push_back(*layer);
        else if (words[i] != "--gpu" ||
                 std::from_chars(value.data(), value.data() + value.size(), test.device).ec != std::errc())
            return std::nullopt;
    }
    if (test.layers.empty())
        test.layers = words[0] == "verify"  ? verificationLayers()
                      : words[0] == "quick" ? quickLayers()
                                            : benchmarkLayers();
    if (!test.timed)
        test.precisions = {Precision::Fp32, Precision::Fp16};
    return test;
}

bool perform(std::vector<std::string> words) {
    // What a framework had loaded before it came to cuDNN.
    for (; words.size() > 2 && words[0] == "--first"; words.erase(words.begin(), words.begin() + 2))
        dlopen(words[1].c_str(), RTLD_LAZY);
    const std::string task = words.empty() ? "" : words[0];
    if (words.size() == 1 && (task == "gpus" || task == "devices")) {
        if (task == "devices" || !Sensors().reportMachine())
            reportDevices();
    } else if (words.size() == 2 && task == "identify") {
        identify(words[1]);
    } else if (words.size() == 2 && task == "load") {
        loadParts(identify(words[1]));
        Event("loaded").send();
    } else if (words.size() >= 2 && (task == "verify" || task == "bench" || task == "quick")) {
        const std::optional<GpuTest> test = readTest(words);
        if (!test)
            return false;
        const LoadedCudnn cudnn = identify(words[1]);
        loadParts(cudnn);
        loadHiddenDependencies(cudnn);
        checkDescriptors(cudnn, test->layers);
        Event("loaded").send();
        runOnGpu(cudnn, *test);
    } else {
        return false;
    }
    return true;
}

ExitStatus run(const std::vector<std::string>& words) {
    try {
        if (!perform(words)) {
            std::fputs(usage, stderr);
            return Misused;
        }
        Event("done").send();
        return Passed;
    } catch (const Failure& failure) {
        reportMappedFiles();
        Event("failure").text("kind", failure.name()).text("detail", failure.what()).send();
        return failure.kind() >= Failure::Kind::NoDriver ? NoGpu : Failed;
    }
}

} // namespace
} // namespace probe

int main(int count, char** arguments) {
    if (count > 3 && std::string_view(arguments[1]) == "contain")
        return probe::contain({arguments + 2, arguments + count}, probe::Leftovers::End);
    if (count > 3 && std::string_view(arguments[1]) == "await")
        return probe::contain({arguments + 2, arguments + count}, probe::Leftovers::Await);
    // Crashing is an expected result here, and must not leave gigabytes of core file.
    const rlimit noCore{0, 0};
    setrlimit(RLIMIT_CORE, &noCore);
    probe::reserveOutput();
    // A broken library may also hang or crash while it unloads, after the result is known.
    _exit(probe::run({arguments + 1, arguments + count}));
}
