#pragma once

#include "core/model/machine.h"
#include "core/model/release.h"
#include "core/planning/plan.h"
#include "core/startup/preload.h"

namespace core {

/// Collects what is wanted, and turns it into a plan in which no two steps touch one path and each has its owner.
class PlanBuilder {
public:
    /// With `userOnly`, nothing that needs root may be planned.
    PlanBuilder(const Machine& machine, bool userOnly);

    const Machine& machine() const { return m_machine; }
    bool userOnly() const { return m_userOnly; }
    /// Whether changing that name falls to root.
    bool needsRoot(const Path& path) const;
    /// Whether the step may be planned at all.
    bool permits(const installer::Step& step) const;

    /// A later step for the same path takes the place of an earlier one.
    void add(installer::Step step);
    void note(const QString& text);
    void use(std::shared_ptr<const Release> release) { m_plan.releases.push_back(std::move(release)); }

    /// The line as it is planned so far, with its line end.
    std::string lineAt(const Path& file, int line) const;
    /// Returns false, and plans nothing, if that file is not ours to edit.
    bool replaceLine(const Path& file, int line, const std::string& text);

    bool disableLoaderLine(const SearchFolder& entry);

    /// Has the loader search a folder: through ld.so.conf.d if it is the system's, or else through our block.
    Expected<> expose(const Path& folder, bool first);
    Expected<> exposeInShell(const Path& folder, bool first);
    void stopExposing(const Path& folder);
    Block& block() { return m_block; }
    /// The block corrects what the user's lines yield, so it must run after them.
    void runBlockLast() { m_blockComesLast = true; }

    /// Tells what an edited start-up line does to the path, so that its effect on programs can be foreseen.
    void foreseePath(const Path& folder, bool isOnIt) { m_pathChanges[folder] = isOnIt; }

    bool leavesPath(const Path& folder) const { return m_pathChanges.contains(folder) && !m_pathChanges.at(folder); }

    /// A Python environment is changed by whoever can write it, never by the helper.
    void takeAsOwn(const Path& folder) { m_ownTrees.insert(folder); }
    /// Has an environment load these files, in place of any of the same names.
    void preload(const Program& program, const std::vector<Preload>& files);

    Expected<Plan> finish(installer::Action action, const QString& subject);

private:
    void outrankEarlierLines(const Path& folder);
    void planLoaderEntry();
    std::vector<Path> foreseenPath() const;
    Expected<> planTextEdits();

    const Machine& m_machine;
    bool m_userOnly;
    Plan m_plan;
    std::vector<installer::Step> m_steps;
    std::map<Path, std::map<int, std::string>> m_lines;
    Block m_block;
    bool m_blockComesLast = false;
    std::vector<Path> m_ownFolders; ///< Of our own loader entry.
    bool m_ownFoldersChanged = false;
    std::map<Path, bool> m_pathChanges;
    std::set<Path> m_ownTrees;
    std::map<Path, std::vector<Preload>> m_preloads; ///< By environment.
};

} // namespace core
