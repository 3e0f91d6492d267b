#include "core/cudnn/headers.h"

#include "core/base/ranges.h"

#include <QRegularExpression>

namespace core {

namespace {

/// A header that was cut short has lost its last #endif.
bool endsItsGuards(std::string_view header) {
    int open = 0;
    for (size_t sign = header.find('#'); sign != std::string_view::npos; sign = header.find('#', sign + 1)) {
        const std::string_view indent = header.substr(0, sign).substr(header.rfind('\n', sign) + 1);
        if (indent.find_first_not_of(" \t") != std::string_view::npos)
            continue;
        const std::string_view directive =
            header.substr(std::min(header.find_first_not_of(" \t", sign + 1), header.size()));
        if (directive.starts_with("if"))
            ++open;
        else if (directive.starts_with("endif"))
            --open;
    }
    return open == 0;
}

} // namespace

std::optional<int> definedNumber(std::string_view header, const char* name) {
    static const QRegularExpression definition(R"(#\s*define\s+(\w+)\s+(\d{1,9})\b)");
    for (const QRegularExpressionMatch& match :
         definition.globalMatch(QString::fromUtf8(header.data(), std::ssize(header))))
        if (match.captured(1) == name)
            return match.captured(2).toInt();
    return std::nullopt;
}

std::optional<Version> versionInHeader(std::string_view header) {
    const auto major = definedNumber(header, "CUDNN_MAJOR");
    const auto minor = definedNumber(header, "CUDNN_MINOR");
    const auto patch = definedNumber(header, "CUDNN_PATCHLEVEL");
    return major && minor && patch ? std::optional(Version{*major, *minor, *patch}) : std::nullopt;
}

std::optional<Version> cudaVersionInHeader(std::string_view header) {
    const std::optional<int> number = definedNumber(header, "CUDA_VERSION");
    return number ? std::optional(Version{*number / 1000, *number % 1000 / 10}) : std::nullopt;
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
        const std::shared_ptr<const std::string>& text = disk.entryBehind(folder / name).text;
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
