#include "installer/plan/text_rules.h"

#include "installer/plan/lines.h"
#include "installer/plan/text_steps.h"

#include <algorithm>
#include <regex>

namespace installer {
namespace {

bool isSystemStartupFile(const Path& file) {
    return file == systemEnvironmentFile || (file.parent_path() == "/etc/profile.d" && file.extension() == ".sh");
}

/// Nothing that the shell, inside double quotes, or the loader reads as more than a name.
bool isInert(const std::string& text) {
    return !hasControlCharacter(text) && text.find_first_of("\"'`$\\!#:;&|<>(){}*?[]") == std::string::npos;
}

/// Such a line may be mistyped in any way, as in "exprot ld_libary_path = /a", but it must do nothing else.
bool setsLibraryPath(const std::string& line) {
    static const std::regex name("LDLI|LDPATH|LDRARY|LDIBRARY|L[A-Z]?LIBRARYPATH|DLIBRARYPATH");
    static const std::regex secondCommand(R"([`|&<>]|;\s*[A-Za-z])");
    std::string letters;
    for (const char letter : line.substr(0, line.find_first_of("=/#")))
        if (const auto byte = static_cast<unsigned char>(letter); std::isalpha(byte) != 0)
            letters += static_cast<char>(std::toupper(byte));
    return std::regex_search(letters, name) && !std::regex_search(line.substr(0, line.find(" #")), secondCommand);
}

Result<> checkEntry(const PathEntry& entry, const Path& file, const std::string& line, const Surroundings& around) {
    static const std::regex variable(R"(([A-Za-z_]\w{0,99})?)");
    const bool startsRight = entry.rest.starts_with('/') || (entry.rest.empty() && !entry.variable.empty());
    TRY(requireRule(std::regex_match(entry.variable, variable) && startsRight && isInert(entry.rest), file,
                    "an entry must be a folder, or a variable and a folder below it"));
    TRY(requireRule(entry.variable.empty() || file != systemEnvironmentFile, file, "this file expands no variable"));
    const auto isInLine = [&](const std::string& text) {
        for (size_t start = line.find(text); start != std::string::npos; start = line.find(text, start + 1))
            if (const char next = line[start + text.size()];
                next != '/' && std::isalnum(static_cast<unsigned char>(next)) == 0)
                return true;
        return false;
    };
    if (entry.isOldValue() || isInLine(entry.rest.empty() ? entry.variable : entry.rest))
        return requireRule(entry.isOldValue() || line.find(entry.variable) != std::string::npos, file,
                           "a variable that the line did not have");
    // Root's own logins will load from it.
    TRY(requireRule(entry.variable.empty() && around.isCudnnFolder(entry.rest), file,
                    "a new entry must be a library folder"));
    return around.requireRootsOwn(entry.rest);
}

Result<> checkRename(const Rename& rename, const Path& file, const std::string& line, const Surroundings& around) {
    static const std::regex versionedToolkit(R"((/usr/local|/opt)/cuda-\d{1,4}(\.\d{1,4})?)");
    static const std::regex setsSearchPath(R"(\b((LD_)?LIBRARY_PATH|C?PATH|CUDA_\w+)[= ])");
    TRY(requireRule(std::regex_search(line, setsSearchPath), file, "the line sets no search path"));
    TRY(requireRule(rename.from.native().size() < longestLine &&
                        std::regex_match(rename.from.native(), versionedToolkit) && !around.isToolkit(rename.from),
                    file, "only a removed toolkit may be renamed"));
    // The name may stand outside quotes.
    const bool isOneWord = isInert(rename.to) && rename.to.native().find_first_of(" \t") == std::string::npos;
    TRY(requireRule(isOneWord && isPlainPath(rename.to) &&
                        (around.isToolkit(rename.to) || rename.to == "/usr/local/cuda"),
                    rename.to, "not a toolkit"));
    return around.requireRootsOwn(rename.to);
}

Result<> checkStartupLine(const LineChange& change, const Path& file, const std::string& line,
                          const Surroundings& around) {
    const bool rewrites = change.disables || !change.libraryPath.empty();
    TRY(requireRule(!rewrites || setsLibraryPath(line), file, "the line does not only set LD_LIBRARY_PATH"));
    for (const PathEntry& entry : change.libraryPath)
        TRY(checkEntry(entry, file, line, around));
    for (const Rename& rename : change.renames)
        TRY(checkRename(rename, file, line, around));
    return {};
}

Result<> checkLoaderLine(const LineChange& change, const Path& file, const std::string& line,
                         const Surroundings& around) {
    static const std::regex namesFolder(R"(^\s*(/[^#]*?)/*\s*(#|$))");
    TRY(requireRule(change.disables, file, "a loader line may only be disabled"));
    std::smatch match;
    TRY(requireRule(std::regex_search(line, match, namesFolder), file, "the line names no folder"));
    const Path folder = match.str(1);
    const bool isStubs = folder.filename() == "stubs";
    const bool isGoneToolkit = !around.exists(folder) && folder.native().find("/cuda-") != std::string::npos;
    return requireRule(isStubs || isGoneToolkit || around.holdsCudnn(folder), file,
                       "that folder has nothing to do with cuDNN");
}

} // namespace

Result<> checkLoaderEntry(const SetLoaderEntry& entry, const Surroundings& around) {
    for (const Path& folder : entry.folders) {
        TRY(requireRule(fitsLoaderEntry(folder) && around.isCudnnFolder(folder), ownLoaderEntry,
                        "not a library folder"));
        TRY(around.requireRootsOwn(folder));
    }
    return {};
}

Result<> checkLines(const ChangeLines& step, const Surroundings& around) {
    const Path& file = step.path;
    const bool isForLoader = isLoaderSetting(file) && file.extension() == ".conf";
    TRY(requireRule(isPlainPath(file) && !step.changes.empty() && (isForLoader || isSystemStartupFile(file)), file,
                    "not a loader entry or a system start-up file"));
    const std::vector<std::string> lines = splitLines(around.textOf(file));
    for (const LineChange& change : step.changes) {
        if (change.line < 1 || change.line > std::ssize(lines))
            return fail(ErrorCode::StalePlan, file);
        const std::string& line = lines[static_cast<size_t>(change.line - 1)];
        TRY(requireRule(line.size() < longestLine, file, "the line is too long"));
        TRY(isForLoader ? checkLoaderLine(change, file, line, around) : checkStartupLine(change, file, line, around));
    }
    return {};
}

} // namespace installer
