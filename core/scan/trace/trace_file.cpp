#include "core/scan/trace/trace_file.h"

#include "core/scan/elf_file.h"
#include "core/system/files.h"

namespace core {
namespace {

/// Takes `beginning` off the text, if it begins so.
bool takes(std::string_view& text, std::string_view beginning) {
    if (!text.starts_with(beginning))
        return false;
    text.remove_prefix(beginning.size());
    return true;
}

/// The loader follows each name with the number of its namespace, as in "libz.so.1 [0]".
std::string nameAt(std::string_view text) {
    return std::string(text.substr(0, text.find(" [")));
}

Path absolutePath(const Path& file) {
    std::error_code ignored;
    return fs::absolute(file, ignored);
}

/// A request reads:
///
///     file=libz.so.1 [0];  needed by ./app [0]
///      search path=/a:/b  (LD_LIBRARY_PATH)
///       trying file=/a/libz.so.1
///     file=libz.so.1 [0];  generating link map
///
/// The last line is absent if it failed, and also if the file was loaded already under another name.
class TraceReader {
public:
    void read(std::string_view line) {
        line.remove_prefix(std::min(line.find_first_not_of(" \t", line.find(":\t") + 1), line.size()));
        if (takes(line, "file="))
            readFileLine(line);
        else if (m_processes.empty())
            return;
        else if (takes(line, "trying file="))
            m_tried = line;
        else if (takes(line, "search path=") && line.ends_with("(LD_LIBRARY_PATH)"))
            readLibraryPath(line.substr(0, line.find('\t')));
        else if (line.starts_with("transferring control:"))
            m_processes.back().hasStarted = true;
    }

    std::vector<TracedProcess> finish() {
        settleRequest();
        return m_processes;
    }

private:
    void readFileLine(std::string_view line) {
        const std::string name = nameAt(line);
        line.remove_prefix(std::min(line.find(";  ") + 3, line.size()));
        if (const bool isLinked = takes(line, "needed by "); isLinked || takes(line, "dynamically loaded by ")) {
            // This one only says that a symbol of that file is in use.
            if (!line.ends_with("(relocation dependency)"))
                beginRequest(name, nameAt(line), isLinked);
        } else if (line.starts_with("generating link map")) {
            m_isMapped = true;
        }
    }

    void beginRequest(const std::string& name, const std::string& asker, bool isLinked) {
        settleRequest();
        if (m_processes.empty() || (isLinked && !m_askers.contains(asker))) {
            m_processes.push_back({.program = asker});
            m_askers = {asker};
        }
        const bool isProgram = asker == m_processes.back().program;
        m_processes.back().requests.push_back(
            {.name = name, .asker = isProgram ? Path() : absolutePath(asker), .isLinked = isLinked});
        m_tried = name.find('/') != std::string::npos ? name : "";
        m_isMapped = false;
        m_isOpen = true;
    }

    void settleRequest() {
        if (!std::exchange(m_isOpen, false))
            return;
        // The search ends at the first file for this CPU, even one that is damaged.
        if (m_isMapped || (isFile(m_tried) && !readElf(m_tried).isForeign))
            m_processes.back().requests.back().file = absolutePath(m_tried);
        m_askers.insert(m_tried);
    }

    /// The loader lists subfolders for each kind of CPU too, which do not exist.
    void readLibraryPath(std::string_view entries) {
        for (const std::string& entry : split(entries, ":"))
            if (isFolder(entry))
                appendOnce(m_processes.back().libraryPath, realPath(entry));
    }

    std::vector<TracedProcess> m_processes;
    std::set<std::string> m_askers; ///< The program and its libraries. Any other is a program that it has become.
    std::string m_tried;
    bool m_isOpen = false, m_isMapped = false;
};

} // namespace

std::vector<TracedProcess> readTraceFile(std::istream& lines) {
    TraceReader reader;
    for (std::string line; std::getline(lines, line);)
        reader.read(line);
    return reader.finish();
}

} // namespace core
