#include "core/workflows/desktop.h"
#include "core/diagnosis/diagnosis.h"
#include "core/scan/scan.h"
#include "core/system/files.h"
#include "tests/support/machine_test.h"

namespace test {
namespace {

class Watch : public MachineTest {
protected:
    static std::string atLogin() { return core::newBreakage().value().value_or("").toStdString(); }

    /// From a copy of the programs, with these beside it. The window's own program is not built for every test.
    Outcome watchOn(const std::string& others = "cudnn-setup-gui") const {
        return lab->tryShell("mkdir bin; cd bin; cp " BUILD_FOLDER "/bin/cudnn-setup{,-probe} .; touch . " + others +
                             "; ./cudnn-setup watch on");
    }
};

TEST_F(Watch, SaysOnceWhatAnUpgradeBroke) {
    EXPECT_EQ(atLogin(), ""); // It never worked.
    lab->sh("copy_in 9.17.0");
    EXPECT_EQ(atLogin(), "");
    lab->sh("toolkit 13.1; update-alternatives --install $CUDA cuda $CUDA-13.1 131; ldconfig -X");
    EXPECT_THAT(atLogin(), testing::StartsWith("CUDA went from 13.0 to 13.1. The selected toolkit"));
    EXPECT_EQ(atLogin(), "");
}

TEST_F(Watch, NoticesALostDriver) {
    lab->sh("copy_in 9.17.0; add_driver");
    ASSERT_THAT(watchOn(), Exits(0));
    lab->sh("rm $SYSTEM_LIB/libcuda.so.1; ldconfig -X");
    EXPECT_THAT(atLogin(), HasSubstr("No NVIDIA driver"));
}

TEST_F(Watch, IsOffUntilItIsAskedFor) {
    const Path entry = "/root/.config/autostart/cudnn-setup-watch.desktop";
    EXPECT_EQ(lab->run("watch --json").json()["watching"], false);
    watchOn();
    EXPECT_THAT(core::textOf(entry), HasSubstr("/cudnn-setup-gui\" --watch\n"));
    lab->run("watch off");
    EXPECT_FALSE(core::isFile(entry));
}

TEST_F(Watch, IsRefusedWithoutTheWindow) {
    EXPECT_THAT(watchOn(""), Refuses("needs the window"));
    EXPECT_EQ(lab->run("watch --json").json()["watching"], false);
}

} // namespace
} // namespace test
