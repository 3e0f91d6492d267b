#include "core/explain/report.h"

#include "core/diagnosis/search_path/search_order.h"
#include "core/model/change.h"
#include "core/system/caller.h"
#include "core/views/program_rows.h"
#include "core/views/verdict.h"

#include <QRegularExpression>
#include <QSysInfo>

#include <gnu/libc-version.h>

namespace core {
namespace {

QString anonymous(QString text, const Caller& caller) {
    const auto replaceWord = [&](const QString& word, const char* with) {
        // These say nothing of anyone, and a shorter one would garble version numbers and paths.
        if (word.size() > 1 &&
            !QStringList{"root", "localhost", "cuda", "cudnn", "nvidia", "local"}.contains(word.toLower()))
            text.replace(QRegularExpression(R"((?<![\pL\d]))" + QRegularExpression::escape(word) + R"((?![\pL\d]))",
                                            QRegularExpression::CaseInsensitiveOption),
                         with);
    };
    for (const std::string& home : {caller.home.string(), valueIn(caller.environment, "HOME")})
        if (home.size() > 1)
            text.replace(QRegularExpression(QRegularExpression::escape(toText(home)) + R"((?![\w.-]))"), "~");
    text.replace(QRegularExpression(R"(/(home|[Uu]sers)/[^/\s:]+)"), "/\\1/USER");
    for (const std::string& name :
         {accountName(caller), valueIn(caller.environment, "USER"), valueIn(caller.environment, "LOGNAME")})
        replaceWord(toText(name), "USER");
    const QString host = QSysInfo::machineHostName();
    replaceWord(host, "HOST");
    replaceWord(host.section('.', 0, 0), "HOST");
    return text;
}

} // namespace

QString bugReport(const Machine& machine, const Findings& findings) {
    QString report = phrase("## cuDNN Setup %1\n", CUDNN_SETUP_VERSION);
    // Indented, so that no path is read as markup. The headings are for an English-speaking tracker.
    const auto section = [&](const char* title, const QStringList& lines) {
        if (!lines.isEmpty())
            report += phrase("\n### %1\n\n    %2\n", title,
                             anonymous(lines.join('\n'), machine.caller).replace('\n', "\n    "));
    };
    const Driver& driver = machine.driver;
    const QString driverState = driver.present ? "present" : "none";
    QStringList facts{
        verdictOn(machine, findings),
        phrase("%1, %2, kernel %3, glibc %4", QSysInfo::prettyProductName(), nameOf(machine.platform.cpu),
               QSysInfo::kernelVersion(), gnu_get_libc_version()),
        phrase("Driver: %1 %2", driver.version ? driver.version->toString() : driverState, machine.driversOrigin())
            .trimmed()};
    for (const Gpu& gpu : driver.gpus)
        facts << phrase("GPU: %1, compute capability %2", gpu.name, gpu.capability);
    for (const Toolkit& toolkit : machine.toolkits)
        facts << phrase("%1: %2%3", toolkit.title(), toolkit.root, &toolkit == machine.selected() ? " (selected)" : "");
    for (const Installation& one : machine.installations)
        facts << phrase("%1, CUDA %2, %3: %4", one.title(), one.cudaMajor.value_or(0), nameOf(one.owner.manager),
                        one.folder);
    for (const char* variable :
         {"SHELL", "LD_LIBRARY_PATH", "CUDA_HOME", "CUDA_VISIBLE_DEVICES", "CONDA_PREFIX", "VIRTUAL_ENV"})
        if (const std::string value = valueIn(machine.judged.environment, variable); !value.empty())
            facts << phrase("%1=%2", variable, value);
    section("Machine", facts);

    const auto linesOf = [](const auto& items, const auto& lineOf) {
        QStringList lines;
        for (const auto& item : items)
            lines << lineOf(item).trimmed();
        return lines;
    };
    section("Findings", linesOf(findings, [](const Finding& one) {
                return phrase("%1 %2: %3", nameOf(one.severity), one.code(), one.summary);
            }));
    section("Environments (predicted)", linesOf(programRows(machine), [](const ProgramRow& row) {
                return phrase("%1 | %2 | %3 | %4 | %5", row.name, row.needs, row.gets, row.from, row.verdict());
            }));
    section("The loader's search", linesOf(searchOrder(machine), [&](const SearchStop& stop) {
                return phrase("%1 (%2) %3 %4", stop.folder.written, sourceOf(stop.folder, machine.caller), stop.holds,
                              describe(stop.outcome));
            }));
    section("Mapped in the load test", linesOf(machine.loadTest.value_or(ProbeReport()).mapped, toText<Path>));
    section("Changes", linesOf(history(machine.ledgers), [](const Change& one) {
                return phrase("%1 %2 (%3)", one.id, one.title(), one.status());
            }));
    return report;
}

} // namespace core
