#pragma once

// The journal's index, which spares reading every old record.

#include "installer/plan/record.h"

namespace installer {

/// What a journal's index keeps of a finished record.
struct Summary {
    std::string id;
    Action action = Action::Install;
    std::string subject;
    std::int64_t time = 0;
    uid_t caller = 0;
    State state = State::Committed;
    bool backupsFreed = false;
    std::uint64_t backupBytes = 0;
    std::string footprint; ///< Equal for records that changed the same names.
    /// Of the record's file. A summary counts only while these match.
    std::int64_t fileChanged = 0;
    std::uint64_t fileSize = 0;

    static Summary of(const Record& record, const Node& file);
    bool describes(const Node& file) const { return file.changed == fileChanged && file.size == fileSize; }
    Record abridged() const;
};

/// Only a short cut: a journal reads the same without it.
struct JournalIndex {
    std::vector<Summary> summaries;
};

} // namespace installer
