#include "core/planning/surroundings.h"

#include <sys/stat.h>

namespace core {

std::vector<Path> ScannedSurroundings::entriesOf(const Path& folder) const {
    std::vector<Path> entries;
    for (const std::string& name : m_disk.namesIn(m_disk.real(folder)))
        entries.push_back(folder / name);
    return entries;
}

installer::Result<> ScannedSurroundings::requireRootsOwn(const Path& folder) const {
    for (const FileFacts& level : m_disk.foldersDownTo(m_disk.realToBe(folder))) {
        // Another step may close such a folder, so that is left to the rehearsal of the whole plan.
        const bool mayYetBeClosed = level.user == 0 && (level.mode & S_IWOTH) != 0;
        if (m_disk.entryAt(level.path).openToUsers && !mayYetBeClosed)
            return installer::fail(installer::ErrorCode::UnsafeFolder, level.path);
    }
    return {};
}

} // namespace core
