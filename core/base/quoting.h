#pragma once

// Keeps a user's text a text when it goes into a command or a script.

#include <string>
#include <vector>

namespace core {

/// One word that bash, zsh and fish all read as exactly this text.
std::string shellQuoted(std::string_view text);
/// The same, but a plain word goes without quotes.
std::string shellWord(std::string_view text);
/// One word that Tcl, the language of modulefiles, reads as exactly this text.
std::string tclQuoted(std::string_view text);
/// A command as it could be typed.
std::string shellLine(const std::vector<std::string>& words);

} // namespace core
