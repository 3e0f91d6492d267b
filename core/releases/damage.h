#pragma once

// Words what is wrong with a broken archive.

#include "core/base/error.h"

namespace core {

/// Why an archive could not be read to its end.
enum class Damage { CutShort, Corrupt, NeedsTooMuchMemory, Unreadable };

tl::unexpected<Error> damaged(const Path& file, Damage damage);
QString downloadAgain();

} // namespace core
