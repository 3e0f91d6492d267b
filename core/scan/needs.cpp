// What a compiled program, or a Python package that no table knows, asks of cuDNN and of CUDA.

#include "core/cudnn/cuda_libraries.h"
#include "core/loader/loader_model.h"
#include "core/packages/python/wheel_records.h"
#include "core/scan/elf_file.h"
#include "core/scan/programs.h"
#include "core/scan/python/extensions.h"
#include "core/scan/python/frameworks.h"
#include "core/system/files.h"
#include "installer/os/process.h"

#include <QRegularExpression>

namespace core {
namespace {

Need needOf(const Package& package) {
    return {.title = phrase("%1 %2", package.name, package.version), .package = package, .site = package.site()};
}

/// What Python imports to get that file: pkg for pkg/_ext.so and for pkg.libs/libfoo.so.
std::string moduleHolding(const Path& file, const Path& site) {
    return split(file.lexically_relative(site).begin()->native(), ".").front();
}

/// The library of a package that links cuDNN or, failing that, CUDA. One that has libraries for several CUDA majors
/// chooses among them at run time, which only a trace can follow.
void readOwnLibraries(const std::vector<RecordedLibrary>& libraries, Need& need) {
    std::set<int> cudaMajors;
    for (const RecordedLibrary& library : libraries) {
        if (isCudnnName(library.file.filename().native()))
            continue;
        Need links = need;
        links.cudaMajor.reset();
        readLinks(library.file, links);
        if (links.cudaMajor)
            cudaMajors.insert(*links.cudaMajor);
        if (!need.usesCudnn() && (links.usesCudnn() || (links.cudaMajor && need.chain.empty()))) {
            need = links;
            need.chain = {library.file};
        }
    }
    if (!need.usesCudnn() && cudaMajors.size() > 1)
        need.chain.clear();
}

/// A libcudnn that a package carries, and opens by its path.
void readLoneLibcudnn(const std::vector<RecordedLibrary>& libraries, Need& need) {
    static const QRegularExpression main(R"(^libcudnn(?:-[0-9a-f]{8})?\.so\.(\d+))");
    for (const RecordedLibrary& library : libraries) {
        if (const int major = main.match(toText(library.file.filename())).captured(1).toInt(); major != 0) {
            need.major = major;
            need.bundledMain = library.file;
            need.chain = {library.file};
        }
    }
}

std::optional<Need> otherNeed(const Package& package, const Program& program) {
    Need need = needOf(package);
    const std::vector<RecordedLibrary> libraries = librariesOf(package);
    readOwnLibraries(libraries, need);
    if (!need.usesCudnn())
        readLoneLibcudnn(libraries, need);
    const bool hasLibrary = !need.chain.empty();
    const bool linksCudnn = need.usesCudnn();
    if (hasLibrary)
        need.module = moduleHolding(need.chain.front(), need.site);
    need.preloadsWheel = !hasLibrary;
    readRequirements(program, need);
    if (!linksCudnn && need.usesCudnn() && need.cudnnRequirement()->isOptional())
        need.major = 0;
    need.chain.push_back(realPath(program.path));
    return hasLibrary || need.usesCudnn() ? std::optional(need) : std::nullopt;
}

/// Such a package is imported after the framework, and so gets the libraries that the framework has loaded.
bool leansOn(const Need& framework, const Need& need) {
    if (framework.isForCpu() || framework.cudaMajor != need.cudaMajor)
        return false;
    const Path itsLibraries = framework.chain.front().parent_path();
    return dependsOn(need.package, framework.package.name) ||
           std::ranges::any_of(readElf(need.chain.front()).needed,
                               [&](const std::string& name) { return isFile(itsLibraries / name); });
}

/// Beside a framework, a package that carries a libcudnn can break that too. Any other can fail only by itself.
std::optional<Need> needBeside(const std::vector<Need>& frameworks, Need need) {
    const bool carriesCudnn = std::ranges::any_of(librariesOf(need.package), [](const RecordedLibrary& library) {
        return library.file.filename().native().starts_with("libcudnn");
    });
    if (carriesCudnn && need.usesCudnn())
        return need;
    const bool hasLibrary = need.chain.size() > 1;
    const auto needsNoJudging = [&](const Need& framework) {
        return framework.chain.front() == need.chain.front() || leansOn(framework, need);
    };
    if (!hasLibrary || std::ranges::any_of(frameworks, needsNoJudging))
        return std::nullopt;
    need.isBystander = true;
    need.preloadsWheel = !need.requirements.empty();
    return need;
}

std::vector<Need> otherNeeds(const Program& program, const std::vector<Need>& frameworks) {
    const bool hasFramework = std::ranges::any_of(frameworks, [](const Need& need) { return !need.isForCpu(); });
    std::vector<Need> needs;
    for (const Package& package : program.packages) {
        const bool isKnown =
            package.isNvidias() || package.name.starts_with("cupy") ||
            std::ranges::any_of(frameworks, [&](const Need& need) { return need.package.name == package.name; });
        std::optional<Need> need = isKnown ? std::nullopt : otherNeed(package, program);
        // flash-attn links CUDA, but reaches no GPU through a PyTorch that is built for the CPU.
        const auto holdsItBack = [&](const Need& framework) {
            return framework.isForCpu() && dependsOn(package, framework.package.name);
        };
        if (need && std::ranges::any_of(frameworks, holdsItBack))
            continue;
        if (need && hasFramework)
            need = needBeside(frameworks, *need);
        if (need)
            needs.push_back(*need);
    }
    return needs;
}

/// A program that links no cuDNN may open it by name at run time.
void readNameOpened(const Machine& machine, Need& need) {
    const std::vector<std::string> names = textsNamedIn(need.chain.front(), "libcudnn.so");
    for (const std::string& name : names)
        if (!need.usesCudnn())
            need.major = LibraryName::parse(name).value_or(LibraryName()).major().value_or(0);
    if (need.usesCudnn() || !contains(names, "libcudnn.so"))
        return;
    need.opensPlainName = true;
    need.major = majorBehindPlainName(machine);
}

/// Follows the program's own libraries, breadth first as the loader does, to the one that names cuDNN.
std::optional<Need> programNeed(const Program& program, Scanner& scanner) {
    constexpr size_t mostLibraries = 400;
    const LoaderModel loader(scanner.machine, {}, [&](const std::string& file) { scanner.disk.elf(file); });
    Need need{toText(program.path.filename())};
    // A plug-in may get its other libraries from the program that loads it.
    need.isWholeProgram = program.path.filename().native().find(".so") == std::string::npos;
    std::vector<std::vector<Path>> chains{{scanner.disk.read(program.path)}};
    std::set<std::string> seen;
    for (size_t next = 0; next < std::min(chains.size(), mostLibraries); ++next) {
        need.chain = chains[next];
        readLinks(need.chain.front(), need);
        if (need.usesCudnn())
            return need;
        for (const std::string& name : scanner.disk.elf(need.chain.front()).needed) {
            if (!seen.insert(name).second)
                continue;
            const LibraryRequest request{name, need.chain, scanner.machine.judged.folders()};
            if (const Path found = loader.find(request); !found.empty()) {
                chains.push_back({found});
                append(chains.back(), need.chain);
            }
        }
    }
    need.chain = chains.front();
    readNameOpened(scanner.machine, need);
    const bool linksCuda =
        std::ranges::any_of(seen, [](const std::string& name) { return cudaLibraryNamed(name) != nullptr; });
    return need.usesCudnn() || linksCuda ? std::optional(need) : std::nullopt;
}

} // namespace

int majorBehindPlainName(const Machine& machine) {
    constexpr int newest = 9;
    const Path folder = LoaderModel(machine).folderOf("libcudnn.so", machine.judged);
    const Installation* copy = folder.empty() ? machine.main() : machine.installationIn(folder);
    return copy != nullptr ? copy->major : newest;
}

bool usesCudnn(const Program& program) {
    Machine machine;
    const ScanOptions options;
    Scanner scanner{machine, options};
    std::ignore = scanLoaderSettings(scanner); // It fails only where no program can start, which "run" then says.
    for (const std::string& entry : libraryPathOf(installer::currentEnvironment()))
        machine.judged.libraryPath.push_back({SearchFolder::Origin::LibraryPath, entry});
    scanner.resolve(machine.judged.libraryPath);
    return programNeed(program, scanner).has_value();
}

void readNeeds(Program& program, Scanner& scanner) {
    if (!program.isPython()) {
        if (const std::optional<Need> need = programNeed(program, scanner))
            program.needs = {*need};
        return;
    }
    program.packages = packagesIn(program.sites);
    program.needs = frameworkNeedsOf(program);
    // This reads every package, so it is only for the environments that the user has picked out.
    if (program.isInFocus() || program.isAdded)
        append(program.needs, otherNeeds(program, program.needs));
    if (program.isInFocus())
        program.extensions = extensionsOf(program);
    std::stable_partition(program.needs.begin(), program.needs.end(),
                          [](const Need& need) { return !need.isForCpu(); });
}

} // namespace core
