#pragma once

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

/// Starts the helper as root, with one prompt, and gives it the request and the files' contents.
/// `lastCheck` runs after the prompt, which may have stood open for long, and can still call it all off.
Expected<> askHelper(const installer::Request& request, const Caller& caller, Prompt prompt, const Monitor& monitor,
                     const std::function<installer::Result<>()>& lastCheck = {});

/// Reads a part's files for a transaction, reporting progress and stopping when cancelled.
class SourceFiles {
public:
    SourceFiles(const installer::Part& part, const Monitor& monitor);
    installer::Result<> send(const installer::PutFile& file, const installer::Sink& sink);

private:
    const Monitor& m_monitor;
    Progress m_progress;
};

} // namespace core
