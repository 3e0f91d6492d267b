#pragma once

namespace core {

/// Undoes what whoever started this program may have left unusual. Call it first of all.
void settleProcess();

} // namespace core
