#pragma once

// What passes between a workflow and a face before anything is changed.

#include "core/model/change.h"
#include "core/model/machine.h"
#include "core/planning/description.h"
#include "core/releases/catalogue.h"

namespace core {

/// Something that the user must agree to, beyond the proposal as a whole.
struct Consent {
    enum class Kind { Recovery, Licence, Download, OddHash, RunningJobs, Replacement, SystemPackages };

    Kind kind = Kind::Licence;
    QString text; ///< What they must know. A licence's text comes from `licenceOf`.
};

/// What a workflow would do next. A face shows it, gathers its consents, and hands it back to be carried out.
struct Proposal {
    enum class Kind {
        // These two must be done before the plan can be known, and another proposal follows.
        Recovery,
        Download,

        Plan,
        Undo,
        Clean,
        DownloadToFolder, ///< For another machine.
    };

    Kind kind = Kind::Plan;
    QString headline; ///< One sentence.
    std::vector<Consent> consents;
    std::vector<Advice> warnings;  ///< Of what went wrong on the way, and did not stop it.
    std::optional<Error> obstacle; ///< Why it cannot be carried out as things are.

    bool isDowngrade = false; ///< Programs will get an older cuDNN than they do now.

    core::Plan plan;
    std::vector<Job> inUse;
    std::shared_ptr<const Machine> machine; ///< The scan that the plan was made from.
    std::optional<Choice> download;         ///< The release that is, or was earlier, downloaded for it.
    std::vector<Offer> downloads;           ///< All that carrying it out will fetch.
    Path folder;                            ///< Where those go, if not into the cache.
    std::optional<Change> change;           ///< The one to undo.

    /// What cleaning frees, and costs.
    struct Cleaning {
        std::vector<Change> freed;
        std::vector<Change> blocked; ///< They have no backups, but could only be undone after one of those.
        std::uint64_t downloadBytes = 0;

        std::uint64_t bytes() const;
    };
    Cleaning cleaning;

    /// Lists them, and asks for consent to what may happen to them.
    void nameJobs(std::vector<Job> jobs);

    /// Null unless it runs apt or dnf, to repair or to undo.
    const installer::SystemRun* systemRun() const { return plan.system.systemRun ? &*plan.system.systemRun : nullptr; }
    bool isPreliminary() const { return kind == Kind::Recovery || kind == Kind::Download; }
    /// Whether there is nothing to do.
    bool isEmpty() const;
    bool needsRoot() const;
    bool needs(Consent::Kind wanted) const {
        return std::ranges::any_of(consents, [&](const Consent& consent) { return consent.kind == wanted; });
    }
    std::uint64_t downloadBytes() const; ///< Zero if any size is unknown.
    std::vector<PlanItem> items() const;
};

std::string newChangeId();

} // namespace core
