// The whole GPU path, from the command line down, against the stand-in driver and cuDNN.

#include "core/system/files.h"
#include "tests/probe/gpu_test.h"

namespace test {
namespace {

TEST_F(Gpu, VerifiesCudnn7And8And9) {
    lab->sh("copy_in 8.9.7 $CUDA-12.9; toolkit 10.2; copy_in 7.6.5 $CUDA-10.2");
    for (const auto& [cuda, cudnn, results] :
         {std::tuple{"13.0", "9.17.0", 39}, {"12.9", "8.9.7", 36}, {"10.2", "7.6.5", 18}}) {
        const Outcome done = lab->run(std::string("verify --json --cuda $CUDA-") + cuda);
        EXPECT_THAT(done, Exits(0));
        EXPECT_EQ(text(done.json()["version"]), cudnn);
        EXPECT_EQ(column(done.json(), "status"), std::vector<std::string>(results, "passed"));
    }
}

TEST_F(Gpu, VerifyCompilesAFusionAndRunsAttentionOrSaysThatItCannot) {
    const QJsonObject run = lab->run("verify --json").json();
    EXPECT_EQ(run["plan"], "passed");
    EXPECT_THAT(column(run, "operation"), testing::AllOf(testing::Contains("fusion"), testing::Contains("attention")));
    EXPECT_THAT(column(run, "compiled"), testing::Contains("true").Times(3));
    lab->environment["STANDIN_CAPABILITY"] = "75";
    EXPECT_THAT(lab->run("verify").output, HasSubstr("Attention was not tested"));
}

TEST_F(Gpu, AnInstallsOwnCheckStaysSmall) {
    lab->sh("pack 9.22.0 new.tar.gz");
    EXPECT_THAT(
        column(lab->run("install new.tar.gz --yes --accept-license --json").json()["verify"].toObject(), "status"),
        testing::SizeIs(12));
}

// The layer takes 8 to 48 µs, and a legacy call costs the CPU 119 µs, so only a replay can give these rates.
TEST_F(Gpu, MeasuresEveryPassAndPrecisionAtTheRateOfTheDevice) {
    lab->sh("copy_in 8.9.7 $CUDA-12.9");
    for (const auto& [cuda, method] : {std::pair{"13.0", "graph-replayed"}, {"12.9", "legacy-replayed"}}) {
        const QJsonObject run =
            lab->run(std::string("bench --json --shape n=8,c=64,h=28,k=64 --cuda $CUDA-") + cuda).json();
        EXPECT_EQ(column(run, "method"), std::vector<std::string>(12, method));
        for (const auto entry : run["results"].toArray()) {
            const QJsonObject result = entry.toObject();
            // The stand-in's clock runs at these rates, after 2 µs for a launch.
            const double rate = result["precision"] == "fp32" ? 10 : result["precision"] == "tf32" ? 40 : 80;
            const double operations = 2.0 * 8 * 64 * 28 * 28 * 64 * 9;
            EXPECT_NEAR(result["tflops"].toDouble(), operations / (operations / rate + 2e6), rate / 50);
            EXPECT_EQ(result["layout"], result["precision"] == "fp32" ? "nchw" : "nhwc");
            EXPECT_EQ(result["launch_bound"], false);
            EXPECT_GT(result["temperature_c"].toDouble(), 0);
        }
    }
}

TEST_F(Gpu, ASpeedThatTheCpuLimitsIsFlaggedAndNotCompared) {
    lab->environment["STANDIN_CAPTURE"] = "0";
    const QJsonObject run = lab->run(smallBench).json();
    EXPECT_EQ(column(run, "method"), std::vector<std::string>(12, "graph-launched"));
    EXPECT_EQ(column(run, "launch_bound"), std::vector<std::string>(12, "true"));
    EXPECT_THAT(lab->run("bench --shape n=2,c=8,h=10,k=8 --compare 1").output,
                testing::AllOf(HasSubstr("limited by the CPU"), HasSubstr("no layer in common")));
}

TEST_F(Gpu, TheNextCandidateIsTriedBeforeAResultIsCalledWrong) {
    lab->environment["STANDIN_FAULT"] = "one-wrong";
    const Outcome done = lab->run("bench --json --shape n=2,c=64,h=28,k=64");
    EXPECT_THAT(done, Exits(0));
    EXPECT_THAT(column(done.json(), "rejected"), testing::Contains("1"));
    EXPECT_THAT(done.output, HasSubstr("A framework may take the first"));
}

TEST_F(Gpu, TellsAPowerBrakeFromThePowerCapThatComesWithIt) {
    constexpr int cap = 0x04;
    constexpr int brake = 0x80;
    const auto benchWith = [&](int throttles) {
        lab->environment["STANDIN_THROTTLES"] = std::to_string(throttles);
        return lab->run("bench --shape n=2,c=64,h=28,k=64").output;
    };
    EXPECT_THAT(benchWith(cap), Not(HasSubstr("power supply")));
    EXPECT_THAT(benchWith(cap | brake), HasSubstr("Check its cooling and its power supply."));
}

TEST_F(Gpu, MeasuresAttention) {
    const QJsonObject run = lab->run("bench --json --shape heads=2,tokens=64,width=32").json();
    EXPECT_THAT(column(run, "precision"), testing::ElementsAre("fp16", "bf16"));
    EXPECT_THAT(column(run, "tflops"), testing::Each(Not("")));
}

TEST_F(Gpu, TheHeadlineComesBeforeTheFigures) {
    lab->environment["STANDIN_NAME"] = "NVIDIA H100";
    EXPECT_THAT(lab->run("bench --shape n=2,c=8,h=10,k=8").output,
                testing::ContainsRegex("^NVIDIA H100 0: [0-9.]+ TFLOP/s in FP16, 0% of this card's peak\n"
                                       "These layers do not keep a GPU busy.*Measured with the cuDNN in /usr/local"));
}

TEST_F(Gpu, ASkippedBasicCaseFails) {
    lab->environment["STANDIN_FAULT"] = "unsupported";
    lab->environment["STANDIN_FAULT_AFTER"] = "1";
    const Outcome done = lab->run("verify --json");
    EXPECT_THAT(done, Exits(1));
    EXPECT_THAT(column(done.json(), "status"), testing::Contains("passed").Times(1));
}

TEST_F(Gpu, StatusesOfABadInstallBecomeFindings) {
    for (const auto& [status, code] : {std::pair{"3005", "driver-too-old"},
                                       {"3006", "wrong-cuda"},
                                       {"3007", "gpu-unsupported"},
                                       {"3008", "dependency-missing"},
                                       {"3009", "part-missing"}}) {
        lab->environment["STANDIN_PLAN_STATUS"] = status;
        const Outcome done = lab->run("verify --json");
        EXPECT_THAT(done, Exits(1));
        EXPECT_THAT(column(done.json(), "code", "findings"), testing::ElementsAre(code));
        EXPECT_THAT(text(done.json()["problem"]), testing::EndsWith("the stand-in's own reason)"));
    }
}

TEST_F(Gpu, ACompilerThatCannotCompileFailsWithOrWithoutAGpu) {
    const auto expectFinding = [&](const char* code) {
        for (const char* visible : {"0", ""}) {
            lab->environment["CUDA_VISIBLE_DEVICES"] = visible;
            const Outcome done = lab->run("verify --json");
            EXPECT_THAT(done, Exits(1));
            EXPECT_THAT(column(done.json(), "code", "findings"), testing::Contains(code));
        }
    };
    lab->environment["STANDIN_NVRTC_NEWEST"] = "89";
    expectFinding("dependency-mismatch");
    lab->environment.erase("STANDIN_NVRTC_NEWEST");
    lab->sh("rm $LIB/libnvrtc-builtins*; ldconfig -X");
    expectFinding("dependency-missing");
    EXPECT_THAT(lab->run("check").output, HasSubstr("needs libnvrtc-builtins.so.13.0"));
}

TEST_F(Gpu, WithNoneVerifyStillPlans) {
    lab->sh("rm $SYSTEM_LIB/libcuda.so.1; ldconfig -X");
    const Outcome healthy = lab->run("verify --json");
    EXPECT_THAT(healthy, Exits(4));
    EXPECT_EQ(healthy.json()["plan"], "passed");
    EXPECT_THAT(healthy.output, HasSubstr("Nothing was executed"));

    lab->sh("cat $STANDIN/9.22.0/lib/libcudnn_engines_precompiled.so.9 >$LIB/libcudnn_engines_precompiled.so.9");
    const Outcome mixed = lab->run("verify --json");
    EXPECT_THAT(mixed, Exits(1));
    EXPECT_EQ(mixed.json()["load"], "passed");
    EXPECT_EQ(mixed.json()["plan"], "failed");
}

TEST_F(Gpu, AnEngineThatNeedsTheMissingDriverIsNoFailureToPlan) {
    lab->sh("engine=libcudnn_engines_runtime_compiled.so.9; library ./$engine '' $SYSTEM_LIB/libcuda.so.1;"
            "cat $engine >$LIB/$engine; rm $SYSTEM_LIB/libcuda.so.1; ldconfig -X");
    const Outcome done = lab->run("verify --json");
    EXPECT_THAT(done, Exits(4));
    EXPECT_EQ(done.json()["plan"], "unavailable");
    EXPECT_THAT(done.output, HasSubstr("runtime_compiled could not be loaded"));
}

TEST_F(Gpu, AContextThatIsRefusedIsNoFaultOfCudnns) {
    for (const auto& [status, says] :
         {std::pair{"46", "has the GPU to itself"}, {"214", "could not correct"}, {"999", "Prohibited"}}) {
        lab->environment["STANDIN_CONTEXT_STATUS"] = status;
        const Outcome done = lab->run("verify");
        EXPECT_THAT(done, Exits(4));
        EXPECT_THAT(done.output, HasSubstr(says));
        EXPECT_THAT(lab->run("check"), Exits(0));
    }
}

TEST_F(Gpu, OffersOnlyThePrecisionsThatTheCardHas) {
    lab->environment["STANDIN_CAPABILITY"] = "75";
    EXPECT_THAT(column(lab->run(smallBench).json(), "precision"),
                testing::AllOf(testing::SizeIs(6), testing::Each(testing::AnyOf("fp32", "fp16"))));
}

TEST_F(Gpu, FitsTheBatchToFreeMemory) {
    lab->environment["STANDIN_MEGABYTES"] = "20";
    const QJsonObject run = lab->run("bench --json --shape n=64,c=1,h=128,k=2,r=1").json();
    EXPECT_EQ(run["gpu"], "passed");
    EXPECT_THAT(column(run, "shape"), testing::Each(testing::StartsWith("n=32,")));
}

TEST_F(Gpu, ThatSharesTheMachinesMemoryAndHasNoNvmlIsStillMeasured) {
    lab->environment["STANDIN_INTEGRATED"] = "1";
    lab->sh("rm $SYSTEM_LIB/libnvidia-ml.so.1; ldconfig -X");
    EXPECT_EQ(lab->run("verify --json").json()["gpu"], "passed");
    const QJsonObject run = lab->run("bench --json --shape n=64,c=1,h=128,k=2,r=1").json();
    EXPECT_EQ(run["gpu"], "passed");
    EXPECT_THAT(column(run, "shape"), testing::Each(testing::StartsWith("n=64,")));
}

TEST_F(Gpu, AnyCanBeChosenAmongTheVisibleOnes) {
    lab->environment["STANDIN_GPUS"] = "2";
    EXPECT_EQ(lab->run("verify --json --gpu 1").json()["device"].toObject()["index"], 1);
    lab->environment["CUDA_VISIBLE_DEVICES"] = "1";
    EXPECT_THAT(lab->run("verify --gpu 1"), Exits(4));
    EXPECT_THAT(lab->run("verify"), Exits(0));
}

TEST_F(Gpu, WithNoneThereAreNoFigures) {
    lab->sh("rm $SYSTEM_LIB/libcuda.so.1; ldconfig -X");
    const Outcome done = lab->run(smallBench);
    EXPECT_THAT(done, Exits(4));
    EXPECT_EQ(done.json()["load"], "passed");
    EXPECT_THAT(column(done.json(), "tflops"), IsEmpty());
    lab->sh("rm $LIB/libcublasLt*; ldconfig -X");
    EXPECT_EQ(lab->run("verify --json").json()["load"], "failed");
}

TEST_F(Gpu, RunsAreKeptComparedAndExportedAsText) {
    const std::string bench = "bench --shape 'n=4,c=32,h=28,k=32,name==1+\"ü\"' ";
    ASSERT_THAT(lab->run(bench), Exits(0));
    lab->environment["STANDIN_SPEED"] = "50";
    EXPECT_THAT(lab->run(bench + "--compare 1 --csv out.csv").output,
                testing::AllOf(HasSubstr("█"), testing::ContainsRegex("speed against .*: 0\\.[5-8]")));
    EXPECT_THAT(core::textOf("out.csv"), HasSubstr(",\"'=1+\"\"ü\"\"\","));
    EXPECT_EQ(lab->run("bench --saved --json").json()["runs"].toArray().size(), 2);
}

TEST_F(Gpu, ABadShapeIsRefusedByItsCause) {
    for (const auto& [shape, says] : {std::pair{"c=64,h=56", "lacks k"},
                                      {"c=6,h=5,k=4,groups=4", "multiples"},
                                      {"c=1.5,h=5,k=4", "c=1.5"},
                                      {"c=1,h=2,k=1,r=9,pad=0", "larger than"},
                                      {"c=99999,h=9999,k=1", "more elements"}})
        EXPECT_THAT(lab->run(std::string("bench --shape ") + shape), Refuses(says));
}

struct GpuFault {
    const char *name, *fault;
    int status;
    const char* says;
    size_t rightResults = 2;
};

class GpuThat : public Gpu, public testing::WithParamInterface<GpuFault> {};

TEST_P(GpuThat, IsReportedAndKeepsTheResultsSoFar) {
    lab->environment["STANDIN_FAULT"] = GetParam().fault;
    lab->environment["STANDIN_FAULT_AFTER"] = "2";
    const Outcome done = lab->run(smallBench + std::string("--time-limit 2"));
    EXPECT_THAT(done, Exits(GetParam().status));
    EXPECT_THAT(done.output, HasSubstr(GetParam().says));
    EXPECT_THAT(column(done.json(), "tflops"), testing::Contains(Not("")).Times(GetParam().rightResults));
}

const std::vector<GpuFault> gpuFaults{
    {"IsWrong", "wrong", 1, "differ from the CPU's"},
    {"GivesNan", "nan", 1, "differ from the CPU's"},
    {"GivesZeros", "zeros", 1, "differ from the CPU's"},
    {"WritesNothing", "unwritten", 1, "differ from the CPU's"},
    {"Fails", "fail", 1, "failed while running"},
    {"Crashes", "crash", 1, "crashed while running 3×3 on 10×10 8→8, backward-filter, fp32"},
    {"Hangs", "hang", 1, "stopped answering while running 3×3 on 10×10 8→8, backward-filter, fp32"},
    {"LacksAnAlgorithm", "unsupported", 0, "skipped"},
    {"RunsOutOfMemory", "out-of-memory", 0, "did not fit"},
    {"IsFull", "full", 4, "memory is full", 0},
};
INSTANTIATE_TEST_SUITE_P(Fault, GpuThat, testing::ValuesIn(gpuFaults), rowName);

} // namespace
} // namespace test
