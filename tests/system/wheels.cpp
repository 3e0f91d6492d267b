// cuDNN from a wheel: on a package index, or at hand.

#include "core/model/elf.h"
#include "core/releases/servers.h"
#include "core/system/caller.h"
#include "tests/support/index_test.h"

namespace test {
namespace {

using testing::ElementsAre;
using Trouble = Server::Trouble;
using WheelDownload = IndexTest;

TEST_F(WheelDownload, IsPlannedFromItsDirectoryAndFetchedOnlyAfterAgreement) {
    publish("cudnn_wheel 9.17.0 13");
    const Outcome planned = lab->run("install --dry-run" + fromIndex());
    EXPECT_THAT(planned, Exits(0));
    EXPECT_THAT(planned.output,
                testing::AllOf(HasSubstr("Download cuDNN 9.17.0.1"), HasSubstr("libcudnn_ops.so.9.17.0")));
    EXPECT_THAT(lab->run("install --yes" + fromIndex()), Refuses("licence"));
    EXPECT_THAT(index().offsets(), IsEmpty());

    ASSERT_THAT(lab->change("install" + fromIndex()), Exits(0));
    EXPECT_EQ(lab->sees(), "9.17.0");
    EXPECT_THAT(lab->findings("--deep"), IsEmpty());
    ASSERT_THAT(lab->run("clean --yes"), Exits(0));
    EXPECT_EQ(lab->change("install --json" + fromIndex()).json()["changed"], false);
    EXPECT_THAT(index().offsets(), ElementsAre(0));
}

TEST_F(WheelDownload, PassesOverYankedAndUnfinishedBuilds) {
    publish("cudnn_wheel 9.17.0 13; cudnn_wheel 9.22.0 13 9.22.0.1.dev5");
    publish("cudnn_wheel 9.22.0 13", {}, "data-yanked=''");
    EXPECT_EQ(lab->run("install --dry-run --json" + fromIndex()).json()["version"], "9.17.0");
    EXPECT_THAT(lab->change("install 9.22" + fromIndex()), Refuses("No cuDNN 9.22"));
    EXPECT_THAT(lab->change("install --static" + fromIndex()), Refuses("no static libraries"));
}

TEST_F(WheelDownload, GoesOnAfterADropAndARestart) {
    publish("cudnn_wheel 9.17.0 13");
    index().plan({Trouble::Drop, Trouble::Drop, Trouble::IgnoreRange});
    ASSERT_THAT(lab->change("install" + fromIndex()), Exits(0));
    EXPECT_THAT(index().offsets(), ElementsAre(0, testing::Gt(0), testing::Gt(0), 0));
    EXPECT_EQ(lab->sees(), "9.17.0");
}

TEST_F(WheelDownload, ThatIsInterruptedChangesNothingAndIsResumed) {
    publish("cudnn_wheel 9.17.0 13");
    index().plan({Trouble::Stall});
    const Snapshot before = Lab::snapshot();
    const std::string interrupter = "(until [ -n \"$(find ~/.cache -name partial -size +2M)\" ]; do sleep 0.02; done; "
                                    "kill -TERM $$) >/dev/null 2>&1 & :";
    EXPECT_THAT(lab->runAfter(interrupter, "install --yes --accept-license" + fromIndex()), Refuses("Cancelled"));
    EXPECT_EQ(differences(before, Lab::snapshot()), "");
    ASSERT_THAT(lab->change("install" + fromIndex()), Exits(0));
    EXPECT_THAT(index().offsets(), ElementsAre(0, testing::Gt(2 << 20)));
}

TEST_F(WheelDownload, ComesFirstFromAServerThatGivesNoParts) {
    publish("cudnn_wheel 9.17.0 13");
    index().ignoreRanges();
    EXPECT_THAT(lab->run("install --dry-run" + fromIndex()).output, HasSubstr("would be downloaded"));
    ASSERT_THAT(lab->change("install" + fromIndex()), Exits(0));
    EXPECT_EQ(lab->sees(), "9.17.0");
}

TEST_F(WheelDownload, WithAWrongHashChangesNothingAndTriesNoOtherSource) {
    publish("cudnn_wheel 9.17.0 13", std::string(64, '0'));
    lab->environment["PIP_INDEX_URL"] = index().indexAddress();
    const Snapshot before = Lab::snapshot();
    for (const char* where : {"", " --user", " --prefix /opt/own"}) {
        const Outcome done = lab->change(std::string("install") + where);
        EXPECT_THAT(done, Refuses("not the published")) << where;
        EXPECT_THAT(done.all(), Not(HasSubstr("built-in list")));
        EXPECT_EQ(differences(before, Lab::snapshot()), "");
    }
    EXPECT_EQ(lab->run("history --json").json()["transactions"].toArray().size(), 0);
}

TEST_F(WheelDownload, WithAWrongHashStopsARepairsOtherCuresToo) {
    publish("copy_in 9.17.0; rm $LIB/libcudnn_ops*; off_path; cudnn_wheel 9.17.0 13", std::string(64, '0'));
    const Snapshot before = Lab::snapshot();
    EXPECT_THAT(lab->change("repair" + fromIndex()), Refuses("not the published"));
    EXPECT_EQ(differences(before, Lab::snapshot()), "");
}

TEST_F(WheelDownload, IsJudgedByItsContentBeforeAnythingIsCommitted) {
    const Snapshot before = Lab::snapshot();
    publish("cudnn_wheel 9.10.2 13");
    EXPECT_THAT(lab->change("install" + fromIndex()), Refuses("holds cuDNN 9.10.2 for CUDA 12"));
    EXPECT_EQ(differences(before, Lab::snapshot()), "");
}

TEST_F(WheelDownload, SendsTheLoginAndNeverShowsOrKeepsIt) {
    publish("cudnn_wheel 9.17.0 13");
    index().requireLogin("me@lab:se/cret");
    EXPECT_THAT(lab->change("install" + fromIndex()), Refuses("asks for a login (401)"));
    const auto withPassword = [&](const std::string& password) {
        return "install --verbose --json --index-url http://me@lab:" + password + "@" +
               index().indexAddress().substr(7);
    };
    EXPECT_THAT(lab->change(withPassword("wrong")), Refuses("did not accept the login"));
    const Outcome done = lab->change(withPassword("se%2Fcret"));
    EXPECT_THAT(done, Exits(0));
    EXPECT_THAT(done.all(), Not(HasSubstr("cret")));
    lab->sh("grep -rL cret ~/.cache/cudnn-setup --include=offer.json | grep -q .");

    lab->sh("echo machine 127.0.0.1 login me@lab password se/cret > ~/.netrc");
    EXPECT_THAT(lab->run("list --available" + fromIndex()), Exits(0));
}

TEST_F(WheelDownload, NamesWhatAnIndexGaveInPlaceOfAList) {
    EXPECT_THAT(lab->change("install" + fromIndex()), Refuses("not found on the server (404)"));
    index().serve("simple/nvidia-cudnn-cu13/", "<form><input type=password></form>");
    EXPECT_THAT(lab->change("install" + fromIndex()), Refuses("is a login page"));
}

TEST_F(WheelDownload, FallsBackToATarballOnlyIfTheIndexWasNotNamed) {
    lab->sh("pack 9.17.0 a.tar.xz");
    index().publish("9.17.0", 13, core::textOf("a.tar.xz"));
    ASSERT_TRUE(
        core::storeServers(core::currentCaller(), {core::toText(index().address()), "http://127.0.0.1:9/simple"}));
    EXPECT_THAT(lab->change("install --index-url http://127.0.0.1:9/simple"), Refuses("could not be fetched"));
    const Outcome done = lab->change("install");
    EXPECT_THAT(done.errors, HasSubstr("The package index is left out"));
    EXPECT_EQ(lab->sees(), "9.17.0");
}

TEST_F(WheelDownload, FallsBackTooIfOnlyItsFilesAreOutOfReach) {
    lab->sh("pack 9.17.0 a.tar.xz");
    index().publish("9.17.0", 13, core::textOf("a.tar.xz"));
    index().serve(
        "simple/nvidia-cudnn-cu13/",
        core::phrase(
            "<a href='http://127.0.0.1:9/nvidia_cudnn_cu13-9.22.0.1-py3-none-linux_%1.whl?token=secret#sha256=%2'>",
            nameOf(core::hostCpu()), QString(64, 'a'))
            .toStdString());
    ASSERT_TRUE(core::storeServers(core::currentCaller(),
                                   {core::toText(index().address()), core::toText(index().indexAddress())}));
    EXPECT_THAT(lab->change("install").all(),
                testing::AllOf(HasSubstr("The package index is left out"), Not(HasSubstr("secret"))));
    EXPECT_EQ(lab->sees(), "9.17.0");
}

TEST_F(WheelDownload, IsPreferredAndLeavesOlderReleasesToTheMirror) {
    lab->sh("pack 9.17.0 old.tar.xz; pack 9.22.0 new.tar.xz");
    index().publish("9.17.0", 13, core::textOf("old.tar.xz"));
    index().publish("9.22.0", 13, core::textOf("new.tar.xz"));
    publish("cudnn_wheel 9.22.0 13");
    ASSERT_TRUE(core::storeServers(core::currentCaller(),
                                   {core::toText(index().address()), core::toText(index().indexAddress())}));
    const auto addressFor = [&](const std::string& words) {
        return text(lab->run("install --dry-run --json " + words).json().value("download")["address"]);
    };
    EXPECT_THAT(addressFor(""), testing::EndsWith(".whl"));
    for (const std::string& words : {std::string("9.17"), std::string("--static"), "--mirror " + index().address()})
        EXPECT_THAT(addressFor(words), testing::EndsWith(".tar.xz")) << words;
}

using LocalWheel = MachineTest;

TEST_F(LocalWheel, IsInstalledInZip64FormToo) {
    lab->sh("cudnn_wheel 9.17.0 13; mkdir w; cd w; unzip -q ../*.whl; zip -qr -fz ../source.zip .");
    ASSERT_THAT(lab->change("install source.zip"), Exits(0));
    EXPECT_EQ(lab->sees(), "9.17.0");
    lab->sh("cmp w/nvidia/cudnn/lib/libcudnn_heuristic.so.9 $LIB/libcudnn_heuristic.so.9");
}

TEST_F(LocalWheel, WithDamageFarInsideChangesNothing) {
    lab->sh("cudnn_wheel 9.17.0 13; mv ./*.whl flipped; mkdir w; cd w; unzip -q ../flipped;"
            "spoil() { printf spoilt | dd of=$1 bs=1 seek=4000000 conv=notrunc status=none; };"
            "spoil ../flipped; spoil nvidia/cudnn/lib/libcudnn_heuristic.so.9; zip -qr ../repacked.zip .");
    const Snapshot before = Lab::snapshot();
    EXPECT_THAT(lab->change("install flipped"), Refuses("corrupt"));
    EXPECT_THAT(lab->change("install flipped --dry-run"), Refuses("corrupt"));
    EXPECT_THAT(lab->change("install repacked.zip"), Refuses("the SHA-256 that the wheel lists"));
    EXPECT_THAT(lab->change("install repacked.zip --dry-run"), Refuses("the SHA-256 that the wheel lists"));
    EXPECT_EQ(differences(before, Lab::snapshot()), "");
}

TEST_F(LocalWheel, OfAMajorsFirstReleaseStatesItsVersion) {
    lab->sh("mkdir -p tree/lib; cp -L $STANDIN/9.17.0/lib/*.so.9 tree/lib; nvidia_wheel nvidia-cudnn-cu13 9.0.0.312");
    EXPECT_EQ(lab->run("install ./*.whl --dry-run --json").json()["version"], "9.0.0");
}

TEST_F(LocalWheel, ForAnotherCudaIsRefusedWhateverItsName) {
    lab->sh("cudnn_wheel 9.10.2 13");
    EXPECT_THAT(lab->change("install ./*.whl"), Refuses("built for CUDA 12"));
}

} // namespace
} // namespace test
