#include "core/faults/headers.h"
#include "core/planning/path_cures.h"
#include "core/planning/placement.h"
#include "core/planning/planning.h"
#include "core/planning/serving.h"
#include "installer/helper/rules.h"

#include <QRegularExpression>

namespace core {
namespace {

/// Adds cures to a plan. A copy is a trial: if a cure cannot be planned, the copy is dropped whole.
class Repair {
public:
    Repair(const Machine& machine, std::shared_ptr<const Release> archive, bool userOnly)
        : m_builder(machine, userOnly), m_archive(std::move(archive)) {}

    Expected<> add(const Finding& finding) {
        for (const Remedy& one : finding.remedies)
            TRY(std::visit([this](const auto& remedy) { return this->apply(remedy); }, one));
        return {};
    }

    PlanBuilder& builder() { return m_builder; }

private:
    const Machine& machine() const { return m_builder.machine(); }

    Expected<> requirePermitted(const installer::Step& step) const {
        if (m_builder.permits(step))
            return {};
        if (m_builder.userOnly())
            return refuse(Text::tr("This needs the administrator's rights."), {{}, {action::AllowAdministrator{}}});
        return refuse(
            phrase(Text::tr("%1 is outside what cuDNN Setup changes as root. Change it by hand."), pathOf(step)));
    }

    Expected<> apply(const installer::Step& step) {
        // Placing a release sets that folder's links and modes itself.
        const Path path = pathOf(step);
        if (m_restored.contains(path.parent_path()) && installer::isCudnnFileName(path.filename().native()) &&
            isReplaced(path))
            return {};
        TRY(requirePermitted(step));
        m_builder.add(step);
        return {};
    }

    bool isReplaced(const Path& path) const {
        const LibraryFolder* folder = machine().folderAt(path.parent_path());
        const auto name = LibraryName::parse(path.filename().native());
        const Library* library = folder != nullptr ? folder->find(path.filename()) : nullptr;
        const int major = m_restored.at(path.parent_path());
        return !name || name->major().value_or(major) == major ||
               (library != nullptr && library->identity().major() == major);
    }

    Expected<std::shared_ptr<const Release>> sourceFor(const remedy::Restore& restore) {
        // An archive for the main copy is the user's choice, even of another release. Other copies take it only if it
        // is theirs.
        if (m_archive &&
            (restore.isMain || (m_archive->version == restore.version && m_archive->cudaMajor == restore.cudaMajor))) {
            if (restore.version && m_archive->version != restore.version)
                m_builder.note(phrase(Text::tr("The archive is %1, so it replaces cuDNN %2."), m_archive->title(),
                                      *restore.version));
            return m_archive;
        }
        if (restore.donor)
            return std::make_shared<const Release>(TRY(releaseOf(*restore.donor)));
        const QString wanted = restore.version ? phrase("cuDNN %1", *restore.version) : "cuDNN";
        return refuse(
            Text::tr("This machine has no intact copy to take it from."),
            {phrase(Text::tr("It needs the archive of %1 for CUDA %2."), wanted, restore.cudaMajor.value_or(0)),
             {action::ChooseArchive{}}});
    }

    Expected<> apply(const remedy::Restore& restore) {
        if (m_restored.contains(restore.folder))
            return {};
        const auto release = TRY(sourceFor(restore));
        if (!restore.program.empty())
            return addPrivateCopy(m_builder, release, *machine().programAt(restore.program));
        const Toolkit* toolkit = machine().toolkitHolding(restore.folder);
        m_restored[restore.folder] = m_restored[restore.headers] = release->version.major();
        // Without root, the cure for the system's copy is one's own.
        if (m_builder.userOnly() && m_builder.needsRoot(restore.folder / "libcudnn.so")) {
            if (!restore.isMain)
                return requirePermitted(installer::RefreshCache{});
            return addInstall(m_builder, release, {TRY(requireToolkit(machine())), true});
        }
        if (toolkit != nullptr && restore.isMain) {
            // With no version or no headers to keep, the diagnosis could not know which headers are strays.
            const Installation* now = machine().installationIn(restore.folder);
            const bool straysAreKnown = restore.version && now != nullptr && !now->headers.files.empty();
            if (!straysAreKnown && !m_builder.userOnly())
                for (const Finding& stray : earlierHeaders(machine(), restore.headers, release->version))
                    TRY(add(stray));
            TRY(m_pathCures.dropRivalsOf(m_builder, *release, restore.folder));
            return addInstall(m_builder, release, {*toolkit, false});
        }
        TRY(requireFit(*release, restore.cudaMajor, phrase("CUDA %1", restore.cudaMajor.value_or(0))));
        return placeRelease(m_builder, release, restore.folder, restore.headers);
    }

    Expected<> apply(const remedy::Preload& serve) {
        return addPreload(m_builder, *machine().programAt(serve.program), serve.major);
    }

    Expected<> apply(const remedy::LinkPlainName& name) {
        const installer::PutLink beside{name.link.target.parent_path() / name.link.path.filename(),
                                        name.link.target.filename()};
        if (name.forAllUsers && m_builder.needsRoot(beside.path) && m_builder.permits(beside))
            return apply(beside);
        m_builder.takeAsOwn(name.link.path.parent_path());
        m_builder.add(name.link);
        return isWithin(name.link.path, machine().caller.dataFolder())
                   ? apply(remedy::ExposeInShell{name.link.path.parent_path(), remedy::Rank::Last})
                   : Expected<>();
    }

    Expected<> apply(const remedy::Expose& expose) {
        TRY(m_builder.expose(expose.folder, expose.rank == remedy::Rank::First));
        if (m_builder.block().adds(expose.folder))
            m_builder.runBlockLast();
        return {};
    }

    Expected<> apply(const remedy::ExposeInShell& expose) {
        m_builder.runBlockLast();
        return m_builder.exposeInShell(expose.folder, expose.rank == remedy::Rank::First);
    }

    Expected<> apply(const remedy::DropEmptyEntry&) { return apply(remedy::DropFromPath{}); }
    Expected<> apply(const remedy::DropFromPath& drop) { return m_pathCures.apply(m_builder, drop); }
    Expected<> apply(const remedy::FixLine& fix) { return m_pathCures.apply(m_builder, fix); }
    Expected<> apply(const remedy::RenameToolkit& rename) { return m_pathCures.apply(m_builder, rename); }

    Expected<> apply(const remedy::DisableLoaderLine& disable) {
        const SearchFolder& entry = disable.entry;

        if (entry.file == installer::ownLoaderEntry)
            m_builder.stopExposing(entry.written);
        else if (!m_builder.disableLoaderLine(entry))
            return requirePermitted(installer::EditText{entry.file, {}});
        return {};
    }

    Expected<> apply(const remedy::DropFromVariable& drop) {
        m_builder.block().put({Block::Setting::Verb::Drop, drop.variable, drop.entry});
        m_builder.runBlockLast();
        return {};
    }

    Expected<> apply(const remedy::Forget& forget) {
        m_builder.block().forget(forget.folder);
        return {};
    }

    /// Recovery is no part of a plan: it comes first, and the machine is then looked at afresh.
    static Expected<> apply(const remedy::Recover&) { return {}; }

    PlanBuilder m_builder;
    std::shared_ptr<const Release> m_archive;
    std::map<Path, int> m_restored; ///< Each folder that gets a release, and its major.
    PathCures m_pathCures;
};

bool restores(const Finding& finding) {
    return anyOf(finding.remedies, [](const Remedy& one) { return std::holds_alternative<remedy::Restore>(one); });
}

} // namespace

Expected<RepairPlan> planRepair(const Machine& machine, const Findings& findings,
                                const std::shared_ptr<const Release>& archive, bool userOnly) {
    Findings ordered = findings;
    std::erase_if(ordered, [](const Finding& finding) { return finding.severity == Severity::Info; });
    std::stable_partition(ordered.begin(), ordered.end(), restores);
    // A wrong archive is the user's mistake, and not one more cure that could not be planned.
    if (const Toolkit* toolkit = machine.selected(); toolkit != nullptr && archive && machine.asked() == nullptr)
        TRY(requireFit(*archive, toolkit->major(), toolkit->title()));

    RepairPlan result;
    std::optional<Repair> repair(std::in_place, machine, archive, userOnly);
    QStringList codes;
    for (Finding& finding : ordered) {
        Repair trial = *repair;
        const Expected<> added = trial.add(finding).and_then([&]() -> Expected<> {
            // A cure that the helper would refuse must not take the others with it.
            const Plan plan = TRY(PlanBuilder(trial.builder()).finish(installer::Action::Repair, {}));
            for (const installer::Step& step : plan.system.steps)
                TRY(explained(installer::checkSystemStep(step)));
            return {};
        });
        if (!added && archive && machine.asked() != nullptr && restores(finding))
            return tl::unexpected(added.error());
        if (!added)
            finding.advice = added.error().asAdvice();
        const bool cured = added && finding.isCurable();
        if (cured) {
            repair.emplace(trial);
            codes << finding.code();
        }
        (cured ? result.cured : result.left).push_back(finding);
    }
    // Once the loader is being told of a folder, the lines that name a removed toolkit go too.
    static const QRegularExpression versionedToolkit(R"(^/(usr/local|opt)/cuda-\d)");
    const auto concernsLoader = [&](const Finding& one) {
        return (one.is(kinds::notOnPath) || one.is(kinds::toolkitWithoutCudnn)) &&
               !anyOf(one.paths, [&](const Path& path) { return machine.programAt(path) != nullptr; });
    };
    if (anyOf(result.cured, concernsLoader))
        for (const SearchFolder& entry : machine.loader.configured)
            if (entry.real.empty() && toText(entry.written).contains(versionedToolkit) &&
                !contains(machine.silentPaths, Path(entry.written)))
                std::ignore = repair->add({{}, {}, {}, {}, {}, {remedy::DisableLoaderLine{entry}}});
    codes.removeDuplicates();
    result.plan = TRY(repair->builder().finish(installer::Action::Repair, codes.join(", ")));
    // A cure that comes to no step has cured nothing.
    for (Finding& finding : result.plan.isEmpty() ? std::exchange(result.cured, {}) : Findings())
        result.left.push_back(std::move(finding));
    return result;
}

} // namespace core
