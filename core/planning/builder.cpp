#include "core/planning/builder.h"

#include "core/cudnn/cuda_libraries.h"
#include "core/planning/regressions.h"
#include "core/startup/block.h"
#include "installer/plan/lines.h"
#include "installer/plan/rules.h"
#include "installer/plan/text_steps.h"

namespace core {
namespace {

using namespace installer;
using remedy::Rank;
using Verb = Block::Setting::Verb;

bool changesLoaderView(const Step& step) {
    const Path path = pathOf(step);
    if (editsText(step))
        return isLoaderSetting(path);
    return !isHeaderName(path.filename().native()) && !std::holds_alternative<SetMode>(step);
}

void addBlockHunk(std::vector<Hunk>& hunks, const Hunk& ofBlock) {
    // A last line with no line end may be both corrected and followed by the block.
    Hunk* same =
        findIf(hunks, [&](const Hunk& other) { return other.line == ofBlock.line && other.before == ofBlock.before; });
    if (same != nullptr)
        same->after += ofBlock.after.substr(ofBlock.before.size());
    else
        hunks.push_back(ofBlock);
}

/// By line; what is inserted ahead of a line comes before what replaces it.
bool comesBefore(const Hunk& a, const Hunk& b) {
    return std::pair(a.line, !a.before.empty()) < std::pair(b.line, !b.before.empty());
}

} // namespace

PlanBuilder::PlanBuilder(const Machine& machine, Privilege privilege)
    : m_machine(machine), m_rights(machine, privilege), m_block(machine) {
    for (const SearchFolder& folder : machine.loader.configured)
        if (folder.file == ownLoaderEntry)
            m_ownFolders.emplace_back(folder.written);
}

void PlanBuilder::add(Step step) {
    if (!m_paths.insert(pathOf(step)).second)
        std::erase_if(m_steps, [&](const Step& earlier) { return pathOf(earlier) == pathOf(step); });
    m_steps.push_back(std::move(step));
}

void PlanBuilder::put(const Path& path, const Content& content) {
    add(PutFile{path, content.size, content.sha256, content.archive ? Path() : content.source, content.isProgram});
    m_plan.contents[path] = content;
}

void PlanBuilder::note(const Advice& advice) {
    if (!std::ranges::any_of(m_plan.notes, [&](const Advice& known) { return known.text == advice.text; }))
        m_plan.notes.push_back(advice);
}

std::string PlanBuilder::lineAt(const Path& file, int line) const {
    if (m_lines.contains(file) && m_lines.at(file).contains(line))
        return m_lines.at(file).at(line);
    return splitLines(m_machine.disk.text(file)).at(static_cast<size_t>(line - 1));
}

Expected<> PlanBuilder::replaceLine(const Path& file, int line, const std::string& text,
                                    const std::optional<LineChange>& change) {
    if (!change || !m_rights.needsRoot(file)) {
        TRY(m_rights.require(EditText{file, {{line, lineAt(file, line), text}}}));
        m_lines[file][line] = text;
        return {};
    }
    const Step step = ChangeLines{file, {*change}};
    TRY(m_rights.require(step));
    m_lines[file][line] = TRY(explained(editOf(step, m_machine.disk.text(file)))).hunks.front().after;
    m_systemLines[file][line] = *change;
    return {};
}

Expected<> PlanBuilder::disableLoaderLine(const SearchFolder& entry) {
    if (entry.file == ownLoaderEntry) {
        TRY(m_rights.require(RefreshCache{}));
        stopExposing(entry.written);
        return {};
    }
    const std::string line = lineAt(entry.file, entry.line);
    if (line.starts_with('#'))
        return {};
    const LineChange change{.line = entry.line, .disables = true};
    return replaceLine(entry.file, entry.line, changedLine(entry.file, line, change), change);
}

Expected<> PlanBuilder::expose(const Path& folder, Rank rank) {
    // A folder that a user can write never enters ld.so.conf.d, where root's programs would load from it.
    const bool isRoots = !std::ranges::any_of(m_machine.disk.foldersDownTo(folder),
                                              [](const FileFacts& level) { return level.user != 0; });
    if (m_rights.ownFilesOnly() || !isRoots || !m_rights.needsRoot(folder / "libcudnn.so"))
        return exposeInShell(folder, rank);
    if (!fitsLoaderEntry(folder))
        return refuse(
            phrase(Text::tr("ld.so.conf cannot name %1, because of a #, =, : or control character in it."), folder),
            Text::tr("Use a folder with a plainer name."));
    if (!m_machine.loader.includesEntryFolder)
        return refuse(Text::tr("/etc/ld.so.conf does not read /etc/ld.so.conf.d, so an entry there would do nothing."),
                      phrase(Text::tr("Add this line to it: %1"), "include /etc/ld.so.conf.d/*.conf"));

    // A line that names it already will do, unless this plan may be disabling that line.
    const bool hasItsLine = m_machine.isConfigured(folder) && m_lines.empty();
    if (rank == Rank::First || !hasItsLine) {
        std::erase(m_ownFolders, folder);
        m_ownFolders.insert(rank == Rank::First ? m_ownFolders.begin() : m_ownFolders.end(), folder);
        m_ownFoldersChanged = true;
    }
    if (rank == Rank::First && !outrankEarlierLines(folder))
        TRY(exposeInShell(folder, rank));
    add(RefreshCache{});
    return {};
}

/// A line with another cuDNN that is read before our own entry moves behind it, where its other libraries are still
/// found. Returns false if one must stay ahead, such as a package's.
bool PlanBuilder::outrankEarlierLines(const Path& folder) {
    bool outranksAll = true;
    for (const SearchFolder& entry : m_machine.loader.configured) {
        if (entry.file.native() >= ownLoaderEntry.native())
            break;
        const bool hasRival = entry.real != folder && m_machine.installationIn(entry.real) != nullptr;
        const bool followsSelection = isWithin(entry.written, cudaLink); // That line is NVIDIA's, and stays first.
        if (!hasRival || followsSelection)
            continue;
        if (m_rights.permits(SetLoaderEntry{{entry.real}}) && disableLoaderLine(entry)) {
            appendOnce(m_ownFolders, entry.real);
            continue;
        }
        note(phrase(Text::tr("%1 is not cuDNN Setup's to change, so programs that are not started from your terminal "
                             "still get the cuDNN in %2."),
                    entry.file, entry.real));
        outranksAll = false;
    }
    return outranksAll;
}

Expected<> PlanBuilder::exposeInShell(const Path& folder, Rank rank) {
    TRY(requireExpressible(folder));
    if (const Toolkit* toolkit = m_machine.toolkitHolding(folder); toolkit != nullptr && toolkit->isFromModule)
        return refuse(phrase(Text::tr("%1 comes from a module, so it is not written into your start-up files."),
                             toolkit->title()),
                      phrase(Text::tr("Have that module put %1 on LD_LIBRARY_PATH."), folder));
    m_block.add("LD_LIBRARY_PATH", folder, rank);
    return {};
}

void PlanBuilder::stopExposing(const Path& folder) {
    if (!m_rights.ownFilesOnly() && std::erase(m_ownFolders, folder) > 0)
        m_ownFoldersChanged = true;
    m_block.forget(folder);
}

void PlanBuilder::preload(const Program& program, const std::vector<Preload>& files) {
    const Disk& disk = m_machine.disk;
    std::vector<Preload>& all = m_preloads.try_emplace(program.prefix, withSizes(disk, program.preloads)).first->second;
    const auto majorOf = [](const Preload& preload) {
        return LibraryName::parse(preload.file.filename().native()).value_or(LibraryName()).major();
    };
    std::erase_if(all, [&](const Preload& old) {
        const bool isReplaced =
            std::ranges::any_of(files, [&](const Preload& one) { return one.file.filename() == old.file.filename(); });
        return isReplaced || (majorOf(old) && majorOf(old) == majorOf(files.back()));
    });
    append(all, files);
    // CUDA's libraries each after those that it links, and then cuDNN's.
    const auto rank = [](const Preload& preload) {
        const CudaLibrary* library = cudaLibraryNamed(preload.file.filename().native());
        return library != nullptr ? library - cudaLibraries().data() : std::ssize(cudaLibraries());
    };
    std::stable_sort(all.begin(), all.end(), [&](const Preload& a, const Preload& b) { return rank(a) < rank(b); });
    takeAsOwn(program.ownSite());
    if (const EditText edit = preloadEdit(disk, program, all); edit.hunks.front().before != edit.hunks.front().after)
        add(edit);
}

std::vector<Path> PlanBuilder::foreseenPath() const {
    std::vector<Path> path = m_machine.newTerminal.folders();
    const auto change = [&](const Path& folder, bool isOnIt) {
        std::erase(path, folder);
        if (isOnIt)
            path.insert(path.begin(), folder);
    };
    for (const auto& [folder, isOnIt] : m_isOnPath)
        change(folder, isOnIt);
    if (!m_block.isChanged())
        return path;
    for (const Block::Setting& old : m_machine.block.settings)
        if (old.appliesHere && old.variable == "LD_LIBRARY_PATH")
            change(m_machine.disk.realToBe(old.value), false);
    for (const Block::Setting& setting : m_block.block().settings)
        if (setting.appliesHere && setting.variable == "LD_LIBRARY_PATH")
            change(m_machine.disk.realToBe(setting.value), setting.verb == Verb::Add);
    return path;
}

std::optional<Step> PlanBuilder::loaderEntryStep() const {
    SetLoaderEntry entry;
    for (const Path& folder : m_ownFolders) {
        const bool isBeingMade =
            std::ranges::any_of(m_steps, [&](const Step& step) { return isWithin(pathOf(step), folder); });
        if (isBeingMade || m_machine.disk.isFolder(folder))
            entry.folders.push_back(folder);
    }
    const Hunk whole = editOf(entry, m_machine.disk.text(ownLoaderEntry))->hunks.front();
    if (!m_ownFoldersChanged || whole.before == whole.after)
        return std::nullopt;
    return entry;
}

Expected<std::vector<Step>> PlanBuilder::textEdits(Plan& plan) const {
    const Disk& disk = m_machine.disk;
    std::map<Path, std::vector<Hunk>> hunksByFile;
    for (const auto& [file, lines] : m_lines) {
        const std::vector<std::string> now = splitLines(disk.text(file));
        for (const auto& [number, text] : lines)
            if (const std::string& before = now.at(static_cast<size_t>(number - 1)); before != text)
                hunksByFile[file].push_back({number, before, text});
    }
    for (const auto& [file, hunks] : TRY(m_block.hunks(m_rights, plan)))
        for (const Hunk& hunk : hunks)
            addBlockHunk(hunksByFile[file], hunk);

    std::vector<Step> edits;
    for (auto& [file, hunks] : hunksByFile) {
        std::stable_sort(hunks.begin(), hunks.end(), comesBefore);
        if (m_systemLines.contains(file)) {
            ChangeLines step{file};
            for (const auto& [line, change] : m_systemLines.at(file))
                step.changes.push_back(change);
            edits.emplace_back(step);
        } else {
            edits.emplace_back(EditText{file, hunks});
        }
        TRY(m_rights.require(edits.back()));
    }
    return edits;
}

Expected<Plan> PlanBuilder::draft() const {
    std::vector<Step> steps = m_steps;
    if (const std::optional<Step> entry = loaderEntryStep())
        steps.emplace_back(*entry);
    Plan plan = m_plan;
    append(steps, TRY(textEdits(plan)));
    bool refreshesCache = false;
    for (const Step& step : steps) {
        TRY(m_rights.requireUnpackaged(step));
        const bool asRoot = m_rights.needsRoot(step);
        if (asRoot && m_rights.ownFilesOnly())
            TRY(m_rights.require(step));
        refreshesCache = refreshesCache || (asRoot && changesLoaderView(step));
        if (!std::holds_alternative<RefreshCache>(step))
            (asRoot ? plan.system : plan.user).steps.push_back(step);
    }
    if (refreshesCache)
        plan.system.steps.emplace_back(RefreshCache{});
    return plan;
}

Expected<Plan> PlanBuilder::finish(Action action, const QString& subject) const {
    Plan plan = TRY(draft());
    plan.system.action = plan.user.action = action;
    plan.system.subject = plan.user.subject = subject.toStdString();
    plan.system.journalSeen = m_machine.ledgers.system.fingerprint();
    plan.user.journalSeen = m_machine.ledgers.user.fingerprint();
    if (!plan.isEmpty())
        plan.regressions = regressionsOf(plan, foreseenPath(), m_machine);
    return plan;
}

} // namespace core
