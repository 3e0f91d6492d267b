#include "installer/plan/text_steps.h"

#include "installer/plan/lines.h"

#include <algorithm>

namespace installer {
namespace {

/// A line taken apart. The comment includes the blanks before it.
struct Line {
    std::string indent, statement, comment, end;

    explicit Line(std::string_view text) {
        const size_t endStart = text.find_last_not_of("\r\n") + 1;
        end = text.substr(endStart);
        text = text.substr(0, endStart);
        indent = text.substr(0, text.find_first_not_of(" \t"));
        text.remove_prefix(indent.size());
        const size_t hash = std::min(text.find(" #"), text.find("\t#"));
        statement = text.substr(0, text.find_last_not_of(" \t", hash) + 1);
        comment = text.substr(statement.size());
    }
};

std::string spelled(const PathEntry& entry) {
    return entry.variable.empty() ? entry.rest : "${" + entry.variable + "}" + entry.rest;
}

/// The old value comes with its own colon, and only if there is one, so that no entry is ever empty.
std::string valueOf(const std::vector<PathEntry>& entries) {
    std::string value;
    bool needsColon = false;
    for (const PathEntry& entry : entries) {
        if (entry.isOldValue()) {
            value += needsColon ? "${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}" : "${LD_LIBRARY_PATH:+$LD_LIBRARY_PATH:}";
        } else {
            value += (needsColon ? ":" : "") + spelled(entry);
            needsColon = true;
        }
    }
    return value;
}

std::string settingPath(const Path& file, Line line, const std::vector<PathEntry>& entries) {
    const bool isScript = file != systemEnvironmentFile;
    // A carriage return would be taken for part of the value, unless a comment swallows it.
    if (line.end.starts_with('\r') && line.comment.find('#') == std::string::npos)
        line.comment = isScript ? " #" : "#";
    const std::string head = isScript ? "export LD_LIBRARY_PATH=" : "LD_LIBRARY_PATH=";
    return line.indent + head + '"' + valueOf(entries) + '"' + line.comment + line.end;
}

std::string disabled(const Path& file, const std::string& text) {
    if (isLoaderSetting(file))
        return std::string(disabledMark) + text;
    const Line line(text);
    // An indented line may be all that its "if" holds, and the shell allows no empty one.
    const bool needsStandIn = file != systemEnvironmentFile && !line.indent.empty();
    return line.indent + (needsStandIn ? ": " : "") + std::string(disabledMark) + text.substr(line.indent.size());
}

Result<EditText> editOfLines(const ChangeLines& step, const std::string& text) {
    const std::vector<std::string> lines = splitLines(text);
    EditText edit{step.path};
    for (const LineChange& change : step.changes) {
        if (change.line < 1 || change.line > std::ssize(lines))
            return fail(ErrorCode::StalePlan, step.path);
        const std::string& line = lines[static_cast<size_t>(change.line - 1)];
        edit.hunks.push_back({.line = change.line, .before = line, .after = changedLine(step.path, line, change)});
    }
    return edit;
}

bool continuesName(char letter) {
    const auto byte = static_cast<unsigned char>(letter);
    return std::isalnum(byte) != 0 || byte > 127 || std::string_view("._-+").find(letter) != std::string_view::npos;
}

} // namespace

bool isLoaderSetting(const Path& file) {
    return file == "/etc/ld.so.conf" || file.parent_path() == ownLoaderEntry.parent_path();
}

bool editsText(const Step& step) {
    return std::holds_alternative<EditText>(step) || std::holds_alternative<SetLoaderEntry>(step) ||
           std::holds_alternative<ChangeLines>(step) || std::holds_alternative<EditProject>(step);
}

Result<EditText> editOf(const Step& step, const std::string& text) {
    if (const auto* lines = std::get_if<ChangeLines>(&step))
        return editOfLines(*lines, text);
    if (const auto* entry = std::get_if<SetLoaderEntry>(&step)) {
        std::string wanted = entry->folders.empty() ? "" : "# Kept by cuDNN Setup.\n";
        for (const Path& folder : entry->folders)
            wanted += folder.string() + "\n";
        return EditText{ownLoaderEntry, {{.line = 1, .before = text, .after = wanted}}};
    }
    if (const auto* project = std::get_if<EditProject>(&step))
        return EditText{project->path, {project->hunk}};
    return std::get<EditText>(step);
}

std::string changedLine(const Path& file, const std::string& line, const LineChange& change) {
    if (change.disables)
        return disabled(file, line);
    std::string changed = change.libraryPath.empty() ? line : settingPath(file, Line(line), change.libraryPath);
    for (const Rename& rename : change.renames)
        changed = renamedIn(changed, rename);
    return changed;
}

std::string renamedIn(std::string line, const Rename& rename) {
    const std::string& from = rename.from.native();
    for (size_t start = line.find(from); !from.empty() && start != std::string::npos; start = line.find(from, start)) {
        const size_t end = start + from.size();
        // In ${CUDA_HOME:-/opt/cuda-12} the dash is the shell's.
        const bool followsDefault = start >= 2 && line[start - 2] == ':';
        const bool startsName = start == 0 || !continuesName(line[start - 1]) || followsDefault;
        if (startsName && !continuesName(line[end])) {
            line.replace(start, from.size(), rename.to.native());
            start += rename.to.native().size();
        } else {
            start = end;
        }
    }
    return line;
}

} // namespace installer
