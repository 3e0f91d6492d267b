#pragma once

#include "core/model/program.h"

namespace core {

/// What a project has settled on, and what its manifest asks for. They are read for single facts, and only the
/// project's own tool writes them.
class LockFile {
public:
    /// Of an environment that has a project.
    explicit LockFile(const Program& program);

    bool has(const std::string& name) const { return !versionOf(name).empty(); }
    /// Where the lock has a release that will do, the environment has only fallen out of step, and the wish is narrowed
    /// to that release. Returns the demands that the project must take up.
    std::vector<Requirement> pinWhatItHas(PackageWish& wish) const;

    /// The project's own demand for a package.
    struct Mention {
        QString text;
        QString group, extra; ///< Both empty for one of its main dependencies.
    };
    /// One that the user's syncs evidently leave out does not count.
    std::optional<Mention> mentionOf(const std::string& name) const;
    /// A demand as the project should state it. NVIDIA's wheels are not for every system that a project is used on.
    std::string entryFor(Requirement requirement) const;
    /// A sentence for the plan, which shows any pin that is raised.
    QString describeEntry(const Requirement& requirement) const;
    /// Whether its own metadata can only be had by building it.
    bool needsBuilding() const;

private:
    std::string versionOf(const std::string& name) const;
    std::vector<Mention> mentionsOf(const std::string& name) const;

    const Program& m_program;
    const Project& m_project;
    QString m_lock, m_manifest;
};

} // namespace core
