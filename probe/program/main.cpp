// cudnn-setup-probe: the only code that loads cuDNN or the driver. A broken cuDNN aborts, hangs or dies of SIGBUS, so
// this runs as a child and reports as it goes, one JSON object a line.

#include "probe/program/contain.h"
#include "probe/program/desktop_proxy.h"
#include "probe/program/driver.h"
#include "probe/program/gpu_test.h"
#include "probe/program/plan_test.h"
#include "probe/program/sensors.h"

#include <charconv>
#include <cstdio>
#include <map>

#include <dlfcn.h>
#include <sys/resource.h>
#include <unistd.h>

namespace probe {
namespace {

constexpr const char* usage = R"(usage: cudnn-setup-probe gpus
       cudnn-setup-probe identify | load | load-all LIBRARY
       cudnn-setup-probe basic | verify | quick | bench LIBRARY [--gpu N] [--shape c=64,h=56,k=64]...
       cudnn-setup-probe plan | plan-all LIBRARY [--capability 90]
       cudnn-setup-probe describe LIBRARY [--gpu N]
       cudnn-setup-probe contain | await PROGRAM NAME [ARGUMENT]...
       cudnn-setup-probe proxy ADDRESS
LIBRARY is a name such as libcudnn.so.9, or a path. Before the task, each --first FILE loads that file.
)";

enum ExitStatus { Passed = 0, Failed = 1, Misused = 2, NoGpu = 4 };

/// NVML goes first, since a sick driver can hang in cuInit.
void reportDevices() {
    announceStep("driver");
    Sensors().reportMachine();
    const Driver driver;
    for (int index = 0; index < driver.deviceCount(); ++index)
        driver.describe(index).report("device");
}

/// The layers of each task that puts cuDNN to work.
std::map<std::string, Suite> suites() {
    std::vector<Layer> everything = verificationLayers();
    for (const Layer& layer : benchmarkLayers())
        everything.push_back(layer);
    return {{"basic", {.layers = basicLayers(), .precisions = {Precision::Fp32, Precision::Fp16}}},
            {"verify", {.layers = verificationLayers()}},
            {"quick", {.layers = quickLayers(), .isTimed = true}},
            {"bench", {.layers = benchmarkLayers(), .isTimed = true}},
            {"plan", {.layers = verificationLayers()}},
            {"plan-all", {.layers = everything}},
            {"describe", {}}};
}

struct Work {
    std::string task, library;
    Suite suite;
    int gpu = 0;
    int capability = 0;
};

bool readNumber(const std::string& text, int& number) {
    return std::from_chars(text.data(), text.data() + text.size(), number).ec == std::errc();
}

std::optional<Work> readWork(const std::vector<std::string>& words) {
    if (words.size() < 2 || words.size() % 2 != 0 || !suites().contains(words[0]))
        return std::nullopt;
    Work work{words[0], words[1], suites().at(words[0])};
    std::vector<Layer> shapes;
    for (size_t i = 2; i < words.size(); i += 2) {
        const std::string& option = words[i];
        const std::string& value = words[i + 1];
        LayerError error;
        if (const auto layer = option == "--shape" ? parseLayer(value, error) : std::nullopt)
            shapes.push_back(*layer);
        else if ((option != "--gpu" && option != "--capability") ||
                 !readNumber(value, option == "--gpu" ? work.gpu : work.capability))
            return std::nullopt;
    }
    if (!shapes.empty()) {
        work.suite.layers = shapes;
        work.suite.isUsersOwn = true;
    }
    return work;
}

void perform(const Work& work) {
    const LoadedCudnn cudnn = identify(work.library);
    loadParts(cudnn);
    loadHiddenDependencies(cudnn);
    if (!cudnn.isAtLeast(9))
        checkLegacyDescriptors(cudnn, work.suite);
    Event("loaded").send();
    if (work.task == "plan")
        planWithoutGpu(cudnn, work.capability, work.suite, graph::Compiling::Avoided);
    else if (work.task == "plan-all")
        planWithoutGpu(cudnn, work.capability, work.suite, graph::Compiling::Allowed);
    else if (work.task == "describe")
        describeGpu(cudnn, work.gpu);
    else
        runOnGpu(cudnn, work.gpu, work.suite);
}

bool perform(std::vector<std::string> words) {
    // What a framework had loaded before it came to cuDNN.
    for (; words.size() > 2 && words[0] == "--first"; words.erase(words.begin(), words.begin() + 2))
        dlopen(words[1].c_str(), RTLD_LAZY);
    const std::string task = words.empty() ? "" : words[0];
    if (words.size() == 1 && task == "gpus") {
        reportDevices();
    } else if (words.size() == 2 && task == "identify") {
        identify(words[1]);
    } else if (words.size() == 2 && (task == "load" || task == "load-all")) {
        const LoadedCudnn cudnn = identify(words[1]);
        loadParts(cudnn);
        if (task == "load-all")
            loadHiddenDependencies(cudnn);
        Event("loaded").send();
    } else if (const std::optional<Work> work = readWork(words)) {
        perform(*work);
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
        Event event("failure");
        if (const auto fault = failure.installFault())
            event.text("cause", nameOf(*fault));
        event.text("kind", failure.name()).text("detail", failure.what()).send();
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
    if (count == 3 && std::string_view(arguments[1]) == "proxy")
        _exit(probe::printDesktopProxy(arguments[2]));
    // Crashing is an expected result here, and must not leave gigabytes of core file.
    const rlimit noCore{0, 0};
    setrlimit(RLIMIT_CORE, &noCore);
    probe::reserveOutput();
    // A broken library may also hang or crash while it unloads, after the result is known.
    _exit(probe::run({arguments + 1, arguments + count}));
}
