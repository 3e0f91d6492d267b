#include "app/gui/machine.h"

namespace gui {

Machine::Machine(core::LookOptions options, core::Site site) : m_options(std::move(options)), m_site(std::move(site)) {
    m_activity->workUnseen();
}

void Machine::look(bool deep) {
    m_options.deep = deep;
    m_activity->start(
        {}, [options = m_options](const core::Monitor&) { return core::look(options); },
        [this](const Expected<core::Inventory>& found) {
            m_error = found ? std::nullopt : std::optional(found.error());
            if (found) {
                m_inventory = std::make_shared<const core::Inventory>(*found);
                m_findings = diagnose(*found);
            } else {
                m_options = {}; // So that "Check again" gets somewhere.
            }
            Q_EMIT changed();
        });
    Q_EMIT changed();
}

core::LookOptions Machine::optionsFor(const core::Program* program) const {
    core::LookOptions options = m_options;
    options.python = options.program = std::nullopt;
    if (program != nullptr)
        (program->isPython() ? options.python : options.program) = program->path;
    return options;
}

void Machine::focusOn(const core::Program* program) {
    m_options = optionsFor(program);
    look();
}

void Machine::selectToolkit(const Path& root) {
    m_options.cuda = root;
    look();
}

} // namespace gui
