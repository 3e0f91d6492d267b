#pragma once

#include "core/model/plan.h"
#include "core/planning/rights.h"

namespace core {

/// What a plan wants of our block in the start-up files.
class BlockPlan {
public:
    explicit BlockPlan(const Machine& machine) : m_machine(machine), m_block(machine.block) {}

    /// Each of these applies only on the machines that it fits.
    void add(const std::string& variable, const Path& folder, remedy::Rank rank = remedy::Rank::First);
    void set(const std::string& variable, const Path& folder);
    /// The block corrects what the user's lines yield, so it then runs after them.
    void drop(const std::string& variable, const std::string& entry);
    void forget(const Path& folder) { m_block.forget(folder); }
    /// What is added of this root then fits every machine, whatever toolkit that has.
    void takeAsWholeToolkit(const Path& root) { m_ownToolkit = root; }

    /// Moves it behind the lines that were added after it.
    void runLast() { m_runsLast = m_isNeeded = true; }
    /// A read-only file then costs only a note, and not the whole plan.
    void tolerateReadOnlyFiles() { m_toleratesReadOnly = true; }

    const Block& block() const { return m_block; }
    bool adds(const Path& folder) const { return m_block.adds(folder); }
    bool isChanged() const { return m_block.settings != m_machine.block.settings; }

    /// The edits of each file. What is left to the user goes into the plan's notes.
    Expected<std::map<Path, std::vector<installer::Hunk>>> hunks(const Rights& rights, Plan& plan) const;

private:
    Advice adviceForReadOnly(const BlockFile& file) const;

    const Machine& m_machine;
    Block m_block;
    Path m_ownToolkit;
    bool m_isNeeded = false; ///< Every file must have it, even if its settings stay.
    bool m_runsLast = false;
    bool m_toleratesReadOnly = false;
};

} // namespace core
