// A folder that a transaction makes on the way to its files. Staging needs it already, so that is when it is made.

#include "installer/changes/changes.h"

#include <algorithm>

namespace installer {

Result<Folder> surveyFolder(const Path& folder, const Trust& trust, std::vector<NewFolder>& newFolders) {
    if (std::optional<Folder> found = TRY(Folder::find(folder, trust)))
        return *std::move(found);
    Folder above = TRY(surveyFolder(folder.parent_path(), trust, newFolders));
    if (std::ranges::count(newFolders, folder, &NewFolder::path) == 0)
        newFolders.push_back({folder});
    return above;
}

Result<> stage(NewFolder& change, const ApplyContext& context) {
    return TRY(Folder::open(change.path.parent_path(), context.trust)).makeFolder(change.path.filename(), 0755);
}

Result<> unstage(const NewFolder& change, const ChangeContext& context) {
    const std::optional<Folder> above = TRY(Folder::find(change.path.parent_path(), context.trust));
    if (!above)
        return {};
    TRY(above->removeFolderIfEmpty(change.path.filename()));
    return above->sync();
}

} // namespace installer
