#include "core/packages/python/project_files.h"

#include "core/base/quoting.h"
#include "core/packages/python/downloads.h"
#include "core/packages/toml_file.h"
#include "core/system/files.h"
#include "installer/os/owners_rights.h"
#include "installer/plan/hunks.h"

#include <QRegularExpression>

namespace core {
namespace {

void addDeclarations(TomlView list, const Declaration& place, std::vector<Declaration>& declarations) {
    for (const TomlView line : elementsOf(list)) {
        if (!line.is_string()) // A group may include another.
            continue;
        Declaration& declaration = declarations.emplace_back(Declaration::parse(toText(stringIn(line))));
        declaration.group = place.group;
        declaration.extra = place.extra;
    }
}

/// Whether the locked release is one that the requirement takes. Its bounds cannot tell ">9.1" from ">=9.1".
bool willDo(const std::string& locked, const Requirement& wanted) {
    const bool isToBeLeftBehind = wanted.specifier.find(">" + locked) != std::string::npos;
    return wanted.extras.empty() && wanted.admits(releaseIn(locked)) && !isToBeLeftBehind;
}

/// Under any other marker, the tool would add a second line beside the one that is to be raised.
ProjectEntry entryInPlaceOf(const Declaration& declaration, Requirement wanted) {
    // A framework keeps the project's own bounds, and only gains an extra.
    if (!wanted.extras.empty() && !declaration.specifier.empty())
        wanted.specifier = declaration.specifier;
    const std::string marker = declaration.marker.empty() ? "" : "; " + declaration.marker;
    return {.text = wanted.text() + marker, .replaced = declaration};
}

/// How many folders up the project's relative paths reach.
size_t levelsAbove(const std::string& text) {
    static const QRegularExpression upwards(R"re(["'](?:\./)?((?:\.\.(?:/|(?=["'])))+))re");
    size_t levels = 0;
    for (const QRegularExpressionMatch& match : upwards.globalMatch(toText(text)))
        levels = std::max(levels, static_cast<size_t>(match.captured(1).count("..")));
    return levels;
}

/// The files of a copy, below `top`, which stands for the root folder. Each has the path that it really has below that.
std::vector<ScratchFile> filesOfCopy(const Project& project, const Path& top, const std::string& manifest,
                                     const std::string& lock) {
    const auto inCopy = [&](const Path& path) { return top / path.relative_path(); };
    std::vector<ScratchFile> files{{.path = inCopy(project.manifest), .text = manifest},
                                   {.path = inCopy(project.lock), .text = lock}};
    const auto link = [&](const Path& path) { files.push_back({.path = inCopy(path), .linkTarget = path}); };
    Path folder = project.folder();
    // The tool must not reach the real environments.
    const std::array notLinked{project.manifest, project.lock, folder / ".venv", folder / ".pixi"};
    for (const Path& entry : entriesNamed(folder))
        if (!contains(notLinked, entry))
            link(entry);
    if (isFile(folder / ".pixi/config.toml"))
        link(folder / ".pixi/config.toml");
    for (size_t level = levelsAbove(manifest + lock); level > 0 && folder.has_relative_path(); --level) {
        for (const Path& entry : entriesNamed(folder.parent_path()))
            if (entry != folder)
                link(entry);
        folder = folder.parent_path();
    }
    return files;
}

} // namespace

Declaration Declaration::parse(const QString& text) {
    const Requirement requirement = Requirement::of(text.section(';', 0, 0));
    return {.name = requirement.wheel,
            .text = text.trimmed(),
            .specifier = requirement.specifier,
            .marker = text.section(';', 1).trimmed().toStdString()};
}

QString ProjectEntry::describe(const Project& project) const {
    const Path file = project.manifest.filename();
    if (replaced.name.empty())
        return phrase(Text::tr("%1 gains %2, so that the next sync keeps the cure."), file, text);
    return phrase(Text::tr("In %1, %2 becomes %3, so that the next sync keeps the cure."), file, replaced.text, text);
}

Expected<ProjectState> ProjectState::read(const Project& project) {
    const toml::table manifest = TRY(readToml(project.manifest));
    const toml::table lock = TRY(readToml(project.lock));
    ProjectState state;
    addDeclarations(manifest["project"]["dependencies"], {}, state.declarations);
    for (const auto& [extra, list] : entriesOf(manifest["project"]["optional-dependencies"]))
        addDeclarations(list, {.extra = extra}, state.declarations);
    for (const auto& [group, list] : entriesOf(manifest["dependency-groups"]))
        addDeclarations(list, {.group = group}, state.declarations);
    for (const TomlView package : elementsOf(lock["package"]))
        state.locked.emplace(normalisedName(toText(stringIn(package["name"]))), stringIn(package["version"]));
    constexpr std::array neededToLock{"version", "dependencies", "optional-dependencies", "requires-python"};
    state.needsBuilding = std::ranges::any_of(elementsOf(manifest["project"]["dynamic"]),
                                              [&](TomlView field) { return contains(neededToLock, stringIn(field)); });
    return state;
}

std::vector<Declaration> ProjectState::declarationsInForce(const std::string& name, const Program& program) const {
    const Package* installed = program.package(name);
    const bool syncsEveryGroup = program.management.project->tool == Project::Tool::Poetry;
    std::vector<Declaration> inForce;
    for (const Declaration& declaration : declarations) {
        const std::optional<Requirement> here =
            Requirement::parse(phrase("%1%2; %3", declaration.name, declaration.specifier, declaration.marker));
        const bool isSyncedGroup = declaration.group.empty() || declaration.group == "dev" || syncsEveryGroup;
        const bool isSyncedUnasked = declaration.extra.empty() && isSyncedGroup;
        if (declaration.name == name && here && (isSyncedUnasked || installed != nullptr))
            inForce.push_back(declaration);
    }
    // Of pins for several Pythons or platforms, the one that the installed release meets is this environment's.
    const auto isForAnother = [&](const Declaration& declaration) {
        const Requirement pin = Requirement::of(toText(declaration.name + declaration.specifier));
        return installed != nullptr && !declaration.marker.empty() && !pin.admits(releaseIn(installed->version));
    };
    if (!std::ranges::all_of(inForce, isForAnother))
        std::erase_if(inForce, isForAnother);
    return inForce;
}

void ProjectState::keepDeclared(PackageRequest& request, const Program& program) const {
    std::erase_if(request.needless,
                  [&](const std::string& name) { return !declarationsInForce(name, program).empty(); });
}

std::vector<ProjectEntry> ProjectState::narrowToLock(PackageRequest& request, const Program& program) const {
    std::vector<ProjectEntry> entries;
    for (Requirement& wanted : request.wanted) {
        const std::vector<Declaration> inForce = declarationsInForce(wanted.wheel, program);
        const bool isLeftOut =
            inForce.empty() && std::ranges::count(declarations, wanted.wheel, &Declaration::name) > 0;
        const auto release = locked.find(wanted.wheel);
        if (locked.count(wanted.wheel) == 1 && !isLeftOut && willDo(release->second, wanted)) {
            wanted = Requirement::of(phrase("%1==%2", wanted.wheel, release->second));
            continue;
        }
        for (const Declaration& declaration : inForce)
            entries.push_back(entryInPlaceOf(declaration, wanted));
        // NVIDIA's wheels are not for every system that a project is used on.
        if (inForce.empty())
            entries.push_back({.text = wanted.text() + "; sys_platform == 'linux'"});
    }
    return entries;
}

void noteWhatSyncBringsBack(const ProjectState& state, const Project& project, PackagePlanBuilder& builder) {
    for (const std::string& name : builder.removals())
        if (state.locked.contains(name))
            builder.note(
                phrase(Text::tr("%1 still lists %2, so the next sync brings it back. Take it out of the project."),
                       project.lock.filename(), name));
}

void noteCommandThatKeepsCure(const CommandLine& command, const Project& project, PackagePlanBuilder& builder) {
    const QString why = Text::tr(
        "%1 is not changed, since that would build the project. To keep the cure after a sync, add it yourself.");
    builder.note(adviseCommand(toText(shellLine(command)), phrase(why, project.lock.filename())));
}

Expected<ProjectCopy> ProjectCopy::make(const Project& project, PackagePlanBuilder& builder) {
    const std::string manifest = TRY(explained(installer::readText(project.manifest)));
    const std::string lock = TRY(explained(installer::readText(project.lock)));
    const Path top = TRY(builder.makeScratchFolder(filesOfCopy(project, {}, manifest, lock)));
    ProjectCopy copy(project, top / project.folder().relative_path());
    copy.m_manifestText = manifest;
    copy.m_lockText = lock;
    return copy;
}

Expected<> ProjectCopy::setManifest(const std::string& text, const PackagePlanBuilder& builder) const {
    const installer::OwnersRights rights(builder.plan().run.owner);
    return saveFile(manifest(), QByteArray::fromStdString(text));
}

void ProjectCopy::addEditsTo(PackagePlanBuilder& builder) const {
    if (const std::string text = textOf(manifest()); text != m_manifestText)
        builder.addProjectEdit(
            {.path = realPath(m_project.manifest), .hunk = installer::hunkBetween(m_manifestText, text)});
    if (const std::string text = textOf(lock()); text != m_lockText)
        builder.addProjectEdit(
            {.path = realPath(m_project.lock), .hunk = installer::hunkBetween(m_lockText, text), .isLock = true});
}

Path ProjectCopy::addToDownloads(PackagePlanBuilder& builder) const {
    builder.addFilesToDownloads(filesOfCopy(m_project, downloads::project, textOf(manifest()), textOf(lock())));
    return builder.downloads() / downloads::project / m_project.folder().relative_path();
}

} // namespace core
