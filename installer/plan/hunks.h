#pragma once

// Edits of whole lines, which can be found again and reverted after other edits.

#include "installer/plan/plan.h"

#include <functional>

namespace installer {

/// The first and last line of our block in a start-up file, and the command that its settings call.
inline constexpr std::string_view blockStartMark = "# >>> cudnn-setup >>>";
inline constexpr std::string_view blockEndMark = "# <<< cudnn-setup <<<";
inline constexpr std::string_view blockCommand = "__cudnn_setup";

/// The edited text, or nothing if a hunk's old lines are not where it says.
std::optional<std::string> applyHunks(const std::string& text, const std::vector<Hunk>& hunks);

/// The one hunk that makes the second text of the first: from the first line that differs to the last.
Hunk hunkBetween(const std::string& before, const std::string& after);

/// The hunks with their neighbours noted. They must apply to `text`.
std::vector<Hunk> withAnchors(const std::string& text, std::vector<Hunk> hunks);

/// The inverse of `applyHunks`, for a text that nobody has changed since.
std::optional<std::string> revertInPlace(const std::string& edited, std::vector<Hunk> hunks);

/// Whether removed lines may go back at that offset of a text.
using InsertionTest = std::function<bool(const std::string& text, size_t offset)>;

/// Puts the old lines back wherever their place has moved to, and keeps every other edit made since. A block of ours
/// that was deleted stays deleted. Gives nothing if new lines were themselves changed.
std::optional<std::string> revertHunks(const std::string& text, const std::vector<Hunk>& hunks,
                                       const InsertionTest& mayInsert = {});

} // namespace installer
