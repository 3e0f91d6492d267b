#include "app/gui/session.h"

namespace gui {

Session::Session(core::ScanOptions options, core::Servers servers)
    : m_options(std::move(options)), m_servers(std::move(servers)) {
    m_activity->workUnseen();
}

void Session::scan(bool deep) {
    m_options.deep = deep;
    core::ScanOptions options = m_options;
    options.readsWholeHistory = true; // For the History page.
    m_activity->start(
        {}, [options](const core::Monitor&) { return core::check(options); },
        [this](const Expected<core::Checkup>& found) {
            m_error = found ? std::nullopt : std::optional(found.error());
            if (found) {
                m_checkup = *found;
                // The project that the window was opened in is named from now on, until the user leaves it.
                if (m_options.findsFocus)
                    m_options = optionsFor(m_checkup.machine->focus());
            } else {
                m_options = {}; // So that "Check again" gets somewhere.
            }
            Q_EMIT changed();
        });
    Q_EMIT changed();
}

core::ScanOptions Session::optionsFor(const core::Program* program) const {
    core::ScanOptions options = m_options;
    options.python = options.program = std::nullopt;
    options.findsFocus = false;
    if (program != nullptr)
        (program->isPython() ? options.python : options.program) = program->path;
    return options;
}

void Session::focusOn(const core::Program* program) {
    m_options = optionsFor(program);
    scan();
}

void Session::selectToolkit(const Path& root) {
    m_options.cuda = root;
    scan();
}

} // namespace gui
