#include "installer/journal/journal.h"

#include "installer/journal/codec.h"

#include <algorithm>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace installer {
namespace {

Result<Folder> makeAndOpen(const Path& path, const Trust& trust, mode_t mode) {
    if (std::optional<Folder> folder = TRY(Folder::find(path, trust)))
        return *std::move(folder);
    TRY(TRY(makeAndOpen(path.parent_path(), trust, mode)).makeFolder(path.filename(), mode));
    return Folder::open(path, trust);
}

Result<Fd> takeLock(const Path& path) {
    // Closed to others, or any user could hold it and stop every install.
    Fd lock(open(path.c_str(), O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0600));
    if (!lock)
        return systemFault(path);
    if (flock(lock.get(), LOCK_EX | LOCK_NB) != 0) {
        if (errno != EWOULDBLOCK)
            return systemFault(path);
        const std::string holder = readAll(lock.get(), path).value_or("");
        return fault(FaultCode::Busy, path, holder.substr(0, holder.find('\n')));
    }
    // Only for that message, so a full disk must not stop an undo here.
    std::ignore = writeAll(lock.get(), std::to_string(getpid()) + "\n", path);
    return lock;
}

Path fileNameOf(const Record& record) {
    return record.id + ".json";
}

} // namespace

Ledger readLedger(const Path& stateFolder) {
    Ledger ledger;
    for (const Path& file : listFolder(stateFolder / "journal")) {
        if (file.extension() != ".json")
            continue;
        auto record = readText(file).and_then([&](const std::string& text) { return decodeRecord(text, file); });
        if (record && (!isValidId(record->id) || fileNameOf(*record) != file.filename()))
            record = fault(FaultCode::DamagedRecord, file, "its id is not its name");
        if (record)
            ledger.records.push_back(*std::move(record));
        else
            ledger.unreadable.push_back(record.error());
    }
    std::sort(ledger.records.begin(), ledger.records.end(),
              [](const Record& a, const Record& b) { return a.time < b.time; });
    return ledger;
}

bool isBeingWorkedOn(const Record& record) {
    const std::string status = readText("/proc/" + std::to_string(record.process) + "/stat").value_or("");
    return record.process != getpid() && status.find("(cudnn-setup") != std::string::npos &&
           status.find(") Z ") == std::string::npos;
}

Result<Journal> Journal::lock(const Path& stateFolder, Scope scope) {
    std::error_code error;
    const Path real = fs::weakly_canonical(stateFolder, error);
    if (error)
        return fault(FaultCode::System, stateFolder, error.message());
    // Anyone may read the system's history. A user's may quote their start-up files.
    const bool system = scope == Scope::System;
    Folder folder = TRY(makeAndOpen(real / "journal", {system, {}}, system ? 0755 : 0700));
    Fd lock = TRY(takeLock(real / "lock"));
    for (const Path& file : listFolder(folder.path()))
        if (file.extension() == ".cudnn-setup-new")
            TRY(folder.remove(file.filename()));
    return Journal(std::move(folder), std::move(lock), scope);
}

Result<> Journal::save(Record& record, State state) const {
    record.state = state;
    record.process = getpid();
    return m_folder.replaceWithText(fileNameOf(record), encodeRecord(record),
                                    {Node::Kind::File, 0644, geteuid(), getegid()});
}

Result<> Journal::erase(const Record& record) const {
    TRY(m_folder.removeTemporaryOf(fileNameOf(record)));
    TRY(m_folder.remove(fileNameOf(record)));
    return m_folder.sync();
}

} // namespace installer
