#include "core/packages/python/requirements_files.h"

#include "core/system/files.h"

#include <QRegularExpression>

namespace core {
namespace {

std::vector<Path> requirementsFilesOf(const Program& program) {
    // conda's environments, and many others, lie apart from the project in which the user works.
    const Path beside = program.prefix.parent_path();
    const bool isActiveElsewhere = program.focus == Program::Focus::Found;
    std::vector<Path> files;
    for (const Path& folder : {beside, isActiveElsewhere ? realPath(".") : beside})
        for (const char* pattern : {"requirements*.txt", "requirements*.in", "requirements/*.txt"})
            for (const Path& file : matching(folder, pattern))
                appendOnce(files, file);
    return files;
}

/// What the line should be; nothing if it is right, or about something else.
std::optional<QString> correctionOf(const QString& line, const PackageRequest& request) {
    static const QRegularExpression makersIndex(R"(^(-i|-f|--[a-z-]+)[ =]*\S*/whl/(cpu|cu\d+)\b)");
    const BuildIndex* index = request.source.buildIndexOf(request.wanted.front().wheel);
    if (const QRegularExpressionMatch match = makersIndex.match(line); match.hasMatch()) {
        if (index == nullptr)
            return QString();
        return index->name.ends_with(match.captured(2).toStdString())
                   ? std::nullopt
                   : std::optional("--extra-index-url " + index->address);
    }
    const std::optional<Requirement> written = Requirement::parse(line.section(" --", 0, 0).remove('\\'));
    if (!written || !contains(request.replaced, written->wheel))
        return std::nullopt;
    const Requirement* wanted =
        findIf(request.wanted, [&](const Requirement& one) { return one.wheel == written->wheel; });
    if (wanted == nullptr && !contains(request.removed, written->wheel))
        return std::nullopt;
    if (wanted != nullptr && request.source.files.contains(wanted->wheel))
        return phrase("%1 @ %2", wanted->wheel, request.source.files.at(wanted->wheel));
    const QString right = toText((wanted != nullptr ? *wanted : request.wanted.front()).text()).replace("===", "==");
    return right == toText(written->text()).replace("===", "==") ? std::nullopt : std::optional(right);
}

} // namespace

std::vector<Advice> notesOnRequirementsFiles(const PackageRequest& request, const Program& program,
                                             const Caller& caller) {
    static const QRegularExpression lineEnd("\r\n?|\n");
    static const QRegularExpression comment(R"((^|\s)#.*)");
    std::vector<Advice> notes;
    for (const Path& file : requirementsFilesOf(program)) {
        const QString text = decodedTextOf(file);
        const size_t notesBefore = notes.size();
        int number = 0;
        for (QString line : text.split(lineEnd)) {
            ++number;
            line = line.remove(comment).trimmed();
            const std::optional<QString> right = correctionOf(line, request);
            if (!right)
                continue;
            const QString cause = phrase(Text::tr("Line %1 of %2, \"%3\", could bring another build back."), number,
                                         caller.shortened(file), withoutPasswords(line));
            notes.emplace_back(
                cause + " " +
                (right->isEmpty() ? Text::tr("Take it out.") : phrase(Text::tr("Make it \"%1\"."), *right)));
        }
        for (const BuildIndex& index : request.source.buildIndexes)
            if (notes.size() > notesBefore && !text.contains("/whl/") && request.source.files.empty())
                notes.back().text +=
                    " " + phrase(Text::tr("Also add the line \"%1\"."), "--extra-index-url " + index.address);
    }
    return notes;
}

} // namespace core
