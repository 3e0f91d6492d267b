#include "tests/support/machine_test.h"

#include <fcntl.h>
#include <sys/mount.h>

namespace test {
namespace {

/// A FUSE mount at /dead that nobody serves. It hangs every call on it, as a dead NFS server does.
class DeadMount : public MachineTest {
protected:
    void SetUp() override {
        MachineTest::SetUp();
        if (!lab)
            return;
        lab->sh("mkdir /dead");
        m_fuse = installer::Fd(open("/dev/fuse", O_RDWR | O_CLOEXEC));
        const std::string options = "fd=" + std::to_string(m_fuse.get()) + ",rootmode=40000,user_id=0,group_id=0";
        if (mount("dead", "/dead", "fuse", 0, options.c_str()) != 0)
            GTEST_SKIP() << "FUSE cannot be mounted here";
    }

private:
    installer::Fd m_fuse;
};

TEST_F(DeadMount, OnThePathCostsABoundedWait) {
    lab->sh("copy_in 9.17.0");
    writeFile("/root/.bashrc", "export CUDA_HOME=/dead/cuda PATH=$PATH:/dead/bin\nexport LD_LIBRARY_PATH=/dead/lib\n");
    lab->sh("echo /dead/lib64 > /etc/ld.so.conf.d/dead.conf");
    const Outcome done = lab->run("check --shell-timeout 3");
    EXPECT_THAT(done, Exits(5)); // The shell waits for it too.
    EXPECT_THAT(done.output, HasSubstr("/dead/lib is on LD_LIBRARY_PATH but does not answer"));
}

TEST_F(DeadMount, WithAnEnvironmentIsNamedByACheckAndByAPlan) {
    lab->sh("copy_in 9.17.0");
    writeFile("/root/.conda/environments.txt", "/dead/env\n");
    EXPECT_EQ(lab->findings(), (Severities{{"unjudged", "info"}}));
    EXPECT_THAT(lab->run("install $STANDIN/9.22.0 --dry-run").output, HasSubstr("/dead/env did not answer"));
}

TEST_F(DeadMount, WithTheEnvironmentInFocusLeavesItUnjudged) {
    const Severities unjudged{{"unjudged", "warning"}};
    EXPECT_EQ(lab->findings("--python /dead/env --shell-timeout 2"), unjudged);
    lab->sh("mkdir ~/project; ln -s /dead/env ~/project/.venv");
    EXPECT_EQ(findingsIn(lab->runAfter("cd ~/project", "check --json --shell-timeout 2")), unjudged);
    EXPECT_THAT(lab->change("install $STANDIN/9.22.0 --python /dead/env --shell-timeout 2"), Refuses("did not answer"));
    lab->environment["VIRTUAL_ENV"] = "/dead/env";
    EXPECT_THAT(lab->change("repair --shell-timeout 2"), Exits(5));
}

} // namespace
} // namespace test
