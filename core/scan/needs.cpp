// What a program asks of cuDNN: by its packages' metadata and its ELF files, and by a table only where those are
// silent.

#include "core/base/resources.h"
#include "core/cudnn/support.h"
#include "core/loader/loader_model.h"
#include "core/scan/elf_file.h"
#include "core/scan/programs.h"
#include "core/system/files.h"
#include "installer/os/process.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

namespace core {
namespace {

struct Package {
    Path info; ///< Its .dist-info folder.
    QString name, version;
};

std::vector<Package> packagesIn(const Path& site) {
    std::vector<Package> found;
    for (const Path& entry : installer::listFolder(site))
        if (const QString stem = toText(entry.stem());
            entry.extension() == ".dist-info" || entry.extension() == ".egg-info")
            found.push_back({entry, stem.section('-', 0, 0).toLower(), stem.section('-', 1, 1)});
    return found;
}

/// A demand that always holds outranks one of an extra.
std::optional<Requirement> requirementOf(const Package& package) {
    constexpr std::string_view key = "Requires-Dist:";
    std::optional<Requirement> found;
    for (const std::string& line : split(textOf(package.info / "METADATA"), "\n")) {
        if (!line.starts_with(key))
            continue;
        const std::optional<Requirement> demand = Requirement::parse(toText(line.substr(key.size())));
        if (demand && (!found || (found->isOptional && !demand->isOptional)))
            found = demand;
    }
    return found;
}

/// Takes what a file's DT_NEEDED entries say.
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

void readRequirement(const Package& package, Need& need) {
    need.requirement = requirementOf(package);
    const std::optional<Version> least = need.requirement ? need.requirement->least : std::nullopt;
    if (need.requirement && !need.cudaMajor)
        need.cudaMajor = need.requirement->cudaMajor();
    if (least && (need.major == 0 || need.major == least->major())) {
        need.major = least->major();
        need.least = least->first(2);
    }
}

void readTable(const QJsonArray& releases, const Package& package, Need& need) {
    static const QRegularExpression numbers(R"(^\d+(\.\d+){0,3})");
    const auto version = Version::parse(numbers.match(package.version).captured());
    QJsonArray row; // The framework's release, its CUDA major and its least cuDNN, oldest first.
    for (const auto entry : releases)
        if (Version::parse(entry.toArray().at(0).toString()) <= version)
            row = entry.toArray();
    const auto least = Version::parse(row.at(2).toString());
    if (!least || (need.major != 0 && need.major != least->major()))
        return;
    need.major = least->major();
    need.least = need.least ? need.least : least;
    need.cudaMajor = need.cudaMajor.value_or(row.at(1).toInt());
}

/// The first library that links cuDNN is the one that opens it; if none does, the first of all.
void considerLibrary(const Path& file, Need& need) {
    if (need.major != 0)
        return;
    readLinks(file, need);
    if (need.major != 0 || need.chain.empty())
        need.chain = {file};
}

std::optional<Need> frameworkNeed(const QJsonObject& framework, const Package& package, const Program& program) {
    Need need{framework["name"].toString() + " " + package.version, framework["module"].toString().toStdString()};
    need.site = package.info.parent_path();
    need.preloadsWheel = !matching(need.site, framework["preloader"].toString("-").toStdString()).empty();
    for (const auto pattern : framework["libraries"].toArray())
        for (const Path& file : matching(need.site, pattern.toString().toStdString()))
            considerLibrary(file, need);
    readRequirement(package, need);
    // A build for the CPU has no such library, though its extras may name the wheel.
    if (need.chain.empty() && need.requirement && need.requirement->isOptional && !framework.contains("releases"))
        return std::nullopt;
    readTable(framework["releases"].toArray(), package, need);
    // With no library to read, a package that asks for the wheel is trusted to find it.
    need.preloadsWheel = need.preloadsWheel || (need.chain.empty() && need.requirement);
    for (const Path& file : matching(need.site, framework["loaded_by"].toString("-").toStdString()))
        need.chain.push_back(file);
    need.chain.push_back(realPath(program.path));
    return need.major != 0 ? std::optional(need) : std::nullopt;
}

/// Any other package that links cuDNN or requires its wheel. This reads every package, so it is for one environment.
std::optional<Need> otherNeed(const Package& package, const Program& program) {
    Need need{package.name + " " + package.version};
    need.site = package.info.parent_path();
    for (const std::string& line : split(textOf(package.info / "RECORD"), "\n")) {
        const Path file = line.substr(0, line.find(','));
        if (need.major != 0 || file.filename().native().find(".so") == std::string::npos)
            continue;
        readLinks(need.site / file, need);
        if (need.major != 0) {
            need.chain = {need.site / file};
            need.module = split(file.begin()->native(), ".").front();
        }
    }
    const bool linksIt = need.major != 0;
    need.preloadsWheel = !linksIt;
    readRequirement(package, need);
    need.chain.push_back(realPath(program.path));
    return linksIt || (need.major != 0 && !need.requirement->isOptional) ? std::optional(need) : std::nullopt;
}

/// Follows the program's own libraries, breadth first as the loader does, to the one that names cuDNN.
std::optional<Need> programNeed(const Program& program, Scanner& scanner) {
    constexpr size_t mostLibraries = 400;
    const LoaderModel loader(scanner.machine);
    Need need{toText(program.path.filename())};
    std::vector<std::vector<Path>> chains{{scanner.disk.read(program.path)}};
    std::set<std::string> seen;
    for (size_t next = 0; next < std::min(chains.size(), mostLibraries); ++next) {
        need.chain = chains[next];
        readLinks(need.chain.front(), need);
        if (need.major != 0)
            return need;
        for (const std::string& name : scanner.disk.elf(need.chain.front()).needed) {
            if (!seen.insert(name).second)
                continue;
            const LibraryRequest request{name, need.chain, scanner.machine.judged.folders()};
            for (const Path& candidate : loader.candidates(request))
                scanner.disk.elf(candidate);
            if (const Path found = loader.find(request); !found.empty()) {
                chains.push_back({found});
                append(chains.back(), need.chain);
            }
        }
    }
    // It may open cuDNN by name at run time.
    need.chain = chains.front();
    need.major = numberNamedIn(need.chain.front(), "libcudnn.so.").value_or(0);
    return need.major != 0 ? std::optional(need) : std::nullopt;
}

} // namespace

bool usesCudnn(const Program& program) {
    Machine machine;
    const ScanOptions options;
    Scanner scanner{machine, options};
    scanLoaderSettings(scanner);
    for (const std::string& entry : libraryPathOf(installer::currentEnvironment()))
        machine.judged.libraryPath.push_back({SearchFolder::Origin::LibraryPath, entry});
    scanner.resolve(machine.judged.libraryPath);
    return programNeed(program, scanner).has_value();
}

std::vector<Need> needsOf(const Program& program, Scanner& scanner) {
    static const QJsonArray frameworks = builtInTable("frameworks")["frameworks"].toArray();
    std::vector<Need> needs;
    const auto add = [&](const std::optional<Need>& need) {
        // The first on sys.path is the one that is imported.
        if (need &&
            !anyOf(needs, [&](const Need& known) { return !known.module.empty() && known.module == need->module; }))
            needs.push_back(*need);
    };
    if (!program.isPython())
        add(programNeed(program, scanner));
    std::vector<Package> packages;
    for (const Path& site : program.sites)
        for (Package& one : packagesIn(site))
            packages.push_back(std::move(one));
    for (const auto entry : frameworks) {
        const QJsonObject framework = entry.toObject();
        const QRegularExpression names(QRegularExpression::anchoredPattern(framework["packages"].toString()));
        for (const Package& one : packages)
            if (one.name.contains(names))
                add(frameworkNeed(framework, one, program));
    }
    if (needs.empty() && (program.isAsked || program.isAdded))
        for (const Package& one : packages)
            if (!one.name.startsWith("nvidia_"))
                add(otherNeed(one, program));
    return needs;
}

} // namespace core
