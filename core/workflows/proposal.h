#pragma once

#include "core/model/change.h"
#include "core/model/machine.h"
#include "core/planning/description.h"
#include "core/releases/catalogue.h"

namespace core {

/// Something that the user must agree to, beyond the proposal as a whole.
struct Consent {
    enum class Kind { Recovery, Licence, Download, OddHash, RunningJobs };

    Kind kind = Kind::Licence;
    QString text; ///< What they must know. A licence's text comes from `Workflow::licenceOf`.
};

/// What a workflow would do next. A face shows it, gathers its consents, and hands it back to be carried out.
struct Proposal {
    enum class Kind {
        // These two must be done before the plan can be known, and another proposal follows.
        Recovery,
        Download,

        Plan,
        Undo,
        FreeBackups,
        ClearDownloads,
    };

    Kind kind = Kind::Plan;
    QString headline; ///< One sentence.
    std::vector<Consent> consents;
    std::vector<Advice> warnings;  ///< Of what went wrong on the way, and did not stop it.
    std::optional<Error> obstacle; ///< Why it cannot be carried out as things are.

    core::Plan plan;
    std::vector<Job> inUse;
    std::shared_ptr<const Machine> machine; ///< The scan that the plan was made from.
    std::optional<Choice> download;         ///< The release that is, or was earlier, downloaded for it.
    std::optional<Change> change;           ///< The one to undo, or whose backups to free.

    /// Lists them, and asks for consent to what may happen to them.
    void nameJobs(std::vector<Job> jobs);

    bool isPreliminary() const { return kind == Kind::Recovery || kind == Kind::Download; }
    /// Whether there is nothing to do.
    bool isEmpty() const { return kind == Kind::Plan && plan.isEmpty(); }
    bool needs(Consent::Kind wanted) const {
        return anyOf(consents, [&](const Consent& consent) { return consent.kind == wanted; });
    }
    std::vector<PlanItem> items() const { return describe(plan, machine->disk); }
};

} // namespace core
