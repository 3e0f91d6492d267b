#include "app/cli/table.h"

#include <algorithm>
#include <numeric>

namespace cli {
namespace {

constexpr int gap = 2;

/// A terminal gives Chinese characters and their punctuation two cells.
int widthOf(QStringView text) {
    const auto isWide = [](QChar letter) { return letter.unicode() >= 0x2e80 && !letter.isSurrogate(); };
    return static_cast<int>(text.size() + std::count_if(text.begin(), text.end(), isWide));
}

/// Takes as much off the front as fits: up to a blank, else up to a slash, else anywhere.
QString takeLine(QString& text, int width) {
    qsizetype fitting = text.size();
    while (fitting > 1 && widthOf(QStringView(text).left(fitting)) > width)
        fitting = std::min<qsizetype>(fitting - 1, width);
    qsizetype end = fitting;
    if (fitting < text.size()) {
        const qsizetype blank = text.lastIndexOf(' ', fitting);
        const qsizetype slash = text.lastIndexOf('/', fitting - 1);
        if (blank > 0)
            end = blank;
        else if (slash > 0)
            end = slash + 1;
    }
    QString line = text.left(end);
    text = text.mid(end).trimmed();
    return line;
}

std::vector<int> columnWidths(const std::vector<QStringList>& rows, int width) {
    constexpr int narrowestText = 14;
    const auto count = static_cast<size_t>(rows.front().size());
    std::vector<int> widths(count);
    std::vector<int> longestWords(count);
    for (const QStringList& row : rows) {
        for (size_t column = 0; column < count; ++column) {
            const QString cell = row.value(static_cast<qsizetype>(column));
            widths[column] = std::max(widths[column], widthOf(cell));
            for (const QString& word : cell.split(' '))
                longestWords[column] = std::max(longestWords[column], word.size() == widthOf(word) ? widthOf(word) : 0);
        }
    }
    const auto excess = [&] {
        return std::accumulate(widths.begin(), widths.end(), gap * (static_cast<int>(count) - 1)) - width;
    };
    while (excess() > 0) {
        // Of the columns that can give way without breaking a word, the widest does; failing those, the widest of all.
        const auto readiness = [&](size_t column) {
            return std::pair(widths[column] > std::max(longestWords[column], narrowestText), widths[column]);
        };
        size_t yielding = 0;
        for (size_t column = 1; column < count; ++column)
            yielding = readiness(column) > readiness(yielding) ? column : yielding;
        --widths[yielding];
    }
    return widths;
}

} // namespace

std::vector<QStringList> layOutTable(const std::vector<QStringList>& rows, int width) {
    const std::vector<int> widths = columnWidths(rows, width);
    std::vector<QStringList> laidOut;
    for (QStringList cells : rows) {
        cells.resize(std::ssize(widths));
        QStringList& lines = laidOut.emplace_back();
        do {
            QString line;
            for (size_t column = 0; column < widths.size(); ++column) {
                const QString part = takeLine(cells[static_cast<qsizetype>(column)], widths[column]);
                line += part + QString(widths[column] + gap - widthOf(part), ' ');
            }
            while (line.endsWith(' '))
                line.chop(1);
            lines << line;
        } while (!cells.join(QString()).isEmpty());
    }
    return laidOut;
}

} // namespace cli
