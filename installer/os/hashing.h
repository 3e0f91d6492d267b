#pragma once

// The hash of a whole file, read in pieces.

#include "installer/plan/digest.h"

namespace installer {

Result<std::string> hashOpenFile(int descriptor, const Path& name, Digest::Kind kind = Digest::Kind::Sha256);
Result<std::string> hashFile(const Path& path, Digest::Kind kind = Digest::Kind::Sha256);

} // namespace installer
