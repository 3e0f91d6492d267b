#include "core/diagnosis/programs/program_cure.h"

#include "core/cudnn/cuda_libraries.h"
#include "core/cudnn/parts.h"
#include "core/diagnosis/programs/package_request.h"
#include "core/diagnosis/system/system_packages.h"
#include "core/loader/loader_model.h"

namespace core {
namespace {

class Curer {
public:
    Curer(Finding& finding, const Run& run)
        : m_finding(finding), m_need(run.need), m_program(run.program), m_machine(run.machine) {}

    void cureEnvironment() {
        const Expected<PackageRequest> request = packageRequestFor(m_need, m_program, m_machine);
        // Of all packages, only conda's C++ library can cure that.
        const bool isBeyondPackages = m_finding.is(kinds::systemTooOld) && !m_program.management.usesCondaPackages;
        if (!request && !isBeyondPackages) {
            m_finding.advice = request.error().asAdvice();
        } else if (isBeyondPackages || request->isEmpty()) {
            cureWithoutPackages();
        } else if (m_program.management.obstacle && lacksOnlyCudnn() && m_program.isInFocus()) {
            addPrivateInstall();
        } else {
            addCureByPackages(m_finding, *request, m_program);
            if (m_finding.remedies.empty())
                return;
            if (lacksOnlyCudnn())
                std::get<remedy::ChangePackages>(m_finding.remedies.back()).fromArchive = privateInstall();
            if (needsPreloadAfter(*request)) {
                m_finding.advice.text +=
                    " " + Text::tr("Then add one small .pth file to the environment, which loads the libraries.");
                m_finding.remedies.emplace_back(remedy::Preload{m_program.location(), m_need.major});
            }
        }
    }

    void cureCompiledProgram() {
        if (adviseOnWhatNoFileHereCures())
            return;
        if (!m_program.isInFocus())
            m_finding.advice = adviseWorkflow(m_program.repair());
        else if (m_need.usesCudnn() && !m_need.best && !m_finding.is(kinds::systemTooOld))
            addPrivateInstall();
        else if (m_finding.is(kinds::notOnPath) || m_finding.is(kinds::dependencyMissing) ||
                 m_finding.is(kinds::linkMissing))
            exposeWhatItLacks();
        else if (!dropCulpritFromPath())
            m_finding.advice = m_program.runAdvice();
    }

private:
    bool lacksOnlyCudnn() const {
        const Requirement* demand = m_need.cudnnRequirement();
        const bool hasOwnToMend = std::ranges::any_of(m_machine.programCopies, [&](const Installation& copy) {
            return copy.major == m_need.major && isWithin(copy.folder, m_program.prefix);
        });
        return m_need.usesCudnn() && !m_need.best && m_need.atItsBest.missing().empty() && !hasOwnToMend &&
               (demand == nullptr || demand->isOptional());
    }

    /// Whether a library that is missing now has a finding of its own.
    bool isAnothersBusiness(const MissingLibrary& library) const {
        const bool isMissingNow =
            std::ranges::count(m_need.inTerminal.missing(), library.name, &MissingLibrary::name) > 0;
        const bool mayBeHidden = library.asker.filename().native().starts_with("libcudnn");
        return isMissingNow && !mayBeHidden && !m_finding.subject.contains(toText(library.name));
    }

    /// Returns whether there is such a fault.
    bool adviseOnWhatNoFileHereCures() {
        const Prediction& best = m_need.atItsBest;
        const bool isOfSystem = m_finding.is(kinds::systemTooOld);
        for (const MissingLibrary& missing : best.missing()) {
            if (!isOfSystem && !isAnothersBusiness(missing)) {
                m_finding.advice = systemPackageAdvice(missing.name, m_need.cudaMajor, m_machine);
                return true;
            }
        }
        // What is unmet now has a finding of its own. What only the cure would bring to light is this one's business.
        const auto* unmet = findIf(best.unmetImports, [&](const UnmetImport& one) {
            const bool isUnmetNow =
                std::ranges::count(m_need.inTerminal.unmetImports, one.name, &UnmetImport::name) > 0;
            return !isUnmetNow || m_finding.subject.contains(toText(one.provider.name));
        });
        if (unmet == nullptr)
            return false;
        if (unmet->isOfSystem())
            m_finding.advice =
                Text::tr("Use a release that was built for this system, or run it in a newer container.");
        else if (isCudnnName(unmet->provider.name))
            m_finding.advice =
                Text::tr("Build it again with this cuDNN's headers, or install the release that it was built for.");
        else
            m_finding.advice = Text::tr("It needs a later release of the CUDA toolkit.");
        return true;
    }

    bool dropCulpritFromPath() {
        const auto bringsTheCulprit = [&](const SearchFolder& entry) { return entry.real == m_finding.culprit; };
        const SearchFolder* entry = findIf(m_machine.newTerminal.libraryPath, bringsTheCulprit);
        const bool isOfNoUse = m_finding.is(kinds::systemTooOld) || m_finding.is(kinds::dependencyMismatch);
        if (entry == nullptr || !isOfNoUse || !m_program.isInFocus())
            return false;
        m_finding.advice = Text::tr("Take that entry off LD_LIBRARY_PATH, and keep the others.");
        m_finding.remedies.emplace_back(remedy::DropFromPath{*entry});
        return true;
    }

    void cureWithoutPackages() {
        if (adviseOnWhatNoFileHereCures())
            return;
        if (m_need.usesCudnn() && !m_need.best && !m_finding.is(kinds::systemTooOld)) {
            if (m_program.isInFocus())
                addPrivateInstall();
            else
                m_finding.advice = adviseWorkflow(m_program.repair());
        } else if (m_finding.is(kinds::systemTooOld)) {
            // Python has the C++ library before a .pth file could load another.
            if (!dropCulpritFromPath())
                m_finding.advice = Text::tr("Take that library's folder off LD_LIBRARY_PATH.");
        } else {
            const bool isAboutCudnn =
                m_need.best && !m_finding.is(kinds::dependencyMissing) && !m_finding.is(kinds::dependencyMismatch);
            m_finding.advice =
                isAboutCudnn
                    ? phrase(Text::tr("Have this environment load %1 from %2, by adding one small .pth file to it."),
                             m_need.best->title(), m_need.best->folder)
                    : Text::tr("Have this environment load the right libraries, by adding one small .pth file to it.");
            m_finding.remedies.emplace_back(remedy::Preload{m_program.location(), m_need.major});
            addPlainNames(m_finding, m_need, m_program);
        }
    }

    /// Whether the framework would find a wheel's library without help.
    bool reachesWheelOf(const std::string& name) const {
        const CudaLibrary* library = packagedWith(name);
        const Path folder = m_program.ownSite() / library->wheelFolderFor(m_need.cudaMajor.value_or(0));
        const bool isOnRunPath = std::ranges::any_of(runPathsOf(m_machine.disk, m_need.chain), [&](const Path& entry) {
            return entry.lexically_normal() == folder;
        });
        return m_need.site == m_program.ownSite() && ((m_need.preloadsWheel && !library->servesJetson) || isOnRunPath);
    }

    bool opensItself(const std::string& name) const {
        return contains(m_machine.disk.elf(m_need.chain.front()).needed, name) ||
               std::ranges::any_of(m_need.opens,
                                   [&](const DlopenDependency& dependency) { return dependency.name == name; });
    }

    /// Whether a library that stays as it is reaches the framework, however that is started.
    bool isGotAlready(const LoadedLibrary& best) const {
        const auto gets = [&](const Prediction& prediction) {
            return std::ranges::any_of(prediction.libraries, [&](const LoadedLibrary& got) {
                return m_machine.disk.real(got.file) == m_machine.disk.real(best.file);
            });
        };
        return gets(m_need.inTerminal) && gets(m_need.fromLauncher);
    }

    bool needsPreloadAfter(const PackageRequest& request) const {
        if (m_program.management.usesCondaPackages)
            return false; // Its frameworks' run paths lead to the one folder that it installs into.
        const bool bringsExtra =
            std::ranges::any_of(request.wanted, [](const Requirement& one) { return !one.extras.empty(); });
        const auto isBrought = [&](const std::string& library) {
            const std::string name = packageFor(library, m_need, m_program);
            return contains(request.reinstalled, name) || (bringsExtra && m_need.requirementOf(name) != nullptr) ||
                   request.wants(name);
        };
        const bool bringsCudnn = m_need.usesCudnn() && isBrought(m_need.soname());
        std::vector<LoadedLibrary> needed = m_need.atItsBest.libraries;
        for (const MissingLibrary& missing : librariesOfUse(m_need.atItsBest, m_machine))
            needed.push_back({missing.name});
        if (bringsCudnn)
            needed.push_back({m_need.soname()});
        return m_need.opensPlainName || std::ranges::any_of(needed, [&](const LoadedLibrary& library) {
                   const bool isCudnn = m_need.usesCudnn() && library.name == m_need.soname();
                   if (!isCudnn && cudaLibraryNamed(library.name) == nullptr)
                       return false;
                   if (std::ranges::any_of(m_need.libraryPath,
                                           [&](const Path& folder) { return m_machine.offers(folder, library.name); }))
                       return true;
                   // What only NVIDIA's other libraries load, they find by run paths of their own.
                   if (!isCudnn && !opensItself(library.name))
                       return !bringsCudnn && !isBrought(library.name) && !isGotAlready(library);
                   return isBrought(library.name) ? !reachesWheelOf(library.name) : !isGotAlready(library);
               });
    }

    /// A folder goes on the search only if that displaces no cuDNN, and brings no other libraries along.
    bool mayBeExposed(const Path& folder) const {
        const Installation* rival = m_machine.installationIn(folder);
        const Path served =
            rival != nullptr ? LoaderModel(m_machine).folderOf(rival->soname(), m_machine.judged) : Path();
        return (served.empty() || served == folder) && !m_machine.isSystemFolder(folder);
    }

    void exposeWhatItLacks() {
        std::vector<Path> files = m_need.companions;
        if (m_need.best && LoaderModel(m_machine).folderOf(m_need.soname(), m_machine.judged) != m_need.best->folder &&
            (!m_need.inTerminal.main || !m_need.bundledMain.empty()))
            append(files, filesOf(*m_need.best));
        std::vector<Path> folders;
        std::vector<LoadedLibrary> links = plainNamesOf(m_need);
        for (const Path& file : files) {
            if (mayBeExposed(file.parent_path()))
                appendOnce(folders, file.parent_path());
            else
                links.push_back({file.filename(), file});
        }
        for (const Path& folder : folders)
            m_finding.remedies.emplace_back(remedy::Expose{folder, remedy::Rank::Last});
        std::vector<std::string> names;
        for (const LoadedLibrary& link : links) {
            names.push_back(link.name);
            m_finding.remedies.emplace_back(
                remedy::LinkPlainName{.link = {m_machine.caller.plainNamesFolder() / link.name, link.file},
                                      .forAllUsers = isPlainName(link.name)});
        }
        QStringList sentences;
        if (!folders.empty())
            sentences << phrase(Text::tr("Have programs look in %1."), joined(folders));
        if (!links.empty())
            sentences << phrase(Text::tr("Add %1 as a link, where programs find it."), joined(names));
        m_finding.advice = sentences.isEmpty() ? m_program.runAdvice() : sentences.join(' ');
    }

    remedy::Restore privateInstall() const {
        remedy::Restore restore{
            .version = Version{m_need.major}, .cudaMajor = m_need.cudaMajor, .program = m_program.location()};
        if (!restore.cudaMajor && m_machine.selected() != nullptr)
            restore.cudaMajor = m_machine.selected()->major();
        // There is no cuDNN 8 for a selected CUDA 13, and a program that names no CUDA will do with an installed 12.
        constexpr int lastCudaOfCudnn8 = 12;
        const bool isGuessTooNew = !m_need.cudaMajor && m_need.major == 8 && restore.cudaMajor > lastCudaOfCudnn8;
        if (isGuessTooNew && m_machine.toolkitOfMajor(lastCudaOfCudnn8) != nullptr)
            restore.cudaMajor = lastCudaOfCudnn8;
        return restore;
    }

    void addPrivateInstall() {
        m_finding.advice = phrase(Text::tr("Install %1 for it alone, beside what is there."), m_need.text());
        m_finding.remedies.emplace_back(privateInstall());
    }

    Finding& m_finding;
    const Need& m_need;
    const Program& m_program;
    const Machine& m_machine;
};

} // namespace

void addCure(Finding& finding, const Run& run) {
    Curer curer(finding, run);
    if (run.program.isPython())
        curer.cureEnvironment();
    else
        curer.cureCompiledProgram();
}

void addCureByPackages(Finding& finding, PackageRequest request, const Program& program) {
    if (!program.isInFocus()) {
        finding.advice = adviseWorkflow(program.repair());
        return;
    }
    const Management& management = program.management;
    request.source.channels = management.channelsFor(request);
    if (management.obstacle) {
        finding.advice = management.obstacle->asAdvice();
        if (const QString command = management.manager->commandFor(request); !command.isEmpty()) {
            finding.advice.text += " " + Text::tr("The last command installs what it lacks.");
            finding.advice.actions.emplace_back(action::CopyCommand{command});
        }
        return;
    }
    finding.advice = management.manager->describe(request);
    if (request.replacesFramework)
        finding.advice.actions.emplace_back(action::AllowReplacement{});
    finding.remedies.emplace_back(remedy::ChangePackages{program.location(), request});
}

/// A preloaded file answers only to its SONAME, so these take links.
void addPlainNames(Finding& finding, const Need& need, const Program& program) {
    const std::optional<Installation>& best = need.best;
    if (!best || !isWithin(best->folder, program.prefix))
        return;
    const bool looksBesideItself = contains(split(best->realFiles.rbegin()->second.elf.searchPath, ":"), "$ORIGIN");
    if (!looksBesideItself)
        return;
    for (const MissingLibrary& missing : need.atItsBest.missingPlainNames)
        finding.remedies.emplace_back(remedy::LinkPlainName{.link = {best->folder / missing.name, missing.spare}});
}

} // namespace core
