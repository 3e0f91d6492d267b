#include "core/workflows/install.h"

#include "core/faults/content_cure.h"
#include "core/planning/for_program.h"
#include "core/workflows/downloads.h"

namespace core {
namespace {

ScanOptions scanOptionsFor(const ChangeOptions& options) {
    ScanOptions scan = options.scan.withoutLoadTest();
    // A copy for one environment alone can break no other.
    scan.everyEnvironment = scan.everyEnvironment && !scan.python;
    return scan;
}

/// Of several frameworks, the one that has nothing to get is meant.
const Need* needInQuestion(const Program* program) {
    if (program == nullptr)
        return nullptr;
    const Need* unserved = findIf(program->needs, [](const Need& need) { return need.usesCudnn() && !need.best; });
    return unserved != nullptr ? unserved : findIf(program->needs, std::mem_fn(&Need::usesCudnn));
}

std::optional<Version> versionNamedBy(const std::vector<Path>& files) {
    if (files.size() != 1 || !realPath(files.front()).empty())
        return std::nullopt;
    return Version::parse(files.front().native());
}

} // namespace

Expected<Workflow::Supply> InstallWorkflow::supplyFor(const Machine& machine, const Need* need,
                                                      const Monitor& monitor) {
    const Toolkit& toolkit = m_destination.toolkit;
    if (m_source.release)
        return Supply{m_source.release};
    std::optional<Version> version = versionNamedBy(m_source.files);
    if (!version && !m_source.files.empty())
        return Supply{
            TRY(readGiven(m_source.files, {options().withStatic, toolkit.major(), m_source.sha256}, monitor))};
    if (!m_source.sha256.empty())
        return refuse(Text::tr("A SHA-256 is for a local file."),
                      Text::tr("A download is checked against its published hash."));
    if (!version && need != nullptr)
        version = Version{need->major};
    return obtain(version, toolkit, machine, monitor);
}

QString InstallWorkflow::headlineFor(const Machine& machine, const Plan& plan) const {
    if (plan.isEmpty())
        return phrase(Text::tr("%1 is already installed in %2."), release().title(), m_libraries);
    //: Ends a sentence such as "Install cuDNN 9.20.0 ...". %1 is a toolkit such as "CUDA 13.0".
    QString where = phrase(Text::tr("in %1, for everyone who uses it"), m_destination.toolkit.title());
    if (const Program* program = machine.focus())
        //: Ends a sentence such as "Install cuDNN 9.20.0 ...". %1 is an environment or a program.
        where = phrase(Text::tr("for %1 alone"), machine.caller.shortened(program->location()));
    else if (m_destination.personal)
        //: Ends a sentence such as "Install cuDNN 9.20.0 ...".
        where = Text::tr("in your home folder, just for you");

    const Installation* before = machine.installationIn(m_libraries, release().version.major());
    if (before == nullptr || !before->version || before->version == release().version)
        //: %1 is a release, and %2 says where and for whom.
        return phrase(Text::tr("Install %1 %2."), release().title(), where);
    //: %1 is a release, %2 a version, and %3 says where and for whom.
    const QString downgrade = Text::tr("Replace %1 with %2 (older) %3.");
    const QString upgrade = Text::tr("Replace %1 with %2 (newer) %3.");
    return phrase(release().version < before->version ? downgrade : upgrade, before->title(), release().version, where);
}

Expected<Proposal> InstallWorkflow::proposeChange(const Monitor& monitor) {
    Machine machine = TRY(scan(scanOptionsFor(options())));
    const Program* program = machine.focus();
    const Need* need = needInQuestion(program);
    remedy::Restore wanted;
    if (need != nullptr)
        wanted = {.cudaMajor = need->cudaMajor, .program = program->location()};
    m_destination = {.toolkit = TRY(toolkitFor(wanted, machine)), .personal = options().userOnly};
    const Supply supply = TRY(supplyFor(machine, need, monitor));
    if (!supply.release)
        return supply.proposal;

    m_source.release = supply.release;
    m_libraries = m_destination.libraries(machine.caller);
    Path headers = m_destination.headers(machine.caller);
    if (program != nullptr) {
        m_libraries = privateCopyLibraries(release(), *program, machine.caller, options().privilege());
        headers = m_libraries.parent_path() / "include";
    }
    scanDestination(machine, release(), m_libraries, headers);
    m_willLeaveErrors = program == nullptr && core::willLeaveErrors(machine, release(), m_destination);
    const auto planner = [this](const Machine& scanned) {
        if (const Program* asked = scanned.focus())
            return planInstallFor(scanned, m_source.release, *asked, options().privilege());
        return planInstall(scanned, m_source.release, m_destination);
    };
    Proposal proposal = TRY(withPlan(supply.proposal, std::move(machine), planner));
    proposal.headline = headlineFor(*proposal.machine, proposal.plan);
    const bool hasLineAlready = proposal.machine->newTerminal.searches(m_libraries);
    m_willLeaveErrors = m_willLeaveErrors || (proposal.plan.awaitsUsersLine && !hasLineAlready);
    return proposal;
}

Expected<Verification> InstallWorkflow::verify(const Proposal& applied, GpuRequest request,
                                               const Monitor& monitor) const {
    monitor.report({Text::tr("Verifying")});
    ScanOptions again = scanOptionsFor(options()); // The run loads all that it would, and more.
    if (applied.machine->focus() == nullptr) {
        again.cuda = m_destination.toolkit.root;
        again.judgeNewTerminal = again.judgeNewTerminal || m_destination.personal;
        request.folder = m_libraries;
        request.major = release().version.major();
    }
    const Checkup checkup = TRY(checkAfter(applied.plan, again));
    Verification verification{checkup, runOnGpu(*checkup.machine, request, monitor)};
    if (monitor.isCancelled() && !verification.run.loaded)
        return tl::unexpected(
            Error{Text::tr("The files are in place. Verifying them was cancelled."), {}, Error::Kind::Cancelled});
    return verification;
}

} // namespace core
