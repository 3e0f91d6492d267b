#include "core/scan/python/activation.h"

#include "core/model/search.h"
#include "core/system/files.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace core {
namespace {

constexpr const char* libraryPath = "LD_LIBRARY_PATH";
/// Stands for the output of a command.
constexpr char unknown = '\x01';

QString expanded(QString value, const Environment& variables, const Program& program) {
    // TensorFlow's guide had everyone write $(dirname $(python -c "import nvidia.cudnn;print(nvidia.cudnn.__file__)")).
    static const QRegularExpression wheelsFolder(
        R"(\$\(dirname ["]?\$\(python.*?print\(nvidia\.(\w+)\.__file__\).*?\)["]?\))");
    static const QRegularExpression command(R"(\$\(.*\)|`.*`)");
    // ${X:+:$X} is a colon and X, and an empty entry makes no difference here.
    static const QRegularExpression ifSet(R"(\$\{\w+:\+((?:[^{}]|\{\w+\})*)\})");
    static const QRegularExpression variable(R"(\$(\w+)|\$\{(\w+)(?::?-)?\})");
    value.replace(wheelsFolder, toText(program.ownSite() / "nvidia") + "/\\1");
    value.replace(command, QString(unknown)).replace(ifSet, "\\1").remove('"').remove('\'');
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : variable.globalMatch(value)) {
        result += value.mid(copied, match.capturedStart() - copied);
        result += toText(valueIn(variables, (match.captured(1) + match.captured(2)).toStdString()));
        copied = match.capturedEnd();
    }
    return result + value.mid(copied);
}

void readScript(const Path& script, const Program& program, Environment& variables) {
    static const QRegularExpression assignment(R"(^\s*(?:export\s+)?(\w+)=(.*?)\s*(?:\s#.*)?$)");
    const std::string text = textOf(script);
    if (text.find(libraryPath) == std::string::npos)
        return;
    for (const std::string& line : split(text, "\n")) {
        const auto match = assignment.match(toText(line));
        const std::string name = match.captured(1).toStdString();
        if (match.hasMatch() && name != "VIRTUAL_ENV" && name != "CONDA_PREFIX")
            variables[name] = expanded(match.captured(2), variables, program).toStdString();
    }
}

} // namespace

Activation activationOf(const Program& program, Environment variables) {
    variables["CONDA_PREFIX"] = variables["VIRTUAL_ENV"] = program.prefix;
    // What "conda env config vars set" keeps.
    const QJsonDocument state =
        QJsonDocument::fromJson(QByteArray::fromStdString(textOf(program.prefix / "conda-meta/state")));
    if (const QJsonValue stated = state["env_vars"][libraryPath]; stated.isString())
        variables[libraryPath] = stated.toString().toStdString();

    Activation activation;
    std::vector<Path> scripts = matching(program.prefix, "etc/conda/activate.d/*.sh");
    if (isFile(program.prefix / "pyvenv.cfg"))
        scripts.push_back(program.prefix / "bin/activate");
    for (const Path& script : scripts) {
        readScript(script, program, variables);
        if (activation.unreadScript.empty() && variables[libraryPath].find(unknown) != std::string::npos)
            activation.unreadScript = script;
    }
    append(activation.libraryPath, libraryPathOf(variables));
    return activation;
}

} // namespace core
