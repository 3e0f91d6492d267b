#include "app/gui/main_window.h"
#include "translations/load.h"

#include <QApplication>
#include <QCommandLineParser>

#include <csignal>
#include <cstdio>

#include <unistd.h>

int main(int count, char** arguments) {
    // Under sudo the window becomes the user again, for good.
    const core::Expected<> identity = core::leaveSudo();
    if (!identity || setresuid(geteuid(), geteuid(), geteuid()) != 0)
        return 2;
    std::signal(SIGPIPE, SIG_IGN);
    const QApplication application(count, arguments);
    QApplication::setApplicationName("cudnn-setup");
    QApplication::setApplicationVersion(CUDNN_SETUP_VERSION);
    loadTranslations();

    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption({"cuda", Text::tr("The CUDA toolkit's folder"), "DIR"});
    parser.addOption({"mirror", Text::tr("A copy of NVIDIA's redist folder to download from"), "URL"});
    parser.addPositionalArgument("files", Text::tr("Archives or packages to install"), "[FILE...]");
    parser.process(application);
    const auto mirror = parser.isSet("mirror") ? core::mirrorAddress(parser.value("mirror")) : QString();
    if (!mirror) {
        std::fprintf(stderr, "%s\n", qUtf8Printable(mirror.error().cause));
        return 2;
    }
    core::LookOptions options;
    if (parser.isSet("cuda"))
        options.cuda = parser.value("cuda").toStdString();
    std::vector<core::Path> files;
    for (const QString& file : parser.positionalArguments())
        files.emplace_back(file.toStdString());

    const gui::Theme theme;
    gui::MainWindow window(options, {*mirror});
    window.show();
    if (!files.empty())
        window.install(files);
    return QApplication::exec();
}
