// pipenv. Locking may build the project, so pip or uv cures the environment, and the user gets the command that records
// the cure.

#include "core/packages/python/backends.h"
#include "core/packages/python/project_files.h"
#include "core/system/files.h"

#include <QJsonObject>

namespace core {
namespace {

class Pipenv : public EnvironmentManager {
public:
    Pipenv(Project project, Backend installer) : m_project(std::move(project)), m_installer(std::move(installer)) {}

    QString name() const override { return m_installer->name(); }
    std::optional<Error> obstacle() const override { return m_installer->obstacle(); }

    Expected<QStringList> commandsFor(const PackageRequest& request) const override {
        PackageRequest rest = request;
        rest.wanted.clear();
        QStringList commands = TRY(m_installer->commandsFor(rest));
        addTyped(commands, {"pipenv", "install"}, textsOf(request.wanted));
        return commands;
    }

    Expected<> plan(const PackageRequest& original, PackagePlanBuilder& builder) const override {
        const ProjectState state = readLock();
        PackageRequest request = original;
        CommandLine lines;
        if (request.replaced.empty()) {
            for (const ProjectEntry& entry : state.narrowToLock(request, builder.program()))
                lines.push_back(entry.text);
        } else {
            lines = textsOf(request.wanted);
            for (const BuildIndex& index : request.source.buildIndexes)
                append(lines, CommandLine{"--index", index.address.toStdString()});
        }
        TRY(m_installer->plan(request, builder));
        if (request.replaced.empty())
            noteWhatSyncBringsBack(state, m_project, builder);

        if (!lines.empty())
            noteCommandThatKeepsCure(CommandLine{"pipenv", "install"} + lines, m_project, builder);
        return {};
    }

private:
    /// Each group maps a name to {"version": "==1.0"}.
    ProjectState readLock() const {
        const QJsonDocument lock = QJsonDocument::fromJson(decodedTextOf(m_project.lock).toUtf8());
        ProjectState state;
        for (const char* group : {"default", "develop"}) {
            const QJsonObject packages = lock[group].toObject();
            for (const QString& name : packages.keys())
                if (!state.locked.contains(normalisedName(name)))
                    state.locked.emplace(normalisedName(name),
                                         packages[name]["version"].toString().mid(2).toStdString());
        }
        return state;
    }

    Project m_project;
    Backend m_installer;
};

} // namespace

Backend pipenvManager(const ManagedEnvironment& environment, Backend installer) {
    return std::make_shared<Pipenv>(*environment.project, std::move(installer));
}

} // namespace core
