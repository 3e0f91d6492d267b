// Someone else changes the machine while the question stands open.

#include "core/workflows/install.h"
#include "core/workflows/repair.h"
#include "core/workflows/switching.h"
#include "core/workflows/uninstall.h"
#include "tests/support/machine_test.h"

#include <csignal>

namespace test {
namespace {

using namespace core;

const Path standins = BUILD_FOLDER "/standin";

std::unique_ptr<Workflow> installing() {
    return std::make_unique<InstallWorkflow>(ChangeOptions{}, InstallSource{.files = {standins / "9.22.0"}});
}

std::unique_ptr<Workflow> installingPersonally() {
    return std::make_unique<InstallWorkflow>(ChangeOptions{.userOnly = true},
                                             InstallSource{.files = {standins / "9.22.0"}});
}

std::unique_ptr<Workflow> repairing() {
    return std::make_unique<RepairWorkflow>(ChangeOptions{}, RepairRequest{});
}

std::unique_ptr<Workflow> uninstalling() {
    return std::make_unique<UninstallWorkflow>(ChangeOptions{}, "");
}

std::unique_ptr<Workflow> switching() {
    return std::make_unique<SwitchWorkflow>(ChangeOptions{}, "/usr/local/cuda-12.9");
}

struct Story {
    const char* name;
    std::unique_ptr<Workflow> (*workflow)();
    const char* before;
    const char* meanwhile = "";
};

class OutdatedTest : public TableTest<Story> {
protected:
    Proposal arrange() {
        std::signal(SIGPIPE, SIG_IGN);
        lab->sh(std::string("PATH+=:" BUILD_FOLDER "/bin; ") + GetParam().before);
        workflow = GetParam().workflow();
        return workflow->propose({}).value();
    }

    void expectRefusal(const Proposal& proposal) const {
        const Snapshot before = Lab::snapshot();
        const Expected<> done = workflow->carryOut(proposal, Prompt::Terminal, {});
        ASSERT_FALSE(done);
        EXPECT_EQ(done.error().kind, Error::Kind::Outdated) << done.error().cause.toStdString();
        EXPECT_EQ(differences(before, Lab::snapshot()), "");
    }

    std::unique_ptr<Workflow> workflow;
};

constexpr const char* installed = "cudnn-setup install $STANDIN/9.17.0 --yes --accept-license";

using EachPlannedPath = OutdatedTest;

TEST_P(EachPlannedPath, RefusesThePlanIfItChanged) {
    const std::vector<installer::Step> steps = arrange().plan.steps();
    ASSERT_THAT(steps, Not(IsEmpty()));
    for (const installer::Step& step : steps) {
        const Path path = pathOf(step);
        if (std::holds_alternative<installer::RefreshCache>(step))
            continue;
        SCOPED_TRACE(path);
        const Proposal proposal = workflow->propose({}).value();
        const Path aside = "/var/tmp/aside";
        const bool existed = fs::exists(fs::symlink_status(path));
        if (existed)
            fs::rename(path, aside);
        writeFile(path, "someone else's\n");
        expectRefusal(proposal);
        fs::remove(path);
        if (existed)
            fs::rename(aside, path);
    }
    EXPECT_TRUE(workflow->carryOut(workflow->propose({}).value(), Prompt::Terminal, {}));
}

INSTANTIATE_TEST_SUITE_P(
    Of, EachPlannedPath,
    testing::Values(Story{"Upgrade", installing, "copy_in 9.17.0; off_path"},
                    Story{"PersonalInstall", installingPersonally, "echo : > ~/.bashrc"},
                    Story{"Repair", repairing,
                          "copy_in 9.17.0; rm $LIB/libcudnn.so; chmod 600 $INCLUDE/cudnn.h; echo export "
                          "LD_LIBRARY_PATH=$LIB/stubs | tee ~/.bashrc > /etc/profile.d/cuda.sh"},
                    Story{"Uninstall", uninstalling, installed}, Story{"Switch", switching, ":"}),
    rowName);

using APremise = OutdatedTest;

TEST_P(APremise, RefusesThePlanIfItChanged) {
    const Proposal proposal = arrange();
    lab->sh(GetParam().meanwhile);
    expectRefusal(proposal);
}

const std::vector<Story> premises{
    {"ToolkitIsRemoved", installing, ":", "rm -r $CUDA-13.0"},
    {"ToolkitIsEmptied", installing, ":", "rm $CUDA-13.0/version.json"},
    {"AnotherReleaseArrives", installing, ":", "cp $STANDIN/8.9.7/lib/libcudnn.so.8.9.7 $LIB"},
    {"APackageClaimsTheFiles", uninstalling, installed, "ls $LIB/libcudnn* > /var/lib/dpkg/info/libcudnn9.list"},
    {"TheLinksTargetGoes", repairing, "copy_in 9.17.0; rm $LIB/libcudnn.so", "rm $LIB/libcudnn.so.9.17.0"},
    {"AToolkitIsRegistered", switching, ":", "toolkit 12.4; update-alternatives --install $CUDA cuda $CUDA-12.4 124"},
    {"TheChosenToolkitGoes", switching, ":", "rm -r $CUDA-12.9"},
    {"ALineIsAddedAbove", repairing, "copy_in 9.17.0; echo export LD_LIBRARY_PATH=$LIB/stubs > ~/.bashrc",
     "sed -i '1i alias a=ls' ~/.bashrc"},
};
INSTANTIATE_TEST_SUITE_P(Of, APremise, testing::ValuesIn(premises), rowName);

} // namespace
} // namespace test
