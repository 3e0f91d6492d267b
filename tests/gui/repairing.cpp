// Repair, and the ways to it: a finding, a dropped project, a typed command and a log.

#include "tests/gui/driver.h"

namespace test {

class Repairing : public WindowTest {
    Q_OBJECT

private Q_SLOTS:
    void repairsWhatIsTicked() {
        m_lab->sh("add_driver; copy_in 9.17.0; off_path; rm $LIB/libcudnn.so; chmod 666 $INCLUDE/cudnn.h; echo export "
                  "LD_LIBARY_PATH=$CUDA/lib64 > ~/.bashrc");
        const Snapshot before = Lab::snapshot();
        Driver user;
        SEE("cuDNN does not work here", "status-broken");
        user.find("finding-permissions")->findChild<QCheckBox*>()->click();
        CLICK("mainButton");
        SEE("+ export LD_LIBRARY_PATH=", "repair-review");
        QVERIFY(user.showsNow("Repair 2 problems."));
        CLICK("applyChange");
        SEE("Repaired", "repair-done");
        QCOMPARE(m_lab->sees(), "9.17.0");
        QCOMPARE(m_lab->findings()["permissions"], "warning");
        for (const char* name : {"finishTask", "showHistory"})
            CLICK(name);
        SEE("Repair of 2 problems", "history-repair");
        QVERIFY(!user.showsNow("link-missing"));
        for (const char* name : {"undoChange", "applyChange", "finishTask", "showStatus"})
            CLICK(name);
        QVERIFY(user.shows("cuDNN does not work here"));
        QCOMPARE(differences(before, Lab::snapshot()), "");
    }

    void showsAFreshPlanAfterTheFileWasEdited() {
        m_lab->sh("copy_in 9.17.0; off_path; echo export LD_LIBARY_PATH=$CUDA/lib64 > ~/.bashrc");
        Driver user;
        QVERIFY(user.shows("cuDNN does not work here"));
        m_lab->sh("sed -i '1i alias a=ls' ~/.bashrc");
        CLICK("mainButton");
        QVERIFY(user.shows("@ line 2"));
        m_lab->sh("sed -i '1i alias b=ls' ~/.bashrc");
        const Snapshot edited = Lab::snapshot();
        CLICK("applyChange");
        QVERIFY(user.shows("@ line 3"));
        SEE("changed after this plan", "repair-outdated");
        QCOMPARE(differences(edited, Lab::snapshot()), "");
        CLICK("applyChange");
        QVERIFY(user.shows("Repaired"));
        QVERIFY(core::textOf("/root/.bashrc").starts_with("alias b=ls\nalias a=ls\nexport LD_LIBRARY_PATH="));
    }

    void installsTheDriverAndTestsItAfterTheRestart() {
        NEEDS_SECOND_USER();
        m_lab->sh(". " BUILD_FOLDER "/drivers.sh; copy_in 9.17.0; workstation; secure_boot");
        qputenv("STANDIN_INIT_STATUS", "100");
        qputenv("STANDIN_NVML_STATUS", "9");
        Driver user;
        SEE("RTX 4090 has no working driver", "status-no-driver");
        CLICK("mainButton");
        SEE("libcuda1: not installed", "repair-driver-review");
        CLICK("applyChange");
        SEE("Do not restart yet", "repair-driver-key");
        QVERIFY(user.has("undoChange"));
        for (const char* name : {"finishTask", "showHistory"})
            CLICK(name);
        SEE("Undo removes these again", "history-driver");

        qunsetenv("STANDIN_INIT_STATUS");
        qunsetenv("STANDIN_NVML_STATUS");
        CLICK("showStatus");
        user.comeBack();
        QVERIFY(user.shows("The benchmark tests it on the GPU"));
        user.window.testRepairedDriver();
        QTRY_VERIFY(user.has("runBenchmark") && user.has("cancelWork"));
    }

    void mendsTheMachineAndItsEnvironmentInOneReviewAndOffersTheBenchmark() {
        m_lab->sh("add_driver; copy_in 9.17.0; rm $LIB/libcudnn.so; venv ~/envs/speech; onnx 8.9.7 12; wheel 8.9.7");
        Driver user;
        SEE("~/envs/speech · ONNX Runtime", "status-two-breaks");
        for (const char* name : {"mainButton", "applyChange"})
            CLICK(name);
        SEE("Fixed 2 problems", "repair-goes-on");
        QVERIFY(user.find("startTest") != nullptr);
        QVERIFY(m_lab->findings("--python ~/envs/speech").empty());
    }

    void asksBeforeItRecovers() {
        m_lab->sh("copy_in 9.17.0; " BUILD_FOLDER
                  "/bin/cudnn-setup use $CUDA-12.9 --yes; sed -i s/committed/applying/ /var/lib/cudnn-setup/journal/*");
        const Snapshot interrupted = Lab::snapshot();
        Driver user;
        QVERIFY(user.shows("did not finish"));
        CLICK("mainButton");
        SEE("An earlier change was interrupted", "repair-recovery");
        QCOMPARE(differences(interrupted, Lab::snapshot()), "");
        CLICK("confirmFirstStep");
        QVERIFY(user.shows("There is nothing to repair"));
        QCOMPARE(m_lab->sees(), "9.17.0");
    }

    void showsTheChainOfADroppedProjectAndRunsItsManager() {
        m_lab->sh("tensorflow_project; with_pip; without nvidia-cusolver; touch ~/project/pyproject.toml");
        qputenv("PIP_NO_INDEX", "1");
        qputenv("PIP_FIND_LINKS", "/files/index/nvidia-cusolver");
        Driver user;
        CLICK("showPrograms");
        SEE("Programs", "programs-first");
        user.drop("/root/project/pyproject.toml");
        SEE("From the package nvidia-cudnn-cu13 9.22.0.1", "program-chain");
        QVERIFY(user.showsNow("libcusolver.so.12\nNot found") || user.showsNow("Not found\nlibcusolver.so.12"));
        CLICK("repairLibrary");
        SEE("Run this in", "repair-packages");
        for (const char* name : {"licence", "applyChange"})
            CLICK(name);
        auto* log = user.find<QPlainTextEdit>("managerLog");
        QVERIFY(user.shows("Repaired"));
        QVERIFY(log->toPlainText().contains("Successfully installed nvidia-cusolver"));
        CLICK("finishTask");
        SEE("finds every library that it needs", "program-cured");
        QVERIFY(!user.has("repairLibrary"));
    }

    void asksBeforeClosingAndPutsAStoppedManagersWorkBack() {
        m_lab->sh(
            "tensorflow_project; with_pip; without nvidia-cusolver; echo 'import sys, time; \"install\" in "
            "sys.orig_argv and "
            "\"--dry-run\" not in sys.orig_argv and (print(\"busy\", flush=True), time.sleep(600))' > $SITE/slow.pth");
        qputenv("PIP_NO_INDEX", "1");
        qputenv("PIP_FIND_LINKS", "/files/index/nvidia-cusolver");
        const Snapshot before = snapshotOf({"/root/project"});
        Driver user;
        user.drop("/root/project");
        for (const char* name : {"repairLibrary", "licence", "applyChange"})
            CLICK(name);
        SEE("busy", "repair-manager-running");
        CLICK("cancelWork");
        SEE("Cancelled.", "repair-manager-cancelled");
        QCOMPARE(differences(before, snapshotOf({"/root/project"})), "");

        CLICK("applyChange");
        QVERIFY(user.shows("busy"));
        QVERIFY(!user.window.close());
        CLICK("keepWaiting");
        QVERIFY(user.showsNow("busy"));
        QVERIFY(!user.window.close());
        CLICK("stopAndClose");
        QTRY_VERIFY_WITH_TIMEOUT(!user.window.isVisible(), 60'000);
        QCOMPARE(differences(before, snapshotOf({"/root/project"})), "");
    }

    void copiesEveryCommandForAnEnvironmentWhosePipIsTooOld() {
        m_lab->sh("no_pip_anywhere; venv /files/bare; torch 9.22.0; wheel 9.17.0; mkdir $SITE/pip-20.0.dist-info");
        Driver user;
        user.drop("/files/bare");
        SEE("is too old", "program-old-pip");
        CLICK("copyCommand", "is too old");
        QVERIFY2(clipboard().contains("--upgrade pip && /files/bare/bin/python -m pip install"),
                 qPrintable(clipboard()));
    }

    void tracesATypedCommandInItsFolder() {
        m_lab->sh(
            "copy_in 9.17.0; mkdir 'my work'; gcc oracle.c -o 'my work/train' -I$INCLUDE -L$LIB -lcudnn; off_path");
        Driver user;
        CLICK("showPrograms");
        QVERIFY(user.choose("chooseWorkingFolder", "/files/my work"));
        user.find<QPlainTextEdit>("question")->setPlainText("echo 'starting <b>'; SEED=1 ./train");
        CLICK("ask");
        SEE("Your command will not run on the GPU", "program-traced");
        QVERIFY(user.find<QPlainTextEdit>("output")->toPlainText().startsWith(
            "starting <b>\n./train: error while loading"));
        for (const char* name : {"repairLibrary", "applyChange", "finishTask"})
            CLICK(name);
        QVERIFY(user.shows("From the toolkit CUDA 13.0"));
        user.find<QPlainTextEdit>("question")->setPlainText("./train");
        CLICK("ask");
        QVERIFY(user.shows("Your command got every library"));
        QVERIFY(user.find<QPlainTextEdit>("output")->toPlainText().endsWith("9.17.0"));
        user.find<QPlainTextEdit>("question")->setPlainText("./trian");
        CLICK("ask");
        SEE("./trian does not exist", "program-typo");
        QVERIFY(user.find("invitation") != nullptr && !user.showsNow("got every library"));
    }

    void offersToRunADroppedScriptAndStopsIt() {
        m_lab->sh("copy_in 9.17.0; printf '#!/bin/sh\\ntouch ran; echo waiting; sleep 600\\n' > job; chmod +x job");
        Driver user;
        user.drop("/files/job");
        SEE("can only be learned by running it", "program-script");
        CLICK("offerToTrace");
        QVERIFY(!core::isFile("/files/ran"));
        CLICK("ask");
        QVERIFY(user.find("output") != nullptr);
        CLICK("cancelWork");
        QVERIFY(user.shows("That holds only until it was stopped"));
    }

    void checksAgainOnPasteAndOffersRepair() {
        m_lab->sh("copy_in 9.17.0");
        Driver user;
        QVERIFY(user.shows("cuDNN 9.17.0 loads"));
        CLICK("showPrograms");
        m_lab->sh("off_path");
        user.find<QPlainTextEdit>("question")
            ->setPlainText("Traceback (most recent call last):\n  File \"train.py\", line 1\nImportError: "
                           "libcudnn.so.9: cannot open "
                           "shared object file: No such file or directory");
        SEE("Confirmed on this machine", "explain");
        QVERIFY(user.showsNow("cuDNN does not work here"));
        for (const char* name : {"startRepair", "applyChange"})
            CLICK(name);
        QVERIFY(user.shows("Repaired"));
    }

    void tellsACommandFromAnErrorAndAPath() {
        m_lab->sh("copy_in 9.17.0; venv ~/study/.venv; torch 9.17.0; wheel 9.17.0");
        Driver user;
        CLICK("showPrograms");
        auto* box = user.find<QPlainTextEdit>("question");
        const auto enter = [&](const char* text) {
            QVERIFY(user.find("ask") != nullptr);
            box->setPlainText(text);
            QTest::keyClick(box, Qt::Key_Return);
        };
        enter("ValueError: expected 3 > /files/written");
        SEE("Not recognised", "programs-unknown-error");
        enter("libcudnn.so.9 -> /files/written");
        QTRY_COMPARE(user.find<QPushButton>("ask")->text(), "&Explain it");
        QVERIFY(!core::isFile("/files/written"));
        enter("~/study");
        QVERIFY(user.find("libraries") != nullptr && !user.showsNow("Not recognised"));
        enter("echo error \\\n > /files/written");
        QTRY_VERIFY(core::isFile("/files/written"));
    }

    void explainsADroppedBuildLogWithFlagsThatWork() {
        m_lab->sh("copy_in 9.17.0; printf '\\e[1m/usr/bin/ld: cannot find -lcudnn\\e[0m\\r\\n' > build.out");
        Driver user;
        user.drop("/files/build.out");
        SEE("Tell the build where cuDNN is", "explain-build");
        CLICK("copyFlags");
        QCOMPARE(m_lab->tryShell("gcc oracle.c -o o " + clipboard().toStdString() + "; ./o | tail -1").output,
                 "9.17.0");
    }

    void listsTestsAndRepairsEnvironments() {
        m_lab->sh("add_driver; copy_in 9.17.0; venv ~/envs/train; torch 9.22.0; wheel 9.22.0; venv /files/speech; onnx "
                  "8.9.7 12; wheel 8.9.7");
        writeFile("/root/.local/share/jupyter/kernels/vision/kernel.json",
                  R"({"argv": ["/root/envs/train/bin/python"]})");
        writeFile("/root/.local/share/jupyter/kernels/old/kernel.json", R"({"argv": ["/root/gone/bin/python"]})");
        Driver user;
        CLICK("showPrograms");
        QVERIFY(user.shows("should work"));
        QVERIFY(user.choose("chooseProject", "/files/speech"));
        CLICK("dismissAnswer");
        QVERIFY(user.shows("/files/speech · will fail"));
        QVERIFY(user.showsNow("Jupyter kernels that start it: vision") && user.showsNow("\"old\" starts ~/gone"));
        CLICK("verifyProgram");
        SEE("works on the GPU", "environments");
        for (const char* name : {"startRepair", "applyChange"})
            CLICK(name);
        QVERIFY(user.shows("finds every library"));
        QCOMPARE(m_lab->findings("--python /files/speech").count("not-on-path"), 0U);
    }
};

const bool hasRepairing = addGroup<Repairing>("repairing");

} // namespace test

#include "repairing.moc"
