#pragma once

#include "core/model/plan.h"
#include "core/planning/block_plan.h"
#include "core/planning/rights.h"
#include "core/startup/preload.h"

namespace core {

/// Collects what is wanted, and turns it into a plan in which no two steps touch one path and each has its owner.
class PlanBuilder {
public:
    PlanBuilder(const Machine& machine, Privilege privilege);

    const Machine& machine() const { return m_machine; }
    const Rights& rights() const { return m_rights; }
    void takeAsOwn(const Path& folder) { m_rights.takeAsOwn(folder); }

    /// Has the folders in a root of the caller's own removed, where the plan leaves them empty.
    void tidy(const Path& root) { m_plan.user.rootToTidy = root; }

    /// A later step for the same path takes the place of an earlier one.
    void add(installer::Step step);
    void put(const Path& path, const Content& content);
    bool changes(const Path& path) const { return m_paths.contains(path); }
    void note(const Advice& advice);
    void noteReplacement(const QString& sentence) { m_plan.replacements << sentence; }
    void use(std::shared_ptr<const Release> release) { m_plan.releases.push_back(std::move(release)); }
    void use(const SharedComponent& component) { appendOnce(m_plan.components, component); }

    /// The line as it is planned so far, with its line end.
    std::string lineAt(const Path& file, int line) const;
    /// These two plan nothing if that file is not ours to edit. The caller's own file gets `text`. Root composes the
    /// text itself, so a system file needs the same as a `change`.
    Expected<> replaceLine(const Path& file, int line, const std::string& text,
                           const std::optional<installer::LineChange>& change);
    Expected<> disableLoaderLine(const SearchFolder& entry);

    /// Has the loader search a folder: through ld.so.conf.d if it is the system's, or else through our block.
    Expected<> expose(const Path& folder, remedy::Rank rank);
    Expected<> exposeInShell(const Path& folder, remedy::Rank rank);
    void stopExposing(const Path& folder);
    BlockPlan& block() { return m_block; }

    /// Tell what an edited start-up line does to the path, so that its effect on programs can be foreseen.
    void foreseeAdded(const Path& folder) { m_isOnPath[folder] = true; }
    void foreseeDropped(const Path& folder) { m_isOnPath[folder] = false; }
    bool dropsFromPath(const Path& folder) const { return m_isOnPath.contains(folder) && !m_isOnPath.at(folder); }

    /// Has an environment load these files, in place of any of the same names.
    void preload(const Program& program, const std::vector<Preload>& files);

    /// The steps so far, which is enough to learn whether they can be planned.
    Expected<Plan> draft() const;
    /// The whole plan, with what it would break. It has no ID yet.
    Expected<Plan> finish(installer::Action action, const QString& subject) const;

private:
    bool outrankEarlierLines(const Path& folder);
    std::optional<installer::Step> loaderEntryStep() const;
    Expected<std::vector<installer::Step>> textEdits(Plan& plan) const;
    std::vector<Path> foreseenPath() const;

    const Machine& m_machine;
    Rights m_rights;
    Plan m_plan;
    std::vector<installer::Step> m_steps;
    std::set<std::string> m_paths;                      ///< Of those steps, of which a toolkit has thousands.
    std::map<Path, std::map<int, std::string>> m_lines; ///< The new text of single lines, by file and number.
    std::map<Path, std::map<int, installer::LineChange>> m_systemLines; ///< The same for root to make.
    BlockPlan m_block;
    std::vector<Path> m_ownFolders; ///< Of our own loader entry.
    bool m_ownFoldersChanged = false;
    std::map<Path, bool> m_isOnPath;
    std::map<Path, std::vector<Preload>> m_preloads; ///< By environment.
};

} // namespace core
