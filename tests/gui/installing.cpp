// The wizard, from each source to each destination.

#include "installer/plan/digest.h"
#include "tests/gui/driver.h"
#include "tests/support/server.h"

#include <QPlainTextEdit>

namespace test {

class Installing : public WindowTest {
    Q_OBJECT

private Q_SLOTS:
    void addsACompilerOnAMachineWithOnlyADriver() {
        m_lab->sh("no_toolkit; add_driver; cudnn_wheel 9.17.0 13; toolkit_wheels 13.0");
        qputenv("STANDIN_MEGABYTES", "24"); // The benchmark then takes a layer that the CPU computes soon.
        Server index;
        for (const Path& wheel : core::matching("/files", "*.whl"))
            index.publishWheel(wheel);
        Driver user({.index = {core::toText(index.indexAddress() + "/")}});
        CLICK("showPrograms");
        user.find<QPlainTextEdit>("question")->setPlainText("make: nvcc: No such file or directory");
        SEE("Builds find no CUDA compiler", "explain-compiler");
        CLICK("startInstall");
        CLICK("licence");
        CLICK("next");
        SEE("A compiler goes only into folders of your own.", "wizard-compiler");
        CLICK("next");
        SEE("Install cuDNN 9.17.0 + nvcc 13.0 in your home folder", "wizard-compiler-review");
        CLICK("next");
        SEE("nvcc program.cu -lcudnn", "wizard-compiler-done");
        QVERIFY(m_lab->inTerminal("nvcc t.cu -lcudnn -o t && ./t").find("9.17.0") != std::string::npos);
    }

    void installsAnArchiveFromDownloadsAndUndoes() {
        m_lab->sh("mkdir ~/Downloads; pack 9.17.0 ~/Downloads/cudnn-linux-9.17.0_cuda13-archive.tar.xz");
        const Snapshot before = Lab::snapshot();
        Driver user;
        SEE("cuDNN is not installed", "status-absent");
        QVERIFY(user.startWizard());
        QVERIFY(user.find("next") != nullptr);
        SEE("Which cuDNN?", "wizard-release");
        CLICK("next");
        SEE("Who will use it?", "wizard-destination");
        CLICK("next");
        SEE("Review the changes", "wizard-review");
        QVERIFY(!user.window.findChild<QPushButton*>("next")->isEnabled());
        QCOMPARE(differences(before, Lab::snapshot()), "");
        CLICK("licence");
        CLICK("next");
        SEE("Start your program as usual", "wizard-verify");
        QVERIFY(!user.showsNow("libcudnn.so.9.17.0"));
        QCOMPARE(m_lab->sees(), "9.17.0");
        CLICK("next");
        SEE("cuDNN 9.17.0 loads", "status-no-driver");
        CLICK("showHistory");
        SEE("Installed cuDNN 9.17.0", "history");
        CLICK("undoChange");
        SEE("Undo \"Installed cuDNN 9.17.0\".", "undo-review");
        CLICK("applyChange");
        SEE("Undone.", "undo-done");
        QCOMPARE(differences(before, Lab::snapshot()), "");
    }

    void downloadsAWheelFromTheStoredIndexOnlyAfterReview() {
        m_lab->sh("cudnn_wheel 9.17.0 13");
        Server server;
        server.publishWheel(core::matching("/files", "*.whl").front());
        Driver user;
        QVERIFY(user.shows("cuDNN is not installed"));
        CLICK("showSettings");
        auto* index = user.find<QLineEdit>("index");
        index->setText("index.example/simple");
        CLICK("saveServers");
        SEE("is not an http", "settings-refusal");
        index->setText(core::toText(server.indexAddress()));
        CLICK("saveServers");
        SEE("Saved.", "settings");

        CLICK("showStatus");
        QVERIFY(user.startWizard());
        QVERIFY(user.shows("It is the newest for CUDA 13.0"));
        for (const char* name : {"licence", "next", "next"})
            CLICK(name);
        SEE("Download cuDNN 9.17.0.1 for CUDA 13", "wizard-review-download");
        QVERIFY(server.offsets().empty());
        CLICK("next");
        QVERIFY(user.shows("The GPU was not tested"));
        QCOMPARE(m_lab->sees(), "9.17.0");
    }

    void downloadsWithTheLicenceBoxAndNextAloneByKeyboard() {
        m_lab->sh("pack 9.17.0 a.tar.xz; add_driver");
        qputenv("STANDIN_MEGABYTES", "24"); // So that the batch is small enough for a CPU.
        Server server;
        server.publish("9.17.0", 13, core::textOf("a.tar.xz"));
        Driver user({.mirror = {core::toText(server.address())}});
        QVERIFY(user.shows("cuDNN is not installed"));
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QVERIFY(user.find("torch")->hasFocus());
        QTest::keyClick(user.find("onlyCudnn"), Qt::Key_Return);
        SEE("supports your driver and GPU", "wizard-download");
        QTest::keyClick(user.find("licence"), Qt::Key_Space);
        QTest::keyClick(user.find("next"), Qt::Key_Return);
        for (const char* page : {"Who will use it?", "Review the changes"}) {
            QVERIFY(user.shows(page));
            QVERIFY2(user.find("next")->hasFocus(), page);
            QTest::keyClick(user.find("next"), Qt::Key_Return);
        }
        SEE("its convolutions match the CPU's", "wizard-verify-gpu");
        QCOMPARE(m_lab->sees(), "9.17.0");
    }

    void namesABadFileInPlaceAndTakesAnother() {
        writeFile("<b>a.tgz", "<html>");
        m_lab->sh("pack 9.17.0 good.tgz");
        Driver user;
        user.drop("/files/<b>a.tgz");
        QTest::qWait(50);
        const QPoint settled = user.find("next")->mapTo(&user.window, QPoint());
        CLICK("next");
        SEE("<b>a.tgz is a web page", "wizard-refusal");
        QCOMPARE(user.find("next")->mapTo(&user.window, QPoint()), settled);
        QVERIFY(user.choose("chooseArchive", "/files/good.tgz"));
        CLICK("next");
        QVERIFY(user.shows("Who will use it?"));
    }

    void doesNotChooseAnOlderArchiveAndWarnsOfADowngrade() {
        m_lab->sh("copy_in 9.22.0; mkdir ~/Downloads; pack 9.17.0 "
                  "~/Downloads/cudnn-linux-x86_64-9.17.0.29_cuda13-archive.tar.xz");
        Driver user;
        CLICK("installAnother");
        QVERIFY(user.shows("The server cannot be reached"));
        QVERIFY(!user.find<QRadioButton>("file0")->isChecked());
        for (const char* name : {"file0", "next"})
            CLICK(name);
        QVERIFY(user.shows("which has cuDNN 9.22.0 now"));
        CLICK("next");
        SEE("Replace cuDNN 9.22.0 with 9.17.0 (older) in CUDA 13.0, for everyone", "wizard-downgrade");
        QVERIFY(user.has("downgrade"));
    }

    void warnsOfAnOddHashInReview() {
        if (core::hostCpu() != core::Cpu::X86_64)
            QSKIP("the archive's name is that of x86_64");
        m_lab->sh("pack 9.17.0 a.tar.xz");
        Server server;
        const std::vector<core::Offer> official = core::builtInOffers();
        const QString name = core::findIf(official, [](const core::Offer& offer) {
                                 return offer.fileName().contains("x86_64-9.17.0") && offer.cuda.major() == 13;
                             })->fileName();
        const std::string body = core::textOf("a.tar.xz");
        server.serve(name.toStdString(), body);
        server.serve("redistrib_9.17.0.json",
                     core::phrase(R"({"cudnn": {"linux-x86_64": {"cuda13": {"relative_path": "%1", "sha256": "%2"}}}})",
                                  name, installer::sha256Of(body))
                         .toStdString());
        Driver user({.mirror = {core::toText(server.address())}});
        for (const char* name : {"mainButton", "onlyCudnn", "licence", "next", "next"})
            CLICK(name);
        QVERIFY(user.shows("Review the changes"));
        SEE("is not the file that NVIDIA published", "wizard-odd-hash");
    }

    void goesBackWithEscapeAndDoesNotUnpackAgain() {
        m_lab->sh("pack 9.17.0 a.tar.xz");
        Driver user;
        user.drop("/files/a.tar.xz");
        CLICK("next");
        QVERIFY(user.shows("Who will use it?"));
        m_lab->sh("rm a.tar.xz");
        CLICK("next");
        QVERIFY(user.shows("Review the changes"));
        for (const char* page : {"Who will use it?", "Which cuDNN?"}) {
            user.pressEscape();
            QVERIFY2(user.showsNow(page), page);
        }
        for (const char* name : {"next", "next", "licence", "next"})
            CLICK(name);
        QVERIFY(user.shows("What to do next"));
        QCOMPARE(m_lab->sees(), "9.17.0");
        user.pressEscape();
        QVERIFY(user.shows("cuDNN 9.17.0 loads, but there is no GPU driver"));
    }

    void installsIntoAFolderWithALongNameAndUninstalls() {
        const QString folder = "/files/" + QString("a rather long folder/").repeated(8) + "cudnn";
        Driver user;
        user.drop(BUILD_FOLDER "/standin/9.17.0");
        for (const char* name : {"next", "intoFolder"})
            CLICK(name);
        user.find<QLineEdit>("folder")->setText(folder);
        CLICK("next");
        SEE(", and nowhere else", "wizard-long-plan");
        for (const char* name : {"licence", "next"})
            CLICK(name);
        SEE("must read its env.sh", "wizard-folder-done");
        CLICK("copyCommand", "What to do next");
        QCOMPARE(m_lab->tryShell(clipboard().toStdString() + "; gcc oracle.c -o o -lcudnn; ./o | tail -1").output,
                 "9.17.0");
        for (const char* name : {"next", "showInstalled", "uninstallCopy", "applyChange"})
            CLICK(name);
        QVERIFY(user.shows("cuDNN 9.17.0 is uninstalled"));
        QVERIFY(!core::isFile(folder.toStdString() + "/lib/libcudnn.so.9"));
    }

    void installsForOneEnvironment() {
        m_lab->sh("add_driver; venv /files/speech; onnx 9.17.0 13");
        Driver user;
        user.drop(BUILD_FOLDER "/standin/9.17.0");
        CLICK("next");
        QVERIFY(user.choose("chooseEnvironment", "/files/speech"));
        CLICK("next");
        QVERIFY(user.shows("for /files/speech alone"));
        qputenv("STANDIN_MEGABYTES", "24");
        for (const char* name : {"licence", "next"})
            CLICK(name);
        QVERIFY(user.shows("Start /files/speech as usual"));
        QVERIFY(m_lab->findings("--python /files/speech").empty());
        QVERIFY(!core::isFile("/usr/local/cuda/lib64/libcudnn.so.9"));
    }

    void savesADownloadForAnotherMachine() {
        m_lab->sh("pack 9.17.0 a.tar.xz; mkdir stick");
        Server server;
        server.publish("9.17.0", 13, core::textOf("a.tar.xz"));
        Driver user({.mirror = {core::toText(server.address())}});
        QVERIFY(user.startWizard());
        QVERIFY(user.shows("It is the newest"));
        CLICK("moreOptions");
        QVERIFY(user.choose("saveAlone", "/files/stick"));
        SEE("for another machine", "carry-review");
        for (const char* name : {"licence", "applyChange", "finishTask"})
            CLICK(name);
        user.drop("/files/stick");
        for (const char* name : {"next", "next", "licence", "next"})
            CLICK(name);
        QVERIFY(user.shows("What to do next"));
        QCOMPARE(m_lab->sees(), "9.17.0");
    }

    void namesRunningJobsInThePlan() {
        m_lab->sh("copy_in 9.17.0");
        installer::Child job =
            installer::Child::start({{"/usr/bin/sleep", "600"}, {{"LD_PRELOAD", "libcudnn.so.9"}}}).value();
        Driver user;
        user.drop(BUILD_FOLDER "/standin/9.22.0");
        for (const char* name : {"next", "next"})
            CLICK(name);
        SEE("/usr/bin/sleep 600", "wizard-running-jobs");
        QVERIFY(!user.has("downgrade"));
        job.kill();
    }

    void protectsAnEnvironmentThatWouldBreak() {
        m_lab->sh("venv ~/venv; torch 9.17.0; wheel 9.17.0");
        Driver user;
        user.drop(BUILD_FOLDER "/standin/9.22.0");
        for (const char* name : {"next", "justMe", "next"})
            CLICK(name);
        SEE("keeps it on the cuDNN that it has", "wizard-protected");
        QVERIFY(!user.has("regression"));
    }

    void breaksAnEnvironmentOnlyIfToldTo() {
        m_lab->sh("venv ~/venv; torch 9.17.0; wheel 9.17.0 9.20.0");
        Driver user;
        user.drop(BUILD_FOLDER "/standin/9.22.0");
        for (const char* name : {"next", "next"})
            CLICK(name);
        SEE("cannot be kept on the cuDNN", "wizard-unprotectable");
        CLICK("allowRegression");
        SEE("would break something that works now", "wizard-regression");
    }
};

const bool hasInstalling = addGroup<Installing>("installing");

} // namespace test

#include "installing.moc"
