#pragma once

#include "core/scan/scanner.h"

namespace core {

/// The programs that a scan is about, with their needs: the one that was named, those of a traced command, or the
/// environment that the caller is working in. None if the whole machine is in question.
Expected<std::vector<Program>> programsInFocus(Scanner& scanner);

} // namespace core
