#pragma once

// The disk as it is at this moment. Rules and planners never ask it: they read the scan's `Disk`.

#include "core/base/error.h"
#include "installer/os/file.h"

namespace core {

/// The path with every link resolved; empty if it leads nowhere.
Path realPath(const Path& path);
/// The same, but the part that does not exist yet is kept as written.
Path realPathToBe(const Path& path);
bool isFolder(const Path& path);
bool isFile(const Path& path);
bool isLink(const Path& path);
/// A small file's text; empty if it cannot be read.
std::string textOf(const Path& path);
/// The same for a file that someone typed, whose editor may have begun it with a byte order mark.
QString decodedTextOf(const Path& path);
/// False too if either cannot be read.
bool haveSameBytes(const Path& a, const Path& b);
/// The folder itself, or else the nearest above it that exists.
Path nearestFolder(Path folder);
/// Writes a whole file or none of it.
Expected<> saveFile(const Path& file, const QByteArray& bytes);

/// The entries of `folder` whose names begin with `prefix`.
std::vector<Path> entriesNamed(const Path& folder, std::string_view prefix = {});
/// The files that a shell pattern names below a folder, in order.
std::vector<Path> matching(const Path& folder, const Path& pattern);

/// The file that a shell would run for a word; empty if there is none.
Path commandNamed(const Path& word, const Environment& environment);

/// The refusal for a scratch file or folder that could not be made.
tl::unexpected<Error> unwritableTemporaryFolder(const QString& reason);

} // namespace core
