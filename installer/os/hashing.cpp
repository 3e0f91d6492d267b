#include "installer/os/hashing.h"

#include "installer/os/file.h"

namespace installer {

Result<std::string> hashOpenFile(int descriptor, const Path& name, Digest::Kind kind) {
    Digest digest(kind);
    const auto add = [&](std::string_view piece) -> Result<> {
        digest.add(piece);
        return {};
    };
    TRY(readInto(descriptor, add, name));
    return digest.finish();
}

Result<std::string> hashFile(const Path& path, Digest::Kind kind) {
    const Fd file = TRY(openForReading(path));
    return hashOpenFile(file.get(), path, kind);
}

} // namespace installer
