#pragma once

// A log as it is searched, so that how it was shown, wrapped, pasted or saved makes no difference.

#include <QString>

#include <string>
#include <vector>

namespace core {

/// In lower case, and without white space, terminal codes, frames and quotation marks, or what a launcher or a logger
/// puts in front of every line.
class SqueezedLog {
public:
    explicit SqueezedLog(std::string_view log);

    std::string_view text() const { return m_text; }
    /// The log's own line, less its terminal codes, that a place in the text comes from.
    QString lineAt(size_t offset) const;
    /// The log up to the end of that line.
    std::string_view upToLineAt(size_t offset) const;

private:
    struct LineStart {
        std::uint32_t inText = 0, inLog = 0;
    };

    std::string_view m_log;
    std::string m_text;
    std::vector<LineStart> m_lineStarts;
};

/// A message as it would stand in a squeezed log.
std::string squeezed(std::string_view message);

} // namespace core
