#include "core/base/text.h"

#include <QLocale>

#include <QRegularExpression>
#include <numeric>

namespace core {

QString sizeText(std::uint64_t bytes) {
    return QLocale().formattedDataSize(static_cast<qint64>(bytes), bytes >= 1'000'000'000 ? 1 : 0,
                                       QLocale::DataSizeSIFormat);
}

std::string trimmed(std::string_view text) {
    const size_t first = text.find_first_not_of(" \t\r\n");
    return first == std::string_view::npos
               ? ""
               : std::string(text.substr(first, text.find_last_not_of(" \t\r\n") + 1 - first));
}

std::vector<std::string> split(std::string_view text, std::string_view separators) {
    std::vector<std::string> pieces;
    for (size_t start = 0; !text.empty() && start <= text.size();) {
        const size_t end = std::min(text.find_first_of(separators, start), text.size());
        pieces.emplace_back(text.substr(start, end - start));
        start = end + 1;
    }
    return pieces;
}

int editDistance(const QString& a, const QString& b) {
    // Levenshtein's table, one row at a time.
    QList<int> above(b.size() + 1);
    std::iota(above.begin(), above.end(), 0);
    for (const QChar letter : a) {
        QList<int> row{above[0] + 1};
        for (qsizetype column = 0; column < b.size(); ++column) {
            const int changed = above[column] + (letter == b[column] ? 0 : 1);
            row << std::min({changed, above[column + 1] + 1, row.last() + 1});
        }
        above = row;
    }
    return above.last();
}

QString withoutPasswords(QString text) {
    // Up to the last @, since a password that was typed as it is may hold any sign.
    static const QRegularExpression login(R"((?<=://)\S*@)");
    return text.remove(login);
}

} // namespace core
