// Replacing and installing a framework, and judging for another machine.

#include "tests/gui/driver.h"

namespace test {

class Frameworks : public WindowTest {
    Q_OBJECT

    /// Returns the address of PyTorch's indexes. pip takes the rest from the same server.
    core::Servers serveTorches() {
        m_lab->sh("no_toolkit; publish_tensorflow; publish_torches; mkdir tree; publish pip 25.0");
        m_index.emplace(installer::Child::start({{"/usr/bin/python3", BUILD_FOLDER "/index_server.py"}}).value());
        std::optional<std::string> address;
        while (!address && m_index->pump())
            address = m_index->takeLine();
        writeFile("/etc/pip.conf", "[global]\nindex-url = " + address.value() + "\n");
        return {.torchIndex = {core::toText(*address + "whl/")}};
    }

    static bool nameMachine(Driver& user, const char* gpu, const char* driver) {
        user.find<QLineEdit>("otherGpus")->setText(gpu);
        user.find<QLineEdit>("otherDriver")->setText(driver);
        return user.click("judgeOtherMachine");
    }

    std::optional<installer::Child> m_index;

private Q_SLOTS:
    void replacesABuildForAnotherMachine() {
        const core::Servers servers = serveTorches();
        m_lab->sh("venv ~/project/.venv; with_torch 2.14.1");
        Driver user(servers);
        user.drop("/root/project");
        QVERIFY(user.shows("PyTorch 2.14.1"));
        CLICK("showStatus");
        CLICK("chooseOtherMachine");
        QVERIFY(nameMachine(user, "V1000", "580"));
        SEE("No GPU is known by the name", "other-machine");
        auto* dialog = user.window.findChild<QDialog*>();
        QTRY_VERIFY(dialog->height() >= dialog->heightForWidth(dialog->width()));
        QVERIFY(nameMachine(user, "V100", "580"));
        SEE("has no code for the V100", "status-other-machine");
        CLICK("mainButton");
        SEE("This replaces torch 2.14.1 with torch 2.14.1+cu126.", "replace-review");
        CLICK("licence");
        CLICK("applyChange");
        SEE("Repaired", "replace-done");
        QVERIFY(user.showsNow("judged for another machine"));
        CLICK("finishTask");
        CLICK("judgeThisMachine");
        QVERIFY(user.shows("No NVIDIA driver is installed"));
    }

    void goesFromABareDriverToAVerifiedPyTorchInAtMostSixClicks() {
        const core::Servers servers = serveTorches();
        m_lab->sh("add_driver");
        qputenv("STANDIN_MEGABYTES", "24"); // The benchmark then takes layers that the CPU computes soon.
        Driver user(servers);
        SEE("Say what you want to run", "status-new-machine");
        CLICK("mainButton");
        SEE("What do you want to run?", "goal");
        CLICK("torch");
        SEE("Make the environment ~/pytorch-project/.venv, and install PyTorch 2.16.0", "framework-review");
        QVERIFY(!core::isFolder("/root/pytorch-project"));
        CLICK("licence");
        CLICK("applyChange");
        QVERIFY(!user.window.findChild<QComboBox*>("framework")->isEnabled()); // Another choice would cancel it.
        SEE("A convolution in PyTorch 2.16.0 matches the CPU's.", "framework-done");
        CLICK("startTest");
        QVERIFY(user.shows("under load"));
        QVERIFY2(user.clicks <= 6, qPrintable(QString::number(user.clicks)));

        CLICK("cancelWork");
        CLICK("showStatus");
        CLICK("wholeMachine");
        SEE("~/pytorch-project/.venv · PyTorch 2.16.0 · works on the GPU", "status-environments");
    }

    void plansAFrameworkForTheFolderThatIsChosen() {
        const core::Servers servers = serveTorches();
        m_lab->sh("add_driver; mkdir ~/study");
        Driver user(servers);
        CLICK("showPrograms");
        SEE("No environment with PyTorch", "programs-empty");
        CLICK("installFramework");
        SEE("the newest build that suits", "framework-choice");
        QVERIFY(user.choose("chooseFrameworkFolder", "/root/study"));
        CLICK("planFramework");
        QVERIFY(user.shows("Make the environment ~/study/.venv"));
    }

    void givesTheCommandForPipOnADesktopThatHasNone() {
        const core::Servers servers = serveTorches();
        m_lab->sh("add_driver; no_pip_anywhere; mkdir -p /usr/lib/python3/dist-packages");
        Driver user(servers);
        for (const char* name : {"mainButton", "torch"})
            CLICK(name);
        SEE("has no pip to install with", "framework-no-pip");
        CLICK("copyCommand");
        QVERIFY2(clipboard().endsWith("install python3-pip"), qPrintable(clipboard()));
        QVERIFY(user.has("tryAgain"));
    }

    void saysThatADroppedNotebookHasLostItsKernel() {
        writeFile("/root/.local/share/jupyter/kernels/old/kernel.json", R"({"argv": ["/root/gone/bin/python"]})");
        writeFile("/root/train.ipynb", R"({"metadata": {"kernelspec": {"name": "old"}}})");
        Driver user;
        user.drop("/root/train.ipynb");
        SEE("which is gone", "notebook-without-kernel");
    }
};

const bool hasFrameworks = addGroup<Frameworks>("frameworks");

} // namespace test

#include "frameworks.moc"
