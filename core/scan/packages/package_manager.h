#pragma once

#include "core/model/ownership.h"

namespace core {

/// A package manager, as far as we need one: which files it owns, and its commands for their packages.
class PackageManager {
public:
    virtual ~PackageManager() = default;
    /// Adds those of its files that a plan could ever touch.
    virtual void addFilesTo(Owners& owners) const = 0;

protected:
    static bool isOfInterest(std::string_view file);
    /// Any package may hold a loader entry or a copy of cuDNN, so every list is read. This passes over most at once.
    static bool mayBeOfInterest(const std::string& list);
    static void add(Owners& owners, const Path& file, const Ownership& ownership);
    /// The entries of a folder of records that have cuDNN in their names.
    static std::vector<Path> cudnnEntriesOf(const Path& folder);
};

class Dpkg : public PackageManager {
public:
    void addFilesTo(Owners& owners) const override;
};

class Rpm : public PackageManager {
public:
    void addFilesTo(Owners& owners) const override;
};

class Pacman : public PackageManager {
public:
    void addFilesTo(Owners& owners) const override;
};

class Conda : public PackageManager {
public:
    explicit Conda(Path prefix) : m_prefix(std::move(prefix)) {}
    void addFilesTo(Owners& owners) const override;

private:
    Path m_prefix;
};

/// pip and uv keep the same records.
class Pip : public PackageManager {
public:
    explicit Pip(Path sitePackages) : m_site(std::move(sitePackages)) {}
    void addFilesTo(Owners& owners) const override;

    /// The start of the command that installs into an interpreter's environment, or uninstalls from it.
    static QString command(const Path& interpreter, const QString& verb);

private:
    Path m_site;
};

} // namespace core
