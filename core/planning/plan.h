#pragma once

#include "core/base/paths.h"
#include "core/model/finding.h"
#include "installer/plan/plan.h"

namespace core {

struct Release;

/// A working environment that a plan would break.
struct Harm {
    const FaultKind* kind = nullptr;
    QString text;
    Path program;
    std::optional<installer::EditText> protection; ///< Keeps it on the cuDNN that it has now, where that is possible.
};

/// Everything that one change will do. Its two parts share an ID; the system part goes first.
struct Plan {
    installer::Part system, user;
    QStringList notes; ///< What the user should know before agreeing.
    /// Where the files come from. Staged files last as long as these do.
    std::vector<std::shared_ptr<const Release>> releases;

    std::vector<Harm> harms;

    /// Adds the protections to the plan.
    void protect();
    const std::string& id() const { return system.id; }
    bool isEmpty() const { return system.steps.empty() && user.steps.empty(); }
    bool editsStartupFiles() const;
    /// The release whose licence must be accepted first, if any.
    const Release* licensed() const;
};

/// One line of a plan as it is shown.
struct PlanItem {
    QString summary;
    QStringList details; ///< The files one by one, or the lines of a diff.
    bool isDiff = false;
    bool asRoot = false;
};

std::vector<PlanItem> describe(const Plan& plan);

} // namespace core
