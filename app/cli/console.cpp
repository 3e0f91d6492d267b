#include "app/cli/console.h"

#include "app/cli/table.h"

#include "core/workflows/desktop.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <atomic>
#include <csignal>

#include <unistd.h>

namespace cli {
namespace {

std::atomic<bool> interrupted = false;
std::atomic<bool> hungUp = false;

/// The first Ctrl-C cancels in good order; a second ends the program at once.
void catchInterrupts() {
    struct sigaction action {};
    action.sa_handler = [](int) { interrupted = true; };
    action.sa_flags = static_cast<int>(SA_RESETHAND);
    sigaction(SIGINT, &action, nullptr);
    sigaction(SIGTERM, &action, nullptr);
    core::catchHangUps([](int) { hungUp = true; });
}

} // namespace

Console::Console(bool asJson)
    : m_asJson(asJson), m_monitor{[this](const core::Progress& progress) { showProgress(progress); },
                                  [] { return interrupted || hungUp; }} {
    m_monitor.warn = [this](const QString& warning) {
        tell(warning, Tone::Warning);
        json["warnings"] = json["warnings"].toArray() + warning;
    };
    catchInterrupts();
    m_sinceProgress.start();
}

void Console::write(FILE* stream, const QString& text, Tone tone) {
    if (std::exchange(m_progressShown, false))
        std::fputs("\r\033[K", stderr);
    // A file's name must not be able to drive the terminal.
    static const QRegularExpression control(R"([\x00-\x08\x0b-\x1f\x7f-\x9f])");
    constexpr std::array colours{"", "1", "32", "33", "31", "2"}; // In the order of Tone.
    const QString safe = QString(text).replace(control, "?");
    const bool hasColour =
        tone != Tone::Plain && isatty(fileno(stream)) != 0 && qEnvironmentVariableIsEmpty("NO_COLOR");
    const QString line = hasColour ? phrase("\033[%1m%2\033[0m", colours.at(static_cast<size_t>(tone)), safe) : safe;
    put(stream, line.toStdString() + "\n");
}

void Console::put(FILE* stream, std::string_view bytes) {
    const bool arrived = std::fwrite(bytes.data(), 1, bytes.size(), stream) == bytes.size() && std::fflush(stream) == 0;
    if (!arrived && stream == stdout && m_outputError == 0)
        m_outputError = errno;
}

Expected<> Console::requireOutputWritten() const {
    if (m_outputError == 0)
        return {};
    return core::refuse(phrase(Text::tr("Standard output could not be written: %1."), std::strerror(m_outputError)));
}

void Console::print(const QString& text, Tone tone) {
    if (!m_asJson)
        write(m_printsToErrors ? stderr : stdout, text, tone);
}

void Console::printTable(const QStringList& headings, std::vector<QStringList> rows, const QString& indent) {
    constexpr int width = 100;
    if (rows.empty())
        return;
    rows.insert(rows.begin(), headings);
    Tone tone = Tone::Faint;
    for (const QStringList& lines : layOutTable(rows, width - static_cast<int>(indent.size())))
        print(indent + lines.join("\n" + indent), std::exchange(tone, Tone::Plain));
}

void Console::printRaw(const std::string& bytes) {
    if (!m_asJson)
        put(stdout, bytes);
}

void Console::tell(const QString& text, Tone tone) {
    write(stderr, text, tone);
}

void Console::forgetInterrupt() {
    interrupted = false;
    catchInterrupts();
}

bool Console::canAsk() const {
    return isatty(STDIN_FILENO) != 0 && !interrupted;
}

bool isYes(const QString& answer) {
    return answer == "y" || answer == "yes" || answer == Text::tr("y", "the answer yes");
}

QString Console::answerTo(const QString& question) {
    tell({});
    std::fputs(phrase(Text::tr("%1 [y/N] "), question).toUtf8().constData(), stderr);
    std::array<char, 256> line{};
    return std::fgets(line.data(), line.size(), stdin) != nullptr ? QString(line.data()).trimmed().toLower()
                                                                  : QString();
}

void Console::showProgress(const core::Progress& progress) {
    const bool isNew = std::exchange(m_activity, progress.activity) != progress.activity;
    const QString pace = isNew || m_sinceProgress.hasExpired(100) ? m_pace.describe(progress) : QString();
    if (isatty(STDERR_FILENO) == 0 || (!isNew && pace.isEmpty()))
        return;
    m_sinceProgress.restart();
    // sudo is about to ask on this line.
    const bool staysOpen =
        progress.totalBytes > 0 || !progress.activity.contains(Text::tr("Waiting for the administrator's password"));
    std::fprintf(stderr, "\r\033[K%s%s", phrase("%1… %2", progress.activity, pace).left(78).toUtf8().constData(),
                 staysOpen ? "" : "\n");
    m_progressShown = staysOpen;
}

void Console::finish() {
    if (std::exchange(m_progressShown, false))
        std::fputs("\r\033[K", stderr);
    json["schema"] = 1;
    if (m_asJson)
        put(stdout, QJsonDocument(json).toJson().toStdString());
}

} // namespace cli
