#include "tests/support/conduct.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <set>

namespace test {
namespace {

/// A command and its options, less those that do not change what it finds.
QStringList gistOf(const QString& commandLine) {
    static const QStringList neutral{"--json", "--yes", "--accept-license", "--verbose"};
    const QStringList words = commandLine.split(' ', Qt::SkipEmptyParts);
    QStringList gist = words.mid(0, 1);
    for (const QString& word : words) {
        if (word.startsWith("--") && !neutral.contains(word))
            gist << word;
        if (word == "--")
            break;
    }
    return gist;
}

void requireNoLoop(const QString& words, const Outcome& outcome) {
    static const QRegularExpression advised(R"([Rr]un: cudnn-setup ((?:check|repair|verify|bench|explain)\b[^"\n]*))");
    for (const QRegularExpressionMatch& match : advised.globalMatch(core::toText(outcome.all())))
        if (gistOf(match.captured(1)) == gistOf(words))
            throw std::runtime_error("its advice leads back to \"" + words.toStdString() + "\": " + outcome.all());
}

void requireDistinctFindings(const Outcome& outcome) {
    std::set<QByteArray> keys;
    const QJsonDocument report = QJsonDocument::fromJson(QByteArray::fromStdString(outcome.output));
    for (const QJsonValue finding : report["findings"].toArray()) {
        const QByteArray key =
            QJsonDocument(QJsonArray{finding["code"], finding["paths"], finding["subject"]}).toJson();
        if (!keys.insert(key).second)
            throw std::runtime_error("two findings are both " + key.toStdString() + outcome.all());
    }
}

} // namespace

void requireGoodConduct(const std::string& words, const Outcome& outcome) {
    requireNoLoop(core::toText(words), outcome);
    requireDistinctFindings(outcome);
}

} // namespace test
