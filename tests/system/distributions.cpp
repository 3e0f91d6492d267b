// Other distributions' own tools, for real: rpm, pacman, conda, and Red Hat's alternatives. .ci/run installs them.

#include "core/diagnosis/programs/package_request.h"
#include "core/packages/system/distribution.h"
#include "core/releases/network_settings.h"
#include "core/scan/scan.h"
#include "tests/support/machine_test.h"

namespace test {
namespace {

using core::Distribution;

using OsRelease = MachineTest;

TEST_F(OsRelease, NamesTheFamilyWhicheverPackageManagersArePresent) {
    for (const auto& [lines, family] : {std::pair{"ID=fedora\nVERSION_ID=44\n", Distribution::Fedora},
                                        {"ID=\"rocky\"\nID_LIKE=\"rhel centos fedora\"\n", Distribution::RedHat},
                                        {"ID=\"ol\"\nID_LIKE=\"fedora\"\n", Distribution::RedHat},
                                        {"ID=\"opensuse-leap\"\nID_LIKE=\"suse opensuse\"\n", Distribution::Suse},
                                        {"ID='endeavouros'\nID_LIKE='arch'\n", Distribution::Arch},
                                        {"ID=linuxmint\nID_LIKE=\"ubuntu debian\"\n", Distribution::Ubuntu},
                                        {"ID=gentoo\n", Distribution::Other}}) {
        writeFile("/etc/os-release", lines);
        EXPECT_EQ(core::findDistribution(), family) << lines;
    }
    lab->sh("rm -f /etc/os-release /usr/lib/os-release; echo ID=arch > /usr/lib/os-release");
    EXPECT_EQ(core::findDistribution(), Distribution::Arch);
}

using Certificates = MachineTest;

TEST_F(Certificates, AreFoundWhereEachDistributionKeepsThem) {
    for (const Path file : {"/etc/ssl/certs/ca-certificates.crt", "/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem",
                            "/etc/ssl/ca-bundle.pem"}) {
        writeFile(file, "");
        EXPECT_EQ(core::systemCertificates(), file);
        core::fs::remove(file);
    }
}

TEST_F(Certificates, AnEmptyVariableCountsAsUnset) {
    qputenv("CURL_CA_BUNDLE", "");
    qputenv("SSL_CERT_FILE", "/files/site.pem");
    EXPECT_EQ(core::trustedCertificates(), "/files/site.pem");
}

struct SystemPackage {
    const char *name, *distribution, *tool;
    std::string install; ///< A script that installs /files/tree as the package site-stack.
    const char* reinstall;
};

std::string withRpm(const std::string& database) {
    return "printf '%s\\n' Name:site-stack Version:1 Release:1 Summary:x License:x AutoReqProv:no %description %files "
           "\"$SYSTEM_LIB/*\" > spec; rpmbuild --quiet -bb --buildroot /files/tree spec;"
           "rpm --dbpath " +
           database + " --install ~/rpmbuild/RPMS/*/*.rpm; rm -rf ~/.rpmdb";
}

// Fedora's rpm has this by default. Debian's, which stands in for it, would make another database in the home folder.
const std::string withFedorasRpm =
    withRpm("/usr/lib/sysimage/rpm") + "; mkdir -p /etc/rpm; echo %_dbpath /usr/lib/sysimage/rpm > /etc/rpm/macros";

const std::string withPacman =
    "printf '%s\\n' 'pkgname = site-stack' 'pkgver = 1-1' 'arch = any' > tree/.PKGINFO; mkdir -p /var/lib/pacman;"
    "tar -C tree -cf site-stack.pkg.tar .PKGINFO usr; touch /etc/pacman.conf; ln -s /proc/mounts /etc/mtab;"
    "pacman --upgrade --noconfirm site-stack.pkg.tar";

using APackagesLibrary = TableTest<SystemPackage>;

// The sandbox always has dpkg's folders too, and the package's name does not give it away.
TEST_P(APackagesLibrary, IsLeftToItsManager) {
    if (!installer::findSystemTool(GetParam().tool))
        GTEST_SKIP() << GetParam().tool << " is not installed";
    writeFile("/etc/os-release", std::string("ID=") + GetParam().distribution + "\n");
    lab->sh("mkdir -p tree/$SYSTEM_LIB; cp -P $STANDIN/9.17.0/lib/* tree/$SYSTEM_LIB;" + GetParam().install +
            "; ldconfig -X; : > $SYSTEM_LIB/libcudnn_ops.so.9.17.0");
    EXPECT_EQ(lab->run("list --json").json()["installations"].toArray().first().toObject()["owner"], GetParam().tool);
    const Snapshot before = Lab::snapshot();
    const Outcome repaired = lab->change("repair --archive $STANDIN/9.17.0");
    EXPECT_THAT(repaired, Exits(1));
    EXPECT_THAT(repaired.all(), HasSubstr(GetParam().reinstall));
    EXPECT_EQ(differences(before, Lab::snapshot()), "");
}

INSTANTIATE_TEST_SUITE_P(
    On, APackagesLibrary,
    testing::Values(
        SystemPackage{"Fedora", "fedora", "rpm", withFedorasRpm, "sudo dnf reinstall site-stack"},
        SystemPackage{"Suse", "suse", "rpm", withRpm("/var/lib/rpm"), "sudo zypper install --force site-stack"},
        SystemPackage{"Debian", "debian", "rpm", withRpm("/var/lib/rpm"), "sudo rpm --reinstall site-stack-*.rpm"},
        SystemPackage{"Arch", "arch", "pacman", withPacman, "sudo pacman -S site-stack"}),
    rowName);

using ACondaPackage = MachineTest;

TEST_F(ACondaPackage, IsLeftToCondaWithItsOwnChannel) {
    if (!core::isFile(BUILD_FOLDER "/tools/conda/bin/micromamba"))
        GTEST_SKIP() << "tests/fetch-tools has not installed micromamba";
    lab->environment["MAMBA_SSL_VERIFY"] = "false"; // Or it wants certificates, even for a folder.
    lab->sh("ln -s " BUILD_FOLDER "/tools/conda/bin/micromamba /usr/sbin/conda");
    lab->sh(R"(mkdir -p tree/info channel/noarch
        cp -a $STANDIN/9.17.0/{lib,include} tree; (cd tree; find lib include ! -type d) > tree/info/files
        facts='{"name": "libcudnn", "version": "9.17.0", "build": "0", "build_number": 0, "subdir": "noarch"}'
        echo "$facts" > tree/info/index.json; file=libcudnn-9.17.0-0.tar.bz2
        tar -C tree -cjf channel/noarch/$file info lib include
        echo "{\"packages\": {\"$file\": $facts}}" > channel/noarch/repodata.json
        conda create --yes --always-copy -p /files/env -c file:///files/channel --override-channels libcudnn
        : > env/lib/libcudnn_ops.so.9.17.0)");
    lab->environment["LD_LIBRARY_PATH"] = "/files/env/lib";
    const std::string install = "conda install -p /files/env -c 'file:///files/channel'";
    const Outcome repaired = lab->change("repair --archive $STANDIN/9.17.0");
    EXPECT_THAT(repaired.all(), HasSubstr(install + " --force-reinstall 'libcudnn=9.17.0'"));
    EXPECT_EQ(core::textOf("/files/env/lib/libcudnn_ops.so.9.17.0"), "");
    // micromamba cannot force a reinstall from a channel that is a folder.
    lab->sh("conda remove --yes -p /files/env libcudnn;" + install + " libcudnn=9.17.0 --yes --override-channels");
    EXPECT_FALSE(lab->findings().contains("file-damaged"));
}

TEST_F(ACondaPackage, ThatIsMissingIsAskedOfTheEnvironmentsChannels) {
    lab->sh(R"(venv /files/env; rm env/{pyvenv.cfg,bin/python}; cp /usr/bin/python3 env/bin/python
        mkdir env/conda-meta; onnx 9.17.0 13
        echo '{"channel": "https://mirror.example/pkgs/main/linux-64"}' > env/conda-meta/python-3.11.0-0.json
        echo '{"channel": "nvidia"}' > env/conda-meta/cuda-version-13.0-0.json)");
    core::ScanOptions options;
    options.python = "/files/env/bin/python";
    const core::Machine machine = core::scan(options).value();
    const core::Management& management = machine.focus()->management;
    core::PackageRequest request = core::PackageRequest::toInstall({"cudnn"});
    request.source.channels = management.channelsFor(request);
    EXPECT_THAT(management.manager->commandFor(request).toStdString(),
                HasSubstr("-p /files/env -c nvidia -c 'https://mirror.example/pkgs/main' cudnn"));
}

class RedHatsAlternatives : public MachineTest {
protected:
    void SetUp() override {
        if (!core::isFile(BUILD_FOLDER "/tools/chkconfig/x86_64-conda-linux-gnu/sysroot/usr/sbin/alternatives"))
            GTEST_SKIP() << "tests/fetch-tools has not put Red Hat's alternatives in build/tools";
        MachineTest::SetUp();
        // Debian's folder stays, empty, as Fedora's package of dpkg leaves it.
        if (lab)
            lab->sh("ln -s " BUILD_FOLDER
                    "/tools/chkconfig/*/sysroot/usr/sbin/alternatives /usr/sbin/update-alternatives;"
                    "mkdir /var/lib/alternatives; mv /var/lib/dpkg/alternatives/* /var/lib/alternatives;"
                    "copy_in 9.17.0; copy_in 9.10.2 $CUDA-12.9");
    }

    void expectCureAndExactUndo(const std::string& version) const {
        const std::vector<Path> group{"/var/lib/alternatives", "/etc/alternatives", "/usr/local/cuda"};
        const Snapshot before = snapshotOf(group);
        EXPECT_TRUE(lab->findings().contains("alternatives-broken"));
        ASSERT_THAT(lab->change("repair"), Exits(0));
        EXPECT_EQ(lab->sees(), version);
        ASSERT_THAT(lab->change("undo"), Exits(0));
        EXPECT_EQ(differences(before, snapshotOf(group)), "");
    }
};

TEST_F(RedHatsAlternatives, LeaveAToolkitThatHasVanished) {
    lab->sh("rm -r $CUDA-13.0; ldconfig -X");
    expectCureAndExactUndo("9.10.2");
}

TEST_F(RedHatsAlternatives, GetTheirMissingLinkBack) {
    lab->sh("rm /etc/alternatives/cuda; ldconfig -X");
    expectCureAndExactUndo("9.17.0");
}

TEST_F(RedHatsAlternatives, GetItBackAfterAChoiceByHand) {
    lab->sh("update-alternatives --set cuda $CUDA-13.0; rm /etc/alternatives/cuda; ldconfig -X");
    expectCureAndExactUndo("9.17.0");
}

TEST_F(RedHatsAlternatives, MendCudnnsOwnGroup) {
    lab->sh("rm $LIB/libcudnn* $INCLUDE/cudnn*; update-alternatives() { command update-alternatives \"${@:2}\"; };"
            "debian 9.17.0; rm /etc/alternatives/libcudnn{,_so}"); // It has no --quiet.
    expectCureAndExactUndo("9.17.0");
}

TEST_F(RedHatsAlternatives, SwitchToolkits) {
    const Snapshot before = snapshotOf({"/var/lib/alternatives", "/etc/alternatives"});
    ASSERT_THAT(lab->change("use $CUDA-12.9"), Exits(0));
    EXPECT_EQ(lab->sees(), "9.10.2");
    ASSERT_THAT(lab->change("undo"), Exits(0));
    EXPECT_EQ(differences(before, snapshotOf({"/var/lib/alternatives", "/etc/alternatives"})), "");
}

using ALoginNode = MachineTest;

TEST_F(ALoginNode, IsNeverToldToInstallADriver) {
    if (lab->tryShell("grep -qs 0x10de /sys/bus/pci/devices/*/vendor").status == 0)
        GTEST_SKIP() << "this machine has an NVIDIA card";
    lab->sh("copy_in 9.17.0");
    EXPECT_THAT(lab->run("check").all(), HasSubstr("install its driver"));
    lab->sh("install /dev/null /usr/sbin/sbatch");
    for (const char* command : {"check", "verify", "bench", "repair --yes"})
        EXPECT_THAT(lab->run(command).all(), Not(HasSubstr("install its driver"))) << command;
    EXPECT_THAT(lab->run("check").output, HasSubstr("run your program in a job with a GPU"));
}

} // namespace
} // namespace test
