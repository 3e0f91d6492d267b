#pragma once

// The state that a process inherits, such as how it takes signals.

namespace core {

/// Undoes what whoever started this program may have left unusual. Call it first of all.
void settleProcess();

/// A closed terminal then cancels in good order, however often it says so. Under nohup it stays ignored.
void catchHangUps(void (*handler)(int));

} // namespace core
