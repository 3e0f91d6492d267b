#include "app/gui/tasks/repair_page.h"

#include "app/gui/journey.h"

namespace gui {

using namespace core;

namespace {

ChangeRecipe repairRecipe(const Session& session, bool isPersonal) {
    ChangeOptions options = session.changeOptions(session.options());
    options.userOnly = isPersonal;
    return {.verb = RepairPage::tr("&Repair now"),
            .personalVerb = RepairPage::tr("Repair just for me"),
            .activity = RepairPage::tr("Repairing"),
            .success = RepairPage::tr("Repaired"),
            .options = options,
            .checkAgain = [](const Workflow& workflow, const Proposal& applied) {
                return dynamic_cast<const RepairWorkflow&>(workflow).checkAgain(applied);
            }};
}

bool asksForArchive(const Finding& finding) {
    return finding.advice.offers<action::ChooseArchive>();
}

} // namespace

RepairPage::RepairPage(Guide& guide, const RepairPreset& preset)
    : ChangePage(guide, repairRecipe(guide.session(), preset.isPersonal)), m_request(preset.request) {
    m_title->setText(tr("Review the repair"));
    m_request.mayReplaceFramework = m_request.mayRunSystemTool = true; // The review asks.
    const auto tryIfWaiting = [this] {
        const bool isBusyWithOtherFiles = !m_proposal && m_activity->isRunning();
        if (m_awaited && !isBusyWithOtherFiles)
            tryDownloadsFolder();
    };
    connect(m_watcher, &DownloadsWatcher::listed, this, tryIfWaiting);
    connect(m_watcher, &DownloadsWatcher::arrived, this, tryIfWaiting);
}

void RepairPage::prepare() {
    m_recipe.makeWorkflow = [request = m_request](const ChangeOptions& options) {
        return std::make_shared<RepairWorkflow>(options, request);
    };
    m_recipe.words = {"repair"};
    for (const Path& archive : m_request.archives)
        m_recipe.words.insert(m_recipe.words.end(), {"--archive", archive});
    for (const Finding& finding : m_session.findings())
        if (m_request.skippedKeys.contains(finding.key()))
            m_recipe.words.insert(m_recipe.words.end(), {"--skip", finding.kind->code});
    // A terminal may have an environment active.
    if (m_session.machine()->focus() == nullptr)
        m_recipe.words.emplace_back("--machine");
}

bool RepairPage::takeFiles(const std::vector<Path>& files) {
    const bool wantsFiles = m_awaited || (m_proposal ? std::ranges::any_of(workflow().left(), asksForArchive)
                                                     : !m_request.archives.empty());
    if (!wantsFiles || isChanging() || isApplied())
        return false;
    startWith(files);
    return true;
}

void RepairPage::startWith(const std::vector<Path>& archives) {
    m_request.archives = archives;
    m_notice->hide();
    start();
}

Retry RepairPage::retry() {
    // It may be the archive or the download that has failed, so begin again by offering both.
    const auto offerSourcesAgain = [this, again = ChangePage::retry().unchanged] {
        if (!m_proposal) {
            m_request.archives.clear();
            m_request.mayDownload = false;
        }
        again();
    };
    Retry ways = ChangePage::retry();
    ways.unchanged = offerSourcesAgain;
    ways.withArchive = [this](const Path& file) { startWith({file}); };
    return ways;
}

const remedy::Restore* RepairPage::neededRelease() const {
    // One that is left for another reason, such as a folder that may not be written, would gain nothing from files.
    for (const Finding& finding : workflow().left())
        if (const remedy::Restore* needed = finding.neededRelease();
            needed != nullptr && needed->isMain && asksForArchive(finding))
            return needed;
    return nullptr;
}

bool RepairPage::needsRoot() const {
    const remedy::Restore* needed = neededRelease();
    const bool goesIntoSystem =
        needed != nullptr && needed->program.empty() &&
        Rights(*m_proposal->machine, Privilege::AskForRoot).needsRoot(needed->folder / "libcudnn.so");
    return m_proposal->needsRoot() || (goesIntoSystem && !m_recipe.options.userOnly);
}

void RepairPage::showProposal() {
    const remedy::Restore* needed = neededRelease();
    m_awaited = needed != nullptr ? std::optional(*needed) : std::nullopt;
    if (needed == nullptr) {
        ChangePage::showProposal();
        offerTheRest();
        addCuredFindings();
        return addLeftFindings();
    }
    m_watcher->watchFor(toolkitFor(*needed, *m_proposal->machine).value_or(Toolkit()), m_proposal->machine->platform);
    const auto work = [needed = *needed, machine = m_proposal->machine, servers = m_session.servers()](
                          const Monitor& monitor) { return downloadFor(needed, *machine, servers, monitor); };
    m_activity->start(
        tr("Looking for the files"), work,
        [this, needed = *needed](const Expected<NeededDownload>& download) { offerFiles(needed, download); });
}

void RepairPage::tryDownloadsFolder() {
    // Another release than the one that is there would be more than a repair, so the user must choose that.
    const std::optional<Version> wanted = m_awaited->version;
    for (const LikelyArchive& archive : *m_watcher->archives()) {
        const bool isThatRelease = !wanted || (archive.version && archive.version->startsWith(wanted->first(3)));
        if (archive.seemsToFit && isThatRelease && !contains(m_triedArchives, archive)) {
            m_triedArchives.push_back(archive);
            return startWith({archive.path});
        }
    }
}

void RepairPage::offerFiles(const remedy::Restore& needed, const Expected<NeededDownload>& download) {
    clear(m_content);
    const QString headline = needed.version
                                 ? phrase(tr("This needs the files of cuDNN %1."), *needed.version)
                                 : phrase(tr("This needs a cuDNN for CUDA %1."), needed.cudaMajor.value_or(0));
    const NextStep chooseArchive = m_guide.stepsFor(Advice({}, {action::ChooseArchive{}}), retry()).front();
    NextSteps steps;
    QString advice;
    if (download && download->isReachable) {
        const Offer& offer = download->offer;
        const QString title = offer.size > 0 ? phrase("%1 (%2)", offer.title(), sizeText(offer.size)) : offer.title();
        advice =
            phrase(tr("%1 can be downloaded. You will then see the whole plan, before anything is changed."), title);
        steps = {chooseArchive};
        showLicence(download->licence);
        setMainStep({tr("&Download the files"), "downloadForRepair",
                     [this] {
                         m_request.mayDownload = true;
                         m_isDownloadAgreed = true;
                         startWith({});
                     }},
                    true);
    } else if (download) {
        advice = tr("The server cannot be reached. Fetch the file with a browser, here or on another machine.") + " " +
                 phrase(tr("It is picked up as soon as it is in %1."),
                        m_session.machine()->caller.shortened(downloadsFolder()));
        steps = linkSteps({download->offer.shownAddress()});
        steps.push_back({tr("Try again"), "tryAgain", retry().unchanged});
        setMainStep(chooseArchive);
    } else {
        advice = download.error().asAdvice().text;
        const InstallPreset another{.cudaMajor = needed.cudaMajor, .program = needed.program};
        steps = {{tr("Choose another release…"), "startInstall", [this, another] { m_navigator.install(another); }},
                 {tr("Try again"), "tryAgain", retry().unchanged}};
        setMainStep(chooseArchive);
    }
    if (!m_proposal->isEmpty())
        steps.push_back({tr("Repair only the rest"), "repairRest", [this] {
                             m_awaited.reset();
                             hideLicence();
                             ChangePage::showProposal();
                         }});
    addNotice(m_content, "needsFiles", Tone::Warning, headline, advice, steps);
    for (const Advice& warning : m_proposal->warnings)
        addNotice(m_content, "warning", Tone::Warning, warning.text, {}, copyStepsFor(warning));
    if (m_recipe.options.userOnly && isOutOfReach(m_session.rootAccess()))
        addRootNotice(m_content, {m_guide.copySudoStep(retry().sudoCommand)});
    for (const Finding& finding : workflow().left())
        if (finding.neededRelease() != nullptr)
            m_content->addWidget(label(finding.summary, Style::Faint));
}

void RepairPage::offerTheRest() {
    const auto offer = [this](const char* name, const QString& sentence, bool& permission) {
        addNotice(m_content, name, Tone::Info, sentence, {},
                  {{tr("Repair only the rest"), "repairRest", [this, &permission] {
                        permission = false;
                        start();
                    }}});
    };
    const bool curesMore = !std::ranges::all_of(workflow().cured(), std::mem_fn(&Finding::replacesFramework));
    if (m_proposal->needs(Consent::Kind::Replacement) && curesMore)
        offer("keepFramework", tr("The rest can be repaired without replacing the framework."),
              m_request.mayReplaceFramework);
    if (workflow().hasLaterCures())
        offer("keepPackages", tr("The rest can be repaired without changing the system's packages."),
              m_request.mayRunSystemTool);
}

void RepairPage::addCuredFindings() {
    if (!m_request.archives.empty())
        m_content->addWidget(label(phrase(tr("The files come from %1."), joined(m_request.archives)), Style::Faint));
    if (workflow().cured().empty())
        return;
    auto* card = new Card("cured", std::nullopt, tr("What this fixes"));
    for (const Finding& finding : workflow().cured())
        card->addLine(finding.summary);
    m_content->addWidget(card);
}

void RepairPage::addLeftFindings() {
    Findings left = workflow().left();
    std::erase_if(left, isLackOfGpu);
    if (!left.empty())
        m_content->addWidget(label(tr("Left as it is"), Style::Heading));
    for (Finding& finding : left) {
        finding.remedies.clear(); // Its advice now says why.
        m_content->addWidget(findingCard(finding, m_guide.stepsFor(finding, retry())));
    }
}

void RepairPage::offerNextLeg(const Checkup& after) {
    const Leg leg = nextLeg(after);
    // A run of apt or dnf has a review of its own, and the other cures wait for it.
    if (leg == Leg::Repair && m_proposal->systemRun() != nullptr)
        setMainStep({tr("&Repair the rest"), "repairNext", m_guide.repairStep({}).take});
    else if (leg == Leg::SetUp || leg == Leg::InstallCudnn || leg == Leg::RepairProgram || leg == Leg::Benchmark)
        setMainStep(stepFor(leg, after, m_guide));
}

void RepairPage::showOutcome(const std::optional<Checkup>& after) {
    const auto remains = [&](const Finding& cured) {
        return std::ranges::any_of(after->findings, [&](const Finding& one) {
            return one.severity >= cured.severity && one.key() == cured.key();
        });
    };
    const bool isCured = after && !hasErrors(after->findings) && std::ranges::none_of(workflow().cured(), remains);
    if (isCured)
        addNotice(m_content, "fixed", Tone::Good,
                  Text::tr("Fixed %n problem(s)", nullptr, static_cast<int>(workflow().cured().size())));
    ChangePage::showOutcome(after);
    if (after)
        offerNextLeg(*after);
    if (!after || isCured)
        return;
    const bool onlyAwaitsRestart =
        hasErrors(after->findings) &&
        std::ranges::all_of(after->findings, [](const Finding& one) { return !one.isError() || one.awaitsRestart; });
    m_title->setText(onlyAwaitsRestart ? tr("Ready for the restart") : tr("Partly repaired"));
    for (const Finding& finding : after->findings)
        if (const std::string id = changeToUndo(finding); !id.empty())
            setMainStep(m_guide.stepsFor(adviseWorkflow({WorkflowName::Undo, id})).front());
}

} // namespace gui
