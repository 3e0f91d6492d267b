// The whole GPU path, from the command line down, against the stand-in driver and cuDNN.

#include "core/system/files.h"
#include "tests/support/machine_test.h"

namespace test {
namespace {

constexpr const char* smallBench = "bench --json --shape n=2,c=8,h=10,k=8 ";

std::vector<std::string> column(const QJsonObject& run, const char* key) {
    std::vector<std::string> values;
    for (const auto result : run["results"].toArray())
        values.push_back(text(result.toObject()[key]));
    return values;
}

class Gpu : public MachineTest {
protected:
    void SetUp() override {
        MachineTest::SetUp();
        if (lab)
            lab->sh("copy_in 9.17.0; add_driver");
    }
};

TEST_F(Gpu, VerifiesCudnn7And8And9) {
    lab->sh("copy_in 8.9.7 $CUDA-12.9; toolkit 10.2; copy_in 7.6.5 $CUDA-10.2");
    for (const auto& [cuda, cudnn] : {std::pair{"13.0", "9.17.0"}, {"12.9", "8.9.7"}, {"10.2", "7.6.5"}}) {
        const Outcome done = lab->run(std::string("verify --json --cuda $CUDA-") + cuda);
        EXPECT_THAT(done, Exits(0));
        EXPECT_EQ(text(done.json()["version"]), cudnn);
        EXPECT_EQ(column(done.json(), "status"), std::vector<std::string>(12, "passed"));
    }
}

TEST_F(Gpu, MeasuresEveryPassAndPrecisionAtTheRateOfTheDevice) {
    const QJsonObject run = lab->run("bench --json --shape n=8,c=64,h=28,k=64").json();
    EXPECT_EQ(column(run, "status"), std::vector<std::string>(12, "passed"));
    for (const auto entry : run["results"].toArray()) {
        const QJsonObject result = entry.toObject();
        // The stand-in's clock runs at these rates, after 2 µs for a launch.
        const double rate = result["precision"] == "fp32" ? 10 : result["precision"] == "tf32" ? 40 : 80;
        const double operations = 2.0 * 8 * 64 * 28 * 28 * 64 * 9;
        EXPECT_NEAR(result["tflops"].toDouble(), operations / (operations / rate + 2e6), rate / 100);
        EXPECT_EQ(result["layout"], result["precision"] == "fp32" ? "nchw" : "nhwc");
        EXPECT_GT(result["temperature_c"].toDouble(), 0);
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
    {"IsTaken", "exclusive", 4, "has the GPU to itself", 0},
};
INSTANTIATE_TEST_SUITE_P(Fault, GpuThat, testing::ValuesIn(gpuFaults), rowName);

// Descriptor calls need no GPU, so any real cuDNN can judge them. CUDNN_SETUP_REAL_LIBRARIES names more, with colons.
TEST(RealCudnn, AcceptsEveryDescriptor) {
    std::vector<std::string> libraries =
        core::split(qEnvironmentVariable("CUDNN_SETUP_REAL_LIBRARIES").toStdString(), ":");
    if (core::isFile(REAL_CUDNN))
        libraries.emplace_back(REAL_CUDNN);
    if (libraries.empty())
        GTEST_SKIP() << "this machine has no cuDNN";
    for (const std::string& library : libraries) {
        installer::Command probe{{BUILD_FOLDER "/bin/cudnn-setup-probe", "bench", library},
                                 installer::currentEnvironment()};
        probe.environment["CUDA_VISIBLE_DEVICES"] = "";
        probe.environment["LD_LIBRARY_PATH"] =
            Path(library).parent_path().string() + ":" + core::valueIn(probe.environment, "LD_LIBRARY_PATH");
        EXPECT_THAT(installer::run(probe, std::chrono::minutes(2))->output,
                    testing::ContainsRegex("\"accepted\": ?(28|56)"))
            << library;
    }
}

} // namespace
} // namespace test
