#include "tests/unit/scene.h"

#include "core/cudnn/copies.h"
#include "core/loader/predictor.h"
#include "core/packages/python/backends.h"
#include "core/releases/release.h"
#include "core/startup/block.h"
#include "core/startup/path_line.h"
#include "installer/plan/digest.h"
#include "installer/plan/lines.h"
#include "probe/parts.h"

namespace test {
namespace {

using Kind = installer::Node::Kind;

std::vector<std::string> stemsOf(const Version& version) {
    std::vector<std::string> stems{"libcudnn"};
    for (const probe::Part& part : probe::requiredParts(version.major(), version.minor()))
        stems.push_back(part.stem);
    return stems;
}

std::string headerOf(const Version& version) {
    return phrase("#define CUDNN_MAJOR %1\n#define CUDNN_MINOR %2\n#define CUDNN_PATCHLEVEL 0\n", version.major(),
                  version.minor())
        .toStdString();
}

Context contextOf(const Machine& machine) {
    Context context{machine.terminal.environment};
    for (const std::string& entry : libraryPathOf(context.environment)) {
        SearchFolder folder{SearchFolder::Origin::LibraryPath, entry,
                            entry.empty() ? Path() : machine.disk.real(entry)};
        if (const PathChange* change =
                findIf(machine.terminal.changes, [&](const PathChange& one) { return one.adds(entry); })) {
            folder.file = change->file;
            folder.line = change->line;
        }
        context.libraryPath.push_back(folder);
    }
    return context;
}

} // namespace

Scene::Scene() {
    machine.caller = {
        .user = researcher, .home = userHome, .shell = "/bin/bash", .dataHome = userHome / ".local/share"};
    machine.driver = {.present = true, .version = Version{580, 95}};
    file(toolkitRoot / "version.json");
    folder(toolkitInclude);
    for (const char* name : {"libcublasLt.so.13", "libcudart.so.13", "libnvrtc.so.13"})
        library(toolkitLib / name, name);
    link(cudaLink, toolkitRoot);
    machine.toolkits = {
        {.root = toolkitRoot, .libraries = toolkitLib, .headers = toolkitInclude, .version = Version{13, 0}}};
    machine.selectedRoot = machine.defaultRoot = toolkitRoot;

    library("/usr/lib/libz.so.1", "libz.so.1");
    machine.loader.defaults = {{SearchFolder::Origin::Default, "/usr/lib", "/usr/lib"}};
    machine.loader.includesEntryFolder = true;
    configure(toolkitLib, cudaEntry);
    refreshCache();

    file(bashrc, "");
    machine.terminal.shell = Shell::Bash;
    machine.terminal.answered = true;
    machine.terminal.environment = {{"HOME", userHome}};
}

DiskEntry& Scene::make(const Path& path, Kind kind, mode_t mode) {
    if (path.has_relative_path() && !entry(path.parent_path()).node.exists())
        folder(path.parent_path());
    const bool isUsers = isWithin(path, userHome);
    return entry(path) = {.node = {.kind = kind, .mode = mode, .user = isUsers ? researcher : 0},
                          .readable = true,
                          .writable = isUsers,
                          .onlyRootWrites = !isUsers,
                          .openToUsers = isUsers};
}

DiskEntry& Scene::folder(const Path& path) {
    return make(path, Kind::Folder, 0755);
}

DiskEntry& Scene::file(const Path& path, const std::string& text) {
    DiskEntry& made = make(path, Kind::File, 0644);
    made.node.size = text.size();
    made.node.sha256 = installer::sha256Of(text);
    made.text = std::make_shared<const std::string>(text);
    return made;
}

DiskEntry& Scene::library(const Path& path, const std::string& soname) {
    DiskEntry& made = make(path, Kind::File, 0755);
    made.node.size = 1000;
    made.elf = ElfFacts{.state = ElfFacts::State::Whole, .cpu = hostCpu(), .soname = soname};
    return made;
}

void Scene::link(const Path& path, const Path& target) {
    make(path, Kind::Link, 0777).node.target = target;
}

void Scene::cudnn(const Path& root, const Version& version, int cudaMajor) {
    const Path libraries = root / "lib64";
    for (const std::string& stem : stemsOf(version)) {
        const std::string fullName = stem + ".so." + version.toString().toStdString();
        library(libraries / fullName, stem + ".so.9");
        link(libraries / (stem + ".so.9"), fullName);
        link(libraries / (stem + ".so"), stem + ".so.9");
    }
    file(root / "include/cudnn.h", "#include \"cudnn_version.h\"\n");
    file(root / "include/cudnn_version.h", headerOf(version));
    m_cudaOfFolder[libraries] = cudaMajor;
}

void Scene::configure(const Path& folder, const Path& entryFile) {
    const std::string text = machine.disk.text(entryFile) + folder.string() + "\n";
    file(entryFile, text);
    std::vector<SearchFolder>& configured = machine.loader.configured;
    configured.push_back({SearchFolder::Origin::Configured, folder, machine.disk.real(folder), entryFile,
                          static_cast<int>(installer::splitLines(text).size())});
    std::ranges::stable_sort(configured, {}, &SearchFolder::file);
}

void Scene::refreshCache() {
    machine.loader.cache.clear();
    for (const SearchFolder& folder : machine.loader.configured)
        for (const std::string& name : machine.disk.namesIn(folder.real))
            if (machine.disk.elf(folder.real / name).soname == name)
                machine.loader.cache.try_emplace(name, folder.real / name);
}

void Scene::startupLine(const std::string& text, const std::string& yields) {
    Terminal& terminal = machine.terminal;
    const std::string whole = machine.disk.text(bashrc) + text + "\n";
    const auto number = static_cast<int>(installer::splitLines(whole).size());
    file(bashrc, whole);
    if (std::optional<PathLine> line = parsePathLine({bashrc, number}, text + "\n", terminal.environment)) {
        for (PathLine::Entry& written : line->entries)
            written.real = written.folder.is_absolute() ? machine.disk.real(written.folder) : Path();
        machine.pathLines.push_back(*line);
    }
    if (const std::string before = valueIn(terminal.environment, "LD_LIBRARY_PATH"); before != yields) {
        terminal.changes.push_back({bashrc, number, before, yields});
        terminal.environment["LD_LIBRARY_PATH"] = yields;
    }
}

Need& Scene::framework() {
    const Path site = venv / "lib/python3.12/site-packages";
    const Path own = site / "engine/libengine.so";
    library(venv / "bin/python", "");
    library(own, "libengine.so").elf->needed = {"libcudnn.so.9", "libcublasLt.so.13"};
    const Need need{.title = "Engine 1.0",
                    .module = "engine",
                    .package = {.name = "engine", .version = "1.0", .info = site / "engine-1.0.dist-info"},
                    .major = 9,
                    .cudaMajor = 13,
                    .site = site,
                    .chain = {own, venv / "bin/python"}};
    machine.programs = {{.path = venv / "bin/python",
                         .prefix = venv,
                         .sites = {site},
                         .siteFolders = {site},
                         .management = {.manager = pipManager({.prefix = venv})},
                         .needs = {need},
                         .focus = Program::Focus::Found}};
    return machine.programs.front().needs.front();
}

Machine Scene::scanned() const {
    Machine result = machine;
    std::map<Path, int> places = m_cudaOfFolder;
    places.try_emplace(toolkitLib, 13);
    for (const auto& [place, cudaMajor] : places) {
        result.folders[place] = librariesIn(result.disk, place);
        for (Installation& copy :
             copiesIn(result.disk, result.folders[place], place.parent_path() / "include", result.owners)) {
            copy.cudaMajor = cudaMajor;
            result.installations.push_back(copy);
        }
    }
    result.cudaLinkState = result.disk.facts(cudaLink);
    const std::vector<std::string> lines = installer::splitLines(result.disk.text(bashrc));
    result.terminal.blockFiles = {
        {.path = bashrc, .shell = Shell::Bash, .lineForBlock = static_cast<int>(lines.size()) + 1}};
    result.terminal.login = static_cast<const ShellStart&>(machine.terminal);
    result.block = readBlock(lines);
    result.judged = result.newTerminal = result.newLogin = contextOf(result);
    for (Program& program : result.programs) {
        for (Need& need : program.needs) {
            need.libraryPath = result.judged.folders();
            Predictor(result).predictAll(program, need);
        }
    }
    return result;
}

std::vector<std::string> alarmsOf(const Findings& findings) {
    std::vector<std::string> alarms;
    for (const Finding& finding : findings)
        if (finding.severity != Severity::Info)
            alarms.push_back(phrase("%1 %2", finding.code(), nameOf(finding.severity)).toStdString());
    return alarms;
}

std::shared_ptr<const Release> releaseOf(const Version& version, int cudaMajor) {
    const auto contentOf = [](const std::string& text) {
        return Content{.size = text.size(), .sha256 = installer::sha256Of(text)};
    };
    Release release{.version = version, .cudaMajor = cudaMajor};
    for (const std::string& stem : stemsOf(version))
        release.libraries[stem] = contentOf(stem);
    release.headers = {{"cudnn.h", contentOf("#include \"cudnn_version.h\"\n")},
                       {"cudnn_version.h", contentOf(headerOf(version))}};
    return std::make_shared<const Release>(release);
}

} // namespace test
