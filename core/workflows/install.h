#pragma once

// Installing: from a source to a plan, and afterwards to a test of the result.

#include "core/gpu/gpu_run.h"
#include "core/planning/install.h"
#include "core/workflows/check.h"
#include "core/workflows/components.h"
#include "core/workflows/verify.h"
#include "core/workflows/workflow.h"

namespace core {

/// Which cuDNN. With nothing given, it is the recommended release.
struct InstallSource {
    std::vector<Path> files; ///< Archives, packages or folders; or one version, if no file has that name.
    std::string sha256;
    std::shared_ptr<const Release> release; ///< One that has been read already.
    Path downloadsFolder;                   ///< Where a browser may have put the wheels of CUDA's libraries.
};

/// What became of an install.
struct Verification {
    Checkup checkup;
    GpuRun run;

    bool passed() const { return !hasErrors(checkup.findings) && !run.hasFailed(); }
};

class InstallWorkflow : public Workflow {
public:
    InstallWorkflow(ChangeOptions options, InstallSource source)
        : Workflow(std::move(options)), m_source(std::move(source)) {}

    // These are known once a plan has been proposed.
    /// Null where only a compiler is installed, for an environment that has cuDNN's wheel.
    const Release* release() const { return m_source.release.get(); }
    const ToolkitRelease* compiler() const { return m_destination.compiler.get(); }
    QString title() const { return titleOf(release(), compiler()); }
    const Path& libraries() const { return m_libraries; }
    bool willLeaveErrors() const { return m_willLeaveErrors; }

    /// Checks the machine afresh, and tests the very copy that was installed.
    Expected<Verification> verify(const Proposal& applied, GpuRequest request, const Monitor& monitor) const;
    /// What the user does now, to use what was installed.
    Advice nextStep(const Proposal& applied, const GpuRun& run) const;

private:
    Expected<Proposal> proposeChange(const Monitor& monitor) override;
    Expected<Destination> destinationOn(Machine& machine) const;
    Expected<ReleaseOrDownload> releaseFor(const Machine& machine, const Monitor& monitor);
    bool sharesCudnn(const Machine& machine) const;
    /// Settles where the release goes, and reads that place.
    Expected<> scanPlaces(Machine& machine);
    // These two add to the destination what can be had now. The supply notes what must be downloaded first.
    Expected<> addCompiler(const Machine& machine, ComponentSupply& supply);
    Expected<> addCudaLibraries(const Machine& machine, ComponentSupply& supply, std::vector<Advice>& warnings,
                                const Monitor& monitor);
    bool isFromFiles() const;
    SourceOptions readingOptions() const;
    QString placeInWords(const Machine& machine) const;
    /// The other release that is replaced, or that programs no longer get. Null if there is none.
    const Installation* copyGivingWay(const Machine& machine) const;
    QString headlineFor(const Machine& machine, const Plan& plan) const;

    InstallSource m_source;
    Destination m_destination;
    Path m_libraries;
    bool m_willLeaveErrors = false;
};

} // namespace core
