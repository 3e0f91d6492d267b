#include "installer/journal/journal.h"

#include "installer/journal/codec.h"

#include <algorithm>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace installer {
namespace {

Result<Fd> takeLock(const Path& path) {
    // Closed to others, or any user could hold it and stop every install.
    Fd lock(open(path.c_str(), O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0600));
    if (!lock)
        return systemError(path);
    if (flock(lock.get(), LOCK_EX | LOCK_NB) != 0) {
        if (errno != EWOULDBLOCK)
            return systemError(path);
        const std::string holder = readAll(lock.get(), path).value_or("");
        return fail(ErrorCode::Busy, path, holder.substr(0, holder.find('\n')));
    }
    // Only for that message, so a full disk must not stop an undo here.
    std::ignore = writeAll(lock.get(), std::to_string(getpid()) + "\n", path);
    return lock;
}

const Path reserveName = "reserve";

/// Even an undo must write its record first. So some room is set aside while there is plenty, and given up when the
/// disk is full. A journal works without it, so a failure here is none.
void manageReserve(const Folder& state) {
    constexpr std::uint64_t largest = 1 << 20;
    const std::uint64_t free = state.freeBytes().value_or(0);
    const Node reserve = state.inspect(reserveName).value_or(Node());
    if (reserve.exists()) {
        if (free < reserve.size || reserve.size == 0)
            std::ignore = state.remove(reserveName);
    } else if (const auto size = static_cast<off_t>(std::min(largest, free / 3)); size > 0) {
        const Fd file(open((state.path() / reserveName).c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600));
        std::ignore = posix_fallocate(file.get(), 0, size);
    }
}

Path fileNameOf(const std::string& id) {
    return recordFile({}, id).filename();
}

Node plainFile() {
    return {.kind = Node::Kind::File, .mode = 0644, .user = geteuid(), .group = getegid()};
}

} // namespace

bool isBeingWorkedOn(const Record& record) {
    const std::string status = readText("/proc/" + std::to_string(record.process) + "/stat").value_or("");
    return record.process != getpid() && status.find("(cudnn-setup") != std::string::npos &&
           status.find(") Z ") == std::string::npos;
}

Result<Journal> Journal::lock(const Path& stateFolder, Scope scope) {
    std::error_code error;
    const Path real = fs::weakly_canonical(stateFolder, error);
    if (error)
        return fail(ErrorCode::System, stateFolder, error.message());
    // Anyone may read the system's history. A user's may quote their start-up files.
    const bool system = scope == Scope::System;
    Folder folder = TRY(Folder::make(real / "journal", {system, {}}, system ? 0755 : 0700));
    Fd lock = TRY(takeLock(real / "lock"));
    for (const Path& file : listFolder(folder.path()))
        if (file.extension() == ".cudnn-setup-new")
            TRY(folder.remove(file.filename()));
    if (const Result<Folder> state = Folder::open(real, {}))
        manageReserve(*state);
    return Journal(std::move(folder), std::move(lock), scope);
}

Ledger Journal::read(const Wanted& isWanted) const {
    // Reading this many records costs about as much as writing the index.
    constexpr size_t mostUnindexed = 16;
    const Path stateFolder = m_folder.path().parent_path();
    JournalReading reading = readJournal(stateFolder, isWanted);
    if (reading.unindexedCount > mostUnindexed)
        if (const Result<Folder> state = Folder::open(stateFolder, {}))
            std::ignore = state->replaceWithText(indexName, encodeIndex(reading.index), plainFile());
    return std::move(reading.ledger);
}

Result<> Journal::save(Record& record, State state) const {
    record.state = state;
    record.process = getpid();
    const auto write = [&] {
        return m_folder.replaceWithText(fileNameOf(record.id), encodeRecord(record), plainFile());
    };
    Result<> written = write();
    // An exhausted quota shows only now.
    const bool lackedRoom = !written && written.error().code == ErrorCode::NoSpace;
    if (lackedRoom && unlink((m_folder.path().parent_path() / reserveName).c_str()) == 0)
        return write();
    return written;
}

Result<> Journal::erase(const Record& record) const {
    TRY(m_folder.removeTemporaryOf(fileNameOf(record.id)));
    TRY(m_folder.remove(fileNameOf(record.id)));
    return m_folder.sync();
}

} // namespace installer
