// What a framework asks for: by its metadata and its own files, and by the table only where those are silent.

#include "core/scan/python/frameworks.h"

#include "core/base/resources.h"
#include "core/cudnn/cuda_libraries.h"
#include "core/packages/python/wheel_records.h"
#include "core/scan/elf_file.h"
#include "core/scan/fat_binary.h"
#include "core/system/files.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

#include <fnmatch.h>

namespace core {
namespace {

using Target = FrameworkBuild::Target;

bool isNamedBy(const QJsonValue& pattern, const Package& package) {
    thread_local std::map<QString, QRegularExpression> compiled;
    const QString text = pattern.toString();
    return toText(package.name)
        .contains(compiled.try_emplace(text, QRegularExpression::anchoredPattern(text)).first->second);
}

const QJsonArray& frameworkRows() {
    static const QJsonArray rows = builtInTable("frameworks")["frameworks"].toArray();
    return rows;
}

/// Empty if that package is no framework's.
QJsonObject rowFor(const Package& package) {
    for (const QJsonValue row : frameworkRows())
        if (isNamedBy(row["packages"], package))
            return row.toObject();
    return {};
}

/// Reads one row of the table against one package.
class FrameworkReader {
public:
    FrameworkReader(const QJsonObject& row, const Package& package, const Program& program)
        : m_row(row), m_program(program), m_release(releaseIn(package.version)) {
        m_need.title = row["name"].toString() + " " + toText(package.version);
        m_need.module = row["module"].toString().toStdString();
        m_need.package = package;
        m_need.site = package.site();
    }

    std::optional<Need> read() {
        for (const auto pattern : m_row["libraries"].toArray())
            for (const Path& file : filesAt(pattern))
                considerLibrary(realPath(file));
        const bool hasLibrary = !m_need.chain.empty();
        if (isCpuBuild()) {
            m_need.major = 0;
            m_need.build.target = m_row["cpu_is_chosen"].toBool() ? Target::CpuByChoice : Target::Cpu;
        } else {
            readWhatItNeeds();
            if (hasLibrary)
                readWhatItOpens();
            readWhatItHasLost();
            if (!m_need.usesCudnn() && !(hasLibrary && m_need.cudaMajor) && m_need.reinstallRequest.isEmpty())
                return std::nullopt;
        }
        append(m_need.chain, filesAt(m_row["loaded_by"]));
        m_need.chain.push_back(realPath(m_program.path));
        return m_need;
    }

    /// Only what its metadata and the files of `telltalesOf` say.
    std::optional<BuildFacts> readBuild() {
        if (isNamedBy(m_row["cpu_packages"], m_need.package) || hasSignOfCpu())
            return std::nullopt;
        readWhatItNeeds();
        return m_need.cudaMajor ? std::optional(buildFactsOf(m_need)) : std::nullopt;
    }

private:
    std::vector<Path> filesAt(const QJsonValue& pattern) const {
        return pattern.isString() ? matching(m_need.site, pattern.toString().toStdString()) : std::vector<Path>();
    }

    QString textAt(const QJsonValue& file) const { return toText(textOf(m_need.site / file.toString().toStdString())); }

    /// The first library that links cuDNN is the one that opens it; if none does, the first of all.
    void considerLibrary(const Path& file) {
        if (m_need.usesCudnn() || file.empty())
            return;
        readLinks(file, m_need);
        if (m_need.usesCudnn() || m_need.chain.empty())
            m_need.chain = {file};
    }

    bool hasSignOfCpu() const {
        const QJsonArray sign = m_row["cpu_sign"].toArray();
        const QRegularExpression pattern(sign.at(1).toString(), QRegularExpression::MultilineOption);
        return !sign.isEmpty() && textAt(sign.at(0)).contains(pattern);
    }

    bool isCpuBuild() const {
        return isNamedBy(m_row["cpu_packages"], m_need.package) || hasSignOfCpu() ||
               (m_need.chain.empty() && isNamedBy(m_row["cpu_without_library"], m_need.package));
    }

    /// As in "cuda_version = '11.8'" or "('cudnn_version', '8')".
    void readBuildFacts() {
        static const QRegularExpression cuda(R"(\bcuda(?:_version|: Optional\[str\])?['"]?\s*[=,]\s*['"](\d+\.\d*))");
        static const QRegularExpression cudnn(R"(\bcudnn_version['"]?\s*[=,]\s*['"](\d(?:\.\d+)?)[.'"])");
        const QString facts = textAt(m_row["build_facts"]);
        if (const Version stated = releaseIn(cuda.match(facts).captured(1).toStdString()); stated.major() != 0) {
            m_need.cudaMajor = m_need.cudaMajor.value_or(stated.major());
            m_need.builtWith = stated;
        }
        if (const auto least = Version::parse(cudnn.match(facts).captured(1)); least && !m_need.usesCudnn()) {
            m_need.major = least->major();
            m_need.least = least->count() > 1 ? least : std::nullopt;
        }
    }

    /// As in cupy-cuda12x, which from release 14 links no library of CUDA's, and in paddlepaddle-gpu 2.5.2.post120.
    void readCudaInName() {
        static const QRegularExpression cuda(R"((?|-cuda(1\d)|\.post(1\d)\d$))");
        const QString nameAndVersion = phrase("%1 %2", m_need.package.name, m_need.package.version);
        if (const int major = cuda.match(nameAndVersion).captured(1).toInt(); major != 0)
            m_need.cudaMajor = m_need.cudaMajor.value_or(major);
    }

    /// Of entries that each begin with a release, oldest first, the last that this release has reached.
    QJsonArray entryForRelease(const char* key) const {
        QJsonArray reached;
        for (const auto entry : m_row[key].toArray())
            if (Version::parse(entry.toArray().at(0).toString()) <= m_release)
                reached = entry.toArray();
        return reached;
    }

    void readReleases() {
        const QJsonArray row = entryForRelease("releases"); // The release, its CUDA major and its least cuDNN.
        const auto least = Version::parse(row.at(2).toString());
        if (row.isEmpty() || (least && m_need.usesCudnn() && m_need.major != least->major()))
            return;
        m_need.cudaMajor = m_need.cudaMajor.value_or(row.at(1).toInt());
        if (least) {
            m_need.major = least->major();
            m_need.least = m_need.least ? m_need.least : least;
        }
    }

    std::vector<Path> findPreloaders() const {
        std::vector<Path> files = m_need.opensPlainName ? std::vector<Path>() : filesAt(m_row["preloader"]);
        if (const std::string sign = m_row["preloader_has"].toString().toStdString(); !sign.empty())
            std::erase_if(files, [&](const Path& file) { return textOf(file).find(sign) == std::string::npos; });
        return files;
    }

    void readWhatItNeeds() {
        readBuildFacts();
        readRequirements(m_program, m_need);
        readCudaInName();
        readReleases();
        if (m_row["cudnn_is_optional"].toBool())
            m_need.major = 0;
        m_need.usesXla = m_release >= Version::parse(m_row["xla_from"].toString()) && m_row.contains("xla_from");
        m_need.checksVersions = m_row["checks_versions"].toBool();
        m_need.opensPlainName = m_release < Version::parse(m_row["plain_names_before"].toString());
        const std::vector<Path> preloaders = findPreloaders();
        // With no library to read, a package that asks for the wheel is trusted to find it.
        m_need.preloadsWheel = !preloaders.empty() || (m_need.chain.empty() && m_need.cudnnRequirement() != nullptr);
        for (const Path& file : filesAt(m_row["loads_first"]))
            m_need.loadedFirst = realPath(file);
        const QJsonArray links = entryForRelease("preloads_links");
        for (qsizetype index = 1; index < links.size(); ++index)
            m_need.preloadedLinks.push_back(links[index].toString().toStdString());
        m_need.partOpenedItself = m_row["opens_part"].toString().toStdString();
        m_need.crashesWithoutDriver = m_row["crashes_without_driver"].toBool();
        if (m_need.opensPlainName)
            m_need.lastResort = m_row["last_resort"].toString().toStdString();
        readArchitectures();
    }

    /// Beyond those that it cannot do without, it opens what its metadata asks for, for some of its features.
    void readWhatItOpens() {
        const int cuda = m_need.cudaMajor.value_or(0);
        const QJsonArray required = m_row["opens"].toArray();
        for (const CudaLibrary& library : cudaLibraries()) {
            const std::string soname = library.sonameFor(cuda);
            const Requirement* requirement = m_need.requirementOf(library.wheelFor(cuda));
            const bool isRequired = required.contains(toText(library.stem));
            // JAX opens NVSHMEM if its wheel is there, and does not miss it otherwise.
            const bool isPreloaded =
                library.isOptional && m_need.preloadsWheel && m_program.package(library.wheelFor(cuda)) != nullptr;
            const bool isDemanded =
                requirement != nullptr && (!requirement->isOptional() || library.stem == "libnccl" || isPreloaded);
            const bool isForFeatures =
                isDemanded || !filesAt(m_row["opens_for_features"][toText(library.stem)]).empty();
            if (soname.empty() || (!isRequired && !isForFeatures))
                continue;
            m_need.opens.push_back({.name = m_need.opensPlainName ? library.stem + ".so" : soname,
                                    .importance = isRequired ? Importance::Required : Importance::ForSomeFeatures});
        }
        if (!required.isEmpty() && m_need.opens.empty())
            m_need.unknowns << phrase(Text::tr("It is not known which of CUDA's libraries %1 opens."), m_need.title);
    }

    /// Removing onnxruntime takes along the files that onnxruntime-gpu shares with it. Only the files that nothing
    /// works without count, since people prune the others from container images.
    bool hasLostFiles(const Package& package) const {
        const Path start = m_need.site / m_need.module / "__init__.py";
        if (!m_need.chain.empty() && isFile(start))
            return false;
        return std::ranges::any_of(
            filesInRecord(textOf(package.info / "RECORD"), package.site()), [&](const RecordedFile& recorded) {
                const Path& file = recorded.path;
                const bool isItsLibrary =
                    m_need.chain.empty() &&
                    std::ranges::any_of(m_row["libraries"].toArray(), [&](const QJsonValue& pattern) {
                        return fnmatch(("*/" + pattern.toString().toStdString()).c_str(), file.c_str(), 0) == 0;
                    });
                return (file == start || isItsLibrary) && !isFile(file);
            });
    }

    void readWhatItHasLost() {
        if (hasLostFiles(m_need.package))
            m_need.reinstallRequest.reinstalled.push_back(m_need.package.name);
        if (!m_row.contains("gpu_parts") || !m_need.chain.empty())
            return;
        // JAX's plug-in keeps its library in a second wheel.
        for (const Requirement& demand : requirementsOf(m_need.package, {m_need.module})) {
            if (demand.isOptional() || !isNamedBy(m_row["gpu_parts"], {.name = demand.wheel}))
                continue;
            if (const Package* part = m_program.package(demand.wheel); part == nullptr)
                m_need.reinstallRequest.want(demand);
            else if (hasLostFiles(*part))
                m_need.reinstallRequest.reinstalled.push_back(part->name);
        }
    }

    /// PyTorch's library holds a text such as "sm_75 sm_80 compute_90", and TensorFlow's facts a list of the same.
    void readArchitectures() {
        QString listed = textAt(m_row["build_facts"]);
        const auto isList = [](const std::string& text) { return text.find(" sm_") != std::string::npos; };
        for (const Path& file : filesAt(m_row["architectures_in"]))
            for (const std::string& text : textsNamedIn(file, "sm_", isList))
                if (isList(text))
                    listed = toText(text);
        GpuCode& code = m_need.build.code;
        code = GpuCode::listedIn(listed);
        code.portableBelow = Version::parse(m_row["ptx_fails_from"].toString());
        if (!code.isKnown() && m_row["code_is_in_library"].toBool() && m_program.isInFocus() && !m_need.chain.empty())
            code = gpuCodeIn(m_need.chain.front());
    }

    const QJsonObject& m_row;
    const Program& m_program;
    Version m_release;
    Need m_need;
};

} // namespace

void readLinks(const Path& file, Need& need) {
    static const QRegularExpression cudnn(R"(^libcudnn(-[0-9a-f]{8})?\.so\.(\d+))");
    static const QRegularExpression cuda(R"(^lib(?:cudart|cublas|cublasLt)\.so\.(\d+))");
    for (const std::string& name : readElf(file).needed) {
        if (const auto match = cudnn.match(toText(name)); match.hasMatch()) {
            need.major = match.captured(2).toInt();
            need.bundledMain = match.captured(1).isEmpty() ? Path() : file.parent_path() / name;
        } else if (const auto other = cuda.match(toText(name)); other.hasMatch()) {
            need.cudaMajor = other.captured(1).toInt();
        }
    }
}

void readRequirements(const Program& program, Need& need) {
    need.requirements = nvidiaRequirementsOf(need.package, program);
    const Requirement* cudnn = need.cudnnRequirement();
    if (cudnn == nullptr)
        return;
    if (!need.cudaMajor)
        need.cudaMajor = cudnn->cudaMajor();
    if (cudnn->least && (!need.usesCudnn() || need.major == cudnn->least->major())) {
        need.major = cudnn->least->major();
        need.least = cudnn->least->first(2);
    }
}

std::vector<std::string> telltalesOf(const std::string& package) {
    const QJsonObject row = rowFor({.name = package});
    std::vector<std::string> files;
    for (const QJsonValue& file : {row["cpu_sign"][0], row["build_facts"], row["architectures_in"]})
        if (file.isString())
            appendOnce(files, file.toString().toStdString());
    return files;
}

std::optional<BuildFacts> buildFactsIn(const Package& package) {
    const QJsonObject row = rowFor(package);
    const Program nothingElse;
    return FrameworkReader(row, package, nothingElse).readBuild();
}

std::vector<Need> frameworkNeedsOf(Program& program) {
    std::vector<Need> needs;
    for (const auto entry : frameworkRows()) {
        const QJsonObject row = entry.toObject();
        std::vector<Package*> builds;
        for (const char* key : {"packages", "cpu_packages"})
            for (Package& package : program.packages)
                if (row.contains(key) && isNamedBy(row[key], package))
                    builds.push_back(&package);
        if (builds.size() > 1)
            for (Package* package : builds)
                package->libraries = librariesOf(*package);
        // The first on sys.path is the one that is imported.
        for (const Package* package : builds) {
            if (const std::optional<Need> need = FrameworkReader(row, *package, program).read()) {
                needs.push_back(*need);
                break;
            }
        }
    }
    return needs;
}

} // namespace core
