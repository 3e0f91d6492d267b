// The benchmark's page, against the stand-in that computes on the CPU.

#include "tests/gui/driver.h"

namespace test {

class Benchmarking : public WindowTest {
    Q_OBJECT

private Q_SLOTS:
    void showsSharesAndComparesAResult() {
        m_lab->sh("add_driver; copy_in 9.17.0");
        {
            Driver user;
            SEE("is installed and loads", "status-healthy");
            CLICK("showBenchmark");
            SEE("and not measured", "benchmark-before");
            QVERIFY(user.showsNow("ResNet-50 stem") && user.showsNow("TFLOP/s in FP32") && user.showsNow("None yet"));
            QVERIFY(run(user));
            SEE("TFLOP/s in", "benchmark-finished");
            int format = 0;
            for (const char* file : {"/files/a.png", "/files/a.csv", "/files/a"})
                QVERIFY(user.pick("export", format++, file));
            QVERIFY(QImage("a.png").width() >= 1800 && core::isFile("a.json"));
            QVERIFY(core::textOf("a.csv").find("backward-filter,bf16") != std::string::npos);
            CLICK("copyCard");
            QCOMPARE(QApplication::clipboard()->image().size(), QImage("a.png").size());
        }
        {
            Driver user;
            SEE("It has been tested on the GPU", "status-benchmarked");
            m_lab->sh("off_path");
            user.comeBack();
            QVERIFY(user.shows("cuDNN does not work here"));
            QVERIFY(!user.has("latestRun"));
            m_lab->sh("echo $LIB > /etc/ld.so.conf.d/cuda.conf; copy_in 9.22.0");
            user.comeBack();
            QVERIFY(user.shows("cuDNN 9.22.0 is installed"));
            QVERIFY(!user.has("latestRun"));
            CLICK("showBenchmark");
            SEE("may no longer hold", "benchmark-earlier");
            QVERIFY(user.has("earlierRuns") && !user.showsNow("None yet"));
            qputenv("STANDIN_SPEED", "80");
            QVERIFY(run(user));
            SEE("After, with 9.22.0", "benchmark-compared");
            QVERIFY(user.showsNow("Before, with 9.17.0") && user.showsNow("Typical speed against cuDNN 9.17.0"));
            QVERIFY(!user.showsNow("may no longer hold"));
            user.window.findChild<QTabWidget*>()->setCurrentIndex(1);
            QVERIFY(user.find<QTableWidget>("table")->rowCount() >= 12);
            SEE("Typical speed", "benchmark-table");
        }
    }

    void measuresTheEnvironmentThatIsPicked() {
        m_lab->sh("add_driver; copy_in 9.17.0; venv ~/envs/train; torch 9.22.0; wheel 9.22.0");
        Driver user;
        QVERIFY(user.shows("is installed and loads"));
        CLICK("showBenchmark");
        QTest::keyClick(user.find("subject"), Qt::Key_End);
        QVERIFY(run(user));
        QVERIFY(user.find("result") != nullptr && user.showsNow("cuDNN 9.22.0 ·") && user.showsNow("· train ·"));
    }

    void showsProgressAndCanBeCancelled() {
        m_lab->sh("add_driver; copy_in 9.17.0");
        qputenv("STANDIN_FAULT_AFTER", "7");
        qputenv("STANDIN_FAULT", "hang");
        Driver user;
        QVERIFY(run(user));
        SEE("7 of ", "benchmark-running");
        CLICK("cancelWork");
        SEE("was cancelled", "benchmark-cancelled");
        CLICK("showStatus");
        QVERIFY(!user.has("latestRun"));
    }

    void aWrongResultOutranksTheCheckOnStatus() {
        m_lab->sh("add_driver; copy_in 9.17.0");
        qputenv("STANDIN_FAULT_AFTER", "7");
        qputenv("STANDIN_FAULT", "wrong");
        {
            Driver user;
            QVERIFY(run(user));
            SEE("fails on the GPU", "benchmark-failed");
        }
        Driver user;
        SEE("fails on the GPU", "status-failed-benchmark");
        QVERIFY(user.find<QLabel>("verdict")->text().contains("fails on the GPU"));
    }

    void anInstallThatFailsItsTestDoesNotTurnGreen() {
        m_lab->sh("add_driver");
        qputenv("STANDIN_MEGABYTES", "24");
        qputenv("STANDIN_FAULT", "crash");
        Driver user;
        user.drop(BUILD_FOLDER "/standin/9.17.0");
        for (const char* name : {"next", "next", "licence", "next"})
            CLICK(name);
        SEE("is in place, but does not work yet", "wizard-failed");
        CLICK("next");
        QVERIFY(user.find("latestRun") != nullptr);
        QVERIFY(user.find<QLabel>("verdict")->text().contains("fails on the GPU"));
    }

    void saysWhyThereIsNoGpuAndVerifiesTheRest() {
        m_lab->sh("copy_in 9.17.0");
        Driver user;
        QVERIFY(user.shows("cuDNN 9.17.0 loads"));
        QCOMPARE(user.find<QPushButton>("mainButton")->text(), "&Verify without a GPU");
        CLICK("showBenchmark");
        SEE("No NVIDIA driver is installed", "benchmark-no-gpu");
        CLICK("runBenchmark");
        SEE("The files of cuDNN 9.17.0 load", "benchmark-no-gpu-verified");
        QVERIFY(!user.has("chart") && !user.has("result"));
    }

private:
    static bool run(Driver& user) {
        if (!user.click("showBenchmark") || !user.click("advanced"))
            return false;
        user.find<QLineEdit>("shape")->setText("n=4,c=32,h=28,k=32");
        return user.click("runBenchmark");
    }
};

const bool hasBenchmarking = addGroup<Benchmarking>("benchmarking");

} // namespace test

#include "benchmarking.moc"
