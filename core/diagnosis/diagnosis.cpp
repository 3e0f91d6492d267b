#include "core/diagnosis/rules.h"

namespace core {
namespace {

/// The newest intact copy that `fits`, preferring one with headers.
std::optional<Installation> bestDonor(const Machine& machine, const std::function<bool(const Installation&)>& fits) {
    const Installation* best = nullptr;
    const auto merit = [](const Installation& one) { return std::pair(one.hasGoodHeaders(), one.version); };
    for (const Installation& one : machine.installations) {
        const bool readable =
            !anyOf(one.realFiles, [](const auto& realFile) { return !realFile.second.usableByCaller; });
        if (one.version && one.isIntact() && readable && fits(one) && (best == nullptr || merit(one) > merit(*best)))
            best = &one;
    }
    return best != nullptr ? std::optional(*best) : std::nullopt;
}

void addRestore(Diagnosis& diagnosis, Finding finding, const remedy::Restore& restore) {
    if (restore.donor)
        finding.action =
            phrase(Text::tr("Copy %1 from %2. Nothing is downloaded."), restore.donor->title(), restore.donor->folder);
    else if (restore.version)
        finding.action = phrase(Text::tr("Install cuDNN %1 again, from its archive."), *restore.version);
    else
        finding.action = restore.cudaMajor ? phrase(Text::tr("Install a cuDNN for CUDA %1."), *restore.cudaMajor)
                                           : Text::tr("Install cuDNN.");
    finding.remedies.emplace_back(restore);
    diagnosis.add(std::move(finding));
}

} // namespace

bool Diagnosis::has(Code code) const {
    return anyOf(findings, [&](const Finding& finding) { return finding.code == code; });
}

std::vector<const Installation*> Diagnosis::maintainedCopies() const {
    std::vector<const Installation*> result;
    for (const Installation& one : machine.installations) {
        const Toolkit* toolkit = machine.toolkitHolding(one.folder);
        const bool inMainFolder = main != nullptr && one.folder == main->folder;
        if (&one == main ? !mainIsReplaced
                         : inMainFolder || (toolkit != nullptr && toolkit->kind != Toolkit::Kind::Conda) ||
                               machine.isSystemFolder(one.folder) || one.owner.manager == Manager::CudnnSetup)
            result.push_back(&one);
    }
    return result;
}

bool Diagnosis::isWorseThanMain(const Path& folder) const {
    if (main == nullptr || folder == main->folder || !machine.offers(folder, main->soname()))
        return false;
    const Installation* rival = machine.installationIn(folder, main->major);
    if (rival == main)
        return false;
    return rival == nullptr || !rival->isIntact() || (rival->version && rival->version < main->version) ||
           (rival->cudaMajor && main->cudaMajor && rival->cudaMajor != main->cudaMajor);
}

bool Diagnosis::mainIsChosen() const {
    return main != nullptr && machine.block.adds(main->folder) && machine.toolkitHolding(main->folder) == nullptr;
}

void Diagnosis::addNeedingContent(Finding finding, const Installation& installation) {
    if (installation.owner.isPackaged()) {
        finding.action = phrase(Text::tr("These files belong to the package %1. Run: %2"), installation.owner.package,
                                installation.owner.reinstallCommand);
        return add(std::move(finding));
    }
    const Toolkit* toolkit = machine.toolkitHolding(installation.folder);
    toolkit = toolkit != nullptr ? toolkit : machine.selected();
    const auto cudaMajor = installation.cudaMajor || toolkit == nullptr ? installation.cudaMajor : toolkit->major();
    // Where the headers or other files are bad too, one donor must serve for all.
    const bool needsHeaders = !installation.headers.files.empty() || finding.code == Code::HeaderMissing;
    const auto donor = bestDonor(machine, [&](const Installation& one) {
        return one.folder != installation.folder && one.version == installation.version && one.cudaMajor == cudaMajor &&
               (one.hasGoodHeaders() || !needsHeaders ||
                (installation.hasGoodHeaders() && installation.altered.empty()));
    });
    if (!installation.forBuilding) {
        finding.action = Text::tr("Install that release again, or delete its files if no program needs it.");
        return add(std::move(finding));
    }
    addRestore(*this, std::move(finding),
               {installation.folder, installation.headers.folder, installation.version, cudaMajor, donor,
                &installation == main});
}

void Diagnosis::addNeedingAnyBuild(Finding finding, const Toolkit& toolkit) {
    const auto donor = bestDonor(machine, [&](const Installation& one) {
        return one.folder != toolkit.libraries && one.cudaMajor && one.cudaMajor == toolkit.major();
    });
    addRestore(*this, std::move(finding),
               {toolkit.libraries, toolkit.headers, std::nullopt, toolkit.major(), donor, true});
}

QString placeOf(const Path& file, int line, const Caller& caller) {
    return phrase(Text::tr("%1, line %2"), caller.shortened(file), line);
}

std::vector<Finding> diagnose(const Machine& machine) {
    Diagnosis diagnosis{machine, machine.main()};
    checkJournals(diagnosis);
    // Whatever else is wrong in a half-changed folder is a symptom.
    if (!hasErrors(diagnosis.findings))
        for (const auto rule :
             {checkAlternatives, checkPresence, checkContent, checkLinks, checkPermissions, checkStartupLines,
              checkPathEntries, checkLoader, checkDependencies, checkLoadTest, checkLayout, checkPrograms})
            rule(diagnosis);
    checkDriver(diagnosis);
    std::stable_sort(diagnosis.findings.begin(), diagnosis.findings.end(),
                     [](const Finding& a, const Finding& b) { return a.severity > b.severity; });
    return diagnosis.findings;
}

} // namespace core
