#include "core/diagnosis/programs/cuda_checks.h"

#include "core/cudnn/cuda_libraries.h"
#include "core/loader/imports.h"
#include "core/loader/process.h"

namespace core {
namespace {

/// By its wheel, or else by a full name such as libcublas.so.12.1.0.26, which is numbered alike.
std::optional<Version> releaseOf(const LoadedLibrary& library, const Program& program, const Machine& machine) {
    if (const Package* wheel = program.packageHolding(library.file))
        return releaseIn(wheel->version);
    const std::optional<Version> named =
        Version::parse(toText(machine.disk.real(library.file).filename()).section(".so.", 1));
    return named && named->count() > 2 ? named : std::nullopt;
}

std::vector<std::string> namesOf(const std::vector<MissingLibrary>& libraries) {
    std::vector<std::string> names;
    names.reserve(libraries.size());
    for (const MissingLibrary& library : libraries)
        names.push_back(library.name);
    return names;
}

/// In its sentences, %1 is always who needs the library.
class StackJudge {
public:
    StackJudge(const Prediction& prediction, const Need& need, const Program& program, const Machine& machine)
        : m_prediction(prediction), m_need(need), m_program(program), m_machine(machine),
          m_who(titleOf(need, program, machine)) {}

    std::optional<ProgramFault> fault() const {
        if (!m_prediction.missing().empty())
            return missing();
        for (const LoadedLibrary& library : m_prediction.libraries) {
            if (m_machine.disk.elf(library.file).isDamaged() && library.file != m_need.chain.back())
                return about(kinds::fileDamaged, library,
                             phrase(Text::tr("%1 gets %2, which is damaged."), m_who, library.file));
            if (isStubsFolder(library.file.parent_path()) && cudaLibraryNamed(library.name) != nullptr)
                return about(kinds::dependencyMismatch, library,
                             phrase(Text::tr("%1 gets %2, which only stands in for the real library while linking."),
                                    m_who, library.file));
            // A name with a number keeps another CUDA's library out. A plain one does not.
            if (isPlainName(library.name) && isOfAnotherCuda(library))
                return ofAnotherCuda(library);
        }
        if (const std::vector<UnmetImport> unmet = unmetImports(m_machine.disk, m_prediction.libraries); !unmet.empty())
            return lacking(unmet.front());
        return m_need.checksVersions ? olderThanDemanded() : std::nullopt;
    }

    std::optional<ProgramFault> latentFault() const {
        for (const LoadedLibrary& library : m_prediction.libraries) {
            const CudaLibrary* row = cudaLibraryNamed(library.name);
            const bool isAmbiguous = row != nullptr && row->cudaMajorsOf(library.name).size() > 1;
            if (isAmbiguous && isOfAnotherCuda(library))
                return ofAnotherCuda(library);
        }
        return olderThanDemanded();
    }

private:
    static ProgramFault about(const FaultKind& kind, const LoadedLibrary& library, const QString& summary) {
        return {&kind, summary, {library.file, library.file.parent_path()}, isCudnnName(library.name)};
    }

    ProgramFault missing() const {
        std::vector<MissingLibrary> absent = m_prediction.missing();
        const MissingLibrary first = absent.front();
        const QString all = joined(namesOf(absent));
        std::erase_if(absent, [](const MissingLibrary& library) { return !library.spare.empty(); });
        ProgramFault fault{.kind = &kinds::dependencyMissing, .isCudnns = false};
        if (absent.empty()) {
            fault.summary = phrase(Text::tr("%1 needs %2. That is in %3, where it does not look."), m_who, all,
                                   first.spare.parent_path());
            fault.paths = {first.spare.parent_path()};
        } else {
            fault.summary = phrase(Text::tr("%1 needs %2, and does not find it."), m_who, all);
        }
        return fault;
    }

    bool isOfAnotherCuda(const LoadedLibrary& library) const {
        const std::optional<int> itsCuda = cudaMajorOf(library.file, m_machine);
        return itsCuda && m_need.cudaMajor && itsCuda != m_need.cudaMajor;
    }

    ProgramFault ofAnotherCuda(const LoadedLibrary& library) const {
        return about(kinds::dependencyMismatch, library,
                     phrase(Text::tr("%1 is built for CUDA %2, and gets %3 of CUDA %4."), m_who, *m_need.cudaMajor,
                            library.file, *cudaMajorOf(library.file, m_machine)));
    }

    ProgramFault lacking(const UnmetImport& unmet) const {
        const LoadedLibrary& provider = unmet.provider;
        const Path user = unmet.user.filename();
        if (unmet.kind == UnmetImport::Kind::SystemVersion)
            return about(kinds::systemTooOld, provider,
                         //: %2 is a library, %3 a version such as GLIBC_2.34, and %4 the system's library.
                         phrase(Text::tr("%1 loads %2, which needs %3. %4 is too old to have that."), m_who, user,
                                unmet.name, provider.file));
        if (isCudnnName(provider.name))
            return about(kinds::symbolMissing, provider,
                         phrase(Text::tr("%1 calls %2, which %3 does not have."), m_who, unmet.name, provider.file));
        return about(kinds::dependencyMismatch, provider,
                     //: %2 and %3 are libraries, and %4 is a function.
                     phrase(Text::tr("%1 gets %2, which is too old for %3: it lacks %4."), m_who, provider.file, user,
                            unmet.name));
    }

    std::optional<ProgramFault> olderThanDemanded() const {
        for (const LoadedLibrary& library : m_prediction.libraries)
            if (const Requirement* demand = demandMissedBy(library, m_need, m_program, m_machine))
                return about(kinds::dependencyMismatch, library,
                             phrase(Text::tr("%1 asks for %2, and gets release %3 in %4."), m_who, demand->text(),
                                    *releaseOf(library, m_program, m_machine), library.file.parent_path()));
        return std::nullopt;
    }

    const Prediction& m_prediction;
    const Need& m_need;
    const Program& m_program;
    const Machine& m_machine;
    QString m_who;
};

} // namespace

std::optional<ProgramFault> faultOfStack(const Prediction& prediction, const Need& need, const Program& program,
                                         const Machine& machine) {
    return StackJudge(prediction, need, program, machine).fault();
}

std::optional<ProgramFault> latentFaultOfCuda(const Need& need, const Program& program, const Machine& machine) {
    return StackJudge(need.inTerminal, need, program, machine).latentFault();
}

const Requirement* demandMissedBy(const LoadedLibrary& library, const Need& need, const Program& program,
                                  const Machine& machine) {
    const CudaLibrary* row = cudaLibraryNamed(library.name);
    if (row == nullptr || row->isOptional || !need.cudaMajor)
        return nullptr;
    const Requirement* demand = need.requirementOf(row->wheelFor(*need.cudaMajor));
    const std::optional<Version> release = releaseOf(library, program, machine);
    // Only the first two numbers say what a library can do.
    const bool isOlder = demand != nullptr && demand->least && release && release->first(2) < demand->least->first(2);
    return isOlder ? demand : nullptr;
}

} // namespace core
