// Going back, by recovery or by undo, on a machine that others have changed since.

#include "tests/support/machine_test.h"

namespace test {
namespace {

class GoingBack : public MachineTest {
protected:
    /// Kills the helper once it has had `tool` do its work, and before it can commit.
    void interrupt(const std::string& words, const std::string& tool = "ldconfig", const std::string& at = "-X") const {
        const Path real = installer::findSystemTool(tool).value();
        const Path standIn = "/usr/sbin/" + tool;
        const bool hidesReal = real == standIn;
        const Path called = hidesReal ? core::realPath(real) : real;
        installer::fs::remove(standIn);
        writeFile(standIn, "#!/bin/sh\n" + called.string() + " \"$@\"\n[ $1 != " + at + " ] || kill -9 $PPID\n");
        lab->sh("chmod +x " + standIn.string());
        EXPECT_THAT(lab->change(words), Exits(3));
        installer::fs::remove(standIn);
        if (hidesReal)
            installer::fs::create_symlink(called, standIn);
        ASSERT_EQ(lab->findings()["interrupted"], "error");
    }

    void recoverAlone() const {
        lab->change("undo");
        EXPECT_EQ(lab->findings().count("interrupted"), 0);
    }
};

const std::array interruptions{std::pair{"ldconfig", "-X"}, std::pair{"update-alternatives", "--set"}};

TEST_F(GoingBack, RecoveryPutsBackASwitchThatNobodyTouched) {
    const Snapshot before = Lab::snapshot();
    for (const auto& [tool, at] : interruptions) {
        interrupt("use $CUDA-12.9", tool, at);
        recoverAlone();
        EXPECT_EQ(differences(before, Lab::snapshot()), "") << tool;
    }
}

TEST_F(GoingBack, RecoveryKeepsWhatWasRegisteredOrChosenLater) {
    lab->sh("toolkit 13.1; toolkit 12.4; update-alternatives --install $CUDA cuda $CUDA-12.4 124");
    for (const auto& [tool, at] : interruptions) {
        for (const char* later :
             {"update-alternatives --install $CUDA cuda $CUDA-13.1 131", "update-alternatives --set cuda $CUDA-12.4"}) {
            lab->sh("update-alternatives --remove cuda $CUDA-13.1; update-alternatives --auto cuda");
            interrupt("use $CUDA-12.9", tool, at);
            lab->sh(later);
            const Snapshot changed = Lab::snapshot();
            recoverAlone();
            EXPECT_EQ(differences(changed, Lab::snapshot()), "") << tool << ", then " << later;
        }
    }
}

TEST_F(GoingBack, RecoveryKeepsLaterFilesAndAPackagesOwn) {
    interrupt("install $STANDIN/9.17.0");
    lab->sh("echo mine > $INCLUDE/cudnn.h; echo $LIB/libcudnn.so.9.17.0 > /var/lib/dpkg/info/libcudnn9.list");
    recoverAlone();
    EXPECT_EQ(lab->tryShell("cat $INCLUDE/cudnn*; cd $LIB; ls libcudnn*").output, "mine\nlibcudnn.so.9.17.0\n");
}

TEST_F(GoingBack, RecoveryIsNotBlockedByAFolderThatBecameALink) {
    interrupt("install $STANDIN/9.17.0");
    lab->sh("mv $CUDA-13.0 /opt/moved; ln -s /opt/moved $CUDA-13.0");
    recoverAlone();
    EXPECT_THAT(lab->tryShell("test -f /opt/moved/lib64/libcudnn.so.9"), Exits(0));
}

TEST_F(GoingBack, UndoLeavesFilesThatAPackageHasComeToOwn) {
    ASSERT_THAT(lab->change("install $STANDIN/9.17.0"), Exits(0));
    lab->sh("ls $LIB/libcudnn* > /var/lib/dpkg/info/libcudnn9.list");
    const Snapshot before = Lab::snapshot();
    EXPECT_THAT(lab->change("undo"), Refuses("belongs to the package libcudnn9"));
    EXPECT_EQ(differences(before, Lab::snapshot()), "");
}

TEST_F(GoingBack, UndoAndUninstallWorkOnAFullDisk) {
    lab->environment["HOME"] = "/home/small"; // A mount over /root could hide this checkout.
    lab->sh("mkdir /home/small; mount -t tmpfs -o size=16m,mode=755 tmpfs /home/small; echo : > /home/small/.bashrc");
    for (const std::string back : {"undo", "uninstall --user"}) {
        ASSERT_THAT(lab->change("install $STANDIN/9.17.0 --user"), Exits(0));
        ASSERT_NE(core::textOf("/home/small/.bashrc"), ":\n");
        lab->sh("! cat /dev/zero > /home/small/filler");
        EXPECT_THAT(lab->change(back), Exits(0)) << back;
        EXPECT_EQ(core::textOf("/home/small/.bashrc"), ":\n");
        lab->sh("rm /home/small/filler");
    }
}

} // namespace
} // namespace test
