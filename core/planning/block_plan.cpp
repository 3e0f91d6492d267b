#include "core/planning/block_plan.h"

#include "core/startup/block.h"
#include "core/startup/block_text.h"
#include "installer/plan/lines.h"

namespace core {
namespace {

using Verb = Block::Setting::Verb;

/// A file that exists only where the selected toolkit has this CUDA major, such as
/// /usr/local/cuda/lib64/libcudart.so.13. Empty if there is none to tell by.
Path signOfCuda(const Machine& machine) {
    const Toolkit* toolkit = machine.selected();
    if (toolkit == nullptr || toolkit->isFromModule || toolkit->isOurs)
        return {};
    const Path lasting = machine.lastingNameOf(*toolkit) / "lib64";
    const Path folder = machine.disk.real(lasting) == toolkit->libraries ? lasting : toolkit->libraries;
    // In order of name, the one with only the major comes first.
    for (const char* stem : {"libcudart.so.", "libcublas.so."})
        for (const std::string& name : machine.disk.namesIn(toolkit->libraries))
            if (name.starts_with(stem) && machine.disk.isFile(toolkit->libraries / name))
                return folder / name;
    return {};
}

/// A folder outside the home is its own sign. A copy inside it is on every machine, and fits only one CUDA.
Path guardOf(const Path& folder, const Machine& machine) {
    const bool travelsWithHome = machine.caller.isInHome(folder) || isWithin(folder, machine.caller.dataFolder());
    return travelsWithHome ? signOfCuda(machine) : Path();
}

/// Stubs and empty entries are wrong everywhere. A rival copy is so only where the better one is.
Path guardOfDropping(const std::string& entry, const Machine& machine) {
    const Installation* main = machine.main();
    if (entry.empty() || isStubsFolder(entry) || main == nullptr)
        return {};
    const Path sign = guardOf(main->folder, machine);
    return sign.empty() ? main->folder / main->soname() : sign;
}

} // namespace

void BlockPlan::add(const std::string& variable, const Path& folder, remedy::Rank rank) {
    m_isNeeded = true;
    if (rank == remedy::Rank::Last && m_block.has(Verb::Add, variable, folder))
        return;
    const bool needsNoToolkit = !m_ownToolkit.empty() && isWithin(folder, m_ownToolkit);
    const Block::Setting setting{.verb = Verb::Add,
                                 .variable = variable,
                                 .value = folder,
                                 .guard = needsNoToolkit ? Path() : guardOf(folder, m_machine)};
    m_block.makeWayFor(setting);
    // Each setting goes in front of the path, so the last one wins.
    std::vector<Block::Setting>& settings = m_block.settings;
    settings.insert(rank == remedy::Rank::First ? settings.end() : settings.begin(), setting);
}

void BlockPlan::set(const std::string& variable, const Path& folder) {
    m_block.put({.verb = Verb::Set, .variable = variable, .value = folder});
}

void BlockPlan::drop(const std::string& variable, const std::string& entry) {
    m_block.put({.verb = Verb::Drop, .variable = variable, .value = entry, .guard = guardOfDropping(entry, m_machine)});
    runLast();
}

Advice BlockPlan::adviceForReadOnly(const BlockFile& file) const {
    QStringList commands;
    for (const Block::Setting& setting : m_block.settings)
        if (setting.appliesHere && setting.verb != Verb::Drop)
            commands << toText(plainCommandFor(setting, file.shell));
    const Path name = m_machine.caller.shortened(file.path);
    if (commands.isEmpty() || !m_isNeeded)
        return phrase(Text::tr("%1 is read-only, so it is left as it is. Correct it with the tool that manages it."),
                      name);
    return {phrase(Text::tr("%1 is read-only. Add this line at its end, with the tool that manages it."), name),
            {action::CopyCommand{.command = commands.join(' '), .isForAFile = true}}};
}

Expected<std::map<Path, std::vector<installer::Hunk>>> BlockPlan::hunks(const Rights& rights, Plan& plan) const {
    std::map<Path, std::vector<installer::Hunk>> byFile;
    if (!isChanged() && !m_isNeeded)
        return byFile;
    for (const BlockFile& file : m_machine.terminal.blockFiles) {
        const std::vector<std::string> lines = installer::splitLines(m_machine.disk.text(file.path));
        const installer::EditText edit{file.path, hunksForBlock(file, lines, m_block, m_runsLast)};
        if (edit.hunks.empty())
            continue;
        if (rights.permits(edit)) {
            byFile[file.path] = edit.hunks;
        } else if (!file.isOfAnotherShell) {
            const bool isForTerminals = &file == &m_machine.terminal.blockFiles.front();
            const Advice advice = adviceForReadOnly(file);
            if (isForTerminals && !m_toleratesReadOnly)
                return refuse(advice.text, {{}, advice.actions});
            plan.notes.push_back(advice);
            plan.awaitsUsersLine = plan.awaitsUsersLine || (isForTerminals && m_isNeeded);
        }
    }
    return byFile;
}

} // namespace core
