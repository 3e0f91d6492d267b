// Brings each new file into its backup folder, where nothing sees it yet, by the cheapest way that there is.

#include "installer/os/direct_writer.h"
#include "installer/transaction/changes.h"

namespace installer {
namespace {

/// Returns the hash of what it wrote.
Result<std::string> receive(const PutFile& file, int descriptor, Contents& contents) {
    DirectWriter writer(descriptor, file.path);
    std::uint64_t received = 0;
    TRY(contents.send(file, [&](std::string_view piece) -> Result<> {
        if (piece.size() > file.size - received)
            return fail(ErrorCode::BadStream, file.path, "longer than announced");
        received += piece.size();
        return writer.append(piece);
    }));
    return writer.finish();
}

/// Gives the new file the mode and owner of `like`, and returns its hash.
Result<std::string> stage(const PutFile& file, const Folder& folder, const Path& name, const Node& like,
                          Contents& contents) {
    // A header is not worth the trouble, and one text may serve under two names.
    const Path holder = file.size >= bufferSize ? contents.fileHolding(file) : Path();
    if (!holder.empty() && TRY(folder.createSharing(name, like, holder)))
        return folder.hash(name);
    std::string hash;
    TRY(folder.create(name, like, [&](int descriptor) -> Result<> {
        hash = TRY(receive(file, descriptor, contents));
        return {};
    }));
    return hash;
}

} // namespace

Result<> stageFiles(Record& record, const Transaction& transaction, Contents& contents, const Trust& trust) {
    size_t index = 0; // Files come first among the entries, in the order of their steps.
    for (const Step& step : transaction.steps) {
        const auto* file = std::get_if<PutFile>(&step);
        if (file == nullptr)
            continue;
        const Folder folder = TRY(makeBackupFolder(record, file->path.parent_path(), trust));
        const Path name = Record::stagedName(index);
        Node& recorded = record.entries[index++].after;
        recorded.sha256 = TRY(stage(*file, folder, name, recorded, contents));
        const bool hasOtherHash = !file->sha256.empty() && file->sha256 != recorded.sha256;
        if (hasOtherHash || TRY(folder.inspect(name)).size != file->size)
            return fail(ErrorCode::BadStream, file->path, "not the announced content");
    }
    return contents.finish();
}

} // namespace installer
