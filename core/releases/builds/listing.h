#pragma once

// The wheels of a framework and its companions that the indexes really hold, for one Python.

#include "core/releases/servers.h"
#include "core/releases/wheels/index.h"

namespace core {

struct ListedWheel {
    std::string package, version;
    std::string label; ///< The makers' own index that lists it, such as cu126; empty for the usual one.
    IndexLink link;    ///< Without an address if only the table says that there is such a wheel.
    Site site;

    Version release() const { return releaseIn(version); }
};

/// The version of a final release's wheel that this platform and a Python with that tag, such as cp311, can load.
std::optional<std::string> versionOfFittingWheel(const QString& fileName, const std::string& pythonTag,
                                                 const Platform& platform);

/// Each page is fetched once.
class BuildListing {
public:
    /// It asks the makers' indexes which they are, and fails only if an address that the user gave is none.
    static Expected<BuildListing> open(const Framework& framework, const Program& program, const Machine& machine,
                                       const ReleaseFinder& finder, const Monitor& monitor);

    const Platform& platform() const { return m_platform; }
    /// The table's, for this machine.
    const std::vector<BuildSeries>& series() const { return m_series; }
    /// Those that the table knows, and any newer ones. None if they cannot be reached.
    const std::vector<std::string>& labels() const { return m_labels; }
    /// Why the makers' indexes are left out, if they could not be reached.
    const std::optional<Error>& ownIndexesFailure() const { return m_ownFailure; }
    BuildIndex indexOf(const std::string& label) const;

    /// Fetches a package's pages side by side. The usual index has the empty label.
    void prefetch(const std::string& package, const std::vector<std::string>& labels);
    /// The newest first.
    Expected<std::vector<ListedWheel>> wheelsOf(const std::string& package, const std::string& label);

private:
    BuildListing(const Framework& framework, std::string pythonTag, const Machine& machine, const Monitor& monitor);

    void findNewerLabels();
    Expected<std::vector<ListedWheel>> fetch(const std::string& package, const std::string& label) const;

    Platform m_platform;
    std::vector<BuildSeries> m_series;
    OwnIndexes m_indexes;
    std::string m_pythonTag;
    const Monitor* m_monitor;
    Expected<Site> m_usual;
    Site m_own;
    std::optional<Error> m_ownFailure;
    std::vector<std::string> m_labels;
    std::map<std::pair<std::string, std::string>, Expected<std::vector<ListedWheel>>> m_pages;
};

} // namespace core
