#pragma once

// Changes to folders that cannot be redirected by a link.

#include "installer/os/file.h"
#include "installer/plan/node.h"

#include <optional>
#include <set>

#include <sys/stat.h>

namespace installer {

/// Which folders may be worked in.
struct Trust {
    bool rootOnly = false;           ///< Every folder on the way must be root's, and closed to other writers.
    std::set<Path> excused;          ///< Folders of root's that are open now, but that this transaction closes.
    bool linksCountAsAbsent = false; ///< A folder that has become a link is someone's later change, and no error.
};

/// What a path is, by way of any links above it. That is good enough for looking, never for changing.
Result<Node> lookAt(const Path& path);

/// An open folder. Every change goes through one, so no link is followed and no path can be swapped mid-way.
class Folder {
public:
    /// `path` must be absolute and free of links. Gives nothing if it does not exist.
    static Result<std::optional<Folder>> find(const Path& path, const Trust& trust);
    static Result<Folder> open(const Path& path, const Trust& trust);
    /// Opens it, and first makes it and those above it if they are absent.
    static Result<Folder> make(const Path& path, const Trust& trust, mode_t mode);

    const Path& path() const { return m_path; }
    Result<Node> inspect(const Path& name) const;
    Result<std::string> hash(const Path& name) const;
    Result<std::string> read(const Path& name) const;
    Result<std::uint64_t> freeBytes() const;
    Result<dev_t> device() const;
    Result<> requireWritable() const;
    bool isSameFile(const Path& name, const Folder& other, const Path& otherName) const;

    /// Creates a new file with the mode and owner of `like`, has `fill` write it, and syncs it.
    Result<> create(const Path& name, const Node& like, const std::function<Result<>(int)>& fill) const;
    /// The same with the bytes of `source`, if they need not be written again: a file without a name takes this one,
    /// and any other is cloned where the file system can share blocks. Returns false if neither can be done.
    Result<bool> createSharing(const Path& name, const Node& like, const Path& source) const;
    /// Writes what is to become `name` under a temporary name, which it returns.
    Result<Path> stageText(const Path& name, std::string_view text, const Node& like) const;
    /// Whether renaming one file over the other would lose nothing: no second name, owner, ACL or other attribute.
    Result<bool> canTakeThePlaceOf(const Path& newName, const Path& name) const;
    /// Writes into the file itself.
    Result<> overwrite(const Path& name, std::string text) const;
    /// These two replace `name` in one rename.
    Result<> replaceWithText(const Path& name, std::string_view text, const Node& like) const;
    Result<> replaceWithLink(const Path& name, const Node& link) const;
    /// Removes what an interrupted replacement of `name` left.
    Result<> removeTemporaryOf(const Path& name) const;

    Result<> move(const Path& name, const Folder& to, const Path& newName) const;
    /// With its mode, and its time, by which Python tells whether bytecode is current. It gets its name once it is
    /// whole.
    Result<> copy(const Path& name, const Folder& to, const Path& newName) const;
    /// For a file that may have to go to another file system.
    Result<> moveOrCopy(const Path& name, const Folder& to, const Path& newName) const;
    Result<> hardLink(const Path& name, const Folder& to, const Path& newName) const;
    Result<> setMode(const Path& name, mode_t mode) const;
    /// These four succeed if there is nothing to do.
    Result<> makeFolder(const Path& name, mode_t mode) const;
    Result<> remove(const Path& name) const;
    Result<> removeFolderIfEmpty(const Path& name) const;
    Result<> removeTree(const Path& name) const;

    Result<> sync() const;
    /// One call for the work of thousands.
    Result<> syncFileSystem() const;

private:
    Folder(Fd descriptor, Path path) : m_descriptor(std::move(descriptor)), m_path(std::move(path)) {}
    Result<Fd> openEntry(const Path& name) const;
    Result<> settle(const Fd& file, const Path& name, const Node& like) const;
    Result<> check(int status, const Path& name) const;

    Fd m_descriptor;
    Path m_path;
};

/// What `path` is now; absent if its folder is.
Result<Node> inspect(const Path& path, const Trust& trust);

} // namespace installer
