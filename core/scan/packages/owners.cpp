#include "core/scan/packages/owners.h"

#include "core/scan/packages/package_manager.h"

namespace core {

Owners readSystemOwners(const Ledgers& ledgers) {
    Owners owners;
    for (const installer::Record* record : ledgers.inForce()) {
        for (const installer::EntryChange& entry : record->entries) {
            if (entry.after.kind == installer::Node::Kind::File)
                owners.files[entry.path] = {
                    .manager = Manager::CudnnSetup, .package = record->id, .hash = entry.after.sha256};
            else
                owners.files.erase(entry.path);
        }
    }
    Dpkg().addFilesTo(owners);
    Pacman().addFilesTo(owners);
    Rpm().addFilesTo(owners);
    return owners;
}

void addEnvironmentOwners(Owners& owners, const Path& libraries) {
    const Path prefix = libraries.parent_path();
    const bool isWheel = prefix.filename() == "cudnn" && prefix.parent_path().filename() == "nvidia";
    if (isWheel)
        Pip(prefix.parent_path().parent_path()).addFilesTo(owners);
    else
        Conda(prefix).addFilesTo(owners);
}

} // namespace core
