#include "core/cudnn/headers.h"

#include "core/base/ranges.h"

#include <QRegularExpression>

namespace core {

namespace {

/// A header that was cut short has lost its last #endif.
bool endsItsGuards(const std::string& header) {
    static const QRegularExpression dependency(R"(^[ \t]*#\s*if)", QRegularExpression::MultilineOption);
    static const QRegularExpression closing(R"(^[ \t]*#\s*endif)", QRegularExpression::MultilineOption);
    return toText(header).count(dependency) == toText(header).count(closing);
}

} // namespace

std::optional<int> definedNumber(std::string_view header, const char* name) {
    const QRegularExpression definition(QString(R"(#\s*define\s+%1\s+(\d{1,9})\b)").arg(name));
    const auto match = definition.match(QString::fromUtf8(header.data(), std::ssize(header)));
    return match.hasMatch() ? std::optional(match.captured(1).toInt()) : std::nullopt;
}

std::optional<Version> versionInHeader(std::string_view header) {
    const auto major = definedNumber(header, "CUDNN_MAJOR");
    const auto minor = definedNumber(header, "CUDNN_MINOR");
    const auto patch = definedNumber(header, "CUDNN_PATCHLEVEL");
    return major && minor && patch ? std::optional(Version{*major, *minor, *patch}) : std::nullopt;
}

std::vector<std::string> includedHeaders(const std::string& header) {
    static const QRegularExpression inclusion(R"(^\s*#\s*include\s*["<](cudnn\w*\.h)[">])",
                                              QRegularExpression::MultilineOption);
    std::vector<std::string> names;
    for (const QRegularExpressionMatch& match : inclusion.globalMatch(toText(header)))
        names.push_back(match.captured(1).toStdString());
    return names;
}

bool isNvidiasHeader(const Disk& disk, const Path& header) {
    static const QRegularExpression known(
        R"(^cudnn(_(version|backend|graph|(ops|cnn|adv)(_infer|_train)?))?(_v\d+)?\.h$)");
    static const QRegularExpression major(R"(_v\d+(?=\.h$))");
    QString name = toText(header.filename());
    return name.contains(known) ||
           contains(includedHeaders(disk.text(header.parent_path() / "cudnn.h")), name.remove(major).toStdString());
}

HeaderSet headersIn(const Disk& disk, const Path& folder) {
    HeaderSet set{folder};
    for (const std::string& name : disk.namesIn(folder))
        if (installer::isHeaderName(name))
            set.files.push_back(disk.facts(folder / name));
    if (set.files.empty())
        return set;

    const std::string main = disk.text(folder / "cudnn.h");
    std::vector<std::string> needed = includedHeaders(main);
    needed.emplace_back("cudnn.h");
    for (const std::string& name : needed) {
        // One that the caller may not read has no text, and is not therefore damaged.
        const std::optional<std::string>& text = disk.entryBehind(folder / name).text;
        if (!disk.isFile(folder / name))
            set.missing.push_back(name);
        else if (text && (trimmed(*text).empty() || !endsItsGuards(*text)))
            set.damaged.push_back(folder / name);
    }
    // Up to cuDNN 7 the version is in cudnn.h, and a cudnn_version.h beside it is another release's.
    set.version = versionInHeader(main);
    if (!set.version)
        set.version = versionInHeader(disk.text(folder / "cudnn_version.h"));
    return set;
}

} // namespace core
