#pragma once

#include "core/workflows/workflow.h"

namespace core {

/// Downloads a release into a folder, for a machine without a network.
class DownloadToFolderWorkflow : public Workflow {
public:
    struct Request {
        std::string version; ///< As it was typed; empty for the recommended release.
        Path folder;
        bool withCudaLibraries = false; ///< Even though this machine has a toolkit.
    };

    DownloadToFolderWorkflow(ChangeOptions options, Request request)
        : Workflow(std::move(options)), m_request(std::move(request)) {
        doWithoutRecovery();
    }

    /// All that the folder will hold for it. Known once it has been proposed.
    const std::vector<Offer>& offers() const { return m_offers; }

private:
    Expected<Proposal> proposeChange(const Monitor& monitor) override;
    Expected<> carryOutChange(const Proposal& proposal, Prompt prompt, const Monitor& monitor) override;
    Expected<> addCudaLibraries(const Offer& cudnn, const Platform& platform, std::vector<Advice>& warnings,
                                const Monitor& monitor);
    Expected<> addCompiler(const Offer& cudnn, const Machine& machine, const Monitor& monitor);

    Request m_request;
    QString m_compiler; ///< What the headline adds for it.
    std::vector<Offer> m_offers;
};

} // namespace core
