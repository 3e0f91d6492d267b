#include "core/packages/owners.h"

#include "core/base/background.h"
#include "core/packages/python/owners.h"
#include "core/packages/system/distribution.h"
#include "core/packages/system/system_manager.h"

namespace core {

Owners readSystemOwners(const Ledgers& ledgers) {
    Owners owners;
    for (const installer::Record* record : ledgers.inForce()) {
        for (const installer::EntryChange& entry : record->entries()) {
            if (entry.after.kind == installer::Node::Kind::File)
                owners.files[entry.path] = {
                    .manager = Manager::CudnnSetup, .package = record->id, .hash = entry.after.sha256};
            else
                owners.files.erase(entry.path);
        }
    }
    const Distribution distribution = findDistribution();
    // rpm is a program of its own, which can answer while the others' files are read.
    Owners ofRpm;
    auto rpm = inBackground([&] { return addRpmOwners(ofRpm, distribution); });
    for (const Expected<>& read : {addDpkgOwners(owners, distribution), addPacmanOwners(owners), rpm.get()})
        if (!read)
            owners.unreadable = read.error();
    for (const auto& [file, owner] : ofRpm.files)
        owners.files[file] = owner;
    return owners;
}

void addEnvironmentOwners(Owners& owners, const Path& libraries) {
    const Path prefix = libraries.parent_path();
    const bool isWheel = prefix.filename() == "cudnn" && prefix.parent_path().filename() == "nvidia";
    if (isWheel)
        addWheelOwners(owners, prefix.parent_path().parent_path());
    else
        addCondaOwners(owners, prefix);
}

} // namespace core
