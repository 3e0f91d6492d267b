#include "core/diagnosis/programs/package_request.h"

#include "core/cudnn/comparison.h"
#include "core/cudnn/cuda_libraries.h"
#include "core/cudnn/support.h"
#include "core/diagnosis/programs/cuda_libraries.h"
#include "core/diagnosis/programs/wheel_conflicts.h"

namespace core {
namespace {

/// Before CUDA 12, conda had all its libraries in this one package.
constexpr const char* wholeCondaToolkit = "cudatoolkit";

int cudaMajorFor(const std::string& library, const Need& need) {
    constexpr int likeliest = 12;
    // A cuDNN for another CUDA asks for that CUDA's cuBLAS.
    if (const CudaLibrary* row = cudaLibraryNamed(library))
        if (const std::vector<int> majors = row->cudaMajorsOf(library); majors.size() == 1)
            return majors.front();
    return need.cudaMajor.value_or(likeliest);
}

Requirement always(Requirement requirement) {
    requirement.onlyWithExtra.clear();
    return requirement;
}

/// A demand, and who makes it.
struct Demand {
    Requirement requirement;
    QString by;
};

class PackageRequestBuilder {
public:
    PackageRequestBuilder(const Need& need, const Program& program)
        : m_need(need), m_program(program), m_request(need.reinstallRequest) {}

    const PackageRequest& request() const { return m_request; }

    /// Installs the package that holds a library, or afresh if it counts as installed already.
    void supply(const std::string& library) {
        const std::string name = packageFor(library, m_need, m_program);
        if (name.empty())
            return;
        const Requirement requirement = demandFor(name, library);
        const Package* package = installed(name);
        if (package != nullptr && requirement.admits(releaseIn(package->version)))
            appendOnce(m_request.reinstalled, name);
        else
            m_request.want(requirement);
    }

    void supplyCudaLibraries(const Machine& machine) {
        const Prediction& best = m_need.atItsBest;
        for (const MissingLibrary& missing : librariesOfUse(best, machine))
            supply(missing.name);
        for (const LoadedLibrary& library : best.libraries) {
            if (cudaLibraryNamed(library.name) == nullptr)
                continue;
            const std::string name = packageFor(library.name, m_need, m_program);
            const Requirement* demand = m_need.requirementOf(name);
            const bool oughtToBeOwn = installed(name) != nullptr || (demand != nullptr && !demand->isOptional());
            const bool isBorrowed = oughtToBeOwn && !isOwn(library.file) && isOwn(m_need.site);
            if (machine.disk.elf(library.file).isDamaged() || isBorrowed)
                supply(library.name);
            else if (demandMissedBy(library, m_need, m_program, machine) != nullptr)
                m_request.want(demandFor(name, library.name));
        }
        for (const UnmetImport& unmet : best.unmetImports)
            renew(unmet, machine.disk);
    }

    /// The rest must be JetPack's, or from NVIDIA's archives for Jetson.
    void supplyJetsonsLibraries() {
        for (const MissingLibrary& missing : m_need.atItsBest.missing()) {
            const CudaLibrary* row = cudaLibraryNamed(missing.name);
            if (row != nullptr && row->servesJetson && !m_program.management.usesCondaPackages)
                m_request.wantedAlone.push_back(
                    anyReleaseOf(packageFor(missing.name, m_need, m_program), missing.name));
        }
    }

    Expected<> supplyCudnn(const Machine& machine) {
        if (!m_need.usesCudnn() || !needsAnotherCudnn(machine))
            return {};
        const std::string name = packageFor(m_need.soname(), m_need, m_program);
        const std::vector<Demand> demands = demandsOnCudnn(name, machine);
        PackageRequest all;
        for (const Demand& demand : demands) {
            for (const Demand& other : demands)
                if (!demand.requirement.canHoldWith(other.requirement))
                    return conflictOf(demand, other);
            all.want(demand.requirement);
        }
        // conda's cudnn is only a name for libcudnn and its headers.
        const bool hasLibcudnn = m_program.management.usesCondaPackages && installed("libcudnn") != nullptr;
        const Package* package = installed(hasLibcudnn ? "libcudnn" : name);
        if (package != nullptr && all.wanted.front().admits(releaseIn(package->version)))
            appendOnce(m_request.reinstalled, package->name);
        else
            m_request.add(all);
        return {};
    }

    /// Where most of them are absent, the framework's own extra says it shortest, and stays right after an upgrade.
    void preferExtras() {
        constexpr size_t fewest = 3;
        const auto hasPins = [&](const Need& other) {
            return &other != &m_need &&
                   std::ranges::any_of(other.requirements, std::not_fn(std::mem_fn(&Requirement::isOptional)));
        };
        const auto extrasDemand = [&](const Requirement& wanted) -> const Requirement* {
            const Requirement* own = m_need.requirementOf(wanted.wheel);
            return own != nullptr && own->isOptional() && installed(wanted.wheel) == nullptr ? own : nullptr;
        };
        const auto count =
            static_cast<size_t>(std::count_if(m_request.wanted.begin(), m_request.wanted.end(), extrasDemand));
        if (count < fewest || m_program.management.usesCondaPackages || std::ranges::any_of(m_program.needs, hasPins))
            return;
        Requirement framework = Requirement::of(phrase("%1==%2", m_need.package.name, m_need.package.version));
        std::erase_if(m_request.wanted, [&](const Requirement& wanted) {
            const Requirement* own = extrasDemand(wanted);
            if (own != nullptr)
                appendOnce(framework.extras, own->onlyWithExtra);
            return own != nullptr && wanted.specifier == own->specifier;
        });
        m_request.wanted.insert(m_request.wanted.begin(), framework);
    }

private:
    const Package* installed(const std::string& name) const {
        return m_program.management.usesCondaPackages ? m_program.management.condaPackage(name)
                                                      : m_program.package(name);
    }

    bool isOwn(const Path& file) const {
        return (m_program.prefix != "/usr" && isWithin(file, m_program.prefix)) ||
               std::ranges::any_of(m_program.sites, [&](const Path& site) { return isWithin(file, site); });
    }

    Requirement demandFor(const std::string& name, const std::string& library) const {
        const Requirement* own = m_need.requirementOf(name);
        return own != nullptr ? always(*own) : anyReleaseOf(name, library);
    }

    /// Any that has a library of that name.
    Requirement anyReleaseOf(const std::string& name, const std::string& library) const {
        const CudaLibrary* row = packagedWith(library);
        const bool nameTellsCuda = Requirement{.wheel = name}.cudaMajor().has_value();
        if (nameTellsCuda || row->hasOwnFolder)
            return Requirement::of(toText(name) + row->releases);
        const int cudaMajor = cudaMajorFor(library, m_need);
        const int major = name == wholeCondaToolkit ? cudaMajor : row->packageMajorFor(cudaMajor);
        return Requirement::of(phrase("%1>=%2,<%3", name, major, major + 1));
    }

    /// Whether a wheel's library is no longer the one that it installed.
    bool isOverwritten(const LoadedLibrary& library, const Disk& disk) const {
        const Package* wheel = m_program.package(packageFor(library.name, m_need, m_program));
        return wheel != nullptr && wheel->lists(library.file) && !holdsItsOwnFiles(*wheel, disk);
    }

    /// A library is too old for its user. If a framework pins both, one of them has strayed from its pin.
    void renew(const UnmetImport& unmet, const Disk& disk) {
        const std::string& library = unmet.provider.name;
        if (unmet.isOfSystem()) {
            const Package* runTime = m_program.management.condaPackage("libstdcxx-ng");
            if (m_program.management.usesCondaPackages && runTime != nullptr && isOwn(unmet.provider.file))
                m_request.want(Requirement::of(phrase("%1>%2", runTime->name, runTime->version)));
            return;
        }
        if (isCudnnName(library))
            return;
        if (isOverwritten(unmet.provider, disk))
            return supply(library);
        bool anyHasStrayed = false;
        for (const Requirement& pin : m_need.requirements) {
            const Package* package = installed(pin.wheel);
            if (!pin.isOptional() && package != nullptr && !pin.admits(releaseIn(package->version))) {
                m_request.want(pin);
                anyHasStrayed = true;
            }
        }
        if (anyHasStrayed)
            return;
        const std::string name = packageFor(library, m_need, m_program);
        // An extra's upper bound may be the cause, as where JAX 0.6.1 holds cuBLAS back and lets cuSOLVER go on.
        const Requirement* own = m_need.requirementOf(name);
        m_request.want(own != nullptr && !own->isOptional() ? *own : anyReleaseOf(name, library));
        if (const Package* package = installed(name))
            m_request.want(Requirement::of(phrase("%1>%2", name, package->version)));
    }

    bool leaks() const {
        const ResolvedLibrary* got = m_need.inTerminal.copy();
        return got != nullptr && got->version && got->version->startsWith({9, 20}) &&
               got->owner.manager == Manager::Pip &&
               std::ranges::any_of(m_need.inTerminal.parts, [&](const ResolvedLibrary& part) {
                   return part.stem == "libcudnn_engines_tensor_ir" && !isSameBuild(part, *got);
               });
    }

    bool needsAnotherCudnn(const Machine& machine) const {
        // The wheels of two majors have one name, so only one framework of the two can have its own.
        const bool packageIsAnothers = std::ranges::any_of(m_program.needs, [&](const Need& other) {
            const bool holdsIt = other.best && isOwn(other.best->folder) && !isPrivateCopy(other.best->folder);
            return other.usesCudnn() && other.major != m_need.major && (holdsIt || other.cudnnRequirement() != nullptr);
        });
        const std::optional<Installation>& best = m_need.best;
        if (packageIsAnothers || !best)
            return !packageIsAnothers;
        const Package* package = installed(packageFor(m_need.soname(), m_need, m_program));
        const Requirement* demand = m_need.cudnnRequirement();
        const bool oughtToBeOwn = (demand != nullptr && !demand->isOptional()) ||
                                  (package != nullptr && releaseIn(package->version).major() == m_need.major);
        const Gpu* gpu = machine.driver.newestGpu();
        const std::optional<Version> dropped = gpu != nullptr ? firstReleaseWithout(*gpu) : std::nullopt;
        return (oughtToBeOwn && !isOwn(best->folder)) || (dropped && best->version >= dropped) || leaks();
    }

    std::vector<Demand> demandsOnCudnn(const std::string& name, const Machine& machine) const {
        std::vector<Demand> demands;
        for (const Need& need : m_program.needs) {
            const Requirement* own = need.cudnnRequirement();
            const bool ownWillDo = own != nullptr && own->least && !m_program.management.usesCondaPackages;
            if (need.major == m_need.major)
                demands.push_back(
                    {ownWillDo ? always(*own)
                               : Requirement::of(phrase("%1>=%2,<%3", packageFor(need.soname(), need, m_program),
                                                        need.least.value_or(Version{need.major}), need.major + 1)),
                     need.title});
        }
        const Gpu* gpu = machine.driver.newestGpu();
        if (const std::optional<Version> dropped = gpu != nullptr ? firstReleaseWithout(*gpu) : std::nullopt)
            demands.push_back({Requirement::of(phrase("%1<%2", name, *dropped)), gpu->name});
        if (leaks())
            demands.push_back({Requirement::of(phrase("%1>=9.21", name)), {}});
        return demands;
    }

    tl::unexpected<Error> conflictOf(const Demand& one, const Demand& other) const {
        if (other.by.isEmpty())
            return refuse(phrase(Text::tr("A later wheel has the part itself, but %1 asks for %2."), one.by,
                                 one.requirement.text()),
                          Text::tr("Remove the system's copy, or make it the same release."));
        const bool isGpus =
            !std::ranges::any_of(m_program.needs, [&](const Need& need) { return need.title == other.by; });
        //: %1 and %3 are frameworks or a GPU, and %2 and %4 requirements such as nvidia-cudnn-cu12>=9.8.
        return refuse(phrase(Text::tr("%1 needs %2 and %3 needs %4, which cannot both hold."), one.by,
                             one.requirement.text(), other.by, other.requirement.text()),
                      isGpus ? Text::tr("Install an earlier release of the framework.")
                             : Text::tr("Give each an environment of its own."));
    }

    const Need& m_need;
    const Program& m_program;
    PackageRequest m_request;
};

} // namespace

Expected<PackageRequest> packageRequestFor(const Need& need, const Program& program, const Machine& machine) {
    if (!need.reinstallRequest.isEmpty() && program.management.usesCondaPackages)
        return refuse({}, Text::tr("Make the environment afresh: its records no longer match its files."));
    PackageRequestBuilder builder(need, program);
    if (machine.platform.needsJetsonBuilds()) {
        builder.supplyJetsonsLibraries();
        return builder.request();
    }
    builder.supplyCudaLibraries(machine);
    TRY(builder.supplyCudnn(machine));
    builder.preferExtras();
    return builder.request();
}

std::vector<MissingLibrary> librariesOfUse(const Prediction& prediction, const Machine& machine) {
    std::vector<MissingLibrary> libraries = prediction.missing();
    for (const MissingLibrary& missing : prediction.missing(Importance::ForSomeFeatures))
        if (!missing.name.starts_with("libnccl") || machine.driver.gpus.size() > 1)
            libraries.push_back(missing);
    return libraries;
}

std::string packageFor(const std::string& library, const Need& need, const Program& program) {
    constexpr int firstCudaInCondaParts = 12;
    const CudaLibrary* row = packagedWith(library);
    const int cudaMajor = cudaMajorFor(library, need);
    if (row == nullptr)
        return {};
    if (program.management.usesCondaPackages)
        return cudaMajor < firstCudaInCondaParts && !row->hasOwnFolder ? wholeCondaToolkit : row->condaPackage;
    return cudaMajor >= firstCudaWithWheels ? row->wheelFor(cudaMajor) : "";
}

} // namespace core
