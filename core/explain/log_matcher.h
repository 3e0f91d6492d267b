#pragma once

#include "core/base/version.h"

#include <QStringList>

namespace core {

constexpr std::uint64_t largestLog = 200'000'000;

/// A known message in a log.
struct LogMatch {
    QString line; ///< As the log has it, less colour codes.
    QStringList causes;
    std::optional<int> wantedMajor;
    std::optional<Version> loaded;
};

/// By the rules in resources/data/errors.json, in the order of the log. Colour codes, timestamps, CRLF and wrapped
/// lines make no difference.
std::vector<LogMatch> matchLog(std::string_view log);

} // namespace core
