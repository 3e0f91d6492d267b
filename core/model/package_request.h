#pragma once

// What is asked of a package manager, in no manager's words. core/packages has the managers.

#include "core/base/error.h"
#include "core/model/requirement.h"

namespace core {

/// Where a system package is, if not among those that a distribution starts with.
enum class Repository { DebianNonFree, RpmFusion, Nvidia };

/// Where the packages are to come from. What is left empty is up to the manager's own settings.
struct PackageSource {
    QString index; ///< A Python package index, and no other. Its address may hold a login.
    std::vector<std::string> channels;
    std::optional<Repository> repository;
};

/// The packages that a cure wants changed. Their manager works out the versions.
struct PackageRequest {
    std::vector<Requirement> wanted;
    std::vector<std::string> reinstalled, removed;
    bool replacesFramework = false;
    PackageSource source;

    /// For these packages, in any release.
    static PackageRequest toInstall(const std::vector<std::string>& names, PackageSource source = {});

    bool isEmpty() const { return wanted.empty() && reinstalled.empty() && removed.empty(); }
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
