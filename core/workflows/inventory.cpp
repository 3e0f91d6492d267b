#include "core/workflows/inventory.h"

#include "core/model/change.h"
#include "core/releases/cache.h"

#include <QDirIterator>

namespace core {

ToolkitFacts measureToolkit(const Toolkit& toolkit, const Monitor& monitor) {
    ToolkitFacts facts{.owner = nameOfUser(QFileInfo(toText(toolkit.root)).ownerId())};
    if (toolkit.kind != Toolkit::Kind::Nvidia)
        return facts;
    facts.bytes = 0;
    QDirIterator files(toText(toolkit.root), QDir::Files | QDir::NoSymLinks, QDirIterator::Subdirectories);
    while (files.hasNext() && !monitor.isCancelled())
        *facts.bytes += static_cast<std::uint64_t>(files.nextFileInfo().size());
    return facts;
}

Storage storageOf(const Machine& machine) {
    const Cache cache(machine.caller);
    Storage storage{.downloadBytes = cache.bytes(), .downloadsFolder = cache.folder(), .downloads = cache.offers()};
    for (const Change& change : history(machine.ledgers))
        storage.backupBytes += change.backupBytes;
    return storage;
}

} // namespace core
