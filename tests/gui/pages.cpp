// What the pages say, and that they say the same.

#include "app/gui/settings_page.h"
#include "tests/gui/driver.h"
#include "translations/load.h"

#include <QSignalSpy>

namespace test {

class Pages : public WindowTest {
    Q_OBJECT

private Q_SLOTS:
    void checksAgainOnFocusAndRedrawsOnlyForNews() {
        m_lab->sh("copy_in 9.17.0");
        Driver user;
        QVERIFY(user.shows("cuDNN 9.17.0 loads"));
        const QPointer<QWidget> card = user.find("finding-driver-missing");
        user.comeBack();
        QTest::qWait(1500);
        QVERIFY(card && card->isVisible());
        m_lab->sh("off_path");
        user.comeBack();
        QVERIFY(user.shows("cuDNN does not work here"));
    }

    void givesOneVerdictAfterAFailedTest() {
        m_lab->sh("add_driver; copy_in 9.17.0; venv ~/envs/train; torch 9.22.0; wheel 9.22.0");
        qputenv("FLAW", "zeros");
        Driver user;
        CLICK("showPrograms");
        CLICK("verifyProgram");
        SEE("differs from the CPU's", "environments-failed");
        for (const char* name : {"showStatus", "installAnother", "closeTask"})
            CLICK(name);
        QVERIFY(user.shows("is installed and loads"));
        for (const char* page : {"showStatus", "showPrograms"}) {
            CLICK(page);
            QCOMPARE(user.find<QLabel>("verdict")->text(),
                     "~/envs/train failed its test. cuDNN 9.17.0 is installed and loads.");
        }
        CLICK("showStatus");
        SEE("differs from the CPU's", "status-failed-test");
    }

    void saysThatTheToolkitBoxOnlyViewsAndSwitches() {
        m_lab->sh("copy_in 9.17.0; copy_in 9.10.2 $CUDA-12.9");
        Driver user;
        QVERIFY(user.shows("cuDNN 9.17.0 loads"));
        QTest::keyClick(user.find("viewedToolkit"), Qt::Key_Down);
        SEE("You are only viewing CUDA 12.9", "status-viewing");
        QCOMPARE(m_lab->sees(), "9.17.0");
        CLICK("startSwitch", "only viewing");
        SEE("Switch to CUDA 12.9", "switch-review");
        for (const char* name : {"applyChange", "finishTask"})
            CLICK(name);
        QVERIFY(user.shows("cuDNN 9.10.2 loads"));
        QVERIFY(!user.has("viewing"));
        QCOMPARE(m_lab->sees(), "9.10.2");
    }

    void updatesCopiesFlagsUninstallsAndCleansUp() {
        m_lab->sh("copy_in 9.17.0; copy_in 9.10.2 $CUDA-12.9; venv ~/envs/train; torch 9.22.0; wheel 9.22.0; toolkit "
                  "12.6 /files/old");
        Driver user;
        CLICK("showInstalled");
        SEE("owned by root", "installed");
        QVERIFY(user.showsNow("from the package nvidia-cudnn-cu13 (pip) · used by ~/envs/train"));
        QVERIFY(user.choose("chooseToolkit", "/files/old"));
        QVERIFY(user.shows("CUDA 12.6"));
        CLICK("copyFlags", "cuDNN 9.17.0");
        QCOMPARE(m_lab->tryShell("gcc oracle.c -o o " + clipboard().toStdString() + "; ./o | tail -1").output,
                 "9.17.0");
        QVERIFY(user.pick("forBuilds", 0) && user.shows("on the clipboard"));
        QCOMPARE(clipboard().toStdString(), m_lab->run("env").output);

        CLICK("updateCopy", "cuDNN 9.17.0");
        QVERIFY(user.shows("Which cuDNN?"));
        user.drop(BUILD_FOLDER "/standin/9.22.0");
        for (const char* name : {"next", "next", "licence", "next"})
            CLICK(name);
        QVERIFY(user.shows("What to do next"));
        CLICK("next");
        CLICK("uninstallCopy", "cuDNN 9.10.2");
        SEE("Uninstall cuDNN 9.10.2 from", "uninstall-review");
        for (const char* name : {"applyChange", "finishTask", "cleanUp"})
            CLICK(name);
        SEE("can no longer be undone", "clean-review");
        for (const char* name : {"applyChange", "finishTask"})
            CLICK(name);
        QVERIFY(user.shows("Backups take 0 bytes"));
        QCOMPARE(m_lab->sees(), "9.22.0");
        QVERIFY(!core::isFile("/usr/local/cuda-12.9/lib64/libcudnn.so.9"));
    }

    void makesAnotherCopyTheDefault() {
        m_lab->sh("update-alternatives --set cuda $CUDA-12.9; debian 8.9.7; debian 9.10.2");
        Driver user;
        for (const char* name : {"showInstalled", "makeCopyDefault", "applyChange"})
            CLICK(name);
        QVERIFY(user.shows("Switched"));
        QCOMPARE(core::realPath("/etc/alternatives/libcudnn").filename(), "cudnn_v8.h");
    }

    void fitsInGermanAndChinese() {
        m_lab->sh("add_driver; copy_in 9.17.0; " BUILD_FOLDER
                  "/bin/cudnn-setup install $STANDIN/9.22.0 --yes --accept-license; "
                  "off_path; rm $LIB/libcudnn.so; venv ~/venv; onnx 8.9.7 12; wheel 8.9.7; "
                  "echo 'libcudnn.so.9: cannot open shared object file' > a.log");
        for (const auto& [language, verdict] :
             {std::pair{"de", "cuDNN funktioniert hier nicht"}, {"zh_CN", "cuDNN 在本机无法工作"}}) {
            loadTranslations(language);
            Driver user;
            QVERIFY(user.shows(verdict));
            QStringList flaws;
            int number = 0;
            const auto look = [&, language = language](const char* awaited) {
                flaws << (user.find(awaited) == nullptr ? awaited
                                                        : user.flawsOf(core::phrase("%1-%2", language, ++number)));
            };
            for (const auto& [name, awaited] : {std::pair{"showPrograms", "startRepair"},
                                                {"showInstalled", "cleanUp"},
                                                {"showBenchmark", "runBenchmark"},
                                                {"showHistory", "undoChange"},
                                                {"showSettings", "language"},
                                                {"showStatus", "mainButton"},
                                                {"mainButton", "applyChange"}}) {
                CLICK(name);
                look(awaited);
            }
            user.drop("/files/a.log");
            look("cause");
            user.drop("/root/venv");
            look("repairLibrary");
            user.drop(BUILD_FOLDER "/standin/9.17.0");
            look("copyLink");
            for (const char* awaited : {"justMe", "downgrade"}) {
                CLICK("next");
                look(awaited);
            }
            flaws.removeAll({});
            QCOMPARE(flaws.join('\n'), "");
        }
    }

    void keepsTheChosenLanguage() {
        Driver user;
        CLICK("showHistory");
        SEE("will be listed here", "history-empty");
        CLICK("showSettings");
        QSignalSpy changed(&user.window, &gui::MainWindow::languageChanged);
        QTest::keyClick(user.find("language"), Qt::Key_End);
        QCOMPARE(changed.size(), 1);
        QCOMPARE(gui::SettingsPage::language(), "zh_CN");
    }

    void takesTheDesktopsAccent() {
        Driver user;
        QWidget* main = user.find("mainButton");
        theme->setAccent(QColor(200, 60, 0));
        const QColor painted = main->grab().toImage().pixelColor(8, main->height() / 2);
        theme->setAccent({});
        QVERIFY2(painted.red() > 150 && painted.blue() < 100, qPrintable(painted.name()));
    }

    void turnsAnExceptionInBackgroundWorkIntoAMessage() {
        gui::Activity activity;
        QString message;
        activity.start(
            {}, [](const core::Monitor&) -> core::Expected<> { throw std::bad_alloc(); },
            [&](const core::Expected<>& done) { message = done.error().cause; });
        QTRY_VERIFY(message.contains("too little memory"));
        QVERIFY(!activity.isRunning());
    }
};

const bool hasPages = addGroup<Pages>("pages");

} // namespace test

#include "pages.moc"
