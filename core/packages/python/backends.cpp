#include "core/packages/python/backends.h"

#include "core/base/quoting.h"

namespace core {

CommandLine ManagedEnvironment::pinned(const std::vector<std::string>& names, const char* sign) const {
    CommandLine pins;
    for (const std::string& name : names)
        pins.push_back(versions.contains(name) ? name + sign + versions.at(name) : name);
    return pins;
}

StandaloneManager::StandaloneManager(QString command, ManagedEnvironment environment, Path executable)
    : m_command(std::move(command)), m_environment(std::move(environment)), m_executable(std::move(executable)) {}

std::optional<Error> StandaloneManager::obstacle() const {
    if (!m_executable.empty())
        return std::nullopt;
    return Error{phrase(Text::tr("%1 manages %2, and was not found."), m_command, m_environment.prefix),
                 phrase(Text::tr("Put %1 on your PATH, and repair again."), m_command)};
}

Expected<> requireSource(const PackageRequest& request, SourceKind taken, const QString& tool) {
    const PackageSource& source = request.source;
    if (!source.index.isEmpty() && taken != SourceKind::Index)
        return refuse(phrase(Text::tr("%1 manages this environment, and cannot be made to use only the index %2."),
                             tool, shownIndexOf(request)),
                      phrase(Text::tr("Repair again without naming an index, and %1 uses its own sources."), tool));
    if (source.isNvidiasRepository || (!source.channels.empty() && taken != SourceKind::Channels))
        return refuse(phrase(Text::tr("%1 cannot install from that source."), tool));
    return {};
}

void addTyped(QStringList& commands, const CommandLine& start, const CommandLine& packages) {
    if (!packages.empty())
        commands << toText(shellLine(start + packages));
}

CommandLine optionsToRebuild(const PackageRequest& request) {
    if (!request.rebuilt)
        return {};
    CommandLine options{"--no-deps", "--no-build-isolation", "--no-binary", request.rebuilt->name};
    if (request.rebuilt->isEditable)
        options.emplace_back("--editable");
    return options + CommandLine{request.rebuilt->origin};
}

CommandLine withFilesOf(const PackageRequest& request, CommandLine requirements) {
    for (std::string& text : requirements) {
        const std::string package = Requirement::of(toText(text)).wheel;
        if (request.source.files.contains(package))
            text = package + " @ " + request.source.files.at(package).toStdString();
    }
    return requirements;
}

QStringList buildPagesOf(const PackageRequest& request) {
    QStringList pages;
    for (const BuildIndex& index : request.source.buildIndexes) {
        const QString login = index.login.isEmpty() ? QString() : index.login + "@";
        for (const std::string& package : index.packages)
            pages << phrase("%1/%2%3%4/", index.address.section('/', 0, 1), login, index.address.section('/', 2),
                            package);
    }
    return pages;
}

std::string shownIndexOf(const PackageRequest& request) {
    return withoutPasswords(request.source.index).toStdString();
}

} // namespace core
