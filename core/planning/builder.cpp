#include "core/planning/builder.h"

#include "core/planning/serving.h"
#include "core/scan/disk_reader.h"
#include "core/startup/block.h"
#include "core/system/files.h"
#include "installer/helper/rules.h"

#include <QDateTime>
#include <QRandomGenerator>

#include <unistd.h>

namespace core {
namespace {

using namespace installer;

std::string newId() {
    return phrase("%1-%2", QDateTime::currentDateTime().toString("yyyyMMdd-HHmmss"),
                  QString::number(QRandomGenerator::global()->bounded(0x1000, 0x10000), 16))
        .toStdString();
}

bool changesLoaderView(const Step& step) {
    const Path path = pathOf(step);
    if (std::holds_alternative<EditText>(step))
        return path.native().starts_with("/etc/ld.so.conf");
    return !isHeaderName(path.filename().native()) && !std::holds_alternative<SetMode>(step);
}

} // namespace

PlanBuilder::PlanBuilder(const Machine& machine, bool userOnly)
    : m_machine(machine), m_userOnly(userOnly), m_block(machine.block) {
    for (const SearchFolder& folder : machine.loader.configured)
        if (folder.file == ownLoaderEntry)
            m_ownFolders.emplace_back(folder.written);
}

bool PlanBuilder::needsRoot(const Path& path) const {
    const Caller& caller = m_machine.caller;
    if (anyOf(m_ownTrees, [&](const Path& tree) { return isWithin(path, tree); }) ||
        isWithin(path, caller.dataFolder()) || (caller.home != "/" && isWithin(path, caller.home)))
        return false;
    const std::vector<FileFacts> above = currentFoldersDownTo(path.parent_path());
    return caller.user == 0 || above.back().user == 0 || access(above.back().path.c_str(), W_OK) != 0;
}

bool PlanBuilder::permits(const Step& step) const {
    if (needsRoot(pathOf(step)))
        return !m_userOnly && checkSystemStep(step).has_value();
    // A dotfile that is read-only is managed by something else, such as a configuration tool.
    const Path path = pathOf(step);
    return !std::holds_alternative<EditText>(step) || !isFile(path) || access(path.c_str(), W_OK) == 0;
}

void PlanBuilder::add(Step step) {
    std::erase_if(m_steps, [&](const Step& earlier) { return pathOf(earlier) == pathOf(step); });
    m_steps.push_back(std::move(step));
}

void PlanBuilder::note(const QString& text) {
    if (!m_plan.notes.contains(text))
        m_plan.notes << text;
}

std::string PlanBuilder::lineAt(const Path& file, int line) const {
    if (m_lines.contains(file) && m_lines.at(file).contains(line))
        return m_lines.at(file).at(line);
    const std::vector<std::string> lines = splitLines(textOf(file));
    return line >= 1 && line <= std::ssize(lines) ? lines[static_cast<size_t>(line - 1)] : "";
}

bool PlanBuilder::replaceLine(const Path& file, int line, const std::string& text) {
    const std::string before = lineAt(file, line);
    if (before.empty() || !permits(EditText{file, {{line, before, text}}}))
        return false;
    m_lines[file][line] = text;
    return true;
}

Expected<> PlanBuilder::expose(const Path& folder, bool first) {
    // A folder that a user can write never enters ld.so.conf.d, where root's programs would load from it.
    if (m_userOnly || !needsRoot(folder / "libcudnn.so") ||
        anyOf(currentFoldersDownTo(folder), [](const FileFacts& one) { return one.user != 0; }))
        return exposeInShell(folder, first);
    if (!fitsLoaderEntry(folder))
        return refuse(
            phrase(Text::tr("ld.so.conf cannot name %1, because of a #, =, : or control character in it."), folder),
            Text::tr("Use a folder with a plainer name."));
    if (!m_machine.loader.includesEntryFolder)
        return refuse(Text::tr("/etc/ld.so.conf does not read /etc/ld.so.conf.d, so an entry there would do nothing."),
                      phrase(Text::tr("Add this line to it: %1"), "include /etc/ld.so.conf.d/*.conf"));
    // A folder of the same name that ld.so.conf lists later does no harm.
    if (first || !m_machine.isConfigured(folder) || !m_lines.empty()) {
        std::erase(m_ownFolders, folder);
        m_ownFolders.insert(first ? m_ownFolders.begin() : m_ownFolders.end(), folder);
        m_ownFoldersChanged = true;
    }
    if (first)
        outrankEarlierLines(folder);
    add(RefreshCache{});
    return {};
}

/// A line with another cuDNN that is read before our own entry moves behind it, where its other libraries are still
/// found.
void PlanBuilder::outrankEarlierLines(const Path& folder) {
    for (const SearchFolder& entry : m_machine.loader.configured) {
        if (entry.file.native() >= ownLoaderEntry.native())
            break;
        const Installation* rival = m_machine.installationIn(entry.real);
        // A line through /usr/local/cuda follows the selected toolkit, and is NVIDIA's.
        if (rival != nullptr && entry.real != folder && !isWithin(entry.written, cudaLink) && disableLoaderLine(entry))
            appendOnce(m_ownFolders, entry.real);
    }
}

bool PlanBuilder::disableLoaderLine(const SearchFolder& entry) {
    const std::string line = lineAt(entry.file, entry.line);
    return line.starts_with('#') || replaceLine(entry.file, entry.line, "# cudnn-setup disabled: " + line);
}

Expected<> PlanBuilder::exposeInShell(const Path& folder, bool first) {
    TRY(requireExpressible(folder));
    const Block::Setting setting{Block::Setting::Verb::Add, "LD_LIBRARY_PATH", folder};
    if (!first && contains(m_block.settings, setting))
        return {};
    // Each setting goes in front of the path, so the last one wins.
    std::erase_if(m_block.settings, [&](const Block::Setting& old) {
        return old.variable == setting.variable && old.value == setting.value;
    });
    m_block.settings.insert(first ? m_block.settings.end() : m_block.settings.begin(), setting);
    return {};
}

void PlanBuilder::stopExposing(const Path& folder) {
    m_ownFoldersChanged = (!m_userOnly && std::erase(m_ownFolders, folder) > 0) || m_ownFoldersChanged;
    m_block.forget(folder);
}

void PlanBuilder::preload(const Program& program, const std::vector<Preload>& files) {
    const auto [entry, isNew] = m_preloads.try_emplace(program.prefix);
    std::vector<Preload>& all = entry->second;
    for (const Path& file : isNew ? program.preloads : std::vector<Path>())
        all.emplace_back(file, currentFactsOf(file).size);
    const auto majorOf = [](const Path& file) {
        return LibraryName::parse(file.filename().native()).value_or(LibraryName()).major();
    };
    std::erase_if(all, [&](const Preload& old) {
        return majorOf(old.first) == majorOf(files.back().first) ||
               anyOf(files, [&](const Preload& one) { return one.first.filename() == old.first.filename(); });
    });
    all.insert(all.end(), files.begin(), files.end());
    takeAsOwn(program.ownSite());
    if (const EditText edit = preloadEdit(m_machine.disk, program, all);
        edit.hunks.front().before != edit.hunks.front().after)
        add(edit);
}

std::vector<Path> PlanBuilder::foreseenPath() const {
    std::vector<Path> path = m_machine.newTerminal.folders();
    const auto change = [&](const Path& folder, bool isOnIt) {
        std::erase(path, folder);
        if (isOnIt)
            path.insert(path.begin(), folder);
    };
    for (const auto& [folder, isOnIt] : m_pathChanges)
        change(folder, isOnIt);
    for (const Block* block : {&m_machine.block, &m_block})
        for (const Block::Setting& setting :
             m_block.settings != m_machine.block.settings ? block->settings : std::vector<Block::Setting>())
            if (setting.variable == "LD_LIBRARY_PATH")
                change(realPathToBe(setting.value), block == &m_block && setting.verb == Block::Setting::Verb::Add);
    return path;
}

void PlanBuilder::planLoaderEntry() {
    if (!m_ownFoldersChanged)
        return;
    std::string text;
    for (const Path& folder : m_ownFolders)
        if (isFolder(folder) || anyOf(m_steps, [&](const Step& step) { return isWithin(pathOf(step), folder); }))
            text += folder.string() + "\n";
    if (!text.empty())
        text.insert(0, "# Kept by cuDNN Setup.\n");
    m_lines.erase(ownLoaderEntry);
    if (const std::string now = textOf(ownLoaderEntry); now != text)
        add(EditText{ownLoaderEntry, {{1, now, text}}});
}

Expected<> PlanBuilder::planTextEdits() {
    std::map<Path, std::vector<Hunk>> edits;
    for (const auto& [file, lines] : m_lines) {
        const std::vector<std::string> now = splitLines(textOf(file));
        for (const auto& [number, text] : lines)
            if (const std::string& before = now.at(static_cast<size_t>(number - 1)); before != text)
                edits[file].push_back({number, before, text});
    }
    const bool blockChanges = m_block.settings != m_machine.block.settings || m_blockComesLast;
    for (const Path& file : blockChanges ? m_machine.terminal.blockFiles : std::vector<Path>()) {
        for (Hunk& hunk : TRY(hunksForBlock(file, splitLines(textOf(file)), m_block, m_blockComesLast))) {
            // A last line with no line end may be both corrected and followed by the block.
            Hunk* same = findIf(
                edits[file], [&](const Hunk& other) { return other.line == hunk.line && other.before == hunk.before; });
            if (same != nullptr)
                same->after += hunk.after.substr(hunk.before.size());
            else
                edits[file].push_back(std::move(hunk));
        }
    }
    for (auto& [file, hunks] : edits) {
        std::stable_sort(hunks.begin(), hunks.end(), [](const Hunk& a, const Hunk& b) {
            return std::pair(a.line, !a.before.empty()) < std::pair(b.line, !b.before.empty());
        });
        const EditText edit{file, hunks};
        if (!permits(edit))
            return refuse(
                phrase(Text::tr("%1 is read-only, so the library path cannot be set there."), file),
                Text::tr(
                    "Make it writable, or add the output of \"cudnn-setup env\" to it with the tool that manages it."));
        add(edit);
    }
    return {};
}

Expected<Plan> PlanBuilder::finish(Action action, const QString& subject) {
    planLoaderEntry();
    TRY(planTextEdits());
    Plan plan = m_plan;
    plan.system = {newId(), action, subject.toStdString(), m_machine.ledgers.system.fingerprint(), {}};
    plan.user = {plan.system.id, action, subject.toStdString(), m_machine.ledgers.user.fingerprint(), {}};
    bool refreshes = false;
    for (const Step& step : m_steps) {
        const Path path = pathOf(step);
        // Only a file's owner may change its mode, whoever owns its folder.
        const bool asRoot = std::holds_alternative<SetMode>(step) && m_machine.caller.user != 0
                                ? currentFactsOf(path).user != m_machine.caller.user
                                : needsRoot(path);
        if (asRoot && m_userOnly)
            return refuse(phrase(Text::tr("Changing %1 needs the administrator's rights."), path),
                          {{}, {action::AllowAdministrator{}}});
        refreshes = refreshes || (asRoot && changesLoaderView(step));
        if (!std::holds_alternative<RefreshCache>(step))
            (asRoot ? plan.system : plan.user).steps.push_back(step);
    }
    if (refreshes)
        plan.system.steps.emplace_back(RefreshCache{});
    // A trial has no subject, and only asks whether it can be planned.
    if (!plan.isEmpty() && !subject.isEmpty())
        plan.harms = harmOf(plan, foreseenPath(), m_machine);
    return plan;
}

} // namespace core
