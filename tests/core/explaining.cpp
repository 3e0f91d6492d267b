#include "core/base/resources.h"
#include "core/cudnn/support.h"
#include "core/explain/causes.h"
#include "core/model/program.h"
#include "tests/support/machine_test.h"

#include <QSysInfo>

namespace test {
namespace {

using namespace core;

std::vector<std::string> firstCauses(const std::string& log) {
    std::vector<std::string> codes;
    for (const LogMatch& match : matchLog(log))
        appendOnce(codes, match.causes.front().toStdString());
    return codes;
}

struct Message {
    const char *name, *text, *cause;
};

class Recognises : public testing::TestWithParam<Message> {};

TEST_P(Recognises, HoweverItWasPasted) {
    const std::string text = GetParam().text;
    const auto wrapped = [&](const std::string& before, const std::string& after) {
        std::string log = before + "Traceback:" + after;
        for (size_t at = 0; at < text.size(); at += 17)
            log.append(before).append(text.substr(at, 17)).append(after);
        return log;
    };
    const auto inUtf16 = [](const std::string& log, QStringConverter::Encoding encoding) {
        return QByteArray(QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(toText(log))).toStdString();
    };
    const std::string framed = wrapped("2026-01-02T03:04:05.678Z \033[31m│ ", " │\033[0m\r\n");
    for (const std::string& log :
         {text, "Traceback:\n  line 1\n" + text + "\nmore\n", framed, inUtf16(framed, QStringConverter::Utf16LE),
          inUtf16(framed, QStringConverter::Utf16BE),
          inUtf16(wrapped("\033[1m", ""), QStringConverter::Utf16LE).substr(2), wrapped("\033[1m", "\033(B\033[m"),
          wrapped("\033]8;;file:///a.py\033\\", "\033]8;;\a"), wrapped("[rank0]: ", "\n"),
          wrapped("[default1]:[rank1]:   ", "\n"), wrapped("12: ", "\n"), wrapped("(Worker pid=7) ", "\n"),
          wrapped("train-1  | ", "\n"), wrapped("> > ", "\n")})
        EXPECT_THAT(firstCauses(log), testing::ElementsAre(GetParam().cause)) << log;
}

const std::vector<Message> messages{
    {"Incompatible", "ld: skipping incompatible /a/libcudnn.so when searching for -lcudnn ld: cannot find -lcudnn",
     "wrong-architecture"},
    {"Header", "fatal error: cudnn_version.h: No such file or directory", "header-missing"},
    {"NotFound", "ImportError: libcudnn.so.9: cannot open shared object file: No such file or directory",
     "not-on-path"},
    {"German", "OSError: libcudnn.so.9: Kann die Shared-Object-Datei nicht öffnen: Datei oder", "not-on-path"},
    {"CulpritAfterError",
     "Could not load library libcudnn_cnn_infer.so.8. Error: libnvrtc.so: cannot open shared object file",
     "dependency-missing"},
    {"Closed", "libcudnn.so.9: cannot open shared object file: Permission denied", "permissions"},
    {"Mixed", "undefined symbol: _ZN5cudnn3ops, version libcudnn_ops_infer.so.8", "mixed-versions"},
    {"TooOld", "Loaded runtime CuDNN library: 9.1.0 but source was compiled with: 9.8.0.", "too-old"},
    {"FullGpu", "CUDA out of memory. Could not create cudnn handle: CUDNN_STATUS_NOT_INITIALIZED", "gpu-memory"},
    {"Factory", "Unable to register cuDNN factory: Attempting to register factory", "harmless-log"},
    {"Shape", "CUDNN_STATUS_NOT_SUPPORTED. This error may appear if you passed in a non-contiguous input.",
     "input-shape"},
    {"MangledOp", "roi.so: undefined symbol: _ZTIN10tensorflow8OpKernelE", "custom-op-link"},
    {"Nvcc", "nvcc fatal   : Unknown option 'undefined'", "custom-op-link"},
    {"Noise", "oneDNN custom operations are on. TF-TRT Warning: Could not find TensorRT", "harmless-log"},
    {"OldSource", "conv.cpp:131:7: error: ‘CUDNN_CONVOLUTION_FWD_PREFER_FASTEST’ was not declared in this scope",
     "source-api"},
    {"OldCall",
     "cudnn.hpp:114:70: error: too few arguments to function 'cudnnStatus_t cudnnSetConvolution2dDescriptor(",
     "source-api"},
    {"OldNvrtc",
     "Could not load library libcudnn_cnn_infer.so.8. Error: /a/libcudnn_cnn_infer.so.8: undefined symbol: "
     "nvrtcGetCUBIN",
     "dependency-missing"},
    {"Whisper", "RuntimeError: Library libcublas.so.12 is not found or cannot be loaded", "dependency-missing"},
    {"SomeLibrary", "Cannot dlopen some GPU libraries. Please make sure the missing", "not-on-path"},
    {"OldLinker", "libcusparse.so.12: undefined symbol: __nvJitLinkAddData_12_1", "dependency-mismatch"},
    {"OldRunTime", "libstdc++.so.6: version `GLIBCXX_3.4.30' not found (required by x.so)", "system-too-old"},
    {"CpuBuild", "AssertionError: Torch not compiled with CUDA enabled", "framework-build"},
    {"Nvml", "Failed to initialize NVML: Driver/library version mismatch", "driver-mismatch"},
};
INSTANTIATE_TEST_SUITE_P(Error, Recognises, testing::ValuesIn(messages), rowName);

TEST(Log, UnknownTextIsNoGuess) {
    EXPECT_THAT(firstCauses("libGL.so.1: cannot open shared object file\nLoaded cuDNN version 8907\nld: skipping "
                            "incompatible libm.so\nzlib.h: No such file"),
                IsEmpty());
}

TEST(Log, AMessageIsFoundWhereverAStretchEnds) {
    const std::string message = "libcudnn.so.8: cannot open shared object file";
    for (const size_t before : {(size_t{4} << 20) - 20, (size_t{4} << 20) - message.size(), size_t{5} << 20}) {
        const std::vector<LogMatch> matches = matchLog(std::string(before - 1, '#') + "\r" + message + "\nmore");
        ASSERT_EQ(matches.size(), 1) << before;
        EXPECT_EQ(matches.front().line.toStdString(), message);
        EXPECT_EQ(matches.front().wantedMajor, 8);
    }
}

TEST(Log, AMessageIsFoundAfterAnyNumberOfNearMisses) {
    std::string log;
    for (int line = 0; line < 21'000; ++line)
        log += "libnvinfer.so.7: cannot open shared object file: No such file or directory\n";
    EXPECT_THAT(firstCauses(log + "libcudnn.so.8: cannot open shared object file"),
                testing::ElementsAre("not-on-path"));
}

TEST(Log, AMessageIsFoundAtTheEndOfALineOfLabels) {
    std::string log;
    for (int count = 0; count < 200'000; ++count)
        log += "[1] ";
    EXPECT_THAT(firstCauses(log + "CUDA out of memory"), testing::ElementsAre("gpu-memory"));
}

TEST(Log, IsReadInOtherScriptsAndFromDockerBuild) {
    EXPECT_THAT(firstCauses("libcudnn.so.9: 无法打开共享对象文件: 没有那个文件或目录"),
                testing::ElementsAre("not-on-path"));
    EXPECT_THAT(firstCauses("/usr/bin/ld: невозможно найти -lcudnn"), testing::ElementsAre("not-installed"));
    EXPECT_THAT(firstCauses("#9 1.250 libcudnn.so.\n#9 1.251 9: cannot open shared\n#9 1.251 object file"),
                testing::ElementsAre("not-on-path"));
    EXPECT_THAT(firstCauses("libGL.so.1: 无法打开共享对象文件"), IsEmpty());
}

TEST(Log, AnotherLibraryIsNotCudnn) {
    EXPECT_THAT(firstCauses("Successfully opened dynamic library libcudnn.so.8\nCannot dlopen some GPU libraries."),
                IsEmpty());
}

TEST(Log, EveryCauseOfEveryRuleHasWords) {
    for (const auto rule : builtInTable("errors")["rules"].toArray())
        for (const Cause& cause : causesOf({{{}, rule.toObject()["causes"].toVariant().toStringList()}}, {}, {}))
            EXPECT_NE(cause.summary, "");
}

TEST(Requirements, AreReadAsPipWritesThem) {
    const auto read = [](const char* text) { return Requirement::parse(text).value(); };
    EXPECT_EQ(read(" nvidia_cudnn_cu12 (>=9.3.0.75, <10.0) ; extra == 'and-cuda'\r").specifier, ">=9.3.0.75,<10.0");
    EXPECT_TRUE(read("nvidia-cudnn-cu12~=9.0").canHoldWith(read("nvidia-cudnn-cu12==9.10.2.21")));
    EXPECT_FALSE(read("nvidia-cudnn-cu12==9.1.*").canHoldWith(read("nvidia-cudnn-cu12>=9.2")));
    EXPECT_FALSE(Requirement::parse("nvidia-cudnn-cu12==9.1; platform_system == \"Windows\""));
    EXPECT_FALSE(read("nvidia-cudnn-frontend").isForCudnn());
    EXPECT_EQ(read("Jax_CUDA12.plugin [with-cuda] <=0.10; extra == 'cuda'").text(),
              "jax-cuda12-plugin[with-cuda]<=0.10");
    EXPECT_TRUE(read("nvidia-cublas==13.1.0.3.*").admits({13, 1, 0, 3}));
    EXPECT_FALSE(read("nvidia-cublas==13.1.0.3.*").admits({13, 1, 0, 4}));
    EXPECT_GT(read("nvidia-cudnn-cu12~=21474836479.1").least, Version{9}); // More than an int holds.
}

using Explain = MachineTest;

TEST_F(Explain, ConfirmsOnlyWhatThisMachineHas) {
    const auto first = [&](const std::string& log) {
        writeFile("log", log);
        const QJsonObject cause = lab->run("explain --json < log").json()["causes"].toArray()[0].toObject();
        return text(cause["code"]) + " " + text(cause["confirmed"]);
    };
    lab->sh("copy_in 9.17.0");
    EXPECT_EQ(first("libcudnn.so.9: cannot open shared object file"), "not-on-path false");
    EXPECT_EQ(first("Loaded runtime CuDNN library: 9.17.0 but source was compiled with: 9.20.0"), "too-old true");
    lab->sh("ln -sf gone $LIB/libcudnn.so.9");
    EXPECT_EQ(first("libcudnn.so.9: cannot open shared object file"), "link-dangling true");
    EXPECT_EQ(first("libcudnn.so.8: cannot open shared object file"), "wrong-major true");
}

TEST_F(Explain, ReadsCompressedLogsAndSaysWhenOneIsCutShort) {
    lab->sh("echo 'CUDA out of memory' > log; gzip -k log; xz -k log; zip -q logs.zip oracle.c log;"
            "seq 100000 | cat - log | gzip | head -c 9000 > cut.gz; : > empty");
    for (const std::string source : {"log.gz", "log.xz", "logs.zip", "< log.gz"})
        EXPECT_THAT(lab->run("explain " + source).output, HasSubstr("[gpu-memory]")) << source;
    EXPECT_THAT(lab->run("explain cut.gz"), Refuses("could not be read to its end"));
    EXPECT_THAT(lab->run("explain ."), Refuses("is a folder"));
    EXPECT_THAT(lab->run("explain empty").output, HasSubstr("Not recognised"));
}

TEST_F(Explain, FoldsItsGuessesAwayOnceACauseIsConfirmed) {
    writeFile("log", "libcudnn.so.9: cannot open shared object file");
    lab->sh("copy_in 9.17.0");
    EXPECT_THAT(lab->run("explain log").output, HasSubstr("Perhaps"));
    lab->sh("ln -sf gone $LIB/libcudnn.so.9");
    EXPECT_THAT(lab->run("explain log").output,
                testing::AllOf(HasSubstr("[link-dangling]"), HasSubstr("other causes"), Not(HasSubstr("Perhaps"))));
    EXPECT_THAT(lab->run("explain log --verbose").output, HasSubstr("Perhaps"));
    EXPECT_GT(lab->run("explain log --json").json()["causes"].toArray().size(), 5);
}

TEST_F(Explain, ReadsOnlyTheEnvironmentsThatItNeeds) {
    lab->sh("copy_in 9.17.0; venv ~/envs/other; torch 9.22.0; venv /files/named; torch 9.22.0");
    const auto said = [&](const std::string& log) {
        writeFile("log", log);
        return lab->run("explain log --verbose").all();
    };
    const std::string error = "ImportError: libcudnn.so.9: cannot open shared object file";
    EXPECT_THAT(said("CUDA out of memory"), Not(HasSubstr("envs/other")));
    EXPECT_THAT(said(error), HasSubstr("in ~/envs/other needs"));
    EXPECT_THAT(said("File \"/files/named/lib/python3.11/site-packages/torch/__init__.py\", line 1\n" + error),
                testing::AllOf(HasSubstr("in /files/named needs"), Not(HasSubstr("envs/other"))));
    EXPECT_THAT(said("File \"/gone/lib/python3.11/site-packages/torch/__init__.py\"\n" + error),
                HasSubstr("envs/other"));
}

TEST_F(Explain, SaysWhenItDoesNotKnow) {
    EXPECT_THAT(lab->run("explain oracle.c").output, HasSubstr("Not recognised"));
    EXPECT_THAT(lab->run("explain absent"), Refuses("No such file"));
}

TEST_F(Explain, PutsAFaultOfThisMachineBeforeAGuess) {
    writeFile("log", "epoch 1:  3%|\r epoch 1:  4%|\rRuntimeError: cuDNN error: CUDNN_STATUS_INTERNAL_ERROR\n");
    lab->sh("copy_in 9.17.0");
    EXPECT_THAT(lab->run("explain log").output,
                testing::AllOf(HasSubstr("may have been full"), HasSubstr("> RuntimeError")));
    lab->sh("copy_in 9.10.2");
    const QJsonObject first = lab->run("explain log --json").json()["causes"].toArray()[0].toObject();
    EXPECT_EQ(first["code"], "wrong-cuda");
    EXPECT_EQ(first["confirmed"], true);
}

TEST_F(Explain, LooksForTheLibraryThatTheLogNames) {
    lab->sh("copy_in 9.17.0");
    const auto said = [&](const std::string& library) {
        writeFile("log", "ImportError: " + library + ": cannot open shared object file");
        return lab->run("explain log").output;
    };
    EXPECT_THAT(said("libcudart.so.12"), HasSubstr("libcudart.so.12 is in /usr/local/cuda-12.9"));
    EXPECT_THAT(said("libnvJitLink.so.12"), HasSubstr("libnvjitlink-12-9"));
    EXPECT_THAT(said("libcusolver.so.11"), HasSubstr("libcusolver-12-9")); // CUDA 13 has only libcusolver.so.12.
    EXPECT_THAT(said("libcudart.so.10.1"), HasSubstr("Install the package that holds libcudart.so.10.1"));
    EXPECT_THAT(said("libcudart.so.13"), Not(HasSubstr("Confirmed")));
}

TEST_F(Explain, EndsABuildErrorInItsFlags) {
    lab->sh("copy_in 9.17.0");
    writeFile("log", "conv.c:1:10: fatal error: cudnn.h: No such file or directory");
    const std::string advice = text(lab->run("explain log --json").json()["build"]);
    EXPECT_EQ(lab->sees(advice.substr(advice.find("-I"))), "9.17.0");
}

TEST_F(Explain, TheReportNamesNoUserOrHost) {
    const std::string host = QSysInfo::machineHostName().toStdString();
    lab->sh("copy_in 9.17.0; mkdir /home/ada");
    lab->environment.insert(
        {{"USER", "lovelace"},
         {"LD_LIBRARY_PATH", "/home/ada/a:/data/lovelace_runs:/home/babbage/b:/net/" + host + "/c"}});
    lab->environment["HOME"] = "/home/ada";
    const std::string report = lab->run("report").output;
    EXPECT_THAT(report,
                testing::AllOf(HasSubstr("cuDNN 9.17.0"), HasSubstr("=~/a:/data/USER_runs:/home/USER/b:/net/")));
    EXPECT_THAT(report, Not(testing::ContainsRegex(host == "localhost" ? "/ada|lovelace|babbage"
                                                                       : "/ada|lovelace|babbage|/" + host)));
}

} // namespace
} // namespace test
