#include "installer/os/folder.h"

#include "installer/os/hashing.h"
#include "installer/os/owners_rights.h"
#include "installer/os/writers.h"

#include <array>
#include <climits>

#include <fcntl.h>
#include <linux/fs.h>
#include <map>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/xattr.h>
#include <unistd.h>

namespace installer {
namespace {

/// Fixed, so that recovery can find it; hidden and oddly ended, so that no *.conf or *.sh pattern takes it.
Path temporaryOf(const Path& name) {
    return "." + name.string() + ".cudnn-setup-new";
}

/// ACLs are among them.
std::map<std::string, std::string> extendedAttributesOf(const Fd& file) {
    constexpr size_t longest = 65536; // The kernel's limit, for the list and for a value.
    std::string names(longest, '\0');
    names.resize(static_cast<size_t>(std::max<ssize_t>(0, flistxattr(file.get(), names.data(), names.size()))));
    std::map<std::string, std::string> attributes;
    for (size_t start = 0; start < names.size(); start = names.find('\0', start) + 1) {
        std::string& value = attributes[&names[start]];
        value.resize(longest);
        value.resize(
            static_cast<size_t>(std::max<ssize_t>(0, fgetxattr(file.get(), &names[start], value.data(), longest))));
    }
    return attributes;
}

/// Less a link's target.
Node nodeOf(const struct stat& status) {
    Node node{.kind = Node::Kind::Other, .mode = status.st_mode & 07777, .user = status.st_uid, .group = status.st_gid};
    const auto nanoseconds = [](const timespec& time) {
        constexpr std::uint64_t inASecond = 1'000'000'000; // Unsigned, since a file may claim any year.
        return static_cast<std::int64_t>(static_cast<std::uint64_t>(time.tv_sec) * inASecond +
                                         static_cast<std::uint64_t>(time.tv_nsec));
    };
    node.changed = nanoseconds(status.st_ctim);
    node.written = nanoseconds(status.st_mtim);
    node.identity = {status.st_dev, status.st_ino};
    if (S_ISREG(status.st_mode)) {
        node.kind = Node::Kind::File;
        node.size = static_cast<std::uint64_t>(status.st_size);
    } else if (S_ISDIR(status.st_mode)) {
        node.kind = Node::Kind::Folder;
    } else if (S_ISLNK(status.st_mode)) {
        node.kind = Node::Kind::Link;
    }
    return node;
}

Result<> requireTrusted(const Fd& folder, const Path& path, const Trust& trust) {
    struct stat status {};
    if (fstat(folder.get(), &status) != 0)
        return systemError(path);
    Node node = nodeOf(status);
    if (trust.excused.contains(path))
        node.mode = 0755;
    if (trust.rootOnly && writersOf(path, node) == Writers::Others)
        return fail(ErrorCode::UnsafeFolder, path);
    return {};
}

} // namespace

Result<Node> lookAt(const Path& path) {
    struct stat status {};
    if (lstat(path.c_str(), &status) != 0)
        return errno == ENOENT || errno == ENOTDIR ? Result<Node>() : systemError(path);
    Node node = nodeOf(status);
    std::error_code ignored;
    if (node.kind == Node::Kind::Link)
        node.target = fs::read_symlink(path, ignored);
    return node;
}

Result<std::optional<Folder>> Folder::find(const Path& path, const Trust& trust) {
    Fd current;
    Path reached;
    for (const Path& name : path) {
        reached /= name;
        Fd next(openat(current.get(), name.c_str(), O_PATH | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
        if (!next && (errno == ENOENT || (errno == ENOTDIR && trust.linksCountAsAbsent)))
            return std::nullopt;
        if (!next)
            return errno == ENOTDIR ? fail(ErrorCode::UnsafeFolder, reached) : systemError(reached);
        TRY(requireTrusted(next, reached, trust));
        current = std::move(next);
    }
    Fd readable(openat(current.get(), ".", O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    if (!readable)
        return systemError(path);
    return Folder(std::move(readable), path);
}

Result<Folder> Folder::open(const Path& path, const Trust& trust) {
    std::optional<Folder> folder = TRY(find(path, trust));
    if (!folder)
        return fail(ErrorCode::System, path, std::strerror(ENOENT));
    return *std::move(folder);
}

Result<Folder> Folder::make(const Path& path, const Trust& trust, mode_t mode) {
    if (std::optional<Folder> folder = TRY(find(path, trust)))
        return *std::move(folder);
    TRY(TRY(make(path.parent_path(), trust, mode)).makeFolder(path.filename(), mode));
    return open(path, trust);
}

Result<> Folder::check(int status, const Path& name) const {
    if (status != 0)
        return systemError(name.empty() ? m_path : m_path / name);
    return {};
}

Result<Node> Folder::inspect(const Path& name) const {
    struct stat status {};
    if (fstatat(m_descriptor.get(), name.c_str(), &status, AT_SYMLINK_NOFOLLOW) != 0)
        return errno == ENOENT ? Result<Node>() : systemError(m_path / name);
    Node node = nodeOf(status);
    if (node.kind == Node::Kind::Link) {
        std::array<char, PATH_MAX> target{};
        if (readlinkat(m_descriptor.get(), name.c_str(), target.data(), target.size() - 1) < 0)
            return systemError(m_path / name);
        node.target = target.data();
    }
    return node;
}

Result<Fd> Folder::openEntry(const Path& name) const {
    Fd file(openat(m_descriptor.get(), name.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
    if (!file)
        return systemError(m_path / name);
    return file;
}

Result<std::string> Folder::hash(const Path& name) const {
    const Fd file = TRY(openEntry(name));
    return hashOpenFile(file.get(), m_path / name);
}

Result<std::string> Folder::read(const Path& name) const {
    const Fd file = TRY(openEntry(name));
    return readAll(file.get(), m_path / name);
}

Result<std::uint64_t> Folder::freeBytes() const {
    struct statvfs status {};
    TRY(check(fstatvfs(m_descriptor.get(), &status), {}));
    return status.f_bavail * status.f_frsize;
}

Result<dev_t> Folder::device() const {
    struct stat status {};
    TRY(check(fstat(m_descriptor.get(), &status), {}));
    return status.st_dev;
}

Result<> Folder::requireWritable() const {
    return check(faccessat(m_descriptor.get(), ".", W_OK, 0), {});
}

bool Folder::isSameFile(const Path& name, const Folder& other, const Path& otherName) const {
    struct stat mine {};
    struct stat theirs {};
    return fstatat(m_descriptor.get(), name.c_str(), &mine, AT_SYMLINK_NOFOLLOW) == 0 &&
           fstatat(other.m_descriptor.get(), otherName.c_str(), &theirs, AT_SYMLINK_NOFOLLOW) == 0 &&
           mine.st_dev == theirs.st_dev && mine.st_ino == theirs.st_ino;
}

Result<> Folder::create(const Path& name, const Node& like, const std::function<Result<>(int)>& fill) const {
    const Fd file(openat(m_descriptor.get(), name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600));
    if (!file)
        return systemError(m_path / name);
    TRY(fill(file.get()));
    return settle(file, name, like);
}

Result<bool> Folder::createSharing(const Path& name, const Node& like, const Path& source) const {
    const Fd original = TRY(openForReading(source));
    struct stat status {};
    const bool hasNoName = fstat(original.get(), &status) == 0 && status.st_nlink == 0;
    if (hasNoName && linkat(AT_FDCWD, source.c_str(), m_descriptor.get(), name.c_str(), AT_SYMLINK_FOLLOW) == 0) {
        TRY(settle(original, name, like));
        return true;
    }
    const Fd clone(openat(m_descriptor.get(), name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600));
    if (!clone)
        return systemError(m_path / name);
    const bool isCloned = ioctl(clone.get(), FICLONE, original.get()) == 0;
    TRY(isCloned ? settle(clone, name, like) : remove(name));
    return isCloned;
}

/// Gives a new file its owner and mode, and syncs it.
Result<> Folder::settle(const Fd& file, const Path& name, const Node& like) const {
    // An ordinary user cannot give a file away, or to a group that they are not in; it then stays theirs.
    if (fchown(file.get(), like.user, like.group) != 0 && (hasRootsRightsToFiles() || errno != EPERM))
        return systemError(m_path / name);
    TRY(check(fchmod(file.get(), like.mode), name));
    return check(fsync(file.get()), name);
}

Result<Path> Folder::stageText(const Path& name, std::string_view text, const Node& like) const {
    TRY(removeTemporaryOf(name));
    TRY(create(temporaryOf(name), like, [&](int file) { return writeAll(file, text, m_path / name); }));
    return temporaryOf(name);
}

Result<bool> Folder::canTakeThePlaceOf(const Path& newName, const Path& name) const {
    const Fd newFile = TRY(openEntry(newName));
    const Fd oldFile = TRY(openEntry(name));
    struct stat newStatus {};
    struct stat oldStatus {};
    TRY(check(fstat(newFile.get(), &newStatus), name));
    TRY(check(fstat(oldFile.get(), &oldStatus), name));
    const bool hasSameOwner = newStatus.st_uid == oldStatus.st_uid && newStatus.st_gid == oldStatus.st_gid;
    return oldStatus.st_nlink == 1 && hasSameOwner && extendedAttributesOf(newFile) == extendedAttributesOf(oldFile);
}

Result<> Folder::overwrite(const Path& name, std::string text) const {
    const Fd file(openat(m_descriptor.get(), name.c_str(), O_WRONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
    if (!file)
        return systemError(m_path / name);
    // Blank lines cover the rest of a longer old text, so that the file is a whole script at every moment.
    const size_t size = text.size();
    text.resize(std::max<size_t>(size, TRY(inspect(name)).size), '\n');
    TRY(writeAll(file.get(), text, m_path / name));
    TRY(check(ftruncate(file.get(), static_cast<off_t>(size)), name));
    return check(fsync(file.get()), name);
}

Result<> Folder::replaceWithText(const Path& name, std::string_view text, const Node& like) const {
    TRY(move(TRY(stageText(name, text, like)), *this, name));
    return sync();
}

Result<> Folder::replaceWithLink(const Path& name, const Node& link) const {
    const Path temporary = temporaryOf(name);
    TRY(remove(temporary));
    TRY(check(symlinkat(link.target.c_str(), m_descriptor.get(), temporary.c_str()), name));
    if (hasRootsRightsToFiles())
        TRY(check(fchownat(m_descriptor.get(), temporary.c_str(), link.user, link.group, AT_SYMLINK_NOFOLLOW), name));
    return move(temporary, *this, name);
}

Result<> Folder::removeTemporaryOf(const Path& name) const {
    return remove(temporaryOf(name));
}

Result<> Folder::move(const Path& name, const Folder& to, const Path& newName) const {
    return to.check(renameat(m_descriptor.get(), name.c_str(), to.m_descriptor.get(), newName.c_str()), newName);
}

Result<> Folder::copy(const Path& name, const Folder& to, const Path& newName) const {
    const Fd original = TRY(openEntry(name));
    struct stat status {};
    TRY(check(fstat(original.get(), &status), name));
    const Path temporary = temporaryOf(newName);
    TRY(to.remove(temporary));
    TRY(to.create(temporary, nodeOf(status), [&](int file) -> Result<> {
        const auto write = [&](std::string_view piece) { return writeAll(file, piece, to.m_path / newName); };
        TRY(readInto(original.get(), write, m_path / name));
        const std::array times{status.st_atim, status.st_mtim};
        return to.check(futimens(file, times.data()), newName);
    }));
    return to.move(temporary, to, newName);
}

Result<> Folder::moveOrCopy(const Path& name, const Folder& to, const Path& newName) const {
    const int status = renameat(m_descriptor.get(), name.c_str(), to.m_descriptor.get(), newName.c_str());
    if (status == 0 || errno != EXDEV)
        return to.check(status, newName);
    TRY(copy(name, to, newName));
    TRY(to.sync());
    return remove(name);
}

Result<> Folder::removeTree(const Path& name) const {
    if (TRY(inspect(name)).kind != Node::Kind::Folder)
        return remove(name);
    const Folder below = TRY(open(m_path / name, {}));
    for (const Path& entry : listFolder(below.path()))
        TRY(below.removeTree(entry.filename()));
    return check(unlinkat(m_descriptor.get(), name.c_str(), AT_REMOVEDIR), name);
}

Result<> Folder::hardLink(const Path& name, const Folder& to, const Path& newName) const {
    return check(linkat(m_descriptor.get(), name.c_str(), to.m_descriptor.get(), newName.c_str(), 0), name);
}

Result<> Folder::setMode(const Path& name, mode_t mode) const {
    // fchmodat follows links, and the owner cannot open a mode 000 file; a handle's name in /proc has neither flaw.
    const Fd handle(openat(m_descriptor.get(), name.c_str(), O_PATH | O_NOFOLLOW | O_CLOEXEC));
    struct stat status {};
    if (!handle || fstat(handle.get(), &status) != 0)
        return systemError(m_path / name);
    if (S_ISLNK(status.st_mode))
        return fail(ErrorCode::StalePlan, m_path / name);
    return check(chmod(("/proc/self/fd/" + std::to_string(handle.get())).c_str(), mode), name);
}

Result<> Folder::makeFolder(const Path& name, mode_t mode) const {
    if (mkdirat(m_descriptor.get(), name.c_str(), mode) != 0)
        return errno == EEXIST ? Result<>() : systemError(m_path / name);
    TRY(setMode(name, mode));
    return sync();
}

Result<> Folder::remove(const Path& name) const {
    // Looking first matters on a read-only mount, where even unlinking an absent name fails.
    if (!TRY(inspect(name)).exists())
        return {};
    return check(unlinkat(m_descriptor.get(), name.c_str(), 0), name);
}

Result<> Folder::removeFolderIfEmpty(const Path& name) const {
    if (TRY(inspect(name)).kind != Node::Kind::Folder)
        return {};
    const bool isGone = unlinkat(m_descriptor.get(), name.c_str(), AT_REMOVEDIR) == 0;
    // The last is said of a folder that something is mounted on.
    if (!isGone && errno != ENOTEMPTY && errno != EEXIST && errno != EBUSY)
        return systemError(m_path / name);
    return {};
}

Result<> Folder::sync() const {
    return check(fsync(m_descriptor.get()), {});
}

Result<> Folder::syncFileSystem() const {
    return check(syncfs(m_descriptor.get()), {});
}

Result<Node> inspect(const Path& path, const Trust& trust) {
    const std::optional<Folder> folder = TRY(Folder::find(path.parent_path(), trust));
    return folder ? folder->inspect(path.filename()) : Node{};
}

} // namespace installer
