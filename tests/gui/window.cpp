#include "app/gui/programs_page.h"
#include "app/gui/settings_page.h"
#include "tests/gui/driver.h"
#include "tests/support/server.h"
#include "translations/load.h"

#include <QSignalSpy>

namespace test {
namespace {

// Read before the sandbox replaces the environment. The folder must lie in the build folder, which the sandbox has.
const QString shotFolder = qEnvironmentVariable("CUDNN_SETUP_SHOTS");
gui::Theme* theme = nullptr;

} // namespace

QString Driver::flawsOf(const char* screen) {
    QTest::qWait(30);
    QStringList flaws;
    if (window.width() > 1280 || window.height() > 700)
        flaws << "too large";
    for (const QWidget* control : window.findChildren<QWidget*>()) {
        const bool takesInput = control->isVisible() && (control->focusPolicy() & Qt::TabFocus) != 0;
        const QAccessibleInterface* spoken = QAccessible::queryAccessibleInterface(const_cast<QWidget*>(control));
        if (takesInput && spoken->text(QAccessible::Name).isEmpty() && !control->inherits("QTabBar") &&
            !control->inherits("QTabWidget"))
            flaws << core::phrase("%1 has no name", control->metaObject()->className());
        if (takesInput && control->inherits("QPushButton") && control->width() < control->sizeHint().width())
            flaws << core::phrase("%1 is clipped", control->objectName());
    }
    for (const bool dark : shotFolder.isEmpty() ? std::vector<bool>() : std::vector{true, false}) {
        theme->prefer(dark);
        QTest::qWait(30);
        window.grab().save(core::phrase("%1/%2%3.png", shotFolder, screen, dark ? "-dark" : ""));
    }
    return flaws.join(", ");
}

#define CLICK(name) QVERIFY2(user.click(name), name)
#define SEE(words, screen)                                                                                             \
    QVERIFY2(user.shows(words), screen);                                                                               \
    QCOMPARE(user.flawsOf(screen), "")

class Window : public QObject {
    Q_OBJECT

    std::optional<Lab> m_lab;

private Q_SLOTS:
    void init() { m_lab.emplace(); }
    void cleanup() {
        m_lab.reset();
        loadTranslations("en");
    }

    void installsAnArchiveFromDownloadsAndUndoes() {
        m_lab->sh("mkdir ~/Downloads; pack 9.17.0 ~/Downloads/cudnn-linux-9.17.0_cuda13-archive.tar.xz");
        const Snapshot before = Lab::snapshot();
        Driver user;
        SEE("cuDNN is not installed", "status-absent");
        CLICK("mainButton");
        SEE("Which cuDNN?", "wizard-release");
        CLICK("next");
        SEE("Where should it go?", "wizard-destination");
        CLICK("next");
        SEE("Review the changes", "wizard-review");
        QVERIFY(!user.window.findChild<QPushButton*>("next")->isEnabled());
        QCOMPARE(differences(before, Lab::snapshot()), "");
        CLICK("licence");
        CLICK("next");
        SEE("The GPU was not tested", "wizard-verify");
        QCOMPARE(m_lab->sees(), "9.17.0");
        CLICK("next");
        SEE("cuDNN 9.17.0 loads", "status-no-driver");
        CLICK("showHistory");
        CLICK("undoChange");
        SEE("Undo \"Installed cuDNN 9.17.0\".", "history");
        CLICK("confirmHistory");
        QVERIFY(user.shows("Undone."));
        QCOMPARE(differences(before, Lab::snapshot()), "");
    }

    void downloadsAWheelFromTheStoredIndexOnlyAfterReview() {
        m_lab->sh("cudnn_wheel 9.17.0 13");
        Server server;
        server.publishWheel(core::matching("/files", "*.whl").front());
        Driver user;
        QVERIFY(user.shows("cuDNN is not installed"));
        CLICK("showSettings");
        auto* index = user.window.findChild<QLineEdit*>("index");
        index->setText("index.example/simple");
        CLICK("saveServers");
        QVERIFY(user.shows("is not an http"));
        index->setText(core::toText(server.indexAddress()));
        CLICK("saveServers");
        SEE("Saved.", "settings-servers");

        CLICK("showStatus");
        CLICK("mainButton");
        QVERIFY(user.shows("It is the newest for CUDA 13.0"));
        CLICK("downloadLicence");
        CLICK("next");
        QVERIFY(user.shows("Where should it go?"));
        CLICK("next");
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
        QVERIFY(QTest::qWaitForWindowActive(&user.window));
        QVERIFY(user.shows("cuDNN is not installed"));
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        SEE("supports your driver and GPU", "wizard-download");
        QTest::keyClick(user.find("downloadLicence"), Qt::Key_Space);
        for (const char* page : {"Which cuDNN?", "Where should it go?", "Review the changes"}) {
            QVERIFY(user.shows(page) && user.find("next") != nullptr);
            QVERIFY2(user.find("next")->hasFocus() || user.window.findChild<QWidget*>("downloadLicence")->isVisible(),
                     page);
            QTest::keyClick(user.find("next"), Qt::Key_Return);
        }
        SEE("its convolutions match the CPU's", "wizard-verify-gpu");
        QCOMPARE(m_lab->sees(), "9.17.0");
    }

    void namesABadFileInPlace() {
        writeFile("<b>a.tgz", "<html>");
        Driver user;
        user.window.install({"/files/<b>a.tgz"});
        CLICK("next");
        SEE("<b>a.tgz is a web page", "wizard-refusal");
    }

    void repairsWhatIsTicked() {
        m_lab->sh("add_driver; copy_in 9.17.0; off_path; rm $LIB/libcudnn.so; chmod 666 $INCLUDE/cudnn.h; echo export "
                  "LD_LIBARY_PATH=$CUDA/lib64 > ~/.bashrc");
        const Snapshot before = Lab::snapshot();
        Driver user;
        SEE("cuDNN does not work here", "status-broken");
        user.find("finding-permissions")->findChild<QCheckBox*>()->click();
        CLICK("mainButton");
        SEE("+ export LD_LIBRARY_PATH=", "repair-review");
        CLICK("applyRepair");
        SEE("Repaired", "repair-done");
        QCOMPARE(m_lab->sees(), "9.17.0");
        QCOMPARE(m_lab->findings()["permissions"], "warning");
        CLICK("undoRepair");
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
        CLICK("applyRepair");
        QVERIFY(user.shows("@ line 3"));
        SEE("changed after this plan", "repair-outdated");
        QCOMPARE(differences(edited, Lab::snapshot()), "");
        CLICK("applyRepair");
        QVERIFY(user.shows("Repaired"));
        QVERIFY(core::textOf("/root/.bashrc").starts_with("alias b=ls\nalias a=ls\nexport LD_LIBRARY_PATH="));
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

    void namesRunningJobsInThePlan() {
        m_lab->sh("copy_in 9.17.0");
        installer::Child job =
            installer::Child::start({{"/usr/bin/sleep", "600"}, {{"LD_PRELOAD", "libcudnn.so.9"}}}).value();
        Driver user;
        user.window.install({BUILD_FOLDER "/standin/9.22.0"});
        for (const char* page : {"Which cuDNN?", "Where should it go?"}) {
            QVERIFY(user.shows(page));
            CLICK("next");
        }
        SEE("/usr/bin/sleep 600", "wizard-running-jobs");
        job.kill();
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

    void benchmarksComparesExportsAndCancels() {
        m_lab->sh("add_driver; copy_in 9.17.0");
        // The stand-in computes on the CPU. Little memory makes the probe take small batches of the usual layers.
        qputenv("STANDIN_MEGABYTES", "24");
        const auto run = [](Driver& user) {
            if (user.click("showBenchmark") && shotFolder.isEmpty())
                user.find<QLineEdit>("shape")->setText("n=4,c=32,h=28,k=32");
            return user.click("runBenchmark");
        };
        {
            Driver user;
            SEE("is installed and loads", "status-healthy");
            QVERIFY(run(user));
            SEE("its convolutions match the CPU's", "benchmark-finished");
            for (const char* file : {"a.png", "a.csv", "a.json"})
                QVERIFY(user.window.findChild<gui::BenchmarkPage*>()->exportTo(file));
            QVERIFY(QImage("a.png").width() >= 1800 &&
                    core::textOf("a.csv").find("backward-filter,bf16") != std::string::npos);
        }
        {
            qputenv("STANDIN_SPEED", "80");
            Driver user;
            QVERIFY(run(user));
            auto* compared = user.find<QComboBox>("compared");
            QTest::keyClick(compared, Qt::Key_End);
            SEE("Typical speed against cuDNN 9.17.0", "benchmark-compared");
            user.window.findChild<QTabWidget*>()->setCurrentIndex(1);
            QVERIFY(user.find<QTableWidget>("table")->rowCount() >= 12);
            SEE("Typical speed", "benchmark-table");
        }
        qputenv("STANDIN_FAULT_AFTER", "7");
        for (const bool hangs : {false, true}) {
            qputenv("STANDIN_FAULT", hangs ? "hang" : "wrong");
            Driver user;
            QVERIFY(run(user));
            if (hangs) {
                SEE("7 of ", "benchmark-running");
                CLICK("cancelWork");
            }
            SEE(hangs ? "was cancelled" : "fails on the GPU", hangs ? "benchmark-cancelled" : "benchmark-failed");
        }
    }

    void saysWhatItVerifiedWithNoGpu() {
        m_lab->sh("copy_in 9.17.0");
        Driver user;
        QVERIFY(user.shows("cuDNN 9.17.0 loads"));
        CLICK("mainButton");
        SEE("The GPU was not tested.", "benchmark-no-gpu");
        QVERIFY(!user.window.findChild<QWidget*>("chart")->isVisible());
    }

    void listsVerifiesAndRepairsEnvironments() {
        m_lab->sh("add_driver; copy_in 9.17.0; venv ~/envs/train; torch 9.22.0; wheel 9.22.0; venv /files/speech; onnx "
                  "8.9.7 12; wheel 8.9.7");
        Driver user;
        CLICK("showPrograms");
        user.window.findChild<gui::ProgramsPage*>()->add("/files/speech");
        QVERIFY(user.shows("will fail"));
        CLICK("verifyProgram");
        SEE("cuDNN 9.22.0 works", "environments");
        CLICK("repairProgram");
        SEE("will not run on the GPU", "status-environment");
        CLICK("mainButton");
        CLICK("applyRepair");
        QVERIFY(user.shows("finds every library"));
        QCOMPARE(m_lab->findings("--python /files/speech").count("not-on-path"), 0U);
    }

    void warnsOfHarmOnTheReviewPage() {
        m_lab->sh("venv ~/venv; torch 9.17.0; wheel 9.17.0");
        Driver user;
        user.window.install({BUILD_FOLDER "/standin/9.22.0"});
        for (const char* name : {"next", "audience1", "next"})
            CLICK(name);
        SEE("would break", "wizard-harm");
        CLICK("protect");
        QVERIFY(user.find("plan")->findChild<QWidget*>("harm") == nullptr);
    }

    void explainsAPastedErrorAndOffersRepair() {
        m_lab->sh("copy_in 9.17.0; off_path");
        Driver user;
        CLICK("showExplain");
        user.find<QPlainTextEdit>("log")->setPlainText(
            "Traceback (most recent call last):\n  File \"train.py\", line 1\nImportError: libcudnn.so.9: cannot open "
            "shared object file: No such file or directory");
        SEE("Confirmed on this machine", "explain");
        CLICK("repairExplained");
        CLICK("applyRepair");
        QVERIFY(user.shows("Repaired"));
    }

    void speaksGermanAndChinese() {
        m_lab->sh("add_driver; copy_in 9.17.0; off_path; rm $LIB/libcudnn.so; venv ~/venv; onnx 8.9.7 12; wheel 8.9.7");
        for (const auto& [language, verdict] :
             {std::pair{"de", "cuDNN funktioniert hier nicht"}, {"zh_CN", "cuDNN 在本机无法工作"}}) {
            loadTranslations(language);
            Driver user;
            QVERIFY(user.shows(verdict));
            for (const char* name : {"showPrograms", "showExplain", "showBenchmark", "showHistory", "showSettings",
                                     "showStatus", "mainButton", "closeRepair", "installAnother"}) {
                CLICK(name);
                QTest::qWait(shotFolder.isEmpty() ? 0 : 400);
                QCOMPARE(user.flawsOf(qPrintable(core::phrase("%1-%2", language, name))), "");
            }
        }
    }

    void keepsTheChosenLanguage() {
        Driver user;
        CLICK("showSettings");
        SEE("Language", "settings");
        QSignalSpy changed(&user.window, &gui::MainWindow::languageChanged);
        QTest::keyClick(user.find("language"), Qt::Key_End);
        QCOMPARE(changed.size(), 1);
        QCOMPARE(gui::SettingsPage::language(), "zh_CN");
    }
};

} // namespace test

int main(int count, char** arguments) {
    if (const auto refusal = test::Sandbox::prepare()) {
        std::printf("skipped: %s\n", refusal->c_str());
        return 77;
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "default.warning=false"); // That platform warns at every layout.
    const QApplication application(count, arguments);
    loadTranslations("en");
    gui::Theme theme;
    test::theme = &theme;
    test::Window tests;
    return QTest::qExec(&tests, count, arguments);
}

#include "core/system/files.h"
#include "window.moc"
