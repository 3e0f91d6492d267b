#include "core/workflows/download_to_folder.h"

#include "core/cudnn/cuda_libraries.h"
#include "core/releases/offline_bundle.h"
#include "core/workflows/components.h"
#include "core/workflows/target.h"

namespace core {

Expected<> DownloadToFolderWorkflow::addCudaLibraries(const Offer& cudnn, const Platform& platform,
                                                      std::vector<Advice>& warnings, const Monitor& monitor) {
    const int cudaMajor = cudnn.cuda.major();
    const ComponentSupply supply(options().servers, platform, {}, monitor);
    std::set<std::string> projects;
    for (const probe::HiddenDependency& dependency : probe::hiddenDependencies(cudnn.version.major(), cudaMajor))
        projects.insert(packagedWith(dependency.names.back())->wheelFor(cudaMajor));
    for (const std::string& project : projects) {
        const Expected<Offer> offer = supply.chooseLibrary(project, cudaMajor);
        if (offer || m_request.withCudaLibraries)
            m_offers.push_back(TRY(offer));
        else
            warnings.emplace_back(offer.error().cause + " " +
                                  phrase(Text::tr("Without %1, the other machine needs a CUDA toolkit."), project));
    }
    return {};
}

Expected<> DownloadToFolderWorkflow::addCompiler(const Offer& cudnn, const Machine& machine, const Monitor& monitor) {
    ToolkitQuery query = TRY(toolkitQueryFor(cudnn.cuda.major(), machine.focus(), machine));
    if (options().cudaMajor || machine.driver.isAssumed())
        query.tools.reset();
    if (options().cudaMajor && !machine.driver.isAssumed())
        query.driver = {};
    const ToolkitOffer toolkit =
        TRY(ComponentSupply(options().servers, machine.platform, {}, monitor).chooseToolkit(query));
    m_offers.push_back(toolkit.list);
    append(m_offers, toolkit.parts);
    m_compiler = phrase(" + nvcc %1", toolkit.list.version.first(2));
    return {};
}

Expected<Proposal> DownloadToFolderWorkflow::proposeChange(const Monitor& monitor) {
    const std::optional<Version> version = Version::parse(m_request.version);
    if (!version && !m_request.version.empty())
        return refuse(phrase(Text::tr("\"%1\" is not a version such as 9.20."), m_request.version),
                      adviseListOfReleases());
    ScanOptions scanOptions = options().scan.withoutLoadTest();
    scanOptions.everyEnvironment = false;
    const Machine machine = TRY(scan(scanOptions));
    const Toolkit here =
        TRY((options().withCompiler ? targetWithCompiler : targetOf)(machine, scanOptions, options().cudaMajor));
    ReleaseQuery query{version, here, machine.driver, machine.platform, options().withStatic};
    // Whoever names the major means another machine, whose driver and toolkit are not these.
    if (options().cudaMajor)
        query = {version, Toolkit::absent(*options().cudaMajor), {}, machine.platform, options().withStatic};
    if (const Need* need = needInQuestion(machine); need != nullptr && !version)
        query.version = Version{need->major};

    Proposal proposal{.kind = Proposal::Kind::DownloadToFolder, .folder = realPathToBe(fs::absolute(m_request.folder))};
    proposal.download = TRY(chooseRelease(query, options().servers, proposal.warnings, monitor));
    const Offer& cudnn = proposal.download->offer;
    if (const QString warning = hashWarning(cudnn); !warning.isEmpty())
        proposal.consents.push_back({Consent::Kind::OddHash, warning});
    m_offers = {cudnn};
    if (options().withCompiler)
        TRY(addCompiler(cudnn, machine, monitor));
    else if (m_request.withCudaLibraries || (here.isAbsent() && machine.focus() == nullptr))
        TRY(addCudaLibraries(cudnn, machine.platform, proposal.warnings, monitor));
    for (const Offer& offer : m_offers)
        if (!TRY(isBundledIn(offer, proposal.folder)))
            proposal.downloads.push_back(offer);
    if (const Expected<> writable = requireWritable(proposal.folder); !writable && !proposal.isEmpty())
        proposal.obstacle = writable.error();

    //: %1 is a release, and %2 a folder.
    const QString fetching = Text::tr("Put %1 in %2, for another machine.");
    proposal.headline = phrase(proposal.isEmpty() ? Text::tr("%1 is in %2 already.") : fetching,
                               cudnn.title() + m_compiler, proposal.folder);
    append(proposal.consents, std::array{Consent{Consent::Kind::Licence}, Consent{Consent::Kind::Download}});
    return proposal;
}

Expected<> DownloadToFolderWorkflow::carryOutChange(const Proposal& proposal, Prompt, const Monitor& monitor) {
    for (const Offer& offer : proposal.downloads)
        TRY(addToBundle(offer, proposal.folder, Cache(currentCaller()), monitor));
    return {};
}

} // namespace core
