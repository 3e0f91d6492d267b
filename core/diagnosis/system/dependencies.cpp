// Is everything there that cuDNN loads in its turn, and does it really load?

#include "core/cudnn/cuda_libraries.h"
#include "core/cudnn/parts.h"
#include "core/diagnosis/system/content_cure.h"
#include "core/diagnosis/system/main_copy.h"
#include "core/diagnosis/system/system_packages.h"
#include "core/loader/loader_model.h"

namespace core {

namespace kinds {
const FaultKind dependencyMissing{
    .code = "dependency-missing",
    .stage = Stage::Cuda,
    .meaning = QT_TRANSLATE_NOOP("Text", "A library that cuDNN or the program loads is not found."),
    .effect = QT_TRANSLATE_NOOP("Text", "Programs abort when they first need it, or quietly run on the CPU."),
    .dependsOnPath = true};
} // namespace kinds

namespace {

std::vector<probe::HiddenDependency> dependenciesOf(const Installation& copy) {
    std::vector<probe::HiddenDependency> dependencies;
    if (copy.cudaMajor)
        dependencies = probe::hiddenDependencies(copy.major, *copy.cudaMajor);
    for (const auto& [stem, file] : copy.realFiles) {
        for (const std::string& name : file.elf.needed) {
            const bool mayBeAbsent =
                name.starts_with("libz.") || name.starts_with("libcublas") || name.starts_with("libcudart");
            if (mayBeAbsent &&
                !std::ranges::any_of(dependencies, [&](const auto& known) { return contains(known.names, name); }))
                dependencies.push_back({{name}});
        }
    }
    return dependencies;
}

/// A personal copy gets the library beside it. For the system's, a package is the better cure, since it serves
/// everyone.
Finding curedByWheel(Finding finding, const std::string& name, const Machine& machine) {
    const Installation& main = *machine.main();
    const int cudaMajor = main.cudaMajor.value_or(0);
    const CudaLibrary* library = packagedWith(name);
    if (library == nullptr || library->sonameFor(cudaMajor).empty())
        return finding;
    const remedy::BringCudaLibrary bring{library->wheelFor(cudaMajor), cudaMajor};
    const bool isPersonal = main.folder == machine.caller.personalPrefix(cudaMajor) / "lib";
    if (const Toolkit* around = machine.toolkitHolding(main.folder);
        isPersonal && around != nullptr && around->isOurs) {
        finding.advice = Text::tr("Put back what the toolkit beside cuDNN has lost.");
        finding.remedies = {remedy::BringCompiler{cudaMajor}};
    } else if (isPersonal) {
        finding.advice = Text::tr("Download its wheel, and put it beside cuDNN.");
        finding.remedies = {bring};
    } else {
        finding.advice.actions.emplace_back(action::RepairPersonally{});
        finding.remediesWithoutRoot = {bring};
    }
    return finding;
}

Findings checkDependency(const Machine& machine, const probe::HiddenDependency& dependency, const Causes& causes) {
    const Installation& main = *machine.main();
    const auto isIn = [&](const Path& folder) {
        return std::ranges::any_of(dependency.names,
                                   [&](const std::string& name) { return machine.offers(folder, name); });
    };
    const bool isFound = std::ranges::any_of(dependency.names, [&](const std::string& name) {
        return !LoaderModel(machine).folderOf(name, machine.judged).empty();
    });
    const bool willBeFound = std::ranges::any_of(
        causes.findings, [&](const Finding& cause) { return std::ranges::any_of(cause.exposes, isIn); });
    // Beside cuDNN it is found whenever cuDNN is.
    if (isFound || willBeFound || isIn(main.folder))
        return {};

    const std::string& name = dependency.names.back();
    const Severity severity = dependency.required ? Severity::Error : Severity::Warning;
    const Toolkit* holder = machine.selected();
    if (holder == nullptr || !isIn(holder->libraries))
        holder = findIf(machine.toolkits,
                        [&](const Toolkit& one) { return one.kind == Toolkit::Kind::Nvidia && isIn(one.libraries); });
    if (holder == nullptr || holder->kind == Toolkit::Kind::Conda)
        return {curedByWheel({.kind = &kinds::dependencyMissing,
                              .severity = severity,
                              .summary = phrase(Text::tr("%1 needs %2, which is not installed."), main.title(), name),
                              .advice = systemPackageAdvice(name, main.cudaMajor, machine),
                              .subject = {toText(name)}},
                             name, machine)};
    if (machine.isConfigured(holder->libraries) && causes.has(kinds::alternativesBroken))
        return {};
    return {{.kind = &kinds::dependencyMissing,
             .severity = severity,
             .summary = phrase(Text::tr("%1 needs %2. That is in %3, where programs do not look."), main.title(), name,
                               holder->libraries),
             .paths = {holder->libraries},
             .advice = Text::tr("Have programs look in that folder."),
             .remedies = {remedy::Expose{holder->libraries, remedy::Rank::Last}},
             .exposes = {holder->libraries},
             .subject = {toText(name)}}};
}

/// NVRTC loads without its builtins, and fails only when it is asked to compile.
Findings checkBuiltins(const Machine& machine, const Installation& main) {
    if (!main.cudaMajor || main.major < 8)
        return {};
    const LoaderModel loader(machine);
    for (const std::string& name : probe::compilerNames(*main.cudaMajor)) {
        const Path compiler = loader.find({name, {filesOf(main).front()}, machine.judged.folders()});
        if (compiler.empty())
            continue;
        const std::string& builtins = machine.disk.elf(compiler).builtins;
        if (builtins.empty() || !loader.find({builtins, {compiler}, machine.judged.folders()}).empty())
            return {};
        // Whatever puts cuDNN on the search path puts these there too.
        if (machine.offers(main.folder, builtins) && loader.folderOf(main.soname(), machine.judged).empty())
            return {};
        const Finding finding{
            .kind = &kinds::dependencyMissing,
            .severity = main.major > 8 ? Severity::Error : Severity::Warning,
            .summary = phrase(Text::tr("%1 compiles kernels with %2, which needs %3, and that is not found."),
                              main.title(), compiler, builtins),
            .paths = {compiler},
            .advice = systemPackageAdvice(builtins, main.cudaMajor, machine),
            .subject = {toText(builtins)}};
        // A wheel's builtins serve only the NVRTC that comes with them.
        return {isWithin(compiler, machine.caller.dataFolder()) ? curedByWheel(finding, builtins, machine) : finding};
    }
    return {};
}

Findings checkPlainNames(const Machine& machine, const Installation& main) {
    const LoaderModel loader(machine);
    const Path personalLinks = machine.caller.plainNamesFolder();
    Findings findings;
    for (const auto& [plain, versioned] : plainNamesOpenedBy(main.major, main.cudaMajor)) {
        const Path folder = loader.folderOf(versioned, machine.judged);
        if (folder.empty() || isStubsFolder(folder) || !loader.folderOf(plain, machine.judged).empty())
            continue;
        const bool belongsToWindows = isWithin(folder, wslFolder.parent_path());
        findings.push_back(
            {.kind = &kinds::dependencyMissing,
             .severity = Severity::Warning,
             .summary = phrase(Text::tr("cuDNN 8 opens %1 by that plain name, and only %2 exists."), plain, versioned),
             .paths = {folder / versioned},
             .advice = Text::tr("Add that name as a link."),
             .remedies = {remedy::LinkPlainName{.link = {personalLinks / plain, folder / versioned},
                                                .forAllUsers = !machine.isPersonal(main) && !belongsToWindows}},
             .subject = {toText(plain)}});
    }
    return findings;
}

Findings checkDependencies(const Machine& machine, const Causes& causes) {
    const Installation* main = lastingMain(machine);
    // A wheel finds its sibling wheels through its own run path; the load test judges it.
    if (main == nullptr || main->owner.manager == Manager::Pip)
        return {};
    Findings findings;
    Causes known = causes; // One folder holds both cuBLAS and NVRTC, so the first cure serves for both.
    for (const probe::HiddenDependency& dependency : dependenciesOf(*main)) {
        const Findings found = checkDependency(machine, dependency, known);
        append(known.findings, found);
        append(findings, found);
    }
    append(findings, checkBuiltins(machine, *main));
    append(findings, checkPlainNames(machine, *main));
    return findings;
}

Finding partsFromSeveralFolders(const Machine& machine, const std::vector<Path>& folders) {
    Finding finding{.kind = &kinds::mixedVersions,
                    .summary =
                        phrase(Text::tr("One process gets parts of cuDNN from several folders: %1."), joined(folders)),
                    .paths = folders,
                    .advice = Text::tr("Remove the copy that you do not use.")};
    for (const SearchFolder& entry : machine.newTerminal.libraryPath)
        if (entry.real != machine.main()->folder && contains(folders, entry.real))
            finding.remedies.emplace_back(remedy::DropFromPath{entry});
    if (!finding.remedies.empty())
        finding.advice = Text::tr("Take that entry off LD_LIBRARY_PATH, and keep the others.");
    return finding;
}

/// The loader says "libfoo.so.1: cannot open shared object file", or "version `GLIBC_2.34' not found".
bool blamesAnotherLibrary(const QString& message) {
    constexpr int longestName = 60;
    const bool lacksFile = message.contains("cannot open shared object file");
    const QString lacking = message.section(": cannot open", 0, 0).right(longestName);
    return (lacksFile && !lacking.contains("libcudnn")) || message.contains("GLIBC");
}

/// What the real loader made of it, where the files gave no sign of a fault.
Findings checkLoadTest(const Machine& machine, const Causes&) {
    if (!machine.loadTest)
        return {};
    const ProbeReport& report = *machine.loadTest;
    std::vector<Path> folders;
    for (const Path& file : report.mapped)
        if (file.filename().native().starts_with("libcudnn"))
            appendOnce(folders, file.parent_path());
    if (folders.size() > 1)
        return {partsFromSeveralFolders(machine, folders)};
    if (report.end == ProbeEnd::Done)
        return {};

    Finding finding{.kind = &kinds::dependencyMissing,
                    .summary = Text::tr("cuDNN does not load.") + " " + describeEnd(report),
                    .paths = folders,
                    .advice = Text::tr("Install what that message names.")};
    const Installation* loaded =
        folders.empty() ? machine.main() : machine.installationIn(folders.front(), machine.main()->major);
    if (report.end == ProbeEnd::NotStarted || blamesAnotherLibrary(report.detail) || loaded == nullptr)
        return {finding};
    const bool partsDisagree = report.detail.contains("VersionCheck") || report.detail.contains("symbol");
    finding.kind = partsDisagree ? &kinds::mixedVersions : &kinds::fileDamaged;
    return {curedByContent(finding, *loaded, Lacking::Libraries, machine)};
}

const Rule dependencies{.check = checkDependencies,
                        .hiddenBy = {&rules::alternatives, &rules::startupLines, &rules::search}};
const Rule loadTest{checkLoadTest, Rule::Scope::LastResort};

} // namespace

const Family dependencyFamily{{&kinds::dependencyMissing}, {&dependencies, &loadTest}};

} // namespace core
