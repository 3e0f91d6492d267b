#pragma once

// All that the command line prints or asks goes through here.

#include "core/base/monitor.h"

#include <QJsonArray>
#include <QJsonObject>

namespace cli {

using core::Expected;
using core::Path;
using core::phrase;
using core::toText;

enum class Tone { Plain, Strong, Good, Warning, Bad, Faint };

bool isYes(const QString& answer);

/// Data goes to standard output, as text or as one JSON object. Progress, questions and errors go to standard error.
class Console {
public:
    explicit Console(bool asJson);

    /// A line of the result. With --json it is left out, and `json` is printed in its place.
    void print(const QString& text = {}, Tone tone = Tone::Plain);
    /// Rows in aligned columns, within 100 columns of the terminal. Without rows it prints nothing.
    void printTable(const QStringList& headings, std::vector<QStringList> rows, const QString& indent = "  ");
    /// Exactly these bytes, for another program to read.
    void printRaw(const std::string& bytes);
    void tell(const QString& text, Tone tone = Tone::Plain);
    /// From now on `print` goes to standard error, for a command whose output is one value.
    void keepOutputForData() { m_printsToErrors = true; }

    bool canAsk() const;
    /// In lower case; empty if the input has ended.
    QString answerTo(const QString& question);
    bool ask(const QString& question) { return isYes(answerTo(question)); }
    /// After a Ctrl-C that was meant for another program.
    void forgetInterrupt();
    const core::Monitor& monitor() const { return m_monitor; }
    void finish();
    /// Whether all that was printed so far has arrived.
    Expected<> requireOutputWritten() const;

    QJsonObject json;

private:
    void write(FILE* stream, const QString& text, Tone tone);
    void put(FILE* stream, std::string_view bytes);
    void showProgress(const core::Progress& progress);

    bool m_asJson;
    bool m_printsToErrors = false;
    bool m_progressShown = false;
    int m_outputError = 0; ///< The errno of the first write to standard output that failed.
    QString m_activity;
    QElapsedTimer m_sinceProgress;
    core::Pace m_pace;
    core::Monitor m_monitor;
};

} // namespace cli
