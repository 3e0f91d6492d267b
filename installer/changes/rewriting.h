#pragma once

// Rewrites a text file so that a crash loses neither its old text nor its new one.

#include "installer/os/folder.h"

namespace installer {

/// Gives a file a new text, and keeps all else about it. That is one rename where a new file can be its equal. One with
/// a second name, an ACL or another owner is overwritten instead, while a copy of the new text lies beside it.
Result<> rewriteText(const Folder& folder, const Path& name, const std::string& text, const Node& like);

/// Finishes or clears away a rewriting that was interrupted.
Result<> settleRewriting(const Folder& folder, const Path& name);

} // namespace installer
