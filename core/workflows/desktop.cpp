#include "core/workflows/desktop.h"

#include "core/diagnosis/driver/driver.h"
#include "core/system/caller.h"
#include "core/system/files.h"
#include "core/workflows/check.h"
#include "installer/os/process.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace core {
namespace {

constexpr int watchFormat = 1;

Path autostartEntry(const Caller& caller) {
    return caller.configHome / "autostart/cudnn-setup-watch.desktop";
}

/// One word of an Exec line, which is unescaped once as a value and once as a command.
QString execWord(const Path& path) {
    static const QRegularExpression special(R"((["`$\\]))");
    return '"' + toText(path).replace(special, "\\\\1").replace('\\', "\\\\").replace('%', "%%").replace('\n', "\\n") +
           '"';
}

Expected<> save(const Path& file, const QByteArray& bytes) {
    QDir().mkpath(toText(file.parent_path()));
    return saveFile(file, bytes);
}

/// The window's program, at a path that lasts. The portable build runs from a folder that goes when it ends.
Expected<Path> lastingWindow(const Caller& caller) {
    Path window = siblingProgram("cudnn-setup-gui");
    // The wheel has none, and under sudo it may lie where the user cannot go.
    if (realPath(window).empty())
        return refuse(phrase(Text::tr("The check at login needs the window, and you have no %1."), window.filename()),
                      Text::tr("Install a package of cuDNN Setup that has the window."));
    const Path root = window.parent_path().parent_path();
    const Path copy = caller.dataFolder() / "app";
    if (!isPortable() || root == copy)
        return window;
    // The earlier copy stays until this one is whole, since the menu and the login check may already start it.
    QDir().mkpath(toText(caller.dataFolder()));
    const QTemporaryDir staging(toText(copy) + "-XXXXXX");
    if (!staging.isValid())
        return refuse(phrase("%1: %2.", copy, staging.errorString()));
    const Path fresh = staging.filePath("app").toStdString();
    std::error_code error;
    fs::copy(root, fresh, fs::copy_options::recursive | fs::copy_options::copy_symlinks, error);
    if (!error)
        fs::remove_all(copy, error);
    if (!error)
        fs::rename(fresh, copy, error);
    if (error)
        return refuse(phrase("%1: %2.", copy, error.message()));
    return copy / window.lexically_relative(root);
}

QJsonObject stateOf(const Machine& machine) {
    const Toolkit* toolkit = machine.selected();
    const Installation* main = machine.main();
    const Driver& driver = machine.driver;
    return {{"CUDA", toolkit != nullptr ? toolkit->version.value_or(Version()).toString() : QString()},
            {"cuDNN", main != nullptr ? main->version.value_or(Version{main->major}).toString() : QString()},
            {"NVIDIA", driver.present ? driver.version.value_or(Version{0}).toString() : QString()}};
}

} // namespace

bool isWatching(const Caller& caller) {
    return isFile(autostartEntry(caller));
}

Expected<> setWatching(const Caller& caller, bool on) {
    if (on) {
        const QString entry = phrase(
            "[Desktop Entry]\nType=Application\nName=cuDNN Setup\nExec=%1 --watch\nIcon=cudnn-setup\nNoDisplay=true\n",
            execWord(TRY(lastingWindow(caller))));
        TRY(save(autostartEntry(caller), entry.toUtf8()));
        TRY(newBreakage());
        return {};
    }
    std::error_code error;
    fs::remove(autostartEntry(caller), error);
    if (error)
        return refuse(phrase("%1: %2.", autostartEntry(caller), error.message()));
    return {};
}

Expected<std::optional<QString>> newBreakage() {
    const Checkup checkup = TRY(check({}));
    const Machine& machine = *checkup.machine;
    const Findings& findings = checkup.findings;
    const Path file = machine.caller.stateFolder() / "watch.json";
    QJsonObject kept = QJsonDocument::fromJson(QByteArray::fromStdString(textOf(file))).object();
    if (kept.value("format").toInt() > watchFormat)
        return tl::unexpected(explain({installer::ErrorCode::NewerFormat, file}));
    const QJsonObject before = kept.value("worked").toObject();
    const QJsonObject now = stateOf(machine);
    const Finding* fault = findIf(findings, [&](const Finding& one) {
        return one.severity == Severity::Error || (isLackOfGpu(one) && !before["NVIDIA"].toString().isEmpty());
    });
    const bool isNews = fault != nullptr && !before.isEmpty() && !kept.value("told").toBool();
    kept = {{"format", watchFormat}, {"worked", fault == nullptr ? now : before}, {"told", fault != nullptr}};
    TRY(save(file, QJsonDocument(kept).toJson()));
    if (!isNews)
        return std::nullopt;
    QStringList sentences;
    for (const auto& [key, name] :
         {std::pair{"CUDA", QString("CUDA")}, {"NVIDIA", Text::tr("The driver")}, {"cuDNN", QString("cuDNN")}}) {
        // As numbers, since a stored driver may be 580.95.5 for 580.95.05.
        const std::optional<Version> earlier = Version::parseAsWritten(before[key].toString());
        const std::optional<Version> later = Version::parseAsWritten(now[key].toString());
        if (earlier && later && earlier != later)
            sentences << phrase(Text::tr("%1 went from %2 to %3."), name, *earlier, *later);
    }
    return std::optional((sentences << fault->summary).join(' '));
}

Expected<> addToMenu(const Caller& caller) {
    const Path window = TRY(lastingWindow(caller));
    const Path share = window.parent_path().parent_path() / "share";
    QString entry = toText(textOf(share / "applications/cudnn-setup.desktop"));
    entry.replace("Exec=cudnn-setup-gui", "Exec=" + execWord(window));
    entry.replace("Icon=cudnn-setup",
                  "Icon=" + toText(share / "icons/hicolor/scalable/apps/cudnn-setup.svg").replace('\\', "\\\\"));
    const Path dataHome = caller.dataFolder().parent_path();
    const Path fileTypes = "mime/packages/cudnn-setup.xml";
    TRY(save(dataHome / "applications/cudnn-setup.desktop", entry.toUtf8()));
    TRY(save(dataHome / fileTypes, QByteArray::fromStdString(textOf(share / fileTypes))));
    // Only "Open with" needs these, and a desktop that lacks them has no use for their caches.
    std::ignore = installer::runSystemTool("update-mime-database", {dataHome / "mime"});
    std::ignore = installer::runSystemTool("update-desktop-database", {dataHome / "applications"});
    return {};
}

} // namespace core
