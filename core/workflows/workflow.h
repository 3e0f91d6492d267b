#pragma once

// What every change shares: recovery first, then a proposal, and only then the change.

#include "core/apply/applying.h"
#include "core/planning/rights.h"
#include "core/scan/scan.h"
#include "core/system/caller.h"
#include "core/workflows/downloads.h"
#include "core/workflows/proposal.h"

namespace core {

/// What every change may be told.
struct ChangeOptions {
    ScanOptions scan;
    bool userOnly = false; ///< Touch only the caller's own files, and never ask for root.
    Servers servers;
    bool withStatic = false;
    bool withCompiler = false;
    /// Keep the environments that the change would break on the cuDNN that they have, and refuse it where that fails.
    bool protects = true;
    std::optional<int> cudaMajor; ///< Where neither a toolkit nor the driver tells, or for another machine.
    bool keepsBackups = true;
    /// Nothing will be carried out, so all that could refuse a local file is to be tried beforehand.
    bool isDryRun = false;

    Privilege privilege() const { return userOnly ? Privilege::OwnFilesOnly : Privilege::AskForRoot; }
    Unpacking unpacking() const { return isDryRun ? Unpacking::Whole : Unpacking::Beginnings; }
};

/// One kind of change, from the request to the changed machine. A face calls `propose` and `carryOut` in turn until the
/// proposal is no longer preliminary. One thread may use it at a time.
class Workflow {
public:
    explicit Workflow(ChangeOptions options) : m_options(std::move(options)) {}
    virtual ~Workflow() = default;

    /// Scans afresh. It changes nothing.
    Expected<Proposal> propose(const Monitor& monitor);
    Expected<> carryOut(const Proposal& proposal, Prompt prompt, const Monitor& monitor);
    /// Has the next proposal do without this preliminary one. Returns false if it cannot.
    bool goOnWithout(const Proposal& proposal);
    const ChangeOptions& options() const { return m_options; }

protected:
    using Planner = std::function<Expected<Plan>(const Machine&)>;

    /// A release that is at hand, or the proposal that would download it.
    struct ReleaseOrDownload {
        std::shared_ptr<const Release> release;
        Proposal proposal;
    };

    virtual Expected<Proposal> proposeChange(const Monitor& monitor) = 0;
    /// For a proposal that `proposeChange` made, and that is not preliminary. By default it applies its plan.
    virtual Expected<> carryOutChange(const Proposal& proposal, Prompt prompt, const Monitor& monitor);
    virtual bool needsItsDownload() const { return true; }

    /// For a workflow that touches no journal.
    void doWithoutRecovery() { m_recoveryDeclined = true; }
    bool isDownloadDeclined() const { return m_downloadDeclined; }

    enum class Fetching {
        Beforehand,  ///< So that the plan can do without it if it fails.
        WithThePlan, ///< Where the server lets a wheel's directory be read first.
    };
    Expected<ReleaseOrDownload> obtain(const ReleaseQuery& query, const SourceOptions& reading, Fetching when,
                                       const Monitor& monitor);
    static Proposal proposeDownload(const std::vector<Offer>& offers, Proposal proposal = {});
    /// Completes a proposal with a plan, rehearsed, and with the consents that it needs.
    Expected<Proposal> withPlan(Proposal proposal, Machine machine, const Planner& planner) const;

private:
    Expected<> download(const std::vector<Offer>& offers, const Monitor& monitor);

    ChangeOptions m_options;
    SourceOptions m_reading;
    bool m_recoveryDeclined = false;
    bool m_downloadDeclined = false;
    std::optional<ReleaseOrDownload> m_downloaded;
};

} // namespace core
