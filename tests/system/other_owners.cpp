// Files and folders that a package manager or a group keeps.

#include "tests/support/machine_test.h"

namespace test {
namespace {

struct Database {
    const char *name, *claim; ///< A script that has a package own $FILE.
};

using APackagesLoaderEntry = TableTest<Database>;

TEST_P(APackagesLoaderEntry, IsOutrankedAndNeverEdited) {
    lab->sh(std::string("copy_in 9.17.0; copy_in 9.10.2 $CUDA-12.9; FILE=/etc/ld.so.conf.d/00.conf; echo "
                        "$CUDA-12.9/lib64 > $FILE; ldconfig -X;") +
            GetParam().claim);
    const Outcome repaired = lab->change("repair");
    EXPECT_THAT(repaired, Exits(0));
    EXPECT_THAT(repaired.output, HasSubstr("00.conf is not cuDNN Setup's to change"));
    EXPECT_EQ(core::textOf("/etc/ld.so.conf.d/00.conf"), "/usr/local/cuda-12.9/lib64\n");
    EXPECT_EQ(lab->sees(), "9.17.0");
}

INSTANTIATE_TEST_SUITE_P(
    Of, APackagesLoaderEntry,
    testing::Values(
        Database{"Dpkg", "echo $FILE > /var/lib/dpkg/info/cuda-config.list"},
        Database{"Pacman",
                 "mkdir -p /var/lib/pacman/local/cuda-12.9-1; cd $_; printf '%%FILES%%\\n%s\\n' ${FILE#/} > files"}),
    rowName);

using Packages = MachineTest;

TEST_F(Packages, KeepTheirProfileLineWhileOurBlockCorrectsIt) {
    lab->sh("copy_in 9.17.0; echo export LD_LIBRARY_PATH=$LIB/stubs > /etc/profile.d/cuda.sh; echo "
            "/etc/profile.d/cuda.sh > /var/lib/dpkg/info/site.list");
    const std::string line = core::textOf("/etc/profile.d/cuda.sh");
    ASSERT_THAT(lab->change("repair"), Exits(0));
    EXPECT_EQ(core::textOf("/etc/profile.d/cuda.sh"), line);
    EXPECT_THAT(lab->inLogin("printenv LD_LIBRARY_PATH"), Not(HasSubstr("stubs")));
}

using Groups = ResearcherTest;

TEST_F(Groups, AToolkitThatTheCallersGroupMayWriteIsChangedAsTheCaller) {
    lab->sh("copy_in 9.17.0; chgrp -R researcher $CUDA-13.0; find $CUDA-13.0 -type d | xargs chmod 2775");
    const Snapshot system = snapshotOf({"/etc", "/var/lib"});
    ASSERT_THAT(lab->change("install $STANDIN/9.22.0"), Exits(0));
    EXPECT_EQ(lab->sees(), "9.22.0");
    EXPECT_EQ(lab->tryShell("stat -c %a $LIB/.cudnn-setup").output, "2775\n");
    ASSERT_THAT(lab->change("undo"), Exits(0));
    EXPECT_EQ(lab->sees(), "9.17.0");
    EXPECT_EQ(differences(system, snapshotOf({"/etc", "/var/lib"})), "");
}

TEST_F(Groups, RootWorksBelowAUsrLocalThatOnlyStaffMayWrite) {
    const auto install = [&] {
        return lab->tryShell(BUILD_FOLDER "/bin/cudnn-setup install $STANDIN/9.17.0 --yes --accept-license");
    };
    lab->sh("echo staff:x:50: >> /etc/group; chgrp researcher /usr/local; chmod 2775 /usr/local");
    EXPECT_THAT(install(), Refuses("/usr/local is a link, or can be written"));
    lab->sh("chgrp staff /usr/local");
    EXPECT_THAT(install(), Exits(0));
}

} // namespace
} // namespace test
