#pragma once

// Recognises known error messages in a log, in bounded memory.

#include "core/base/version.h"

#include <QStringList>
#include <set>

namespace core {

/// A known message in a log.
struct LogMatch {
    QString line; ///< As the log has it, less colour codes.
    QStringList causes;
    std::optional<int> wantedMajor;
    std::optional<Version> loaded;
    std::string library;     ///< The one of CUDA's that the message names, if any.
    bool isOfABuild = false; ///< A compiler, a linker or CMake said it.
    bool isVague = false;    ///< It says that something failed, and not why.
};

/// Finds the messages of resources/data/errors.json in a log of any length, a stretch at a time. Colour codes,
/// timestamps, progress bars and wrapped lines make no difference.
class LogMatcher {
public:
    struct Hit {
        size_t offset = 0;
        LogMatch match;
        QString name, instead;
    };

    void add(std::string_view piece);
    /// In the order of the log.
    std::vector<LogMatch> finish();

private:
    void search();

    std::string m_pending;
    std::set<qsizetype> m_matchedRules;
    std::vector<Hit> m_hits;
};

std::vector<LogMatch> matchLog(std::string_view log);

} // namespace core
