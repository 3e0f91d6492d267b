// Machines on which the usual way is closed: no administrator, no toolkit, no network.

#include "tests/gui/driver.h"

namespace test {

class DeadEnds : public WindowTest {
    Q_OBJECT

private Q_SLOTS:
    void installsJustForMeWhereNoPasswordCanBeAsked() {
        NEEDS_SECOND_USER();
        m_lab->sh("pack 9.17.0 a.tar.xz");
        Server server;
        server.publish("9.17.0", 13, core::textOf("a.tar.xz"));
        QString command;
        {
            const AsResearcher researcher(*m_lab);
            Driver user({.mirror = {core::toText(server.address())}});
            for (const char* name : {"mainButton", "onlyCudnn", "licence", "next"})
                CLICK(name);
            SEE("no way to ask for the administrator's password", "wizard-no-administrator");
            QVERIFY(server.offsets().empty());
            QVERIFY(user.find<QRadioButton>("justMe")->isChecked());
            CLICK("copySudo");
            command = clipboard();

            // Whoever tries all the same is led back.
            for (const char* name : {"forEveryone", "next"})
                CLICK(name);
            QVERIFY(user.shows("Review the changes"));
            CLICK("next");
            SEE("Nothing was changed.", "wizard-no-password");
            CLICK("actPersonally");
            QVERIFY(user.shows("in your home folder, just for you"));
            CLICK("next");
            SEE("Open a new terminal", "wizard-personal-done");
        }
        QCOMPARE(m_lab->sees(""), "9.17.0");
        QCOMPARE(server.offsets().size(), 1U);

        QVERIFY(command.startsWith("sudo /"));
        m_lab->sh("SUDO_UID=4242 " + command.mid(5).toStdString() + " --yes --accept-license");
        QVERIFY(core::isFile("/usr/local/cuda/lib64/libcudnn.so.9"));
    }

    void repairsJustForMeAndOffersTheSudoCommand() {
        NEEDS_SECOND_USER();
        m_lab->sh("copy_in 9.17.0; off_path");
        QString command;
        {
            const AsResearcher researcher(*m_lab);
            Driver user;
            CLICK("mainButton");
            QCOMPARE(user.find<QPushButton>("applyChange")->text(), "Repair just for me");
            SEE("In your own files", "repair-no-administrator");
            CLICK("copySudo");
            command = clipboard();
            CLICK("applyChange");
            SEE("Open a new terminal", "repair-personal-done");
        }
        QCOMPARE(m_lab->sees(), "9.17.0");
        QVERIFY(command.endsWith("/cudnn-setup repair --machine"));
    }

    void fetchesTheFilesJustForMeWhereTheSystemsCopyIsDamaged() {
        NEEDS_SECOND_USER();
        m_lab->sh("copy_in 9.17.0; rm $LIB/libcudnn_ops*; pack 9.17.0 a.tar.xz");
        Server server;
        server.publish("9.17.0", 13, core::textOf("a.tar.xz"));
        {
            const AsResearcher researcher(*m_lab);
            Driver user({.mirror = {core::toText(server.address())}});
            CLICK("mainButton");
            SEE("no way to ask for the administrator's password", "repair-no-administrator-needs-files");
            QVERIFY(server.offsets().empty());
            for (const char* name : {"licence", "downloadForRepair", "applyChange"})
                CLICK(name);
            SEE("Repaired", "repair-personal-copy");
            QVERIFY(user.showsNow("Open a new terminal"));
        }
        QCOMPARE(m_lab->sees(""), "9.17.0");
    }

    void installsJustForMeWhereOnlyRootCouldRepair() {
        NEEDS_SECOND_USER();
        m_lab->sh("copy_in 9.17.0; chmod 600 $LIB/libcudnn_ops.so.9.17.0; pack 9.17.0 a.tar.xz");
        {
            const AsResearcher researcher(*m_lab);
            Driver user;
            CLICK("mainButton");
            SEE("needs the administrator's rights", "repair-only-root");
            CLICK("installPersonally");
            QVERIFY(user.choose("chooseFile", "/files/a.tar.xz"));
            for (const char* name : {"next", "next", "licence", "next"})
                CLICK(name);
            QVERIFY(user.shows("The GPU was not tested"));
        }
        QCOMPARE(m_lab->sees(""), "9.17.0");
    }

    void installsWithoutAToolkit() {
        m_lab->sh("no_toolkit; cudnn_wheel 9.17.0 13; cuda_wheels 13");
        Server server;
        for (const Path& wheel : core::matching("/files", "*.whl"))
            server.publishWheel(wheel);
        Driver user(core::serversAt({}, core::toText(server.indexAddress())).value());
        SEE("No CUDA toolkit was found", "status-no-toolkit");
        QVERIFY(user.startWizard());
        QVERIFY(user.find("licence") != nullptr);
        SEE("cuDNN can be installed without one", "wizard-no-toolkit");
        for (const char* name : {"licence", "next"})
            CLICK(name);
        SEE("That takes a CUDA toolkit", "wizard-no-toolkit-destination");
        CLICK("next");
        QVERIFY(user.shows("nvidia-cublas"));
        CLICK("next");
        QVERIFY(user.shows("Open a new terminal"));
        QCOMPARE(m_lab->sees(""), "9.17.0");
    }

    void opensAnArchiveWithoutAToolkitAndTakesItsFolder() {
        m_lab->sh("no_toolkit; pack 9.17.0 a.tar.xz; toolkit 13.0 /opt/tools/gpu");
        Driver user;
        user.drop("/files/a.tar.xz");
        for (const char* name : {"next", "next"})
            CLICK(name);
        SEE("cuDNN needs nvidia-cublas too", "wizard-no-toolkit-offline");
        QVERIFY(user.has("openLink"));
        QVERIFY(user.choose("chooseToolkit", "/opt/tools"));
        SEE("/opt/tools is not a CUDA toolkit", "wizard-not-a-toolkit");
        QVERIFY(user.choose("chooseToolkit", "/opt/tools/gpu"));
        QVERIFY(user.shows("Which cuDNN?"));
        for (const char* name : {"next", "justMe", "next", "licence", "next"})
            CLICK(name);
        QVERIFY(user.shows("What to do next"));
        QCOMPARE(m_lab->sees(""), "9.17.0");
        QCOMPARE(m_lab->run("list --json").json()["toolkits"][0]["path"].toString(), "/opt/tools/gpu");
    }

    void givesALinkOfflineAndPicksTheFileUp() {
        Driver user;
        QVERIFY(user.startWizard());
        SEE("It is picked up as soon as it is in ~/Downloads", "wizard-offline");
        QVERIFY(!user.window.findChild<QRadioButton*>("download")->isChecked());
        CLICK("copyLink");
        QVERIFY(clipboard().startsWith("https://") && clipboard().endsWith("_cuda13-archive.tar.xz"));
        m_lab->sh("mkdir ~/Downloads; pack 9.17.0 ~/Downloads/cudnn-linux-x86_64-9.17.0.29_cuda13-archive.tar.xz");
        for (const char* name : {"next", "next", "licence", "next"})
            CLICK(name);
        QVERIFY(user.shows("What to do next"));
        QCOMPARE(m_lab->sees(), "9.17.0");
    }

    void repairsOfflineOnceTheFileHasArrived() {
        m_lab->sh("copy_in 9.17.0; off_path; rm $LIB/libcudnn_ops*; mkdir ~/Downloads; pack 9.22.0 "
                  "~/Downloads/cudnn-9.22.0_cuda13.tgz");
        Driver user;
        CLICK("mainButton");
        SEE("It is picked up as soon as", "repair-offline");
        CLICK("copyLink");
        QVERIFY(clipboard().contains("-9.17.0."));
        m_lab->sh("pack 9.17.0 ~/Downloads/cudnn-9.17.0_cuda13.tgz");
        SEE("The files come from /root/Downloads/cudnn-9.17.0_cuda13.tgz", "repair-from-downloads");
        for (const char* name : {"licence", "applyChange"})
            CLICK(name);
        QVERIFY(user.shows("Repaired"));
        QCOMPARE(m_lab->sees(), "9.17.0");
    }

    void bringsAnOlderMajorFromDownloadsInOnePass_data() { // NOLINT(readability-identifier-naming): QtTest's name
        QTest::addColumn<QString>("making");
        QTest::newRow("environment") << "no_pip_anywhere; venv /opt/old; onnx 8.9.7 12";
        QTest::newRow("program") << "gcc oracle.c -o /opt/old -I$STANDIN/8.9.7/include -L$STANDIN/8.9.7/lib -lcudnn";
    }

    void bringsAnOlderMajorFromDownloadsInOnePass() {
        QFETCH(const QString, making);
        m_lab->sh("add_driver; copy_in 9.17.0; mkdir ~/Downloads; pack 8.9.7 "
                  "~/Downloads/cudnn-linux-x86_64-8.9.7.29_cuda12-archive.tar.xz; " +
                  making.toStdString());
        Driver user;
        user.drop("/opt/old");
        for (const char* name : {"repairLibrary", "licence", "applyChange"})
            CLICK(name);
        QVERIFY(user.shows("should run on the GPU"));
        QVERIFY(!user.has("startRepair"));

        Driver later;
        QVERIFY(later.click("showPrograms") && later.shows("/opt/old · should work"));
    }

    void installsOfflineWithoutAToolkitFromWheelsInDownloads() {
        m_lab->sh("no_toolkit; pack 9.17.0 a.tar.xz; mkdir ~/Downloads");
        Driver user;
        user.drop("/files/a.tar.xz");
        for (const char* name : {"next", "next"})
            CLICK(name);
        QVERIFY(user.shows("put it in /root/Downloads, and try again"));
        m_lab->sh("cd ~/Downloads; cuda_wheels 13");
        for (const char* name : {"tryAgain", "licence", "next"})
            CLICK(name);
        QVERIFY(user.shows("Open a new terminal"));
        QCOMPARE(m_lab->sees(""), "9.17.0");
    }

    void saysWhyTheFilesDidNotHelp() {
        NEEDS_SECOND_USER();
        m_lab->sh("copy_in 9.17.0; rm $LIB/libcudnn_ops*; chown researcher $LIB/..; mkdir ~/Downloads; pack 9.17.0 "
                  "~/Downloads/cudnn-9.17.0_cuda13.tgz");
        Driver user;
        CLICK("mainButton");
        SEE("so root will not work below it", "repair-refused");
        for (const char* name : {"actPersonally", "licence", "applyChange", "finishTask"})
            CLICK(name);
        QCOMPARE(m_lab->sees(""), "9.17.0");
    }

    void fetchesTheFilesAndRepairsAllInOnePass() {
        m_lab->sh("copy_in 9.17.0; off_path; rm $LIB/libcudnn_ops*; pack 9.17.0 a.tar.xz");
        Server server;
        server.publish("9.17.0", 13, core::textOf("a.tar.xz"));
        Driver user({.mirror = {core::toText(server.address())}});
        CLICK("mainButton");
        SEE("can be downloaded", "repair-needs-files");
        QVERIFY(!user.has("applyChange") && server.offsets().empty());
        for (const char* name : {"licence", "downloadForRepair", "applyChange"})
            CLICK(name);
        QVERIFY(user.shows("Repaired"));
        QCOMPARE(m_lab->sees(), "9.17.0");
        QCOMPARE(m_lab->run("history --json").json()["transactions"].toArray().size(), 1);
    }
};

const bool hasDeadEnds = addGroup<DeadEnds>("dead_ends");

} // namespace test

#include "dead_ends.moc"
