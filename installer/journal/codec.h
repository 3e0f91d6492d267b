#pragma once

// The JSON of all that is stored or sent to the helper. Decoding trusts no input.

#include "installer/journal/summary.h"

namespace installer {

/// Raised with every change to a record's layout. Each step up has a migration in migrations.cpp, and a sample in
/// tests/data.
constexpr int journalFormat = 6;
constexpr int managedFilesFormat = 2;
constexpr int indexFormat = 1;
constexpr int helperProtocol = 5;

/// What the helper is asked to do.
struct Request {
    enum class Task { Apply, Undo, Recover, FreeBackups };

    Task task = Task::Recover;
    Transaction transaction;      ///< Undo uses only its id, and the run that removes packages.
    std::vector<Path> spared;     ///< For Recover: see UndoContext.
    std::vector<std::string> ids; ///< For FreeBackups.
};

std::string encodeManagedFiles(const ManagedFiles& files);
Result<ManagedFiles> decodeManagedFiles(std::string_view text, const Path& file);

std::string encodeRecord(const Record& record);
Result<Record> decodeRecord(std::string_view text, const Path& file);

std::string encodeIndex(const JournalIndex& index);
Result<JournalIndex> decodeIndex(std::string_view text);

/// Requests and replies are one line each.
std::string encodeRequest(const Request& request);
Result<Request> decodeRequest(std::string_view line);
std::string encodeReply(const Result<>& outcome);
Result<> decodeReply(std::string_view line);

/// Who asked for what, and how it ended. It is JSON, so that no name can pose as another line of the log.
std::string encodeLogLine(const Request& request, uid_t caller, const Result<>& outcome);

/// The helper's first line, which tells "never started" from "failed".
constexpr std::string_view helperGreeting = "cudnn-setup-helper";
/// Begins each line before the reply, which is one that apt, dnf or a kernel's tool has printed.
constexpr char toolOutputMark = '>';
/// Follows the last file's bytes. Without it the helper changes nothing.
constexpr std::string_view endOfContents = "commit\n";

std::string nameOf(Action action);
bool isValidId(std::string_view id);

} // namespace installer
