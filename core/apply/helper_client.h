#pragma once

// The caller's end of the conversation with the program that runs as root.

#include "core/apply/source_files.h"
#include "core/base/monitor.h"
#include "core/scan/terminal.h"
#include "core/system/caller.h"
#include "installer/journal/codec.h"
#include "installer/os/file.h"

namespace core {

/// Where the user can be asked for a password.
enum class Prompt {
    Desktop,  ///< Only through a polkit agent.
    Terminal, ///< Through sudo too, if there is no agent.
};

/// Starts the helper as root, with one prompt, and gives it the request and, for a part to apply, its files.
/// `lastCheck` runs after the prompt, which may have stood open for long, and again after a download. It can
/// still call it all off.
Expected<> askHelper(const installer::Request& request, const Caller& caller, Prompt prompt, const Monitor& monitor,
                     const std::function<Expected<>()>& lastCheck = {}, SourceFiles* files = nullptr);

} // namespace core
