#pragma once

// What is asked of a package manager, in no manager's words. core/packages has the managers.

#include "core/base/error.h"
#include "core/model/requirement.h"

namespace core {

/// An index of one build of a framework. Only the packages named here come from it.
struct BuildIndex {
    std::string name; ///< What a project calls it, such as pytorch-cu126.
    QString address;  ///< With a closing slash, and without its login.
    QString login;    ///< As an address encodes it.
    std::vector<std::string> packages;
};

/// Where the packages are to come from. What is left empty is up to the manager's own settings.
struct PackageSource {
    QString index; ///< A Python package index, and no other. Its address may hold a login.
    std::vector<std::string> channels;
    bool isNvidiasRepository = false; ///< For a system package that its distribution does not have.
    std::vector<BuildIndex> buildIndexes;
    /// By package, the address of the very wheel to take. A build for Jetson has the version of PyPI's for the CPU.
    std::map<std::string, QString> files;

    /// Null if that package comes from the usual index.
    const BuildIndex* buildIndexOf(const std::string& package) const;
};

/// A build of a framework that suits the machine, whichever that turns out to be.
struct BuildRequest {
    enum class Aim {
        Nearest,        ///< The installed release, else the nearest newer one, else the newest older one.
        Newest,         ///< Unless the installed one suits.
        CompanionsOnly, ///< The framework stays, and the packages that are compiled for it are made to fit.
    };

    std::string framework; ///< Its module, as resources/data/builds.json names it.
    Aim aim = Aim::Nearest;
};

/// The packages that a cure wants changed. Their manager works out the versions.
struct PackageRequest {
    /// A package to compile on this machine.
    struct Rebuild {
        std::string name;
        std::string origin; ///< A requirement, a folder or a repository's address.
        bool isEditable = false;
    };

    std::vector<Requirement> wanted;
    std::vector<Requirement> wantedAlone; ///< Without the packages that they ask for.
    std::vector<std::string> reinstalled, removed;
    /// For wheels, core/releases/builds turns these into the other fields. conda's solver chooses for itself.
    std::vector<BuildRequest> builds;
    /// The frameworks and their companions that are to come in another build, whatever pins them now.
    std::vector<std::string> replaced;
    /// NVIDIA's wheels that only the old build needed. They go, unless a project asks for them.
    std::vector<std::string> needless;
    std::optional<Rebuild> rebuilt; ///< Only ever advised, since compiling runs the package's own code.
    bool replacesFramework = false;
    PackageSource source;

    /// For these packages, in any release.
    static PackageRequest toInstall(const std::vector<std::string>& names, PackageSource source = {});

    bool bringsNewPackages() const { return !wanted.empty() || !wantedAlone.empty() || !builds.empty(); }
    bool isEmpty() const { return !bringsNewPackages() && reinstalled.empty() && removed.empty(); }
    bool wants(const std::string& package) const;
    /// Two requirements for one package become one that holds both.
    void want(const Requirement& requirement);
    void add(const PackageRequest& other);
};

/// One tool, as far as a rule may know it. These calls touch nothing.
class PackageManager {
public:
    virtual ~PackageManager() = default;

    virtual QString name() const = 0;
    /// What a user would type to meet the request. It refuses a request that this tool cannot meet.
    virtual Expected<QStringList> commandsFor(const PackageRequest& request) const = 0;

    /// Those commands as one line; empty if it refuses.
    QString commandFor(const PackageRequest& request) const;
    /// That line and where its packages are or, if it refuses, why.
    Advice advise(const PackageRequest& request) const;
    /// What Repair would have it do, in sentences.
    QString describe(const PackageRequest& request) const;
};

} // namespace core
