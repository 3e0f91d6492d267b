#include "tests/support/machine_test.h"

namespace test {
namespace {

std::vector<std::string> rowsOf(const QJsonValue& list, const std::vector<const char*>& keys) {
    std::vector<std::string> rows;
    for (const auto entry : list.toArray()) {
        std::string& row = rows.emplace_back();
        for (const char* key : keys)
            row += (row.empty() ? "" : " ") + text(entry.toObject()[key]);
    }
    return rows;
}

struct Layout {
    const char *name, *arrange, *found;
};

using FindsToolkit = TableTest<Layout>;

TEST_P(FindsToolkit, Once) {
    lab->sh(GetParam().arrange);
    EXPECT_THAT(
        rowsOf(lab->run("list --json").json()["toolkits"], {"path", "version"}),
        testing::UnorderedElementsAre("/usr/local/cuda-13.0 13.0", "/usr/local/cuda-12.9 12.9", GetParam().found));
}

const std::vector<Layout> layouts{
    {"ThroughManyLinks", "toolkit 12.4; ln -s cuda-12.4 $CUDA-12; ln -s $CUDA-12 /opt/cuda",
     "/usr/local/cuda-12.4 12.4"},
    {"Arch", "toolkit 12.6 /opt/cuda", "/opt/cuda 12.6"},
    {"ByVersionText", "mkdir -p $CUDA-8.0/lib64; echo 'CUDA Version 8.0.61' > $CUDA-8.0/version.txt",
     "/usr/local/cuda-8.0 8.0"},
    {"ByHeader", "mkdir -p ~/cuda/include; echo '#define CUDA_VERSION 11080' > ~/cuda/include/cuda.h",
     "/root/cuda 11.8"},
    {"Debian", "echo '#define CUDA_VERSION 11080' > /usr/include/cuda.h; mkdir /usr/lib/cuda", "/usr 11.8"},
    {"Conda", "e=~/miniforge3/envs/a; mkdir -p $e/{lib,conda-meta}; touch $e/lib/libcudart.so.12.1.105",
     "/root/miniforge3/envs/a 12.1"},
    {"ByCudaHome", "toolkit 12.2 '/files/my cuda'; echo \"export CUDA_HOME='/files/my cuda'\" > ~/.bashrc",
     "/files/my cuda 12.2"},
    {"ByNvcc", "toolkit 12.3 /files/t; touch /files/t/bin/nvcc; echo 'PATH=$PATH:/files/t/bin' > ~/.bashrc",
     "/files/t 12.3"},
};
INSTANTIATE_TEST_SUITE_P(Layout, FindsToolkit, testing::ValuesIn(layouts), rowName);

using Detect = MachineTest;

TEST_F(Detect, EveryCudnnWithItsCudaAndOwner) {
    lab->sh("copy_in 9.17.0; debian 8.9.7; ls $SYSTEM_LIB/libcudnn* > /var/lib/dpkg/info/libcudnn8.list;"
            "mkdir -p /usr/local/cudnn/v7; cp -a $STANDIN/7.6.5/lib /usr/local/cudnn/v7/lib64");
    EXPECT_THAT(rowsOf(lab->run("list --json").json()["installations"], {"version", "cuda_major", "owner"}),
                testing::UnorderedElementsAre("9.17.0 13 manual", "8.9.7 12 dpkg", "7.6.5 10 manual"));
}

TEST_F(Detect, SelectsByOptionThenVariableThenLink) {
    const auto selected = [&](const std::string& words) {
        return rowsOf(lab->run("list --json " + words).json()["toolkits"], {"version", "selected"});
    };
    EXPECT_THAT(selected(""), testing::Contains("13.0 true"));
    lab->environment["CUDA_PATH"] = "/usr/local/cuda-12.9/";
    EXPECT_THAT(selected(""), testing::Contains("12.9 true"));
    EXPECT_THAT(selected("--cuda $CUDA"), testing::Contains("13.0 true"));
    EXPECT_THAT(lab->run("list --cuda /etc"), Refuses("not a CUDA toolkit"));
}

TEST_F(Detect, TheDriverAndItsGpus) {
    EXPECT_EQ(lab->run("list --json").json()["driver"].toObject()["present"], false);
    lab->sh("add_driver");
    lab->environment["STANDIN_GPUS"] = "2";
    EXPECT_EQ(lab->run("list --json").json()["driver"].toObject()["gpus"].toArray().size(), 2);
}

TEST_F(Detect, TheDriverOfWindowsUnderWsl) {
    lab->sh("mkdir -p /usr/lib/wsl/lib; cp $STANDIN/driver/*.so.1 /usr/lib/wsl/lib");
    const QJsonObject driver = lab->run("list --json").json()["driver"].toObject();
    EXPECT_EQ(driver["wsl"], true);
    EXPECT_EQ(driver["present"], true);
}

TEST_F(Detect, ACommandLineLoadsNoDisplayLibrary) {
    const Outcome libraries = lab->tryShell("ldd " BUILD_FOLDER "/bin/cudnn-setup");
    EXPECT_THAT(libraries.output, HasSubstr("libQt6Core"));
    EXPECT_THAT(libraries.output, Not(testing::ContainsRegex("Qt6Gui|libX11|libGL|wayland")));
    EXPECT_THAT(lab->tryShell("ldd " BUILD_FOLDER "/bin/cudnn-setup-helper").output,
                Not(testing::ContainsRegex("Qt6|libarchive|libcurl")));
}

} // namespace
} // namespace test
