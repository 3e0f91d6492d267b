#pragma once

// Splits a plan between root and the user.

#include "core/model/machine.h"
#include "installer/plan/plan.h"

namespace core {

/// Whose files a plan may change.
enum class Privilege { AskForRoot, OwnFilesOnly };

/// Decides who takes each step, and whether anyone may.
class Rights {
public:
    Rights(const Machine& machine, Privilege privilege) : m_machine(machine), m_privilege(privilege) {}

    Privilege privilege() const { return m_privilege; }
    bool ownFilesOnly() const { return m_privilege == Privilege::OwnFilesOnly; }
    /// A Python environment is changed by whoever can write it, never by the helper.
    void takeAsOwn(const Path& folder) { m_ownTrees.insert(folder); }

    /// Whether putting or removing that name falls to root.
    bool needsRoot(const Path& path) const;
    bool needsRoot(const installer::Step& step) const;
    /// Whether the step may be planned at all, and if not, why.
    Expected<> require(const installer::Step& step) const;
    /// The part of that which holds for every step, whoever takes it.
    Expected<> requireUnpackaged(const installer::Step& step) const;
    bool permits(const installer::Step& step) const { return require(step).has_value(); }

private:
    const Machine& m_machine;
    Privilege m_privilege;
    std::set<Path> m_ownTrees;
};

} // namespace core
