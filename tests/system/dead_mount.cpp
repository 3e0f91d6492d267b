#include "tests/support/machine_test.h"

#include <fcntl.h>
#include <sys/mount.h>

namespace test {
namespace {

using DeadMount = MachineTest;

// A FUSE mount that nobody serves hangs every call on it, as a dead NFS server does.
TEST_F(DeadMount, OnThePathCostsABoundedWait) {
    lab->sh("copy_in 9.17.0; mkdir /dead");
    const installer::Fd fuse(open("/dev/fuse", O_RDWR | O_CLOEXEC));
    const std::string options = "fd=" + std::to_string(fuse.get()) + ",rootmode=40000,user_id=0,group_id=0";
    if (mount("dead", "/dead", "fuse", 0, options.c_str()) != 0)
        GTEST_SKIP() << "FUSE cannot be mounted here";
    writeFile("/root/.bashrc", "export CUDA_HOME=/dead/cuda PATH=$PATH:/dead/bin\nexport LD_LIBRARY_PATH=/dead/lib\n");
    lab->sh("echo /dead/lib64 > /etc/ld.so.conf.d/dead.conf");
    const Outcome done = lab->run("check");
    EXPECT_THAT(done, Exits(0));
    EXPECT_THAT(done.output, HasSubstr("/dead/lib is on LD_LIBRARY_PATH but does not answer"));
}

} // namespace
} // namespace test
