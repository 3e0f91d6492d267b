#pragma once

// Recognises known error messages in a log, in bounded memory.

#include "core/base/paths.h"
#include "core/model/compiler.h"

#include <QStringDecoder>
#include <QStringList>
#include <set>

namespace core {

/// A known message in a log.
struct LogMatch {
    QString line; ///< As the log has it, less colour codes.
    QStringList causes;
    std::optional<int> wantedMajor;
    std::optional<Version> loaded;
    std::string library;                   ///< The one of CUDA's that the message names, if any.
    std::optional<FailedBuild::Sign> sign; ///< If a compiler, a linker, CMake or a setup.py said it.
    bool isOfExtension = false;            ///< Only a build for a Python framework says it.
    std::optional<Version> architecture;   ///< The compute capability that it names, if any.
    bool isVague = false;                  ///< It says that something failed, and not why.
    Path environment;                      ///< The Python environment that the traceback around it names, if any.

    /// Whether a build said it of cuDNN's own files.
    bool isOfCudnnBuild() const;
};

/// Finds the messages of resources/data/errors.json in a log of any length, a stretch at a time.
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
    void addUtf8(std::string_view piece);
    void search();

    std::optional<QStringDecoder> m_decoder; ///< Known from the first piece on. It is not valid for UTF-8.
    std::string m_pending;
    std::set<qsizetype> m_matchedRules;
    std::vector<Hit> m_hits;
};

std::vector<LogMatch> matchLog(std::string_view log);
/// Nothing if none of them is of a build.
std::optional<FailedBuild> failedBuildIn(const std::vector<LogMatch>& matches);

} // namespace core
